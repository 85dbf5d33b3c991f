"""The scenario file as a JSON Schema, for editors to complete and check.

It describes the usual spellings. Loading accepts more, such as `Works:`, and alone knows whether a name fits anything.
"""

from typing import Any, get_args

from pydantic import BaseModel

from townsfolk.mind.core.settings import Detail, Settings
from townsfolk.mind.text.languages import NAMES
from townsfolk.scenario import limits, schema
from townsfolk.scenario.entry import Entry
from townsfolk.scenario.source import builtin_names
from townsfolk.world.town_map import Kind

Json = dict[str, Any]

TITLE = "Townsfolk scenario"


def json_schema() -> Json:
    # A scenario that extends another need only give what it changes.
    resident = {"anyOf": [{"required": ["about"]}, {"required": ["table"]}]}
    everyone = {"items": resident, "if": {"required": ["name"]}, "then": resident}
    complete = {"required": ["residents"], "properties": {"residents": everyone | {"additionalProperties": resident}}}
    root = _fields(schema.ScenarioEntry)
    root["properties"]["$schema"] = {"type": "string"}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": TITLE,
        **root,
        "if": {"required": ["extends"]},
        "else": complete,
        "definitions": {_key(entry): _fields(entry) for entry in _FIELDS if entry is not schema.ScenarioEntry},
    }


def _fields(entry: type[Entry]) -> Json:
    described = {name: _FIELDS[entry][name] for name in entry.field_names()}
    properties = {name: {"description": text, **_either(form, _EMPTY)} for name, (form, text) in described.items()}
    required: Json = {"required": list(entry.required)} if entry in (schema.RoutineEntry, schema.WhenEntry) else {}
    if entry is schema.InputEntry:
        required = {"anyOf": [{"required": ["at"]}, {"required": ["when"]}]}
    return {"type": "object", "properties": properties, "additionalProperties": False, **required}


def _settings(model: type[BaseModel]) -> Json:
    properties = model.model_json_schema()["properties"]
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            properties[name] = _settings(type(field.default))
        # The defaults depend on `detail`.
        properties[name] = {key: value for key, value in properties[name].items() if key not in ("title", "default")}
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _key(entry: type[Entry]) -> str:
    return entry.__name__.removesuffix("Entry").casefold()


def _ref(entry: type[Entry]) -> Json:
    return {"$ref": f"#/definitions/{_key(entry)}"}


def _either(*forms: Json) -> Json:
    return {"anyOf": [one for form in forms for one in form.get("anyOf", [form])]}


def _text(most: int = limits.PHRASE_CHARACTERS, *examples: str) -> Json:
    """To an editor, a name such as 1984 is a number."""
    return {"type": ["string", "number"], "maxLength": most, **({"examples": list(examples)} if examples else {})}


def _like(*examples: str) -> Json:
    return _text(limits.PHRASE_CHARACTERS, *examples)


def _list(item: Json, most: int = limits.LIST_ITEMS) -> Json:
    return _either({"type": "array", "items": item, "maxItems": most}, item)


def _named(entry: type[Entry], most: int, lone: Json | None = None, body: Json | None = None) -> Json:
    """As a list, whose items may be `lone` values, or under their names, which may be followed by a `body`."""
    item = _either({"allOf": [_ref(entry)], "required": ["name"]}, *filter(None, [lone]))
    under_name = _either(_ref(entry), _EMPTY, *filter(None, [body]))
    return _either(_list(item, most), {"type": "object", "additionalProperties": under_name, "maxProperties": most})


