"""Where every body really was, from its tiles and the map. What it meant to do plays no part."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from townsfolk.engine.bodies import Body
from townsfolk.mind.core.clock import Time
from townsfolk.store import RunFile
from townsfolk.world import Grid, Tile, TownMap


class Stay(NamedTuple):
    start: Time
    end: Time
    who: str


class Whereabouts:
    def __init__(self, run: RunFile, town: TownMap, until: Time) -> None:
        self.in_place: dict[str, list[Stay]] = defaultdict(list)
        self.in_room: dict[str, list[Stay]] = defaultdict(list)
        """Only the rooms that have a capacity."""
        self.asleep: dict[str, list[Stay]] = defaultdict(list)
        """By resident."""
        self.refused: list[tuple[Time, str, Body]] = []
        self.grid = Grid(town)
        query = "SELECT key, time, value FROM state WHERE owner = '' AND kind = 'body' AND time <= ? ORDER BY key, time"
        for who, rows in groupby(run.db.execute(query, (until,)), key=lambda row: row[0]):
            self._follow(who, [(time, Body.model_validate_json(value)) for _, time, value in rows], until)

    def _follow(self, who: str, versions: list[tuple[Time, Body]], until: Time) -> None:
        refused = None
        for (start, body), end in zip(versions, [*(time for time, _ in versions[1:]), until], strict=True):
            if body.stage == "refused" and refused != body.began:
                self.refused.append((start, who, body))
            refused = body.began if body.stage == "refused" else None
            if body.asleep:
                _extend(self.asleep[who], Stay(start, end, who))
            for since, till, tile in () if body.gone else _tiles(body, start, end):
                if place := self.grid.place_at(tile):
                    _extend(self.in_place[place.name], Stay(since, till, who))
                    if (room := self.grid.room_at(tile)) and room.capacity is not None:
                        _extend(self.in_room[room.id], Stay(since, till, who))


def _tiles(body: Body, start: Time, end: Time) -> Iterator[tuple[Time, Time, Tile]]:
    while (walk := body.walk) and start < walk.end:
        step = start + walk.pace - (start - walk.start) % walk.pace
        if step >= end:
            break
        yield start, step, body.at(start)
        start = step
    yield start, end, body.at(start)


def _extend(stays: list[Stay], new: Stay) -> None:
    if stays and stays[-1].who == new.who and stays[-1].end == new.start:
        stays[-1] = stays[-1]._replace(end=new.end)
    else:
        stays.append(new)
