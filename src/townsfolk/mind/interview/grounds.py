"""What a resident brings to a question: the few facts that bear on it, from the books and by retrieval."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from townsfolk.mind.books import commitments, news, secrets, ties
from townsfolk.mind.core import clock, estimates
from townsfolk.mind.core.entries import Commitment, Goal, News, Relationship
from townsfolk.mind.core.records import Summary, Unread
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.interview import timetable
from townsfolk.mind.interview.inquiry import Inquiry
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes, terms
from townsfolk.mind.text import mentions, times
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name

# Likeness to the question, in thousandths. A small model retells whatever it is shown.
_RELEVANT, _TO_THE_POINT = 250, 400
_STANDING_OUT, _MOST_DEEDS = 2, 4
_SEARCHED = 500
"""What stands out is looked for among so many of the latest memories."""
_PROMISES = {"": "This is promised:", "kept": "This promise was kept:", "missed": "This promise was broken:"}
_ATTENDANCE = {
    "hosting": "is hosting",
    "accepted": "is going to",
    "declined": "turned down",
    "kept": "went to",
    "missed": "missed",
}


@dataclass(frozen=True)
class Grounds:
    notes: tuple[str, ...] = ()
    """The one that matters most comes last, where a small model heeds it."""
    person: str = ""
    """The name of whoever is asked about, in full, if the resident knows of them."""
    stranger: str = ""
    """Or if not."""

    def familiar(self, text: str) -> str:
        """With that person called by their first name alone, since the rest may be famous."""
        if len(parts := self.person.split()) < 2 or parts[0] != first_name(self.person):
            return text
        text = re.sub(rf"(?i)\b{re.escape(self.person)}\b", lambda _: parts[0], text)
        return re.sub(rf"(?<=[a-z,] ){re.escape(parts[-1])}\b(?! [A-Z])", lambda _: parts[0], text)


async def fetch(thought: Thought, asked: Inquiry, asker: str = "") -> Grounds:
    """`asker` is the name under which whoever asks has spoken in the town."""
    if asked.kind == "asker":
        lines = (one for one in thought.mind.stream.mentioning(asker) if said_by(one, asker)) if asker else ()
        return Grounds(tuple(await _among(thought, asked, lines, _STANDING_OUT + 1)))
    person = known_as(thought, asked.name) if asked.name else ""
    unknown = asked.name and not person and asked.kind != "world"
    if unknown and estimates.name_kind(thought.vectors, asked.name) != "renowned":
        return Grounds(stranger=asked.name)
    found = await about(thought, person, asked) if person else []
    if asked.kind == "plans":
        found += [*_booked(thought, asked, _appointments(thought)), *await timetable.ahead(thought, asked)]
    elif asked.kind == "past":
        found += await _past(thought, asked)
    elif not person:
        found = await _bearing(thought, asked)
    elif asked.topic:
        found += _booked(thought, asked, _appointments(thought))
    if asked.kind in ("self", "plans", "past", "town"):
        found += _of_goals(thought, asked)
    named = Grounds(person=person)
    return Grounds(tuple(dict.fromkeys(map(named.familiar, found))), person)


def known_as(thought: Thought, name: str) -> str:
    """The full name of someone whom the resident knows, or has in a memory, however it is typed. Or nothing."""
    name = re.sub(r"^\w+\. ", "", name)  # a title
    for person in ties.known_people(thought):
        if mentions.has_name(person.name, name, any_case=True):
            return person.name
    whole = rf"(?:(?<=[a-z,] ){mentions.CAPITALISED} )?(?i:{re.escape(name)})(?: {mentions.CAPITALISED})?"
    heard = (one.text for one in thought.mind.stream.mentioning(name) if one.kind != "dismissed")
    return next((found[0] for text in heard if (found := re.search(whole, text))), "")


def said_by(memory: Memory, name: str) -> bool:
    """A line that an older run remembers has its speaker only at the head of its text."""
    if memory.speaker or memory.kind != "speech":
        return memory.speaker == name
    phrase = worded('{speaker} said to {listener}: "{line}"', speaker=name, listener="\n", line="")
    return memory.text.startswith(phrase.partition("\n")[0])


async def about(thought: Thought, name: str, asked: Inquiry | None = None) -> list[str]:
    """The resident's tie to someone, and what they know of them: the weightiest things, unless more is `asked`."""
    known = next((one for one in thought.mind.all(Relationship) if one.name == name), None)
    tie = [notes.familiar(thought, await ties.in_public(thought, known.person))] if known else []

    def tells_of_them(memory: Memory) -> bool:
        # That the two have met or talked is in the tie already.
        met = (memory.kind, memory.source.kind) == ("observation", "utterance") or (known and memory.text in known.tie)
        # What others say to them is mostly of those others.
        to_them = name in (terms.parties(memory) or ()) and not said_by(memory, name) and not (asked and asked.topic)
        return not (met or to_them or memory.kind == "plan" or said_by(memory, thought.me.name))

    memories = filter(tells_of_them, thought.mind.stream.mentioning(first_name(name)))
    found = await _among(thought, asked, memories, _STANDING_OUT)
    if known and known.their_news and not (asked and asked.topic):
        found.append(times.as_of(known.their_news, known.their_news_at, thought.now))
    return [*tie, *found]


