import pytest

from townsfolk.models import BadAnswer
from townsfolk.scenario.generating import answers


@pytest.mark.parametrize(
    "answer",
    [
        "Name: Mill.\nAda loves ripe figs.",
        "Ada loves ripe figs.",
        " ripe figs.",
        "...ripe figs.",
        "Sure! Here it is:\n\n**Ada loves** ripe figs.\n\nAnything else?",
        "<think>Ada loves what?</think>```\nAda loves ripe figs.\n```",
    ],
)
def test_a_line_reads_the_same_however_much_of_it_is_repeated(answer):
    assert answers.rest_of_line(answer, "Name: Mill.\nAda loves", "Ada loves") == "ripe figs."


@pytest.mark.parametrize("answer", ["", "Ada loves", "Sorry, no.", "I cannot help with that."])
def test_a_refusal_or_an_unfinished_line_is_no_answer(answer):
    with pytest.raises(BadAnswer):
        answers.rest_of_line(answer, "Ada loves", "Ada loves")


@pytest.mark.parametrize(
    ("read", "line", "value"),
    [
        (answers.term, "The Fish Market, by the quay.", "fish market"),
        (answers.title, '"The Rusty Anchor".', "Rusty Anchor"),
        (answers.title, "St. Bride's Abbey.", "St Bride's Abbey"),
        (answers.terms, "a net, nets/ropes, and a barrel, a net.", ["net", "barrel"]),
        (answers.activities, "mending nets, fish, swapping news.", ["mending nets", "swapping news"]),
        (answers.clause, "figs; Ada is the wife of Bo.", "figs"),
        (answers.clause, "the sea, which is wide and deep.", "the sea"),
        (answers.singular, "fishermen", "fisherman"),
        (answers.singular, "waitress", "waitress"),
        (answers.singular, "benches", "bench"),
        (answers.singular, "shelves", "shelf"),
        (answers.singular, "valves", "valve"),
        (answers.singular, "canvas", "canvas"),
    ],
)
def test_only_the_part_that_was_asked_for_is_kept(read, line, value):
    assert read(line) == value


@pytest.mark.parametrize("line", ["a small,", "the room at the", "{}"])
def test_a_term_that_is_cut_short_or_is_junk_is_no_answer(line):
    with pytest.raises(BadAnswer):
        answers.term(line)


def test_names_leave_out_titles_and_those_that_are_taken():
    assert answers.names("Captain, Ada, Zoë, bo, Mckay, Zoë.", {"ada"}) == ["Zoë", "McKay"]
