"""Conversations as the world sees them: who is in one, whose turn it is, and who hears."""

import json

from townsfolk.engine import movement, offers
from townsfolk.engine.bodies import Conversation, Turn, Walk
from townsfolk.engine.perception import can_talk
from townsfolk.engine.stage import Stage
from townsfolk.mind.clock import MINUTE
from townsfolk.mind.intents import Act, Say, Think
from townsfolk.mind.mentions import first_name
from townsfolk.mind.percepts import Heard, Line, Refused, TalkEnded
from townsfolk.mind.records import Person, Step
from townsfolk.store.rows import UtteranceRow

TALKING = "💬"
LARGEST_GROUP = 4
_TALKING_DISTANCE = 3


def hold(stage: Stage, resident: str, until: int) -> None:
    """Two who meet stand still while one of them decides whether to speak."""
    body = stage.bodies[resident]
    if body.conversation is None and not body.engaged:
        movement.halt(stage, resident)
        stage.change(resident, held_until=max(until, body.held_until))


def approach(stage: Stage, resident: str, partner: str, eager: bool) -> None:
    """A partner is claimed only now, and may have gone."""
    body = stage.bodies[resident]
    if body.conversation is not None:
        begun = stage.conversations[body.conversation]
        if eager and body.began == stage.now and begun.speaker == partner and not begun.turns:
            _give_turn(stage, body.conversation, resident)
        return
    number = stage.bodies[partner].conversation
    if not can_talk(stage, resident, partner) or (number is not None and not _has_room(stage, number)):
        name = stage.setup.names[partner]
        stage.percepts[resident].append(Refused(action=stage.action_of(resident), cause="gone", what=name))
        return
    if number is None:
        number = len(stage.conversations) + 1
        stage.put_conversation(number, Conversation(members=(resident, partner), speaker=resident))
        _enter(stage, partner, number)
        _give_turn(stage, number, resident)
    else:
        conversation = stage.conversations[number]
        stage.put_conversation(number, conversation.but(members=(*conversation.members, resident)))
    _enter(stage, resident, number)
    _walk_up(stage, resident, partner)


def say(stage: Stage, resident: str, said: Say, thought: str) -> None:
    number = int(said.conversation)
    conversation = stage.conversations[number]
    if said.text is None:
        end(stage, number)
        return
    here, earshot = stage.where(resident), stage.setup.settings.earshot
    hearers = tuple(
        other
        for other, body in sorted(stage.bodies.items())
        if other != resident
        and (other in conversation.members or (not body.asleep and stage.grid.sees(here, stage.where(other), earshot)))
    )
    turns = (*conversation.turns, Turn(speaker=resident, text=said.text, heard_by=hearers, stress=said.stress))
    stage.put_conversation(number, conversation.but(turns=turns))
    place = stage.place_of(resident)
    row = UtteranceRow(number, len(turns), stage.now, resident, said.to, said.text, json.dumps(hearers), place, thought)
    stage.instant.utterances.append(row)

    over = said.ends or len(turns) >= stage.setup.settings.max_turns
    named = offers.places_meant(stage.map, said.text)
    for hearer in (resident, *hearers):
        *earlier, line = _lines(stage, number, hearer)
        free = stage.bodies[hearer].conversation is None
        heard = Heard(
            utterance=f"{number}/{len(turns)}",
            conversation=said.conversation,
            line=line,
            earlier=tuple(earlier),
            members=_people(stage, conversation.members),
            to=stage.setup.people[said.to],
            place=place,
            named=tuple(offers.from_outside(one, hearer) for one in named),
            importance=said.importance,
            joinable=free and not over and _has_room(stage, number) and can_talk(stage, hearer, resident),
        )
        stage.percepts[hearer].append(heard)
    if over:
        end(stage, number)
        return
    spoken = {turn.speaker for turn in turns}
    newcomer = next((member for member in conversation.members[2:] if member not in spoken), None)
    _give_turn(stage, number, said.to if said.expects_answer or newcomer is None else newcomer)


def end(stage: Stage, number: int) -> None:
    conversation = stage.conversations[number]
    stage.put_conversation(number, conversation.but(speaker=None))
    for member in conversation.members:
        movement.halt(stage, member)
        stage.change(member, conversation=None)
        stage.stirred.add(member)
        others = _people(stage, conversation.members, but=member)
        ended = TalkEnded(conversation=str(number), others=others, lines=_lines(stage, number, member))
        stage.percepts[member].append(ended)


def _has_room(stage: Stage, number: int) -> bool:
    """Whether one more can join, and would get to speak."""
    conversation = stage.conversations[number]
    left = stage.setup.settings.max_turns - len(conversation.turns)
    return len(conversation.members) < LARGEST_GROUP and left > 1


def _give_turn(stage: Stage, number: int, speaker: str) -> None:
    conversation = stage.conversations[number]
    stage.put_conversation(number, conversation.but(speaker=speaker))
    arguments = {
        "conversation": str(number),
        "others": [person.model_dump() for person in _people(stage, conversation.members, but=speaker)],
        "lines": [line.model_dump() for line in _lines(stage, number, speaker)],
        "place": stage.place_of(speaker),
        "last": len(conversation.turns) + 1 >= stage.setup.settings.max_turns,
    }
    stage.wishes.append((speaker, Think(kind="speak", subject=str(number), arguments=arguments)))


def _enter(stage: Stage, resident: str, number: int) -> None:
    movement.halt(stage, resident)
    stage.change(resident, conversation=number, stage="doing", held_until=0)
    others = _people(stage, stage.conversations[number].members, but=resident)
    text = f"talking with {' and '.join(first_name(person.name) for person in others)}"
    step = Step(text=text, start=stage.now, end=stage.now + MINUTE, place=None, emoji=TALKING)
    stage.start_action(resident, Act(step=step))


def _walk_up(stage: Stage, resident: str, partner: str) -> None:
    here, there = stage.where(resident), stage.where(partner)
    taken = {body.goal or body.tile for body in stage.bodies.values()}
    spot = next((tile for tile in stage.grid.beside(there) if tile not in taken), None)
    if spot and not stage.grid.sees(here, there, _TALKING_DISTANCE):
        movement.put_down(stage, resident)
        stage.change(resident, walk=Walk.along(stage.grid.path(here, spot), stage.now), goal=spot)


def _people(stage: Stage, residents: tuple[str, ...], but: str | None = None) -> tuple[Person, ...]:
    return tuple(stage.setup.people[resident] for resident in residents if resident != but)


def _lines(stage: Stage, number: int, resident: str) -> tuple[Line, ...]:
    """Only what this resident said or heard."""
    return tuple(
        Line(speaker=stage.setup.people[turn.speaker], text=turn.text, stress=turn.stress)
        for turn in stage.conversations[number].turns
        if resident == turn.speaker or resident in turn.heard_by
    )
