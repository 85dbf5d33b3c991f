"""Beliefs: whether a resident believes, doubts or rejects what they are told, and what changes their mind."""

from dataclasses import dataclass

from townsfolk.mind.books import goals, news, regard, secrets, ties
from townsfolk.mind.core import questions
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.entries import Belief, Evidence, News, Stance
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.questions import Chosen
from townsfolk.mind.core.records import Decider, Person, Riddle
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import languages, mentions
from townsfolk.mind.text.mentions import first_name

_STANCES: dict[str, Stance] = {"believe": "believes", "doubt": "doubts", "reject": "rejects"}
_ANSWERED = 3 * MINUTE
"""By then, one who answers a claim has weighed it."""
# In thousandths: of likeness, and of the odds of an entailment.
_BEARS, _MAY_CLASH, _LIKELY, _SURE = 330, 150, 800, 900
_PLAINLY = 950
"""The model's odds from which a claim is shown to be false. A small one leans that way."""


@dataclass(frozen=True)
class Known:
    """Something that a claim may go against."""

    fact: str
    memory: int
    held: Belief | None = None


@dataclass(frozen=True)
class Verdict:
    chosen: Chosen
    """`believe`, `doubt` or `reject`."""
    reasons: tuple[str, ...] = ()
    """What it goes against, if that may be spoken."""


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    return [
        (one.pending.time + _ANSWERED, Think(kind="believe", subject=one.key, arguments={"key": one.key}))
        for one in mind.all(Belief)
        if one.pending
    ]


def basis(mind: MindState, key: str) -> object:
    return mind.get(Belief, key)


async def think_over(thought: Thought, key: str) -> None:
    """What was heard with no answer given, or what has since come to light."""
    held, item = thought.mind.get(Belief, key), thought.mind.get(News, key)
    if not (held and item and (evidence := held.pending)):
        return
    thought.put(held := held.but(pending=None))
    if evidence.teller:
        await weigh(thought, held.claim, evidence.teller, evidence.text, item)
    elif evidence.seen:
        if await _tells_of_absence(thought, held, evidence.seen):
            _hold(thought, held, "rejects", evidence.text, "encoder" if languages.english() else "model")
    elif await _clash(thought, news.as_fact(thought, item), evidence.text):
        _hold(thought, held, "rejects", evidence.text, "model")
    elif held.stance == "doubts" and (await thought.entails(evidence.text, held.claim)).supported >= _SURE:
        _hold(thought, held, "believes", evidence.text, "encoder")


async def weigh(
    thought: Thought, claim: str, teller: Person, words: str, item: News | None, disputed: News | None = None
) -> Verdict:
    """`item` is the claim as it is kept, if it is. `disputed` is the news that it was said against."""
    held, them = thought.mind.get(Belief, item.key) if item else None, first_name(teller.name)
    against = _as_known(thought, disputed) if disputed else await _against(thought, claim, item)
    hearsay = await _heard_from(thought, against.held) if against and against.held else ""
    shown = {"them": them, "tie": notes.familiar(thought, ties.in_words(thought, teller)), "line": words}
    shown |= {"against": against.fact if against else "", "hearsay": hearsay}
    # Offered it with no ground, a small model rejects everything.
    options = [one for one in _STANCES if one != "reject" or (against and not hearsay) or ties.is_sore(thought, teller)]
    chosen = await questions.choose(thought, "believe", options, shown)
    stance = _STANCES[chosen.option]
    odds: dict[str, int | None] = {_STANCES[one]: share for one, share in chosen.odds.items()}
    cause = f'{teller.name} said: "{words}"'
    cause += f" It goes against this: {against.fact}" if against else ""
    thought.decide(claim, stance, chosen.by, cause, kind="belief", options=odds)
    if held and (held.pending or not held.cause or held.stance != stance):
        thought.put(held.but(stance=stance, cause=cause, time=thought.now, pending=None))
    if item and stance == "believes":
        if against and against.held:
            _hold(thought, against.held, "rejects", f'{teller.name} said: "{words}"', chosen.by)
        _draw_on(thought, item)
    spoken = against and stance != "believes" and await secrets.without(thought, [thought.memory(against.memory)])
    return Verdict(chosen, (against.fact,) if against and spoken else ())


async def _heard_from(thought: Thought, held: Belief) -> str:
    """Nobody, for first-hand knowledge. What a scenario says that they know may itself be hearsay."""
    if held.source != thought.me.name:
        return first_name(held.source)
    learnt = notes.of(thought, thought.memory(held.memory))
    return "Someone" if (await thought.entails(learnt, "Someone said so.")).supported >= _LIKELY else ""


async def is_suspect(thought: Thought, claim: str, teller: Person, item: News | None) -> bool:
    """Whether there is any ground to disbelieve it. It asks no language model in English."""
    return ties.is_sore(thought, teller) or bool(await _at_odds(thought, claim, item))


def is_settled(thought: Thought, item: News) -> bool:
    """Whether it is believed already, or is a puzzle's clue."""
    held = thought.mind.get(Belief, item.key)
    return held is None or (held.stance == "believes" and bool(held.cause)) or thought.mind.get(Riddle) is not None


