"""A character's ties, beliefs and goals: bringing them up to date, and handing them to the game."""

import asyncio

from townsfolk.character import backlog
from townsfolk.character.life import Life
from townsfolk.character.results import Belief, Goal, Tie
from townsfolk.character.traffic import Rank
from townsfolk.mind.core import attention, entries
from townsfolk.mind.core.intents import Think

KINDS = ("believe", "regard", "settle")
"""Of thought. They are thought here, one after another, so that none counts twice."""
_JOB = ("ledger", "")


def update_later(life: Life) -> None:
    if _due(life):
        life.in_background(_JOB, lambda: _update(life, Rank.UNPROMPTED))


async def ties(life: Life) -> list[Tie]:
    await _up_to_date(life)
    return [Tie(one.name, one.closeness, one.feeling, one.cause) for one in life.mind.all(entries.Relationship)]


async def beliefs(life: Life) -> list[Belief]:
    await _up_to_date(life)
    return [Belief(one.claim, one.stance, one.source, one.cause) for one in life.mind.all(entries.Belief) if one.cause]


async def goals(life: Life) -> list[Goal]:
    await _up_to_date(life)
    return [Goal(one.text, one.state, one.progress) for one in life.mind.all(entries.Goal)]


async def _up_to_date(life: Life) -> None:
    """With the model down, the books stand as they are."""
    kinds = ((key[0], task) for key, task in life.under_way.items() if isinstance(key, tuple))
    if under_way := [task for kind, task in kinds if kind in ("look_back", "review")]:
        await asyncio.wait(under_way)
    await backlog.read(life, life.door(Rank.ASKED_FOR, forgiving=True))
    await _update(life, Rank.ASKED_FOR)


def _due(life: Life) -> list[Think]:
    """A game's clock may stand still, so only a promise waits for its time."""
    foreseen = attention.consequences(life.mind)
    return [think for time, think in foreseen if think.kind != "settle" or time <= life.now]


async def _update(life: Life, rank: Rank) -> None:
    door = life.door(rank, forgiving=True)
    while due := _due(life):
        outcome = await life.think_through(due[0], door)
        if door.trouble:
            return
        life.land(outcome)
        life.commit()
