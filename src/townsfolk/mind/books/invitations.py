"""Invitations: what the act of a line tells its hearers of a gathering or a meeting, and of who is coming."""

from collections.abc import Iterable

from townsfolk.mind import feelings
from townsfolk.mind.books import commitments
from townsfolk.mind.core.entries import Act, Commitment, Event
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Heard, TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text.languages import worded


def hear(thought: Thought, heard: Heard, act: Act, memory: int) -> None:
    speaker, me = heard.line.speaker, thought.me.person
    if act.kind in ("accept", "confirm", "refuse", "propose") and speaker != me and me in heard.members:
        _note_answer(thought, heard, act)
        _hear_answer(thought, speaker, act.kind in ("accept", "confirm"), memory)
    elif act.kind in ("accept", "refuse") and speaker == me and (put := put_by(thought, heard.to)):
        # The mind settles what it answers itself, so this is a person in its body.
        commitments.settle(thought, put, act.kind == "accept", heard.line.text)
    if act.event is None or act.event.start <= thought.now:
        return
    one = _known_as(thought, act.event) or commitments.new(act.event, "heard", memory)
    one = _note(one, knowing=(person.id for person in heard.members))
    asked = heard.to == me or (me in heard.members and act.kind == "invite")
    if act.kind == "request":
        one = one.but(helping="asked") if heard.to == me and one.helping == "no" else one
    elif act.kind != "tell" and speaker == me:
        one = _note(one, awaiting=(person.id for person in heard.members if person != me))
        one = one.but(status="hosting" if one.host == me else "proposed") if one.status == "heard" else one
    # One who has said no may think again when someone else asks them.
    elif (
        act.kind != "tell"
        and asked
        and (one.status == "heard" or (one.status == "declined" and one.inviter != speaker))
    ):
        one = one.but(status="invited", inviter=speaker)
    thought.put(one)


def put_by(thought: Thought, person: Person) -> Commitment | None:
    """What someone has asked the resident to, and has had no answer to."""
    return next(
        (one for one in commitments.upcoming(thought) if one.status == "invited" and one.inviter == person), None
    )


def put_to(thought: Thought, person: Person) -> Commitment | None:
    return next((one for one in commitments.upcoming(thought) if person.id in one.awaiting), None)


def key_of(thought: Thought, event: Event | None) -> str | None:
    known = event and _known_as(thought, event)
    return known.key if known else None


def _known_as(thought: Thought, event: Event) -> Commitment | None:
    """With the name, the host or the end that an earlier telling left out."""
    known = next(
        (one for one in commitments.upcoming(thought) if (one.start, one.place) == (event.start, event.place)), None
    )
    if known is None or known.status == "hosting":
        return known
    known = known.but(
        host=known.host or event.host, what=event.what if known.what == commitments.GATHERING else known.what
    )
    untold = known.end - known.start == commitments.USUAL_LENGTH
    return commitments.ending_at(thought, known, event.end) if untold and event.end else known


def _note_answer(thought: Thought, heard: Heard, act: Act) -> None:
    """Of someone else's invitation, so that the resident does not go and ask them again."""
    put = next((line.act for line in reversed(heard.earlier) if line.act and line.act.event), None)
    one = _known_as(thought, put.event) if put and put.event and put.kind == "invite" else None
    if one and act.kind != "propose" and heard.line.speaker.id not in one.awaiting:
        thought.put(_note(one, **{"refusing" if act.kind == "refuse" else "coming": [heard.line.speaker.id]}))


def _hear_answer(thought: Thought, speaker: Person, yes: bool, memory: int) -> None:
    if (one := put_to(thought, speaker)) is None:
        return
    one = one.but(awaiting=tuple(person for person in one.awaiting if person != speaker.id))
    thought.put(one := _note(one, **{"coming" if yes else "refusing": [speaker.id]}))
    if yes and one.status == "proposed":
        commitments.settle(thought, one.but(inviter=speaker), True, "it was their own idea")
    phrase = "{name} is coming to {what}." if yes else "{name} is not coming to {what}."
    verdict = worded(phrase, name=speaker.name, what=commitments.title(thought, one))
    thought.remember("plan", verdict, 5, thought.inferred(memory))
    feelings.feel(thought, 100 if yes else -100, verdict)


def _note(appointment: Commitment, **people: Iterable[str]) -> Commitment:
    return appointment.but(**{name: tuple(sorted({*getattr(appointment, name), *ids})) for name, ids in people.items()})


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    """An invitation that came too late to be answered is still weighed."""
    for one in commitments.upcoming(thought):
        if one.status == "invited" and one.inviter in ended.others:
            thought.intend(Think(kind="weigh", subject=one.key, arguments={"key": one.key}))
        elif one.awaiting or one.helping == "asked":
            thought.put(one.but(awaiting=(), helping="no" if one.helping == "asked" else one.helping))
