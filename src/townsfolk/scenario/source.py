"""Find a scenario by built-in name or path, and decode it however an editor saved it."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from townsfolk.files.text import NOT_TEXT, decode_text
from townsfolk.scenario import limits
from townsfolk.scenario.document import Node
from townsfolk.scenario.mistakes import Mistakes, ScenarioError
from townsfolk.world.names import listed, nearest

_BUILTIN = Path(__file__).parent / "builtin"


@dataclass(frozen=True)
class Source:
    file: str
    """As messages name it."""
    text: str
    folder: Path | None = None
    """Where the files that it names are. A built-in one has none."""
    root: Node | None = None
    """The scenario, if it is only a part of the text, as an experiment's condition is."""
    seed: int = 0
    """The run's, from which the residents of a table are drawn."""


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
    return yaml_text(text, mistakes)


def unpasted(text: str) -> str:
    """Without a chat's code fence, whose lines stay so that numbers are right, or a web page's no-break spaces."""
    return re.sub(r"(?m)^```\w*[ \t]*$", "", text.replace("\xa0", " "))


def yaml_text(text: str, mistakes: Mistakes) -> str:
    """YAML forbids tabs, since their width is unknown. That matters only if other lines are indented by spaces."""
    text = unpasted(text)
    if (tabbed := re.search(r"(?m)^\t[\t ]*[^\s#]", text)) and re.search(r"(?m)^ +[^\s#]", text):
        line = text.count("\n", 0, tabbed.start()) + 1
        raise mistakes.fatal(line, "This line is indented with a tab, and others with spaces. Use spaces.")
    return text.expandtabs(2)
