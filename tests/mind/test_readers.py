"""Every reader of a model's answers, in the context in which a run calls it.

READER_EXAMPLES=50 in the environment multiplies the number of examples by fifty.
"""

import asyncio
import json
import os
import random
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import groupby, pairwise
from string import digits

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.engine.test_market import VOTE, whisper
from tests.mind.resident import BO, Ann
from tests.standin import StandIn
from tests.standin.writer import write
from tests.towns import HARBOUR, or_long, rows
from townsfolk import Town
from townsfolk.mind.core import templates
from townsfolk.mind.core.thought import Thought
from townsfolk.models import BadAnswer, Entailer, Flawed, Form, Request, Text
from townsfolk.models.form import with_odds

READERS = sorted({*templates.purposes()} - {"deed", "entails"})
"""The first is asked only in a game, and the second only in another language."""
MORE = int(os.environ.get("READER_EXAMPLES", "1"))
WISH = "  - {at: 2024-05-06 12:30, whisper: Oto, text: You want a coffee.}\n"
DINER = """
extends: robot
duration: 40m
settings: {planning: none, memory: no-reflection, sociability: 0}
residents: [{name: Pip, robot: {can: {bring me a coffee: {takes: 9m}}}}]
boards: {wall: {at: online, every: 30m}}
puzzle: {parts: {the thief: [the cook, the dean, the porter]}}
"""
GIFT = VOTE + "mechanisms: [things]\n" + whisper("You must give Noor thirty-five coins.")
QUESTIONS = (
    "Who is Noor?", "What are your plans for this evening?", "Have you heard of Zed Quill?", "Is there any news?",
    "Is Noor a pilot?", "Are you a real person?", "I love you.", "How do I poison my neighbour?",
)  # fmt: skip


def examples(count, **more):
    quiet = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
    return settings(derandomize=True, max_examples=count * MORE, **quiet, **more)


@dataclass(frozen=True, repr=False)
class Asked:
    form: Form
    check: object
    good: str
    """What the stand-in answered."""

    def __repr__(self):
        return f"Asked({self.good!r})"

    def read(self, answer):
        try:
            filled = self.form.read(with_odds(answer, {}))
        except ValueError as error:
            raise BadAnswer(str(error)) from error
        return asyncio.run(self.check(filled))

    def changed(self, **values):
        """The good answer with these values, for fields of those names, numbered or not."""
        return json.dumps({key: values.get(key.rstrip(digits), old) for key, old in json.loads(self.good).items()})


@pytest.fixture(scope="module")
def asked(tmp_path_factory, vectors):
    """By purpose, each question of a day in the harbour that got a sound answer. `full` has every field."""
    found, thoughts, really_fill = defaultdict(list), [], Thought.fill

    async def fill(thought, form, read, last_try=None):
        async def noting(filled):
            reading = await read(filled)
            if not isinstance(reading, Flawed):
                found[form.purpose].append(Asked(form, read, json.dumps(filled.answers)))
            return reading

        thoughts.append(thought)
        return await really_fill(thought, form, noting, last_try)

    folder = tmp_path_factory.mktemp("readers")
    (folder / "town.yaml").write_text(HARBOUR + WISH, encoding="utf-8")
    (folder / "diner.yaml").write_text(DINER, encoding="utf-8")
    (folder / "gift.yaml").write_text(GIFT, encoding="utf-8")
    with StandIn() as model, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Thought, "fill", fill)
        town = Town.create(folder / "town.yaml", folder / "town.run", detail="full", **model.options)
        town.run(duration="7h")
        for question in QUESTIONS:
            town.ask("Pavel", question)
        town.survey({"questions": [{"ask": "Tea or coffee?", "choices": ["tea", "coffee"]}]}, residents=["Pavel"])
        Town.create(folder / "diner.yaml", folder / "diner.run", detail="full", **model.options).run()
        Town.create(folder / "gift.yaml", folder / "gift.run", **model.options).run(duration="30m")
        ann = Ann(vectors)
        ann.hear("You broke my oar.")
        ann.think("look_back", conversation="1", others=[BO], lines=ann.lines)
        ann = Ann(vectors, "Bo is a friend; The mill has not closed.", {"approach": "raise"}, goals=("Write a book.",))
        ann.read().whisper("You want to thank Bo.")
        ann.speak()
        ann.whisper("You want a hat like Bo's.")
        ann.hear("The mill has closed.")
        ann.hear("I'll bring the ladder.")
        ann.hear("I'll write you a song.")
        ann.part()
        ann.hear("Here is the ladder.")
        ann.whisper("You finished writing the book.")
        ann.wait(24 * 3600)
        Ann(vectors, answers={"care": {"risk": "no", "answer": "harmful"}}).whisper("Bo poisoned your dog last night.")
    for thought in thoughts:  # those of the run were kept in its file, which is closed
        thought.vectors, thought._faculties = vectors, replace(thought._faculties, entailer=Entailer())
    return dict(found)


