"""Tiled's XML files, in the form of its JSON ones."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from townsfolk.scenario.drawn import limits
from townsfolk.scenario.drawn.tiled import BadMap

Json = dict[str, Any]

_LAYERS = {"layer": "tilelayer", "objectgroup": "objectgroup", "imagelayer": "imagelayer", "group": "group"}


def from_xml(text: str) -> Json:
    """A map, a tileset or a template."""
    try:
        return _convert(ElementTree.fromstring(text), depth=0)
    except DefusedXmlException:
        raise BadMap("It declares XML entities, which Tiled never writes. Remove them, or save it in Tiled.") from None
    except ParseError as error:
        raise BadMap(f"Its XML is broken: {error}. Save it again in Tiled.") from None


def _convert(element: Element, depth: int) -> Json:
    if depth > limits.DEPTH + 4:
        raise BadMap(f"Its groups are nested deeper than the limit of {limits.DEPTH}. Ungroup some.")
    found: Json = dict(element.attrib)
    if element.tag in _LAYERS:
        found["type"] = _LAYERS[element.tag]
    if element.tag == "map":
        found["layers"] = []
    for child in element:
        match element.tag, child.tag:
            case _, "properties":
                found["properties"] = [one.attrib | {"value": _value(one)} for one in child]
            case _, "image":
                found |= {"image": child.get("source", ""), "transparentcolor": child.get("trans", "")}
            case _, "data":
                chunks = [{**chunk.attrib, "data": _data(chunk)} for chunk in child.findall("chunk")]
                found |= {**child.attrib, "chunks": chunks, "data": _data(child)}
            case _, "polygon" | "polyline":
                pairs = (pair.partition(",") for pair in child.get("points", "").split())
                found[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case _, "ellipse" | "text":
                found[child.tag] = True
            case ("template", _) | ("tile", "objectgroup") | (_, "tileoffset"):
                found[child.tag] = _convert(child, depth + 1)
            case _, "tileset" | "tile" | "object":
                _append(found, f"{child.tag}s", _convert(child, depth + 1))
            case _, tag if tag in _LAYERS:
                _append(found, "layers", _convert(child, depth + 1))
    return found


def _append(found: Json, key: str, value: Json) -> None:
    if not isinstance(found.get(key), list):
        found[key] = []
    found[key].append(value)


def _value(element: Element) -> Any:
    members = {one.get("name", ""): one.get("value") or one.text for one in element.iterfind("properties//property")}
    return members or [item.get("value") for item in element.findall("item")] or element.get("value") or element.text


def _data(element: Element) -> str:
    return ",".join(tile.get("gid", "0") for tile in element.findall("tile")) or element.text or ""
