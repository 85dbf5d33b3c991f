import csv
import json

import pytest

from tests.study.ranking.conftest import ANSWERS, rows_of
from townsfolk import Town
from townsfolk.engine.errors import BadInput
from townsfolk.study.ranking import Contest, blank_sheet, read_ranks


def item_of(contest, resident, key):
    return next(one for one in contest.items().values() if one.resident.startswith(resident) and one.question_id == key)


def rank_by_length(contest, rater, item):
    cards = contest.show(rater, contest.item(item.id, rater))
    contest.rank(rater, item.id, [card.id for card in sorted(cards, key=lambda card: -len(card.text))])


def test_identical_answers_are_shown_once_and_tie(answers):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "friend")
    assert len(item.cards("ana")) == 2
    rank_by_length(contest, "ana", item)
    assert contest.rankings()[0].ranks == {"full": 1.5, "no-reflection": 1.5, "no-memory": 3}
    assert contest.left_out() == {"questions": 1, "rankings": 0}


def test_each_rater_has_an_order_of_their_own_and_goes_on_where_they_stopped(answers):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "work")
    assert len({tuple(item.cards(f"rater {n}")) for n in range(60)}) == 6
    first, second = contest.to_rank("ana").left
    rank_by_length(contest, "ana", first)
    again = Contest([answers])
    assert (again.to_rank("ana").done, again.to_rank("ana").left) == (1, [second])
    assert len(again.to_rank("ben").left) == 2


def test_a_written_answer_joins_the_rankings_of_all_but_its_writer(answers):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "work")
    early = [card.id for card in contest.show("cy", item)]
    contest.write("ana", item.id, "Up at four, elbow-deep in dough, and loving it.")
    contest.rank("cy", item.id, early)
    for rater in ("ana", "ben"):
        rank_by_length(contest, rater, item)
    assert {one.rater: one.ranks.get("human") for one in contest.rankings()} == {"cy": None, "ana": None, "ben": 1}
    assert item.id not in [one.id for one in contest.to_write("eli").left]


def human_answers(rankings):
    return {one.rater: one.item.answers["human"] for one in rankings if "human" in one.ranks}


def test_raters_get_the_answers_of_two_writers_in_turn(answers, rank):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "work")
    for writer, text in {"wen": "Bread.", "xia": "Cakes."}.items():
        contest.write(writer, item.id, text)
    assert contest.to_write("xia").done == 1
    rank_by_length(contest, "ana", item)
    assert contest.unranked(contest.rankings()) == 1
    for rater in ("ben", "wen", "xia"):
        rank_by_length(contest, rater, item)
    read = {"ana": "Bread.", "ben": "Cakes.", "wen": "Cakes.", "xia": "Bread."}
    assert (human_answers(contest.rankings()), contest.unranked(contest.rankings())) == (read, 0)
    rank("answers.csv", "--export", export := answers.with_name("all.csv"))
    export.with_name("copy.csv").write_text(export.read_text("utf-8").replace("ben", "cy"), "utf-8")
    assert human_answers(read_ranks([export.with_name("copy.csv")], contest)) == read | {"cy": "Cakes."}


def test_a_sheet_counts_for_the_written_answer_that_it_holds(answers):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "work")
    contest.write("wen", item.id, "I bake.")  # as a model did, so it has no row of its own
    contest.write("xia", item.id, "Cakes.")
    sheets = {f"r{n}": [row for row in blank_sheet(contest, f"r{n}") if "do?" in row["question"]] for n in range(8)}
    contest.write("xia", item.id, "Pies.")
    with (path := answers.with_name("sheets.csv")).open("w", newline="") as file:
        rows = [(rater, row["code"], n) for rater in sheets for n, row in enumerate(sheets[rater], 1)]
        csv.writer(file).writerows([("rater", "code", "rank"), *rows])
    read = human_answers(read_ranks([path], contest))
    assert read == {rater: "Cakes." if len(sheets[rater]) == 4 else "I bake." for rater in sheets}
    assert len(set(read.values())) == 2


def test_a_writers_edit_keeps_the_ranks_that_were_given_or_are_being_given(answers, caplog):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "work")
    contest.write("wen", item.id, "Bred.")
    rank_by_length(contest, "ana", item)
    on_screen = [card.id for card in contest.show("ben", contest.item(item.id))]
    contest.write("wen", item.id, "Bread.")
    contest.rank("ben", item.id, on_screen)
    rank_by_length(contest, "cy", item)
    assert human_answers(Contest([answers]).rankings()) == {"ana": "Bred.", "ben": "Bred.", "cy": "Bread."}
    assert (contest.to_write("wen").done, caplog.text) == (1, "")


