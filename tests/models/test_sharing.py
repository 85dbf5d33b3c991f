"""A run is passed on: it gives no key away, and gets nothing out of whoever opens it."""

import json
import traceback

import pytest

from tests.towns import PAIR
from townsfolk import ModelStopped, Town
from townsfolk.models import BadModel
from townsfolk.store import RunFile
from townsfolk.study.tables import TABLES

KEY = "sk-secret-123456"


def tamper(town, **meta):
    with RunFile.write(town.path) as run:
        run.set_meta(**meta)


def test_no_secret_is_kept_or_shown_even_if_the_server_repeats_it(create, stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f" {KEY}\n")
    url = stand_in.url.replace("//", "//me:secret-word@") + "?key=secret-query"
    town = create(PAIR, base_url=url, model_for={"speak": f"vllm:other@{url}"})
    stand_in.interfere = lambda body: f"Your key is {KEY}." if len(stand_in.requests) == 1 else None
    town.run(until="09:00")
    stand_in.interfere = lambda body: (401, {"error": f"no entry for {KEY}, secret-word or secret-query"}, {})
    with pytest.raises(ModelStopped) as stop:
        town.run()
    shown = [str(one) for one in traceback.format_exception(stop.value)], town.info(), *map(town.table, TABLES)
    assert "[key]" in json.dumps(town.table("calls"))
    assert "secret-" not in json.dumps(shown)
    assert b"secret-" not in town.path.read_bytes()


def test_a_key_that_no_header_could_hold_is_refused_unquoted(create, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", f"{KEY}\nmore")
    with pytest.raises(BadModel, match="OPENAI_API_KEY holds a line break") as refusal:
        create(PAIR).run()
    assert KEY not in str(refusal.value)


def test_an_address_that_only_the_file_names_gets_no_key(create, stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("DEEPSEEK_API_KEY", KEY)
    town = create(PAIR, model_for={"steps": "openai:cheap", "speak": f"deepseek:other@{stand_in.url}"})
    Town.open(town.path).run(until="09:01", max_fallbacks=100)
    assert len(stand_in.checks) == 3
    assert set(stand_in.keys) == {None}


@pytest.mark.parametrize(
    ("meta", "message"),
    [
        ({"base_url": "https://models.invalid/v1"}, "name it with --base-url"),
        ({"model_for": {"speak": "openai:x@https://models.invalid/v1"}}, "speak=openai:x@https://models.invalid"),
        ({"model": "../weights.gguf", "base_url": None}, "name it with --model"),
        ({"model": "hf:stranger/models/weights.gguf", "base_url": None}, "name it with --model"),
    ],
)
def test_a_server_or_a_file_that_only_the_run_names_is_left_alone(create, meta, message):
    town = create(PAIR)
    tamper(town, **meta)
    with pytest.raises(BadModel, match=message):
        Town.open(town.path).run()


def test_a_runs_own_price_cannot_undo_a_cap(create, stand_in):
    town = create(PAIR, model="openai:gpt-4o")
    tamper(town, prices={"openai:gpt-4o": [0, 0]})
    with pytest.raises(ModelStopped, match="--max-cost"):
        Town.open(town.path).run(max_cost=0.0001)
    assert not stand_in.requests


def test_a_link_beside_a_run_is_not_followed(live, tmp_path):
    town = live(PAIR)
    (tmp_path / "private").write_text('{"kind": "whisper", "target": "Noor", "text": "A private thing."}')
    for name in ("interviews.jsonl", "1.input"):
        town.path.with_name(f"{town.path.name}.{name}").symlink_to(tmp_path / "private")
    town.run(duration="1m")
    assert "private" not in json.dumps(town.table("audit"))
