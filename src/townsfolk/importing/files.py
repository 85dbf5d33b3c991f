"""Reading the original's files, each within its limit and its folder."""

from pathlib import Path
from typing import TypeVar

from pydantic import TypeAdapter, ValidationError

from townsfolk.engine.errors import BadInput
from townsfolk.files.text import decode_text
from townsfolk.scenario.mistakes import quoted

_T = TypeVar("_T")

_SMALL_BYTES = 10_000_000
LARGE_BYTES = 200_000_000
"""For memories and compressed movement. Two days of 25 residents come to about a fifth of it."""

COPY_AGAIN = "Copy it again from where the original saved it."
MEND = "Mend it, or copy it again from where the original saved it."


class BadOriginal(BadInput):
    """What was named cannot be imported."""


class Folder:
    """Simulations get shared, so neither a name in one nor a link may lead out of it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._resolved = path.resolve()

    def raw(self, name: str, most: int = _SMALL_BYTES) -> bytes:
        path = self.path / name
        try:
            if not path.resolve().is_relative_to(self._resolved):
                raise BadOriginal(f"{path} leads outside {self.path}. Put the file itself in that folder.")
            if not path.is_file():
                raise BadOriginal(f"{path} is missing. {COPY_AGAIN}")
            if (size := path.stat().st_size) > most:
                raise BadOriginal(f"{path} has {size:,} bytes, and the limit is {most:,}. Import a smaller one.")
            return path.read_bytes()
        except (OSError, RuntimeError) as error:
            raise BadOriginal(f"{path} can't be read: {getattr(error, 'strerror', error)}.") from None

    def text(self, name: str, most: int = _SMALL_BYTES) -> str:
        if (text := decode_text(self.raw(name, most))) is None:
            raise BadOriginal(f"{self.path / name} is not a text file. {COPY_AGAIN}")
        return text

    def json(self, name: str, shape: TypeAdapter[_T], most: int = _SMALL_BYTES) -> _T:
        text = self.text(name, most)
        try:
            return shape.validate_json(text)
        except ValidationError as error:
            first = error.errors()[0]
            field = f"{quoted('.'.join(map(str, first['loc'])))}: " if first["loc"] else ""
            cause = first["msg"].removeprefix("Value error, ")
            raise BadOriginal(f"{self.path / name} is damaged: {field}{cause}. {MEND}") from None
