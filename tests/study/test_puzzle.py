import json
from itertools import combinations

import pytest

from tests.standin.forms import asked_in
from tests.towns import rows
from townsfolk.mind.text.prose import sentences
from townsfolk.scenario import ScenarioError, load_scenario, puzzles, scenario_from_text

SHORT = "extends: study-group\nduration: 150m\nremove: {residents: [Rafael]}\nsettings: {memory: no-reflection}\n"
ALONE = "extends: study-group\nduration: 5m\nsettings: {talk: false, planning: none}\n"


@pytest.mark.parametrize("links", [0, 1, 2])
def test_all_the_clues_give_one_answer_and_no_three_of_the_four_hands_do(links):
    puzzle, answers = load_scenario("study-group").puzzle.model_copy(update={"links": links}), set()
    for seed in range(40):
        dealt = puzzles.dealt(puzzle, "abcd", seed)
        answers.add(dealt.answer)
        assert puzzles.solutions(dealt, dealt.clues) == [dealt.answer]
        for some in combinations("abcd", 3):
            assert len(puzzles.solutions(dealt, [one for one in dealt.clues if one.holders[0] in some])) > 1
    assert len(answers) > 12


def test_a_group_that_shares_its_clues_solves_it(played):
    town = played(SHORT)
    found = town.measure()
    assert all(len(one["heard_by"]) == 2 for one in found["puzzle"]["clues"])
    assert all(one["could_solve"] and one["solved"] for one in found["puzzle"]["solvers"])
    assert found["headlines"]["puzzle.solved"] == found["headlines"]["puzzle.clues_shared"] == 1
    assert {row["place"] for row in town.table("actions")} == {"Library"}
    early = town.measure(at="2024-05-06 21:00")["puzzle"]
    assert early["solved"] is None
    assert not any(one["first_said"] for one in early["clues"])


def test_clues_that_a_reset_took_away_do_not_count(played):
    found = played(
        SHORT.replace("150m", "31m\nstart: 2024-05-06 23:30").replace("{memory", "{daily_reset: true, memory")
    )
    puzzle = found.measure()["puzzle"]
    assert any(one["heard_by"] for one in puzzle["clues"])
    assert sum(one["clues"] for one in puzzle["solvers"]) == len(puzzle["clues"])


def test_a_made_up_clue_is_not_spoken(create, stand_in):
    def inventing(body):
        line = json.dumps({"say": "The thief is the dean. What a night this is."})
        return line if (asked := asked_in(body)) and asked.purpose == "speak" else None

    stand_in.interfere, town = inventing, create(SHORT)
    town.run(duration="5m")
    assert {row["text"] for row in town.table("utterances")} == {"What a night this is."}
    assert rows(town, "calls", fault="it makes up a clue")


def test_a_clue_is_passed_on_whole_however_it_was_put(live, stand_in):
    def terse(body):
        asked = asked_in(body)
        clue = f"{asked.case}\n{asked.leads.get('say')}".partition("this news, which is new")[2].partition("\n")[0]
        short = f"It isn't {clue.partition(' is not ')[2]}"
        return json.dumps({"say": short}) if asked.purpose == "speak" and clue else None

    stand_in.interfere = terse
    town = live(SHORT.replace("150m", "60m").replace("{memory", "{planning: none, memory"))
    assert rows(town, "utterances", containing="It isn't")
    dealt = {row["clue"] for row in town.table("clues")}
    shown = {
        part for row in rows(town, "decisions") if "puzzle" in row["subject"] for part in sentences(row["grounds"])
    }
    assert shown == dealt
    assert rows(town, "calls", fault="it makes up a clue"), "a link is false without its condition"


def test_those_who_cannot_talk_have_only_their_own_clues(played):
    town = played(ALONE)
    assert town.measure()["headlines"]["puzzle.could_solve"] == 0
    for clue in town.table("clues"):
        shown = {row["resident"] for row in rows(town, "calls", purpose="solve") if clue["clue"] in row["prompt"]}
        assert shown == {clue["resident"]}


def test_those_who_hold_all_the_clues_need_no_talk(played, detail):
    numbers = played(ALONE + "puzzle: {deal: all}", detail, seed=3).measure()["headlines"]
    assert (numbers["puzzle.solvers"], numbers["puzzle.clues_shared"]) == (4, 0)


def test_a_wrong_answer_is_marked_wrong(live, stand_in):
    stand_in.interfere = lambda body: '{"answer": "copper"}' if "key is one of" in asked_in(body).case else None
    found = live(ALONE + "puzzle: {deal: all}").measure()["puzzle"]
    assert found["answer"][2] != "copper"
    assert [(one["could_solve"], one["parts_right"], one["solved"]) for one in found["solvers"]] == [
        (True, 2, False)
    ] * 4


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        ("parts: {the thief: [the cook]}", "at least two options"),
        ("parts: {the thief: [the cook, the head cook, the dean]}", "could not be told"),
        ("parts: {the thief: [the cook, the dean]}", "two wrong options"),
        ("parts: {the thief: [the cook, the dean, the porter]}, links: 1", "fewer than there are parts"),
        ("links: 1", "`parts` is missing"),
    ],
)
def test_a_puzzle_that_cannot_work_is_refused(puzzle, cause):
    with pytest.raises(ScenarioError, match=cause):
        scenario_from_text("town.yaml", f"residents: {{Ann: Ann rows, Bob: Bob rows}}\npuzzle: {{{puzzle}}}")
