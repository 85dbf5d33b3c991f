"""Observing: percepts become memories and entries in the books, and may start a reaction. It lands at once."""

from townsfolk.mind import arrival, care, feelings, reaction
from townsfolk.mind.books import attendance, beliefs, deeds, promises, tidings, ties
from townsfolk.mind.conversation import approach, hearing
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.offers import Offers
from townsfolk.mind.core.percepts import (
    Arrived,
    Bound,
    Did,
    Directed,
    Freed,
    Heard,
    Offered,
    Percept,
    Read,
    Refused,
    SawObject,
    SawPerson,
    SawPlace,
    TalkEnded,
    Told,
    Treated,
    Whispered,
)
from townsfolk.mind.core.records import Glimpse, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import boards, requests
from townsfolk.mind.memory import Source
from townsfolk.mind.planning import attempts, directions
from townsfolk.mind.text import languages, mentions, voice
from townsfolk.mind.text.languages import worded

_NOTE_AGAIN = 45 * MINUTE
"""Someone who stays in view is noted no more often than this, unless they do something striking."""
_FRESH = 40
"""What has happened within this many memories is no news when it happens again."""
_STRIKING = 5
_MOST_NOTED = 20
"""Once so many doings have been noted within `_NOTE_AGAIN`, a stranger's pass unnoted, unless they are striking."""
_WHISPER = 9


async def observe(thought: Thought, percepts: list[Percept]) -> None:
    for percept in percepts:
        match percept:
            case Arrived():
                await arrival.arrive(thought, percept)
            case Did():
                text = _doing(thought, thought.me.name, percept.text, percept.place)
                source = Source("action", percept.action)
                rating = (1, "rule") if _is_repeat(thought, text) else (percept.importance, percept.rated_by)
                thought.remember("observation", text, rating[0], source, rating[1])
                attendance.take_stock(thought, percept.place)
                promises.take_stock(thought)
                attempts.take_stock(thought, percept.place)
                if percept.place:
                    await beliefs.witness(thought, text, mentions.bare_name(percept.place))
                feelings.turn_to(thought, percept.text)
            case SawPerson():
                attendance.see(thought, percept.person, percept.place)
                await _see_person(thought, percept)
                requests.notice(thought, percept)
            case SawObject():
                reaction.notice(thought, percept)
            case SawPlace():
                _learn(thought, percept.place)
            case Heard():
                if not await care.keeps_private(thought, percept):
                    await hearing.hear(thought, percept.but(earlier=tuple(care.in_the_story(thought, percept.earlier))))
                    _learn(thought, *percept.named)
            case TalkEnded():
                feelings.after_talk(thought, percept)
                hearing.after_talk(thought, percept.but(lines=tuple(care.in_the_story(thought, percept.lines))))
            case Refused():
                reaction.put_up_with(thought, percept)
            case Freed():
                reaction.stop_waiting(thought)
            case Whispered():
                if await care.dismisses(thought, percept):
                    continue
                _learn(thought, *percept.named)
                _heed(thought, percept)
            case Told():
                _learn(thought, *percept.named)
                tidings.take_in(thought, percept)
            case Offered():
                _learn(thought, *percept.named)
                deeds.take_in(thought, Offers(open=percept.open))
                if percept.conditions != feelings.condition_of(thought.mind):
                    thought.put(percept.conditions)
            case Directed():
                _learn(thought, *filter(None, [percept.at]))
                directions.follow(thought, percept)
            case Bound():
                tidings.bind(thought, percept)
            case Read():
                _learn(thought, *percept.named)
                await boards.read(thought, percept)
            case Treated():
                requests.take_stock(thought, percept)
    near = [percept for percept in percepts if isinstance(percept, SawPerson) and percept.approachable]
    if arrival.is_behind(thought.mind) and (near or any(isinstance(one, Heard | Read) for one in percepts)):
        thought.intend(Think(kind="read", arguments={"seen": near}, at_once=True))
    else:
        approach.consider(thought, near)


def _heed(thought: Thought, whisper: Whispered) -> None:
    text = voice.as_own(whisper.text)
    memory = thought.remember("observation", text, _WHISPER, Source("input", whisper.input))
    feelings.take_in(thought, text)
    if thought.settings.remembers:
        arguments = {"memory": memory, "people": whisper.people}
        thought.intend(Think(kind="heed", subject=str(memory), arguments=arguments, at_once=True))


def _doing(thought: Thought, name: str, activity: str, place: str | None) -> str:
    known = thought.mind.get(KnownPlace, place or "")
    public = place and known and not known.private and not mentions.names_place(activity, place)
    phrase = "{name} is {activity} at {place}." if public else "{name} is {activity}."
    return worded(phrase, name=name, activity=languages.current().activity(activity), place=place)


def _is_repeat(thought: Thought, text: str) -> bool:
    return any(memory.text == text for memory in thought.mind.stream.latest(_FRESH))


async def _see_person(thought: Thought, seen: SawPerson) -> None:
    last = thought.mind.get(Glimpse, seen.person.id)
    moved = last is not None and seen.place is not None and last.place != seen.place
    if last and not moved and thought.now - last.time < _NOTE_AGAIN and seen.importance < _STRIKING:
        return
    text = _doing(thought, seen.person.name, seen.doing, None if seen.passing else seen.place)
    known = not ties.is_stranger(thought, seen.person)
    if not _is_repeat(thought, text) and (known or not (seen.passing or _is_lost_in_the_crowd(thought, seen))):
        # What others do matters less to a resident than it does to them.
        importance = seen.importance if seen.importance >= _STRIKING else 1
        thought.remember("observation", text, importance, Source("action", seen.action), seen.rated_by)
        await beliefs.see(thought, seen.person, text)
    glimpse = Glimpse(key=seen.person.id, time=thought.now, place=seen.place)
    thought.put(glimpse.but(considered=last.considered) if last else glimpse)


def _is_lost_in_the_crowd(thought: Thought, seen: SawPerson) -> bool:
    lately = (*thought.mind.stream.between(thought.now - _NOTE_AGAIN, thought.now + 1), *thought.outcome.memories)
    return seen.importance < _STRIKING and sum(one.source.kind == "action" for one in lately) >= _MOST_NOTED


def _learn(thought: Thought, *places: KnownPlace) -> None:
    for place in places:
        known = thought.mind.get(KnownPlace, place.key)
        if known is None or len(place.objects) > len(known.objects):
            thought.put(thought.me.sees_as(place))