async def _bearing(thought: Thought, asked: Inquiry) -> list[str]:
    me = thought.me.name

    def serves(memory: Memory) -> bool:
        # A small model that is shown its own lines goes on with them.
        return not said_by(memory, me)

    def is_own_experience(memory: Memory) -> bool:
        overheard = me not in (terms.parties(memory) or (me,))
        return serves(memory) and not overheard and memory.kind != "background" and memory.source.kind != "action"

    count = max(3, thought.settings.memories_in_prompt)
    if asked.kind == "self":
        query = f"{first_name(me)}: {asked.query}"
        # After a day or two, idle talk and passing thoughts would crowd the resident's story out.
        found = await _recall(thought, query, count, lambda one: one.kind == "background")
        found += await _recall(thought, asked.query, count - 1, is_own_experience, _RELEVANT)
        # A small model takes "What are you doing?" for a question about their life.
        if not asked.topic and (doing := timetable.at_present(thought)):
            found.append(doing)
        return [*found, *_booked(thought, asked, [*await _standing(thought), *_appointments(thought)], _RELEVANT)]
    least = _TO_THE_POINT if asked.kind == "world" else _RELEVANT
    found = await _recall(thought, asked.query, count, serves, least) if asked.topic or asked.kind != "town" else []
    items = [one for one in thought.mind.all(News) if one.memory not in thought.outcome.accessed]
    facts = [
        notes.as_held(thought, news.stance(thought, one), news.as_fact(thought, one)) for one in items[-_SEARCHED:]
    ]
    found += [*_booked(thought, asked, facts), *_booked(thought, asked, _appointments(thought))]
    if found or asked.kind != "town":
        return found
    latest = [thought.memory(one.memory) for one in items[-_STANDING_OUT:]]
    return await _among(thought, None, latest or filter(serves, map(thought.memory, _unread(thought))), _STANDING_OUT)


def _of_goals(thought: Thought, asked: Inquiry) -> list[str]:
    """How one stands, if it is asked after. So is any, by a question that names no topic."""
    held = [one.in_words for one in thought.mind.all(Goal)]
    return _booked(thought, asked, held, -1000 if asked.kind == "self" and not asked.topic else _TO_THE_POINT)


def _unread(thought: Thought) -> tuple[int, ...]:
    unread = thought.mind.get(Unread)
    return unread.knows if unread else ()


