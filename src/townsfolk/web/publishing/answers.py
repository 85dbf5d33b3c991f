"""All that the page may ask of a run, each under the name by which `page/shelf.js` looks for it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import TABLE
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.state import MindState, load_record
from townsfolk.models import Progress
from townsfolk.store import RunFile, needs
from townsfolk.study.measures.record import Record
from townsfolk.study.story import story_of, traced
from townsfolk.web import dossiers, feed, scenes, why
from townsfolk.web.publishing.pool import pooled

_Answers = Iterator[tuple[str, object]]
_IN_A_DOSSIER = {"day_plan", "steps", "revision", "appointment", "belief", "goal", "intention", "relationship", "place"}
_GAUGES = 10 * MINUTE
"""Needs and batteries change all the time, and are given this often."""


def answers(run: RunFile, is_demo: bool, progress: Progress) -> _Answers:
    record = Record(run, progress=progress)
    setup, tracing = record.setup, traced(record, is_demo)
    town = scenes.town(run, setup)
    # A model's file, and a map's missing images, are named by their paths.
    model = town["model_title"].replace("\\", "/").rpartition("/")[2]
    yield "town", town | {"model": model, "model_title": model, "notes": []}
    state = {"phase": "stopped", "error": "", "note": "", "progress": None, "clock": record.at, "file": town["name"]}
    yield "status", state | {"people": len(setup.names), "recording": True, "may_act": False, "published": True}
    yield from [("art", scenes.art(run))] if town["has_art"] else []
    yield from (("knowledge", tracing), ("story", story_of(record, tracing)))
    yield from (("marks", scenes.marks(run, setup, record.start)), ("ties", dossiers.ties(run)))
    yield "words", feed.words(run, setup)
    for hour in range(record.start // HOUR * HOUR, record.at + 1, HOUR):
        yield f"scene {hour}", scenes.scene(run, setup, hour, hour + HOUR)
        yield f"feed {hour}", feed.hour(run, setup, hour)
    talks = _times(run, "SELECT conversation FROM utterances")
    yield "conversation", pooled((number, dossiers.conversation(run, number)) for number in talks)
    yield from _of_the_world(run, setup)
    for done, key in enumerate(setup.names, 1):
        yield from _of_a_resident(run, setup, key)
        progress.advance("Publishing", done, len(setup.names))


def _times(run: RunFile, query: str, *given: object) -> list[Time]:
    return sorted({time for (time,) in run.db.execute(query, given)})


def _over(times: Iterable[Time], answer: Callable[[Time], object]) -> object:
    return pooled((time, answer(time)) for time in times)


def _of_the_world(run: RunFile, setup: Setup) -> _Answers:
    start, changed = setup.scenario.start - 1, "SELECT time FROM state WHERE owner = '' AND kind"
    for key in setup.map.object:
        if times := _times(run, f"{changed} = 'object' AND key = ?", key):
            yield f"object {key}", _over([start, *times], partial(dossiers.history, run, key))
    for board in setup.scenario.boards:
        times = _times(run, f"{changed} = 'post'")
        yield f"board {board.name}", _over([start, *times], partial(dossiers.board, run, setup, board.name))
    for name in setup.scenario.mechanisms:
        times = _times(run, f"{changed} GLOB ?", f"{TABLE}*")
        yield f"mechanism {name}", _over([start, *times], partial(dossiers.mechanism, run, name))


def _of_a_resident(run: RunFile, setup: Setup, key: str) -> _Answers:
    def times(table: str) -> list[Time]:
        return _times(run, f"SELECT time FROM {table} WHERE resident = ?", key)

    start, books = setup.scenario.start, _Books(run, key)
    midnights = range(clock.midnight(start) + DAY, run.clock + 1, DAY)
    shown = sorted({start, *midnights, *(time for time, kind, _ in books.rows if kind in _IN_A_DOSSIER)})
    yield f"memories {key}", dossiers.memories(run, key, 0)
    yield f"resident {key}", _over(shown, lambda time: dossiers.resident(run, setup, key, time, books.at(time)))
    if key in setup.robots or needs.latest(run, key, setup.names[key], run.clock):
        yield (
            f"condition {key}",
            _over(range(start, run.clock + 1, _GAUGES), partial(dossiers.condition, run, setup, key)),
        )
    books = _Books(run, key)
    yield f"why action {key}", _over(times("actions"), lambda time: why.of_action(run, key, time, books.at(time)))
    yield f"why line {key}", _over(times("utterances"), partial(why.of_line, run, key))
    yield f"why moment {key}", _over(times("decisions"), partial(why.of_moment, run, key))
    if posts := [one["number"] for one in scenes.posts(run, setup, start, run.clock + 1) if one["resident"] == key]:
        yield f"why post {key}", _over(posts, partial(why.of_post, run, setup, key))


class _Books:
    """A mind's books at one moment after another, which is far quicker than reading them anew for each."""

    def __init__(self, run: RunFile, resident: str) -> None:
        query = "SELECT time, kind, value FROM state WHERE owner = ? AND kind != ? ORDER BY time, kind != 'forgotten'"
        self.rows: list[Any] = run.db.execute(query, (resident, needs.IN_A_MIND)).fetchall()
        self._mind, self._read = MindState(), 0

    def at(self, time: Time) -> MindState:
        while self._read < len(self.rows) and self.rows[self._read][0] <= time:
            self._mind.put(load_record(*self.rows[self._read][1:]))
            self._read += 1
        return self._mind
