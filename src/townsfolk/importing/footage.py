"""What the original recorded at each step, boiled down to each resident's changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from townsfolk.importing import formats
from townsfolk.importing.files import LARGE_BYTES, MEND, BadOriginal
from townsfolk.importing.formats import Pose
from townsfolk.importing.maze import Maze
from townsfolk.importing.simulation import MASTER, Simulation
from townsfolk.mind.core.clock import DAY, Time, midnight
from townsfolk.models import Progress
from townsfolk.scenario import limits
from townsfolk.scenario.mistakes import quoted
from townsfolk.world import Grid, Tile

_UNSAVED = "The steps after the last save are left out, since no mind remembers them."
_MOST_STRAYS = 0.1
"""The share of positions that may be in walls, as after an edit of the map, before it is taken for another map."""


@dataclass(frozen=True)
class Deed:
    start: Time
    end: Time
    text: str
    """`an activity (a step of it)`, or an activity alone."""
    emoji: str
    place: str | None
    object: str | None
    chat: formats.Transcript
    partner: str | None
    """The name of whom it is directed at."""

    @property
    def parts(self) -> tuple[str, str]:
        activity, bracket, step = self.text.partition(" (")
        return (activity, step[:-1] or activity) if bracket and step.endswith(")") else (self.text, self.text)


@dataclass(frozen=True)
class Track:
    tiles: list[tuple[Time, Tile]]
    """Where they began, and then each tile that they moved to, with the time of that step."""
    deeds: list[Deed]
    """End to end."""


@dataclass(frozen=True)
class Footage:
    start: Time
    end: Time
    pace: int
    tracks: dict[str, Track]
    """By name."""

    @property
    def passes_midnight(self) -> bool:
        """Each midnight the original rewrites what a resident is `currently` about, and their daily plan."""
        return midnight(self.end) > self.start


def read_footage(simulation: Simulation, maze: Maze, progress: Progress, notes: list[str]) -> Footage:
    poses: dict[str, list[tuple[Time, Pose]]] = {persona.name: [] for persona in simulation.personas}
    for time, step in _compressed(simulation, notes) if simulation.compressed else _saved(simulation, progress, notes):
        for name, pose in step.items():
            if not (own := poses.setdefault(name, [])) or own[-1][1] != pose:
                own.append((time, pose))
    for name in sorted(poses.keys() - simulation.meta.persona_names):
        notes.append(f"The movement of {quoted(name)} is left out: persona_names does not list them.")
        del poses[name]
    notes += formats.unread("the movement", (pose for own in poses.values() for _, pose in own))
    folder, end = simulation.folder.path, simulation.meta.curr_time
    if absent := next((name for name, own in poses.items() if not own), None):
        raise BadOriginal(f"{folder} records no movement of {absent}. Take them out of meta.json's persona_names.")
    start = min(own[0][0] for own in poses.values())
    if end - start > limits.DURATION:
        cause = f"spans {(end - start) // DAY:,} days, and the limit is {limits.DURATION // DAY}"
        raise BadOriginal(f"{folder} {cause}. Check the curr_time in its meta.json.")
    # The step that begins a day has not been taken, so that day has no plan, and is left to the engine to begin.
    end -= end % DAY == 0
    ground = _Ground(maze)
    tracks = {
        name: Track(ground.tiles(own, start), _deeds(own, start, end, maze, notes)) for name, own in poses.items()
    }
    if ground.strays > _MOST_STRAYS * sum(map(len, poses.values())):
        cause = f"The residents of {folder} walk through the walls of the map in {maze.folder}, or off its edge"
        raise BadOriginal(f"{cause}. Name the map that it was run on with --map.")
    if ground.strays:
        notes.append(f"{ground.strays:,} recorded positions can't be reached, and are moved to the nearest that can.")
    return Footage(start, end, simulation.meta.sec_per_step, tracks)


def _compressed(simulation: Simulation, notes: list[str]) -> Iterator[tuple[Time, Mapping[str, Pose]]]:
    meta = simulation.meta
    steps = simulation.folder.json(MASTER, formats.MASTER_MOVEMENT, LARGE_BYTES)
    notes += [_UNSAVED] * (meta.step in steps)
    for number in range(meta.step):
        if number not in steps:
            cause = f"has no step {number:,}, though meta.json counts {meta.step:,} steps"
            raise BadOriginal(f"{simulation.folder.path / MASTER} {cause}. Compress the run again, or import that.")
        # Counted back from the end, since a run need not have begun at the midnight of its start_date.
        yield meta.curr_time - (meta.step - number) * meta.sec_per_step, steps[number]


def _saved(simulation: Simulation, progress: Progress, notes: list[str]) -> Iterator[tuple[Time, Mapping[str, Pose]]]:
    meta, folder, last = simulation.meta, simulation.folder, None
    notes += [_UNSAVED] * (folder.path / f"movement/{meta.step}.json").exists()
    for number in range(meta.step):
        progress.advance("Reading movement", number + 1, meta.step)
        step = folder.json(name := f"movement/{number}.json", formats.MOVEMENT)
        time = step.meta.curr_time
        if time >= meta.curr_time or (last is not None and time <= last):
            cause = "its curr_time should be after the last step's, and before that of meta.json"
            raise BadOriginal(f"{folder.path / name} is damaged: {cause}. {MEND}")
        yield (last := time), step.persona


class _Ground:
    """A run is continued from where its residents stand, so each tile must be one that they can walk on from."""

    def __init__(self, maze: Maze) -> None:
        self._grid, self._town = Grid(maze.map), maze.map.places[0].entrance
        self._nearest = cache(self._grid.nearest)
        self.strays = 0

    def tiles(self, poses: list[tuple[Time, Pose]], start: Time) -> list[tuple[Time, Tile]]:
        tiles = [(time, self._firm(pose.movement)) for time, pose in poses]
        changes = [next(same) for _, same in groupby(tiles, key=lambda pair: pair[1])]
        return [(start, changes[0][1]), *changes[1:]]

    def _firm(self, tile: Tile) -> Tile:
        if self._grid.connected(tile, self._town):
            return tile
        self.strays += 1
        near = min(max(tile[0], 0), self._grid.width), min(max(tile[1], 0), self._grid.height)
        return self._nearest(near, self._town)[0]


def _deeds(poses: list[tuple[Time, Pose]], start: Time, end: Time, maze: Maze, notes: list[str]) -> list[Deed]:
    # A transcript may be cleared before its action is over, which is no new action.
    firsts = [poses[0]]
    for time, pose in poses:
        last = firsts[-1][1]
        if pose.description != last.description or (pose.chat and pose.chat != last.chat):
            firsts.append((time, pose))
    edges = [start, *(time for time, _ in firsts[1:]), end + 1]
    deeds = []
    for (_, pose), begins, ends in zip(firsts, edges, edges[1:], strict=False):
        text, at, address = f" {pose.description}".rpartition(" @ ")
        text, address = (text, address) if at else (address, "")
        place, _, item = maze.find(address)
        partner = address.removeprefix("<persona> ") if address.startswith("<persona> ") else None
        # The original cuts an emoji short, sometimes just after a joiner.
        emoji = pose.pronunciatio[:16].rstrip("\u200d")
        if pose.pronunciatio[16:]:
            notes.append("Emoji of more than 16 characters are cut short.")
        if address.count(":") > 2 and not item and not address.endswith(">"):
            notes.append(f"Actions at {quoted(address.partition(':')[2])} have no object, since it is not on the map.")
        where = place.name if place else None, item.id if item else None
        deeds.append(Deed(begins, ends, text.strip() or "idle", emoji, *where, pose.chat or (), partner))
    return deeds
