"""Writing a scenario, with its map and history beside it."""

from collections.abc import Sequence
from pathlib import Path

from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.scalarstring import FoldedScalarString

from townsfolk.files import output
from townsfolk.files.cells import Verbatim, csv_lines
from townsfolk.importing import formats
from townsfolk.importing.files import BadOriginal
from townsfolk.importing.histories import History
from townsfolk.importing.maze import Maze
from townsfolk.importing.personas import Entry
from townsfolk.importing.simulation import Simulation
from townsfolk.mind.core import clock
from townsfolk.mind.core.settings import Detail
from townsfolk.scenario import Scenario, ScenarioError, load_scenario
from townsfolk.scenario.drawn.writing import save_new_map
from townsfolk.scenario.printing import yaml_writer


def draft_scenario(
    path: Path, simulation: Simulation, maze: Maze, residents: Sequence[Entry], history: History, detail: Detail | None
) -> Scenario:
    """`path` is in an empty folder. The files are read back, so that what is handed over is known to load."""
    source = simulation.folder.path.resolve().name
    map_file, history_file = path.with_name(f"{path.stem}-map.tmj"), path.with_name(f"{path.stem}-history.csv")
    save_new_map(maze.map, map_file, maze.art)
    document: Entry = {
        "name": simulation.meta.maze_name.replace("_", " ").title(),
        "description": f"Imported from the original's {formats.tidy(source)}.",
        "start": clock.stamp(simulation.meta.curr_time),
        "duration": "2d",
        "map": map_file.name,
    }
    if detail:
        document["detail"] = detail
    if history:
        document["history"] = history_file.name
        output.write(history_file, "".join(csv_lines(map(Verbatim, row) for row in (("Name", "Whisper"), *history))))
    yaml_writer(width=100).dump(document | {"residents": [_laid_out(entry) for entry in residents]}, path)
    try:
        return load_scenario(path)
    except ScenarioError as error:
        causes = str(error).replace(str(path.parent), "...")
        cause = f"{simulation.folder.path} makes a scenario with mistakes."
        raise BadOriginal(f"{cause} Mend them there.\n{causes}") from None


def _laid_out(entry: Entry) -> Entry:
    styled = entry | {"about": FoldedScalarString(entry["about"])}
    if "works" in entry:
        styled["works"] = CommentedMap(entry["works"])
        styled["works"].fa.set_flow_style()
    return styled
