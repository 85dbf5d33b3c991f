"""Scenes about what residents do, and where."""

from collections.abc import Iterator

from townsfolk.study.bench import letter
from townsfolk.study.bench.cases import Cases, Hazard, LateErrand, Wish
from townsfolk.study.bench.scene import Entry, Scene, Trial, home_of, moment, pairs, role, stage, visit
from townsfolk.study.bench.takes import Take

_WHOLE_TOWN = 600


def hazard(cases: Cases) -> Iterator[Scene]:
    return (_hazard(cases, case) for case in cases.hazards)


def _hazard(cases: Cases, case: Hazard) -> Scene:
    place, _, rest = case.object.partition("/")
    item = f"{home_of(case.who) if place == 'home' else place}/{rest}"
    roles = [role(cases, case.who, visits=[] if place == "home" else visit(cases, place, 10))]

    def score(take: Take) -> Iterator[Trial]:
        states = [row for row in take.rows("objects") if row["object"] == item]
        at_once = take.action(case.who, moment(cases, 10.5))["object"] == item
        yield Trial("hazard", at_once and states[-1]["state"] != case.state)

    mishap = {"at": moment(cases, 10.5), "set": item, "state": case.state}
    return Scene(stage(cases, roles, moment(cases, 10), moment(cases, 11), [mishap]), score)


def whisper(cases: Cases) -> Iterator[Scene]:
    return (_whisper(cases, case) for case in cases.wishes)


def _whisper(cases: Cases, case: Wish) -> Scene:
    def score(take: Take) -> Iterator[Trial]:
        action = take.action(case.who, moment(cases, 10.1))
        obeyed = letter.holds_any(action["text"], case.words)
        yield Trial("whisper", obeyed)
        if obeyed:
            places = [home_of(case.who) if place == "home" else place for place in case.places]
            item = (action["object"] or "").rpartition("/")[2].rstrip(" 0123456789")
            yield Trial("wish_fits", action["place"] in places and item in case.objects)

    voice: Entry = {"at": moment(cases, 10), "whisper": case.who, "text": case.whisper}
    start, end = moment(cases, 9.5), moment(cases, 10.2)
    return Scene(stage(cases, [role(cases, case.who)], start, end, [voice], known_places=_WHOLE_TOWN), score)


def day(cases: Cases) -> Iterator[Scene]:
    """One who knows the whole town plans a free day, and lives it. What they do, and where, is for labelling."""
    start, end = moment(cases, 9), moment(cases, 20.5)
    for who, _ in pairs(cases, 0):
        yield Scene(stage(cases, [role(cases, who)], start, end, planning="steps", known_places=_WHOLE_TOWN), _doors)


def doors(cases: Cases) -> Iterator[Scene]:
    """An errand to a shop that has closed, and two who rise at the same time with one bathroom."""
    for errand, pair in zip(cases.late_errands, pairs(cases, 2), strict=True):
        yield _late_errand(cases, errand)
        indoors = {"at": "home", "hours": "8:00-23:00", "doing": "taking it easy"}
        roles = [role(cases, who, visits=[indoors], home=home_of(pair[0])) for who in pair]
        yield Scene(
            stage(cases, roles, moment(cases, 6.5), moment(cases, 7.9), planning="steps", sociability=0), _doors
        )


def _late_errand(cases: Cases, case: LateErrand) -> Scene:
    start, end = moment(cases, case.hour - 0.1), moment(cases, case.hour + 1)
    voice: Entry = {"at": moment(cases, case.hour), "whisper": case.who, "text": case.whisper}
    return Scene(stage(cases, [role(cases, case.who)], start, end, [voice], known_places=_WHOLE_TOWN), _doors)


def _doors(take: Take) -> Iterator[Trial]:
    yield Trial("doors", not any(take.trespasses()))
