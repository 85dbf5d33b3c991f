"""Questions about who the resident is. Their words are in no memory, so that retrieval alone finds the wrong ones."""

import re
from collections.abc import Callable

from townsfolk.mind import summary
from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.briefs.happenings import retold
from townsfolk.mind.briefs.people import what_stands_out
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, MINUTE
from townsfolk.mind.core.records import Habit, KnownPlace, News, Relationship
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import agenda
from townsfolk.mind.recounting import recount
from townsfolk.mind.text import cues, topics, voice
from townsfolk.mind.text.mentions import first_name, has_name

_AT_HOME = re.compile(
    r"(?i)\b(?:liv(?:es?|ing) (?:with|alone)|(?:house|flat|room|dorm ?)mates?|shares? (?:\S+ ){1,2}with)\b"
)
_FAMILY = re.compile(r"(?i)\b(?:wife|husband|married|partner)\b")
_GIST = 3


def about_oneself(thought: Thought, question: str) -> Brief | None:
    return next((brief(thought, question) for pattern, brief in _KINDS if re.search(f"(?i){pattern}", question)), None)


def _told(thought: Thought, memories: list[Memory]) -> list[str]:
    return [note for one in memories if (note := recount(one, thought.me.name, thought.now))]


def _personal(thought: Thought, query: str, count: int) -> list[str]:
    """Of their own life, beyond what heads every prompt, and less their worries. The best comes last."""

    def serves(memory: Memory) -> bool:
        own = memory.kind == "background" and summary.is_personal(thought, memory)
        return own and cues.leaning(memory.text) is not False

    query = f"{first_name(thought.me.name)} {query}"
    found = thought.recall(query, count, serves)
    return _told(thought, found[::-1])


def _calling(thought: Thought) -> list[str]:
    """The first clause of a story says what its resident does."""
    stream = thought.mind.stream
    first = [stream.get(stream.forgotten + 1)] if len(stream) > stream.forgotten else []
    return _told(thought, thought.recall(first[0].text, 1, first.__contains__)) if first else []


def _insight(thought: Thought, query: str) -> list[str]:
    return _told(thought, thought.recall(query, 1, lambda one: one.kind == "reflection"))


def _from(question: str, notes: list[str], begins: tuple[str, ...] = ()) -> Brief:
    expected = " ".join(topics.key_words(" ".join(notes), question))
    return Brief(question, tuple(notes), expected=expected, begins=begins, closed=bool(notes))


def _introduction(thought: Thought, question: str) -> Brief:
    notes = [*_personal(thought, "loves and is working on", 2), *_calling(thought)]
    name = first_name(thought.me.name)
    return _from(question, notes, begins=(f"I'm {name}, and I", f"Hi, I'm {name}. I"))


def _occupation(thought: Thought, question: str) -> Brief:
    work = [_habit(thought, one) for one in thought.me.habits if one.work][:1]
    tasks = [note for note in _personal(thought, "works on", _GIST) if re.match(r"You are \w+ing\b", note)]
    return _from(question, [*(work or tasks[-1:]), *_calling(thought)])


def _interests(thought: Thought, question: str) -> Brief:
    return _from(question, _personal(thought, "loves, enjoys and is interested in", _GIST) or _calling(thought))


def _inspiration(thought: Thought, question: str) -> Brief:
    own = _personal(thought, "is passionate about and is working on", 2) or _calling(thought)
    return _from(question, [*_insight(thought, "what matters most, and why"), *own])


def _household(thought: Thought, question: str) -> Brief:
    me, home = thought.me, thought.mind.get(KnownPlace, thought.me.home)
    if home is None:
        return Brief(question)

    def tells(memory: Memory) -> bool:
        return memory.kind == "background" and bool(_AT_HOME.search(memory.text) or _FAMILY.search(memory.text))

    notes = _told(thought, thought.recall(f"{first_name(me.name)} lives with", 4, tells)[::-1])
    # In a shared house, a resident knows only their own room, which bears their name.
    lodging = any(has_name(item.room, first_name(me.name)) for item in home.objects)
    if lodging:
        notes.insert(0, "You have a room of your own there, and the rest is shared.")
    if not notes and sum(item.kind == "bed" for item in home.objects) == 1:
        return Brief(
            question, ("You live alone. Nobody shares your home.",), begins=("Nobody", "Just me", "I live alone")
        )
    where = "" if has_name(home.key, first_name(me.name)) else f"You live at {home.key}."
    return _from(question, [*filter(None, [where]), *notes])


