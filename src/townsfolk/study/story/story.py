"""The story of a run: its premise, its threads, and the main events of each day."""

from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import get_args

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.study.measures.record import Record
from townsfolk.study.report import phrases
from townsfolk.study.story import consequences, gatherings, happenings, news
from townsfolk.study.story.thread import Kind, Moment, Thread
from townsfolk.study.story.tracing import Tracing

_EVENTS_OF_A_DAY, _OF_ONE_THREAD = 7, 3


@dataclass(frozen=True)
class Day:
    date: str
    moments: tuple[Moment, ...]


@dataclass(frozen=True)
class Story:
    name: str
    premise: str
    until: Time
    threads: tuple[Thread, ...]
    """The weightiest come first, with one of each kind before a second of any."""
    days: tuple[Day, ...]


def story_of(record: Record, tracing: Tracing | None) -> Story:
    """With no `tracing`, the tracked news is left out. A tracked gathering is told apart from the news of it."""
    scenario = record.setup.scenario
    with record.setup.speaking():
        planted = [*gatherings.threads(record), *(news.tracked(record, tracing) if tracing else ())]
        finders = (consequences.quarrels, happenings.dealings, consequences.promises, consequences.goals)
        lesser = (consequences.secrets, partial(news.weighed, told=planted), happenings.inputs)
        grown = [thread for find in (*finders, *lesser) for thread in find(record)]
    grown.sort(key=lambda one: sorted((it.weight for it in one.moments), reverse=True), reverse=True)
    turns = {kind: count() for kind in get_args(Kind)}
    threads = (*planted, *sorted(grown, key=lambda one: next(turns[one.kind])))
    span = f"from {_when(record.start)} to {_when(record.at)}"
    talks = len({line.conversation for line in record.lines.values()})
    facts = (
        f"{phrases.counted(len(record.residents), 'resident')} and {phrases.counted(talks, 'conversation')}, {span}."
    )
    days = (_day(threads, midnight) for midnight in range(clock.midnight(record.start), record.at + 1, DAY))
    premise = f"{scenario.description} {facts}".strip()
    return Story(scenario.name, premise, record.at, threads, tuple(day for day in days if day.moments))


def _when(time: Time) -> str:
    return f"{clock.weekday(time)} at {clock.say_hour(time)}"


def _day(threads: tuple[Thread, ...], midnight: Time) -> Day:
    """The weightiest moments, with each thread's first before any thread's second."""
    ranked = []
    for number, thread in enumerate(threads):
        today = sorted(
            (one for one in thread.moments if midnight <= one.time < midnight + DAY), key=lambda one: -one.weight
        )
        ranked += [((place - one.weight, number), one) for place, one in enumerate(today[:_OF_ONE_THREAD])]
    chosen = [one for _, one in sorted(ranked, key=lambda pair: pair[0])[:_EVENTS_OF_A_DAY]]
    return Day(phrases.date(clock.to_datetime(midnight)), tuple(sorted(chosen, key=lambda one: one.time)))
