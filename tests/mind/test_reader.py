"""The model says what a text means, and the books follow it. That the model is right is for `bench judgement`."""

import pytest

from tests.mind.resident import ANN, BO, MONDAY, NINE, Ann
from townsfolk.mind import reader
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Commitment, Intention, News, Relationship
from townsfolk.models import BadAnswer, Filled


def meeting(day="none", time="none", place="none", what="none"):
    return {"day": day, "time": time, "place": place, "what": what}


@pytest.mark.parametrize(
    ("day", "time", "start", "end"),
    [
        ("Friday", "6:00 pm", "2024-05-10 18:00", None),
        ("tomorrow", "5:00 pm to 7:00 pm", "2024-05-07 17:00", "2024-05-07 19:00"),
        ("none", "8:00 am", "2024-05-07 08:00", None),
        ("Monday", "8:00 am", "2024-05-13 08:00", None),
        ("today", "10:00 pm to 1:00 am", "2024-05-06 22:00", "2024-05-07 01:00"),
        ("February 14", "17:00", "2025-02-14 17:00", None),
        ("in 4 weeks", "4:00 pm", "2024-06-03 16:00", None),
    ],
)
def test_the_calendar_resolves_the_words_that_the_model_picks_out(day, time, start, end):
    found = reader.resolved(Filled(meeting(day, time)), NINE)
    assert (clock.stamp(found.start), found.end and clock.stamp(found.end)) == (start, end)


@pytest.mark.parametrize(
    ("day", "time"), [("February 31", "none"), ("in 99999999999 weeks", "none"), ("today", "soon")]
)
def test_a_time_that_no_calendar_has_is_asked_for_again(day, time):
    with pytest.raises(BadAnswer):
        reader.resolved(Filled(meeting(day, time)), NINE)


def test_nothing_is_read_until_it_is_needed_and_then_only_once(vectors):
    ann = Ann(vectors, knows=("The mill has closed.",))
    assert not ann.asked
    ann.hear("Cold out.", act={"kind": "remark"})
    assert [form.purpose for form in ann.asked] == ["read"]
    assert [form.purpose for form in ann.read().read().asked] == ["read", "aim", "tie"]


@pytest.mark.parametrize(
    ("clause", "answer", "closeness"),
    [
        ("Ann loves her son Bo, who was bullied", "loving", 80),
        ("Ann is not a friend of Bo", "neutral", 15),
        ("There is no love lost between Ann and Bo", "hostile", -40),
    ],
)
def test_a_tie_is_what_the_model_reads_whatever_words_the_clause_has(vectors, clause, answer, closeness):
    ann = Ann(vectors, f"Ann mends nets; {clause}.", {"tie": answer}).read()
    assert ann.mind.get(Relationship, "bo").closeness == closeness
    assert clause in ann.last("tie").case
    assert list(ann.decided("tie").options) == list(reader.TIES)


@pytest.mark.parametrize("what", ["sled race", "sled race invitation. Note", "sled race at the Gull Cafe on Saturday"])
def test_a_gathering_has_the_name_that_the_text_gives_it(vectors, what):
    found = meeting("Saturday", "11:00 am", "Gull Cafe", what)
    ann = Ann(
        vectors,
        answers={"read": "hosting", "meeting": found},
        knows=("Come to my sled race at the Gull Cafe on Saturday!",),
    ).read()
    (one,) = ann.mind.all(Commitment)
    assert (one.what, one.place, clock.stamp(one.start), one.host) == (
        "sled race",
        "Gull Cafe",
        "2024-05-11 11:00",
        ANN,
    )
    assert [(one.aim, one.person) for one in ann.mind.all(Intention)] == [("help", BO)]


@pytest.mark.parametrize(
    ("kind", "found", "aim", "when"),
    [
        ("wish", meeting(), "do", NINE),
        ("wish", meeting("today", "7:00 pm"), "do", MONDAY + 19 * clock.HOUR),
        ("plan", meeting("tomorrow"), "do", MONDAY + clock.DAY),
        ("errand", meeting("tomorrow"), "talk", NINE),
        ("proposal", meeting("tomorrow", "7:00 pm", "The Anchor"), "propose", NINE),
    ],
)
def test_a_whisper_is_due_when_it_says_and_one_about_someone_is_put_to_them_at_once(vectors, kind, found, aim, when):
    ann = Ann(vectors, answers={"read": kind, "meeting": found})
    ann.whisper("That thing with Bo, tomorrow or at 7.")
    assert [(one.aim, one.when) for one in ann.mind.all(Intention)] == [(aim, when)]


def test_a_whispered_feeling_changes_a_tie_and_is_no_news(vectors):
    ann = Ann(vectors).read()
    ann.answers = {"read": "feeling", "tie": "hostile"}
    ann.whisper("You have had it up to here with Bo.")
    assert ann.mind.get(Relationship, "bo").closeness == -40
    assert not ann.mind.all(News)


@pytest.mark.parametrize("kind", ["invitation", "refusal"])
@pytest.mark.parametrize(
    ("line", "day", "time", "start"),
    [
        ("Not tomorrow, but Friday at 6 pm.", "Friday", "6:00 pm", "2024-05-10 18:00"),
        ("I can't do 3 pm, so let's meet at 5 pm tomorrow.", "tomorrow", "5:00 pm", "2024-05-07 17:00"),
    ],
)
def test_another_time_in_answer_to_a_proposal_is_a_proposal_in_its_turn(vectors, kind, line, day, time, start):
    ann = Ann(vectors, answers={"hear": kind, "meeting": meeting(day, time)})
    event = {"what": "meeting", "place": "The Anchor", "start": MONDAY + 39 * clock.HOUR}
    ann.hear("The Anchor, tomorrow at 3 pm?", {"kind": "propose", "event": event}, ANN)
    ann.hear(line)
    first, second = sorted(ann.mind.all(Commitment), key=lambda one: one.memory)
    assert (first.status, first.refusing) == ("proposed", ("bo",))
    assert (second.status, second.place, clock.stamp(second.start)) == ("invited", "The Anchor", start)


def test_a_promise_that_a_person_makes_in_a_residents_body_is_kept_in_mind(vectors):
    ann = Ann(vectors, answers={"hear": "promise", "meeting": meeting("tomorrow")})
    ann.hear("I'm going to mend your net tomorrow.", speaker=ANN)
    assert [(one.text, one.when) for one in ann.mind.all(Intention)] == [
        ("Ann is going to mend Bo's net tomorrow.", MONDAY + clock.DAY)
    ]


def test_a_residents_own_line_is_never_read_back(vectors):
    ann = Ann(vectors).read()
    before = len(ann.asked)
    ann.hear("Come to my party at Gull Cafe tomorrow at 5 pm.", {"kind": "remark"})
    assert (len(ann.asked), ann.mind.all(Commitment)) == (before, [])
    assert [(one.speaker, one.act) for one in ann.mind.stream.latest(1)] == [("Bo Vik", "remark")]


def test_a_text_that_names_a_place_is_not_read_as_meaning_another(vectors):
    ann = Ann(vectors)
    ann.whisper("I am holding a supper at the Gull Cafe on Friday at 7 pm.")
    (place,) = ann.last("meeting").choices
    assert place.options == ("Gull Cafe", "Hut", "none")


def test_a_wish_that_names_no_place_is_no_gathering_whatever_the_model_adds(vectors):
    found = {"day": "June 1", "time": "8:00 am", "place": "Hut", "what": "minding"}
    ann = Ann(vectors, answers={"read": "wish", "meeting": found})
    ann.whisper("I need someone for minding the hens in June.")
    assert not list(ann.mind.all(Commitment))
