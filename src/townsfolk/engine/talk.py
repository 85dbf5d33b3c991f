"""Conversations as the world sees them: who is in one, whose turn it is, and who hears."""

import json
import math
from collections.abc import Sequence

from townsfolk.engine import movement, offers
from townsfolk.engine.bodies import Conversation, Turn, Walk
from townsfolk.engine.perception import can_talk
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.clock import LONG_AGO, MINUTE
from townsfolk.mind.core.entries import IN_CONFIDENCE, Act
from townsfolk.mind.core.intents import Activity, Remark, Say, Think
from townsfolk.mind.core.percepts import Heard, Line, Refused, TalkEnded
from townsfolk.mind.core.records import Person, Step
from townsfolk.mind.text.mentions import first_name
from townsfolk.store.rows import UtteranceRow
from townsfolk.world.names import words

TALKING = "💬"
LARGEST_GROUP = 4
TALKING_DISTANCE = 3
_MOST_BYSTANDERS = 6
"""In a crowd, only the nearest make out a line. Each may weigh it, join in or pass it on."""
_PATIENCE = 3 * MINUTE
"""How long the others wait for a person to say something."""


def hold(stage: Stage, resident: str, until: int) -> None:
    """Two who meet stand still while one of them decides whether to speak."""
    body = stage.bodies[resident]
    if body.conversation is None and not body.engaged and not body.controlled:
        movement.halt(stage, resident)
        stage.change(resident, held_until=max(until, body.held_until))


def approach(stage: Stage, resident: str, partner: str, eager: bool) -> None:
    """A partner is claimed only now, and may have gone."""
    body = stage.bodies[resident]
    if body.conversation is not None:
        begun = stage.conversations[body.conversation]
        unspoken = begun.speaker == partner and not begun.turns
        if eager and body.began == stage.now and unspoken and not stage.bodies[partner].controlled:
            _give_turn(stage, body.conversation, resident)
        return
    other = stage.bodies.get(partner)
    # A person who is on the way to talk to someone is not waylaid.
    if (
        other is None
        or other.seeks not in (None, resident)
        or not can_talk(stage, resident, partner)
        or (other.conversation is not None and not _has_room(stage, other.conversation))
    ):
        name = stage.setup.person(partner).name
        stage.tell(resident, Refused(action=stage.action_of(resident), cause="gone", what=name))
    elif other.seeks and other.conversation is None:
        join(stage, partner, resident)
    else:
        join(stage, resident, partner)


def join(stage: Stage, resident: str, partner: str) -> None:
    """Open a conversation and have the first word, or join the partner's and wait for a turn."""
    begun = stage.bodies[partner].conversation
    if begun is not None and _is_hushed(stage, begun):  # they break off when a person walks up
        end(stage, begun)
        begun = None
    if begun is None:
        number = len(stage.conversations) + 1
        stage.put_conversation(number, Conversation(members=(resident, partner), speaker=resident))
        _enter(stage, partner, number)
    else:
        number, conversation = begun, stage.conversations[begun]
        stage.put_conversation(number, conversation.but(members=(*conversation.members, resident)))
    _enter(stage, resident, number)
    _walk_up(stage, resident, partner)
    if begun is None:
        _give_turn(stage, number, resident)


def change_hands(stage: Stage, resident: str) -> None:
    """A turn that was the mind's becomes the person's, or the other way about."""
    number = stage.bodies[resident].conversation
    if number is not None and stage.conversations[number].speaker == resident:
        _give_turn(stage, number, resident)


def await_person(stage: Stage, who: str) -> None:
    """At a person's turn, say what they have typed, or end the conversation if they have been silent too long."""
    body = stage.bodies[who]
    assert body.conversation is not None
    conversation = stage.conversations[body.conversation]
    if conversation.speaker != who:
        return
    if body.words:
        text, others = body.words[0], [member for member in conversation.members if member != who]
        latest = next((turn.speaker for turn in reversed(conversation.turns) if turn.speaker != who), others[0])
        stage.change(who, words=body.words[1:], held_until=LONG_AGO)
        to = named_in(stage, text, others) or latest
        say(stage, who, Say(conversation=str(body.conversation), text=text, to=to, expects_answer=True), "")
    elif body.held_until <= stage.now:
        end(stage, body.conversation)


