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


def find_history(folder: Path, names: Sequence[str]) -> tuple[History, str]:
    """A simulation does not say which file is its own, so it is the one that fits most of its residents, and no others.

    With it comes a note of what was chosen.
    """
    paths, found, faults = sorted(folder.glob("agent_history*.csv")), {}, []
    for path in paths:
        try:
            found[path] = _read(Folder(folder), path.name, names)
        except BadOriginal as error:
            faults.append(str(error).splitlines()[0])
    if not found:
        cause = f"No history file fits these residents ({faults[0]})" if faults else f"{folder} has no history file."
        return [], f"{cause} To add one, name it with --history."
    best = max(found, key=lambda path: len({name for name, _ in found[path]}))
    covered = len({name for name, _ in found[best]})
    note = f"The history of {covered} of the {len(names)} residents is from {best}."
    return found[best], f"{note} Another file did not fit ({faults[0]})" if faults and covered < len(names) else note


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
