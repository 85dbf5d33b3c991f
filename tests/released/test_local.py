"""What the release saved under `local` is the work of `local:medium`, and never passes for that of the new default."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.released.expectations import SMOLLM2
from tests.released.make import SURVEY
from townsfolk import ModelStopped, Town
from townsfolk.models import ModelChoice
from townsfolk.study.ranking.ledger import Ledger


@pytest.fixture
def no_model(monkeypatch):
    def connect(choice, progress):
        raise ModelStopped(f"it wants {choice.model}")

    monkeypatch.setattr(ModelChoice, "connect", connect)


def test_a_run_keeps_its_model_and_its_saved_answers(unpack, no_model):
    unpack("local_run")
    content = Path("town.run").read_bytes()
    assert Town.open("town.run").survey(SURVEY)
    assert Path("town.run").read_bytes() == content
    with pytest.raises(ModelStopped, match=r"it wants local$"):
        Town.open("town.run", model="local").survey(SURVEY)
    with pytest.raises(ModelStopped, match=f"it wants {SMOLLM2}"):
        Town.open("town.run").run(duration="10m")
    assert Town.open("town.run").survey(SURVEY)
    assert Town.open("mixed.run").info()["model_for"] == {"speak": SMOLLM2}


def test_an_experiment_goes_on_with_its_model(unpack, no_model):
    unpack("local_experiment")
    (file,) = (one for one in Path().glob("*.yaml") if "conditions" in one.read_text(encoding="utf-8"))
    with pytest.raises(ModelStopped, match=f"it wants {SMOLLM2}"):
        Town.experiment(file, "out")
    assert json.loads(Path("out/experiment.json").read_bytes())["models"]["model"] == SMOLLM2


def test_a_judges_ranks_stay_apart_from_those_of_the_new_default(unpack):
    unpack("ranks")
    (path,) = Path().glob("*.ranks")
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE rankings SET rater = 'local' WHERE made_by = 'model'")
    ledger = Ledger(path)
    before = ledger.rankings(("model", SMOLLM2))
    ledger.add_ranking("model", "local", before[0][2], before[0][3])
    assert (ledger.rankings(("model", SMOLLM2)), len(ledger.rankings(("model", "local")))) == (before, 1)
