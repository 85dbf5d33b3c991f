"""A user's file as text, however an editor saved it, and the lines by which messages point into it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

NOT_TEXT = "is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as plain text, in UTF-8."

# Given a free choice, the detector takes one short Western file in eight for Russian or Chinese.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Nearly any bytes pass for Windows-1252, but Chinese or Russian saved in its own code page comes out like `ÀîÃ÷¿ªÃæ`.
_GARBLED = re.compile(r"(?!(.)\1\1)[\xa1-\xff]{4}")


def decode_text(raw: bytes) -> str | None:
    """With plain line endings. None if it is no text."""
    from chardet import detect  # slow to import

    encoding = detect(raw, max_bytes=len(raw) + 1, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    try:
        text = raw.decode(encoding).lstrip("\ufeff").rstrip("\x1a") if encoding else None
    except UnicodeDecodeError:
        return None
    if text is None or "\0" in text or (encoding == "cp1252" and _GARBLED.search(text)):
        return None
    return re.sub(r"\r\r?\n|\r", "\n", text)


class Line(int):
    """The number of a line or row, which knows its file. A plain number is a line of the scenario itself."""

    file: str

    def __new__(cls, number: int, file: str = "") -> Self:
        line = super().__new__(cls, number)
        line.file = file
        return line


@dataclass(frozen=True)
class NamedFile:
    path: Path
    shown: str
    """As messages name it."""
    raw: bytes

    def line(self, number: int) -> Line:
        return Line(number, self.shown)

    def text(self) -> str:
        if (text := decode_text(self.raw)) is None:
            raise ValueError(f"{self.path.name!r} {NOT_TEXT}")
        return text
