"""Finding the history file that goes with a starting state."""

from collections.abc import Sequence
from pathlib import Path

from townsfolk.files.text import NamedFile
from townsfolk.importing.files import BadOriginal, Folder
from townsfolk.scenario import ScenarioError, limits
from townsfolk.scenario.history import read_history
from townsfolk.scenario.mistakes import Mistakes, Stopped

History = list[tuple[str, str]]
"""Each statement after the name of the resident whom it is for."""


def named_history(path: Path, names: Sequence[str]) -> History:
    if not path.is_file():
        raise BadOriginal(f"There is no file {path}. With --history, name a CSV file with the columns Name,Whisper.")
    return _read(Folder(path.resolve().parent), path.resolve().name, names)


def find_history(folder: Path, names: Sequence[str], notes: list[str]) -> History:
    """A simulation does not say which file is its own, so it is the one that fits most of its residents."""
    found = {}
    for path in sorted(folder.glob("agent_history*.csv")):
        try:
            found[path] = _read(Folder(folder), path.name, names)
        except BadOriginal as error:
            notes.append(f"{path.name} is left out, since it does not fit ({str(error).splitlines()[0]})")
    if not found:
        notes.append(f"{folder} has no history file for these residents. To add one, name it with --history.")
        return []
    covered = {path: len({name for name, _ in history}) for path, history in found.items()}
    best = max(found, key=covered.__getitem__)
    notes.append(f"The history of {covered[best]} of the {len(names)} residents is from {best}.")
    cure = "Add its rows to the scenario's history file, or name it with --history."
    notes += [f"{path.name} fits too, and is left out. {cure}" for path in found if path != best]
    return found[best]


def _read(folder: Folder, name: str, names: Sequence[str]) -> History:
    path = folder.path / name
    file, mistakes = NamedFile(path, str(path), folder.raw(name, limits.TABLE_BYTES)), Mistakes(str(path))
    try:
        history = [(who, str(node.value)) for who, node in read_history(file, {one: one for one in names}, mistakes)]
        mistakes.raise_any()
    except (Stopped, ScenarioError) as error:
        raise BadOriginal(str(error)) from None
    except ValueError as error:
        raise BadOriginal(f"{path}: {error}") from None
    return history
