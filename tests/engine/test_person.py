import json
import random

import pytest

from tests.towns import HARBOUR, doing_at, rows
from townsfolk import Watcher
from townsfolk.engine import inbox
from townsfolk.engine.bodies import Body
from townsfolk.engine.setup import Setup
from townsfolk.store import RunFile, moments
from townsfolk.web import why
from townsfolk.world import Grid

MILL = """
start: 2024-05-06 10:00
duration: 2h
settings: {sociability: 0}
places:
  Mill: {rooms: {floor: [table, table], bathroom: [toilet]}}
  Forge: {}
  Inn: {hours: 18:00-23:00}
residents:
  - {name: Ann Reed, about: Ann is a smith., works: Forge}
  - {name: Bo Lund, about: Bo grinds corn., works: Mill}
"""
SAM = "visitor_sam"


def give(town, kind, target, text="", then=None):
    receipt = inbox.submit(town.path, kind, target, text)
    if then:
        town.run(duration=then)
    return receipt


def setup_of(town):
    with RunFile.read(town.path) as run:
        return Setup.of(run)


def saved(town, kind, key):
    with RunFile.read(town.path) as run:
        return next(row.value for row in moments.state_at(run, "", run.clock) if (row.kind, row.key) == (kind, key))


def body(town, who):
    return Body.model_validate_json(saved(town, "body", who))


def room_of(town, who):
    room = Grid(setup_of(town).map).room_at(body(town, who).tile)
    return room and room.id


def tile_in(town, room):
    town_map = setup_of(town).map
    return "{},{}".format(*(Grid(town_map).floor(room) or town_map.room[room].objects[0].spots)[0])


def first_room(town, place):
    return setup_of(town).map.place[place].rooms[0].id


def speakers(town):
    return [row["resident"] for row in rows(town, "utterances")]


@pytest.fixture
def town(create):
    town = create(MILL)
    assert give(town, "visit", "mill", "Sam", then="1m").id == SAM
    return town


def test_a_visitor_is_seen_answered_and_remembered_when_they_come_back(town):
    assert room_of(town, SAM) == "Mill/floor"
    assert rows(town, "memories", "Bo", "Sam is looking around")
    give(town, "say", SAM, "Hello, is the corn good this year?", then="2m")
    assert speakers(town) == ["Sam", "Bo Lund"]
    assert [turn.get("typed") for turn in json.loads(saved(town, "conversation", "1"))["turns"]] == [True, None]
    give(town, "leave", SAM, then="1m")
    assert body(town, SAM).gone
    assert {row["decided_by"] for row in rows(town, "actions", "Sam")} == {"person"}
    assert give(town, "visit", "Mill", "sam").id == SAM
    give(town, "say", SAM, "I am back.", then="6m")
    assert setup_of(town).visitors == {SAM: "Sam"}
    assert rows(town, "relationships", "Bo", other="Sam")[-1]["talks"] == 2


def test_a_visitor_with_no_place_in_mind_comes_to_where_people_are(create):
    town = create(MILL)
    give(town, "visit", "", "Sam", then="1m")
    assert doing_at(town, "Sam", "2025")["place"] in ("Mill", "Forge")


def test_a_line_finds_its_listener_among_those_who_are_in_the_town(create):
    town = create(MILL + "  - {name: Cy Marsh, about: Cy sells pots., arrives: 11:00}\n")
    give(town, "visit", "Inn", "Sam")
    give(town, "say", SAM, "Where is Cy?", then="1m")
    assert not body(town, SAM).words
    assert not speakers(town)


def test_a_conversation_outlasts_the_limit_on_turns_and_ends_in_silence(town):
    for number in range(4):
        give(town, "say", SAM, f"What is in sack number {number}?")
    town.run(duration="6m")
    assert speakers(town) == ["Sam", "Bo Lund"] * 4
    assert body(town, SAM).conversation == 1
    town.run(duration="2m")
    assert body(town, SAM).conversation is None
    assert doing_at(town, "Bo", "2025")["emoji"] != "💬"


def test_addressing_someone_walks_up_to_them_and_gives_the_person_the_first_word(town):
    give(town, "address", SAM, "Ann")
    for _ in range(10):
        town.run(duration="1m")
        if body(town, SAM).conversation:
            break
    assert json.loads(saved(town, "conversation", "1")) == {"members": [SAM, "ann-reed"], "speaker": SAM}
    give(town, "say", SAM, "Have you seen Bo?", then="10s")
    assert [(row["to"], row["place"]) for row in rows(town, "utterances")] == [("Ann Reed", "Forge")]


