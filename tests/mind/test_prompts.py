"""The size and the order of prompts."""

import asyncio
import re
from datetime import datetime
from functools import cache
from itertools import cycle, islice

import numpy as np
import pytest
from tokenizers import Tokenizer

from tests.towns import or_long
from townsfolk.engine.inputs import LONGEST_STATE, LONGEST_TEXT
from townsfolk.engine.talk import LARGEST_GROUP
from townsfolk.mind import arrival, care, interview, reaction, reader, reflection
from townsfolk.mind.books import beliefs, deeds
from townsfolk.mind.conversation import approach, hindsight, meetings, offers, responses, turn
from townsfolk.mind.core import clock, templates
from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.core.entries import Act, Commitment, Goal, Intention, Matter, News, Relationship, Thread
from townsfolk.mind.core.offers import KnownOffer, Offers
from townsfolk.mind.core.percepts import Arrived, Line, SawObject
from townsfolk.mind.core.records import (
    Block,
    DayPlan,
    Habit,
    KnownBoard,
    KnownObject,
    KnownPlace,
    Person,
    Profile,
    Revision,
    Riddle,
    Summary,
)
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.mechanisms import posts, remarks, service, solution
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.planning import day, progress, steps, wishes
from townsfolk.models import Caller, Entailment, Message, Progress, Request, Vectors, hub
from townsfolk.models.context import fitted
from townsfolk.models.servers.schemas import with_common_schema
from townsfolk.scenario import limits

NOW = clock.from_datetime(datetime(2024, 5, 6, 9))
TODAY = clock.midnight(NOW)
SCRIPTS = {
    "english": "the harbour master mended seventeen nets before the ferry came in, and talked of the lighthouse ",
    "numbers": "4,815 and 162,342 or 9:07 ",
    "chinese": "港务长在渡轮到来之前修补了十七张渔网还谈起了灯塔",
}
LARGEST = {"memories_in_prompt": 30, "questions": 5, "insights": 8, "max_turns": 40}


class Unseeing:
    """An encoder to which all texts are alike, so that every memory is relevant and none takes time."""

    name = "unseeing"

    def expect(self, text):
        pass

    def encode(self, text):
        return np.full(384, 384**-0.5, dtype=np.float32)


@cache
def tokenizer():
    """Its vocabulary is small, so it counts more tokens than most."""
    file = hub.HubFile("HuggingFaceTB/SmolLM2-360M-Instruct", "tokenizer.json")
    return Tokenizer.from_file(str(hub.fetch(file, Progress()))).compile()


def size(request):
    chat = "".join(f"<|im_start|>{one.role}\n{one.content}<|im_end|>\n" for one in request.messages)
    prompts = (f"{chat}<|im_start|>assistant\n{extra}" for extra in (request.opening, request.hint))
    return max(len(tokenizer().encode(prompt).ids) for prompt in prompts) + request.max_tokens


