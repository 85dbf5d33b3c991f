"""The prompt templates: those that come with Townsfolk, and a user's own in their place."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError, nodes
from rapidfuzz import process

from townsfolk.files import output
from townsfolk.files.text import NOT_TEXT, decode_text
from townsfolk.models import entailment

Templates = tuple[tuple[str, str], ...]
"""A user's own: each one's name and text, in order of name."""

_LARGEST = 50_000
"""Bytes."""
_SHARED = "parts.j2"
_NAME = re.compile(r"(brief/|judged/)?[a-z_]+\.j2")
"""The first release had those two folders."""
UPGRADE = (
    "Write out this version's with `townsfolk prompts --out NEW`, carry over any wording that you want to keep, "
    "and add --prompts NEW."
)


class BadTemplate(ValueError):
    """One of a user's own templates cannot be used."""


@cache
def built_in() -> Mapping[str, str]:
    folder = Path(__file__).parent.with_name("prompts")
    paths = sorted(folder.glob("*.j2"))
    return {path.name: path.read_text(encoding="utf-8") for path in paths}


def purposes() -> list[str]:
    """What a model can be called for. Each has a template of its name, except for the check of a claim."""
    return sorted({entailment.PURPOSE, *(Path(name).stem for name in built_in() if not name.endswith(_SHARED))})


def is_name(name: str) -> bool:
    """Whether any version could have a template of this name. A run could name any path."""
    return bool(_NAME.fullmatch(name))


def is_outdated(name: str, text: str) -> bool:
    """Whether it has the first release's shape, in which a template was a prompt and not the words of a form."""
    defined = _defined_in(text)
    lacking = name == _SHARED and not _macros_in(built_in()[name]) <= defined
    return name.startswith(("brief/", "judged/")) or bool(defined & {"system", "user"}) or lacking


def _defined_in(text: str) -> set[str]:
    assigned = [one for kind in (nodes.Assign, nodes.AssignBlock) for one in _parsed(text).find_all(kind)]
    names = (name for one in assigned for name in one.find_all(nodes.Name) if name.ctx == "store")
    return _macros_in(text) | {one.name for one in names}


def _macros_in(text: str) -> set[str]:
    return {one.name for one in _parsed(text).find_all(nodes.Macro)}


def _parsed(text: str) -> nodes.Template:
    """One from a run may be anything."""
    with suppress(TemplateSyntaxError, RecursionError):
        return Environment().parse(text)
    return nodes.Template([])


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
    own = {}
    for path in sorted(paths):
        name, text = path.relative_to(folder).as_posix().lower().removesuffix(".txt"), _read(path)
        if name not in built_in() or text.rstrip() != built_in()[name].rstrip():
            _check(path, name, text)
            own[name] = text
    return tuple(sorted(own.items()))


def _check(path: Path, name: str, text: str) -> None:
    """Some purposes come up only after hours of a run."""
    if is_outdated(name, text):
        shape = (
            f"defines {', '.join(sorted(_macros_in(built_in()[name])))}"
            if name == _SHARED
            else "stands in the folder itself and sets `task` and `case`, not `system` and `user`"
        )
        raise BadTemplate(f"{path} seems to be for an older Townsfolk. For this one, it {shape}. {UPGRADE}")
    if name not in built_in():
        near = process.extract(Path(name).name, list(built_in()), limit=1)[0][0]
        raise BadTemplate(f"{path} replaces no template. Did you mean {near}?")
    if not (name.endswith(_SHARED) or {"task", "case"} <= _defined_in(text) or _parsed(text).find(nodes.Extends)):
        raise BadTemplate(f"{path} must set the texts `task` and `case`, as in {{% set case %}}…{{% endset %}}.")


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
