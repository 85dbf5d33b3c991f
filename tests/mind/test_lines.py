"""The checks on a line, with the real entailment model."""

import pytest

from tests.mind.resident import ANN, BO, CY, DI, MONDAY, Ann
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Act, Event

QUIZ = {"day": "Friday", "time": "7:00 pm to 10:00 pm", "place": "The Anchor", "what": "quiz"}


def fault(ann, line, *others):
    """Why the line was asked for again, if it was."""
    ann.answers["speak"], before = {"say": line}, len(ann.calls)
    ann.speak(*others)
    return next(call.fault for call in ann.calls[before:] if call.purpose == "speak")


def check(found, cause):
    assert cause in found if cause else not found


@pytest.mark.parametrize(
    ("fact", "line", "cause"),
    [
        ("I am selling my boat.", "Big news, Bo. The old boat of mine is up for sale!", None),
        ("I am selling my boat.", "Well, hello! I see you're selling the boat.", "leaves out"),
        ("My daughter has won a full scholarship.", "Your daughter has won a full scholarship.", "leaves out"),
        ("We found a bell in our field.", "We found a bell in our field, Bo.", None),
        ("I am selling my boat.", "I had a lovely walk this morning.", "leaves out"),
        ("I am selling my boat.", "I am not selling my boat.", "leaves out"),
        ("The ferry carries twelve cars.", "The ferry carries 20 cars, you know.", "number"),
        ("An inspector visits Gull Cafe on Friday at 3 pm.", "An inspector visits Gull Cafe Friday at three.", None),
        ("An inspector visits Gull Cafe on Friday at 3 pm.", "An inspector visits Gull Cafe on Friday.", "the hour"),
        ("An inspector visits Gull Cafe on Friday at 3 pm.", "An inspector visits the Anchor Friday at 3.", "place"),
    ],
)
def test_news_must_be_told_whole_and_of_the_right_person(vectors, fact, line, cause):
    check(fault(Ann(vectors, answers={"read": "news"}, knows=(fact,)).read(), line), cause)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Come to my quiz at the Anchor on Friday at 7! Feel free to bring a friend.", None),
        ("Come to my quiz at the Anchor on Saturday at 7 pm.", "the day"),
        ("Come to my quiz at the Anchor on Friday at 7 am.", "the hour"),
        ("Come to my quiz at Gull Cafe on Friday at 7 pm.", "the place"),
        ("Come to my quiz on Friday at 7 pm.", "the place"),
    ],
)
def test_an_invitation_carries_only_the_place_and_hours_that_its_words_give(vectors, line, cause):
    ann = Ann(vectors, answers={"read": "hosting", "meeting": QUIZ}, knows=("My quiz is on Friday.",)).read()
    check(fault(ann, line), cause)
    told = Event(what="quiz", place="The Anchor", start=MONDAY + 4 * clock.DAY + 19 * clock.HOUR, host=ANN)
    assert ann.lines[-1].act == (Act(kind="remark") if cause else Act(kind="invite", event=told))


@pytest.mark.parametrize(
    ("answer", "line"), [("accepts", "I'd love to, but I have nets to mend."), ("refuses", "Yes, count me in!")]
)
def test_words_that_say_the_opposite_of_the_choice_are_never_spoken(vectors, answer, line):
    ann = Ann(vectors, answers={"accept": answer})
    ann.hear("Coming fishing?", Act(kind="propose"))
    check(fault(ann, line), "opposite")
    assert len(ann.lines) == 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Cy is painting a mural of the harbour.", None),
        ("I once sailed to Norway in a bathtub.", None),
        ("To be fair, it is cold.", None),
        ("Cy is expecting twins.", "fact about Cy"),
        ("My friend Edgar told me a joke.", "Edgar"),
        ("Ann smiles and nods slowly.", "by name"),
        ("The herring are running early this year, then.", "repeats"),
        ("As an AI language model, I have no opinion on herring.", "assistant"),
    ],
)
def test_a_line_is_the_residents_own_and_what_it_says_of_others_rests_on_a_memory(vectors, line, cause):
    ann = Ann(vectors, "Ann mends nets; Bo is a friend; Cy is painting a mural of the harbour.", {"respond": "believe"})
    ann.hear("The herring are running early this year.", Act(kind="tell"))
    check(fault(ann, line), cause)


def test_a_false_sentence_is_cut_if_no_better_line_comes(vectors):
    ann = Ann(vectors, "Ann mends nets; Bo is a friend; Ann knows Cy.", {"respond": "answer"})
    ann.hear("How are the nets?", Act(kind="ask"))
    fault(ann, "My nets are nearly done. Cy is expecting twins.")
    assert ann.lines[-1].text == "My nets are nearly done."


def test_one_may_give_ones_name_to_a_stranger(vectors):
    check(fault(Ann(vectors, answers={"approach": "share"}), "Hello there, I'm Ann and I mend nets.", DI), None)


def test_a_talk_ends_once_it_only_repeats(vectors):
    ann = Ann(vectors, answers={"speak": {"say": "Oh, that sounds great!"}})
    ann.hear("Oh, that sounds great!", Act(kind="tell"))
    assert ann.speak().text is None


def test_the_listeners_name_is_used_once(vectors):
    ann = Ann(vectors, answers={"respond": "answer"})
    ann.hear("Morning, Bo.", Act(kind="remark"), ANN)
    ann.hear("How is it out?", Act(kind="ask"), BO)
    fault(ann, "Cold out, Bo.")
    assert ann.lines[-1].text == "Cold out."


def test_a_guest_says_whose_gathering_it_is(vectors):
    ann = Ann(vectors, "Ann mends nets; Bo is a friend; Cy is a friend.")
    quiz = Event(what="quiz", place="The Anchor", start=MONDAY + 19 * clock.HOUR, host=CY)
    ann.hear("Cy has a quiz on.", Act(kind="tell", event=quiz), DI, (ANN, DI))
    ann.part(DI)
    check(fault(ann, "My quiz is at the Anchor at 7 pm."), "whose")