@cache
def requests_at_the_limits(detail, script):
    """What a resident asks who has the most and the longest of everything. With no script, all texts are short."""

    def text(length, start=""):
        return start + "".join(islice(cycle(SCRIPTS[script]), length - len(start))).strip() if script else start + "it"

    def name(start):
        return text(limits.NAME_CHARACTERS, start)

    def many(count):
        return range(count if script else 2)

    me, home = name("Ann "), name("Hut ")
    others = [Person(id=f"p{n}", name=name(f"Bo{'bcd'[n]} ")) for n in range(LARGEST_GROUP - 1)]
    objects = tuple(
        KnownObject(id=f"o{n}", name=name(f"{n} "), room=name("room "), uses=("mending",))
        for n in many(limits.ROOMS * limits.OBJECTS)
    )
    places = [KnownPlace(key=name(f"Dock {n} ")) for n in many(limits.PLACES)]
    places[0] = places[0].but(objects=objects, private=True)
    habits = [Habit(place=places[1].key, hours=(30 * n, 30 * n + 30)) for n in many(47)]
    profile = Profile(
        id="ann",
        name=me,
        about="; ".join(text(248, f"Ann {n} ") for n in many(40)),
        traits=text(limits.PHRASE_CHARACTERS),
        home=home,
        habits=tuple(habits),
    )
    doing = text(limits.PHRASE_CHARACTERS, "mending ")
    block = Block(id="b", kind="appointment", text=doing, start=NOW, end=NOW + 12 * HOUR, place=places[0].key, emoji="")
    block = block if script else block.but(end=NOW + HOUR)
    long, longest = text(LONGEST_TEXT, "I want "), text(limits.PARAGRAPH_CHARACTERS)
    wish = Intention(key="wish", aim="do", text=long, when=NOW, memory=1)
    event = {"what": name("party "), "place": places[1].key, "status": "accepted", "memory": 1}
    mind = MindState(
        [
            profile,
            Summary(character=text(220), occupation=text(220, "a"), progress=text(240, "b")),
            KnownPlace(key=home, private=True, own=True),
            *places,
            *(Relationship(key=one.id, name=one.name, closeness=60, tie=longest, feeling=long) for one in others),
            *(Commitment(key=f"{n}", start=NOW + DAY + n, end=NOW + DAY + HOUR, **event) for n in many(100)),
            *(wish.but(key=f"wish{n}") for n in range(3)),
            News(key="news", text=text(LONGEST_TEXT, "My "), time=NOW, own=True, memory=1),
            DayPlan(key="2024-05-06", outline=longest, blocks=()),
            Revision(key="b", block=block, reason="", made=NOW),
        ]
    )
    for n in many(70):
        kind = ("background", "observation")[n % 2]
        mind.stream.add(Memory(n + 1, NOW - HOUR, kind, text(LONGEST_TEXT, f"Ann {n} "), 5, Source("seed")))
    lines = [
        Line(speaker=others[n % len(others)], text=text(LONGEST_TEXT, "So "), act=Act(kind="tell")) for n in many(39)
    ]
    seen = SawObject(object="o", name=name(""), room="", place=home, state=doing)
    question = text(LONGEST_TEXT - 1, "Is your party ") + "?"
    thoughts = [
        lambda thought: arrival.arrive(thought, Arrived(places=(), people=())),
        lambda thought: day.plan_day(thought, TODAY + DAY),
        lambda thought: steps.plan_steps(thought, "b", NOW),
        lambda thought: wishes.act_on(thought, wish.but(text=text(LONGEST_TEXT, "Oh, for ")), NOW + HOUR),
        lambda thought: reaction.react(thought, seen),
        lambda thought: approach.approach(thought, others[0], long, 50, f"they have not heard: {long}"),
        lambda thought: turn.speak(thought, "c", others, lines, places[0].key, False),
        lambda thought: turn.speak(thought, "c", others, lines, places[0].key, True),
        reflection.reflect,
        lambda thought: interview.answer(thought, question, text(LONGEST_STATE), [(question, long)] * 3),
        lambda thought: interview.answer(thought, "What are your plans?", None),
        lambda thought: reader.act_of(thought, lines[0], lines[1], places[0].key, None),
        lambda thought: reader.kind_of(thought, long, ("news", "wish")),
        lambda thought: reader.particulars(thought, long, places[0].key),
        lambda thought: reader.closeness_in(thought, longest, others[0]),
        lambda thought: offers.weigh(thought, others[0], long, None),
        lambda thought: thought.answers(care.question(thought, long)),
        lambda thought: remarks.remark(thought, "ask", others[0], name("bring ")),
        lambda thought: posts.post(thought, "wall", [], 0),
        solution.solve,
    ]
    mind.put(KnownBoard(key="wall", topic=doing, rules=(doing,) * limits.RULES, every=HOUR))
    mind.put(Riddle(parts={name("the thief "): ("the cook", "the dean")}, due=NOW))
    wanted = [
        service.Wanted(asker=one, what=doing, asked=NOW, able=True, answered=False, conversation=None) for one in others
    ]
    thoughts.append(lambda thought: service.serve(thought, wanted, 90, True))
    thoughts.append(lambda thought: hindsight.look_back(thought, "c", others, lines))
    mind.put(Goal(key="g", text=long, origin="scenario", progress=long, time=NOW, learnt=1, memory=1))
    thoughts += [
        lambda thought: beliefs.weigh(thought, long, others[0], long, None, mind.all(News)[0]),
        lambda thought: responses.respond(
            thought, lines[0].but(act=Act(kind="share")), lines, Thread(conversation="c"), False
        ),
        lambda thought: progress.review(thought, "g", NOW),
        lambda thought: meetings.made_definite(
            thought, Matter(kind="raise", to=others[0], text=long, intention="wish0")
        ),
    ]
    left = {"choice": tuple(f"{number} {doing}" for number in range(30))}
    offer = KnownOffer(key="o", mechanism="m", name="o", about=long, why=long, left=left, anyone=True, takes=1)
    mind.put(Offers(open=(offer,)))
    thoughts += [deeds.consider, lambda thought: deeds.fill(thought, offer, {}, others[0], long)]
    found = []

    async def fill(form, read, last_try=None):
        """With no answer, each thought falls back and goes on to its next question."""
        found.extend(Request.of(one) for one in (form, last_try) if one)

    async def entails(text, claim):
        return Entailment({"supported": 0, "contradicted": 0, "open": 1000})

    async def no_concerns(thought, questions, answers=()):
        return [None] * len(questions)

    faculties = Faculties(None, Vectors(Unseeing()), None, settings_for(detail, LARGEST if script else {}), 0)
    for think in thoughts:
        thought = Thought(mind, faculties, Caller("ann", "test", NOW, NOW))
        thought.fill, thought.entails = fill, entails
        with pytest.MonkeyPatch.context() as patch:
            # To that encoder everything is a concern, or nothing is.
            patch.setattr(care, "in_questions", no_concerns)
            patch.setattr(care, "in_role", lambda thought, role: None)
            asyncio.run(think(thought))
    return found


