import json
import sqlite3
from contextlib import closing

import pytest

from tests.towns import PAIR
from townsfolk import ModelStopped, Town
from townsfolk.models import SentenceEncoder, entailment


def alter(town, statement):
    with closing(sqlite3.connect(town.path)) as db, db:
        assert db.execute(statement).rowcount


def test_a_run_with_stops_inputs_and_two_models_repeats_with_no_model_or_encoder(create, stand_in, detail, monkeypatch):
    town = create(PAIR, detail)
    assert town.verify()
    with pytest.raises(ModelStopped):
        town.run(max_calls=6)
    town.whisper("Pavel", "You want to repaint your boat.")
    Town.open(town.path, model="openai:other").run(until="09:20")
    town.set("oven", "on fire")
    town.run(until="09:40")
    town.ask("Noor", "How are you?")
    town.whisper("Noor", "This one is still waiting.")
    content = town.path.read_bytes()
    stand_in.requests.clear()
    monkeypatch.delattr(SentenceEncoder, "encode")
    monkeypatch.delattr(entailment, "_compute")
    result = town.verify()
    assert (result.identical, result.digest, result.notes) == (True, town.info()["digest"], ())
    assert result.answers > 9
    assert not stand_in.requests
    assert town.path.read_bytes() == content


@pytest.mark.parametrize(
    ("statement", "what", "recorded"),
    [
        ("UPDATE utterances SET text = 'Forged.' WHERE turn > 1", "`utterances`", "{'text': 'Forged.'}"),
        ("UPDATE calls SET answer = '?' WHERE purpose = 'plan_day'", "now asked for again", "'?'"),
        ("DELETE FROM calls WHERE purpose = 'speak'", "no answer is recorded", "None"),
        ("DELETE FROM memories WHERE id = 2", "`memories`", "None"),
        (
            "UPDATE state SET value = json_set(value, '$.closeness', 3) WHERE kind = 'relationship'",
            "`state`",
            "ness': 3",
        ),
        ("INSERT INTO accesses VALUES ('noor-haddad', 4000000000, '', '[1]')", "`accesses`", "4000000000"),
        ("DELETE FROM vectors", "no vector is recorded", "None"),
        ("DELETE FROM vectors WHERE length(vector) = 6", "no entailment is recorded", "None"),
    ],
)
def test_the_first_difference_is_reported(live, statement, what, recorded):
    town = live(PAIR)
    alter(town, statement)
    result = town.verify()
    assert not result
    assert what in result.difference.what
    assert recorded in str(result.difference.recorded)


def test_the_command_says_where_and_exits_with_1(live, townsfolk):
    town = live(PAIR)
    assert town.info()["digest"] in townsfolk("verify", town.path)
    alter(town, "UPDATE utterances SET text = 'Forged.' WHERE turn > 1")
    process = townsfolk.start("verify", town.path, "--json")
    difference, line = json.loads(process.communicate()[0])["difference"], town.table("utterances")[1]
    assert process.returncode == 1
    assert (difference["time"], difference["resident"]) == (line["time"], line["resident"])
