"""Ties: how they are read from a resident's story, begin at a first conversation, and move."""

from collections.abc import Sequence

from townsfolk.mind import reader
from townsfolk.mind.books import secrets
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import ACQUAINTED, DEAR, FRIEND, IRKED, Relationship
from townsfolk.mind.core.percepts import TalkEnded
from townsfolk.mind.core.records import KnownPlace, Person, Talks
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.text import mentions
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name

IS_A_ROBOT = " is a robot."
_LONGEST = 240
"""Characters. Clauses are added to what a story says of someone until it is this long."""


def of(thought: Thought, person: Person) -> Relationship:
    """A stranger gets a blank one, which is not kept."""
    return thought.mind.get(Relationship, person.id) or Relationship(key=person.id, name=person.name)


def is_stranger(thought: Thought, person: Person) -> bool:
    known = of(thought, person)
    return not known.tie and not known.talks


def is_sore(thought: Thought, person: Person) -> bool:
    """Whether the resident dislikes them, or has something against them for now."""
    known = of(thought, person)
    return known.closeness < IRKED or bool(known.grievance)


def known_people(thought: Thought) -> list[Person]:
    return [one.person for one in thought.mind.all(Relationship)]


def dearest(thought: Thought, at_least: int, besides: Sequence[str] = ()) -> Relationship | None:
    close = [one for one in thought.mind.all(Relationship) if one.closeness >= at_least and one.key not in besides]
    return max(close, key=lambda one: one.closeness, default=None)


def in_words(thought: Thought, person: Person) -> str:
    """All that the resident's story and their latest feeling say of someone. It is for choosing, and may be secret."""
    known = of(thought, person)
    return " ".join(dict.fromkeys(filter(None, [known.tie or by_closeness(thought, known), known.feeling])))


async def in_public(thought: Thought, person: Person) -> str:
    """Likewise, for a prompt that words are written from."""
    known = of(thought, person)
    hidden = known.tie and await secrets.is_secret(thought, known.tie)
    return by_closeness(thought, known) if hidden else in_words(thought, person)


def by_closeness(thought: Thought, known: Relationship) -> str:
    how = "is a friend of" if known.closeness >= FRIEND else "knows" if known.closeness >= IRKED else "dislikes"
    how = "has never met" if is_stranger(thought, known.person) else how
    return f"{first_name(thought.me.name)} {how} {first_name(known.name)}."


def note(thought: Thought, text: str, people: Sequence[Person]) -> None:
    """Whoever a clause of the resident's story names is known to them. How well is left to be read."""
    named = [person for person in mentions.people_in(text, people) if person.id != thought.me.id]
    public = [place for place in thought.mind.all(KnownPlace) if not place.private]
    for person in named:
        known = of(thought, person)
        tie = f"{known.tie} {text}".strip() if len(known.tie) + len(text) <= _LONGEST else known.tie or text
        haunt = known.haunt or mentions.place_in(text, public)
        thought.put(known.but(tie=tie, unread=tie, closeness=known.closeness or ACQUAINTED, haunt=haunt))


def note_claim(thought: Thought, person: Person, text: str) -> None:
    """Someone's own story names the resident, whose story does not name them. Its words stay out of this mind."""
    if is_stranger(thought, person):
        assume(thought, person, ACQUAINTED, "knows")
        thought.put(of(thought, person).but(unread=text))


def assume(thought: Thought, person: Person, closeness: int, how: str) -> None:
    """A tie that the resident's own story leaves out. `how` goes between their names."""
    if is_stranger(thought, person):
        tie = worded(f"{{name}} {how} {{other}}.", name=first_name(thought.me.name), other=person.name)
        thought.remember("background", tie, 4, Source("seed"))
        thought.put(of(thought, person).but(closeness=closeness, tie=tie))
    elif (known := of(thought, person)).closeness == ACQUAINTED:
        thought.put(known.but(closeness=closeness))


def unread(thought: Thought) -> list[Relationship]:
    return [one for one in thought.mind.all(Relationship) if one.unread]


async def read_all(thought: Thought) -> None:
    for known in unread(thought):
        await read(thought, known.person)


