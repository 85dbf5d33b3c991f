"""Invitations: what a line says of a gathering or a meeting, and of who is coming, from its words alone."""

import re
from collections.abc import Iterable

from townsfolk.mind.books import ties
from townsfolk.mind.books.commitments import GATHERING, MEETING, USUAL_LENGTH, ending_at, new, settle, title, upcoming
from townsfolk.mind.conversation.weighing import weigh
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR
from townsfolk.mind.core.percepts import Heard, Line, TalkEnded
from townsfolk.mind.core.records import Appointment, KnownPlace, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import needs
from townsfolk.mind.text import cues, mentions
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.times import When, find_when


def hear(thought: Thought, heard: Heard, memory: int) -> Appointment | None:
    """Book whatever a line says of a gathering or a meeting. Returns the one that it announced."""
    speaker, text, me = heard.line.speaker, heard.line.text, thought.me.id
    among = any(person.id == me for person in heard.members)
    appointment = _announced(thought, heard, memory)
    if appointment:
        appointment = _note(appointment, knowing=(person.id for person in heard.members))
        if speaker.id == me:
            if appointment.status == "proposed":
                appointment = _note(appointment, awaiting=[heard.to.id])
            elif (
                appointment.status == "heard"
                and cues.COMMITTING.search(text)
                and not weigh(thought, appointment).certain
            ):
                settle(thought, appointment, True, "they said that they would be there", "rule")
                return appointment
        elif among and _is_open_to(appointment, heard) and _is_invitation(appointment, heard.line):
            appointment = appointment.but(status="invited", inviter=speaker)
        thought.put(appointment)
    if among and speaker.id != me:
        _hear_answer(thought, speaker, text, memory)
        by_tone = heard.line.stress and heard.line.stress.kind == "help"
        if heard.to.id == me and (by_tone or (cues.HELPING.search(text) and cues.SECOND_PERSON.search(text))):
            for one in upcoming(thought):
                theirs = (one.host or one.inviter) == speaker and one.what != MEETING
                if theirs and one.helping == "no" and one.status != "declined":
                    thought.put(one.but(helping="asked", host=speaker))
    return appointment


def _is_open_to(appointment: Appointment, heard: Heard) -> bool:
    """One who has said no may think again when someone else asks them."""
    asked = heard.line.stress and heard.line.stress.kind != "mention"
    anew = appointment.status == "declined" and heard.line.speaker != appointment.inviter and asked
    return appointment.status == "heard" or bool(anew)


def _is_invitation(appointment: Appointment, line: Line) -> bool:
    """Whoever tells of a gathering that is nobody else's, and not as hearsay, is taken to be asking one to it."""
    if line.stress:
        return line.stress.kind != "mention" or cues.invites(line.text)
    first_hand = appointment.host is None and not cues.HEARSAY.search(line.text)
    return appointment.host == line.speaker or first_hand or cues.invites(line.text)


def _announced(thought: Thought, heard: Heard, memory: int) -> Appointment | None:
    speaker, text = heard.line.speaker, heard.line.text
    when = find_when(text, thought.now)
    stress = heard.line.stress
    if when is None or (stress and stress.kind in ("news", "life", "help", "question")):
        return None
    # The place may have been named a turn before the time.
    context = " ".join([*(line.text for line in heard.earlier[-2:]), text])
    places = thought.mind.all(KnownPlace)
    place = mentions.place_in(text, places, heard.place) or mentions.place_in(context, places, heard.place)
    what = _occasion(heard.line)
    for known in upcoming(thought):
        same_day = clock.midnight(known.start) == clock.midnight(when.start)
        # "Let's get a table for 5:30" is no new appointment.
        same_hour = not when.dated and (when.start - known.start) % DAY < max(1, known.end - known.start)
        # A retelling that garbles the hour or the day is no second party.
        same_name = what is not None and what.casefold().split()[-1] in known.what.casefold()
        near = same_day and (not when.exact or abs(known.start - when.start) <= HOUR)
        if place in (None, known.place) and (near or same_name or same_hour):
            return _hosted(thought, _filled_in(thought, known, what, when), heard.line)
    inviting, hosting = bool(stress or cues.INVITING.search(text)), cues.HOSTING.search(text)
    if stress and stress.kind == "suggestion":
        what = None
    if place is None or not (inviting or (what and (hosting or cues.OCCASION.search(what)))):
        return None
    mine = speaker.id == thought.me.id
    appointment = new(
        thought,
        what or (GATHERING if stress and stress.kind != "suggestion" else MEETING),
        place,
        when,
        "proposed" if mine else "heard",
        memory,
    )
    return _hosted(thought, appointment, heard.line)


