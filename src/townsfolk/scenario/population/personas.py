"""Personas in JSON or JSON Lines, and character cards, as a table with a row for each."""

import base64
import json
import re
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from townsfolk.files.tables import COLUMNS, ROWS, Row, Table
from townsfolk.files.text import NamedFile
from townsfolk.scenario import limits
from townsfolk.scenario.headings import field_of, role_of

SUFFIXES = (".json", ".jsonl", ".ndjson", ".png")
_WRAPPERS = ("persona", "data", "personas", "residents", "agents", "characters", "people")
_OF_A_CARD = (("name", "char_name"), ("description", "char_persona"), ("personality",))
"""The rest of a card sets the scene for a chat with its user, who is not in the town."""
_SIGNS_OF_A_CARD = {"first_mes", "mes_example", "creator_notes", "char_persona", "char_greeting"}


def read_personas(file: NamedFile) -> Table:
    """What is nested gets a heading such as `occupation.title`. Raises ValueError."""
    name, rows = repr(file.path.name), list[tuple[int, dict[str, str]]]()
    for line, document in _documents(file):
        for persona in _personas(document, name):
            rows.append(
                (line, dict(_cells(_card(persona) if _SIGNS_OF_A_CARD & persona.keys() else persona, (), name)))
            )
            if len(rows) > ROWS:
                raise ValueError(f"{name} passes the limit of {ROWS:,} personas. Remove some.")
    headings = list({heading: None for _, cells in rows for heading in cells})
    if not headings:
        raise ValueError(f'{name} holds no persona. Write one like {{"name": "Noor", "about": "Noor bakes."}}.')
    if len(headings) > COLUMNS:
        raise ValueError(f"The personas of {name} pass the limit of {COLUMNS} fields. Remove some.")
    filled = [Row(file.line(line), [cells.get(one, "") for one in headings], len(headings)) for line, cells in rows]
    return Table(Row(file.line(1), headings, len(headings)), filled, "")


def _documents(file: NamedFile) -> Iterator[tuple[int, Any]]:
    """Each with its line. JSON is one document, and JSON Lines several."""
    text = _in_picture(file) if file.path.suffix.casefold() == ".png" else file.text()
    decoder, filled = json.JSONDecoder(parse_int=str, parse_float=str, strict=False), re.compile(r"\S")
    start, end, line = 0, 0, 1
    while found := filled.search(text, end):
        line, start = line + text.count("\n", start, found.start()), found.start()
        try:
            document, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise ValueError(f"{file.path.name!r} is not JSON at line {error.lineno}: {error.msg}.") from None
        except RecursionError:
            raise _too_deep(repr(file.path.name)) from None
        yield line, document


def _in_picture(file: NamedFile) -> str:
    from PIL import Image, PngImagePlugin

    try:
        with Image.open(BytesIO(file.raw), formats=["PNG"]) as picture:
            assert isinstance(picture, PngImagePlugin.PngImageFile)
            return base64.b64decode(picture.text.get("ccv3") or picture.text["chara"]).decode()
    except (OSError, KeyError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise ValueError(f"{file.path.name!r} is no picture with a character card in it. Export it as JSON.") from None


def _personas(document: Any, name: str, depth: int = 0) -> Iterator[dict[str, Any]]:
    if depth > limits.DEPTH:
        raise _too_deep(name)
    if isinstance(document, list):
        inner = document
    elif not isinstance(document, dict):
        yield {"about": document}
        return
    elif wrapper := next((key for key in _WRAPPERS if _wraps(document, key)), None):
        inner = [document[wrapper]]
    elif not document or not all(isinstance(one, dict) for one in document.values()):
        yield document
        return
    elif all(key.isdecimal() for one in document.values() for key in one):
        inner = _by_rows(document)
    elif any(field_of(key) or role_of(key) for key in document) or not _are_alike(list(document.values())):
        yield document
        return
    else:
        inner = [{"name": key} | one for key, one in document.items()]
    for one in inner:
        yield from _personas(one, name, depth + 1)


def _by_rows(columns: dict[str, dict[str, Any]]) -> list[dict[str, Any]]:
    """pandas saves a table column by column."""
    rows: dict[str, dict[str, Any]] = {}
    for heading, cells in columns.items():
        for number, cell in cells.items():
            rows.setdefault(number, {})[heading] = cell
    return list(rows.values())


def _are_alike(parts: list[dict[str, Any]]) -> bool:
    """Personas under their names share some field, and the parts of one persona do not."""
    return len(parts) == 1 or len({key for one in parts for key in one}) < sum(map(len, parts))


def _wraps(document: dict[str, Any], key: str) -> bool:
    """Beside a name it is a field like any other, unless it has that name again, as a card does."""
    inner = document.get(key)
    if isinstance(inner, list):
        return all(isinstance(one, dict) for one in inner) and "age" not in document
    return isinstance(inner, dict) and ("name" in inner or len(document) == 1 or "spec" in document)


def _card(card: dict[str, Any]) -> dict[str, str]:
    given = [str(next(filter(None, map(card.get, keys)), "")) for keys in _OF_A_CARD]

    def filled(text: str) -> str:
        text = re.sub(r"(?i)\{\{char\}\}|<bot>", lambda _: given[0], text)
        return re.sub(r"(?i)\{\{user\}\}|<user>", "a visitor", text)

    name, about, traits = (filled(text).strip() for text in given)
    if len(traits) > limits.PHRASE_CHARACTERS or not about:
        about, traits = f"{about}\n{traits}".strip(), ""
    return {"name": name, "about": about, "traits": traits}


def _cells(value: Any, path: tuple[str, ...], name: str) -> Iterator[tuple[str, str]]:
    if not isinstance(value, dict):
        text = _text(value, len(path), name)
        if field_of(heading := ".".join(path)) == "traits":
            # Traits are a few words. More than that belongs in the story.
            short = len(text) <= limits.PHRASE_CHARACTERS
            heading, text = (heading, text.replace("; ", ", ")) if short else ("temperament", text)
        yield heading, text
        return
    if len(path) > limits.DEPTH:
        raise _too_deep(name)
    for key, inner in value.items():
        yield from _cells(inner, (*path, key), name)


def _text(value: Any, depth: int, name: str) -> str:
    if depth > limits.DEPTH:
        raise _too_deep(name)
    if isinstance(value, list | dict):
        parts, between = (value, "; ") if isinstance(value, list) else (value.values(), ": ")
        return between.join(filter(None, (_text(one, depth + 1, name) for one in parts)))
    # Half of an emoji's pair of escapes could not be saved.
    return "" if value is None else str(value).encode(errors="replace").decode()


def _too_deep(name: str) -> ValueError:
    return ValueError(f"{name} is nested beyond the limit of {limits.DEPTH} levels. Flatten it.")
