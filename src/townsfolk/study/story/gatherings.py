"""Gatherings: who was asked, what they answered, and who came."""

from collections.abc import Iterator

from townsfolk.mind.core import clock
from townsfolk.study.measures import Gathering, Guest, overview
from townsfolk.study.measures.record import Record
from townsfolk.study.story.thread import NOTABLE, PASSING, TURNING, Cause, Moment, Thread
from townsfolk.world.names import listed


def threads(record: Record) -> Iterator[Thread]:
    ids = {name: key for key, name in record.setup.names.items()}
    for held in overview.gatherings(record, ()):
        hosts = [one.resident for one in held.guests if one.role == "host"]
        is_tracked = held.name in record.setup.scenario.track
        title = f"{record.cast.first_name(ids[hosts[0]])}'s {held.name}" if is_tracked and hosts else held.name
        moments = [_invitation(record, one, title, ids) for one in held.invited if one.invited_at]
        came, start = held.came("invited"), clock.from_datetime(held.start)
        outcome = f"{len(held.invited)} invited" + (f", and {len(came)} came." if held.state != "ahead" else " so far.")
        if held.state != "ahead" and (hosts or held.invited):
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


def _invitation(record: Record, guest: Guest, title: str, ids: dict[str, str]) -> Moment:
    assert guest.invited_at and guest.invited_by
    time, key = clock.from_datetime(guest.invited_at), ids[guest.resident]
    text = f"{guest.invited_by} invites {guest.resident} to {title}."
    if guest.answer:
        text += f" {record.cast.first_name(key)} {'accepts' if guest.answer == 'accepted' else 'declines'}."
    query = "SELECT time, subject FROM decisions WHERE resident = ? AND time >= ? AND subject GLOB 'invitation to *'"
    answer = record.run.db.execute(f"{query} ORDER BY time", (key, time)).fetchone() if guest.answer else None
    who = tuple(ids[name] for name in (guest.invited_by, guest.resident) if name in ids)
    return Moment(time, text, who, PASSING, cause=answer and Cause(key, *answer))


def _absences(record: Record, held: Gathering, title: str, ids: dict[str, str]) -> list[Moment]:
    missed = [one for one in held.invited if one.answer == "accepted" and one.came is False]
    if not missed:
        return []
    names = listed([f"{one.resident} ({one.why_not})" for one in missed], "and")
    end, who = min(record.at, clock.from_datetime(held.end)), tuple(ids[one.resident] for one in missed)
    return [Moment(end, f"Having accepted, {names} stayed away from {title}.", who, NOTABLE)]
