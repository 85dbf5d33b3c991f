"""What a run holds and what it cost."""

from typing import Any

from townsfolk.engine.model_options import Remembered, account_of
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.store import RunFile, digest
from townsfolk.store.history import legs_of
from townsfolk.study import costs

TAKING_PART = """
    SELECT resident, min(time) AS time FROM (
        SELECT conversation, resident, time FROM utterances
        UNION ALL SELECT conversation, addressee, time FROM utterances
    ) GROUP BY conversation, resident
"""
"""A conversation counts for each who speaks or is spoken to in it, from the time that they first do."""


def totals(run: RunFile) -> dict[str, Any]:
    setup = Setup.of(run)

    def one(query: str) -> Any:
        return run.db.execute(query).fetchone()[0]

    spent, legs = costs.in_all(run), legs_of(run)
    start = setup.scenario.start
    now = max(run.clock, start)
    conversations = one("SELECT count(DISTINCT conversation) FROM utterances")
    utterances = one("SELECT count(*) FROM utterances")
    counts = {
        "calls": spent["calls"],
        "tokens": spent["tokens_in"] + spent["tokens_out"],
        "computed_tokens": spent["computed_tokens"],
        "conversations": one(f"SELECT count(*) FROM ({TAKING_PART})"),
        "actions": one("SELECT count(*) FROM memories WHERE source = 'action' AND source_id LIKE resident || '/%'"),
        "reflections": one(
            "SELECT count(*) FROM (SELECT DISTINCT resident, thought FROM decisions WHERE thought LIKE '%-reflect-%')"
        ),
    }
    resident_days = sum(max(0, min(now, leaves) - arrives) for arrives, leaves in setup.stays.values()) / clock.DAY
    imported, cap = run.meta("imported"), account_of(run).terms.cap
    return {
        "scenario": setup.scenario.name,
        "model": run.meta("model"),
        "model_for": Remembered.of(run).model_for,
        "max_cost": costs.noted_cap(run) if cap is None else cap,
        "detail": setup.detail,
        "seed": setup.seed,
        "residents": len(setup.people),
        "start": clock.iso(start),
        "now": clock.iso(now),
        "end": clock.iso(setup.end),
        "imported": imported and {"from": imported["from"], "until": clock.iso(imported["until"])},
        **spent,
        "conversations": conversations,
        "utterances": utterances,
        "memories": one("SELECT count(*) FROM memories"),
        # An imported day has neither calls nor our kind of actions, and would understate every rate.
        "per_resident_day": {name: round(count / resident_days, 1) for name, count in counts.items()}
        if resident_days and not imported
        else None,
        "choices": _choices(run),
        **costs.breakdowns(run, setup),
        "interviews": costs.on_interviews(run),
        "settings": setup.settings.model_dump(),
        "own_prompts": sorted({name for leg in legs for name in leg.own_prompts}),
        "history": [{**leg.model_dump(), "after": clock.iso(max(leg.after, start))} for leg in legs],
        "digest": digest(run),
    }


def _choices(run: RunFile) -> dict[str, Any]:
    """How much of the town's social life the model had no say in. A share of nothing is None."""

    def count_and_share(among: str, those: str) -> tuple[int, float | None]:
        count, share = run.db.execute(f"SELECT count(*), avg({those}) FROM decisions WHERE {among}").fetchone()
        return count, share and round(share, 3)

    menus = count_and_share("kind IN ('matter', 'response')", "coalesce(json_array_length(nullif(options, '')), 0) < 2")
    encounters = count_and_share("kind = 'approach'", "decided_by = 'rule' AND choice = 'no'")
    keys = "matters_and_responses", "menu_of_one", "encounters", "passed_by_rule"
    return dict(zip(keys, (*menus, *encounters), strict=True))