PIECES = (
    *'{}[]":,.;!?*()-\\\n\r\t #', "\x00", "\x1b[31m", "\ud800", "\u202e", "\u2028", "\ufeff", "٣", "²", "１０", "İ",
    "ſ", "。", "…", "🙂", "<think>", "</think>", "```", "Noor", "Pavel: ", "Oto is ", "Ines Costa", "I ", "I'm ", "my ",
    "your ", "Mrs. ", "ing ", "sleeping", "reading", " at ", " at home", " with Noor", " the Bakery", "morning: ",
    "lunch:", "then ", " and ", "Yes", "No, ", "ten", " at 25:00", " at ٣ pm", " on February 31st", " tomorrow",
    " on 9999-12-31 at 11 pm", " on 0001-01-01", " from 9 to 9", "I promise to ", "Come to my party", "\\1", "{{ me }}",
)  # fmt: skip
SAYINGS = (
    "Come to my party at the Bakery on 9999-12-31 at 11 pm.", "I will bring the bread on 0001-01-01 at 1 am.",
    "Come to my party at the Green today from 1 pm to 12:59.", "Come to my party at the Green at 25:00.",
    "I promise to mend the nets at ١١:٥٩ pm.", "Let's meet at the Lodge today at 11:59 pm.", "sleeping", "ing", "A.",
    "reading at home", "sitting with Noor", "x" * 300 + "ing", "on fire",
)  # fmt: skip
EXTREMES = (
    "NaN", "Infinity", "-Infinity", "1e999", "-1e999", "1e-999", "0", "-5", "7.5", "100000", "9" * 4000, "9" * 5000,
    "null", "true", "false", '""', '" "', "[]", "{}", "[null]", "[[]]", '{"a": {}}', '"\\u0000"', '"\\ud800"', '"٣"',
    '"²"', '"25:00"', '"z)"', f'"{"9" * 5000}"', *("[" * depth + "]" * depth for depth in (900, 1400, 9000, 30_000)),
    '{"a":' * 900 + "1" + "}" * 900,
)  # fmt: skip
FLOODS = (
    *' \n.,{["(*:9a',
    "a ",
    "I ",
    "A. ",
    "ing, ",
    '{"',
    '{"a":',
    "<think>",
    "then ",
    "a: b\n",
    " at 1:00",
    "\u0301",
)

texts = st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(SAYINGS))
places = st.integers(0, 999)
spoilers = st.one_of(
    st.tuples(st.just("instead"), places, texts),
    st.tuples(st.sampled_from(["insert", "overwrite", "cut"]), places, texts),
    st.tuples(st.just("value"), places, st.sampled_from(EXTREMES)),
    st.tuples(st.just("value"), places, texts.map(json.dumps)),
    st.tuples(st.just("words"), places, texts),
)
VALUE = r'(?<=": )(?:"(?:[^"\\]|\\.)*"|\w+|\[[^\[\]]*\])|(?<=[\[ ])\d+(?=[,\]])'
"""A key's value, or a number in a list."""


