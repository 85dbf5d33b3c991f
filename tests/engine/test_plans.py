"""The model plans, wishes and reacts; the books follow its answers."""

import json

import pytest

from tests.standin import forms
from tests.towns import doing_at, hour, rows

TOWN = """
start: 2024-05-06 {start}
duration: {duration}
settings: {{planning: {planning}, sociability: 0}}
places:
  Mill: {{hours: 8:00-15:00, rooms: {{floor: [workbench, stove]}}}}
  Hall: {{rooms: {{hall: [table, piano]}}}}
  Inn: {{hours: 18:00-23:00, rooms: {{taproom: [dartboard]}}}}
residents:
  - name: Ann
    about: Ann is a miller; Ann is building a harp; Ann knows Bo{story}.
    knows: [{knows}]
    works: {{at: Mill, hours: 8:00-13:00}}
  - {{name: Bo, about: Bo tunes pianos., works: {{at: Hall, hours: 8:00-22:00}}}}
timeline: [{timeline}]
"""
TODAY = "2024-05-06T"


def town_of(start="14:00", duration="1m", planning="blocks", story="", knows="", timeline=""):
    return TOWN.format(start=start, duration=duration, planning=planning, story=story, knows=knows, timeline=timeline)


@pytest.fixture
def answer(stand_in):
    """Has the stand-in give these answers to Ann, by purpose, and its own for the rest. Returns what she was asked."""

    def answer(**given):
        seen = []

        def interfere(body):
            asked = forms.asked_in(body)
            if asked and asked.purpose in given and (asked.purpose == "setting" or "Ann" in asked.case):
                seen.append(asked)
                return json.dumps({**json.loads(forms.fill(asked)), **given[asked.purpose]})
            return None

        stand_in.interfere = interfere
        return seen

    return answer


def first_block(town):
    return rows(town, "plans", "Ann", level="block")[0]


def decided(town, choice):
    return [row for row in rows(town, "decisions", "Ann") if choice in row["choice"]]


def test_the_day_is_spent_as_the_model_planned_it(live, answer, detail):
    answer(
        plan_day={"place1": "Hall", "activity1": "Ann is rehearsing for a regatta at the Hall.", "company1": "alone"}
    )
    action = doing_at(live(town_of(), detail), "Ann", f"{TODAY}14:01")
    assert (action["text"], action["place"]) == ("rehearsing for a regatta", "Hall")


def test_a_plan_is_shown_what_is_in_hand_and_offered_only_open_places(live, answer):
    seen = answer(plan_day={})
    live(town_of(knows="I am standing for mayor., My secret is that I water the flour."))
    (asked,) = seen
    shown = " ".join([asked.case, *asked.leads.values()])
    assert "mayor" in shown
    assert "harp" in asked.leads["place1"]
    assert "flour" not in shown
    afternoon, *_, evening = (set(among) for name, among in asked.options.items() if name.startswith("place"))
    assert (afternoon, evening) == ({"home", "Hall"}, {"home", "Hall", "Inn"})


def test_an_activity_with_someone_becomes_an_errand_to_find_them(live, answer):
    answer(plan_day={"place1": "Hall", "activity1": "playing duets with Bo", "company1": "company"})
    town = live(town_of(duration="30m"))
    assert decided(town, "an errand to find Bo")
    assert rows(town, "utterances", "Ann", "duets")
    assert not rows(town, "actions", "Ann", "duets")


def test_what_is_done_alone_for_someone_is_no_errand(live, answer):
    answer(plan_day={"place1": "home", "activity1": "knitting a scarf for Bo", "company1": "alone"})
    assert first_block(live(town_of()))["text"] == "knitting a scarf for Bo"


def test_a_plan_promises_no_company_but_leaves_room_for_it(live, answer):
    answer(plan_day={"place1": "Hall", "activity1": "canvassing voters with her cousins", "company1": "company"})
    town = live(town_of())
    assert (first_block(town)["text"], first_block(town)["place"]) == ("canvassing voters", "Hall")
    assert first_block(town)["object"] is None


def test_an_answer_that_is_no_activity_is_a_recorded_fallback_for_its_hours_only(live, answer):
    answer(plan_day={"activity1": "N/A"})
    town = live(town_of())
    assert [row["subject"] for row in rows(town, "decisions", "Ann", decided_by="fallback")] == ["plan for 2 pm"]
    assert rows(town, "plans", "Ann", level="block", decided_by="model")