def named_in(stage: Stage, text: str, among: Sequence[str]) -> str | None:
    """The first whose first name is in a typed line, in any letter case."""
    names = {who: words(first_name(stage.setup.names[who]))[-1:] for who in among}
    return next((who for word in words(text) for who in among if word in names[who]), None)


def say(stage: Stage, resident: str, said: Say, thought: str) -> None:
    number = int(said.conversation)
    if said.text is None:
        end(stage, number)
        return
    if _confides(said.act) and len(stage.conversations[number].members) > 2:  # someone has joined meanwhile
        _give_turn(stage, number, resident)
        return
    conversation = _utter(stage, resident, said, thought)
    turns = conversation.turns
    spoken, typed = {turn.speaker for turn in turns}, turns[-1].typed
    persons = [member for member in _persons(stage, number) if member != resident]
    waiting = [person for person in persons if stage.bodies[person].words or person not in spoken]
    over = (said.ends and not waiting) or _turns_left(stage, number) <= 0
    _carry(stage, said, joinable=not over and _has_room(stage, number))
    if over:
        end(stage, number)
        return
    # With no limit on turns, two residents could otherwise talk past a person for ever.
    passed_over = [person for person in persons if person not in {turn.speaker for turn in turns[-2:]}]
    if not typed and (waiting or passed_over):
        _give_turn(stage, number, (waiting or passed_over)[0])
        return
    _give_turn(stage, number, said.to if said.expects_answer else _most_at_stake(stage, conversation, said))


def _most_at_stake(stage: Stage, conversation: Conversation, said: Say) -> str:
    """Someone who has just been named, or else whoever has been silent longest, and of those the one addressed."""
    last_spoke = {turn.speaker: index for index, turn in enumerate(conversation.turns)}
    others = [member for member in conversation.members if member != conversation.turns[-1].speaker]
    named = named_in(stage, said.text or "", [member for member in others if member != said.to])
    return named or min(others, key=lambda member: (last_spoke.get(member, -1), member != said.to))


def call_out(stage: Stage, resident: str, remark: Remark, thought: str) -> int | None:
    """A line that stops nobody. Returns its conversation, or None if the other is not there."""
    if remark.to not in stage.bodies or stage.place_of(remark.to) != stage.place_of(resident):
        return None
    number = remark.conversation or len(stage.conversations) + 1
    if remark.conversation is None:
        stage.put_conversation(number, Conversation(members=(resident, remark.to), speaker=None))
    said = Say(conversation=str(number), text=remark.text, to=remark.to, act=Act(kind="remark"))
    _utter(stage, resident, said, thought)
    _carry(stage, said, joinable=False)
    return number


def _utter(stage: Stage, resident: str, said: Say, thought: str) -> Conversation:
    assert said.text is not None
    number = int(said.conversation)
    conversation = stage.conversations[number]
    near = set() if _confides(said.act) or _is_hushed(stage, number) else _bystanders(stage, resident, conversation)
    near.update(member for member in conversation.members if member in stage.bodies)
    hearers = tuple(sorted(near - {resident}))
    typed = stage.bodies[resident].controlled
    turn = Turn(speaker=resident, text=said.text, heard_by=hearers, act=said.act, to=said.to, typed=typed)
    stage.put_conversation(number, conversation := conversation.but(turns=(*conversation.turns, turn)))
    about = (
        said.to,
        said.text,
        json.dumps(hearers),
        stage.place_of(resident),
        thought,
        said.act.kind if said.act else "",
    )
    stage.instant.utterances.append(UtteranceRow(number, len(conversation.turns), stage.now, resident, *about))
    return conversation


def _bystanders(stage: Stage, speaker: str, conversation: Conversation) -> set[str]:
    """Those who overhear a line. A person in earshot always does."""
    here, earshot = stage.where(speaker), stage.setup.settings.earshot
    others = (one for one in stage.census.around(here, earshot) if one not in conversation.members)
    near = [one for one in others if not stage.bodies[one].asleep and stage.grid.sees(here, stage.where(one), earshot)]
    near.sort(key=lambda one: (math.dist(here, stage.where(one)), one))
    return {*near[:_MOST_BYSTANDERS], *(one for one in near if stage.bodies[one].controlled)}


