"""What a game tells a mind, as the town's percepts. None of it waits for a model."""

from functools import partial

from townsfolk.character import background, backlog, matching, persona
from townsfolk.character.life import Life
from townsfolk.character.results import Recollection, recollection
from townsfolk.character.traffic import Rank
from townsfolk.mind.books import beliefs, goals, news
from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Percept, SawObject, SawPerson
from townsfolk.mind.core.records import Block, Revision, Sighting
from townsfolk.mind.core.thought import Outcome
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.retrieval.score import FORMULAS, retrieve
from townsfolk.mind.text import prose

_REACTION = 10 * MINUTE
CUED = "cued/"
"""The head of the id of a block that an action's example brought on. The action's name follows."""


async def remember(life: Life, text: str, at: Time) -> Recollection:
    life.save.log(at, "game", "remember", text)
    memory = Memory(0, at, "observation", text, estimates.importance(life.vectors, text), Source("input"), "encoder")
    return recollection(life.land(Outcome([memory]), at)[0])


async def recall(life: Life, query: str, count: int, rerank: bool, at: Time) -> list[Recollection]:
    def made(memory: Memory) -> bool:
        return memory.kind == "background" or memory.time <= at

    stream, formula = life.mind.stream, FORMULAS[life.card.retrieval]
    found = retrieve(stream, life.vectors, query, at, count, formula, made)
    if rerank:
        # All minds share this thread. The other one only reads, as the stream has just been indexed.
        frozen, reranker = stream.snapshot(), await life.exchange.reranker(life.card.language)
        again = partial(retrieve, frozen, life.vectors, query, at, count, formula, made, reranker)
        found = await background.in_thread(again)
    life.land(Outcome(accessed={one.memory.id for one in found}), at)
    return [recollection(one.memory) for one in found]


async def perceive(life: Life, text: str) -> None:
    thought = life.thought("observe")
    importance = estimates.importance(life.vectors, text)
    memory = thought.remember("observation", text, importance, Source("input", thought.id), "encoder")
    if importance >= news.NEWSWORTHY:
        news.keep(thought, text, memory, own=False)
    await beliefs.witness(thought, text)
    goals.bear(thought, text, memory)
    life.land(thought.outcome)
    _take_cue(life, text, memory)


async def see_person(life: Life, name: str, doing: str, place: str | None) -> None:
    other, text = persona.person(name), f"{name} is {doing}."
    persona.meet(life, other)
    rating = {"importance": estimates.importance(life.vectors, text), "rated_by": "encoder"}
    seen = {"person": other, "action": life.name_for("input"), "doing": doing, "place": place, **rating}
    await observe(life, SawPerson.model_validate({**seen, "approachable": False, "passing": False}))
    _take_cue(life, text, len(life.mind.stream))


async def see_object(life: Life, name: str, state: str | None, place: str | None) -> None:
    holding = (one.name for one in life.card.places if name in one.objects)
    where = place or next(holding, None) or "hand"  # "the lamp at hand"
    seen, last = prose.as_sentence(f"The {name} is {state}"), life.mind.get(Sighting, name)
    if state and not (last and last.state == state):
        cues = [seen] if any(action.when for action in life.card.actions) else []
        await background.aside(lambda: estimates.trouble(life.vectors, state))
        await life.encode(f"The {name} at {where} is {state}.", *cues)
    before = len(life.mind.stream)
    await observe(life, SawObject(object=name, name=name, room=where, place=where, state=state))
    if state and len(life.mind.stream) > before:
        _take_cue(life, seen, len(life.mind.stream))


async def observe(life: Life, percept: Percept) -> None:
    outcome = await life.think_through(Think(kind="observe", arguments={"percepts": [percept]}), life.door(None))
    life.land(outcome)
    for think in (intent for intent in outcome.intents if isinstance(intent, Think)):
        if think.kind == "react":
            await _react(life, think)
        elif think.kind == "hear":
            backlog.add(life, think)
        elif think.kind in ("look_back", "weigh", "settle"):
            ponder(life, think)


def ponder(life: Life, think: Think) -> None:
    async def work() -> None:
        life.land(await life.think(think, life.door(Rank.UNPROMPTED)))

    life.in_background((think.kind, think.subject), work)


async def _react(life: Life, think: Think) -> None:
    """It is remembered and acted on at once. The model may then say better how."""
    first = await life.think_through(think, life.door(None))
    landed = life.land(first)
    key = f"mend/{think.subject}"
    life.card = life.card.but(grounds={**life.card.grounds, key: tuple(memory.id for memory in landed)})
    stopgap = life.mind.get(Revision, key)

    async def refine() -> None:
        outcome = await life.think(think, life.door(Rank.ASKED_FOR))
        if life.mind.get(Revision, key) == stopgap:
            revisions = {name: one for name, one in outcome.records.items() if name[0] is Revision}
            life.land(Outcome(records=revisions, decisions=outcome.decisions))

    if any(one.by == "fallback" for one in first.decisions):
        life.in_background((think.kind, think.subject), refine)


def _take_cue(life: Life, text: str, memory: int) -> None:
    match = matching.cued(life.vectors, text, life.card.actions)
    if not (match and (deed := matching.deed_in(match.action, [text]))):
        return
    thought, key = life.thought("react"), f"{CUED}{deed.name}"
    doing = f"going to {match.action.said_with(deed.arguments)}"
    hours = {"start": thought.now, "end": thought.now + _REACTION, "emoji": estimates.emoji(life.vectors, doing)}
    block = Block.model_validate(
        {"id": key, "kind": "reaction", "text": doing, "place": None, "by": "encoder", **hours}
    )
    # Of two reactions in one instant, the game's own prevails.
    if (other := agenda.block_at(thought.mind, thought.now)) and other.kind == "reaction":
        agenda.cancel(thought, other.id)
    agenda.revise(thought, block, text)
    thought.decide(text, str(deed), "encoder", match.grounds)
    life.land(thought.outcome)
    life.card = life.card.but(grounds={**life.card.grounds, key: (memory,)})
