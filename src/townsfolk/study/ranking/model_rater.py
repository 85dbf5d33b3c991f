"""A model as the rater. It sees what a person would, in a shuffled order, and its ranks are kept apart."""

import asyncio
import re
from collections.abc import Iterator
from itertools import permutations
from string import ascii_uppercase

from townsfolk.mind.core import clock
from townsfolk.mind.text import prose
from townsfolk.models import (
    BadAnswer,
    Budget,
    Caller,
    Gateway,
    Message,
    ModelChoice,
    ModelStopped,
    NoJournal,
    Progress,
    Request,
    Switchboard,
)
from townsfolk.models.form import first_object, schema_of
from townsfolk.study.ranking.answers import Card, Item
from townsfolk.study.ranking.contest import Contest

_SYSTEM = (
    "You rank a character's possible answers by how believable they are: true to who they are and to what they "
    "remember. The order of the answers is random, and length is no merit."
)
_MEMORIES, _MEMORIES_EMBEDDED = 30, 4
_PATIENCE = 8
"""Questions put to a model that has not ranked one yet, before no more is spent on it."""
_MOST_LISTED = 5
"""Up to so many answers, the schema lists every order, so that even a small model gives a whole one."""


async def judge(contest: Contest, choice: ModelChoice, budget: Budget, progress: Progress) -> int:
    """Ranks what this model has not ranked yet, saving each as it comes. Returns how many it gave no ranking for."""
    contest.ledger.prepare()
    left = contest.to_rank(choice.model, "model").left
    if not left:
        return 0
    outcomes: list[bool] = []

    async def work(gateway: Gateway, waiting: Iterator[Item]) -> None:
        for item in waiting:
            cards = item.cards(choice.model)
            if order := await _ask(gateway, item, cards, _request(contest, item, cards, choice.embedded)):
                contest.rank(choice.model, item.id, order, "model")
            outcomes.append(bool(order))
            progress.advance("Ranking", len(outcomes), len(left))
            if not any(outcomes) and len(outcomes) >= min(_PATIENCE, len(left)):
                raise ModelStopped(f"{choice.model} gave no usable ranking, though asked twice. Try another --judge.")

    async with Switchboard(choice, budget, progress) as models:
        gateway = Gateway(models, NoJournal(), seed=0, reasks=1, on_setback=progress.set_back)
        progress.advance("Ranking", 0, len(left))
        waiting = iter(left)
        # When one is stopped, the others still save what has been paid for.
        ends = await asyncio.gather(
            *(work(gateway, waiting) for _ in range(choice.calls_at_once)), return_exceptions=True
        )
    if stop := next(filter(None, ends), None):
        raise stop
    return outcomes.count(False)


async def _ask(gateway: Gateway, item: Item, cards: list[Card], request: Request) -> list[str] | None:
    ids = {letter: card.id for letter, card in zip(ascii_uppercase, cards, strict=False)}

    def read(answer: str) -> list[str]:
        try:
            letters = re.findall(r"\b[A-Z]\b", str(first_object(answer).get("ranking")).upper())
        except ValueError as error:
            raise BadAnswer(str(error)) from error
        if sorted(letters) != list(ids):
            raise BadAnswer("the ranking does not name each answer once")
        return [ids[letter] for letter in letters]

    return await gateway.ask(Caller("", item.id, 0, 0), 0, request, read)


def _request(contest: Contest, item: Item, cards: list[Card], brief: bool) -> Request:
    letters, lines = ascii_uppercase[: len(cards)], [f"The character is {item.resident}."]
    if residents := contest.residents:
        who = residents.who(item)
        lines.append(" ".join(filter(None, (who.traits and f"They are {who.traits}.", who.about))))
        lines.append(f"It is {clock.stamp(residents.moment(item))}. Some of their memories:")
        remembered = residents.bearing_on(item, _MEMORIES_EMBEDDED if brief else _MEMORIES)
        lines += [f"- {(clock.stamp(time) + ' ') * (not brief)}{prose.clip(text, 300)}" for time, text in remembered]
    lines.append(f"Question: {item.question}")
    lines += [f"{letter}: {' '.join(card.text.split())}" for letter, card in zip(letters, cards, strict=True)]
    reason = "" if brief else '"reason": a sentence, '
    lines.append(f'Answer in JSON: {{{reason}"ranking": all the letters, spaced, the most believable first}}')
    orders = [" ".join(order) for order in permutations(letters)] if len(cards) <= _MOST_LISTED else []
    schema = schema_of({"ranking": orders} if brief else {"reason": (), "ranking": orders})
    messages = (Message("system", _SYSTEM), Message("user", "\n".join(filter(None, lines))))
    # At a temperature of 0, asking again would bring the same answer.
    again = Request("judge", messages, max_tokens=400, schema=schema)
    return Request("judge", messages, max_tokens=200, temperature=0.0, schema=schema, last_try=again)
