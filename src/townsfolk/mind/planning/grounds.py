"""What a resident has in hand when they plan a day, and the places that come to mind."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from townsfolk.mind.books import commitments, goals, news, secrets, ties
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.entries import Commitment, Goal, Intention, News
from townsfolk.mind.core.records import KnownPlace, Summary
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning.blocks import open_places
from townsfolk.mind.planning.slots import MEALS, Slot
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import times, voice
from townsfolk.mind.text.mentions import first_name, has_name, people_in

_NEAR = 7 * DAY
"""A model that is shown what is promised for later than this would plan it for the day at hand."""
_MORE_PLACES = 5
"""A plan is shown so many more places than memories."""
_WHIM = 150
"""The most that chance adds to a place's score, so that days differ."""


@dataclass(frozen=True)
class InHand:
    pursuits: list[str]
    """What may be given some of the day, the most pressing first."""
    notes: list[str]
    """What else bears on it."""
    memories: list[Memory]
    goals: dict[str, Goal] = field(default_factory=dict)
    """By the pursuit that stands for each."""


def appointments(mind: MindState, start: Time, end: Time) -> list[Commitment]:
    return [one for one in mind.all(Commitment) if start <= one.start < end and one.binds]


async def in_hand(thought: Thought, day: Time) -> InHand:
    """A plan is acted out in public, so no secret is among them."""
    mind, name, count = thought.mind, first_name(thought.me.name), thought.settings.memories_in_prompt
    few, summary = max(1, count // 2), mind.get(Summary)
    booked = appointments(mind, day, day + _NEAR)[:count]
    aims = [one for one in mind.all(Intention) if one.status == "open" and not (one.appointment or one.attempt)]
    aims = [one for one in aims if one.when < day + DAY][-count:]
    own = [one for one in mind.all(News) if one.own and news.is_worth_telling(thought, one)][-count:]
    entered = _sources(mind.all(Commitment), mind.all(Intention), mind.all(News), mind.all(Goal))

    def is_story(memory: Memory) -> bool:
        heads = summary is not None and memory.text == summary.character
        own = memory.kind == "background" and not people_in(memory.text, ties.known_people(thought))
        return own and not heads and memory.id not in entered

    story = thought.recall(f"{name}'s projects, aims and pastimes", count + 2, is_story)
    insights = thought.recall(f"what {name} should do next", few, lambda memory: memory.kind == "reflection")
    for insight in insights[:1]:
        await goals.consider(thought, insight, "reflection")
    pursued = {_pursuit(name, one): one for one in sorted(goals.open_goals(thought), key=lambda one: one.worked)}
    insights = [one for one in insights if one.id not in _sources(mind.all(Goal))]
    story = await goals.weightiest_first(thought, sorted(story, key=lambda one: thought.draw(one.text)), False)
    found = [*story[:1], *insights, *story[1:count]]
    lived = [one for one in mind.stream.between(day - DAY, day) if one.kind in ("observation", "speech")]
    lived = sorted((one for one in lived if one.importance >= news.NEWSWORTHY), key=_weight)[-few:]
    found, lived = await secrets.without(thought, found), await secrets.without(thought, lived)

    def retold(text: str, since: Time) -> str:
        return notes.familiar(thought, voice.about_speaker(times.as_of(text, since, thought.now), name))

    ahead = [one for one in booked if one.status == "hosting" and one.start >= day + DAY]
    due = (f"{commitments.title(thought, one)} {clock.say_day(one.start, day)}" for one in ahead)
    pursuits = [*pursued, *(f"{name} has to get ready for {one}." for one in due)]
    told = (retold(one.text, one.time) for one in own if mind.get(Goal, one.key) is None)
    pursuits += [one for one in told if has_name(one, name)]
    pursuits += [notes.of(thought, one) for one in found]
    rest = [notes.of(thought, one) for one in lived]
    rest += [retold(one.text, thought.memory(one.memory).time) for one in aims]
    rest += [_booking(thought, one, day) for one in booked if one not in ahead]
    sources = map(thought.memory, sorted(_sources(own, aims, booked, [*pursued.values()])))
    return InHand(list(dict.fromkeys(pursuits)), rest, [*found, *lived, *sources], pursued)


def _pursuit(name: str, goal: Goal) -> str:
    way = "must win people over" if goal.kind == "campaign" else "gets on with the work itself"
    return " ".join(filter(None, [goal.text, goal.progress, f"{name} {way}."]))


def _sources(*books: Sequence[Commitment | Intention | News | Goal]) -> set[int]:
    return {one.memory for entries in books for one in entries}


def _weight(memory: Memory) -> tuple[int, int]:
    return memory.importance, memory.id


def _booking(thought: Thought, one: Commitment, day: Time) -> str:
    part = "hosts" if one.status == "hosting" else "goes to"
    what, when = commitments.title(thought, one), clock.say_when(one.start, day)
    return f"{first_name(thought.me.name)} {part} {what} {when}."


def places(thought: Thought, free: Sequence[Slot], texts: Sequence[str]) -> list[KnownPlace]:
    """The resident's own, and of the others that are open in some slot, those most like what they have in hand."""
    found = {one.key: one for slot in free for one in open_places(thought, slot.start, slot.end)}
    most = thought.settings.memories_in_prompt + _MORE_PLACES
    if len(found) <= most:
        return list(found.values())

    def appeal(place: KnownPlace) -> int:
        likeness = thought.vectors.likeness(", ".join([place.key, *place.uses[:3]]), [*texts, *MEALS])
        return max(likeness) + thought.draw(place.key, _WHIM)

    return sorted(found.values(), key=lambda one: (one.key != thought.me.home, not one.own, -appeal(one)))[:most]
