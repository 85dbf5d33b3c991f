"""The files that a scenario names, each within its limit. Scenarios get shared, so none may lie outside its folder."""

from pathlib import Path

from townsfolk.files.text import NamedFile
from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.source import Source


def inside(folder: Path, name: str, beside: Path) -> Path:
    """`name` starts from `beside`, a folder within `folder`. Raises ValueError."""
    try:
        path = (beside / name.replace("\\", "/")).resolve()
        outside, found = not path.is_relative_to(folder.resolve()), path.is_file()
    except (OSError, RuntimeError, ValueError):
        outside = found = False
    if outside:
        raise ValueError(f"{quoted(name)} lies outside the scenario's folder. Copy it into that folder.")
    if not found:
        raise ValueError(f"There is no file {quoted(name)} in {beside.resolve()}.")
    return path


def read_limited(path: Path, most: int, cure: str, fault: type[ValueError] = ValueError) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise fault(f"{quoted(path.name)} can't be read: {error.strerror}.") from None
    if len(raw) > most:
        raise fault(f"{quoted(path.name)} is larger than the limit of {most:,} bytes. {cure}")
    return raw


class Shelf:
    """The folder of the scenario being loaded."""

    def __init__(self, source: Source, mistakes: Mistakes) -> None:
        self._folder = source.folder
        self._mistakes = mistakes
        self._bytes = 0

    def find(self, node: Node, namer: Source) -> Path:
        """The name starts from the folder of the file that gives it. Raises ValueError."""
        name = values.sentence(node)
        if self._folder is None or namer.folder is None:
            raise ValueError(f"{quoted(name)} has no folder to be found in. Save the scenario as a file beside it.")
        return inside(self._folder, name, namer.folder)

    def relative(self, path: Path) -> Path:
        assert self._folder is not None
        return path.relative_to(self._folder.resolve())

    def open(self, node: Node, namer: Source, most: int) -> NamedFile:
        """Raises ValueError."""
        path = self.find(node, namer)
        raw = read_limited(path, most, "Shorten it.")
        self._bytes += len(raw)
        if self._bytes > limits.NAMED_BYTES:
            cause = f"Together, the files that the scenario names pass the limit of {limits.NAMED_BYTES:,} bytes."
            raise self._mistakes.fatal(node.line, f"{cause} Name fewer, or shorten them.")
        return NamedFile(path, str((self._folder or Path()) / self.relative(path)), raw)
