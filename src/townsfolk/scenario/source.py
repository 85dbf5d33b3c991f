"""Find a scenario by built-in name or path, and decode it however an editor saved it."""

import codecs
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from townsfolk.scenario import limits
from townsfolk.scenario.mistakes import Mistakes, ScenarioError
from townsfolk.world.names import listed, nearest

_BUILTIN = Path(__file__).parent / "builtin"

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# Nearly any bytes pass for Windows-1252, but Chinese or Russian saved in its own code page comes out like `ÀîÃ÷¿ªÃæ`.
_GARBLED = re.compile(r"(?!(.)\1\1)[\xa1-\xff]{4}")

NOT_TEXT = "is not a text file in UTF-8, UTF-16 or Windows-1252. Save it as plain text, in UTF-8."


@dataclass(frozen=True)
class Source:
    file: str
    """As messages name it."""
    text: str
    folder: Path | None = None
    """Where the files that it names are. A built-in one has none."""


def builtin_names() -> list[str]:
    return sorted(path.stem for path in _BUILTIN.glob("*.yaml"))


def builtin_source(name: str) -> Source:
    return Source(f"{name}.yaml", (_BUILTIN / f"{name}.yaml").read_text(encoding="utf-8"))


def read_source(name_or_path: str | Path) -> Source:
    """A file wins over a built-in scenario of the same name; a folder does not."""
    given = str(name_or_path)
    path = Path(os.path.expanduser(given))  # noqa: PTH111 - Path.expanduser raises for an unknown user
    try:
        if given.casefold() in builtin_names() and not path.is_file():
            return builtin_source(given.casefold())
        if given and path.is_dir():
            raise ScenarioError(f"{given}: This is a folder, and a scenario is one YAML file. {_cure(path, path)}")
        if not given or not path.exists():
            raise ScenarioError(f"{given}: There is no such file or built-in scenario. {_cure(path, path.parent)}")
        with path.open("rb") as file:
            raw = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise ScenarioError(f"{given}: The file can't be read: {error.strerror}.") from None
    if raw.startswith(b"SQLite format 3\0"):
        raise ScenarioError(f"{given}: This is a run, not a scenario. Use `townsfolk resume` or `townsfolk view`.")
    if path.suffix.casefold() in (".tmj", ".tmx"):
        raise ScenarioError(f"{given}: This is a map, not a scenario. Name it in one, with `map: {path.name}`.")
    return Source(given, scenario_text(raw, given), path.parent)


def _cure(path: Path, folder: Path) -> str:
    files = {file.stem: str(file) for file in sorted(folder.glob("*.y*ml"))}
    if folder == path and files:
        return f"Did you mean {listed(list(files.values()))}?"
    choices = {name: name for name in builtin_names()} | files
    if near := nearest(path.stem, choices):
        return f"Did you mean {listed([choices[name] for name in near])}?"
    return f"The built-in scenarios are {listed(builtin_names(), 'and')}."


def scenario_text(raw: bytes, file: str) -> str:
    mistakes = Mistakes(file)
    if len(raw) > limits.FILE_BYTES:
        raise mistakes.fatal(1, f"The file is larger than the limit of {limits.FILE_BYTES:,} bytes. Shorten it.")
    text = decode_text(raw)
    if text is None:
        raise mistakes.fatal(1, f"This {NOT_TEXT} A scenario is YAML.")
    # Text pasted from a web page has no-break spaces, which look like indentation but to YAML are letters.
    text = text.replace("\xa0", " ")
    # Text pasted from a chat keeps its code fence. The lines stay, empty, so that their numbers are right.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    text = re.sub(r"(?m)(?<![ \t])[ \t]+$", "", text)
    # YAML forbids tabs, since their width is unknown. That doesn't matter if no line is indented by spaces alone.
    if not re.search(r"(?m)^ +[^ #\n]", text):
        text = re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)
    return text


def decode_text(raw: bytes) -> str | None:
    """With plain line endings, however an editor saved it. None if it is no text."""
    for encoding in _likely_encodings(raw):
        with suppress(UnicodeDecodeError):
            text = raw.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
            if "\0" in text or (encoding == "cp1252" and _GARBLED.search(text)):
                return None
            return re.sub(r"\r\r?\n|\r", "\n", text)
    return None


def _likely_encodings(raw: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return (encoding,)
    if re.match(rb"(?:[\t-~]\0){2}", raw):
        return ("utf-16-le",)
    if re.match(rb"(?:\0[\t-~]){2}", raw):
        return ("utf-16-be",)
    return ("utf-8", "cp1252")
