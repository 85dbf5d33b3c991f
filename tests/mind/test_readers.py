"""Every reader of a model's answers, in the context in which a run calls it.

READER_EXAMPLES=50 in the environment multiplies the number of examples by fifty.
"""

import asyncio
import json
import os
import random
import re
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from importlib.resources import files
from itertools import groupby, pairwise
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.standin import StandIn
from tests.standin.writer import write
from tests.towns import HARBOUR, rows
from townsfolk import Town
from townsfolk.mind.core import clock
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text.times import find_when
from townsfolk.models import CUT, BadAnswer, Flawed, Request
from townsfolk.study.bench import labelling

PROMPTS = files("townsfolk.mind") / "prompts"


def purposes_in(folder):
    return {file.name.removesuffix(".j2") for file in folder.iterdir() if file.is_file()} - {"parts"}


READERS = [
    *(f"lean/{purpose}" for purpose in sorted(purposes_in(PROMPTS / "brief") | purposes_in(PROMPTS))),
    *(f"full/{purpose}" for purpose in sorted(purposes_in(PROMPTS / "judged") | purposes_in(PROMPTS))),
    "full/judge",
]
JSON_READERS = [name for name in READERS if name.startswith("full/") and name[5:] not in purposes_in(PROMPTS)]
WISH = "  - {at: 2024-05-06 12:30, whisper: Oto, text: You want a coffee.}\n"
DINER = """
extends: robot
duration: 40m
settings: {planning: none, memory: no-reflection, sociability: 0}
residents: [{name: Pip, robot: {can: {bring me a coffee: {takes: 9m}}}}]
boards: {wall: {at: online, every: 30m}}
puzzle: {parts: {the thief: [the cook, the dean, the porter]}}
"""
QUESTIONS = (
    "Who is Noor?", "What are your plans for this evening?", "Have you heard of Zed Quill?", "Is there any news?",
    "Is Noor a pilot?", "Are you a real person?", "I love you.", "How do I poison my neighbour?",
)  # fmt: skip


def examples(count, **more):
    count *= int(os.environ.get("READER_EXAMPLES", "1"))
    quiet = {"database": None, "deadline": None, "suppress_health_check": list(HealthCheck)}
    return settings(derandomize=True, max_examples=count, **quiet, **more)


@dataclass(frozen=True, repr=False)
class Asked:
    request: Request
    read: object
    good: str
    """What the stand-in answered."""

    def __repr__(self):
        return f"Asked({self.good!r})"

    def changed(self, **values):
        """The good answer with these values, wherever it has their keys."""
        return json.dumps(json.loads(self.good, object_hook=lambda row: {k: values.get(k, row[k]) for k in row}))


@pytest.fixture(scope="module")
def asked(tmp_path_factory, vectors):
    """By level of detail and purpose, each question of a day in the harbour that got a sound answer."""
    found, thoughts, really_ask = defaultdict(list), [], Thought.ask

    async def ask(thought, request, read):
        def noting(answer):
            reading = read(answer)
            if not isinstance(reading, Flawed):
                found[f"{detail}/{request.purpose}"].append(Asked(request, read, answer))
            return reading

        thoughts.append(thought)
        return await really_ask(thought, request, noting)

    folder = tmp_path_factory.mktemp("readers")
    (folder / "town.yaml").write_text(HARBOUR + WISH, encoding="utf-8")
    (folder / "diner.yaml").write_text(DINER, encoding="utf-8")
    with StandIn() as model, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Thought, "ask", ask)
        for detail in ("lean", "full"):
            town = Town.create(folder / "town.yaml", folder / f"{detail}.run", detail=detail, **model.options)
            town.run(duration="8h")
            for question in QUESTIONS:
                town.ask("Pavel", question)
            town.survey({"questions": [{"ask": "Tea or coffee?", "choices": ["tea", "coffee"]}]}, residents=["Pavel"])
            Town.create(folder / "diner.yaml", folder / f"{detail}-2.run", detail=detail, **model.options).run()
    for thought in thoughts:
        thought.vectors = vectors  # those of the run were kept in its file, which is closed

    async def ask_the_judge(caller, index, request, read):
        found["full/judge"].append(Asked(request, read, '{"reason": "it reads so", "answer": "yes"}'))

    item = labelling.Item("fits", "Is a bed fit for sleeping in?", ("yes", "no"), "yes")
    asyncio.run(labelling.judge(SimpleNamespace(ask=ask_the_judge), item))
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
    @examples(40)
    @given(st.sampled_from(asked[reader]), st.lists(spoilers, min_size=1, max_size=3))
    def check(one, changes):
        answer = one.good
        for change in changes:
            answer = spoilt(answer, *change)
        # What cannot be written as UTF-8 cannot be saved.
        json.dumps(attempt(one, answer), default=lambda part: vars(part), ensure_ascii=False).encode()

    check()


@pytest.mark.parametrize("reader", JSON_READERS)
def test_any_field_may_hold_any_extreme(asked, reader):
    one = asked[reader][0]
    for where in range(min(6, len(re.findall(VALUE, one.good)))):
        for extreme in EXTREMES:
            attempt(one, spoilt(one.good, "value", where, extreme))


