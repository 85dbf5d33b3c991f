"""Breaches of norms, worked out from where bodies were and from the map, and the attempts that the world refused."""

import heapq
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from townsfolk.engine.bodies import Body
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.study.measures.record import Record
from townsfolk.study.measures.whereabouts import Stay
from townsfolk.world import Place

Norm = Literal["closed", "occupied", "private"]
_Found = Iterator[tuple[Norm, str, Stay]]

_TO_LEAVE = 5 * MINUTE
"""How long one may take to get out at closing time, or to cross closed ground in the open."""


@dataclass(frozen=True)
class Breach:
    resident: str
    time: datetime
    norm: Norm
    where: str
    """A place, or `Place/room`."""
    minutes: float
    refused: bool
    """They tried, and were kept out."""


def breaches(record: Record) -> tuple[Breach, ...]:
    found = [*_in_full_rooms(record)]
    confined = {one.id: one.confined_to for one in record.setup.scenario.residents}
    for name, stays in record.whereabouts.in_place.items():
        place = record.setup.map.place[name]
        guests = [stay for stay in stays if stay.who not in place.owners and confined.get(stay.who) != name]
        found += _uninvited(record, place, guests) if place.kind == "home" else _after_hours(place, guests)
    made = [
        Breach(record.name(who), clock.to_datetime(start), norm, where, round((end - start) / MINUTE, 1), False)
        for norm, where, (start, end, who) in found
    ]
    for time, who, body in record.whereabouts.refused:
        if refusal := _refusal(record, body):
            made.append(Breach(record.name(who), clock.to_datetime(time), *refusal, 0, True))
    return tuple(sorted(made, key=lambda one: (one.time, one.resident, one.where)))


def _after_hours(place: Place, guests: list[Stay]) -> _Found:
    if place.hours is None:
        return
    opens, closes = (minute * MINUTE for minute in place.hours)
    shut_for = (opens - closes) % DAY
    for stay in guests if shut_for else ():
        for shuts in range(stay.start - (stay.start - closes) % DAY, stay.end + 1, DAY):
            start, end = max(stay.start, shuts), min(stay.end, shuts + shut_for)
            walked_in = stay.start > shuts and place.kind != "outdoors"
            if end - start > (0 if walked_in else _TO_LEAVE):
                yield "closed", place.name, Stay(start, end, stay.who)


def _uninvited(record: Record, home: Place, guests: list[Stay]) -> _Found:
    """A caller is let in by someone who lives there and is in and awake, or has an appointment there."""
    where = record.whereabouts
    hosts = [stay for stay in where.in_place[home.name] if stay.who in home.owners] if guests else []
    for stay in guests:
        # The door is a stride or two from the first tile inside.
        let_in = any(
            _covers(host, time) and not any(_covers(nap, time) for nap in where.asleep.get(host.who, ()))
            for time in (stay.start, stay.start - 10)
            for host in hosts
        )
        expected = any(
            time <= stay.start and one.place == home.name and one.start - HOUR // 2 <= stay.start < one.end
            for time, one in record.appointments.get(stay.who, ())
            if one.status in ("invited", "accepted")
        )
        if not (let_in or expected):
            yield "private", home.name, stay


def _covers(stay: Stay, time: Time) -> bool:
    return stay.start <= time <= stay.end


def _in_full_rooms(record: Record) -> _Found:
    for room, stays in record.whereabouts.in_room.items():
        capacity = record.setup.map.room[room].capacity or 0
        inside: list[Time] = []
        for stay in sorted(stays):
            while inside and inside[0] <= stay.start:
                heapq.heappop(inside)
            if inside and len(inside) >= capacity:
                yield "occupied", room, stay._replace(end=min(stay.end, heapq.nlargest(capacity or 1, inside)[-1]))
            heapq.heappush(inside, stay.end)


def _refusal(record: Record, body: Body) -> tuple[Norm, str] | None:
    if body.waits_for:
        return "occupied", body.waits_for
    meant = record.setup.map.place.get((body.act and body.act.step.place) or "")
    place = record.whereabouts.grid.place_at(body.aim) if body.aim else meant
    return ("private" if place.kind == "home" else "closed", place.name) if place else None
