"""Hours of work, and routines that bring friends and rivals to the same place at the same time. No model is asked."""

from dataclasses import dataclass

from townsfolk.scenario.generating.cast import Cast
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.places import Place, Site
from townsfolk.world.town_map import Hours

# A role of place, and hours that lie within its own. None overlaps another, or the gathering.
_SITTINGS: tuple[tuple[str, Hours], ...] = (
    ("eating", (7 * 60 + 45, 8 * 60 + 30)),
    ("eating", (12 * 60 + 15, 13 * 60)),
    ("supplies", (15 * 60, 15 * 60 + 30)),
    ("strolling", (16 * 60 + 30, 17 * 60 + 15)),
    ("eating", (17 * 60 + 45, 18 * 60 + 40)),
)
GATHERING: Hours = (19 * 60, 21 * 60)
_SHIFT = 8 * 60
_LATE_SHIFT = 10 * 60 + 30


@dataclass(frozen=True, order=True)
class Visit:
    hours: Hours
    place: str
    doing: str


def shift(person: Person, cast: Cast, place: Place) -> Hours:
    """Where people eat, every other worker takes the late shift. All are over before the gathering."""
    opens, closes = place.hours or (0, 0)
    late = place.role == "eating" and [one for one in cast.people if one.workplace == place.name].index(person) % 2
    start = _LATE_SHIFT if late else max(opens, 7 * 60)
    return start, min(start + _SHIFT, closes)


def routines(cast: Cast, site: Site) -> dict[Person, list[Visit]]:
    sittings = [(site.places[role], hours) for role, hours in _SITTINGS if role in site.places]
    seated: list[set[Person]] = [set() for _ in sittings]

    # The story starts at breakfast.
    seated[0].update((*cast.plot.matters[0].leads, cast.plot.host))

    def seat(*people: Person) -> None:
        """At the emptiest of the sittings that are at none of their workplaces. Nobody is seated alone."""
        works = {one.workplace for one in people}
        options = [at for at, company in enumerate(seated) if company or len(people) > 1]
        best = min(options, key=lambda at: (sittings[at][0].name in works, len(seated[at]), at))
        seated[best].update(people)

    for tie in cast.ties.all:
        if tie.kind not in ("kin", "colleague", "at odds") and tie.pair != cast.plot.matters[0].leads:
            seat(*tie.pair)
    for person in cast.people:
        if not any(person in company for company in seated):
            seat(person)
    return {
        person: [
            Visit(hours, place.name, _doing(place, hours, number))
            for (place, hours), company in zip(sittings, seated, strict=True)
            if person in company
        ]
        for number, person in enumerate(cast.people)
    }


def _doing(place: Place, hours: Hours, number: int) -> str:
    if place.role == "eating":
        return "having breakfast" if hours[0] < 11 * 60 else "having lunch" if hours[0] < 15 * 60 else "having supper"
    return place.uses[number % len(place.uses) if place.role == "strolling" else 0]
