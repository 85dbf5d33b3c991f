"""From a name or path to a checked Scenario."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from townsfolk.mind.core.clock import from_datetime
from townsfolk.scenario.assembly import assemble
from townsfolk.scenario.boards import build_boards
from townsfolk.scenario.document import Node
from townsfolk.scenario.drawn.settling import settle_on_map
from townsfolk.scenario.entry import gathered_mistakes
from townsfolk.scenario.homes import settle
from townsfolk.scenario.mechanisms import build_mechanisms
from townsfolk.scenario.mistakes import Mistakes
from townsfolk.scenario.overrides import read_overrides
from townsfolk.scenario.places import distinct, object_ids
from townsfolk.scenario.puzzles import build_puzzle
from townsfolk.scenario.residents import build_resident, by_id, with_ties
from townsfolk.scenario.scenario import PlaceSpec, Resident, Scenario
from townsfolk.scenario.schema import ScenarioEntry
from townsfolk.scenario.source import Source, read_source
from townsfolk.scenario.timeline import build_timeline, read_time
from townsfolk.scenario.tracks import build_track

# A Monday morning, and not today, so that one file always gives one run.
_DEFAULT_START = from_datetime(datetime(2024, 5, 6, 7))


@dataclass(frozen=True)
class Checked:
    scenario: Scenario
    notes: tuple[str, ...]
    """On the columns of its tables."""
    is_drawn: bool
    """Another seed would give other residents."""


def load_scenario(name_or_path: str | Path, seed: int = 0) -> Scenario:
    """Raises ScenarioError, which lists every mistake found. `seed` draws what a table leaves open."""
    return check_source(replace(read_source(name_or_path), seed=seed)).scenario


def scenario_from_text(name: str, text: str) -> Scenario:
    return check_source(Source(name, text)).scenario


def check_source(source: Source) -> Checked:
    with gathered_mistakes(source.file) as mistakes:
        draft = assemble(source, mistakes)
        return Checked(_check(draft.root, source, mistakes), tuple(draft.notes), draft.is_drawn)


def _check(root: Node, source: Source, mistakes: Mistakes) -> Scenario:
    file = ScenarioEntry.read(root, mistakes)
    # A table whose every row is wrong leaves nobody too, and has been reported.
    if not mistakes.found and "residents" in file.given and file.given["residents"].value in ([], {}):
        mistakes.add(file.line_of("residents"), f"A town needs at least one resident, like `{file.example}`.")
    start = read_time(file, "start", file.start, _DEFAULT_START, mistakes) if "start" in file.given else _DEFAULT_START
    settings = read_overrides(file.settings, mistakes) if file.settings else {}

    entries = by_id(file.residents)
    if file.map:
        path = (source.folder or Path()).resolve() / str(file.map.value)
        places, homes, drawing = settle_on_map(
            path, source.folder or Path(), distinct(file.places, mistakes), entries, mistakes
        )
    else:
        (places, homes), drawing = settle(distinct(file.places, mistakes), entries, mistakes), None
    residents = tuple(build_resident(key, entry, homes[key], places, start, mistakes) for key, entry in entries.items())
    residents = tuple(with_ties(residents, entries, mistakes))
    objects = object_ids(places.values())
    boards = build_boards(file.boards, objects, mistakes)
    puzzle = file.puzzle and build_puzzle(file.puzzle, start or 0, file.duration, residents, mistakes)
    track = build_track(file.track, start or 0, places, mistakes)
    timeline, triggers = build_timeline(file.timeline, start, residents, objects, track, mistakes)
    mechanisms = build_mechanisms(file, start or 0, entries, residents, places, mistakes)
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
        triggers=triggers,
        track=track,
        boards=boards,
        puzzle=puzzle,
        mechanisms=mechanisms,
    )


def _with_owners(places: Iterable[PlaceSpec], residents: Sequence[Resident]) -> tuple[PlaceSpec, ...]:
    owners: dict[str, list[str]] = {}
    for one in residents:
        for name in {one.home, one.works.at if one.works else one.home}:
            owners.setdefault(name, []).append(one.id)
    return tuple(place.model_copy(update={"owners": tuple(owners.get(place.name, ()))}) for place in places)
