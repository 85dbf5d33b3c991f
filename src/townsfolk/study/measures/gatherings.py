"""Who was invited to a gathering, who came, and why the others did not."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from townsfolk.engine import stays
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.entries import Commitment
from townsfolk.scenario import Tracked
from townsfolk.study.measures import bookings
from townsfolk.study.measures.record import Record, actions_between
from townsfolk.study.measures.spread import Knower, Spread
from townsfolk.study.measures.whereabouts import Stay

Role = Literal["host", "invited", "heard", "staff", "bystander"]
"""`heard` knew of it and was not asked. `staff` live or work at the place, and were not asked either."""

_ROLES: tuple[Role, ...] = ("host", "invited", "heard", "staff", "bystander")
_A_VISIT = 5 * MINUTE
"""Less than this at the place is passing through."""


@dataclass(frozen=True)
class Guest:
    resident: str
    role: Role
    invited_by: str | None
    invited_at: datetime | None
    answer: Literal["accepted", "declined"] | None
    came: bool | None
    """None while they still may. One who had declined, and was at the place all the same, was merely there."""
    arrived: datetime | None
    """It may be before the start."""
    minutes: int
    """At the place, while it was on."""
    doing: str | None
    """What took most of that time, for one who was there."""
    why_not: str | None


@dataclass(frozen=True)
class Gathering:
    name: str
    place: str
    start: datetime
    end: datetime
    state: Literal["ahead", "under way", "over"]
    guests: tuple[Guest, ...]
    """Everyone who knew of it or was there."""

    @property
    def invited(self) -> tuple[Guest, ...]:
        return tuple(one for one in self.guests if one.role == "invited")

    def came(self, role: Role) -> tuple[Guest, ...]:
        return tuple(one for one in self.guests if one.came and one.role == role)


def untracked(record: Record, tracked: list[Tracked]) -> dict[str, Tracked]:
    """The other gatherings that residents have set out to hold."""
    latest = {(host, one.key): one for host, own in record.appointments.items() for _, one in own}
    found: dict[str, Tracked] = {}
    for (host, _), one in latest.items():
        if one.status == "hosting" and not any(bookings.is_right(known, one) for known in (*tracked, *found.values())):
            name = f"{record.name(host)}'s {one.what}"
            name += f", {clock.stamp(one.start)}" if name in found else ""
            found[name] = Tracked(news=name, at=one.place, start=one.start, end=one.end)
    return found


def attendance(record: Record, name: str, tracked: Tracked, spread: Spread | None) -> Gathering | None:
    if not (span := bookings.window(tracked)) or tracked.at is None:
        return None
    (start, end), there = span, defaultdict(list)
    for stay in record.whereabouts.in_place.get(tracked.at, ()) if record.at > start else ():
        if stay.start < end and stay.end > start:
            there[stay.who].append(stay)
    # What is heard only once it is over is no word of a gathering to come.
    knowers = {one.resident: one for one in (spread.learnings if spread else ()) if one.since < clock.to_datetime(end)}
    guests = [
        _guest(record, tracked, span, who, there.get(who, []), knowers.get(record.name(who)))
        for who in (*record.residents, *record.setup.visitors)
    ]
    listed = [one for one in guests if one.came or one.role in ("host", "invited", "heard")]
    listed.sort(key=lambda one: (_ROLES.index(one.role), one.invited_at or datetime.max, one.resident))
    state: Literal["ahead", "under way", "over"]
    state = "ahead" if record.at <= start else "under way" if record.at < end else "over"
    return Gathering(name, tracked.at, clock.to_datetime(start), clock.to_datetime(end), state, tuple(listed))


def _guest(
    record: Record, tracked: Tracked, span: tuple[Time, Time], who: str, there: list[Stay], knower: Knower | None
) -> Guest:
    start, end = span
    books = [(time, one) for time, one in bookings.versions(record, who, tracked) if time < end]
    last = books[-1][1] if books else None
    asked = next(((time, one.inviter.id) for time, one in books if one.inviter), None)
    by, when = (record.name(asked[1]), clock.to_datetime(asked[0])) if asked else (None, None)
    if not books and knower and knower.how == "told" and _invites(record, knower):
        by, when = knower.source, knower.since  # an imported run has no books

    role: Role = "invited" if by else "heard" if knower or last else "bystander"
    if (last and last.status == "hosting") or (knower and not knower.source and _hosts(record, tracked, who)):
        role, by, when = "host", None, None
    elif not by and who in record.setup.map.place[tracked.at or ""].owners and there:
        role = "staff"

    seconds = sum(min(end, stay.end) - max(start, stay.start) for stay in there)
    came = seconds >= min(_A_VISIT, (end - start) // 2)
    answer = last.status if last and last.status in ("accepted", "declined") else None
    reason = None
    if not came and role != "bystander" and (record.at >= end or answer == "declined"):
        reason = _why_not(record, tracked, span, who, books[-1] if books else None, knower)
    return Guest(
        resident=record.name(who),
        role=role,
        invited_by=by,
        invited_at=when,
        answer=answer,
        came=answer != "declined" if came else False if record.at >= end else None,
        arrived=clock.to_datetime(there[0].start) if came else None,
        minutes=round(seconds / MINUTE),
        doing=_mostly(record, who, max(start, there[0].start), min(end, there[-1].end)) if came else None,
        why_not=reason,
    )


def _invites(record: Record, knower: Knower) -> bool:
    said = f'{knower.source} said to {knower.resident}: "{knower.words}"'
    return record.referee(said, f"{knower.source} invites {knower.resident}.").verdict == "supported"


def _hosts(record: Record, tracked: Tracked, who: str) -> bool:
    return any(who in one.who for one in record.cast.people_in(tracked.news))


def _why_not(
    record: Record,
    tracked: Tracked,
    span: tuple[Time, Time],
    who: str,
    booked: tuple[Time, Commitment] | None,
    knower: Knower | None,
) -> str:
    learnt = booked[0] if booked else clock.from_datetime(knower.since) if knower else span[0]
    if booked and booked[1].status == "declined":
        return f"declined: {booked[1].reason}" if booked[1].reason else "declined"
    if absence := stays.absence(record.setup, who, span[0]):
        return absence.rstrip(".")
    if (reset := record.next_reset(who, learnt)) is not None and reset <= span[0]:
        return f"forgot it in the reset at {clock.stamp(reset)}"
    if booked and not bookings.is_right(tracked, booked[1]):
        return f"had it down for {clock.stamp(booked[1].start)} at {booked[1].place}"
    # The books have a stock excuse for when they know of no cause. What was done instead says more.
    if booked and ", so they were " in booked[1].excuse:
        return booked[1].excuse
    instead = f"was {doing}" if (doing := _mostly(record, who, *span)) else "the record does not say"
    return f"{booked[1].excuse}; {instead}" if booked and booked[1].excuse else instead


def _mostly(record: Record, who: str, start: Time, end: Time) -> str | None:
    """What took most of that time."""
    spent: Counter[str] = Counter()
    for since, until, text, place in actions_between(record.run, who, start, end):
        spent[f"{text} at {place}" if place and place not in text else text] += until - since
    return spent.most_common(1)[0][0] if spent else None
