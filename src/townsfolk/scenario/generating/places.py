"""A town's name and public places. Code says what each is for and when it is open."""

from dataclasses import dataclass
from string import capwords

from townsfolk.models import BadAnswer, Flawed
from townsfolk.scenario.defaults import sounds_outdoors
from townsfolk.scenario.generating import answers, prompting
from townsfolk.scenario.generating.author import Author, Form
from townsfolk.scenario.generating.households import PEOPLE
from townsfolk.world.names import words
from townsfolk.world.town_map import Hours

# In the order in which a growing town gets them. Each is a field of `town.j2`.
_HOURS: dict[str, Hours | None] = {
    "eating": (7 * 60, 22 * 60),
    "working": (6 * 60, 18 * 60),
    "strolling": None,
    "supplies": (8 * 60, 18 * 60),
    "repairs": (8 * 60, 17 * 60),
    "governing": (9 * 60, 17 * 60),
    "healing": (8 * 60, 17 * 60),
    "learning": (9 * 60, 17 * 60),
}
_PLAIN_USES = {"eating": "eating a meal", "strolling": "taking a stroll", "supplies": "getting supplies"}
"""What a place is there for, which a model takes for granted. Without it, nobody hungry would come to eat."""
_MOST_OBJECTS = 4
_LONGEST_NAME = 60
_ALIKE = 700
"""The likeness, in thousandths, from which two kinds of place are one."""
_SHARED_HOMES, _LIKE_THEM = ("dormitory", "barracks", "bunk room"), 650
"""Nobody has such a home to themselves."""
_A_SPACE, _LIKE_IT = "room or building", 430


@dataclass(frozen=True)
class Place:
    name: str
    role: str
    kind: str
    """The model's word: `boatyard`."""
    outdoors: bool
    hours: Hours | None
    uses: list[str]
    rooms: dict[str, list[str]]


@dataclass(frozen=True)
class Site:
    name: str
    places: dict[str, Place]
    """By role."""
    home: str
    """What a home is called here: `cottage`."""
    trade: str
    """The most common job."""
    people: str
    """Which of `PEOPLE` live here."""


async def invent_site(author: Author) -> Site:
    roles = list(_HOURS)[: 3 + (author.background.residents + 2) // 4]
    options = {"people": list(PEOPLE), "air": ["yes", "no"]}
    setting = await author.choose(prompting.choices("setting", options, background=author.background))
    enclosed = setting["air"] == "no"
    form = author.form("town", enclosed=enclosed)
    name = (await form.need("name", answers.title)).value
    trade = answers.singular((await form.need("trade", answers.term)).value)
    kinds: dict[str, str] = {}
    for role in roles:
        kinds[role] = await _new_kind(form, role, list(kinds.values()))
    home = await _new_kind(form, "home", list(kinds.values()))
    author.progress.announce(name)
    places: dict[str, Place] = {}
    for done, (role, kind) in enumerate(kinds.items()):
        author.progress.advance("Places", done, len(kinds))
        places[role] = await _place(author, role, kind, [name, *(one.name for one in places.values())], enclosed)
        author.progress.announce(f"  {places[role].name}: {', '.join(places[role].uses)}")
    shared = max(author.vectors.likeness(home, _SHARED_HOMES)) >= _LIKE_THEM
    return Site(name, places, "quarters" if shared else home, trade, setting["people"])


async def _new_kind(form: Form, role: str, taken: list[str]) -> str:
    def read(line: str) -> str | Flawed[str]:
        kind = answers.term(line)
        alike = max(form.author.vectors.likeness(kind, taken), default=0) >= _ALIKE
        return Flawed(kind, "the town has one already") if alike else kind

    return (await form.need(role, read)).value


async def _place(author: Author, role: str, kind: str, taken: list[str], enclosed: bool) -> Place:
    form = author.form("place", kind=kind)

    def read_name(line: str) -> str | Flawed[str]:
        name = answers.title(line)
        # Residents and the catalogue tell what a place is by the last word of its name.
        head = kind.split()[-1]
        if head not in name.casefold().split() or head in words(taken[0]):
            own = [part for part in name.split() if part.casefold() not in kind.split()]
            name = " ".join([*(own[:2] if all(part[0].isupper() for part in own) else own), capwords(kind)])
        if len(name) > _LONGEST_NAME or any(set(words(name)) <= set(words(other)) for other in taken):
            raise BadAnswer("the name is too long, or is taken")
        echoes = {one for one in words(name) if len(one) > 3} & set(words(" ".join(taken[1:]))) - set(words(kind))
        return Flawed(name, "it is named like another") if echoes else name

    name = (await form.need("name", read_name)).value
    uses = (await form.need("pastimes" if role == "strolling" else "uses", answers.activities)).value[:3]
    if role != "strolling":  # `swimming` is a pastime, but `buying` says nothing without an object
        uses = [use for use in uses if " " in use] or uses
    if plain := _PLAIN_USES.get(role):
        uses = [plain, *(use for use in uses if use != plain)]
    outdoors = not enclosed and (role == "strolling" or sounds_outdoors(kind))
    objects = _things(author, (await form.need("landmarks" if outdoors else "objects", answers.terms)).value, kind)
    # Those who come to meet need somewhere to sit, which a model does not think of.
    seats = {"eating": ["table"] * (2 + author.background.residents // 8), "strolling": ["bench"] * 2}.get(role, [])
    objects = [*(one for one in objects if one.split()[-1] not in seats), *seats]
    if role == "supplies" and not any(one.endswith("counter") for one in objects):
        objects.append("counter")
    rooms = {"grounds" if outdoors else "main room": objects}
    if not outdoors and role != "strolling" and (back := await form.fill("back_room", answers.term)):
        stored = await form.fill("back_objects", answers.terms)
        if stored and back.value not in rooms:
            rooms[back.value] = _things(author, stored.value, kind)
    return Place(name, role, kind, outdoors, _HOURS[role], uses, rooms)


def _things(author: Author, listed: list[str], kind: str) -> list[str]:
    """A model also lists the place itself and its parts, such as a `market hall`."""
    things = dict.fromkeys(map(answers.singular, listed))
    spaces = [one for one in things if author.vectors.likeness(one, [_A_SPACE])[0] >= _LIKE_IT]
    return [one for one in things if one not in spaces and one.split()[-1] not in kind.split()][:_MOST_OBJECTS]
