"""One finished run as rows of the long table, from its record and its saved answers."""

import asyncio
import math
from collections.abc import Iterator, Mapping, Sequence

from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.models import ModelChoice, Progress
from townsfolk.store import RunFile, digest
from townsfolk.study import costs, measures
from townsfolk.study.experiments import own_measures, playing
from townsfolk.study.experiments.design import END, Condition
from townsfolk.study.experiments.groups import facts_of
from townsfolk.study.experiments.own_measures import OwnMeasure
from townsfolk.study.experiments.standing import Standing
from townsfolk.study.experiments.tasks import Task
from townsfolk.study.surveys import Row

COLUMNS = (
    *("condition", "seed", "time", "moment", "resident", "measure", "value"),
    *("choice", "source", "how", "hands", "since", "text", "resident_id", "options", "odds", "expected"),
)
RUN_COLUMNS = (
    *("condition", "seed", "file", "state", "reached", "model", "detail", "calls", "fallbacks", "cost", "digest"),
    *("interview_calls", "interview_cost"),
)
_SHARES = {"share", "solved", "parts_right", "clues_shared", "density_start", "density", "distinct_2"}
_HEADCOUNTS = {
    *("know", "second_hand", "most_hands", "doubt", "for", "against"),
    *("invited", "accepted", "came", "came_unasked", "solvers", "could_solve"),
}


def columns_of(conditions: Sequence[Condition]) -> list[str]:
    own = (key for one in conditions for traits in _traits(one).values() for key in traits)
    return list(dict.fromkeys((*COLUMNS, "age", *own)))


async def rows_of(
    task: Task,
    condition: Condition,
    model: ModelChoice,
    main: ModelChoice,
    heard: Progress,
    own: Sequence[OwnMeasure] = (),
) -> list[Row]:
    """`main` is the model of the shared part. A row whose `value` is not from 0 to 1 also has its `bounds`."""
    rows: list[Row] = []
    moments = {poll.time: poll.moment for poll in condition.polls} | {task.until: END}

    def add(time: Time, found: Iterator[Row]) -> None:
        at = {"condition": task.condition, "seed": task.seed, "time": clock.iso(time), "moment": moments[time]}
        rows.extend(at | row for row in found)

    with RunFile.read(task.path) as run:
        setup, last = Setup.of(run), measures.measure(run, task.until, progress=heard)
        for time in moments:
            arrived = [setup.names[key] for key, (arrives, _) in setup.stays.items() if arrives <= time]
            add(time, _knowledge(last.news if time == task.until else measures.knowledge(run, time), arrived))
    add(task.until, _attendance(last))
    for poll in condition.polls:
        path, asked = (task.parent, main) if task.parent and condition.shares(poll.time) else (task.path, model)
        scaled = ((one, one.scale) for one in poll.survey.questions if one.scale)
        scales = {key: (scale.least, scale.most) for one, scale in scaled for key in (one.id, one.subscale)}
        answers = await playing.answers(path, poll, asked)
        add(poll.time, (_answer(one) | {"bounds": scales.get(one["question_id"], (0, 1))} for one in answers))
    if said := await playing.testimony(task, model):
        add(task.until, _testimony(said))
    add(task.until, _headlines(last))
    given = task.path, own, set(setup.names.values()), {row["measure"] for row in rows}
    add(task.until, iter(await asyncio.to_thread(own_measures.rows_of, *given)))

    ids, traits = {name: key for key, name in setup.names.items()}, _traits(condition)
    # Two surveys may put one question to one resident at one moment.
    once = {(row["time"], row.get("resident"), row["measure"]): row for row in rows}
    for row in once.values():
        if (key := ids.get(row.get("resident", ""))) in traits:
            row |= {"resident_id": key, **traits[key]}
    return sorted(once.values(), key=lambda row: row["time"])


