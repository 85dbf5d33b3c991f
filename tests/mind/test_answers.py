from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.mind.core import answers
from townsfolk.models import CUT, BadAnswer
from townsfolk.models.form import option_named


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('Ann: "Hello there. Nice day!"\nBo: "Yes."', "Hello there. Nice day!"),
        ("**Ann Lee:** *smiles* It starts at 5 p.m. sharp.", "It starts at 5 p.m. sharp."),
        ("<think>Be brief.</think>“Fine, thanks.”", "Fine, thanks."),
        ("Come along. We could also go and" + CUT, "Come along."),
        ('Ann: "Come along. We could also go and', "Come along."),
        ("Guess what. I am taking soup to Mrs.", "Guess what."),
        ("One. Two. Three. Four.", "One. Two. Three."),
        ("Lovely morning", "Lovely morning"),
        ('Ann: "Lovely morning 😊"', "Lovely morning 😊"),
        ("Yes. But not today", "Yes. But not today"),
        ("Lovely morning. 😊", "Lovely morning."),
        ("I will not… sell it.", "I will not… sell it."),
        ('Write {name} or {"a": 1} there.', 'Write {name} or {"a": 1} there.'),
        ("[Smiles] Lovely morning. [sips tea] Sit down [pats the chair]", "Lovely morning. Sit down"),
        ('(Laughs) *sighs* "I suppose so." (shrugs)', "I suppose so."),
        ("*waves*\nHello. _grins_ Sit down. *sits*", "Hello. Sit down."),
        ("（微笑）你好。", "你好。"),
        ("bo: Lovely morning. ann: Yes, at last. bo: Quite.", "Yes, at last."),
        ("ANN LEE: Lovely morning. BO VIK: Yes.", "Lovely morning."),
        ("ann: lovely morning bo: yes", "lovely morning"),
        ("**Bo**: Hello.\n**Ann** (smiling): Hello 😊\nBo: And" + CUT, "Hello 😊"),
        ('"Bo: Hello. Ann: Good morning."', "Good morning."),
        ('Ann says to Bo Vik: "Good morning."', "Good morning."),
        ("Lovely morning. Bo: Yes.", "Lovely morning."),
        ("I told Bo: never.", "I told Bo: never."),
        ("Annoy me not: go.", "Annoy me not: go."),
    ],
)
def test_speech_is_whole_spoken_sentences(written, meant):
    assert answers.speech(written, "Ann Lee", 3, ["Bo Vik"]) == meant


@pytest.mark.parametrize("mark", ["*", "**", "***", "_", "__"])
def test_emphasis_is_said_as_plain_words(mark):
    for line in ("I will ~not~ sell it.", "~Never~ again.", "I will ~not~.", "It is ~not~ Bo's.", "Me? ~No~!"):
        assert answers.speech(line.replace("~", mark), "Ann", 3) == line.replace("~", "")


@pytest.mark.parametrize(
    "line",
    [
        *("*No* I won't.", "*Not* Monday.", "I will *not*", "Well, *not* Bo.", "I will... *not*", "*No.* Go away."),
        *("*never* again", "I will (not) sell it.", "Yes. (Not the boat.)", "I will [not] sell it.", "我*不*卖。"),
        *('He said "*no*" to me.', "It is 2 * 3 * 4."),
    ],
)
def test_what_may_be_either_emphasis_or_a_direction_is_kept(line):
    assert answers.speech(line, "Ann", 3) == line


@pytest.mark.parametrize(
    "written",
    [
        *(
            "",
            None,
            "*nods*",
            "*Nods*",
            "[nods]",
            "😊",
            '{"a": 1}.',
            "null",
            "bo: Hello.",
        ),
        *("I was going to" + CUT, 'Ann: "I was going to', '"Sure," she said, "but not today."', "My line:\nHello."),
    ],
)
def test_what_is_no_speech_is_refused(written):
    with pytest.raises(BadAnswer):
        answers.speech(written, "Ann", 3, ["Bo"])


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2. Ann is Washing the cups.", "washing the cups"),
        ("is reading a book; she likes it", "reading a book"),
        ("walking along the shore of the bay while thinking about the tid", "walking along the shore of the bay"),
    ],
)
def test_an_activity_completes_the_residents_name(written, meant):
    assert answers.activity(written, "Ann") == meant


def test_numbers_options_and_emoji_are_read_in_harmless_forms():
    assert [answers.number(value, 1, 10) for value in ("ten", "7/10", 99, -5, "high")] == [10, 7, 10, 1, None]
    options = ["Hall", "Kitchen"]
    assert [option_named(value, options) for value in ("Kitchen.", "a) kitchen", "the kitchen")] == ["Kitchen"] * 3
    assert [option_named(value, options) for value in ("Cellar", "b)", "")] == [None] * 3
    assert [answers.emoji(value) for value in ("🍽️", ":)", "<b>")] == ["🍽️", None, None]


@pytest.mark.parametrize(
    ("said", "options", "meant"),
    [
        ("Very unlikely", ["Very likely", "Not likely"], None),
        ("strongly disagree", ["strongly agree", "disagree"], None),
        ("Apartment 12", ["Apartment 11", "Apartment 13"], None),
        ("A.", ["tea", "coffee"], None),
        ("A)", ["B", "A"], "A"),
        ("coffee", ["A) tea", "B) coffee"], "B) coffee"),
        ("-1", ["1", "0"], None),
        ("open door", ["none", "open_door"], "open_door"),
        ("us", ["US", "us"], "us"),
        ("Us", ["US", "us"], None),
        ("so " * 99 + "B", ["so " * 99 + "a", "so " * 99 + "b"], "so " * 99 + "b"),
    ],
)
def test_an_option_is_the_one_that_was_named_and_never_a_neighbour(said, options, meant):
    assert option_named(said, options) == meant


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text('{}[]":,.*()\n Ann<think>ing5'))
def test_no_reader_raises_anything_but_a_bad_answer(text):
    readers = (answers.text, answers.flag, answers.emoji, lambda said: answers.number(said, 1, 10))
    named = (lambda said: answers.activity(said, "Ann"), lambda said: answers.speech(said, "Ann", 2))
    for read in (*readers, *named):
        with suppress(BadAnswer):
            found = read(text)
            assert not isinstance(found, str) or "\n" not in found
