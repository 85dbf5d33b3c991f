"""From one of the original's folders to a scenario or a run, whichever it holds."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from townsfolk.files import output
from townsfolk.importing.files import BadOriginal
from townsfolk.importing.histories import History, find_history, named_history
from townsfolk.importing.maze import Maze, read_maze
from townsfolk.importing.personas import resident_of
from townsfolk.importing.runs import write_run
from townsfolk.importing.scenarios import draft_scenario
from townsfolk.importing.simulation import Simulation, read_simulation
from townsfolk.mind.core.settings import Detail
from townsfolk.models import Entailer, Progress
from townsfolk.store import RunFile
from townsfolk.study.totals import totals


class Imported(list[Path]):
    """The files that were written. The scenario or run comes first."""

    def __init__(
        self, kind: Literal["scenario", "run"], files: list[Path], counts: dict[str, int], notes: tuple[str, ...]
    ) -> None:
        super().__init__(files)
        self.kind, self.counts, self.notes = kind, counts, notes


def import_folder(
    folder: Path,
    out: Path,
    *,
    map_folder: Path | None = None,
    history: Path | bool = True,
    detail: Detail | None = None,
    progress: Progress | None = None,
) -> Imported:
    """`history` is a file, or whether to look for one. Whatever it raises, it has then written no file."""
    try:
        simulation = read_simulation(folder)
        _check_request(simulation, out, history)
        notes: list[str] = []
        maze = read_maze(simulation, map_folder, notes)
        town = maze.map
        counts = {"residents": len(simulation.personas), "places": len(town.places), "rooms": len(town.room)}
        counts["objects"] = len(town.object)
        Entailer().prepare(progress := progress or Progress())
        with TemporaryDirectory() as drafts:
            if simulation.has_run:
                write_run(out, Path(drafts), simulation, maze, detail, progress, notes)
                with RunFile.read(out) as run:
                    told = totals(run)
                counts |= {name: told[name] for name in ("memories", "conversations")}
                return Imported("run", [out], counts, (*dict.fromkeys(notes), *simulation.notes()))
            items = _history(simulation, maze, history, notes)
            residents = [resident_of(persona, maze, notes) for persona in simulation.personas]
            draft_scenario(Path(drafts, out.name), simulation, maze, residents, items, detail)
            made = {out.with_name(path.name): path.read_bytes() for path in sorted(Path(drafts).iterdir())}
            output.write_all(made)
            files = sorted(made, key=lambda path: path != out)
            return Imported(
                "scenario", files, counts | {"history_items": len(items)}, (*dict.fromkeys(notes), *simulation.notes())
            )
    except OSError as error:
        raise BadOriginal(f"cannot use {error.filename or out}: {error.strerror}.") from error


def _check_request(simulation: Simulation, out: Path, history: Path | bool) -> None:
    folder, suffix = simulation.folder.path, out.suffix.casefold()
    example = "town.run" if simulation.has_run else "town.yaml"
    if suffix in ((".yaml", ".yml") if simulation.has_run else (".run",)):
        kind = "has been run, so it becomes a run" if simulation.has_run else "is a start, so it becomes a scenario"
        raise BadOriginal(f"{folder} {kind}. With --out, name a file such as {example}.")
    if simulation.has_run and isinstance(history, Path):
        raise BadOriginal(f"{folder} has been run, so its history is among its memories. Leave out --history.")
    output.check_new(out)


def _history(simulation: Simulation, maze: Maze, wanted: Path | bool, notes: list[str]) -> History:
    """A start may have memories already, if it was put together by hand or saved after its history was loaded."""
    names = [persona.name for persona in simulation.personas]
    nodes = [(persona.name, node) for persona in simulation.personas for node in persona.nodes.values()]
    own = list(dict.fromkeys((name, node.description) for name, node in nodes if node.description))
    if own:
        cause = "The residents' own memories become their history, without times, ratings or transcripts."
        notes.append(f"{cause} No history file is added unless --history names it.")
    if isinstance(wanted, Path):
        return own + named_history(wanted, names)
    return own or (find_history(maze.folder, names, notes) if wanted else [])
