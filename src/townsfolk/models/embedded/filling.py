"""An embedded model fills in a form field by field, after examples that stay in its cache."""

import json
import random
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

from townsfolk.models import odds
from townsfolk.models.form import Choice, Filled, Form, Odds, page_of
from townsfolk.models.request import CUT, Listener, Message, Reply, Request

Step = Callable[[Request, dict[str, Any], Listener | None], Awaitable[tuple[Reply, list[odds.Token]]]]
"""One exchange, with further options for llama.cpp. It gives what follows the opening, and its tokens."""
_NEXT: dict[str, Any] = {"logprobs": True, "top_logprobs": 60}
_FAR = 4


async def fill(form: Form, seed: int, step: Step, listener: Listener | None = None) -> Reply:
    """A choice in which the model puts no option forward is left out, and the form's reader asks again.

    While a text is written, the listener hears the answer's JSON so far, as it would from a server.
    """
    shared = [Message("system", form.task)]
    for example in form.examples:
        shared += [Message("user", example.case), Message("assistant", page_of(example.entries))]
    messages = (*shared, Message("user", form.case))
    question = Request(form.purpose, messages, 1, form.temperature, shared=len(shared) * bool(form.examples))
    page, filled = "", Filled({})
    replies: list[Reply] = []

    def hearing(name: str) -> Listener | None:
        def so_far(text: str) -> str:
            return json.dumps({**filled.answers, name: text.lstrip()}, ensure_ascii=False).removesuffix('"}')

        return listener and (lambda text: bool(text) and listener(so_far(text)))

    async def go_on(
        opening: str, max_tokens: int, grammar: str = "", hear: Listener | None = None, **more: Any
    ) -> list[odds.Token]:
        request = replace(question, opening=opening, max_tokens=max_tokens, grammar=grammar)
        reply, tokens = await step(request, more, hear)
        replies.append(reply)
        return tokens

    async def odds_after(lead: str, options: Sequence[str]) -> Odds | None:
        async def next_tokens(said: str) -> list[odds.Token]:
            tokens = await go_on(lead + said, 1, **_NEXT)
            return tokens[0]["top_logprobs"] if tokens else []

        return {options[0]: 1000} if len(options) == 1 else await odds.explored(options, next_tokens)

    for one in form.fields:
        page += one.lead
        if not isinstance(one, Choice):
            grammar = next((held for option, held in one.after if option in filled.answers.values()), one.grammar)
            await go_on(page, one.max_tokens, grammar, hearing(one.name))
            written = replies[-1]
            cut = written.tokens_out >= one.max_tokens and not written.text.endswith(("\n", '"'))
            filled.answers[one.name] = written.text.strip() + CUT * cut
            page += f"{written.text.rstrip()}\n"
        elif found := await odds_after(page, one.options):
            filled.odds[one.name] = found
            answer = filled.answers[one.name] = (
                _draw(found, f"{seed}/{one.name}") if one.drawn else odds.likeliest(found)
            )
            page += f" {answer}\n"
            if answer in one.ends:
                break
        else:
            break
    return _together(replies, filled)


def _draw(found: Odds, seed: str) -> str:
    """By the square of the odds. An option that is far less likely than the best is mostly a mistake."""
    fair = sorted(key for key in found if _FAR * found[key] >= max(found.values()))
    return random.Random(seed).choices(fair, [found[key] ** 2 for key in fair])[0]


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
