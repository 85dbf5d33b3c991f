"""Minds and services' folders that the release saved open whole, and go on."""

import json
import time
from datetime import datetime, timedelta
from pathlib import Path

import httpx2
import pytest

from tests.released.expectations import assert_same
from tests.scenario.generating import lines
from townsfolk import Mind, Models, Town

LATER = datetime(1250, 5, 6, 13)
MINDS = ["saved.mind", "killed.mind"]


@pytest.fixture
def models(game_model):
    models = Models(**game_model.options)
    yield models
    models.close().result()


def assert_remembers(mind, memories):
    for memory in memories:
        found = mind.recall(memory["text"], at=LATER, k=100)
        assert tuple(memory.values()) in [(one.text, one.time.isoformat(), one.importance) for one in found]


@pytest.mark.parametrize("file", MINDS)
def test_a_mind_opens_whole(unpack, models, file):
    expected = unpack("mind")[file]
    with Mind.load(file, models=models) as brom:
        assert_same(brom.audit().result(), expected["audit"])
        assert_remembers(brom, expected["memories"])


@pytest.mark.parametrize("file", MINDS)
def test_a_mind_goes_on_in_its_file(unpack, models, game_model, file):
    expected = unpack("mind")[file]
    with Mind.load(file, models=models, autosave=True) as brom:
        assert brom.say("Ada", "Where is my sister?", at=LATER).result().text
        assert "Ashen Mine" in json.dumps(game_model.requests)
        brom.perceive("A wolf took a lamb.", at=LATER).result()
    with Mind.load(file, models=models) as brom:
        assert_same(brom.audit().result()[: len(expected["audit"])], expected["audit"])
        assert brom.recall("wolf", at=LATER, k=1)[0].text == "A wolf took a lamb."
        assert "dragon" in brom.recall("dragon", at=LATER, k=1)[0].text


def test_a_mind_keeps_the_places_that_it_was_allowed(unpack, models):
    unpack("mind")
    with Mind.load("saved.mind", models=models) as brom:
        assert brom.act(LATER + timedelta(hours=2)).result().place == "Forge"
        assert brom.act(LATER + timedelta(hours=14)).result().place == "Hut"


@pytest.fixture
def service(request, unpack, game_model):
    """A game's client, with the token that the game already has; and what the release showed it."""
    expected = unpack(getattr(request, "param", "service"))
    headers = {"Authorization": f"Bearer {Path('characters/token').read_text().strip()}"}
    with (
        Town.serve("characters", Models(**game_model.options)) as (address, _),
        httpx2.Client(base_url=f"{address}/api", headers=headers, timeout=600) as game,
    ):
        yield game, expected


def memories(game, id, query):
    found = game.post(f"/characters/{id}/recall", json={"query": query, "k": 100, "at": LATER.isoformat()})
    return [one["text"] for one in found.json()["memories"]]


def test_a_services_folder_opens_whole(service):
    game, expected = service
    for path, shown in expected["shown"].items():
        assert_same(game.get(path).json(), shown)
    for id, texts in expected["memories"].items():
        assert all(text in memories(game, id, text) for text in texts)


def test_a_request_that_the_release_answered_is_not_done_twice(service, game_model):
    game, expected = service
    again = game.post("/characters/brom/say", json=expected["keyed"]["line"], headers={"Idempotency-Key": "first"})
    assert again.json()["text"] == expected["keyed"]["text"]
    assert not game_model.requests


def test_a_services_characters_talk_on(service):
    game, expected = service
    for id in ("brom", expected["shown"]["/casts/camp"]["members"][0]["id"]):
        line = {"speaker": "Ada", "text": "I found a silver flute.", "at": LATER.isoformat()}
        assert game.post(f"/characters/{id}/say", json=line).json()["text"]
        assert any("silver flute" in text for text in memories(game, id, "flute"))


def test_a_save_slot_is_put_back(service):
    game, expected = service
    assert game.put("/characters/brom/save", content=Path("slot.mind").read_bytes()).is_success
    assert set(memories(game, "brom", "anything")) == {one["text"] for one in expected["slot"]["memories"]}


@pytest.mark.parametrize("service", ["service", "local_service"], indirect=True)
def test_a_cast_that_was_stopped_is_finished(service, game_model):
    game, expected = service
    game_model.script = lines.answer
    assert game.get("/casts/abbey").json()["state"] == "stopped"
    assert game.put("/casts/abbey", json=expected["order"]).is_success
    while (cast := game.get("/casts/abbey").json())["state"] == "running":
        time.sleep(0.05)
    assert (cast["state"], len(cast["members"])) == ("done", 2)
