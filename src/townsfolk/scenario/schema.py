"""The scenario file as it is written, before names are resolved and defaults filled in."""

from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import Field, PlainValidator

from townsfolk.mind.core.clock import DAY, HOUR, MINUTE
from townsfolk.mind.core.settings import Detail
from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import Entry, many, named, one
from townsfolk.world.town_map import Hours, Kind

Name = Annotated[str, one(values.name)]
PathName = Annotated[str, one(values.path_name)]
Phrase = Annotated[str, one(values.text)]
Sentence = Annotated[str, one(values.sentence)]
Span = Annotated[Hours | None, one(values.hours)]
Uses = Annotated[tuple[str, ...], many(values.text, values.comma_items)]
Duration = Annotated[int, one(values.duration)]
Capacity = Annotated[int | None, one(values.whole_number(1, limits.CAPACITY))]


def _attributes(node: Node) -> dict[str, str | int | float | bool]:
    if not isinstance(node.value, dict):
        raise ValueError("Names with values are needed here. Write them like `{group: traders}`.")
    if len(node.value) > limits.LIST_ITEMS:
        raise ValueError(f"There are more than the limit of {limits.LIST_ITEMS}. Remove some.")
    if any(isinstance(child.value, list | dict) for child in node.value.values()):
        raise ValueError("Each is one word, number or true/false, to fit a cell of a table: `{group: traders}`.")
    given = {key: child for key, child in node.value.items() if child.value is not None}
    return {values.name(Node(key, child.line)): values.free_value(child) for key, child in given.items()}


def _numbers(read: Callable[[Node], int], what: str, example: str, things: bool = False) -> PlainValidator:
    def numbers(node: Node) -> dict[str, int]:
        if not isinstance(node.value, dict):
            raise ValueError(f"Names, each with {what}, are needed here. Write them like `{example}`.")
        if len(node.value) > limits.LIST_ITEMS:
            raise ValueError(f"There are more than the limit of {limits.LIST_ITEMS}. Remove some.")
        found = {values.name(Node(key, child.line)): read(child) for key, child in node.value.items()}
        return {name.casefold() if things else name: number for name, number in found.items()}

    return one(numbers)


def _mechanisms(node: Node) -> dict[str, dict[str, Any]]:
    def plain(node: Node) -> Any:
        if isinstance(node.value, dict):
            return {key: plain(child) for key, child in node.value.items()}
        if isinstance(node.value, list):
            return list(map(plain, node.value))
        return None if node.value is None else values.free_value(node)

    listed = () if isinstance(node.value, dict) else values.comma_items(node)
    given = plain(node) if isinstance(node.value, dict) else dict.fromkeys(map(values.name, listed))
    if len(given) > limits.MECHANISMS:
        raise ValueError(f"There are more than the limit of {limits.MECHANISMS}. Remove some.")
    if not all(isinstance(options, dict | None) for options in given.values()):
        raise ValueError("Each name is followed by its options, or by nothing: `{epidemic: {chance: 0.3}}`.")
    # The file's own name stands for the mechanism in it. It is never opened.
    names = (values.name(Node(name, node.line)).casefold().removesuffix(".py") for name in given)
    return {name: options or {} for name, options in zip(names, given.values(), strict=True)}


def _as_written(node: Node) -> Node:
    return node


class ObjectEntry(Entry):
    noun = "an object"
    example = "{name: oven, uses: [baking bread], capacity: 1, state: cold}"
    required = ("name",)
    shorthand = "name"

    name: PathName = ""
    uses: Uses = ()
    capacity: Capacity = None
    state: Phrase = ""


class RoomEntry(Entry):
    noun = "a room"
    example = "kitchen: [oven, sink]"
    required = ("name",)
    shorthand = "name"
    body = "objects"

    name: PathName = ""
    objects: Annotated[tuple[ObjectEntry, ...] | None, many(ObjectEntry, values.comma_items, limits.OBJECTS)] = None
    capacity: Capacity = None


class PlaceEntry(Entry):
    noun = "a place"
    example = "Bakery: {hours: 7:00-15:00, rooms: {shop: [counter, table]}}"
    required = ("name",)
    shorthand = "name"

    name: PathName = ""
    kind: Annotated[Kind | None, one(values.one_of(*get_args(Kind)))] = None
    hours: Span = None
    uses: Uses = ()
    rooms: Annotated[tuple[RoomEntry, ...], named(RoomEntry, limits.ROOMS)] = ()
    sells: Annotated[dict[str, int], _numbers(values.count(0), "a price", "{loaf: 3}", things=True)] = Field(
        default_factory=dict
    )


class WorkEntry(Entry):
    noun = "a job"
    example = "works: {at: Bakery, hours: 7:00-15:00}"
    required: ClassVar[tuple[str, ...]] = ("at",)
    shorthand: ClassVar[str | None] = "at"

    at: Phrase = ""
    hours: Span = None
    doing: Phrase = ""
    days: Annotated[tuple[int, ...], one(values.days)] = (0, 1, 2, 3, 4, 5, 6)


