"""A generated town as the text of a scenario, laid out as a person would write it."""

import json
import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from townsfolk.mind.core import clock
from townsfolk.scenario.generating import routines
from townsfolk.scenario.generating.cast import Cast, with_article
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.places import Place, Site
from townsfolk.scenario.generating.plot import Matter
from townsfolk.scenario.hours import say_hours

# A Monday. The gathering is on the second evening, so that word of it has time to spread.
_START = datetime(2024, 5, 6, 7)
_FROM, _TO = (_START.replace(hour=0) + timedelta(days=1, minutes=minute) for minute in routines.GATHERING)


def scenario_text(description: str, site: Site, cast: Cast, credit: str) -> str:
    plot, venue = cast.plot, site.places["eating"].name
    gathering = f"{with_article(plot.occasion)} at {venue}"
    visits = routines.routines(cast, site)
    lines = [
        f"# Made by `townsfolk new`, with {credit}. Edit it, then run `townsfolk check` on it.",
        *[f"# Lines left out of the stories, for want of a usable answer: {cast.left_out}."] * bool(cast.left_out),
        *(line for matter in plot.matters for line in _outline(matter)),
        f"name: {_text(site.name)}",
        f"description: {_text(description)}",
        f"start: {_START:%Y-%m-%d %H:%M}",
        "duration: 2d",
        f"settings: {{known_places: {len(site.places)}}}",
        "",
        "# For measures only. No mind sees it.",
        "track:",
        "  news:",
        f"    news: {_text(plot.news)}",
        "  gathering:",
        f"    news: {_text(f'{plot.host.first} is holding {gathering}')}",
        f"    at: {_text(venue)}",
        f"    from: {_FROM:%Y-%m-%d %H:%M}",
        f"    to: {_TO:%Y-%m-%d %H:%M}",
        "",
        "# The map is laid out from these. A home with no rooms listed is furnished for those who live in it.",
        "places:",
        *(line for place in site.places.values() for line in _place(place)),
        *dict.fromkeys(f"  {_text(_home(one, site))}: {{kind: home}}" for one in cast.people),
        "",
        "# `about` is split at semicolons into first memories. Each tie is told on both sides, so change both.",
        "# What a resident `knows` is passed on as news. A secret stays in `about`, and is kept out of small talk.",
        "residents:",
    ]
    start, end = clock.from_datetime(_FROM), clock.from_datetime(_TO)
    when = f"on {clock.MONTHS[_FROM.month - 1]} {_FROM.day} from {clock.say_hour(start)} to {clock.say_hour(end)}"
    for person in cast.people:
        knows = [f"{plot.own_news}."] * (person is plot.teller)
        knows += [f"I am holding {gathering} {when}, and I want to invite everyone."] * (person is plot.host)
        lines += [*_resident(person, cast, site, visits[person], knows), ""]
    return "\n".join(lines)


def _outline(matter: Matter) -> Iterator[str]:
    yield f"# {matter.crux[0].upper()}{matter.crux[1:]}."
    if matter.leads:
        link = " and " if matter.sides == "trouble" else " against "
        yield f"#   At its centre: {link.join(one.name for one in matter.leads)}."


def _place(place: Place) -> Iterator[str]:
    yield f"  {_text(place.name)}:"
    yield f"    kind: {'outdoors' if place.outdoors else 'building'}"
    if place.hours:
        yield f"    hours: {say_hours(place.hours)}"
    yield f"    uses: {_list(place.uses)}"
    yield "    rooms:"
    for room, objects in place.rooms.items():
        yield f"      {_text(room)}: {_list(objects)}"


def _resident(person: Person, cast: Cast, site: Site, visits: list[routines.Visit], knows: list[str]) -> Iterator[str]:
    workplace = next(place for place in site.places.values() if place.name == person.workplace)
    room = "bedroom" if person.part in ("spouse", "single") else f"{person.first}'s room"
    yield f"  - name: {_text(person.name)}"
    yield f"    age: {person.age}"
    yield f"    traits: {_text(person.traits)}"
    yield f"    home: {_text(f'{_home(person, site)}/{room}')}"
    yield f"    works: {_habit(routines.Visit(routines.shift(person, cast, workplace), workplace.name, person.doing))}"
    yield "    routine:"
    yield from (f"      - {_habit(visit)}" for visit in visits)
    yield "    about: >-"
    yield "      " + ";\n      ".join(cast.about(person)) + "."
    if knows:
        yield "    knows:"
        yield from (f"      - {_text(item)}" for item in knows)


def _home(person: Person, site: Site) -> str:
    owner = f"{person.first}'s" if person.part == "single" else person.surname
    return f"{owner} {site.home.split()[-1].capitalize()}"


def _habit(visit: routines.Visit) -> str:
    doing = f", doing: {_item(visit.doing)}" if visit.doing else ""
    return f"{{at: {_item(visit.place)}, hours: {say_hours(visit.hours)}{doing}}}"


def _list(items: Iterable[str]) -> str:
    return f"[{', '.join(map(_item, items))}]"


def _item(text: str) -> str:
    """Between brackets, a comma needs quotes too."""
    return json.dumps(text, ensure_ascii=False) if "," in text else _text(text)


def _text(text: str) -> str:
    """Quoted unless YAML is sure to take it as it stands."""
    plain = re.fullmatch(r"[^\W\d_][\w ',./-]*", text) and text.casefold() not in ("null", "true", "false", "yes", "no")
    return text if plain else json.dumps(text, ensure_ascii=False)
