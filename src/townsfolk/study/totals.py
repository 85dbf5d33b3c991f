"""What a run holds and what it cost."""

from typing import Any

from townsfolk.engine.setup import Setup
from townsfolk.mind import clock
from townsfolk.store import RunFile, digest


def totals(run: RunFile) -> dict[str, Any]:
    setup = Setup.of(run)

    def one(query: str) -> Any:
        return run.db.execute(query).fetchone()[0]

    calls, tokens_in, cached, tokens_out = (
        int(value or 0)
        for value in run.db.execute(
            "SELECT count(*), sum(tokens_in), sum(tokens_cached), sum(tokens_out) FROM calls"
        ).fetchone()
    )
    start = setup.scenario.start
    now = max(run.clock, start)
    conversations = one("SELECT count(DISTINCT conversation) FROM utterances")
    utterances = one("SELECT count(*) FROM utterances")
    computed = tokens_in - cached + tokens_out
    counts = {
        "calls": calls,
        "tokens": tokens_in + tokens_out,
        "computed_tokens": computed,
        "conversations": one(
            "SELECT count(*) FROM (SELECT conversation, resident FROM utterances"
            " UNION SELECT conversation, addressee FROM utterances)"
        ),
        "actions": one("SELECT count(*) FROM memories WHERE source = 'action' AND source_id LIKE resident || '/%'"),
        "reflections": one("SELECT count(*) FROM decisions WHERE subject = 'questions to reflect on'"),
    }
    resident_days = len(setup.people) * (now - start) / clock.DAY
    return {
        "scenario": setup.scenario.name,
        "model": run.meta("model"),
        "detail": setup.detail,
        "seed": setup.seed,
        "residents": len(setup.people),
        "start": clock.iso(start),
        "now": clock.iso(now),
        "end": clock.iso(setup.end),
        "calls": calls,
        "tokens_in": tokens_in,
        "tokens_cached": cached,
        "tokens_out": tokens_out,
        "computed_tokens": computed,
        "reasks": one("SELECT count(*) FROM calls WHERE reask > 0"),
        "fallbacks": one("SELECT count(*) FROM calls WHERE verdict = 'fallback'"),
        "cost": one("SELECT CASE WHEN count(cost) = count(*) THEN total(cost) END FROM calls"),
        "conversations": conversations,
        "utterances": utterances,
        "memories": one("SELECT count(*) FROM memories"),
        "per_resident_day": {name: round(count / resident_days, 1) for name, count in counts.items()}
        if resident_days
        else None,
        "digest": digest(run),
    }
