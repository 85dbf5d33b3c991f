"""The parts of Tiled's JSON format that we use. XML is brought to the same form first."""

from typing import Annotated, Any, TypeVar

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from townsfolk.scenario.drawn import limits

_T = TypeVar("_T")


class BadMap(ValueError):
    """A map that can't be read any further. Its text gives the cause and the cure."""


def limit(what: str, count: int, most: int) -> None:
    if count > most:
        raise BadMap(f"It has {count:,} {what}, and the limit is {most:,}. Remove some.")


def _properties(given: Any, info: ValidationInfo) -> Any:
    """As text by lower-case name, whatever their type. An empty one is as good as none.

    A property whose type is a class stands for its members. The context has the classes' defaults.
    """
    members: dict[str, str] = {}
    if isinstance(given, list) and all(isinstance(one, dict) for one in given):
        for one in given:
            if one.get("type") == "class":
                members |= (info.context or {}).get(str(one.get("propertytype")), {})
        given = {str(one.get("name")): one.get("value") for one in given}
    if not isinstance(given, dict):
        return given
    for value in given.values():
        members |= _properties(value, info) if isinstance(value, dict) else {}
    texts = {key.strip().casefold(): _text(value) for key, value in given.items()}
    return members | {key: text for key, text in texts.items() if text.strip()}


def _text(value: Any) -> str:
    if isinstance(value, list):
        return "".join(f"{item.get('value') if isinstance(item, dict) else item}\n" for item in value)
    return "" if value is None or isinstance(value, dict) else str(value)


Some = Annotated[list[_T], Field(fail_fast=True)]
"""Only the first mistake is reported, and to gather a million would take a minute."""
Pixels = Annotated[float, Field(ge=-1e7, le=1e7)]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
Position = Annotated[int, Field(ge=-1_000_000, le=1_000_000)]
Gid = Annotated[int, Field(ge=0, lt=2**32)]
Colour = Annotated[str, Field(pattern=r"^(#?([0-9a-fA-F]{2}){3,4})?$")]


def colour_of(text: str) -> tuple[int, int, int, int]:
    """Tiled puts the alpha first. No colour is white."""
    alpha, red, green, blue = bytes.fromhex(text.removeprefix("#").rjust(8, "f"))
    return red, green, blue, alpha


Properties = Annotated[dict[str, str], Field(max_length=limits.PROPERTIES), BeforeValidator(_properties)]


class Element(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    name: str = ""
    sort: str = Field("", alias="class")
    properties: Properties = {}

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        """Other programs write them for what is unset."""
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class Point(BaseModel):
    x: Pixels = 0
    y: Pixels = 0


class Figure(Element):
    """What Tiled calls an object."""

    # Tiled 1.9 alone wrote `class`.
    sort: str = Field("", validation_alias=AliasChoices("class", "type"))
    x: Pixels = 0
    y: Pixels = 0
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Gid = 0
    visible: bool = True
    opacity: float = Field(1, ge=0, le=1)
    ellipse: bool = False
    polygon: Some[Point] = []
    polyline: Some[Point] = []
    text: Any = None
    template: str = ""


class Chunk(BaseModel):
    x: Position = 0
    y: Position = 0
    width: Count = 0
    height: Count = 0
    data: Any = None


class Layer(Element, Chunk):
    type: str = "objectgroup"
    mode: str = "normal"
    visible: bool = True
    opacity: float = Field(1, ge=0, le=1)
    tintcolor: Colour = ""
    offsetx: Pixels = 0
    offsety: Pixels = 0
    encoding: str = ""
    compression: str = ""
    chunks: Some[Chunk] = []
    objects: Some[Figure] = []
    draworder: str = "topdown"
    layers: "Some[Layer]" = []
    image: str = ""
    transparentcolor: Colour = ""
    repeatx: bool = False
    repeaty: bool = False


class TileEntry(Element):
    id: Gid = 0
    sort: str = Field("", validation_alias=AliasChoices("class", "type"))
    image: str = ""
    x: Count = 0
    y: Count = 0
    width: Count = 0
    height: Count = 0
    objectgroup: Layer | None = None


class Tileset(Element):
    firstgid: Gid = 1
    source: str = ""
    image: str = ""
    transparentcolor: Colour = ""
    tilewidth: Count = 0
    tileheight: Count = 0
    margin: Count = 0
    spacing: Count = 0
    tileoffset: Point = Point()
    objectalignment: str = ""
    tilerendersize: str = ""
    tiles: Some[TileEntry] = []


class Template(BaseModel):
    object: Figure
    tileset: Tileset | None = None


class _Class(Element):
    members: Properties = {}


class Project(BaseModel):
    classes: Some[_Class] = Field([], alias="propertyTypes")


class Map(Element):
    orientation: str = "orthogonal"
    renderorder: str = "right-down"
    infinite: bool = False
    width: Count
    height: Count
    tilewidth: int = Field(ge=1, le=limits.TILE_PIXELS)
    tileheight: int = Field(ge=1, le=limits.TILE_PIXELS)
    layers: Some[Layer]
    tilesets: Some[Tileset] = Field([], max_length=limits.TILESETS)
