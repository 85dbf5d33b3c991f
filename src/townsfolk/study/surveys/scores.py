"""A resident's score on each subscale of a questionnaire."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any

from townsfolk.study.surveys.survey import Question

KIND = "score"
_OF_ONE_ANSWER = ("answer", "choice", "decided_by", "options", "odds", "keyed")


def with_scores(answers: Sequence[tuple[Question, dict[str, Any]]]) -> Iterator[dict[str, Any]]:
    """One resident's rows, then one for each subscale and condition. Under half of its items give no score."""
    items: dict[tuple[str, str], list[tuple[Question, dict[str, Any]]]] = defaultdict(list)
    for question, row in answers:
        yield row
        if question.subscale:
            items[question.subscale, row["condition"]].append((question, row))
    for (name, _), own in items.items():
        given = [(question, row) for question, row in own if row["keyed"] is not None]
        scored = given if 2 * len(given) >= len(own) else []
        expected = [question.keyed(row["expected"]) for question, row in scored if row["expected"] is not None]
        yield {
            **own[0][1],
            **dict.fromkeys(_OF_ONE_ANSWER),
            **{"question_id": name, "question": name, "area": "", "kind": KIND, "fault": ""},
            "value": round(fmean(row["keyed"] for _, row in scored), 4) if scored else None,
            "expected": round(fmean(expected), 4) if scored and len(expected) == len(scored) else None,
            "grounds": f"the mean of {len(given)} of {len(own)} items",
        }
