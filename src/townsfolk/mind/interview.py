"""Answering a question from outside the story. The caller discards the outcome, so it leaves no trace."""

import re

from townsfolk.mind import agenda, answers, appointments, clock, cues, mentions, prompting, relationships
from townsfolk.mind.clock import DAY
from townsfolk.mind.mentions import first_name
from townsfolk.mind.records import News
from townsfolk.mind.thought import Thought
from townsfolk.mind.times import find_when

_SHOWN = 5
_RELEVANT = 200
_ABOUT_PLANS = re.compile(r"(?i)\b(?:plans?|planning|schedule|going to|will you|tonight|tomorrow|later|today)\b")
_ABOUT_NEWS = re.compile(r"(?i)\b(?:news|gossip|rumou?rs?|going on|happening|happened)\b")
_NAME = re.compile(r"(?<=[a-z,] )[A-Z][a-zà-ÿ]+(?: [A-Z][a-zà-ÿ]+)*")


async def answer(thought: Thought, question: str, role: str | None) -> str | None:
    mind, name = thought.mind, first_name(thought.me.name)
    about_them = re.sub(r"(?i)\byour(?:self)?\b|\byou\b", lambda _: name, question)
    # A small model that is shown its own lines goes on with them, as if to whoever it said them to.
    count, own_line = max(_SHOWN, thought.settings.memories_in_prompt), f"{thought.me.name} said to "
    memories = thought.recall(about_them, count, lambda memory: not memory.text.startswith(own_line), _RELEVANT)
    occasion = cues.OCCASION.search(question)
    named = mentions.people_in(question, relationships.known_people(thought))
    when = find_when(question, thought.now)
    wants_news, plan = bool(_ABOUT_NEWS.search(question)), []
    if when or _ABOUT_PLANS.search(question):
        start = when.start if when else clock.midnight(thought.now) + DAY if "tomorrow" in question else thought.now
        plan = list(agenda.stretches(mind, start, start + 1 if when else clock.midnight(start) + DAY))
    block = agenda.block_at(mind, thought.now)
    request = prompting.compose(
        thought,
        "interview",
        max_tokens=110,
        temperature=0.4,
        question=question,
        role=role,
        memories=sorted(memories, key=lambda memory: memory.id),
        ties=[relationships.of(thought, person) for person in named],
        unheard=[word for word in _NAME.findall(question) if not _has_heard_of(thought, word)],
        no_such=occasion[0] if occasion and not _has_heard_of(thought, occasion[0]) else None,
        news=[one.text for one in mind.all(News)][-3:] if wants_news else [],
        plan=plan,
        booked=[
            (appointments.title(thought, one), one)
            for one in appointments.upcoming(thought)
            if one.status in ("hosting", "accepted") and (plan or wants_news or one.what.split()[-1] in question)
        ],
        doing=agenda.step_at(mind, block, thought.now) if block else None,
    )
    said = await thought.ask(request, lambda text: answers.speech(text, name, 3))
    thought.decide(question, said or "nothing", "model" if said else "fallback")
    return said


def _has_heard_of(thought: Thought, name: str) -> bool:
    stream = thought.mind.stream
    common = name in (*clock.WEEKDAYS, *clock.MONTHS) or name in thought.me.name
    return common or any(name in memory.text for memory in stream.latest(len(stream)))
