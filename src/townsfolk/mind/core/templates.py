"""The prompt templates: those that come with Townsfolk, and a user's own in their place."""

import hashlib
import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError
from rapidfuzz import process

from townsfolk.files import output
from townsfolk.files.text import NOT_TEXT, decode_text

Templates = tuple[tuple[str, str], ...]
"""A user's own: each one's name and text, in order of name."""

_LARGEST = 50_000
"""Bytes."""
_SHARED = "parts.j2"


class BadTemplate(ValueError):
    """One of a user's own templates cannot be used."""


@cache
def built_in() -> Mapping[str, str]:
    folder = Path(__file__).parent.with_name("prompts")
    paths = sorted(folder.rglob("*.j2"))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in paths}


def purposes() -> list[str]:
    """What a model can be called for. Each has a template of its name."""
    return sorted({Path(name).stem for name in built_in() if not name.endswith(_SHARED)})


def fingerprint(own: Templates) -> str:
    texts = json.dumps({**built_in(), **dict(own)}, sort_keys=True)
    return hashlib.blake2b(texts.encode(), digest_size=8).hexdigest()


def read_folder(folder: Path) -> Templates:
    """Those that differ from the built-in ones."""
    if not folder.is_dir():
        raise BadTemplate(f"{folder} is not a folder of templates. Make one with: townsfolk prompts --out DIR")
    found = (path for pattern in ("*.[jJ]2*", "*/*.[jJ]2*") for path in folder.glob(pattern))
    # Editors and file managers leave hidden files and backups about. Notepad adds `.txt`.
    paths = [path for path in found if path.suffix.lower() in (".j2", ".txt") and not path.name.startswith(".")]
    if not paths:
        raise BadTemplate(f"{folder} holds no .j2 templates. Write them out with: townsfolk prompts --out DIR")
    texts = {_name_of(path, folder): _read(path) for path in sorted(paths)}
    return tuple(sorted((name, text) for name, text in texts.items() if text.rstrip() != built_in()[name].rstrip()))


def _name_of(path: Path, folder: Path) -> str:
    name = path.relative_to(folder).as_posix().lower().removesuffix(".txt")
    if name not in built_in():
        elsewhere = [one for one in built_in() if Path(one).name == Path(name).name]
        near = " or ".join(elsewhere) or process.extract(name, list(built_in()), limit=1)[0][0]
        raise BadTemplate(f"{path} replaces no template. Did you mean {near}?")
    return name


def _read(path: Path) -> str:
    try:
        if not path.is_file() or path.stat().st_size > _LARGEST:
            raise BadTemplate(f"{path} must be a file of at most {_LARGEST:,} bytes.")
        content = path.read_bytes()
    except OSError as error:
        raise BadTemplate(f"cannot read {path}: {error.strerror}.") from error
    if (text := decode_text(content)) is None:
        raise BadTemplate(f"{path} {NOT_TEXT}")
    try:
        Environment().parse(text)
    except TemplateSyntaxError as error:
        raise BadTemplate(f"{path}, line {error.lineno}: {error.message}") from error
    except RecursionError:
        raise BadTemplate(f"{path} is nested too deeply.") from None
    return text


def write_out(texts: Mapping[str, str], out: Path) -> None:
    with output.explained(out):
        if any(not path.is_dir() for path in out.rglob("*")):
            raise BadTemplate(f"{out} is not empty, and nothing is overwritten. Name another folder.")
    output.write_all({out / name: text for name, text in texts.items()})