async def read(thought: Thought, person: Person) -> None:
    """How the resident's story has them feel about someone, unless that is known already."""
    known = of(thought, person)
    if not known.unread:
        return
    closeness = await reader.closeness_in(thought, known.unread, person)
    # To live with someone, or to have talked, counts for more than a story that shows no feeling.
    if closeness == 0 and not known.talks and known.closeness <= ACQUAINTED:  # it says that they have never met
        thought.put(known.but(closeness=0, tie="", unread=""))
        return
    closeness = max(ACQUAINTED, known.closeness) if closeness in (0, ACQUAINTED) else closeness
    cause, known = known.tie, known.but(closeness=closeness)
    if known.unread != known.tie:  # it was the other's story that told of it
        cause, names = f"the story of {person.name}", {"name": first_name(thought.me.name), "other": person.name}
        if closeness >= FRIEND:
            known = known.but(tie=worded("{name} is a friend of {other}.", **names))
    thought.put(known.but(cause=cause, moved=thought.now, unread=""))


async def feel(thought: Thought, text: str, person: Person) -> None:
    """A thought of the resident's own about someone, which may change how they stand."""
    if (closeness := await reader.closeness_in(thought, text, person)) not in (0, ACQUAINTED):
        known = of(thought, person)
        closeness = min(known.closeness, closeness) if closeness < 0 else max(known.closeness, closeness)
        thought.put(known.but(tie=known.tie or text, unread="", grievance=text if closeness < 0 else ""))
        move(thought, person, closeness - known.closeness, text, text)


def set_to(thought: Thought, person: Person, closeness: int) -> None:
    """As a scenario gives it, whatever the story implies."""
    assume(thought, person, closeness, "knows")
    known = of(thought, person).but(closeness=closeness, cause="the scenario", unread="")
    thought.put(known.but(feeling=by_closeness(thought, known) if not IRKED <= closeness < FRIEND else ""))


def move(thought: Thought, person: Person, change: int, cause: str, feeling: str = "") -> None:
    known = of(thought, person)
    closeness = max(-100, min(100, known.closeness + change))
    known = known.but(closeness=closeness, hurt=max(0, known.hurt + known.closeness - closeness))
    thought.put(known.but(cause=cause, moved=thought.now, feeling=feeling or known.feeling))


def forgive(thought: Thought, person: Person) -> None:
    """An apology that is accepted mends half of the harm."""
    known = of(thought, person)
    cause = worded("{name} accepted {other}'s apology.", name=first_name(thought.me.name), other=first_name(known.name))
    thought.put(known.but(grievance=""))
    move(thought, person, max(2, known.hurt, ACQUAINTED - known.closeness) // 2, cause, cause)
    thought.decide(f"feeling for {person.name}", "warmer", "rule", cause, kind="tie")


def note_their_news(thought: Thought, speaker: Person, claim: str) -> None:
    """Keep what someone said of their own life, to ask after it next time. What comes first matters most to them."""
    known = of(thought, speaker)
    if not (known.their_news and thought.now - known.their_news_at < 30 * clock.MINUTE):
        thought.put(known.but(their_news=claim, their_news_at=thought.now))


def after_talk(thought: Thought, ended: TalkEnded, easy: bool) -> None:
    """It was `easy` if nothing was at stake."""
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
        # An easy talk closes a tenth of the distance to a close friendship.
        growth = max(0, DEAR - known.closeness) // 10 if easy and known.closeness >= 0 and not known.grievance else 0
        if is_stranger(thought, person):
            text = worded("{name} met {other} for the first time.", name=thought.me.name, other=person.name)
            thought.remember("observation", text, 5, _first_heard(thought, ended.conversation))
            move(thought, person, ACQUAINTED, text)
        elif growth:
            move(thought, person, growth, "an easy talk")
            thought.decide(f"feeling for {person.name}", "a little warmer", "rule", "an easy talk", kind="tie")
        thought.put(of(thought, person).but(talks=known.talks + 1, last_talk=thought.now, opening=opening))


def _first_heard(thought: Thought, conversation: str) -> Source:
    """One who joins a conversation late may have missed its opening."""
    sources = (memory.source for memory in (*thought.mind.stream.latest(200), *thought.outcome.memories))
    heard = (one for one in sources if one.kind == "utterance" and one.ref.startswith(f"{conversation}/"))
    return next(heard, Source("utterance", f"{conversation}/1"))