class RoutineEntry(WorkEntry):
    noun = "a part of a routine"
    example = "{at: Bakery, hours: 8:00-9:00, doing: having coffee}"
    required = ("at", "hours")
    shorthand = None


class AbilityEntry(Entry):
    noun = "an ability"
    example = "bring me a coffee: {at: coffee machine, takes: 2m}"
    required = ("name",)
    shorthand = "name"
    body = "at"

    name: Name = ""
    at: Sentence = ""
    takes: Duration = 2 * MINUTE


class RobotEntry(Entry):
    noun = "a robot"
    example = "robot: {can: {bring me a coffee: coffee machine}, battery: 2h}"
    required = ("can",)

    can: Annotated[tuple[AbilityEntry, ...], named(AbilityEntry)] = ()
    cannot: Uses = ()
    battery: Duration = 2 * HOUR
    charges_in: Duration = 20 * MINUTE
    dock: Sentence = ""


class ResidentEntry(Entry):
    noun = "a resident"
    example = "- {name: Noor Haddad, about: Noor runs the bakery}"
    required = ("name", "about")
    body = "about"

    name: Name = ""
    about: Annotated[str, one(values.story)] = ""
    age: Annotated[int | None, one(values.whole_number(0, 9999))] = None
    traits: Annotated[str, one(values.phrases)] = ""
    knows: Annotated[tuple[str, ...], many(values.sentence, values.sentences)] = ()
    goals: Annotated[tuple[str, ...], many(values.sentence, values.sentences, limits.GOALS)] = ()
    secrets: Annotated[tuple[str, ...], many(values.sentence, values.sentences)] = ()
    ties: Annotated[dict[str, int], _numbers(values.closeness, "a closeness", "{Pavel: -40}")] = Field(
        default_factory=dict
    )
    has: Annotated[dict[str, int], _numbers(values.count(0), "a count", "{money: 120, boat: 1}", things=True)] = Field(
        default_factory=dict
    )
    owes: Annotated[dict[str, int], _numbers(values.count(1), "a sum", "{Pavel: 20}")] = Field(default_factory=dict)
    memories: Annotated[tuple[str, ...], many(values.sentence, most=limits.MEMORIES)] = ()
    knows_places: Annotated[tuple[str, ...], many(values.text, values.comma_items, limits.PLACES)] = ()
    home: Phrase = ""
    sleeps: Annotated[Hours | Literal["never"] | None, one(values.sleeping_hours)] = None
    confined_to: PathName = ""
    arrives: Phrase = ""
    leaves: Phrase = ""
    works: Annotated[WorkEntry | None, one(WorkEntry)] = None
    routine: Annotated[tuple[RoutineEntry, ...], many(RoutineEntry)] = ()
    attributes: Annotated[dict[str, str | int | float | bool], one(_attributes)] = Field(default_factory=dict)
    robot: Annotated[RobotEntry | None, one(RobotEntry)] = None
    settings: Annotated[Node | None, one(_as_written)] = None

    @property
    def needs_bed(self) -> bool:
        return self.sleeps != "never" and self.robot is None

    def housed(self) -> Self:
        """One who is confined to a place lives there, unless the file says otherwise. So does a robot at its work."""
        if self.robot and self.works and not (self.home or self.confined_to or self.routine):
            return self.model_copy(update={"home": self.works.at, "confined_to": self.works.at})
        if "home" in self.given or self.confined_to.casefold() in ("", "home"):
            return self
        return self.model_copy(update={"home": self.confined_to})

    def line_of(self, key: str) -> int:
        return super().line_of("confined_to" if key == "home" and key not in self.given else key)


class TableEntry(Entry):
    noun = "a table of residents"
    example = '{table: panel.csv, about: "{name} votes {party}.", sample: 25}'
    required = ("table",)
    shorthand = "table"

    table: Sentence = ""
    about: Annotated[str, one(values.paragraph)] = ""
    sample: Annotated[int | None, one(values.whole_number(1, limits.RESIDENTS))] = None
    weight: Name = ""
    seed: Annotated[int | None, one(values.whole_number(0, 999_999_999))] = None
    draw: Annotated[bool, one(lambda node: values.one_of("true", "false")(node) == "true")] = False


class WhenEntry(Entry):
    noun = "a `when`"
    example = "when: {knows: rumour, share: 50%}"
    required = ("knows",)

    knows: Sentence = ""
    share: Annotated[float, one(values.share)] = 1.0
    resident: Phrase = ""


class InputEntry(Entry):
    noun = "an input"
    example = "{at: 2024-05-06 09:30, set: oven, state: on fire}"

    at: Phrase = ""
    when: Annotated[WhenEntry | None, one(WhenEntry)] = None
    whisper: Phrase = ""
    where: Annotated[Node | None, one(_as_written)] = None
    share: Annotated[float, one(values.share)] = 1.0
    text: Sentence = ""
    set: Sentence = ""
    state: Phrase = ""


