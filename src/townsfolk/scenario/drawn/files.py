"""Reading a map's files, none of them outside the scenario's folder or beyond the limits."""

from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from townsfolk.files.text import decode_text
from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.tiled import BadMap, Element, Project, limit
from townsfolk.scenario.drawn.tmx import from_xml
from townsfolk.scenario.mistakes import quoted
from townsfolk.scenario.named_files import inside, read_limited

_M = TypeVar("_M", bound=BaseModel)


class MissingFile(BadMap):
    """It would be in the scenario's folder, but is not there."""


class Files:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._count = self._bytes = self._elements = 0
        self.classes: dict[str, dict[str, str]] = {}

    def read_project(self, beside: Path) -> None:
        """Tiled keeps the properties of classes there, and does not repeat them in a map. The nearest file wins."""
        around = [one for one in (beside.resolve(), *beside.resolve().parents) if one.is_relative_to(self._folder)]
        for path in (path for one in reversed(around) for path in sorted(one.glob("*.tiled-project"))):
            with suppress(BadMap):
                project = self.parse(self.find(path.name, path.parent), Project)
                self.classes |= {one.name: one.members for one in project.classes}

    def properties(self, element: Element) -> dict[str, str]:
        return self.classes.get(element.sort, {}) | element.properties

    def find(self, name: str, beside: Path) -> Path:
        """The file that one in the folder `beside` names."""
        try:
            return inside(self._folder, name, beside)
        except ValueError as error:
            if str(error).startswith("There is no"):
                raise MissingFile(f"{error} Put it there, or point the map to it in Tiled.") from None
            raise BadMap(f"{error} Then point the map to the copy in Tiled.") from None

    def read(self, path: Path) -> bytes:
        cure = "Make it smaller. For a map, choose a compressed Tile Layer Format in its properties."
        raw = read_limited(path, limits.FILE_BYTES, cure, BadMap)
        self._count, self._bytes = self._count + 1, self._bytes + len(raw)
        if self._count > limits.FILES or self._bytes > limits.ALL_BYTES:
            raise BadMap(f"Its files pass the limit of {limits.FILES:,}, or {limits.ALL_BYTES:,} bytes. Use fewer.")
        return raw

    def parse(self, path: Path, form: type[_M]) -> _M:
        """As XML or JSON, by its content."""
        noun, raw = form.__name__.casefold(), self.read(path)
        try:
            return form.model_validate(self._document(raw, noun), context=self.classes)
        except ValidationError as error:
            first = error.errors()[0]
            field = quoted(".".join(map(str, first["loc"])))
            cause = f"It is not a Tiled {noun} that can be used: {field}: {first['msg']}. Save it again in Tiled."
        except BadMap as error:
            cause = str(error)
        raise BadMap(cause if noun == "map" else f"The {noun} {quoted(path.name)}: {cause}")

    def _document(self, raw: bytes, noun: str) -> Any:
        text = (decode_text(raw) or "").strip()
        if not text.startswith(("<", "{")):
            raise BadMap(f"It is not a Tiled {noun}. Save it in Tiled as JSON or XML; a map ends in .tmj or .tmx.")
        is_xml = text.startswith("<")
        self._elements += text.count("<") - text.count("</") if is_xml else text.count("{") + text.count("[")
        if self._elements > limits.ELEMENTS:
            cure = "Remove some objects, or choose CSV as the Tile Layer Format in the map's properties."
            raise BadMap(f"It passes the limit of {limits.ELEMENTS:,} elements of XML or JSON. {cure}")
        document = from_xml(text) if is_xml else _from_json(text)
        _count_layers_and_objects(document)
        return document


def _count_layers_and_objects(document: Any) -> None:
    """Before each of them is checked, which takes far longer."""
    layers, objects = [document], 0
    for layer in layers:
        if isinstance(layer, dict):
            layers += within if isinstance(within := layer.get("layers"), list) else []
            objects += len(listed) if isinstance(listed := layer.get("objects"), list) else 0
    limit("layers and groups", len(layers) - 1, limits.LAYERS)
    limit("objects", objects, limits.OBJECTS)


def _from_json(text: str) -> Any:
    try:
        return from_json(text)
    except ValueError as error:
        raise BadMap(f"Its JSON is broken: {error}. Save it again in Tiled.") from None