_EMPTY = {"type": "null"}
_NAME = _text(limits.NAME_CHARACTERS)
_PHRASE = _text()
_SENTENCE = _text(limits.SENTENCE_CHARACTERS)
_PARAGRAPH = _either(_text(limits.PARAGRAPH_CHARACTERS), {"type": "array", "items": _SENTENCE})
_TIME = _like("2024-05-06 17:00")
_HOURS = _like("9:00-17:00")
_CAPACITY = {"type": "integer", "minimum": 1, "maximum": limits.CAPACITY}
_COUNTS = {"type": "object", "additionalProperties": {"type": "integer", "minimum": 0, "maximum": limits.COUNT}}
_STATE = _either(_PHRASE, {"type": "boolean"})
_OBJECTS = _list(_either(_SENTENCE, {"allOf": [_ref(schema.ObjectEntry)], "required": ["name"]}), limits.OBJECTS)
_TABLE = {"type": "string", "pattern": r"\.[A-Za-z]{3,7}$"}
_DRAWN = {"allOf": [_ref(schema.TableEntry)], "required": ["table"]}
_HABIT = {
    "at": (_PHRASE, "A place, or `home`."),
    "hours": (_HOURS, "Such as 7:00-15:00 or 7am-3pm."),
    "doing": (_PHRASE, "A phrase such as `having coffee`."),
    "days": (_list(_like("Mon-Fri", "weekends")), "By default every day."),
}

