"""The measures as rows for `export`: a time, a resident's name, and the table's own columns."""

from collections.abc import Callable, Iterator
from dataclasses import astuple
from datetime import datetime
from typing import Any

from townsfolk.mind.core import clock
from townsfolk.store import RunFile
from townsfolk.study.measures import boards, claims, network, norms, overview, puzzle, repetition, robots
from townsfolk.study.measures.overview import News
from townsfolk.study.measures.record import Record

_Rows = Iterator[tuple[Any, ...]]


def rows(run: RunFile, table: str, news: News = ()) -> list[tuple[Any, ...]]:
    record = Record(run)
    with record.setup.speaking():
        found = TABLES[table][1](record, news)
        return [tuple(cell.isoformat() if isinstance(cell, datetime) else cell for cell in row) for row in found]


def _knowledge(record: Record, news: News) -> _Rows:
    """Those who do not know have a row too, so that a mean of `knows` is a share."""
    for spread in overview.spreads(record, news):
        for one in spread.learnings:
            got = one.how, one.source, one.hands, one.memory, one.words, one.garbled
            yield one.since, one.resident, spread.name, one.forgot is None, *got, *astuple(one.stance), one.forgot
        learnt = {one.resident for one in spread.learnings}
        for name in map(record.name, record.residents):
            if name not in learnt:
                yield clock.iso(record.at), name, spread.name, False, *[None] * 11


def _attendance(record: Record, news: News) -> _Rows:
    for held in overview.gatherings(record, overview.spreads(record, ())):
        for one in held.guests:
            yield held.start, one.resident, held.name, held.place, held.state, *astuple(one)[1:]


def _network(record: Record, news: News) -> _Rows:
    for tie in network.acquaintance(record).ties:
        yield tie.since, tie.resident, tie.other, *astuple(tie)[3:]


def _density(record: Record, news: News) -> _Rows:
    for point in network.acquaintance(record).density:
        yield point.time, None, *astuple(point)[1:]


def _claims(record: Record, news: News) -> _Rows:
    for one in claims.claims(record).unsupported:
        yield one.time, one.resident, one.conversation, one.turn, one.text, one.about, [*one.unsupported], one.nearest


def _breaches(record: Record, news: News) -> _Rows:
    for one in norms.breaches(record):
        yield one.time, one.resident, *astuple(one)[2:]


def _repetition(record: Record, news: News) -> _Rows:
    for one in repetition.repetition(record).by_resident:
        yield clock.iso(record.at), *astuple(one)


def _posts(record: Record, news: News) -> _Rows:
    for forum in boards.forums(record):
        for one in forum.posts:
            about = one.number, one.thread, one.reply_to, one.text, [*one.read_by], one.planted
            yield one.time, one.author, forum.name, *about


def _tasks(record: Record, news: News) -> _Rows:
    for service in robots.services(record):
        yield from ((one.time, one.asker, service.robot, *astuple(one)[2:]) for one in service.tasks)


def _clues(record: Record, news: News) -> _Rows:
    found = puzzle.solving(record)
    for one in found.clues if found else ():
        for holder in one.holders:
            yield clock.iso(record.start), holder, one.clue, one.first_said, [*one.heard_by]


TABLES: dict[str, tuple[str, Callable[[Record, News], _Rows]]] = {
    "knowledge": (
        "news knows how source hands memory words garbled belief attitude status shown_by forgot",
        _knowledge,
    ),
    "attendance": (
        "gathering place state role invited_by invited_at answer came arrived minutes doing why_not",
        _attendance,
    ),
    "network": ("other conversations lines closeness closeness_back", _network),
    "density": ("residents pairs density", _density),
    "claims": ("conversation turn text about unsupported nearest", _claims),
    "breaches": ("norm where minutes refused", _breaches),
    "repetition": ("lines repeated openings repeated_openings echoes distinct_1 distinct_2 distinct_3", _repetition),
    "posts": ("board post thread reply_to text read_by planted", _posts),
    "tasks": ("robot what outcome minutes reassured", _tasks),
    "clues": ("clue first_said heard_by", _clues),
}
"""By name: the columns after `time` and `resident`, and what reads them."""
