"""An experiment's surveys: which questions, when, and to whom."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.scenario import Scenario, ScenarioError, groups, parse_time, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.mistakes import Mistakes, quoted
from townsfolk.scenario.named_files import Shelf
from townsfolk.scenario.source import Source
from townsfolk.study.experiments.design import END, MOST_MOMENTS, START, Poll
from townsfolk.study.experiments.schema import PollEntry
from townsfolk.study.surveys import Question, Survey, load_survey
from townsfolk.world.names import find_name

Surveys = Sequence[tuple[PollEntry, Survey]]


def read_surveys(entries: Sequence[PollEntry], source: Source, mistakes: Mistakes) -> Surveys:
    surveys: list[tuple[PollEntry, Survey]] = []
    seen: dict[str, Question] = {}
    for entry in entries:
        if (survey := _survey(entry, source, mistakes)) is None:
            continue
        if entry.name:
            named = (
                replace(one, id=f"{entry.name}.{one.id}", subscale=one.subscale and f"{entry.name}.{one.subscale}")
                for one in survey.questions
            )
            survey = replace(survey, questions=tuple(named))
        for question in (replace(one, origin="") for one in survey.questions):
            if seen.setdefault(question.id, question) != question:
                cause = f"Another survey has a different question with the id {quoted(question.id)}."
                mistakes.add(entry.line, f"{cause} Give the question an `id`, or this survey a `name`.")
        surveys.append((entry, survey))
    return surveys


def _survey(entry: PollEntry, source: Source, mistakes: Mistakes) -> Survey | None:
    if (entry.file is None) == (entry.questions is None):
        mistakes.add(entry.line, f"A survey has either `questions` or a `file`. Write it like `{entry.example}`.")
        return None
    shared: dict[str, Node] = {
        key: entry.given[key] for key in ("instruction", "scale", "low", "high") if key in entry.given
    }
    if shared and entry.file:
        mistakes.add(entry.line, f"`{min(shared)}` goes with the questions. Move it into the survey's file.")
    try:
        role = entry.role and values.text(entry.role, 100)
        if entry.file:
            survey = load_survey(Shelf(source, mistakes).find(entry.file, source))
        else:
            survey = load_survey(Node({"questions": entry.given["questions"], **shared}, entry.line), source.file)
    except ScenarioError:
        raise
    except ValueError as error:
        mistakes.add(entry.line, str(error).replace("scenario", "experiment"))
        return None
    return replace(survey, role=role or survey.role)


def polls_in(condition: str, scenario: Scenario, surveys: Surveys, mistakes: Mistakes) -> tuple[Poll, ...]:
    polls = [
        Poll(time=time, moment=moment, survey=survey, residents=_asked(entry, time, scenario, mistakes))
        for entry, survey in surveys
        for time, moment in _moments(entry, condition, scenario, mistakes).items()
    ]
    return tuple(sorted(polls, key=lambda poll: poll.time))


def _moments(entry: PollEntry, condition: str, scenario: Scenario, mistakes: Mistakes) -> dict[Time, str]:
    start, end = scenario.start, scenario.start + scenario.duration
    times: list[Time] = []
    for node in entry.at:
        try:
            text = values.text(node)
            times.append(time := {START: start, END: end}.get(text.casefold()) or parse_time(text, start))
            if not start <= time <= end:
                span = f"which goes from {clock.stamp(start)} to {clock.stamp(end)}"
                raise ValueError(f"{clock.stamp(time)} is outside {quoted(condition)}, {span}. Pick a time within it.")
        except ValueError as error:
            mistakes.add(node.line, f"`at`: {error}")
            return {}
    if entry.every:
        if len(regular := range(start, end + 1, entry.every)) > MOST_MOMENTS:
            cause = f"That is {len(regular):,} times, and the limit is {MOST_MOMENTS}."
            mistakes.add(entry.line_of("every"), f"`every`: {cause} Ask less often.")
            return {}
        times += regular
    return {time: {start: START, end: END}.get(time) or clock.stamp(time) for time in times or [end]}


def _asked(entry: PollEntry, time: Time, scenario: Scenario, mistakes: Mistakes) -> tuple[str, ...]:
    """Of those who are in the town then."""
    everyone, named = scenario.residents, set[str]()
    for node in entry.residents:
        try:
            named.add(find_name(values.text(node), {one.id: one.name for one in everyone}, "resident"))
        except ValueError as error:
            mistakes.add(node.line, f"`residents`: {error}")
    stays = ((one, *one.stay(scenario.start)) for one in everyone if not named or one.id in named)
    present = [one for one, arrives, leaves in stays if arrives <= time < leaves]
    return groups.members(entry.where, present, everyone, mistakes) if present else ()
