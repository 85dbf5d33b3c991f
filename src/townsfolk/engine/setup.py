"""What a run is begun with, and keeps for ever: its scenario, map, settings and seed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from pydantic import ValidationError

from townsfolk.engine import mechanisms
from townsfolk.engine.model_options import own_account, to_remember
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Habit, Person, Profile
from townsfolk.mind.core.settings import Detail, Settings, settings_for
from townsfolk.mind.text import languages, mentions
from townsfolk.models import ModelChoice
from townsfolk.models.account import Account
from townsfolk.scenario import Resident, Scenario
from townsfolk.scenario.drawn.art import art_rows
from townsfolk.scenario.maps import map_of
from townsfolk.scenario.scenario import Robot
from townsfolk.scenario.seeding import seeded
from townsfolk.store import RunFile, RunFileError
from townsfolk.store.visitors import visitor_id, visitors_of
from townsfolk.world import Place, TownMap


@dataclass(frozen=True)
class Setup:
    scenario: Scenario
    map: TownMap
    settings: Settings
    detail: Detail
    seed: int
    visitors: dict[str, str] = field(default_factory=dict)
    """The names, by id, of all who have visited or are about to. It is the one part that grows."""

    @classmethod
    def of(cls, run: RunFile) -> "Setup":
        try:
            scenario, town_map = Scenario.model_validate(run.meta("scenario")), TownMap.model_validate(run.meta("map"))
            # A run lacks the settings that are newer than it is.
            settings = settings_for(run.meta("detail"), {**run.meta("settings")})
        except (ValidationError, ValueError, KeyError, TypeError) as error:
            raise RunFileError(f"{run.path} is damaged: its scenario, map or settings cannot be read.") from error
        if not isinstance(seed := run.meta("seed"), int):
            raise RunFileError(f"{run.path} is damaged: it has no seed.")
        return cls(scenario, town_map, settings, run.meta("detail"), seed, visitors_of(run))

    @property
    def end(self) -> Time:
        return self.scenario.start + self.scenario.duration

    @cached_property
    def people(self) -> dict[str, Person]:
        """In order of id, the order in which residents act."""
        residents = sorted(self.scenario.residents, key=lambda resident: resident.id)
        return {resident.id: Person(id=resident.id, name=resident.name) for resident in residents}

    @cached_property
    def stays(self) -> dict[str, tuple[Time, Time]]:
        """When each resident arrives and leaves, in the scenario's order."""
        return {one.id: one.stay(self.scenario.start) for one in self.scenario.residents}

    @cached_property
    def names(self) -> dict[str, str]:
        """Of residents and visitors, by id, as they are shown. Namesakes are told apart: `John (john-2)`."""
        bearers = Counter(person.name for person in self.people.values())
        shown = {key: f"{one.name} ({key})" if bearers[one.name] > 1 else one.name for key, one in self.people.items()}
        return shown | self.visitors

    @cached_property
    def robots(self) -> dict[str, Robot]:
        return {one.id: one.robot for one in self.scenario.residents if one.robot}

    @cached_property
    def place_words(self) -> list[tuple[Place, str, str]]:
        """The first and last word of each place's name. A text that has neither does not speak of it."""
        words = (mentions.folded(mentions.bare_name(place.name)).split() or [""] for place in self.map.places)
        return [(place, own[0], own[-1]) for place, own in zip(self.map.places, words, strict=True)]

    @cached_property
    def _called(self) -> dict[str, str]:
        return {one.name: mentions.called_in(one.about, one.name) for one in self.scenario.residents}

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Thoughts within it have the town's language, and call each resident as their story does."""
        with languages.speaking(self.scenario.language), mentions.calling(self._called):
            yield

    def profile(self, resident: Resident) -> Profile:
        own = settings_for(self.detail, {**self.scenario.settings, **resident.settings}) if resident.settings else ()
        return profile_of(resident).but(settings={key: it for key, it in own if it != getattr(self.settings, key)})

    def person(self, body: str) -> Person:
        return self.people.get(body) or Person(id=body, name=self.visitors[body])

    def add_visitor(self, name: str) -> None:
        visitor = visitor_id(name)
        self.names[visitor] = self.visitors.setdefault(visitor, name)


def detail_for(scenario: Scenario, model: ModelChoice, asked: Detail | None) -> Detail:
    return asked or scenario.detail or ("lean" if model.embedded else "full")


def settings_of(scenario: Scenario, detail: Detail) -> Settings:
    return settings_for(detail, scenario.settings)


def create_run(
    path: Path,
    scenario: Scenario,
    model: ModelChoice,
    seed: int,
    detail: Detail | None,
    until: Time | None = None,
    account: Account | None = None,
) -> None:
    scenario, detail = seeded(scenario, seed), detail_for(scenario, model, detail)
    meta = {
        "townsfolk": version("townsfolk"),
        "scenario": scenario.model_dump(mode="json"),
        "map": map_of(scenario).model_dump(mode="json"),
        "settings": settings_of(scenario, detail).model_dump(mode="json"),
        **art_rows(scenario.drawing.art if scenario.drawing else None),
        **mechanisms.described(scenario),
        "detail": detail,
        "seed": seed,
        **to_remember(model),
        **own_account(model, account),
        "clock": scenario.start - 1,
        # Saved from the first, or a run that is killed before it begins would be resumed to the scenario's end.
        "until": until,
    }
    RunFile.create(path, meta, [(one.at, one.kind, one.target, one.text) for one in scenario.timeline])


def profile_of(resident: Resident) -> Profile:
    duties = [(resident.works, True)] if resident.works else []
    habits = [
        Habit(place=habit.at, hours=habit.hours, doing=habit.doing, days=habit.days, work=work)
        for habit, work in (*duties, *((habit, False) for habit in resident.routine))
    ]
    told = resident.model_dump(
        include={"id", "name", "about", "age", "traits", "knows", "home", "sleeps", "confined_to"}
    )
    return Profile(**told, habits=tuple(habits), robot=resident.robot is not None)
