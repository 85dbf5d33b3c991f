"""What holds at every moment of a run, read back from its file."""

import json
from collections import Counter
from datetime import datetime, timedelta
from itertools import pairwise

import pytest

from tests.simulation import rules
from tests.standin import StandIn
from tests.towns import HARBOUR, doing_at, hour, rows
from townsfolk import Town
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.records import KnownPlace
from townsfolk.store import RunFile, moments
from townsfolk.world import Grid


@pytest.fixture(scope="module", params=["lean", "full"])
def harbour(request, tmp_path_factory):
    path = tmp_path_factory.mktemp("harbour") / "harbour.yaml"
    path.write_text(HARBOUR, encoding="utf-8")
    with StandIn() as model:
        town = Town.create(path, path.with_suffix(".run"), detail=request.param, **model.options)
        town.run(duration="40h")
    return town


def test_nobody_jumps_or_is_in_a_wall_an_overfull_room_or_a_strangers_empty_home(harbour):
    with RunFile.read(harbour.path) as run:
        rules.check_bodies(run)
        grid, moves = Grid(Setup.of(run).map), list(rules.positions(run))
    assert any(room.capacity for _, tiles in moves for tile in tiles.values() if (room := grid.room_at(tile)))
    for (_, before), (time, tiles) in pairwise(moves):
        for name, tile in tiles.items():
            place = grid.place_at(tile)
            if place and grid.place_at(before[name]) is not place and name not in place.owners:
                assert place.kind != "home"
                assert place.is_open(clock.minute_of_day(time))


def test_every_memory_names_a_source_that_exists(harbour):
    with RunFile.read(harbour.path) as run:
        rules.check_sources(run)
    said = {f"{row['conversation']}/{row['turn']}": row for row in rows(harbour, "utterances")}
    memories = rows(harbour, "memories")
    assert {row["source"] for row in memories} == {"seed", "action", "object", "utterance", "input", "inference"}
    for memory in memories:
        assert 1 <= memory["importance"] <= 10
        assert all(number < memory["id"] for number in memory["evidence"])
        if memory["kind"] == "speech":
            line = said[memory["source_id"]]
            assert memory["resident"] in (line["resident"], *line["heard_by"])
            assert line["text"] in memory["text"]
        assert memory["source"] == "seed" or memory["source_id"]


def test_no_prompt_holds_news_that_its_resident_had_not_heard(harbour):
    for name in ("Noor", "Pavel", "Oto"):
        heard = [row["time"] for row in rows(harbour, "memories", name, "lighthouse")]
        for call in rows(harbour, "calls", name):
            assert "lighthouse" not in call["prompt"] or (heard and heard[0] <= call["time"])
    assert rows(harbour, "memories", "Oto", "lighthouse")


def test_each_day_is_covered_once_by_blocks_and_each_block_by_short_steps(harbour):
    for name in ("Noor", "Pavel", "Ines", "Oto"):
        blocks = rows(harbour, "plans", name, level="block")
        assert (blocks[0]["start"], blocks[-1]["end"]) == ("2024-05-06T06:30:00", "2024-05-08T00:00:00")
        assert all(first["end"] == second["start"] for first, second in pairwise(blocks))
    for step in rows(harbour, "plans", level="step"):
        length = datetime.fromisoformat(step["end"]) - datetime.fromisoformat(step["start"])
        assert timedelta(minutes=5) <= length <= timedelta(minutes=15)
        assert step["place"]
        assert step["emoji"]


def test_a_night_costs_nothing(harbour):
    assert not [row for row in rows(harbour, "calls") if "2024-05-07T00:30" < row["time"] < "2024-05-07T05:00"]


def test_thinking_takes_game_time(harbour):
    plan = rows(harbour, "calls", "Oto", purpose="plan_day")[-1]
    assert (hour(plan), hour(rows(harbour, "plans", "Oto", level="day")[-1])) == ("23:00", "00:00")
    for first, second in pairwise(rows(harbour, "utterances", conversation=1)):
        assert datetime.fromisoformat(second["time"]) - datetime.fromisoformat(first["time"]) == timedelta(minutes=1)


def test_the_next_days_plan_is_informed_by_yesterday(harbour):
    today, tomorrow = rows(harbour, "calls", "Pavel", purpose="plan_day", reask=0)
    assert "repaint" not in today["prompt"]
    assert "repaint" in tomorrow["prompt"]


def test_an_invitation_for_today_is_kept_today(harbour):
    guests = {row["resident"] for row in rows(harbour, "appointments", status="accepted", what="bread tasting")}
    assert guests
    assert all(doing_at(harbour, guest, "2024-05-06T14:20")["place"] == "Bakery" for guest in guests)
    assert [row for row in rows(harbour, "utterances") if "2024-05-06T13:50" < row["time"] < "2024-05-06T15:00"]
    assert not [row for row in rows(harbour, "decisions", decided_by="reuse") if "tasting" in row["subject"]]


def test_a_habit_in_a_residents_story_shapes_their_day(harbour):
    assert doing_at(harbour, "Pavel", "2024-05-07T09:30")["place"] == "Bakery"


def test_bystanders_overhear_and_join(live):
    town = live(HARBOUR.replace("sociability: 300", "sociability: 1000"), "full")
    speakers, hearers, addressed = {}, {}, {}
    for row in rows(town, "utterances"):
        if first := addressed.get(row["conversation"]):
            assert first == row["resident"] or first in speakers[row["conversation"]], "a newcomer cut in"
        addressed.setdefault(row["conversation"], row["to"])
        speakers.setdefault(row["conversation"], set()).add(row["resident"])
        hearers.setdefault(row["conversation"], set()).update(row["heard_by"])
    assert any(len(group) > 2 for group in speakers.values())
    assert any(hearers[number] - speakers[number] for number in speakers)


