"""Reacting to things: an object that is not as it should be, a door that is shut, a room that is taken."""

from townsfolk.mind import feelings
from townsfolk.mind.books import beliefs, news, secrets
from townsfolk.mind.core import estimates, questions
from townsfolk.mind.core.clock import HOUR, MINUTE, Time
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Refused, SawObject
from townsfolk.mind.core.questions import Chosen
from townsfolk.mind.core.records import Block, Glimpse, KnownObject, KnownPlace, Revision, Sighting
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.planning.blocks import Idea, idea_fields, idea_in, make_block
from townsfolk.mind.planning.placing import object_for
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose
from townsfolk.mind.text.languages import worded
from townsfolk.models import Choice, Filled

_PATIENCE = 20 * MINUTE
"""How long a resident waits for a room, or for a host who is late."""
_KNOCK_AGAIN = 10 * MINUTE
_FETCHING = 5 * MINUTE
_SEVERITY = {"danger": 9, "fault": 6, "neglect": 3, "harmless": 2}
_TAKES = {"danger": 5 * MINUTE, "fault": 15 * MINUTE, "neglect": 10 * MINUTE, "harmless": 5 * MINUTE}
_TOOLS = "fetching tools for a repair"
_STEPS_IN, _FETCHES, _CARRIES_ON = "steps in", "fetches tools", "carries on"
_WAIT, _RETRY = "wait", "wait/done"


def notice(thought: Thought, seen: SawObject) -> None:
    last = thought.mind.get(Sighting, seen.object)
    if seen.state is None:
        if last and last.state:
            thought.put(Sighting(key=seen.object, state=""))
            for block_id in (f"fetch/{seen.object}", f"mend/{seen.object}"):
                agenda.cancel(thought, block_id)
    elif seen.hidden and estimates.trouble(thought.vectors, seen.state) != "danger":
        return
    elif last is None or (last.state, last.ref) != (seen.state, seen.input):
        thought.put(Sighting(key=seen.object, state=seen.state, ref=seen.input))
        arguments = {"seen": seen.model_dump()}
        thought.intend(Think(kind="react", subject=seen.object, arguments=arguments, at_once=True))


async def react(thought: Thought, seen: SawObject) -> None:
    assert seen.state
    place = thought.mind.get(KnownPlace, seen.place)
    trouble = estimates.trouble(thought.vectors, seen.state)
    about = {"thing": seen.name, "place": seen.place, "state": seen.state}
    fact = worded("The {thing} at {place} is {state}.", **about)
    own = bool(place and place.own)
    chosen, remedy = await _respond(thought, seen, trouble, own)
    rating = remedy.importance if remedy else None
    importance, rated_by = rating or _SEVERITY[trouble], "model" if rating else "encoder"
    memory = thought.remember("observation", fact, importance, Source("object", seen.object), rated_by)
    await beliefs.witness(thought, fact)
    feelings.feel(thought, -20 * importance * (trouble != "harmless"), fact)
    if importance >= news.NEWSWORTHY:
        recently = [one for one in thought.mind.all(Glimpse) if thought.now - one.time <= HOUR]
        witnesses = [one.key for one in recently if one.place == seen.place]
        since = ", but I dealt with it" if remedy else ""
        told = worded(f"The {{thing}} at {{place}} was {{state}} earlier{since}.", **about)
        news.keep(thought, told, memory, own=False, knowing=witnesses)
    grounds = f"the encoder takes it for: {trouble}; it is {'' if own else 'not '}the resident's own place"
    thought.decide(
        fact, remedy.text if remedy else "carry on", chosen.by, grounds, kind="reaction", options=chosen.odds
    )
    if remedy is None:
        return

    start = thought.now
    others = [item for item in place.objects if item.id != seen.object] if place else []
    if chosen.option == _FETCHES and (store := _tool_store(thought, others, seen.room)):
        text = f"fetching tools from the {store.name}"
        fetch = _reaction(f"fetch/{seen.object}", text, start, _FETCHING, seen.place, store.id, "🧰")
        agenda.revise(thought, fetch, fact)
        start = fetch.end
    emoji = remedy.emoji or ("🧯" if trouble == "danger" else estimates.emoji(thought.vectors, remedy.text))
    mend = _reaction(f"mend/{seen.object}", remedy.text, start, _TAKES[trouble], seen.place, seen.object, emoji)
    agenda.revise(thought, mend.but(restores=True, importance=min(importance, 7), by=remedy.by), fact)