_FIELDS: dict[type[Entry], dict[str, tuple[Json, str]]] = {
    schema.ScenarioEntry: {
        "extends": (_like(*builtin_names()), "A built-in scenario or a file, which this one changes."),
        "remove": (_ref(schema.RemovalEntry), "What to leave out of the scenario that is extended."),
        "name": (_NAME, "The town's name."),
        "description": (_PARAGRAPH, "For people who read or watch it."),
        "start": (_TIME, "When the run begins. By default 2024-05-06 07:00."),
        "duration": (_like("6h", "2d"), "Such as 90m, 6h or 2d. By default 1d."),
        "detail": ({"enum": list(get_args(Detail))}, "A preset of the settings. By default it follows the model."),
        "settings": (_settings(Settings), "Overrides of that preset."),
        "language": (_like(*NAMES), "What residents write and say: a code such as fr, or a name."),
        "town": ({"enum": builtin_names()}, "A built-in scenario whose places are taken, without its residents."),
        "map": (_SENTENCE, "A Tiled map, .tmj or .tmx, in this file's folder."),
        "places": (_named(schema.PlaceEntry, limits.PLACES, _NAME), "By default a cafe, a park and a shop."),
        "residents": (
            _named(schema.ResidentEntry, limits.RESIDENTS, _either(_TABLE, _DRAWN), _PARAGRAPH),
            "The residents, or files of them: tables, personas in JSON, and character cards.",
        ),
        "history": (_PHRASE, "A table of further first memories, with the columns Name and Whisper."),
        "timeline": (_list(_ref(schema.InputEntry), limits.TIMELINE), "Whispers and changes to objects, at set times."),
        "track": (_named(schema.TrackEntry, limits.LIST_ITEMS, body=_SENTENCE), "News to measure. No mind sees it."),
        "boards": (_named(schema.BoardEntry, limits.BOARDS, body=_SENTENCE), "Notice boards, to read and post on."),
        "puzzle": (_ref(schema.PuzzleEntry), "A logic puzzle whose clues are dealt to the residents."),
        "votes": (_named(schema.VoteEntry, limits.VOTES), "Votes by secret ballot."),
        "mechanisms": (
            _either(_list(_NAME), {"type": "object", "additionalProperties": {"type": ["object", "null"]}}),
            "Further rules of the world, by name, each with any options.",
        ),
    },
    schema.TableEntry: {
        "table": (_TABLE, "A table, or a file of personas."),
        "about": (_PARAGRAPH, "A story in which {name} and {a heading} stand for each row's cells."),
        "sample": ({"type": "integer", "minimum": 1, "maximum": limits.RESIDENTS}, "Take only so many rows."),
        "weight": (_NAME, "The column that gives each row's chance of being taken."),
        "seed": ({"type": "integer", "minimum": 0}, "Draws the same residents, whatever the run's seed."),
        "draw": ({"type": "boolean"}, "Whether households, workplaces, friends and routines are drawn."),
    },
    schema.RemovalEntry: {
        "residents": (_list(_SENTENCE, limits.RESIDENTS), "Names, or `all`."),
        "places": (_list(_SENTENCE, limits.PLACES), "Names, or `all`."),
        "track": (_list(_SENTENCE), "Names, or `all`."),
        "boards": (_list(_SENTENCE), "Names, or `all`."),
        "votes": (_list(_SENTENCE), "Names, or `all`."),
        "timeline": ({"enum": ["all"]}, "Leaves out the inherited inputs."),
    },
    schema.ResidentEntry: {
        "name": (_NAME, "Their full name."),
        "about": (_PARAGRAPH, "Split at semicolons into first memories. Say first what they do."),
        "age": ({"type": "integer", "minimum": 0}, "In years."),
        "traits": (_list(_PHRASE), "A few words: blunt, generous."),
        "knows": (_list(_SENTENCE), "News to pass on, a gathering to host, or a wish, in the first person."),
        "goals": (_list(_SENTENCE, limits.GOALS), "What they pursue over days: Get the town to repair the pier."),
        "secrets": (
            _list(_SENTENCE),
            "What they keep to themselves unless they choose to confide, in the first person.",
        ),
        "ties": (
            {"type": "object", "additionalProperties": {"type": "integer", "minimum": -100, "maximum": 100}},
            "How close they feel to each of these residents, whatever their story implies.",
        ),
        "has": (_COUNTS, "Their money and things: {money: 120, rowing boat: 1}."),
        "owes": (_COUNTS, "The money that they owe to each of these residents."),
        "memories": (_list(_SENTENCE, limits.MEMORIES), "Further first memories, or .txt and .md files of them."),
        "knows_places": (_list(_SENTENCE, limits.PLACES), "Further places that they know from the start."),
        "home": (_PHRASE, "Place, or Place/room. By default a house of their own."),
        "sleeps": (_either(_like("23:00-7:00", "never"), {"const": False}), "Hours, bedtime first, or `never`."),
        "confined_to": (_NAME, "A place that they never leave, or `home`."),
        "arrives": (_TIME, "When they come to the town. By default they are there from the start."),
        "leaves": (_TIME, "When they leave it for good."),
        "works": (_either(_PHRASE, _ref(schema.WorkEntry)), "A place, or {at, hours, doing, days}."),
        "routine": (_list(_ref(schema.RoutineEntry)), "Hours that they spend at a place. It wins over work."),
        "attributes": (
            {"type": "object", "additionalProperties": {"type": ["string", "number", "boolean", "null"]}},
            "Free names and values, which join exported tables.",
        ),
        "robot": (_ref(schema.RobotEntry), "Makes this resident a robot."),
        "settings": (_settings(Settings), "For this resident alone."),
    },
    schema.RobotEntry: {
        "can": (_named(schema.AbilityEntry, limits.LIST_ITEMS, _NAME, _SENTENCE), "All that it can do for people."),
        "cannot": (_list(_SENTENCE), "What people also ask of it: fix my laptop."),
        "battery": (_like("2h"), "How long it works on a full charge. By default 2h."),
        "charges_in": (_like("20m"), "By default 20m."),
        "dock": (_SENTENCE, "The object at which it charges. By default it does so where it stands."),
    },
    schema.AbilityEntry: {
        "name": (_NAME, "As it is asked for: bring me a coffee."),
        "at": (_SENTENCE, "The object that it must go to first."),
        "takes": (_like("2m"), "By default 2m."),
    },
    schema.BoardEntry: {
        "name": (_NAME, "As residents call it: notice board."),
        "at": (_SENTENCE, "An object, or `online` for one that is read from anywhere."),
        "topic": (_PHRASE, "What it is for: parking on the high street."),
        "rules": (_list(_PHRASE, limits.RULES), "In plain words."),
        "every": (_like("4h"), "About how often a resident reads it. By default 4h."),
        "posts": (_list(_ref(schema.NoticeEntry)), "Those that are up at the start."),
    },
    schema.VoteEntry: {
        "name": (_NAME, "What it is on: pier."),
        "question": (_PHRASE, "Such as: Should the pier be mended?"),
        "options": (_list(_STATE, limits.VOTE_OPTIONS), "A resident among them is a candidate."),
        "at": (_PHRASE, "The place where ballots are cast."),
        "from": (_TIME, "When it opens. By default at the start."),
        "to": (_TIME, "When it closes and is counted. By default at the end."),
    },
    schema.NoticeEntry: {"by": (_NAME, "Any name."), "text": (_SENTENCE, "What it says.")},
    schema.PuzzleEntry: {
        "parts": (_named(schema.PartEntry, limits.PUZZLE_PARTS, body=_list(_SENTENCE)), "What is to be found out."),
        "links": ({"type": "integer", "minimum": 0}, "How many parts can be solved only after the one before."),
        "deal": ({"enum": ["split", "all"]}, "Whether the clues are split, or everyone has all."),
        "answer_at": (_TIME, "When residents give their answers. By default at the end."),
    },
    schema.PartEntry: {
        "name": (_NAME, "Such as: the thief."),
        "options": (_list(_SENTENCE, limits.PUZZLE_OPTIONS), "Such as: the cook, the dean."),
    },
    schema.WorkEntry: _HABIT,
    schema.RoutineEntry: _HABIT,
    schema.PlaceEntry: {
        "name": (_NAME, "Without a '/'."),
        "kind": ({"enum": list(get_args(Kind))}, "By default inferred from its name and who lives there."),
        "hours": (_HOURS, "When it is open. By default always."),
        "uses": (_list(_SENTENCE), "What people come for: buying bread."),
        "rooms": (_named(schema.RoomEntry, limits.ROOMS, _NAME, _OBJECTS), "The entrance leads to the first."),
        "sells": (_COUNTS, "Goods, each with its price: {loaf: 3}."),
    },
    schema.RoomEntry: {
        "name": (_NAME, "Without a '/'."),
        "objects": (_OBJECTS, "By default it is furnished by its name."),
        "capacity": (_CAPACITY, "How many it holds at once."),
    },
    schema.ObjectEntry: {
        "name": (_NAME, "Without a '/'."),
        "uses": (_list(_SENTENCE), "What it is for: baking bread."),
        "capacity": (_CAPACITY, "How many can use it at once."),
        "state": (_STATE, "At the start."),
    },
    schema.InputEntry: {
        "at": (_TIME, "Not before the start."),
        "when": (_ref(schema.WhenEntry), "It waits until the town has heard some news."),
        "whisper": (_PHRASE, "The resident who hears `text` as their own thought, or `everyone`."),
        "where": (
            {"type": "object"},
            "Of everyone, only those with this age, these attributes or this news: {knows: fire}.",
        ),
        "share": (_like("30%"), "Of those, only so many, picked by the seed."),
        "text": (_SENTENCE, "In the second person: You want to repaint your boat."),
        "set": (_SENTENCE, "The object that takes `state`: oven, or Bakery/oven."),
        "state": (_STATE, "Such as `on fire`."),
    },
    schema.WhenEntry: {
        "knows": (_SENTENCE, "The name of tracked news, or a sentence."),
        "share": (_like("50%"), "So many of the town must have heard it."),
        "resident": (_PHRASE, "Or else this resident."),
    },
    schema.TrackEntry: {
        "name": (_NAME, "As measures call it."),
        "news": (_SENTENCE, "What residents may come to know."),
        "at": (_PHRASE, "The place of a gathering."),
        "from": (_TIME, "When it begins."),
        "to": (_TIME, "When it ends."),
    },
}
