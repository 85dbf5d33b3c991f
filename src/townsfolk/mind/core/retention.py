"""What a mind keeps of a thought, where a whole run goes without plans or without memory."""

from dataclasses import replace

from townsfolk.mind.core.entries import Belief, Commitment, Intention, News, Relationship
from townsfolk.mind.core.records import Record, Revision, Summary
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Outcome


def retained(outcome: Outcome, mind: MindState, settings: Settings, of_the_story: bool) -> Outcome:
    """`mind` is as it was before the thought. Everyone keeps their starting story."""
    if settings.plans:
        return outcome
    records = {key: record for key, record in outcome.records.items() if not _is_a_plan(record)}
    if settings.remembers or of_the_story or mind.get(Summary) is None:
        return replace(outcome, records=records)
    kept = {key: remnant for key, record in records.items() if (remnant := _without_experience(record, mind))}
    return replace(outcome, memories=[], records=kept)


def _is_a_plan(record: Record) -> bool:
    """Putting out a fire or waiting at a door is none."""
    return isinstance(record, Revision) and record.block.kind in ("appointment", "wish", "search")


def _without_experience(record: Record, mind: MindState) -> Record | None:
    before = mind.get(type(record), record.key)
    if isinstance(record, Relationship):
        # Without the hour of their last talk, two in one room would never stop.
        return (before or Relationship(key=record.key, name=record.name)).but(
            last_talk=record.last_talk, told=record.told
        )
    return None if before is None and isinstance(record, Belief | Commitment | Intention | News) else record
