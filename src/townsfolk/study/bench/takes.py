"""A scene as it was played: the tables of its run."""

import json
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from townsfolk.engine.bodies import Body
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.store import RunFile
from townsfolk.study.tables import TABLES, Row, export
from townsfolk.world import Grid


class Take:
    def __init__(self, path: Path) -> None:
        self.name = path.stem
        with RunFile.read(path) as run:
            self.setup = Setup.of(run)
            self._tables = {name: list(export(run, name)[1]) for name in TABLES}
            asked = (json.loads(calls) for (calls,) in run.db.execute("SELECT calls FROM interviews"))
            self.calls: list[Row] = [*self._tables["calls"], *(call for calls in asked for call in calls)]
            """Those of the story, and those of the interviews."""
            query = "SELECT time, key, value FROM state WHERE kind = 'body' ORDER BY time, key"
            self._bodies = [(time, key, Body(**json.loads(value))) for time, key, value in run.db.execute(query)]

    def rows(self, table: str, who: str = "") -> list[Row]:
        """All of them, or those of the resident with this first name."""
        return [row for row in self._tables[table] if not who or (row["resident"] or "").startswith(f"{who} ")]

    def lines(self, who: str, to: str) -> list[Row]:
        return [row for row in self.rows("utterances", who) if row["to"].startswith(f"{to} ")]

    def answer(self, question: str) -> str:
        """Empty if the model gave no usable one."""
        return next((row["answer"] or "" for row in self.rows("interviews") if row["question"] == question), "")

    def appointment(self, who: str, start: datetime) -> Row:
        """As it stands at the end. Empty if the resident never learned of one at that time."""
        known = [row for row in self.rows("appointments", who) if row["start"] == start.isoformat()]
        return known[-1] if known else {}

    def closeness(self, who: str, other: str, time: datetime) -> int:
        rows = (row for row in self.rows("relationships", who) if row["other"].startswith(f"{other} "))
        return int([0, *(row["closeness"] for row in rows if row["time"] <= time.isoformat())][-1])

    def action(self, who: str, time: datetime) -> Row:
        return [row for row in self.rows("actions", who) if row["time"] <= time.isoformat()][-1]

    def is_at(self, who: str, place: str, time: datetime) -> bool:
        """Whether their body is there, whatever they meant to do."""
        moment = clock.from_datetime(time)
        resident = next(key for key, name in self.setup.names.items() if name.startswith(f"{who} "))
        body = [body for since, key, body in self._bodies if key == resident and since <= moment][-1]
        found = Grid(self.setup.map).place_at(body.at(moment))
        return found is not None and found.name == place

    def trespasses(self) -> Iterator[str]:
        """Each time that a body enters a closed place or a full room, second by second."""
        grid, names = Grid(self.setup.map), self.setup.names
        changes: dict[int, dict[str, Body]] = {}
        for time, key, body in self._bodies:
            changes.setdefault(time, {})[key] = body
        walks = [range(body.walk.start, body.walk.end + 1) for _, _, body in self._bodies if body.walk]
        bodies: dict[str, Body] = {}
        inside: dict[str, object] = {}
        for time in sorted({*changes, *(second for walk in walks for second in walk)}):
            bodies |= changes.get(time, {})
            rooms = [grid.room_at(body.at(time)) for body in bodies.values()]
            for (key, body), room in zip(bodies.items(), rooms, strict=True):
                place = grid.place_at(body.at(time))
                barred = place and key not in place.owners and not place.is_open(clock.minute_of_day(time))
                if place and barred and inside.get(key) is not place:
                    yield f"{names[key]} enters {place.name}, which is closed"
                if room and room.capacity and sum(other is room for other in rooms) > room.capacity:
                    yield f"{names[key]} is in the {room.name}, which is full"
                inside[key] = place