def test_one_who_starts_at_work_acts_at_once_and_plans_with_the_usual_lead(live):
    town = live(town_of(start="09:00", duration="2h", planning="steps"))
    assert doing_at(town, "Ann", f"{TODAY}09:00:01")["place"] == "Mill"
    assert {hour(row) for row in rows(town, "calls", "Ann", purpose="plan_day")} == {"09:05"}
    assert min(hour(row) for row in rows(town, "calls", purpose="steps")) == "09:05"
    assert [hour(row) for row in rows(town, "plans", "Ann", level="day")] == ["10:05"]


@pytest.mark.parametrize("start", ["12:00", "12:58"])
def test_the_plan_is_ready_by_the_first_free_hour(live, start):
    town = live(town_of(start=start, duration="65m"))
    (plan,) = rows(town, "plans", "Ann", level="day")
    assert hour(plan) <= "13:00"
    assert doing_at(town, "Ann", f"{TODAY}13:01")["text"] != "taking it easy"


@pytest.mark.parametrize("start", ["09:00", "14:00"])
def test_a_habit_in_the_story_shapes_the_first_day_too(live, start):
    town = live(town_of(start=start, duration="70m", story="; Ann goes to the Inn every evening at 8 pm"))
    assert rows(town, "plans", "Ann", level="block", start=f"{TODAY}20:00:00", end=f"{TODAY}21:00:00", place="Inn")


def test_a_step_that_names_someone_is_left_out_on_the_record(live, answer):
    answer(steps={"activity1": "gossiping with Bo", "activity2": "sifting flour"})
    town = live(town_of(start="09:00", duration="40m", planning="steps"))
    assert [row["subject"] for row in decided(town, "left out")] == ["gossiping with Bo"]
    assert rows(town, "actions", "Ann", "sifting flour")
    assert not rows(town, "actions", "Ann", "Bo")


WISH = "{at: 2024-05-06 09:01, whisper: Ann, text: You want some cheer.}"


def test_a_wish_is_done_at_the_place_and_object_that_the_model_chose(live, answer, detail):
    answer(wish={"activity": "playing a jig"}, setting={"place": "Hall", "object": "piano"})
    town = live(town_of(start="09:00", duration="5m", timeline=WISH), detail)
    action = doing_at(town, "Ann", f"{TODAY}09:02")
    assert (action["text"], action["object"]) == ("playing a jig", "Hall/hall/piano")


def test_a_wish_waits_for_its_place_to_open(live, answer):
    answer(wish={"activity": "playing darts"}, setting={"place": "Inn", "object": "dartboard"})
    town = live(town_of(start="09:00", duration="5m", timeline=WISH))
    assert decided(town, "put off until today at 6 pm")
    assert not rows(town, "actions", "Ann", "darts")


def mishap(state):
    return f"{{at: 2024-05-06 09:01, set: Mill/floor/stove, state: {state}}}"


@pytest.mark.parametrize(("choice", "mended"), [("steps in", True), ("carries on", False)])
def test_the_model_decides_whether_a_fault_is_seen_to(live, answer, detail, choice, mended):
    answer(react={"answer": choice, "activity": "freeing the damper"})
    town = live(town_of(start="09:00", duration="20m", timeline=mishap("jammed")), detail)
    assert bool(rows(town, "actions", "Ann", "freeing the damper")) == mended
    assert (rows(town, "objects", name="stove")[-1]["state"] != "jammed") == mended


def test_a_danger_is_dealt_with_although_the_model_would_carry_on(live, answer):
    answer(react={"answer": "carries on"})
    town = live(town_of(start="09:00", duration="10m", timeline=mishap("on fire")))
    assert doing_at(town, "Ann", f"{TODAY}09:01:01")["object"] == "Mill/floor/stove"
    assert rows(town, "objects", name="stove")[-1]["state"] != "on fire"


@pytest.mark.parametrize(("state", "wakes"), [("ablaze", True), ("alight", True), ("no longer smoking", False)])
def test_a_sleeper_wakes_for_a_danger_whatever_the_model_says(live, answer, state, wakes):
    answer(react={"answer": "", "activity": ""})
    town = live(f"""
        start: 2024-05-06 02:00
        duration: 5m
        places: {{Hut: {{kind: home, rooms: {{kitchen: [stove], bedroom: [bed]}}}}}}
        residents: [{{name: Ann, home: Hut, about: Ann is a miller.}}]
        timeline: [{{at: 2024-05-06 02:01, set: Hut/kitchen/stove, state: {state}}}]
    """)
    assert doing_at(town, "Ann", f"{TODAY}02:02")["text"] == ("seeing to the stove" if wakes else "sleeping")