def options_in(schema):
    parts = [*schema.get("properties", {}).values(), *filter(None, [schema.get("items")])]
    return len(schema.get("enum", ())) + sum(map(options_in, parts))


@or_long("script", "numbers", "english", "chinese")
def test_no_prompt_and_its_answer_outgrow_a_small_context(script):
    requests = requests_at_the_limits("full", script)
    # The rest are asked in a game or a survey, or only after another question has had an answer.
    later = {
        "deed",
        "poll",
        "entails",
        "knows",
        "setting",
        "clash",
        "kept",
        "aim",
        "blame",
        "conduct",
        "message",
        "worry",
        "stake",
        "outlook",
        "menace",
        "support",
        "means",
        "literal",
        "amount",
    }
    assert {request.purpose for request in requests} >= {*templates.purposes()} - later
    sizes = [(one.purpose, size(fitted(one, 4096)[0])) for one in requests]
    assert [one for one in sizes if one[1] > 3600] == []
    assert all(options_in(request.schema or {}) < 1000 for request in requests)


def test_a_prompt_that_fits_is_left_as_it_is():
    messages = Message("system", "You are Ann."), Message("user", SCRIPTS["english"] * 80)
    assert fitted(request := Request("speak", messages, 160), 4096) == (request, "")


def test_a_prompt_that_is_too_long_loses_its_oldest_turns_and_keeps_what_is_asked():
    turns = [Message(("user", "assistant")[n % 2], f"{n} {SCRIPTS['english'] * 5}") for n in range(60)]
    system, last = Message("system", "You are Ann."), Message("user", f"Bo {SCRIPTS['english'] * 90}said. Say no.")
    first, oldest, *_, newest, asked = fitted(Request("speak", (system, *turns, last), 60), 4096)[0].messages
    assert (first, oldest.role, newest) == (system, "user", turns[-1])
    assert oldest != turns[0]
    assert re.fullmatch(r"Bo the harbour .*… .* Say no\.", asked.content)


def test_a_prompt_asks_for_json_and_names_every_key_and_option():
    """Not every server takes a schema, and some refuse to write JSON unless the prompt has the word."""
    for request in requests_at_the_limits("full", None):
        prompt = with_common_schema(request).messages[-1].content
        assert "JSON" in prompt
        assert [key for key in request.schema["properties"] if f"[{key}]" not in prompt] == []
        assert [name for one in request.form.choices for name in one.options if name not in prompt] == []


def test_lean_and_full_ask_the_same_questions_of_talk_and_reading():
    def asked(detail):
        return {one.purpose: one.form.task for one in requests_at_the_limits(detail, None)}

    lean, full = asked("lean"), asked("full")
    assert {"approach", "respond", "speak", "accept", "hear", "read", "tie", "plan_day"} <= lean.keys()
    assert lean.items() <= full.items()