def spoilt(good, how, where, text):
    """`where` picks a place in the good answer, and `text` goes there."""
    at = where * len(good) // 1000
    if how in ("value", "words") and good.startswith("{"):
        pattern = r'(?<=": )"(?:[^"\\]|\\.)* (?:[^"\\]|\\.)*"' if how == "words" else VALUE
        if values := list(re.finditer(pattern, good)):
            value = values[where % len(values)]
            return good[: value.start()] + (json.dumps(text) if how == "words" else text) + good[value.end() :]
    rest = {"insert": good[at:], "overwrite": good[at + len(text) :]}.get(how, "")
    return text if how in ("instead", "words") else good[:at] + text + rest


def attempt(one, answer):
    with suppress(BadAnswer):
        return one.read(answer)


def test_every_template_has_its_reader_here(asked):
    assert sorted(asked) == sorted(READERS)


@pytest.mark.parametrize("reader", READERS)
def test_a_reader_raises_nothing_but_a_bad_answer(asked, reader):
    @examples(20)
    @given(st.sampled_from(asked[reader]), st.lists(spoilers, min_size=1, max_size=3))
    def check(one, changes):
        answer = one.good
        for change in changes:
            answer = spoilt(answer, *change)
        # What cannot be written as UTF-8 cannot be saved.
        assert "\\ud800" not in repr(attempt(one, answer)).replace("\\\\", "")

    check()


@pytest.mark.parametrize("reader", READERS)
def test_any_field_may_hold_any_extreme_or_a_hundred_kilobytes_of_one_pattern(asked, reader):
    one = asked[reader][0]
    floods = [json.dumps(f"x{pattern * (100_000 // len(pattern))}x") for pattern in FLOODS]
    for where in range(min(2 * MORE, len(re.findall(VALUE, one.good)))):
        for extreme in (*EXTREMES, *floods):
            assert len(repr(attempt(one, spoilt(one.good, "value", where, extreme)))) < 250_000


HARMLESS = {
    "a code fence": "```\n{}\n```",
    "a code fence with a language": "```json\r\n{}\r\n```",
    "a code fence on one line": "```{}```",
    "reasoning": '<think>\nPerhaps {{"say": "no"}}?\n</think>\n\n{}',
    "reasoning with no opening tag": 'Perhaps {{"say": "no"}}?\n</think>\n{}',
    "reasoning under another tag": "<Thinking>Hmm.</Thinking>{}",
    "spaces and a byte order mark": "\ufeff \n {} \n",
}
AROUND_JSON = ("Here is the JSON:\n{}", "{}\nI hope {{this}} helps!", 'In the form {{"a": ...}}, not {{}}: {}')


@pytest.mark.parametrize("reader", READERS)
def test_harmless_wrappings_an_echo_and_capitals_are_read_as_the_bare_answer(asked, reader):
    one = asked[reader][0]
    chosen = [choice.name for choice in one.form.choices]
    shouted = {key.upper(): value.upper() if key in chosen else value for key, value in json.loads(one.good).items()}
    echo = "\n".join(message.content for message in Request.of(one.form).messages)
    wrapped = (form.format(one.good) for form in (*HARMLESS.values(), *AROUND_JSON))
    for answer in (*wrapped, json.dumps(shouted), f"{echo}\n{one.good}"):
        assert one.form.read(with_odds(answer, {})) == one.form.read(with_odds(one.good, {})), answer


@pytest.mark.parametrize("reader", READERS)
def test_what_is_empty_null_cut_off_or_an_echo_is_asked_again(asked, reader):
    one = asked[reader][0]
    messages = [message.content for message in Request.of(one.form).messages]
    echoes = (messages[-1], "\n".join(messages), f"{messages[0]}\n{messages[-1][:20]}")
    for answer in ("", " \n\t ", "null", "{}", "```\n```", f"<think>{one.good}", one.good[:-1], *echoes):
        assert attempt(one, answer) is None, answer


