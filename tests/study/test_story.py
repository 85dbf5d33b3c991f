import json

import pytest

from tests.study.measures.staged import COVE, Staged, market_day
from townsfolk import Town
from townsfolk.mind.core.entries import Belief, Commitment, Goal, Relationship, Secret
from townsfolk.store import RunFile
from townsfolk.study.measures.record import Record
from townsfolk.study.story import tracing


def test_a_quarrel_a_promise_a_goal_and_a_rumour_are_told_as_the_books_have_them(tmp_path):
    run = Staged(tmp_path)
    at, pavel = run.time, run.setup.person("pavel")
    tie = Relationship(key="pavel", name="Pavel", closeness=50)
    promise = Commitment(
        key="net",
        what="mend the net",
        place="",
        start=at("9:00"),
        end=at("9:00"),
        status="promised",
        other=pavel,
        memory=1,
    )
    goal = Goal(key="1", text="Zoe wants to finish her song.", origin="scenario", time=at("6:00"), memory=1)
    belief = Belief(
        key="1", claim="The well is dry.", stance="rejects", source="Oto", time=0, cause="Saw it.", memory=1
    )
    run.keep("6:00", "noor", tie)
    run.keep("6:00", "zoe", goal)
    run.keep("6:00", "oto", tie.but(unread="Oto hates him."))
    run.keep("6:10", "oto", tie.but(closeness=-40, moved=at("6:10"), cause="the story of Pavel"))
    run.keep("6:30", "noor", tie.but(closeness=52, moved=at("6:30"), cause="They chatted."))
    run.keep("7:00", "ines", promise)
    run.talk("7:48", "pavel", "noor", "You are a cheat.", "How dare you!", remembered=False, act="insult")
    run.keep("8:00", "noor", tie.but(closeness=10, moved=at("8:00"), cause="Pavel called her a cheat."))
    run.keep("9:00", "ines", promise.but(outcome="missed"))
    run.keep("9:30", "kai", belief)
    run.keep("31:00", "zoe", goal.but(state="finished", progress="She sang it through."))
    story = Town.open(run.end("32:00").path).story()
    why = 'Pavel: "You are a cheat." Pavel called her a cheat.'
    assert {one["kind"]: one["outcome"] for one in story["threads"]} == {
        "quarrel": f"{why} In the end Noor feels +10 for Pavel, on a scale from -100 to 100.",
        "promise": "It was broken.",
        "goal": "It is finished.",
        "news": "Of those who weighed it, 1 rejects it.",
    }
    assert [[(one["time"][11:16], one["text"]) for one in day["moments"]] for day in story["days"]] == [
        [
            ("06:00", "Zoe wants to finish her song."),
            ("07:00", "Ines gives their word to Pavel: Mend the net."),
            ("07:48", f"Noor thinks less of Pavel. {why}"),
            ("09:00", "Ines breaks their word to Pavel: Mend the net."),
            ("09:30", "Kai rejects this, which they first had from Oto: The well is dry."),
        ],
        [("07:00", "Zoe's goal is finished: She sang it through.")],
    ]


@pytest.mark.parametrize(
    ("second", "end", "outcome"),
    [("kept", "Pavel meets Ines at Bakery.", "It was kept."), ("missed", "Pavel breaks their word", "It was broken.")],
)
def test_a_meeting_is_told_once_though_both_have_it_in_their_books(tmp_path, second, end, outcome):
    run = Staged(tmp_path)
    hours = {"start": run.time("9:00"), "end": run.time("10:00")}
    for owner, other, result in (("ines", "pavel", "kept"), ("pavel", "ines", second)):
        asker = run.setup.person(other)
        one = Commitment(key=owner, what="meeting", place="Bakery", status="accepted", inviter=asker, memory=1, **hours)
        run.keep("7:00", owner, one)
        run.keep("9:00" if owner == "ines" else "9:10", owner, one.but(outcome=result))
    (thread,) = Town.open(run.end("11:00").path).story()["threads"]
    assert (thread["outcome"], len(thread["moments"])) == (outcome, 2)
    assert thread["moments"][-1]["text"].startswith(end)