def _reaction(block_id: str, text: str, start: Time, length: int, place: str, item: str, emoji: str) -> Block:
    end = start + length
    return Block(id=block_id, kind="reaction", text=text, start=start, end=end, place=place, object=item, emoji=emoji)


def _tool_store(thought: Thought, objects: list[KnownObject], room: str) -> KnownObject | None:
    elsewhere = [item for item in objects if item.room != room]
    return object_for(thought.vectors, _TOOLS, elsewhere) or object_for(thought.vectors, _TOOLS, objects)


async def _respond(thought: Thought, seen: SawObject, trouble: str, own: bool) -> tuple[Chosen, Idea | None]:
    """Whether to put it right, and how. In a danger, the only question is how."""
    if thought.me.robot:
        return Chosen(_CARRIES_ON, "rule", {}), None
    options = (_STEPS_IN,) if trouble == "danger" else (_STEPS_IN, _FETCHES, _CARRIES_ON)
    choice = Choice("answer", options, ends=(_CARRIES_ON,))
    count, query = thought.settings.memories_in_prompt // 3, f"the {seen.name} is {seen.state}"
    known = await secrets.without(
        thought, thought.recall(query, count, lambda one: one.kind != "plan") if count else []
    )

    async def read(filled: Filled) -> tuple[Chosen, Idea | None]:
        chosen = questions.chosen(filled, choice)
        return chosen, None if chosen.option == _CARRIES_ON else idea_in(thought, filled)

    values = {"seen": seen, "own": own, "notes": [notes.of(thought, one) for one in known]}
    question = questions.form(thought, "react", [choice, *idea_fields(thought)], values, 0.2)
    if answered := await thought.fill(question, read):
        return answered
    if trouble != "danger" and (trouble == "harmless" or not own):
        return Chosen(_CARRIES_ON, "fallback", dict.fromkeys(options)), None
    stopgap = Chosen(_FETCHES if trouble == "fault" else _STEPS_IN, "fallback", dict.fromkeys(options))
    return stopgap, Idea(f"seeing to the {seen.name}", "fallback")


def put_up_with(thought: Thought, refused: Refused) -> None:
    """Wait for a room or a host, or go on with the same activity somewhere that is open."""
    block = agenda.block_at(thought.mind, thought.now)
    if block is None or refused.cause not in ("closed", "private", "occupied"):
        return
    state = {"closed": "closed", "private": "shut, with nobody to answer the door", "occupied": "occupied"}
    fact = prose.as_sentence(worded(f"{{what}} is {state[refused.cause]}.", what=refused.what))
    thought.remember("observation", fact, 2, Source("action", refused.action))
    feelings.feel(thought, -40, fact)
    if refused.cause == "occupied":
        step = agenda.step_at(thought.mind, block, thought.now)
        text, end = f"waiting for {refused.what}", thought.now + _PATIENCE
        instead = Block(id=_WAIT, kind="wait", text=text, start=thought.now, end=end, place=None, emoji="⏳")
        # The step is kept, cancelled, so that it can be taken up when the room is free.
        later = Block(**{**dict(step), "id": _RETRY, "kind": "wait"})
        thought.put(Revision(key=_RETRY, block=later, reason=fact, made=thought.now, cancelled=True))
    elif block.kind == "appointment" and thought.now < block.start + _PATIENCE:
        end = thought.now + _KNOCK_AGAIN
        instead = Block(
            id="knock", kind="wait", text="waiting at the door", start=thought.now, end=end, place=None, emoji="⏳"
        )
    else:
        idea = Idea(block.text if block.kind in ("free", "wish") else "taking it easy", "rule")
        instead = make_block(thought, f"instead/{block.id}", "wait", thought.now, block.end, idea, thought.me.home)
    agenda.revise(thought, instead, fact)
    thought.decide(fact, instead.text, "rule", kind="reaction")


def stop_waiting(thought: Thought) -> None:
    block, later = agenda.block_at(thought.mind, thought.now), thought.mind.get(Revision, _RETRY)
    if block and later and block.id == _WAIT:
        agenda.cancel(thought, _WAIT)
        length = min(later.block.end - later.block.start, 15 * MINUTE)
        agenda.revise(thought, later.block.but(start=thought.now, end=thought.now + length), "the room is free")