def _traits(condition: Condition) -> dict[str, Row]:
    """By resident's id: their age, attributes and bands."""
    traits = {
        one.id: {f"attribute_{key}" if key in COLUMNS else key: fact for key, fact in facts_of(one).items()}
        for one in condition.scenario.residents
    }
    for grouping in (one for one in condition.groupings if one.banded):
        for band, members in grouping.groups.items():
            for resident in traits.keys() & members:
                traits[resident][f"{grouping.by}_band"] = band
    return traits


def _knowledge(spreads: Sequence[measures.Spread], residents: Sequence[str]) -> Iterator[Row]:
    for spread in spreads:
        knowers = {one.resident: one for one in spread.knowers}
        for name in residents:
            row: Row = {"resident": name, "measure": f"{spread.name}.knows", "value": int(name in knowers)}
            if one := knowers.get(name):
                row |= {"source": one.source, "how": one.how, "hands": one.hands}
                row |= {"since": one.since.isoformat(), "text": one.words}
            yield row
            stance = one.stance if one else None
            row = {"resident": name, "measure": f"{spread.name}.believes"}
            row |= {"value": int(bool(stance and stance.belief == "believes"))}
            yield row | ({"how": stance.belief, "text": stance.shown_by} if stance else {})


def _attendance(found: measures.Measures) -> Iterator[Row]:
    followed = {spread.name for spread in found.news}
    for held in (one for one in found.gatherings if one.name in followed):
        guests: Mapping[str, measures.Guest] = {one.resident: one for one in held.guests}
        for name in found.residents:
            came = True if name in guests and guests[name].arrived else False if held.state == "over" else None
            row: Row = {"resident": name, "measure": f"{held.name}.there", "value": None if came is None else int(came)}
            if one := guests.get(name):
                row |= {"source": one.invited_by, "how": one.role, "text": one.why_not or one.doing}
            yield row


def _headlines(found: measures.Measures) -> Iterator[Row]:
    """Those that are not listed are counts with no upper bound."""
    cast = len(found.residents)
    bounds: dict[str, tuple[float, float]] = {"residents": (cast, cast), "satisfaction": (0, 100)}
    bounds |= dict.fromkeys(_SHARES, (0, 1)) | dict.fromkeys(_HEADCOUNTS, (0, cast))
    for name, value in measures.headlines(found).items():
        yield {"measure": name, "value": value, "bounds": bounds.get(name.rpartition(".")[2], (0, math.inf))}


def _answer(answer: Row) -> Row:
    row = {"resident": answer["resident"], "measure": answer["question_id"], "value": answer["value"]}
    row |= {"choice": answer["choice"], "how": answer["decided_by"], "text": answer["answer"]}
    return row | {key: answer[key] for key in ("kind", "options", "odds", "expected")}


def _testimony(said: measures.Testimony) -> Iterator[Row]:
    for one in said.news:
        value = None if one.answer is None else int(one.verdict == "supported")
        yield {"resident": one.resident, "measure": f"{one.about}.says", "value": value} | {
            "how": one.verdict,
            "text": one.answer,
        }
    yield {"measure": "density_said", "value": said.density}


def describe(task: Task, model: ModelChoice, standing: Standing) -> Row:
    row: Row = dict.fromkeys(RUN_COLUMNS) | {"condition": task.condition, "seed": task.seed, "file": task.path.name}
    row |= {"state": standing.state, "model": model.model, "detail": task.detail}
    if standing.reached is not None:
        with RunFile.read(task.path) as run:
            spent, asked = costs.in_all(run), costs.on_interviews(run)
            row |= {key: spent[key] for key in ("calls", "fallbacks")} | {"digest": digest(run)}
        row |= {"cost": spent["cost"] and round(spent["cost"], 6)}
        row |= {"interview_calls": asked["calls"], "interview_cost": asked["cost"] and round(asked["cost"], 6)}
        row |= {"reached": clock.iso(max(standing.reached, task.scenario.start))}
    return row