async def _past(thought: Thought, asked: Inquiry) -> list[str]:
    """What the resident did in the time that is named, in order, and whatever else stood out in it."""
    span = await timetable.behind(thought, asked)
    if span is None:
        lived = [one for one in thought.mind.stream.latest(_SEARCHED) if one.kind in ("observation", "speech")]
        found = await _recall(thought, asked.query, 3, lambda one: True, _RELEVANT) if asked.topic else []
        return found or await _among(thought, None, lived, _STANDING_OUT)

    def is_deed(memory: Memory) -> bool:
        return memory.source.kind == "action" and memory.text.startswith(thought.me.name)

    lived = [one for one in thought.mind.stream.between(span[0], span[1] + 1) if one.kind in ("observation", "speech")]
    # What was begun earlier may have gone on into it.
    before = [one for one in thought.mind.stream.between(span[0] - clock.DAY, span[0]) if is_deed(one)][-1:]
    deeds = await _chosen(thought, asked, [*filter(is_deed, lived)] or before, _MOST_DEEDS)
    others = [one for one in lived if not is_deed(one) and (asked.topic or one.importance >= news.PERSONAL)]
    told = sorted([*deeds, *await _chosen(thought, asked, others, 1)], key=lambda one: one.id)
    return [f"{clock.say_when(one.time, thought.now)}: {notes.of(thought, one)}" for one in told]


async def _standing(thought: Thought) -> list[str]:
    """How the resident's life is going, where they live, and who is dearest to them."""
    name, dearest = first_name(thought.me.name), ties.dearest(thought, 1)
    summary = thought.mind.get(Summary) or Summary(character="")
    entries = [summary.occupation, summary.progress, thought.me.home and f"{name} lives at {thought.me.home}."]
    if dearest and not (dearest.tie and await secrets.is_secret(thought, dearest.tie)):
        entries.append(f"The person whom {name} likes best is {first_name(dearest.name)}.")
    return list(filter(None, entries))


def _appointments(thought: Thought) -> list[str]:
    name = first_name(thought.me.name)
    promised = [f"{_PROMISES[one.outcome]} {one.what}" for one in thought.mind.all(Commitment) if one.is_promise]
    return promised + [
        f"{name} {_ATTENDANCE.get(one.outcome or one.status, 'has heard of')} {commitments.title(thought, one)} "
        f"at {one.place} {clock.say_when(one.start, thought.now)}."
        for one in sorted(thought.mind.all(Commitment), key=lambda one: one.start)
        if one.status != "proposed" and not one.is_promise
    ]


def _booked(thought: Thought, asked: Inquiry, entries: Sequence[str], least: int = _TO_THE_POINT) -> list[str]:
    """The entry of the books that is most like the question, if any is. The later wins a tie."""
    ranked = zip(thought.vectors.likeness(asked.query, entries), range(len(entries)), strict=True)
    likeness, best = max(ranked, default=(-1000, 0))
    return [notes.familiar(thought, entries[best])] if entries and likeness >= least else []


async def _recall(
    thought: Thought, query: str, count: int, keep: Callable[[Memory], bool], least: int = -1000
) -> list[str]:
    found = await secrets.without(thought, thought.recall(query, count, keep, least, rerank=True))
    return [notes.of(thought, one) for one in reversed(found)]


async def _among(thought: Thought, asked: Inquiry | None, memories: Iterable[Memory], count: int) -> list[str]:
    return [notes.of(thought, one) for one in reversed(await _chosen(thought, asked, memories, count))]


async def _chosen(thought: Thought, asked: Inquiry | None, memories: Iterable[Memory], count: int) -> list[Memory]:
    """Those that bear most on the topic, or with none the weightiest. The best comes first."""
    pool = [one for one in memories if one.kind != "dismissed"]
    if not (asked and asked.topic):
        # Whatever was news counts, though the line that brought it was rated low.
        told = {one.memory for one in thought.mind.all(News)}
        pool.sort(key=lambda one: (max(one.importance, news.NEWSWORTHY * (one.id in told)), one.id))
        pool = list({one.text: one for one in reversed(pool)}.values())[:count]
    if not pool:
        return []
    ids, query = {one.id for one in pool}, asked.query if asked and asked.topic else pool[0].text
    return await secrets.without(thought, thought.recall(query, count, lambda one: one.id in ids, rerank=True))