def test_in_a_crowd_only_the_nearest_overhear_and_few_strangers_are_noted_or_considered(live):
    routine = [{"at": "Hall", "hours": "9:00-10:00", "doing": "waiting"}]
    people = [{"name": f"{first}{last} Roe{last}", "routine": routine} for first in "BDKLM" for last in "aeiouy"]
    people = [one | {"about": f"{one['name']} is a clerk."} for one in people]
    scenario = {"start": "2024-05-06 09:00", "duration": "30m", "residents": people, "places": {"Hall": {}}}
    town = live(json.dumps(scenario | {"settings": {"earshot": 30, "planning": "none"}}))
    assert 6 < max(len(row["heard_by"]) for row in rows(town, "utterances")) <= 6 + 3
    seen = Counter(row["resident"] for row in rows(town, "memories", source="action"))
    assert 10 < max(seen.values()) < len(people)
    considered = {(row["resident"], row["subject"]) for row in rows(town, "decisions", kind="approach")}
    assert max(Counter(resident for resident, _ in considered).values()) <= 8


def test_every_line_has_a_decision_with_its_memories_and_its_call(harbour):
    decisions = rows(harbour, "decisions", kind="line")
    calls = {(row["resident"], row["thought"]) for row in rows(harbour, "calls")}
    for line in rows(harbour, "utterances"):
        parts = [row for row in decisions if (row["resident"], row["thought"]) == (line["resident"], line["thought"])]
        assert any(row["choice"] in line["text"] and row["calls"] for row in parts)
        assert (line["resident"], line["thought"]) in calls
    assert any(row["recalled"] for row in decisions)


def test_a_resident_knows_a_part_of_the_town_and_it_grows(create):
    shops = ", ".join(f"Shop {letter}: {{}}" for letter in "ABCDEFGHIJ")
    town = create(f"""
        places: {{{shops}}}
        residents: [{{name: Ann, about: Ann is new here., routine: [{{at: Shop J, hours: 9:00-10:00}}]}}]
    """)
    town.run(until="22:00")
    with RunFile.read(town.path) as run:
        times = Setup.of(run).scenario.start, run.clock
        first, last = ({place.key for place in moments.mind_at(run, "ann", time).all(KnownPlace)} for time in times)
    assert len(first) <= 5
    assert first < last


def test_one_who_arrives_late_at_night_has_a_plan_by_midnight(live):
    town = live("{start: 2024-05-06 23:30, duration: 2h, residents: [{name: Ann, about: Ann fishes.}]}")
    assert [row["start"] for row in rows(town, "plans", level="day")] == ["2024-05-06T23:30:00", "2024-05-07T00:00:00"]


def test_a_crush_stays_one_sided(live):
    town = live(
        "{duration: 15m, residents: [{name: Ann, about: Ann has a secret crush on Bo.}, {name: Bo, about: Bo fishes.}]}"
    )
    assert {row["resident"]: row["closeness"] for row in rows(town, "relationships")} == {"Ann": 80, "Bo": 15}
    assert not rows(town, "memories", "Bo", "crush")


def test_two_who_pass_in_the_street_notice_each_other(live):
    town = live("""
        start: 2024-05-06 09:00
        duration: 70m
        settings: {sociability: 0}
        places: {Mill: {}, Forge: {}}
        residents:
          - {name: Ann, about: Ann knows Bo., routine: [{at: Mill, hours: 9:00-10:00}, {at: Forge, hours: 10:00-11:00}]}
          - {name: Bo, about: Bo knows Ann., routine: [{at: Forge, hours: 9:00-10:00}, {at: Mill, hours: 10:00-11:00}]}
    """)
    (seen,) = rows(town, "memories", "Ann", "Bo is")
    assert seen["text"] == "Bo is walking by."
    assert hour(seen) >= "10:00"


def test_a_thought_begun_on_a_plan_that_has_changed_is_dropped(live):
    town = live("""
        start: 2024-05-06 09:00
        duration: 2h
        places: {Mill: {}}
        residents:
          - {name: Ann, about: Ann grinds corn., routine: [{at: Mill, hours: 10:00-10:30, doing: sweeping up}]}
        timeline: [{at: 2024-05-06 09:50, whisper: Ann, text: You want to bake a cake.}]
    """)
    assert [hour(row) for row in rows(town, "decisions", choice="dropped")] == ["10:00"]
    assert not rows(town, "plans", containing="sweeping", level="step")
    assert "cake" in doing_at(town, "Ann", "2024-05-06T09:51")["text"]


def test_a_guest_is_not_let_into_a_home_with_nobody_in(live):
    town = live("""
        start: 2024-05-06 09:00
        duration: 3h
        places: {Mill: {}, Rose Cottage: {kind: home}}
        residents:
          - {name: Ann, home: Rose Cottage, about: Ann grinds corn., works: Mill}
          - {name: Bo, about: Bo is idle., routine: [{at: home, hours: 8:00-10:00}]}
        timeline: [{at: 2024-05-06 09:10, whisper: Bo, text: You must go to the party at Rose Cottage at 10 am.}]
    """)
    assert rows(town, "memories", "Bo", "nobody to answer the door")
    assert rows(town, "actions", "Bo", "waiting at the door")
    assert doing_at(town, "Bo", "2024-05-06T10:30")["place"] != "Rose Cottage"
