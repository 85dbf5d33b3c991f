"""All the measures of a run at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import LONGEST_TEXT, plain_text
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.retrieval import terms
from townsfolk.models import Progress
from townsfolk.scenario import Tracked
from townsfolk.store import RunFile
from townsfolk.study.measures.boards import Forum, forums
from townsfolk.study.measures.cast import without, words_of
from townsfolk.study.measures.claims import Claims, claims
from townsfolk.study.measures.gatherings import Gathering, attendance, untracked
from townsfolk.study.measures.network import Network, acquaintance
from townsfolk.study.measures.norms import Breach, breaches
from townsfolk.study.measures.puzzle import Solving, solving
from townsfolk.study.measures.record import Record
from townsfolk.study.measures.repetition import Repetition, repetition
from townsfolk.study.measures.robots import Service, services
from townsfolk.study.measures.spread import Spread, Tracer

News = Sequence[str] | Mapping[str, str]
"""Further news to follow: sentences, each of which may begin with `name=`, or sentences by name."""


@dataclass(frozen=True)
class Measures:
    scenario: str
    start: datetime
    time: datetime
    residents: tuple[str, ...]
    news: tuple[Spread, ...]
    gatherings: tuple[Gathering, ...]
    network: Network
    claims: Claims
    breaches: tuple[Breach, ...]
    repetition: Repetition
    puzzle: Solving | None
    boards: tuple[Forum, ...]
    robots: tuple[Service, ...]


def measure(run: RunFile, at: Time | None = None, news: News = (), progress: Progress | None = None) -> Measures:
    """What the record shows at `at`, by default the run's last moment. `progress` hears of any download."""
    record = Record(run, at, progress)
    with record.setup.speaking():
        followed = spreads(record, news)
        return Measures(
            scenario=record.setup.scenario.name,
            start=clock.to_datetime(record.start),
            time=clock.to_datetime(record.at),
            residents=tuple(map(record.name, record.residents)),
            news=followed,
            gatherings=gatherings(record, followed),
            network=acquaintance(record),
            claims=claims(record),
            breaches=breaches(record),
            repetition=repetition(record),
            puzzle=solving(record),
            boards=forums(record),
            robots=services(record),
        )


def knowledge(run: RunFile, at: Time | None = None, news: News = ()) -> tuple[Spread, ...]:
    """The spread of news alone."""
    record = Record(run, at)
    with record.setup.speaking():
        return spreads(record, news)


def spreads(record: Record, news: News) -> tuple[Spread, ...]:
    return tuple(Tracer(record, one).spread(name) for name, one in tracked(record, news).items())


def gatherings(record: Record, followed: Sequence[Spread]) -> tuple[Gathering, ...]:
    track, by_name = record.setup.scenario.track, {one.name: one for one in followed}
    every = untracked(record, list(track.values())) | track
    found = (attendance(record, name, one, by_name.get(name)) for name, one in every.items())
    return tuple(sorted(filter(None, found), key=lambda one: (one.name not in track, one.start)))


def tracked(record: Record, news: News) -> dict[str, Tracked]:
    found = dict(record.setup.scenario.track)
    pairs = news.items() if isinstance(news, Mapping) else map(_named, [news] if isinstance(news, str) else news)
    for name, text in pairs:
        sentence = plain_text(text, "news", LONGEST_TEXT)
        name = plain_text(name, "name of the news", LONGEST_TEXT)
        rest = without(sentence, [*record.cast.people_in(sentence), *record.cast.places_in(sentence)])
        if len(words_of(sentence)) < 2 or not terms.of(rest):
            raise BadInput(f'{sentence!r} is too little to follow. Give the news as a sentence: "Ann is moving house".')
        if name in found:
            raise BadInput(f"{name!r} is tracked already. Give the other news another name, as in other=SENTENCE.")
        found[name] = Tracked(news=sentence)
    return found


def _named(text: str) -> tuple[str, str]:
    name, equals, sentence = text.partition("=")
    return (name, sentence) if equals and len(name.split()) == 1 else (text, text)


def headlines(measures: Measures) -> dict[str, float | None]:
    """A run's main numbers, flat, for averaging over runs. None is a number that the run does not yet have."""
    numbers: dict[str, float | None] = {"residents": len(measures.residents)}
    for spread in measures.news:
        knowers = spread.knowers
        numbers |= {
            f"{spread.name}.know": len(knowers),
            f"{spread.name}.share": round(len(knowers) / max(1, spread.residents), 4),
            f"{spread.name}.second_hand": sum(one.hands > 1 for one in knowers),
            f"{spread.name}.most_hands": max((one.hands for one in knowers), default=0),
            f"{spread.name}.doubt": sum(one.stance.belief in ("doubts", "denies") for one in knowers),
            f"{spread.name}.for": sum(one.stance.attitude == "for" for one in knowers),
            f"{spread.name}.against": sum(one.stance.attitude == "against" for one in knowers),
        }
    followed = {spread.name for spread in measures.news}
    for held in (one for one in measures.gatherings if one.name in followed):
        numbers |= {
            f"{held.name}.invited": len(held.invited),
            f"{held.name}.accepted": sum(one.answer == "accepted" for one in held.invited),
            f"{held.name}.came": None if held.state == "ahead" else len(held.came("invited")),
            f"{held.name}.came_unasked": None if held.state == "ahead" else len(held.came("heard")),
        }
    if puzzle := measures.puzzle:
        answered = [one for one in puzzle.solvers if one.answer]
        parts = len(answered) * len(puzzle.parts)
        numbers |= {
            "puzzle.solved": None if puzzle.solved is None else int(puzzle.solved),
            "puzzle.solvers": sum(bool(one.solved) for one in answered) if answered else None,
            "puzzle.parts_right": round(sum(one.parts_right or 0 for one in answered) / parts, 4) if parts else None,
            "puzzle.could_solve": sum(one.could_solve for one in puzzle.solvers),
            "puzzle.clues_shared": round(sum(bool(one.heard_by) for one in puzzle.clues) / len(puzzle.clues), 4),
        }
    for forum in measures.boards:
        numbers |= {
            f"{forum.name}.posts": len(forum.written),
            f"{forum.name}.replies": sum(one.reply_to is not None for one in forum.written),
        }
    for service in measures.robots:
        numbers |= {
            f"{service.robot}.asked": len(service.tasks),
            f"{service.robot}.done": sum(one.outcome == "done" for one in service.tasks),
            f"{service.robot}.satisfaction": service.mean_satisfaction,
        }
    speech = measures.repetition.overall
    return numbers | {
        "density_start": measures.network.density[0].density,
        "density": measures.network.density[-1].density,
        "claims": measures.claims.checked,
        "unsupported_claims": len(measures.claims.unsupported),
        "breaches": sum(not one.refused for one in measures.breaches),
        "refusals": sum(one.refused for one in measures.breaches),
        "lines": speech.lines,
        "repeated_lines": speech.repeated,
        "repeated_openings": speech.repeated_openings,
        "echoes": speech.echoes,
        "distinct_2": speech.distinct_2,
    }
