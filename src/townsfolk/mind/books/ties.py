"""Relationships: how they are read from a resident's story, begin at a first conversation, and grow."""

import re
from collections.abc import Sequence

from townsfolk.mind.books import news
from townsfolk.mind.core import clock, estimates
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Heard, TalkEnded
from townsfolk.mind.core.records import ACQUAINTED, DEAR, FRIEND, KnownPlace, Person, Relationship, Talks
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.text import cues, mentions
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name

IS_A_ROBOT = " is a robot."
_BROUGHT_UP = 350


def of(thought: Thought, person: Person) -> Relationship:
    """A stranger gets a blank one, which is not kept."""
    return thought.mind.get(Relationship, person.id) or Relationship(key=person.id, name=person.name)


def is_stranger(thought: Thought, person: Person) -> bool:
    known = of(thought, person)
    return not known.tie and not known.talks


def known_people(thought: Thought) -> list[Person]:
    return [one.person for one in thought.mind.all(Relationship)]


def dearest(thought: Thought, at_least: int, besides: Sequence[str] = ()) -> Relationship | None:
    close = [one for one in thought.mind.all(Relationship) if one.closeness >= at_least and one.key not in besides]
    return max(close, key=lambda one: one.closeness, default=None)


def in_a_word(thought: Thought, relationship: Relationship) -> str:
    """What goes before the other's name: `your friend`."""
    if relationship.tie.endswith(IS_A_ROBOT):
        return "the robot"
    # That Ann is Bo's sister does not tell what Bo is to her.
    own = cues.ANOTHERS_KIN.sub(lambda kin: kin[0] if kin[1] in thought.me.name else "", relationship.tie)
    if named := cues.KIN.search(own):
        return f"your {named[1]}"
    levels = ((DEAR, "your dear friend"), (FRIEND, "your friend"), (0, "your acquaintance"))
    return next((words for level, words in levels if relationship.closeness >= level), "that annoying")


def read_ties(thought: Thought, text: str, people: Sequence[Person]) -> None:
    """Whoever a clause of the resident's story names is known, as closely as its words say."""
    named = [person for person in mentions.people_in(text, people) if person.id != thought.me.id]
    if not named:
        return
    closeness = _closeness_in(_own_ties(text, thought.me.name)) or estimates.closeness(
        thought.vectors, text, [thought.me.person, *named]
    )
    haunt = mentions.place_in(text, [place for place in thought.mind.all(KnownPlace) if not place.private])
    for person in named:
        known = of(thought, person)
        if not known.tie or (closeness is not None and (closeness < 0 or 0 <= known.closeness < closeness)):
            known = known.but(closeness=closeness or ACQUAINTED, tie=text)
        thought.put(known.but(haunt=known.haunt or haunt))


def _own_ties(text: str, name: str) -> str:
    """Without kinships that are other people's: in Ann's story, `Bo's wife` is not Ann's."""
    if not text.startswith(first_name(name)):
        return text
    # "Ann is Bo's wife" is her own tie after all.
    own = re.match(r"(?:[A-Z]\S* )+(?:is|was) (?:[A-Z][\w-]+ )?(?=[A-Z])", text)
    return cues.ANOTHERS_KIN.sub(
        lambda kin: kin[0] if kin[1] in name or (own and kin.start() == own.end()) else "", text
    )


def mutual_closeness(text: str, name: str) -> int | None:
    """The closeness that a clause of `name`'s gives its other party too. A crush or a dislike is theirs alone."""
    closeness = _closeness_in(_own_ties(text, name))
    return closeness if closeness and closeness > 0 and not cues.ONE_SIDED.search(text) else None


def _closeness_in(text: str) -> int | None:
    return next((level for cue, level in cues.TIES if cue.search(text)), None)


def assume(thought: Thought, person: Person, closeness: int, how: str) -> None:
    """A tie that the resident's own story leaves out. `how` goes between their names."""
    if is_stranger(thought, person):
        tie = worded(f"{{name}} {how} {{other}}.", name=first_name(thought.me.name), other=person.name)
        thought.remember("background", tie, 4, Source("seed"))
        thought.put(of(thought, person).but(closeness=closeness, tie=tie))
    elif (known := of(thought, person)).closeness == ACQUAINTED:
        thought.put(known.but(closeness=closeness))


def note_their_news(thought: Thought, heard: Heard) -> None:
    """Keep what a partner said of their own life, to ask after it next time."""
    stress = heard.line.stress if heard.line.stress and heard.line.stress.kind in ("life", "news") else None
    own = [
        part for part in news.statements(stress.text if stress else heard.line.text) if cues.FIRST_PERSON.search(part)
    ]
    own = [part for part in own if stress or (news.stands_alone(part) and not heard.line.idle)]
    best = max(own, key=lambda part: news.weight(thought, part), default=None)
    known = of(thought, heard.line.speaker)
    # What comes first in a talk is what its speaker cares most about.
    fresh = known.their_news and thought.now - known.their_news_at < 30 * clock.MINUTE
    if best and not fresh and (stress or news.weight(thought, best) >= news.PERSONAL):
        thought.put(known.but(their_news=best, their_news_at=thought.now))


def note_told(thought: Thought, person: Person, line: str, memories: Sequence[Memory]) -> None:
    """Whatever of these memories a line brought up will not be brought up with this person again."""
    likeness = thought.vectors.likeness(line, [memory.text for memory in memories])
    if told := [memory.id for memory, like in zip(memories, likeness, strict=True) if like >= _BROUGHT_UP]:
        known = of(thought, person)
        thought.put(known.but(told=tuple(sorted({*known.told, *told}))))


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    if not ended.lines:
        # Even a failed attempt counts, or a model that cannot speak would be asked every two minutes.
        for person in ended.others:
            thought.put(of(thought, person).but(last_talk=thought.now))
        return
    today, talks = clock.midnight(thought.now), thought.mind.get(Talks)
    thought.put(Talks(day=today, count=1 + (talks.count if talks and talks.day == today else 0)))
    opening = next((line.text for line in ended.lines if line.speaker.id == thought.me.id), "")
    for person in ended.others:
        known = of(thought, person)
        # Each talk closes a tenth of the distance to a close friendship. A dislike thaws much more slowly.
        growth = 1 if known.closeness < 0 else max(0, DEAR - known.closeness) // 10
        closeness = known.closeness + growth
        if is_stranger(thought, person):
            closeness = ACQUAINTED
            text = worded("{name} met {other} for the first time.", name=thought.me.name, other=person.name)
            thought.remember("observation", text, 5, _first_heard(thought, ended.conversation))
        thought.put(known.but(closeness=closeness, talks=known.talks + 1, last_talk=thought.now, opening=opening))
    if thought.model_judges and thought.settings.reflects and len(ended.lines) > 1:
        thought.intend(Think(kind="look_back", subject=ended.conversation, arguments=ended.model_dump(mode="json")))


def _first_heard(thought: Thought, conversation: str) -> Source:
    """One who joins a conversation late may have missed its opening."""
    sources = (memory.source for memory in (*thought.mind.stream.latest(200), *thought.outcome.memories))
    heard = (one for one in sources if one.kind == "utterance" and one.ref.startswith(f"{conversation}/"))
    return next(heard, Source("utterance", f"{conversation}/1"))