def _filled_in(thought: Thought, known: Appointment, what: str | None, when: When) -> Appointment:
    """With the name or the end that an earlier telling left out."""
    if known.what == GATHERING and what and cues.OCCASION.search(what):
        known = known.but(what=what)
    untold = known.status != "hosting" and known.end - known.start == USUAL_LENGTH
    return ending_at(thought, known, when.end) if untold and when.end and when.start == known.start else known


def _occasion(line: Line) -> str | None:
    named = line.stress.text if line.stress and line.stress.kind in ("hosting", "invitation", "mention") else None
    found = named or cues.occasion_in(line.text)
    # "Come to the Anchor" names a place, which is no occasion.
    return None if found and not named and found.istitle() and not cues.OCCASION.search(found) else found


def _hosted(thought: Thought, appointment: Appointment, line: Line) -> Appointment:
    """With its host, if the line tells: `my party`, `Ann's party`, `Ann is throwing a party`."""
    what = _occasion(line)
    if line.stress and line.stress.kind == "hosting":
        return appointment.but(host=line.speaker)
    if (appointment.host and appointment.host.id) or what is None or (line.stress and line.stress.kind == "suggestion"):
        return appointment
    people = [thought.me.person, line.speaker, *ties.known_people(thought)]
    before = line.text[: line.text.casefold().find(what.casefold())]
    holding = cues.HOSTING.search(before) or cues.OWNING.search(before)
    owner = before.split()[-1] if before.split() else ""
    subject = " ".join(before[: holding.start()].split(",")[-1].split()[-3:]) if holding else ""
    for words, own in ((owner, r"(?i)^(?:my|our)$"), (subject, r"\b(?:I|[Ww]e)\b")):
        named = [line.speaker] if re.search(own, words) else mentions.people_in(words, list(dict.fromkeys(people)))
        guest = line.stress and line.stress.kind in ("invitation", "mention")
        if named and named[0] != thought.me.person and not (guest and named[0] == line.speaker):
            return appointment.but(host=named[0], what=what)
    if re.fullmatch(r"[A-Z]\w+'s", owner) and not mentions.people_in(owner, [thought.me.person]):
        return appointment.but(host=Person(id="", name=owner[:-2]), what=what)  # known by name only
    return appointment


def _hear_answer(thought: Thought, speaker: Person, text: str, memory: int) -> None:
    yes = cues.stance(text)
    for one in upcoming(thought):
        if speaker.id in one.awaiting and yes is not None:
            one = one.but(awaiting=tuple(person for person in one.awaiting if person != speaker.id))
            if yes and one.status == "proposed":
                settle(thought, one.but(inviter=speaker), True, "it was their own idea", "rule")
            else:
                thought.put(_note(one, refusing=[] if yes else [speaker.id]))
            phrase = "{name} is coming to {what}." if yes else "{name} is not coming to {what}."
            verdict = worded(phrase, name=speaker.name, what=title(thought, one))
            thought.remember("plan", verdict, 5, thought.inferred(memory))
            needs.feel(thought, 100 if yes else -100, verdict)


def _note(appointment: Appointment, **people: Iterable[str]) -> Appointment:
    return appointment.but(**{name: tuple(sorted({*getattr(appointment, name), *ids})) for name, ids in people.items()})


def note_invited(thought: Thought, appointment: Appointment, person: Person) -> None:
    thought.put(_note(appointment, knowing=[person.id], awaiting=[person.id]))


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    """An invitation that came too late to be answered is still weighed."""
    for one in upcoming(thought):
        if one.status == "invited" and one.inviter in ended.others:
            answer = weigh(thought, one)
            settle(thought, one, answer.yes, answer.reason, "rule")
        elif one.awaiting or one.helping == "asked":
            thought.put(one.but(awaiting=(), helping="no" if one.helping == "asked" else one.helping))