@pytest.mark.parametrize(("old", "new", "count"), [("I bake.", "I cook.", 1), ("do you do", "is your job", 3)])
def test_an_edit_that_voids_any_rank_is_warned_of_until_it_is_undone(answers, rank, caplog, old, new, count):
    contest = Contest([answers])
    for key in ("work", "friend"):
        rank_by_length(contest, "ana", item_of(contest, "Noor", key))
    answers.write_text(ANSWERS.replace(old, new))
    rank("answers.csv", "--export", "all.csv")
    Town.ranking([answers])
    with Town.ranking_page([answers]):
        assert [f"no longer count ({count})" in said and "'I bake.'" in said for said in caplog.messages] == [True] * 3
    answers.write_text(ANSWERS.replace("I bake.", "i  BAKE."))
    caplog.clear()
    assert (len(Contest([answers]).rankings()), caplog.text) == (2, "")


def test_whoever_has_seen_the_answers_to_a_question_cannot_write_for_it(answers):
    contest = Contest([answers])
    contest.show("ana", item := item_of(contest, "Noor", "work"))
    assert len(contest.to_write("ana").left) == 2
    with pytest.raises(BadInput, match="shown the other answers"):
        contest.write("ana", item.id, "I bake.")


def test_a_ranking_must_have_each_answer_once(answers):
    contest = Contest([answers])
    item = item_of(contest, "Noor", "work")
    a, b, c = (card.id for card in item.cards("ana"))
    for order in ([], [a, b], [a, b, b], [a, b, c, c], [a, b, "a-0"]):
        with pytest.raises(BadInput, match="Reload"):
            contest.rank("ana", item.id, order)
    assert not contest.rankings()


def test_a_rank_never_passes_to_an_answer_that_replaced_the_one_read(answers):
    contest = Contest([answers])
    rank_by_length(contest, "ana", item_of(contest, "Noor", "friend"))
    answers.write_text(ANSWERS.replace("Who?", "A ferryman."))
    assert (Contest([answers]).rankings(), Contest([answers]).left_out()["rankings"]) == ([], 1)
    answers.write_text(ANSWERS)
    assert len(Contest([answers]).rankings()) == 1


def test_two_tables_are_set_against_each_other_by_their_names(answers):
    rows = [{**row, "answer": f"Well. {row['answer']}"} for row in rows_of(answers) if row["condition"] == "full"]
    (other := answers.with_name("large.json")).write_text(json.dumps(rows))
    contest = Contest([other, answers])
    assert {"answers/full", "large/full"} < set(item_of(contest, "Noor", "work").answers)
    assert contest.ledger.path.name == "answers+large.ranks"


def test_conditions_and_residents_are_one_whatever_their_case_and_spacing(answers, rank):
    rows = ["Noor,full,A?,Long one", "Noor,no memory,A?,a", "NOOR,FULL,B?,Long two", "Noor, No  Memory,b?,b"]
    rows += ["Noor,full,C?,Long three", "Noor,no memory,C?,c"]
    answers.write_text("\n".join(["resident,condition,question,answer", *rows]))
    contest = Contest([answers])
    for item in contest.items().values():
        rank_by_length(contest, "ana", item)
    (people,) = rank("answers.csv", "--json")["results"]
    assert [(row["condition"], row["rankings"]) for row in people["conditions"]] == [("full", 3), ("no memory", 3)]
    assert {item.resident for item in contest.items().values()} == {"Noor"}


def test_tables_share_a_condition_whatever_its_case(tmp_path):
    for name, row in {"small": "full,Why?,So.", "large": "FULL,Why?,Because."}.items():
        (tmp_path / f"{name}.csv").write_text(f"resident,condition,question,answer\nNoor,{row}")
    (item,) = Contest(list(tmp_path.glob("*.csv"))).items().values()
    assert set(item.answers) == {"small/full", "large/full"}


def test_nobody_is_asked_to_write_where_the_table_has_a_human_answer_in_capitals(answers):
    answers.write_text("resident,condition,question,answer\nNoor,full,Why?,So.\nNoor,Human,Why?,Because.")
    contest = Contest([answers])
    assert contest.to_write("ana").left == []
    with pytest.raises(BadInput, match="would not be used"):
        contest.write("ana", *contest.items(), "Why not?")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no header"),
        ("rater,condition,rank\nana,full,1", "Ranks go after --ranks"),
        (ANSWERS + "2024-05-06T09:20:00,Noor Haddad,full,,,Who is Pavel?,Him", "answers.csv:11: Line 5 has another"),
        (ANSWERS + "2024-05-06T09:20:00,Noor Haddad,FULL,,,Who is Pavel?,Him", "answers.csv:11: Line 5 has another"),
        (ANSWERS + "soon,Noor Haddad,full,,,Why?,So", "answers.csv:11: 'soon' is not a date"),
        ("resident,condition,question,answer\nNoor,full,Why?,So", "nothing to rank"),
    ],
)
def test_a_bad_table_of_answers_is_explained(answers, rank, text, cause):
    answers.write_text(text)
    assert cause in rank("answers.csv", status=2)


def test_another_file_in_the_place_of_the_ranks_is_left_alone(answers, rank):
    answers.with_suffix(".ranks").write_text("my notes")
    assert "Move it out of the way" in rank("answers.csv", status=2)
    assert answers.with_suffix(".ranks").read_text() == "my notes"