def test_a_resident_may_address_a_visitor(town):
    town.whisper("Bo", "You want to talk to Sam.")
    give(town, "move", SAM, tile_in(town, "Mill/floor"), then="3m")
    assert speakers(town) == ["Bo Lund"]
    assert json.loads(saved(town, "conversation", "1"))["speaker"] == SAM
    with RunFile.read(town.path) as run:
        reasons = why.of_action(run, SAM, run.clock)
    assert [one["subject"] for one in reasons["decisions"]] == ["talk to Sam"]


def test_a_person_stops_at_a_closed_door_and_waits_for_a_full_room(town):
    give(town, "take_over", "Bo")
    give(town, "move", "Bo", tile_in(town, "Mill/bathroom"))
    give(town, "move", SAM, tile_in(town, first_room(town, "Inn")), then="5m")
    assert doing_at(town, "Sam", "2025")["text"] == "standing outside Inn, which is closed"
    give(town, "move", SAM, tile_in(town, "Mill/bathroom"), then="5m")
    assert (room_of(town, "bo-lund"), room_of(town, SAM)) == ("Mill/bathroom", "Mill/floor")
    give(town, "move", "Bo", "0,0", then="2m")
    assert room_of(town, SAM) == "Mill/bathroom"


def test_a_resident_who_is_taken_over_remembers_but_does_nothing_until_handed_back(town):
    give(town, "take_over", "Ann")
    town.whisper("Ann", "You want to talk to Bo.")
    give(town, "move", "Ann", tile_in(town, "Mill/floor"), then="20m")
    assert body(town, "ann-reed").controlled
    assert room_of(town, "ann-reed") == "Mill/floor"
    assert rows(town, "memories", "Ann", "Bo Lund is")
    assert not speakers(town)
    give(town, "say", "Ann", "Good morning, bo.", then="30s")
    give(town, "leave", "Ann", then="90m")
    assert speakers(town)[:3] == ["Ann Reed", "Bo Lund", "Ann Reed"]
    assert doing_at(town, "Ann", "2025")["decided_by"] != "person"
    assert not body(town, "ann-reed").controlled


def test_the_story_tells_of_a_person(town):
    class Listener(Watcher):
        def reach(self, now, events):
            told.extend(event.text for event in events if event.kind == "input")

    told = []
    give(town, "take_over", "Ann")
    give(town, "address", SAM, "Bo")
    give(town, "leave", SAM)
    town.run(duration="1m", watcher=Listener())
    assert told == ["A person takes over Ann Reed.", "Sam goes to talk to Bo Lund.", "Sam leaves the town."]


def test_what_cannot_be_done_is_refused_and_saves_nothing(town):
    for kind, target, text, message in [
        ("visit", "", "Kim", "one visitor at a time"),
        ("visit", "", "ann", "would be taken for Ann Reed"),
        ("visit", "", "!!", "no letter"),
        ("visit", "Castle", "Kim", "No place is called"),
        ("take_over", "Sam", "", "Sam is a visitor"),
        ("whisper", SAM, "Go home.", "Sam is a visitor"),
        ("move", "Ann", "1,1", "Take them over first"),
        ("move", "Zed", "1,1", "No resident or visitor"),
        ("move", SAM, "north", "is not a tile"),
        ("move", SAM, "-1,4", "off the map"),
        ("address", SAM, "Zed", "No resident"),
        ("say", SAM, " ", "the line is empty"),
    ]:
        with pytest.raises(ValueError, match=message):
            give(town, kind, target, text)
    with pytest.raises(ValueError, match="Sam is a visitor"):
        town.ask("Sam", "Who are you?")
    assert len(rows(town, "inputs")) == 1


def play(town, seed, stretches):
    """Orders at random, from before anyone is up. Each wait between them is run in this many stretches."""
    chance, town_map = random.Random(seed), setup_of(town).map
    residents = ["Noor", "Pavel", "Ines", "Oto"]
    for _ in range(40):
        who, item = chance.choice(["Sam", "Sam", "Ines"]), chance.choice(list(town_map.object.values()))
        order = chance.choice(
            [
                ("visit", chance.choice(["", item.place]), "Sam"),
                ("take_over", "Ines", ""),
                ("leave", chance.choice([who, "Ines"]), ""),
                ("move", who, "{},{}".format(*item.tile)),
                ("address", who, chance.choice(residents)),
                *[("say", who, f"How are you, {chance.choice(residents)}?")] * 2,
            ]
        )
        try:
            give(town, *order)
        except ValueError:
            continue
        if wait := chance.choice([0, 10, 70, 200, 700]):
            for _ in range(stretches):
                town.run(duration=f"{wait // stretches}s")
    town.run(duration="20m")
    return town.info()["digest"]


def test_a_persons_orders_give_one_story_however_the_run_is_stopped(create):
    town = create(HARBOUR, concurrency=1)
    assert play(town, 1, stretches=1) == play(create(HARBOUR, concurrency=16), 1, stretches=2)
    assert "Sam" in speakers(town)