def _habit(thought: Thought, habit: Habit) -> str:
    start, end = (clock.say_hour(minute * MINUTE) for minute in habit.hours)
    doing = voice.as_yours(habit.doing or ("working" if habit.work else ""))
    where = "at home" if habit.place == thought.me.home else f"at {habit.place}"
    return f"From {start} to {end} you are {' '.join(filter(None, [doing, where]))}."


def _routine(thought: Thought, question: str) -> Brief:
    me, days = thought.me, {5, 6} if "weekend" in question else {0, 1, 2, 3, 4}
    habits = sorted((one for one in me.habits if len(days & {*one.days}) * 2 >= len(days)), key=lambda one: one.hours)
    notes = [_habit(thought, one) for one in habits[:_GIST]]
    today = clock.midnight(thought.now)
    free = [block for _, _, block in agenda.stretches(thought.mind, today, today + DAY) if block.kind == "free"]
    for block in free[-2:] if notes else free[::2][:_GIST]:
        doing = voice.as_yours(block.text)
        notes.append(f"Around {clock.say_hour(block.start)} you are {doing}.")
    if me.sleeps:
        bed, up = (clock.say_hour(minute * MINUTE) for minute in me.sleeps)
        notes = [f"You get up at {up}.", *notes, f"You go to bed at {bed}."]
    return _from(question, notes)


def _highlight(thought: Thought, question: str) -> Brief:
    mine = f"{thought.me.name} said to "
    lived = [one for one in thought.mind.stream.latest(500) if one.kind in ("observation", "speech")]
    lived = [one for one in lived if not one.text.startswith(mine) and _told(thought, [one])]
    best = max(lived, key=lambda one: (one.importance, one.id), default=None)
    if best is None:
        return Brief(question)
    told = _told(thought, thought.recall(best.text, 1, lambda one: one is best))
    # As news, it is put in the past and has lost the small talk around it.
    news = [one for one in thought.mind.all(News) if one.memory == best.id]
    told = [retold(thought, one) for one in news] or told
    return _from(question, told)


def _company(thought: Thought, question: str) -> Brief:
    known = thought.mind.all(Relationship)
    dearest = max(known, key=lambda one: (one.closeness, one.talks), default=None)
    if dearest is None or dearest.closeness <= 0 or cues.NEGATION.search(question):
        return Brief(question, ("You know nobody well.",))
    first = first_name(dearest.name)
    return Brief(question, tuple(what_stands_out(thought, dearest.name)), expected=first, begins=(first,))


_KINDS: tuple[tuple[str, Callable[[Thought, str], Brief]], ...] = (
    (r"\b(?:introduce|describe|(?:me|us)(?: \w+){0,2} about) yourself\b|^who are you\W*$", _introduction),
    (r"\bfor a living\b|\bwhat(?:'s| is) your (?:job|occupation|profession|work)\W*$|^what do you do\W*$", _occupation),
    (
        r"\byour (?:\w+ )?(?:interests|hobb(?:y|ies))\b|\byou interested in\W*$|"
        r"\bfor fun\W*$|\b(?:free|spare) time\W*$",
        _interests,
    ),
    (r"\bwhat (?:\w+ )?(?:inspir|motivat|drive)\w* you\b|\bmatters most to you\b", _inspiration),
    (
        r"\bwhom? (?:do you live with|(?:else )?lives with you|shares your (?:home|house|flat))|\byou live alone\b",
        _household,
    ),
    (r"\b(?:typical|usual|normal|ordinary|average) (?:week|work ?)?(?:day|end)\b|\bdaily routine\b", _routine),
    (
        r"\bmost (?:memorable|important|notable|exciting) thing\b.*\b(?:happened|seen)\b|\bhighlight of your\b",
        _highlight,
    ),
    (
        r"\bwho(?:m)? would you (?:most )?(?:like|want|choose) to (?:spend|see)\b|"
        r"\bwho(?:'s| is) your (?:best|closest) friend",
        _company,
    ),
)
