"""Where a run's calls and money went."""

from typing import Any

from townsfolk.engine.setup import Setup
from townsfolk.store import RunFile
from townsfolk.store.interviews import read_interviews

_SUMS = {
    "calls": "count(*)",
    "tokens_in": "coalesce(sum(tokens_in), 0)",
    "tokens_cached": "coalesce(sum(tokens_cached), 0)",
    "tokens_out": "coalesce(sum(tokens_out), 0)",
    "computed_tokens": "coalesce(sum(tokens_in - tokens_cached + tokens_out), 0)",
    "reasks": "count(CASE WHEN reask > 0 THEN 1 END)",
    "fallbacks": "count(CASE WHEN verdict = 'fallback' THEN 1 END)",
    "cost": "CASE WHEN count(cost) = count(*) THEN total(cost) END",
}
_SELECTED = ", ".join(_SUMS.values())


def in_all(run: RunFile) -> dict[str, Any]:
    return dict(zip(_SUMS, run.db.execute(f"SELECT {_SELECTED} FROM calls").fetchone(), strict=True))


def breakdowns(run: RunFile, setup: Setup) -> dict[str, dict[str, dict[str, Any]]]:
    """The dearest first."""

    def by(column: str) -> dict[str, dict[str, Any]]:
        order = "total(cost) DESC, total(tokens_in - tokens_cached + tokens_out) DESC, 1"
        rows = run.db.execute(f"SELECT {column}, {_SELECTED} FROM calls GROUP BY 1 ORDER BY {order}")
        return {str(name): dict(zip(_SUMS, sums, strict=True)) for name, *sums in rows}

    residents = {setup.names.get(key, key): sums for key, sums in by("resident").items()}
    return {"by_purpose": by("purpose"), "by_resident": residents, "by_model": by("model")}


def on_interviews(run: RunFile) -> dict[str, Any]:
    costs = [call.get("cost") for one in read_interviews(run) for call in one["calls"]]
    return {"calls": len(costs), "cost": None if None in costs else float(sum(costs))}


def known_cost(run: RunFile) -> float:
    """Of the calls and interviews that have a price."""
    costs = [call.get("cost") for one in read_interviews(run) for call in one["calls"]]
    return sum(_dollars(cost) or 0 for cost in (*costs, *run.db.execute("SELECT total(cost) FROM calls").fetchone()))


def noted_cap(run: RunFile) -> float | None:
    return _dollars(run.meta("max_cost"))


def _dollars(value: object) -> float | None:
    """A run may be someone else's, and hold anything."""
    return float(value) if isinstance(value, int | float) and 0 <= value < 1e9 else None
