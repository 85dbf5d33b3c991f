"""Mistakes in a scenario file, gathered so that one reading reports them all."""

from collections.abc import Iterable

from townsfolk.world.names import listed, nearest


class ScenarioError(ValueError):
    """Its text has one mistake a line: `file:line: cause and cure`."""


class Mistakes:
    def __init__(self, file: str) -> None:
        self._file = file
        self._found: dict[tuple[int, str], None] = {}

    def add(self, line: int, message: str) -> None:
        self._found[line, message] = None

    def fatal(self, line: int, message: str) -> ScenarioError:
        """The error to raise for a mistake that nothing can be read beyond."""
        self.add(line, message)
        return self._error()

    def raise_any(self) -> None:
        if self._found:
            raise self._error()

    def _error(self) -> ScenarioError:
        in_order = sorted(self._found, key=lambda mistake: mistake[0])
        return ScenarioError("\n".join(f"{self._file}:{line}: {message}" for line, message in in_order))


def quoted(text: str) -> str:
    """Someone's text made fit for a message: short, and with no control character to act on a terminal."""
    return repr(text if len(text) <= 60 else f"{text[:57]}...")


def suggest(word: str, choices: Iterable[str]) -> str:
    choices = list(choices)
    near = nearest(word, choices)
    return f"Did you mean {listed(near)}?" if near else f"Choose from {listed(choices)}."