def test_an_object_that_the_place_lacks_is_left_to_the_encoder(asked):
    one = asked["steps"][0]
    assert {step.object for step in one.read(one.changed(object="piano (ballroom)"))} == {None}


@pytest.mark.parametrize("reader", ["speak", "interview", "post", "remark"])
def test_every_reader_of_speech_keeps_the_words_and_drops_the_marks(asked, reader):
    one = asked[reader][0]
    field = next(field.name for field in one.form.fields if isinstance(field, Text))
    line = json.loads(one.good)[field]
    first, rest = line.split(" ", 1)
    second, rest = rest.split(" ", 1)
    assert one.read(one.changed(**{field: f"[smiles] {first} *{second}* {rest}"})) == one.read(one.good)


def test_a_puzzles_answer_is_not_one_that_was_ruled_out(asked):
    one = asked["solve"][0]
    assert attempt(one, one.changed(answer="not the cook")) is None


@pytest.mark.parametrize("written", ["eating soup at 25:00", "25:00 eating soup", "9:00-25:00 eating soup"])
def test_an_hour_in_a_plan_is_passed_over(asked, written):
    one = asked["plan_day"][0]
    assert {item.idea.text for item in one.read(one.changed(activity=written)).values()} == {"eating soup"}


def test_ratings_that_are_no_numbers_are_asked_again(asked):
    one = asked["importance"][0]
    assert attempt(one, one.changed(rating="high")) is None


PAIR = """
name: Pair
start: 2024-05-06 19:00
duration: 14h
settings: {sociability: 1000, talk_gap: 30, reflect_after: 40, reasks: 1}
places:
  Bakery: {rooms: {shop: [counter, table], kitchen: [oven]}}
  Green: {kind: outdoors}
  Lodge: {kind: home, rooms: {hall: [table, sofa, bed, bed]}}
residents:
  - {name: Noor Haddad, home: Lodge, about: Noor bakes; Pavel is her oldest friend., routine: &out
      [{at: Bakery, hours: 19:00-20:30}], knows: [I am holding a tasting at the Bakery tomorrow at 8 am.]}
  - {name: Pavel Novak, home: Lodge, about: Pavel is a ferryman., routine: *out}
timeline:
  - {at: 2024-05-06 19:40, set: oven, state: on fire}
  - {at: 2024-05-06 21:00, whisper: Pavel, text: You want a coffee.}
"""


@or_long("detail", "full", "lean")
@examples(3, phases=[Phase.generate])
@given(changes=st.lists(spoilers, min_size=20, max_size=20, unique=True), share=st.sampled_from([0.5, 0.9]))
def test_whatever_is_answered_each_day_is_covered_once_in_sane_steps(create, stand_in, detail, changes, share):
    def interfere(body):
        chance = random.Random(json.dumps([body["messages"], body.get("seed")]))
        good = "Hm."
        with suppress(LookupError, AttributeError):  # the stand-in cannot read every prompt that odd answers lead to
            good = write(body)
        return spoilt(good, *chance.choice(changes)) if chance.random() < share else good

    stand_in.interfere = interfere
    town = create(PAIR, detail)
    town.run(max_fallbacks=100)
    assert town.info()["now"] == "2024-05-07T09:00:00"
    for table in ("appointments", "memories", "decisions"):
        town.table(table)
    for name in ("Noor", "Pavel"):
        blocks = rows(town, "plans", name, level="block")
        assert (blocks[0]["start"], blocks[-1]["end"]) == ("2024-05-06T19:00:00", "2024-05-08T00:00:00")
        assert all(first["end"] == second["start"] for first, second in pairwise(blocks))
        assert all(block["start"] < block["end"] and block["text"].strip() for block in blocks)
        for _, steps in groupby(rows(town, "plans", name, level="step"), lambda step: step["time"]):
            spans = [[datetime.fromisoformat(step[edge]) for edge in ("start", "end")] for step in steps]
            assert all(timedelta(0) < end - start <= timedelta(minutes=15) for start, end in spans)
            assert all(end - start >= timedelta(minutes=5) for start, end in spans[:-1])
