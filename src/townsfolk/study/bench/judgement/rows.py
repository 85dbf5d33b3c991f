"""The rows of the table: how each one's cases are put to a form, and how the answer is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from importlib.resources import files
from typing import Any

from dateutil import parser
from ruamel.yaml import YAML

from townsfolk.mind import forms
from townsfolk.mind.core import clock
from townsfolk.models import Filled, Form, entailment
from townsfolk.models.form import Values

Case = Mapping[str, Any]


@dataclass(frozen=True)
class Row:
    text: str
    target: float | None
    """The share that is right, or for a rating the rank correlation."""
    cases: str
    form: Form | None
    """None for the entailment model."""
    values: Callable[[Case], Values] = dict
    right: Callable[[Case], object] = lambda case: case["answer"]
    given: Callable[[Filled, Case], object] = lambda filled, case: filled["answer"]


def _meeting(filled: Filled, case: Case) -> str:
    """The model picks out the day and the hour, and the calendar does the rest."""
    now, day = datetime.fromisoformat(case["now"]), filled["day"]
    ahead = forms.DAYS_AHEAD[day] if day in forms.DAYS_AHEAD else (clock.WEEKDAYS.index(day) - now.weekday()) % 7
    try:
        hour = f"{parser.parse(filled['time'], default=now.replace(minute=0)):%H:%M}"
    except (ValueError, OverflowError):
        hour = filled["time"]
    return f"{filled['place']}, {now + timedelta(days=ahead):%Y-%m-%d} {hour}"


def _mean(filled: Filled, case: Case) -> float:
    return 1 + sum(int(digit) * share for digit, share in filled.odds_of("rating").items()) / 1000


def _with_hour(case: Case) -> Values:
    now = datetime.fromisoformat(case["now"])
    return {**case, "hour": f"{now.hour % 12 or 12}:{now:%M} {'am' if now.hour < 12 else 'pm'}"}


ROWS = {
    "accept": Row("accepts or refuses, given a story", 0.9, "accept", forms.ACCEPT),
    "act": Row(
        "which act a line is", 0.85, "act", forms.ACT, lambda case: {**case, "before": case["before"] or "Hello."}
    ),
    "tie": Row("the tie that a clause implies", 0.9, "tie", forms.TIE),
    "meeting": Row(
        "the time and the place that are meant",
        0.9,
        "meeting",
        forms.MEETING,
        _with_hour,
        lambda case: f"{case['place']}, {case['time']}",
        _meeting,
    ),
    "kind": Row("a wish, a plan, news or a secret", 0.85, "kind", forms.KIND),
    "claim": Row("a claim is supported, contradicted or open", 0.9, "claim", None),
    "claim-asked": Row("the same, asked of the language model", None, "claim", entailment.FORM),
    "importance": Row(
        "importance, by rank correlation", 0.8, "importance", forms.IMPORTANCE, dict, lambda case: case["rating"], _mean
    ),
}


def load_cases(half: str) -> dict[str, list[Case]]:
    """`practice` or `test`."""
    found: dict[str, list[Case]] = YAML(typ="safe").load(files(__package__).joinpath(f"{half}.yaml").read_bytes())
    return found
