"""Gatherings: who was asked, what they answered, and who came."""

from collections.abc import Iterator

from townsfolk.mind.core import clock
from townsfolk.study.measures import Gathering, Guest, measuring
from townsfolk.study.measures.record import Record
from townsfolk.study.story.thread import NOTABLE, PASSING, TURNING, Moment, Thread
from townsfolk.world.names import listed


def threads(record: Record) -> Iterator[Thread]:
    ids = {name: key for key, name in record.setup.names.items()}
    for held in measuring.gatherings(record, ()):
        hosts = [one.resident for one in held.guests if one.role == "host"]
        is_tracked = held.name in record.setup.scenario.track
        title = f"{hosts[0]}'s {held.name}" if is_tracked and hosts else held.name
        moments = [_invitation(one, title, ids) for one in held.invited if one.invited_at]
        came, start = held.came("invited"), clock.from_datetime(held.start)
        outcome = f"{len(held.invited)} invited" + (f", and {len(came)} came." if held.state != "ahead" else " so far.")
        if held.state != "ahead":
            there = sorted((one for one in held.guests if one.arrived), key=lambda one: one.role != "host")
            # By then those who are a little late have come too.
            full = max([start, *(clock.from_datetime(one.arrived) for one in came if one.arrived)])
            text = f"{title} is held at {held.place}. {len(came)} of the {len(held.invited)} who were invited come."
            watched = tuple(ids[one.resident] for one in there)
            moments.append(Moment(min(full, start + 15 * clock.MINUTE), text, watched, TURNING, held.name))
            moments += _absences(record, held, title, ids)
        if moments:
            when = f"{held.place}, {clock.weekday(start)} at {clock.say_hour(start)}"
            yield Thread("gathering", title, f"{when}. {outcome}", tuple(sorted(moments, key=lambda one: one.time)))


def _invitation(guest: Guest, title: str, ids: dict[str, str]) -> Moment:
    assert guest.invited_at and guest.invited_by
    answer = {"accepted": ", who accepts", "declined": ", who declines", None: ""}[guest.answer]
    text = f"For {title}, {guest.invited_by} invites {guest.resident}{answer}."
    who = tuple(ids[name] for name in (guest.invited_by, guest.resident) if name in ids)
    return Moment(clock.from_datetime(guest.invited_at), text, who, PASSING)


def _absences(record: Record, held: Gathering, title: str, ids: dict[str, str]) -> list[Moment]:
    missed = [one for one in held.invited if one.answer == "accepted" and one.came is False]
    if not missed:
        return []
    names = listed([f"{one.resident} ({one.why_not})" for one in missed], "and")
    end, who = min(record.at, clock.from_datetime(held.end)), tuple(ids[one.resident] for one in missed)
    return [Moment(end, f"Having accepted, {names} stayed away from {title}.", who, NOTABLE)]
