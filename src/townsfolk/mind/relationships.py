"""Relationships: how they are read from a resident's story, begin at a first conversation, and grow."""

import re
from collections.abc import Mapping, Sequence

from townsfolk.mind import answers, asking, clock, cues, judging, languages, mentions, news, prompting, voice
from townsfolk.mind.intents import Think
from townsfolk.mind.languages import worded
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.mentions import first_name
from townsfolk.mind.percepts import Heard, Line, TalkEnded
from townsfolk.mind.prompting import NUMBER, TEXT, one_of, record
from townsfolk.mind.records import ACQUAINTED, DEAR, FRIEND, KnownPlace, Person, Relationship, Talks
from townsfolk.mind.state import MindState
from townsfolk.mind.thought import Thought
from townsfolk.models import BadAnswer

IS_A_ROBOT = " is a robot."
_BROUGHT_UP = 350
_OF_THE_FORM = re.compile(r"importance:|JSON|\bwarmer\b.*\bcooler\b|\bcooler\b.*\bwarmer\b")
_WARMTH = {"warmer": 4, "the same": 0, "cooler": -8, "much cooler": -20}
"""Words, since a small model picks a signed number at random. Each has its change in closeness."""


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


def in_a_word(relationship: Relationship) -> str:
    """What goes before the other's name: `your friend`."""
    if relationship.tie.endswith(IS_A_ROBOT):
        return "the robot"
    if named := cues.KIN.search(relationship.tie):
        return f"your {named[1]}"
    levels = ((DEAR, "your dear friend"), (FRIEND, "your friend"), (0, "your acquaintance"))
    return next((words for level, words in levels if relationship.closeness >= level), "that annoying")


def read_ties(thought: Thought, text: str, people: Sequence[Person]) -> None:
    """Whoever a clause of the resident's story names is known, as closely as its words say."""
    named = [person for person in mentions.people_in(text, people) if person.id != thought.me.id]
    if not named:
        return
    closeness = _closeness_in(text) or judging.closeness(thought.vectors, text, [thought.me.person, *named])
    haunt = mentions.place_in(text, [place for place in thought.mind.all(KnownPlace) if not place.private])
    for person in named:
        known = of(thought, person)
        if not known.tie or (closeness is not None and (closeness < 0 or 0 <= known.closeness < closeness)):
            known = known.but(closeness=closeness or ACQUAINTED, tie=text)
        thought.put(known.but(haunt=known.haunt or haunt))


def mutual_closeness(text: str) -> int | None:
    """The closeness that a clause gives its other party too. A crush or a dislike is one person's alone."""
    closeness = _closeness_in(text)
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


def basis(mind: MindState, others: Sequence[Mapping[str, str]], **rest: object) -> object:
    """Looking back replaces the record of the partner, so it must not outlive another talk with them."""
    return mind.get(Relationship, others[0]["id"])


async def look_back(thought: Thought, conversation: str, others: list[Person], lines: list[Line]) -> None:
    """Where the model judges, it also says what a conversation came to, and how it left the resident feeling."""
    schema = record(summary=TEXT, importance=NUMBER, warmth=one_of(list(_WARMTH)), feeling=TEXT)
    partner = others[0]
    request = prompting.compose(
        thought, "look_back", max_tokens=160, schema=schema, lines=lines, partner=of(thought, partner)
    )

    def read(answer: str) -> tuple[str, int, str, int]:
        said, name = answers.fields(answer), first_name(thought.me.name)
        summary, feeling = (voice.about_speaker(answers.text(said.get(part)), name) for part in ("summary", "feeling"))
        if (languages.english() and cues.SECOND_PERSON.search(summary)) or _OF_THE_FORM.search(summary):
            raise BadAnswer("the summary is said to someone, or speaks of the form of the answer")
        if languages.english() and len(feeling.split()) <= 4 and name not in feeling:
            feeling = f"{name} feels {feeling[0].lower()}{feeling[1:].rstrip('.')} about {first_name(partner.name)}"
        warmth = _WARMTH.get(answers.option(said.get("warmth"), list(_WARMTH)) or "", 0)
        return summary, answers.number(said.get("importance"), 1, 10) or 3, feeling, warmth

    found = await asking.ask(thought, request, read)
    if found:
        summary, importance, feeling, warmth = found
        said = [m.id for m in thought.mind.stream.latest(200) if m.source.ref.startswith(f"{conversation}/")]
        thought.remember("reflection", voice.as_sentence(summary), importance, thought.inferred(*said), "model")
        known = of(thought, partner)
        closeness = max(-100, min(100, known.closeness + warmth))
        thought.put(known.but(closeness=closeness, feeling=voice.as_sentence(feeling)))
    thought.decide(f"feeling for {partner.name}", found[2] if found else "unchanged", "model" if found else "fallback")
