from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from townsfolk.mind import answers
from townsfolk.models import BadAnswer


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ('Ann: "Hello there. Nice day!"\nBo: "Yes."', "Hello there. Nice day!"),
        ("**Ann Lee:** *smiles* It starts at 5 p.m. sharp.", "It starts at 5 p.m. sharp."),
        ("<think>Be brief.</think>“Fine, thanks.”", "Fine, thanks."),
        ("Come along. We could also go and", "Come along."),
        ("Guess what. I am taking soup to Mrs.", "Guess what."),
        ("One. Two. Three. Four.", "One. Two. Three."),
    ],
)
def test_speech_is_whole_spoken_sentences(written, meant):
    assert answers.speech(written, "Ann", 3) == meant


@pytest.mark.parametrize("written", ["", None, "*nods*", "I was going to", "As an AI, I have no plans.", '{"a": 1}.'])
def test_what_is_no_speech_is_refused(written):
    with pytest.raises(BadAnswer):
        answers.speech(written, "Ann", 3)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("2. Ann is Washing the cups.", "washing the cups"),
        ("then is probably reading a book or a magazine", "reading a book"),
        ("walking along the shore of the bay while thinking about the tid", "walking along the shore of the bay"),
    ],
)
def test_an_activity_completes_the_residents_name(written, meant):
    assert answers.activity(written, "Ann") == meant


def test_numbers_options_and_emoji_are_read_in_harmless_forms():
    assert [answers.number(value, 1, 10) for value in ("ten", "7/10", 99, -5, "high")] == [10, 7, 10, 1, None]
    options = ["Hall", "Kitchen"]
    assert [answers.option(value, options) for value in ("Kitchen.", "b)", "the kitchen")] == ["Kitchen"] * 3
    assert [answers.option(value, options) for value in ("Cellar", "z)", None)] == [None] * 3
    assert [answers.emoji(value) for value in ("🍽️", ":)", "<b>")] == ["🍽️", None, None]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text() | st.text('{}[]":,.*()\n Ann<think>ing5'))
def test_no_reader_raises_anything_but_a_bad_answer(text):
    readers = (answers.fields, answers.text, answers.flag, answers.emoji, lambda said: answers.number(said, 1, 10))
    named = (lambda said: answers.activity(said, "Ann"), lambda said: answers.speech(said, "Ann", 2))
    for read in (*readers, *named):
        with suppress(BadAnswer):
            found = read(text)
            assert not isinstance(found, str) or "\n" not in found
