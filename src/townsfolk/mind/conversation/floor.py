"""What a resident does with their turn: respond, raise a matter, or have the last word."""

from dataclasses import replace

from townsfolk.mind.books import deeds, ties
from townsfolk.mind.conversation import matters, meetings, responses
from townsfolk.mind.conversation.moves import OFFERS, RAISING, Move, at_stake, bearing_on, kind_of, raising
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.entries import Matter, Opening, Thread
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text.mentions import first_name

_JUST_NOW = 10 * MINUTE


async def choose(thought: Thought, others: list[Person], lines: list[Line], thread: Thread, last: bool) -> Move | None:
    """Each line has its act. None means that the resident has nothing more to say."""
    latest = next((line.speaker for line in reversed(lines) if line.speaker in others), others[0])
    if owed := responses.owed(thought, lines):
        return replace(await responses.respond(thought, owed, lines, thread, last), answering=owed)
    if not last and (move := await responses.own_stake(thought, lines, thread)):
        return move
    parted, typed = bool(lines) and kind_of(lines[-1]) == "part", bool(lines) and lines[-1].typed
    # Small talk is only ever the first thing that someone raises, and never follows a quarrel.
    briefly = (parted and not ties.is_stranger(thought, latest)) or typed or bool(thread.raised or at_stake(lines))
    matter = None if last else _stopped_for(thought, others, lines, thread)
    if matter or (not last and (matter := await _next_matter(thought, latest, others, lines, thread, briefly))):
        return raising(thought, await meetings.made_definite(thought, matter))
    # In a group, the last word is for the one who was spoken to.
    if lines and not typed and (parted or lines[-1].to not in (thought.me.id, "")):
        return None
    # A person is left to end a talk themselves, and someone who stops with nothing to raise just says hello.
    if not lines or (typed and not parted):
        return Move("remark", latest, notes=await bearing_on(thought, lines[-1].text if lines else "", thread))
    upshot = deeds.upshot(thought) if lines and kind_of(lines[-1]) == "accept" else None
    return Move(
        "part", latest, direction=f"is sorry, because {upshot.refused.rstrip('.')}" if upshot and upshot.refused else ""
    )


def _stopped_for(thought: Thought, others: list[Person], lines: list[Line], thread: Thread) -> Matter | None:
    """What the resident came over to say, unless the talk or some news has overtaken it."""
    opening = thought.mind.get(Opening)
    if opening is None or thought.now - opening.time > _JUST_NOW or opening.matter.to not in others or thread.raised:
        return None
    matter = opening.matter
    if matter.secret:
        return matter if len(others) == 1 else None
    if matter.kind in (*OFFERS, "tell", "deed") and not matter.event:
        return matter if matter in matters.worth_telling(thought, matter.to) else None
    return (
        None
        if matter.kind in ("share", "ask", "propose") and (lines or matters.pressing(thought, matter.to))
        else matter
    )


async def _next_matter(
    thought: Thought, person: Person, others: list[Person], lines: list[Line], thread: Thread, briefly: bool
) -> Matter | None:
    """With `briefly`, only what is worth holding someone up for."""
    scene = f'{first_name(lines[-1].speaker.name)}: "{lines[-1].text}"' if lines else ""
    found = (
        matters.worth_telling(thought, person)
        if briefly
        else await matters.candidates(thought, person, scene, not lines, alone=len(others) == 1)
    )
    # Only the resident's own business is worth a second matter of theirs, or a third in all.
    if thread.raised or sum(kind_of(line) in RAISING for line in lines) >= 2:
        found = [one for one in found if one in matters.pressing(thought, person)]
    if not found:
        return None
    matter, chosen = await matters.choose(thought, person, found, thread.raised, scene, len(lines))
    choice = f"{matter.kind}: {matter.text}" if matter else "nothing more"
    thought.decide(f"what to raise with {person.name}", choice, chosen.by, kind="matter", options=chosen.odds)
    return matter