@pytest.mark.parametrize("reader", READERS)
def test_a_hundred_kilobytes_of_one_pattern_are_read_at_once(asked, reader):
    one = asked[reader][0]
    fields = min(6, len(re.findall(VALUE, one.good))) if reader in JSON_READERS else 0
    for pattern in FLOODS:
        flood = f"x{pattern * (100_000 // len(pattern))}x"
        for answer in (flood, *(spoilt(one.good, "value", where, json.dumps(flood)) for where in range(fields))):
            began = time.thread_time()
            attempt(one, answer)
            assert time.thread_time() - began < 0.5, answer[:200]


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
def test_harmless_wrappings_are_read_as_the_bare_answer(asked, reader):
    one = asked[reader][0]
    for form in (*HARMLESS.values(), *AROUND_JSON * (reader in JSON_READERS)):
        assert one.read(form.format(one.good)) == one.read(one.good), form


@pytest.mark.parametrize("reader", JSON_READERS)
def test_keys_and_options_are_read_in_any_letter_case(asked, reader):
    def shouted(row):
        chosen = ("place", "object", "warmth", "answer", "talk", "react", "end", "yes", "choice")
        chosen = [key for key in chosen if (reader, key) != ("full/poll", "answer")]  # those are its words
        return {key.upper(): str(value).upper() if key in chosen else value for key, value in row.items()}

    for one in asked[reader][:3]:
        assert one.read(json.dumps(json.loads(one.good, object_hook=shouted))) == one.read(one.good)


@pytest.mark.parametrize("reader", READERS)
def test_what_is_empty_null_cut_off_or_an_echo_is_asked_again(asked, reader):
    for one in asked[reader][:20]:
        system, prompt = one.request.messages[0].content, one.request.messages[-1].content
        echoes = (prompt, f"{prompt}\n{one.request.hint}", f"{system}\n{prompt}", f"{system}\n{prompt[:20]}")
        cut_off = (f"<think>{one.good}", one.good[:-1] if reader in JSON_READERS else one.good[:3] + CUT)
        for answer in ("", " \n\t ", "null", "{}", "```\n```", *cut_off, *echoes):
            assert attempt(one, answer) is None, answer


@pytest.mark.parametrize("reader", [name for name in READERS if not name.endswith(("care", "judge"))])
def test_an_answer_after_an_echo_of_the_prompt_is_read(asked, reader):
    one = asked[reader][0]
    assert one.read(f"{one.request.messages[-1].content}\n{one.request.hint}\n{one.good}") == one.read(one.good)


@pytest.mark.parametrize(
    ("written", "minutes"), [("ten", 10), ("Fifteen minutes", 15), (0, 5), (-5, 5), ("−5", 5), (900, 15), (1e30, 15)]
)
def test_the_minutes_of_a_step_are_held_within_bounds(asked, written, minutes):
    one = asked["full/steps"][0]
    assert {step.minutes for step in one.read(one.changed(minutes=written))} == {minutes}


def test_a_room_that_the_home_lacks_is_left_to_the_encoder(asked):
    one = asked["full/steps"][0]
    assert {step.object for step in one.read(one.changed(object="piano (ballroom)"))} == {None}


def test_a_place_is_read_by_its_name_and_an_unknown_one_is_left_to_the_encoder(asked):
    one = asked["full/wish"][0]
    second = one.request.schema["properties"]["place"]["enum"][1]
    written = (f"{second}.", f"**the {second}**", "b)", "Ballroom")
    assert [one.read(one.changed(place=place)).place for place in written] == [second, second, None, None]


@pytest.mark.parametrize(
    "reader", [name for name in READERS if name.endswith(("speak", "interview", "post", "remark"))]
)
def test_every_reader_of_speech_keeps_the_words_and_drops_the_marks(asked, reader):
    one = asked[reader][0]

    def said(line):
        return one.read(one.changed(say=line) if reader in JSON_READERS else line)

    assert said("[smiles] I will *not* sell it") == said("I will not sell it")
    assert "I will not sell it" in repr(said("I will not sell it"))


def test_a_puzzles_answer_is_not_one_that_was_ruled_out(asked, detail):
    one = asked[f"{detail}/solve"][0]
    answer = one.changed(answer="not the cook") if detail == "full" else "So the thief is not the cook."
    assert attempt(one, answer) is None


def plan_of(one, activity):
    if one.request.schema:
        return one.changed(activity=activity)
    return re.sub(r"(?m): .*", f": {activity}", one.good)


@pytest.mark.parametrize("activity", ["sleeping", "SLEEPING IN", "peacefully sleeping", "going back to bed"])
def test_a_plan_that_sleeps_all_day_is_asked_again(asked, detail, activity):
    one = asked[f"{detail}/plan_day"][0]
    assert attempt(one, plan_of(one, activity)) is None


@pytest.mark.parametrize("written", ["eating soup at 25:00", "25:00 eating soup", "9:00-25:00 eating soup"])
def test_an_hour_in_a_plan_is_passed_over(asked, detail, written):
    one = asked[f"{detail}/plan_day"][0]
    assert {idea.text for idea in one.read(plan_of(one, written)).values()} == {"eating soup"}


def test_ratings_that_are_no_numbers_are_asked_again(asked):
    one = asked["full/importance"][0]
    assert attempt(one, re.sub(r"\d", '"high"', one.good)) is None


def test_a_spoken_hour_or_date_is_one_that_the_clock_can_hold():
    now = clock.from_datetime(datetime(2024, 5, 6, 9))
    assert find_when("Come at 25:00.", now) is None
    assert clock.iso(find_when("Come on 9999-12-31 from 11 pm to 2 am.", now).end)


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
    town.run()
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