async def learn(thought: Thought, item: News) -> None:
    """An inner voice is not doubted. It may well speak of the latest rumour without saying what that was."""
    fact, hearsay = news.as_fact(thought, item), _hearsay(thought)
    nearest = [one.held for one in await _at_odds(thought, fact, item) if one.held]
    for held in (nearest or hearsay[-1:])[:1]:
        _bring_up(thought, held.key, fact)
    _draw_on(thought, item)


async def witness(thought: Thought, text: str, place: str = "") -> None:
    """The resident sees something. What is only their own doing at a `place` counts once, for a claim that names it."""
    for held in _hearsay(thought):
        if not (
            _first_sight(thought, held, place) if place else thought.vectors.likeness(text, [held.claim])[0] >= _BEARS
        ):
            continue
        found = await thought.entails(text, held.claim) if languages.english() else None
        if not found or found.contradicted >= _SURE or (found.supported >= _SURE and held.stance == "doubts"):
            _bring_up(thought, held.key, text)


async def see(thought: Thought, person: Person, text: str) -> None:
    """To see someone shows only that they are here. To a small model, it disproves anything that is said of them."""
    name = first_name(person.name)
    for held in (one for one in _hearsay(thought) if one.source != person.name and _first_sight(thought, one, name)):
        if not languages.english() or await _tells_of_absence(thought, held, name):
            _bring_up(thought, held.key, text, name)


async def _tells_of_absence(thought: Thought, held: Belief, name: str) -> bool:
    return (await thought.entails(held.claim, f"{name} is gone.")).supported >= _SURE


def _first_sight(thought: Thought, held: Belief, name: str) -> bool:
    if first := name not in held.checked and mentions.has_name(held.claim, name, any_case=True):
        thought.put(held.but(checked=(*held.checked, name)))
    return first


def _bring_up(thought: Thought, key: str, text: str, seen: str = "") -> None:
    """It is weighed in a thought of its own, since perceiving must not wait for a model."""
    if held := thought.mind.get(Belief, key):
        evidence = Evidence(text=notes.familiar(thought, text), time=thought.now - _ANSWERED, seen=seen)
        thought.put(held.but(pending=evidence))


def _hearsay(thought: Thought) -> list[Belief]:
    held = (one for one in thought.mind.all(Belief) if one.stance != "rejects")
    return [one for one in held if one.source != thought.me.name and not one.pending]


def _hold(thought: Thought, held: Belief, stance: Stance, cause: str, by: Decider) -> None:
    thought.put(held.but(stance=stance, cause=cause, time=thought.now, pending=None))
    thought.decide(held.claim, stance, by, cause, kind="belief")
    if stance == "rejects":
        regard.withdraw(thought, held.memory, cause)


def _draw_on(thought: Thought, item: News) -> None:
    """What is believed may tell for or against someone, or bear on a goal."""
    regard.note_news(thought, fact := news.as_fact(thought, item), item.memory)
    # Talk of their own aims comes back to them, and a small model takes it for success.
    if item.own or not mentions.has_name(fact, first_name(thought.me.name)):
        goals.bear(thought, fact, item.memory)


def _as_known(thought: Thought, item: News) -> Known:
    return Known(news.as_fact(thought, item), item.memory, thought.mind.get(Belief, item.key))


async def _against(thought: Thought, claim: str, item: News | None) -> Known | None:
    for one in (await _at_odds(thought, claim, item))[:2]:
        if await _clash(thought, claim, one.fact):
            return one
    return None


async def _at_odds(thought: Thought, claim: str, item: News | None) -> list[Known]:
    """A shortlist, the likest first. To the entailment model, any two things about one person may contradict."""
    items = thought.mind.all(News)
    entered = {one.memory for one in items}

    def is_first_hand(memory: Memory) -> bool:
        seen = memory.kind == "observation" and memory.source.kind in ("input", "object")
        return (seen or memory.kind == "background") and memory.id not in entered

    known = [Known(notes.of(thought, one), one.id) for one in thought.recall(claim, 2, is_first_hand, _BEARS)]
    known += [_as_known(thought, one) for one in items[-50:] if one != item and news.stance(thought, one) != "rejects"]
    ranked = sorted(zip(thought.vectors.likeness(claim, [one.fact for one in known]), range(len(known)), strict=True))
    near = [known[at] for likeness, at in reversed(ranked[-3:]) if likeness >= _BEARS]
    if not languages.english():
        return near
    return [
        one for one in near if await _may_clash(thought, one.fact, claim) or await _may_clash(thought, claim, one.fact)
    ]


async def _may_clash(thought: Thought, text: str, claim: str) -> bool:
    return (await thought.entails(text, claim)).contradicted >= _MAY_CLASH


async def _clash(thought: Thought, claim: str, fact: str) -> bool:
    shown, grounds = {"claim": claim, "fact": fact}, f"given this: {fact}"
    found = await questions.settle(thought, "clash", ("possible", "false"), shown, claim, grounds, least=_PLAINLY)
    return found == "false"
