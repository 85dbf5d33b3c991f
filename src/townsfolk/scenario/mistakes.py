"""Mistakes in a scenario file, gathered so that one reading reports them all."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from townsfolk.files.text import Line
from townsfolk.world.names import listed, nearest

_MOST_REPORTED = 100  # one slip in a table repeats on every row


class ScenarioError(ValueError):
    """Its text has one mistake a line: `file:line: cause and cure`."""


class Stopped(Exception):
    """Carries a ScenarioError past the readers, and pydantic, which catch every ValueError."""


class Mistakes:
    def __init__(self, file: str) -> None:
        self._file = file
        self._found: dict[tuple[str, int, str], None] = {}

    def add(self, line: int, message: str) -> None:
        self._found[self._file_of(line), int(line), message] = None
        if len(self._found) >= _MOST_REPORTED:
            raise Stopped(self._error(f"Reading stopped here, after {_MOST_REPORTED} mistakes.", line))

    @contextmanager
    def noting(self, line: int, key: str = "", cure: str = "", fatal: bool = False) -> Iterator[None]:
        """A ValueError ends the block, and becomes a mistake of the field `key`."""
        try:
            yield
        except ScenarioError:
            raise
        except ValueError as error:
            message = " ".join(filter(None, (key and f"`{key}`:", str(error), cure)))
            if fatal:
                raise self.fatal(line, message) from None
            self.add(line, message)

    @property
    def found(self) -> bool:
        return bool(self._found)

    def elsewhere(self, line: int) -> bool:
        """Whether it is in a file that the scenario names."""
        return self._file_of(line) != self._file

    def where(self, line: int, seen_from: int) -> str:
        """`line 4`, with its file if that is another."""
        file = self._file_of(line)
        return f"line {line}" if file == self._file_of(seen_from) else f"line {line} of {file}"

    def fatal(self, line: int, message: str) -> ScenarioError:
        """The error to raise for a mistake that nothing can be read beyond."""
        self._found[self._file_of(line), int(line), message] = None
        return self._error()

    def raise_any(self) -> None:
        if self._found:
            raise self._error()

    def _file_of(self, line: int) -> str:
        return line.file if isinstance(line, Line) and line.file else self._file

    def _error(self, note: str = "", at: int = 1) -> ScenarioError:
        in_order = sorted(self._found, key=lambda mistake: (mistake[0] != self._file, *mistake[:2]))
        in_order += [(self._file_of(at), at, note)] if note else []
        return ScenarioError("\n".join(f"{file}:{line}: {message}" for file, line, message in in_order))


def quoted(text: str) -> str:
    """Someone's text made fit for a message: short, and with no control character to act on a terminal."""
    return repr(text if len(text) <= 60 else f"{text[:57]}...")


def suggest(word: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    near = nearest(word, choices)
    return f"Did you mean {listed(near)}?" if near else f"Choose from {listed(choices)}."