def _carry(stage: Stage, said: Say, joinable: bool) -> None:
    """Bring the last line to the ears of its speaker and of all who hear it."""
    number = int(said.conversation)
    conversation = stage.conversations[number]
    turn = conversation.turns[-1]
    named = offers.places_meant(stage.setup, turn.text)
    for hearer in (turn.speaker, *turn.heard_by):
        *earlier, line = _lines(stage, number, hearer)
        heard = Heard(
            utterance=f"{number}/{len(conversation.turns)}",
            conversation=said.conversation,
            line=line,
            earlier=tuple(earlier),
            members=_people(stage, conversation.members),
            to=stage.setup.person(said.to),
            place=stage.place_of(turn.speaker),
            named=tuple(offers.from_outside(one, hearer) for one in named),
            importance=said.importance,
            joinable=joinable and stage.bodies[hearer].conversation is None and can_talk(stage, hearer, turn.speaker),
        )
        stage.tell(hearer, heard)


def end(stage: Stage, number: int) -> None:
    conversation = stage.conversations[number]
    stage.put_conversation(number, conversation.but(speaker=None))
    for member in conversation.members:
        movement.halt(stage, member)
        stage.change(member, conversation=None)
        stage.stirred.add(member)
        others = _people(stage, conversation.members, but=member)
        ended = TalkEnded(conversation=str(number), others=others, lines=_lines(stage, number, member))
        stage.tell(member, ended)


def _has_room(stage: Stage, number: int) -> bool:
    """Whether one more can join, and would get to speak."""
    small = len(stage.conversations[number].members) < LARGEST_GROUP
    return small and _turns_left(stage, number) > 1 and not _is_hushed(stage, number)


def _confides(act: Act | None) -> bool:
    return act is not None and act.kind in IN_CONFIDENCE


def _is_hushed(stage: Stage, number: int) -> bool:
    """Once a secret has been told in it, nobody overhears a conversation."""
    return any(_confides(turn.act) for turn in stage.conversations[number].turns)


def _turns_left(stage: Stage, number: int) -> int:
    """They do not run down while a person takes part."""
    used = 0 if _persons(stage, number) else len(stage.conversations[number].turns)
    return stage.setup.settings.max_turns - used


def _persons(stage: Stage, number: int) -> list[str]:
    return [member for member in stage.conversations[number].members if stage.bodies[member].controlled]


def _give_turn(stage: Stage, number: int, speaker: str) -> None:
    conversation = stage.conversations[number]
    stage.put_conversation(number, conversation.but(speaker=speaker))
    if stage.bodies[speaker].controlled:
        stage.change(speaker, held_until=stage.now + _PATIENCE)
        await_person(stage, speaker)
        return
    arguments = {
        "conversation": str(number),
        "others": [person.model_dump() for person in _people(stage, conversation.members, but=speaker)],
        "lines": [line.model_dump() for line in _lines(stage, number, speaker)],
        "place": stage.place_of(speaker),
        "last": _turns_left(stage, number) <= 1,
    }
    stage.wishes.append((speaker, Think(kind="speak", subject=str(number), arguments=arguments)))


def _enter(stage: Stage, resident: str, number: int) -> None:
    movement.halt(stage, resident)
    if stage.change(resident, conversation=number, stage="doing", held_until=LONG_AGO).controlled:
        stage.change(resident, aim=None, seeks=None, waits_for=None)
    others = _people(stage, stage.conversations[number].members, but=resident)
    text = f"talking with {' and '.join(first_name(person.name) for person in others)}"
    step = Step(text=text, start=stage.now, end=stage.now + MINUTE, place=None, emoji=TALKING)
    stage.start_action(resident, Activity(step=step))


def _walk_up(stage: Stage, resident: str, partner: str) -> None:
    here, there = stage.where(resident), stage.where(partner)
    spot = next((tile for tile in stage.grid.beside(there) if not stage.census.is_taken(tile)), None)
    if spot and not stage.grid.sees(here, there, TALKING_DISTANCE):
        movement.put_down(stage, resident)
        stage.change(resident, walk=Walk.along(stage.grid.path(here, spot), stage.now), goal=spot)


def _people(stage: Stage, residents: tuple[str, ...], but: str | None = None) -> tuple[Person, ...]:
    return tuple(stage.setup.person(resident) for resident in residents if resident != but)


def _lines(stage: Stage, number: int, resident: str) -> tuple[Line, ...]:
    """Only what this resident said or heard."""
    return tuple(
        Line(speaker=stage.setup.person(turn.speaker), text=turn.text, act=turn.act, to=turn.to, typed=turn.typed)
        for turn in stage.conversations[number].turns
        if resident == turn.speaker or resident in turn.heard_by
    )