class TrackEntry(Entry):
    noun = "tracked news"
    example = "tasting: {news: Noor is holding a bread tasting}"
    required = ("name", "news")
    body = "news"

    name: Name = ""
    news: Sentence = ""
    at: Phrase = ""
    from_: Phrase = Field("", alias="from")
    to: Phrase = ""


class VoteEntry(Entry):
    noun = "a vote"
    example = "pier: {options: [mend it, leave it], at: Hall, from: 9:00, to: 18:00}"
    required = ("name", "options", "at")

    name: Name = ""
    question: Phrase = ""
    options: Annotated[tuple[str, ...], many(values.name, values.comma_items, limits.VOTE_OPTIONS)] = ()
    at: Phrase = ""
    from_: Phrase = Field("", alias="from")
    to: Phrase = ""


class NoticeEntry(Entry):
    noun = "a post"
    example = "{by: The council, text: The bridge closes in May.}"
    required = ("by", "text")

    by: Name = ""
    text: Sentence = ""


class BoardEntry(Entry):
    noun = "a board"
    example = "notice board: {at: Green/notice board, rules: [Be kind.]}"
    required = ("name", "at")
    body = "at"

    name: Name = ""
    at: Sentence = ""
    topic: Phrase = ""
    rules: Annotated[tuple[str, ...], many(values.text, values.sentences, limits.RULES)] = ()
    every: Duration = 4 * HOUR
    posts: Annotated[tuple[NoticeEntry, ...], many(NoticeEntry)] = ()


class PartEntry(Entry):
    noun = "a part of a puzzle"
    example = "the thief: [the cook, the dean, the porter]"
    required = ("name", "options")
    body = "options"

    name: Name = ""
    options: Annotated[tuple[str, ...], many(values.name, values.comma_items, limits.PUZZLE_OPTIONS)] = ()


class PuzzleEntry(Entry):
    noun = "a puzzle"
    example = "puzzle: {parts: {the thief: [the cook, the dean, the porter]}}"
    required = ("parts",)

    parts: Annotated[tuple[PartEntry, ...], named(PartEntry, limits.PUZZLE_PARTS)] = ()
    links: Annotated[int, one(values.whole_number(0, limits.PUZZLE_PARTS - 1))] = 0
    deal: Annotated[Literal["split", "all"], one(values.one_of("split", "all"))] = "split"
    answer_at: Phrase = ""


class RemovalEntry(Entry):
    noun = "a removal"
    example = "remove: {residents: [Pavel], places: [Bakery]}"

    residents: Annotated[tuple[Node, ...], many(_as_written, values.comma_items, limits.RESIDENTS)] = ()
    places: Annotated[tuple[Node, ...], many(_as_written, values.comma_items, limits.PLACES)] = ()
    track: Annotated[tuple[Node, ...], many(_as_written, values.comma_items)] = ()
    boards: Annotated[tuple[Node, ...], many(_as_written, values.comma_items)] = ()
    votes: Annotated[tuple[Node, ...], many(_as_written, values.comma_items)] = ()
    timeline: Annotated[str, one(values.one_of("all"))] = ""


class ScenarioEntry(Entry):
    """`extends`, `remove`, `town` and `history` are used up as the files are put together, before this is read."""

    noun = "a scenario"
    example = "residents: [{name: Noor Haddad, about: Noor runs the bakery}]"
    required = ("residents",)

    extends: Phrase = ""
    remove: Annotated[Node | None, one(_as_written)] = None
    name: Name = "Newtown"
    description: Annotated[str, one(values.paragraph)] = ""
    start: Phrase = ""
    duration: Duration = DAY
    detail: Annotated[Detail | None, one(values.one_of("lean", "full"))] = None
    settings: Annotated[Node | None, one(_as_written)] = None
    language: Annotated[str, one(values.language)] = "en"
    town: Phrase = ""
    map: Annotated[Node | None, one(_as_written)] = None
    places: Annotated[tuple[PlaceEntry, ...], named(PlaceEntry, limits.PLACES)] = ()
    residents: Annotated[tuple[ResidentEntry, ...], named(ResidentEntry, limits.RESIDENTS)] = ()
    history: Phrase = ""
    timeline: Annotated[tuple[InputEntry, ...], many(InputEntry, most=limits.TIMELINE)] = ()
    track: Annotated[tuple[TrackEntry, ...], named(TrackEntry)] = ()
    boards: Annotated[tuple[BoardEntry, ...], named(BoardEntry, limits.BOARDS)] = ()
    puzzle: Annotated[PuzzleEntry | None, one(PuzzleEntry)] = None
    votes: Annotated[tuple[VoteEntry, ...], named(VoteEntry, limits.VOTES)] = ()
    mechanisms: Annotated[dict[str, dict[str, Any]], one(_mechanisms)] = Field(default_factory=dict)
