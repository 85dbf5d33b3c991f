"""News: what a resident thinks worth passing on, and who is known to have it already."""

from collections.abc import Iterable

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.entries import DEAR, Act, Belief, Evidence, Impression, News, Relationship, Stance
from townsfolk.mind.core.percepts import Heard
from townsfolk.mind.core.records import Person, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.text import prose, times, voice
from townsfolk.mind.text.mentions import first_name, has_name

NEWSWORTHY = 6
PERSONAL = 4
"""The importance of what someone tells of their own life."""
COMMON_KNOWLEDGE = 6
"""Once this many are known to have heard someone else's news, a resident takes it that everyone has."""
SAME_NEWS = 600
"""The likeness, in thousandths, below which two sentences do not tell of one thing."""
_ON_THE_MATTER = 400
_RESTATED = 800
"""From this likeness they do, unless one contradicts the other."""
_FRESH_FOR = 3 * DAY


def keep(
    thought: Thought,
    text: str,
    memory: int,
    own: bool,
    knowing: Iterable[str] = (),
    intimate: bool = False,
    until: Time | None = None,
    told: Evidence | None = None,
) -> News:
    """What nobody `told` the resident is their own knowledge."""
    importance = max(NEWSWORTHY * (not intimate), estimates.importance(thought.vectors, text))
    item = News(key=f"{memory:06}", text=prose.as_sentence(text), time=thought.now, own=own, memory=memory)
    thought.put(item := item.but(knowing=tuple(knowing), importance=importance, intimate=intimate, until=until))
    source, cause = (told.teller.name, "") if told and told.teller else (thought.me.name, "it is their own knowledge")
    if not intimate:
        held = Belief(
            key=item.key, claim=as_fact(thought, item), stance="believes", source=source, time=item.time, memory=memory
        )
        thought.put(held.but(cause=cause, pending=told))
    return item


def stance(thought: Thought, item: News) -> Stance:
    held = thought.mind.get(Belief, item.key)
    return held.stance if held else "believes"


def as_fact(thought: Thought, item: News) -> str:
    """With the resident called by name, and its days as seen from now."""
    return voice.about_speaker(times.as_of(item.text, item.time, thought.now), first_name(thought.me.name))


async def hear(thought: Thought, heard: Heard, act: Act, memory: int) -> None:
    """Everyone in a conversation now has whatever was told in it, and what is new is kept."""
    present, speaker = sorted(person.id for person in heard.members), heard.line.speaker
    as_news = act.kind in ("tell", "dispute")
    # A puzzle's clues are not in doubt.
    told = None if thought.mind.get(Riddle) else Evidence(text=heard.line.text, time=thought.now, teller=speaker)
    if known := await known_as(thought, act.claim):
        share(thought, known, present)
        held = thought.mind.get(Belief, known.key)
        if held and held.stance == "doubts" and speaker.name not in (held.source, thought.me.name):
            thought.put(held.but(pending=told))
    elif speaker.id != thought.me.id and (as_news or _is_dear(thought, speaker)):
        keep(thought, act.claim, memory, False, present, intimate=not as_news, until=act.until, told=told)


async def known_as(thought: Thought, claim: str) -> News | None:
    """The news that a claim tells again. To the encoder, a thing and its opposite are alike."""
    # A puzzle's clues differ in a word or two.
    items = [one for one in thought.mind.all(News) if not clues.differ(thought.mind, one.text, claim)]
    name = first_name(thought.me.name)
    texts = [voice.about_speaker(one.text, name) for one in items[-200:]]
    ranked = sorted(zip(thought.vectors.likeness(claim, texts), texts, range(-len(texts), 0), strict=True))
    for likeness, text, at in reversed(ranked[-2:]):
        if likeness < SAME_NEWS:
            break
        if text == claim or (found := await thought.entails(text, claim)).verdict == "supported":
            return items[at]
        if likeness >= _RESTATED and found.verdict == "open":
            return items[at]
    return None


async def has_heard(thought: Thought, claim: str, since: Time) -> bool:
    """Whether anything that the resident has learnt since then tells a claim, whether or not they believe it."""
    name, texts = first_name(thought.me.name), [one.claim for one in thought.mind.all(Belief) if one.time >= since]
    for memory in thought.mind.stream.between(since, thought.now + 1):
        if memory.kind != "dismissed":
            own = memory.source.kind in ("seed", "input")
            texts.append(voice.about_speaker(memory.text, name) if own else memory.text)
    for likeness, text in sorted(zip(thought.vectors.likeness(claim, texts), texts, strict=True), reverse=True)[:3]:
        if likeness >= _ON_THE_MATTER and (await thought.entails(text, claim)).verdict == "supported":
            return True
    return False


def _is_dear(thought: Thought, person: Person) -> bool:
    known = thought.mind.get(Relationship, person.id)
    return known is not None and known.closeness >= DEAR


def share(thought: Thought, item: News, people: Iterable[str]) -> None:
    thought.put(item.but(knowing=tuple(sorted({*item.knowing, *people}))))


def is_worth_telling(thought: Thought, item: News, person: Person | None = None) -> bool:
    """To `person`, or else in public."""
    stale = (not item.own and thought.now - item.time >= _FRESH_FOR) or (item.until or thought.now) < thought.now
    rejected = stance(thought, item) == "rejects"
    return not (stale or rejected) and (not item.intimate or (person is not None and _is_dear(thought, person)))


def is_pressing(thought: Thought, item: News) -> bool:
    """Whether it is reason enough to stop anyone: their own news until it has got about, or news of themselves."""
    personal = has_name(as_fact(thought, item), first_name(thought.me.name)) or thought.mind.get(Riddle) is not None
    return item.own and (personal or len(item.knowing) < COMMON_KNOWLEDGE)


def _is_held_against(thought: Thought, item: News, person: Person) -> bool:
    impression = thought.mind.get(Impression, f"{item.key}/{person.id}")
    return impression is not None and impression.change < 0


def untold(thought: Thought, person: Person) -> News | None:
    """The resident's own news first, then the weightiest, then the latest. Nobody is told news of themselves."""
    waiting = [
        one
        for one in thought.mind.all(News)
        if person.id not in one.knowing
        and is_worth_telling(thought, one, person)
        and ((one.own and not _is_held_against(thought, one, person)) or first_name(person.name) not in one.text)
        and (one.own or len(one.knowing) < COMMON_KNOWLEDGE or thought.mind.get(Riddle))
    ]
    return max(waiting, key=lambda one: (one.own, one.importance, one.memory), default=None)