@pytest.mark.parametrize(("closeness", "how", "weight"), [(35, "grow cooler", 2), (-5, "fall out", 3)])
def test_two_who_still_like_each_other_have_not_fallen_out(tmp_path, closeness, how, weight):
    run, tie = Staged(tmp_path), Relationship(key="pavel", name="Pavel", closeness=50)
    run.keep("6:00", "noor", tie)
    run.keep("8:00", "noor", tie.but(closeness=closeness, moved=run.time("8:00"), cause="Pavel said no."))
    (thread,) = Town.open(run.end("9:00").path).story()["threads"]
    assert (thread["title"], thread["moments"][0]["weight"]) == (f"Noor and Pavel {how}", weight)


def test_tracked_news_that_everyone_believes_is_one_thread():
    town = Town.open("demo")
    assert sum("running for mayor" in row["claim"] for row in town.table("beliefs")) > 2
    titles = [one["title"] for one in town.story()["threads"] if one["kind"] == "news"]
    assert sum("running for mayor" in one for one in titles) == 1


def test_a_secret_that_is_confided_and_given_away_is_a_thread(tmp_path):
    run = Staged(tmp_path)
    run.talk("7:00", "noor", "ines", "The oars are sold.", remembered=False, act="confide")
    run.talk("8:00", "ines", "pavel", "The oars are sold.", remembered=False, act="betray")
    (thread,) = Town.open(run.end("11:00").path).story()["threads"]
    assert thread["outcome"] == "Confided 1 time, and given away 1 time."
    assert thread["moments"][1]["text"] == 'Ines gives a secret away to Pavel: "The oars are sold."'


def test_a_secret_may_be_about_its_hearer_by_their_surname(tmp_path):
    run, fact = Staged(tmp_path, COVE.replace("name: Pavel,", "name: Pavel Novak,")), "Noor owes Mr Novak."
    for hour, hearer in (("7:00", "ines"), ("8:00", "oto"), ("9:00", "pavel-novak")):
        run.talk(hour, "noor", hearer, fact, remembered=False, act="confide")
        run.keep(hour, "noor", Secret(key=fact, kept=True, fact=fact, told=(hearer,)))
    (thread,) = Town.open(run.end("11:00").path).story()["threads"]
    assert [one["label"] for one in thread["moments"]] == ["a secret", "", "a secret"]


def test_a_secret_that_reaches_whom_it_is_about_is_among_the_events_of_its_day(townsfolk):
    told = " ".join(townsfolk("story", "demo").split())
    assert "17:34 Ayesha Khan gives a secret away to Klaus Mueller" in told
    assert "14:20 Abigail Chen gives" not in told
    assert "!. " not in told


def test_the_story_has_the_numbers_of_the_measures(tmp_path, townsfolk):
    path = market_day(tmp_path).path
    outcomes = {one["title"]: one["outcome"] for one in json.loads(townsfolk("story", path, "--json"))["threads"]}
    town = Town.open(path)
    guests = [row for row in town.table("attendance") if row["role"] == "invited"]
    assert f"{len(guests)} invited, and {sum(row['came'] for row in guests)} came" in outcomes["Noor's tasting"]
    knowers = [row for row in town.table("knowledge") if row["news"] == "boat" and row["knows"]]
    assert outcomes["Pavel is selling his boat"].startswith(f"Known to {len(knowers)} of 6")
    assert "Noor's tasting is held at Bakery" in townsfolk("story", path)


def test_a_run_that_has_not_begun_has_no_story_and_no_site(create, townsfolk):
    path = create("residents: [{name: Noor, about: Noor bakes.}]").path
    assert "has not begun" in townsfolk("story", path, status=2)
    assert "has not begun" in townsfolk("publish", path, "--out", "site", status=2)


@pytest.mark.long
def test_the_tracing_that_comes_with_the_recording_is_the_measures():
    with RunFile.read(Town.open("demo").path) as run:
        assert tracing.traced(Record(run), is_demo=True) == tracing.afresh(Record(run))
