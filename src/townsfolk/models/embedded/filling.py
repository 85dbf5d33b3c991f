"""An embedded model fills in a form field by field, after examples that stay in its cache."""

import random
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from townsfolk.models import odds
from townsfolk.models.form import Choice, Filled, Form, Odds, Values, worded
from townsfolk.models.request import Message, Reply, Request

Step = Callable[[Request, dict[str, Any]], Awaitable[tuple[Reply, list[odds.Token]]]]
"""One exchange, with further options for llama.cpp. It gives what follows the opening, and its tokens."""
_NEXT: dict[str, Any] = {"logprobs": True, "top_logprobs": 60}


async def fill(form: Form, values: Values, seed: int, step: Step) -> Reply:
    """A choice in which the model puts no option forward is left out, and the form's reader asks again."""
    shared = [Message("system", form.instructions)]
    for example in form.examples:
        answers = "\n".join(f"{worded(one.lead, example)} {example[one.name]}" for one in form.fields)
        shared += [Message("user", form.describe(example)), Message("assistant", answers)]
    messages = (*shared, Message("user", form.describe(values)))
    question = Request(form.purpose, messages, 1, form.temperature, shared=len(shared))
    page, filled = "", Filled({})
    replies: list[Reply] = []

    async def go_on(opening: str, max_tokens: int, grammar: str = "", **more: Any) -> list[odds.Token]:
        reply, tokens = await step(replace(question, opening=opening, max_tokens=max_tokens, grammar=grammar), more)
        replies.append(reply)
        return tokens

    async def odds_after(lead: str, options: Sequence[str]) -> Odds | None:
        async def next_tokens(said: str) -> list[odds.Token]:
            tokens = await go_on(lead + said, 1, **_NEXT)
            return tokens[0]["top_logprobs"] if tokens else []

        return {options[0]: 1000} if len(options) == 1 else await odds.explored(options, next_tokens)

    for one in form.fields:
        page += worded(one.lead, values)
        if not isinstance(one, Choice):
            await go_on(page, one.max_tokens, one.grammar)
            answer = replies[-1].text.strip()
        elif found := await odds_after(page, one.among(values)):
            filled.odds[one.name] = found
            drawn = random.Random(f"{seed}/{one.name}").choices(sorted(found), [found[key] for key in sorted(found)])
            answer = drawn[0] if form.temperature else odds.likeliest(found)
        else:
            break
        filled.answers[one.name] = answer
        page += f" {answer}\n"
    return _together(replies, filled)


def _together(replies: Sequence[Reply], filled: Filled) -> Reply:
    """As if it were one call, whose prompt is counted once."""
    first, last = (replies[0], replies[-1]) if replies else (Reply("", "", cost=0.0),) * 2
    return replace(
        last,
        text=filled.dump(),
        tokens_in=first.tokens_cached + sum(one.tokens_in - one.tokens_cached for one in replies),
        tokens_cached=first.tokens_cached,
        tokens_out=sum(one.tokens_out for one in replies),
    )
