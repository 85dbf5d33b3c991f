"""The experiment file as it is written. A condition's other fields are a scenario's."""

import re
from typing import Annotated

from townsfolk.mind.core.settings import Detail
from townsfolk.models import BadModel, ModelChoice
from townsfolk.models.addresses import split_model
from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.entry import Entry, many, one
from townsfolk.scenario.mistakes import quoted
from townsfolk.study.experiments.design import MOST_MOMENTS, MOST_SEEDS, Interview


def read_seeds(node: Node) -> tuple[int, ...]:
    seeds: dict[int, None] = {}
    for item in values.comma_items(node):
        found = re.fullmatch(r"(\d{1,9})(?: ?(?:-|–|\.\.|to) ?(\d{1,9}))?", written := values.text(item))
        if not found or int(found[2] or found[1]) < int(found[1]):
            raise ValueError(f"{quoted(written)} is no seed. Write whole numbers, like 1,2,3 or 1-5.")
        span = range(int(found[1]), int(found[2] or found[1]) + 1)
        if len(seeds) + len(span) > MOST_SEEDS:
            raise ValueError(f"There are more than the limit of {MOST_SEEDS:,} seeds. Use fewer.")
        seeds |= dict.fromkeys(span)
    if not seeds:
        raise ValueError("There is none. Write whole numbers, like 1,2,3 or 1-5.")
    return tuple(seeds)


def _model(node: Node) -> str:
    text = values.sentence(node)
    try:
        ModelChoice(*split_model(text))
    except BadModel as error:
        raise ValueError(str(error).replace("--base-url", "The part after the @")) from None
    return text


def _interview(node: Node) -> Interview | None:
    if isinstance(node.value, dict) and list(node.value) == ["pairs"]:
        pairs = node.value["pairs"]
        return Interview(pairs=None if values.text(pairs).casefold() == "all" else values.whole_number(0, 10**6)(pairs))
    if isinstance(node.value, str) and (word := node.value.casefold()) in ("true", "yes", "false", "no"):
        return Interview() if word in ("true", "yes") else None
    raise ValueError("Write true, false, `{pairs: 20}` or `{pairs: all}`.")


def _as_written(node: Node) -> Node:
    return node


_Written = Annotated[Node | None, one(_as_written)]
_Model = Annotated[str | None, one(_model)]


class PollEntry(Entry):
    noun = "a survey"
    example = "{at: [start, end], questions: [What is new?]}"
    shorthand = "file"

    name: Annotated[str, one(values.name)] = ""
    at: Annotated[tuple[Node, ...], many(_as_written, most=MOST_MOMENTS)] = ()
    every: Annotated[int | None, one(values.duration)] = None
    file: _Written = None
    questions: _Written = None
    role: _Written = None
    instruction: _Written = None
    scale: _Written = None
    low: _Written = None
    high: _Written = None
    residents: Annotated[tuple[Node, ...], many(_as_written, values.comma_items, limits.RESIDENTS)] = ()
    where: _Written = None


class OwnEntry(Entry):
    """What a condition has that a scenario has not."""

    noun = "a condition"
    example = "nudged: {fork: 12:00, timeline: [{at: 12:00, whisper: everyone, text: The bridge is closed.}]}"

    model: _Model = None
    prompts: _Written = None
    fork: Annotated[str, one(values.text)] = ""


class ExperimentEntry(Entry):
    noun = "an experiment"
    example = "{scenario: cafe, seeds: 1-3, conditions: {control: {}, silent: {settings: {talk: false}}}}"
    required = ("scenario", "conditions")

    name: Annotated[str, one(values.name)] = ""
    description: Annotated[str, one(values.paragraph)] = ""
    scenario: _Written = None
    seeds: Annotated[tuple[int, ...], one(read_seeds)] = (1,)
    model: _Model = None
    detail: Annotated[Detail | None, one(values.one_of("lean", "full"))] = None
    duration: _Written = None
    conditions: _Written = None
    surveys: Annotated[tuple[PollEntry, ...], many(PollEntry)] = ()
    interview: Annotated[Interview | None, one(_interview)] = None
    by: _Written = None
