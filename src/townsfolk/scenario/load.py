"""From a name or path to a checked Scenario."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path

from townsfolk.mind.clock import from_datetime
from townsfolk.scenario.assembly import assemble
from townsfolk.scenario.drawn.settling import settle_on_map
from townsfolk.scenario.entry import TooManyEntries
from townsfolk.scenario.homes import settle
from townsfolk.scenario.mistakes import Mistakes, Stopped
from townsfolk.scenario.overrides import read_overrides
from townsfolk.scenario.places import distinct, object_ids
from townsfolk.scenario.residents import build_resident, by_id
from townsfolk.scenario.scenario import PlaceSpec, Resident, Scenario
from townsfolk.scenario.schema import PlaceEntry, ScenarioEntry
from townsfolk.scenario.source import Source, builtin_source, read_source
from townsfolk.scenario.timeline import build_timeline, build_track, read_time

# A Monday morning, and not today, so that one file always gives one run.
_DEFAULT_START = from_datetime(datetime(2024, 5, 6, 7))


def load_scenario(name_or_path: str | Path) -> Scenario:
    """Raises ScenarioError, which lists every mistake found."""
    return check_source(read_source(name_or_path))


def scenario_from_text(name: str, text: str) -> Scenario:
    return check_source(Source(name, text))


def check_source(source: Source) -> Scenario:
    try:
        return _check(source, Mistakes(source.file))
    except Stopped as stop:
        raise stop.args[0] from None


def _check(source: Source, mistakes: Mistakes) -> Scenario:
    file = read_entries(source, mistakes)
    if "residents" in file.given and file.given["residents"].value in ([], {}):
        mistakes.add(file.line_of("residents"), f"A town needs at least one resident, like `{file.example}`.")
    start = read_time(file, "start", file.start, _DEFAULT_START, mistakes) if "start" in file.given else _DEFAULT_START
    settings = read_overrides(file.settings, mistakes) if file.settings else {}
    if "town" in file.given and not file.town:
        # Without the town's places, every mention of one would be reported too.
        mistakes.raise_any()

    entries = by_id(file.residents)
    if file.map:
        path = (source.folder or Path()).resolve() / str(file.map.value)
        places, homes, drawing = settle_on_map(
            path, source.folder or Path(), distinct(file.places, mistakes), entries, mistakes
        )
    else:
        (places, homes), drawing = settle(_place_entries(file, mistakes), entries, mistakes), None
    residents = tuple(build_resident(key, entry, homes[key], places, start, mistakes) for key, entry in entries.items())
    timeline = build_timeline(file.timeline, start, residents, object_ids(places.values()), mistakes)
    track = build_track(file.track, start or 0, places, mistakes)
    mistakes.raise_any()
    assert start is not None
    return Scenario(
        name=file.name,
        description=file.description,
        start=start,
        duration=file.duration,
        detail=file.detail,
        settings=settings,
        language=file.language,
        drawing=drawing,
        places=_with_owners(places.values(), residents),
        residents=residents,
        timeline=timeline,
        track=track,
    )


def read_entries(source: Source, mistakes: Mistakes) -> ScenarioEntry:
    root = assemble(source, mistakes)
    try:
        return ScenarioEntry.read(root, mistakes)
    except TooManyEntries as stop:
        raise mistakes.fatal(stop.line, stop.message) from None


def _place_entries(file: ScenarioEntry, mistakes: Mistakes) -> list[PlaceEntry]:
    """Those of the `town` that the file doesn't replace, then the file's own."""
    own = distinct(file.places, mistakes)
    if not file.town:
        return own
    replaced = {entry.name.casefold() for entry in own}
    town = _place_entries(read_entries(builtin_source(file.town), mistakes), mistakes)
    return [*(entry for entry in town if entry.name.casefold() not in replaced), *own]


def _with_owners(places: Iterable[PlaceSpec], residents: Sequence[Resident]) -> tuple[PlaceSpec, ...]:
    def owners(place: str) -> tuple[str, ...]:
        return tuple(one.id for one in residents if one.home == place or (one.works and one.works.at == place))

    return tuple(place.model_copy(update={"owners": owners(place.name)}) for place in places)
