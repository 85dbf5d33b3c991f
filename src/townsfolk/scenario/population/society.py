"""Names, households, work, friends and stories for the residents of tables, drawn from the seed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, cycle, pairwise

from townsfolk.mind.text import languages
from townsfolk.mind.text.mentions import first_name
from townsfolk.scenario import values
from townsfolk.scenario.drafts import Draft, get, text_of
from townsfolk.scenario.hours import say_hours
from townsfolk.scenario.lots import drawn, lot
from townsfolk.scenario.population.life import Life
from townsfolk.scenario.population.names import Names
from townsfolk.scenario.population.sites import Sites
from townsfolk.scenario.population.stories import write_story
from townsfolk.scenario.population.work import Work
from townsfolk.world.town_map import Hours

_ADULTS = (1, 1, 1, 2, 2, 2, 2, 2, 3, 4)
"""In ten households."""
_LARGEST_HOUSEHOLD = 12
_CIRCLE = 4
_MORNING, _EVENING = (8 * 60, 8 * 60 + 45), (18 * 60, 19 * 60)
_FRIENDS, _ACQUAINTED = 55, 25


def populate(draft: Draft, lives: Sequence[Life]) -> None:
    language = "en"
    with suppress(ValueError):  # it is reported when the whole scenario is read
        language = values.language(node) if (node := get(draft.root, "language")) else language
    homes = {text_of(get(one.node, "home")) for one in draft.people}
    sites, names = Sites(draft.root, homes), Names(language, lives[0].seed, (one.name for one in draft.people))
    nameless = {one for one in lives if not one.has("name")}
    housed = [one for one in lives if one.draws and not (one.has_story or one.has("home", "confined_to"))]
    for household in _households([] if sites.are_fixed else housed):
        family = household[0].person.name.split()[-1] if household[0].has("name") else names.family()
        home = sites.new_home(family.replace("/", "-")) if len(household) > 1 else None
        for life in household:
            life.family = family
            if home:
                life.set("home", home)
    for life in (one for one in lives if one in nameless):
        life.set("name", names.full(life.cell("sex"), life.age, life.family or names.family()))
    work = Work(sites)
    with languages.speaking(language):
        for life in lives:
            write_story(life, work.settle(life), life in nameless)
        # A tie goes by name, so namesakes get none.
        bearers = [one.name for one in draft.people]
        _befriend([one for one in lives if one.draws and bearers.count(one.person.name) == 1], sites)
    draft.root = sites.root()


def _in_order(lives: Sequence[Life], matter: str) -> list[Life]:
    return [lives[at] for at in drawn(range(len(lives)), lives[0].seed, matter)] if lives else []


def _by_age(lives: Sequence[Life], matter: str) -> list[Life]:
    """Roughly, so that like goes with like, and another seed gives other groups."""
    return sorted(_in_order(lives, matter), key=lambda one: (one.age or 0) // 15)


def _households(lives: Sequence[Life]) -> list[list[Life]]:
    """As the table has them, or else of adults of like age. A child lives with adults."""
    given: dict[str, list[Life]] = defaultdict(list)
    by_size: dict[int, list[Life]] = defaultdict(list)
    for life in lives:
        size = life.cell("household size").partition(".")[0][:3]
        if key := life.cell("household"):
            given[key].append(life)
        elif not life.is_minor:
            by_size[min(int(size), _LARGEST_HOUSEHOLD) if size.isdecimal() else 0].append(life)
    found: list[list[Life]] = []
    for wanted, adults in by_size.items():
        left = _by_age(adults, "households")
        while left:
            count = wanted or _ADULTS[int(lot(left[0].seed, f"household/{len(found)}") * len(_ADULTS))]
            found.append(left[:count])
            left = left[count:]
    minors = [one for one in lives if one.is_minor and not one.cell("household")]
    parents = sorted(found, key=lambda household: abs((household[0].age or 40) - 40))[: len(minors) // 2 + 1]
    for minor, household in zip(minors, cycle(parents)):
        household.append(minor)
    return [*given.values(), *found]


def _befriend(lives: Sequence[Life], sites: Sites) -> None:
    """Each is in two circles that meet daily: one of their own age, and one by chance. A chain joins the circles."""
    meeting = languages.current().activity("meeting friends")
    for hours, order in ((_MORNING, _by_age(lives, "mornings")), (_EVENING, _in_order(lives, "evenings"))):
        count = max(1, round(len(order) / _CIRCLE))
        circles = [order[at * len(order) // count : (at + 1) * len(order) // count] for at in range(count)]
        for circle, place in zip(circles, _places(sites, hours, len(lives)), strict=False):
            for pair in combinations(circle, 2):
                _tie(pair, "{name} is a friend of {other}.", _FRIENDS)
            for life in circle if place and len(circle) > 1 else ():
                if not life.has_routine:
                    life.add("routine", [{"at": place, "hours": say_hours(hours), "doing": meeting}])
        for one, other in pairwise(circles if hours == _EVENING else ()):
            _tie((one[-1], other[0]), "{name} knows {other}.", _ACQUAINTED)


def _places(sites: Sites, hours: Hours, residents: int) -> Iterator[str]:
    return cycle(sites.to_meet(hours, residents) or [""])


def _tie(pair: tuple[Life, Life], phrase: str, closeness: int) -> None:
    for life, other in (pair, pair[::-1]):
        ties, name = get(life.person.node, "ties"), other.person.name
        known = ties.value if ties and isinstance(ties.value, dict) else {}
        if name not in known and first_name(name) not in known:
            life.add("ties", {name: str(closeness)})
            life.add("memories", [languages.worded(phrase, name=first_name(life.person.name), other=name)])
