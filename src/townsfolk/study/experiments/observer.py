"""What an experiment tells whoever started it."""

from dataclasses import dataclass, field
from pathlib import Path

from townsfolk.models import ModelStopped, Progress, Spent
from townsfolk.study.estimates import Estimate
from townsfolk.study.surveys import Row
from townsfolk.study.verifying.replay import Verification


@dataclass(frozen=True)
class Outlook:
    """How things stand before any call."""

    name: str
    conditions: dict[str, str]
    """Each one's model."""
    seeds: tuple[int, ...]
    detail: str
    runs: int
    finished: int
    estimate: Estimate
    """Of what is left."""
    spent: Spent
    """By earlier commands. It counts against the limits."""
    cap: float | None
    notes: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    folder: Path
    outlook: Outlook
    spent: Spent
    """By all commands in this folder."""
    stopped: str | None = None
    """Why runs are left unfinished, if any are."""
    runs: list[Row] = field(default_factory=list)
    results: list[Row] = field(default_factory=list, repr=False)
    summary: list[Row] = field(default_factory=list, repr=False)
    changes: list[Row] = field(default_factory=list, repr=False)
    methods: str = field(default="", repr=False)
    leading: list[Row] = field(default_factory=list, repr=False)
    """The rows of the summary that the plot shows."""
    rewritten: tuple[str, ...] = ()
    """From a folder alone: its tables that came out otherwise than they were saved."""
    verified: dict[str, Verification] | None = None


class Tables(dict[str, list[Row]]):
    """`runs`, `results`, `summary` and `changes`, with the rest of the outcome beside them."""

    def __init__(self, outcome: Outcome) -> None:
        super().__init__(runs=outcome.runs, results=outcome.results, summary=outcome.summary, changes=outcome.changes)
        self.outcome = outcome


class Unfinished(ModelStopped):
    """Its `tables` are of the runs that did finish."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables.outcome.stopped)
        self.tables = tables


class Observer(Progress):
    """This one does nothing about it."""

    def foresee(self, outlook: Outlook) -> None:
        """All is checked, and the first call comes next."""

    def go_on(self, share: float, spent: Spent) -> None:
        """So much of the game time that was left has been played."""

    def finish(self, run: str) -> None:
        """A run is played and asked."""
