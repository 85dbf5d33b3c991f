"""From the probabilities of tokens to the odds of options. An option is known by its words, never by a number."""

import json
import math
import re
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from typing import Any

from townsfolk.models.form import Odds

Token = Mapping[str, Any]
"""In OpenAI's form: its `token`, its `logprob`, and the `top_logprobs` of those that might have come instead."""
_WORTH_FOLLOWING = 0.02
_TELLING = 3
"""Letters. Fewer may as well begin some word that is no option."""


async def explored(options: Sequence[str], next_tokens: Callable[[str], Awaitable[Sequence[Token]]]) -> Odds | None:
    """`next_tokens(said)` gives those that may follow `said`. It is asked again while options begin alike."""
    shares: dict[str, float] = dict.fromkeys(options, 0.0)
    paths = [("", 1.0)]
    while paths:
        said, chance = paths.pop()
        for words, share, fitting in _branches(options, said, await next_tokens(said)):
            if chance * share > _WORTH_FOLLOWING and words != said and not _is_settled(words, fitting):
                paths.append((words, chance * share))
            else:
                _deal(shares, chance * share, fitting)
    return in_thousandths(shares)


def along(tokens: Sequence[Token], name: str, options: Sequence[str]) -> Odds | None:
    """Of the field `name` in an answer in JSON. Only the path that the model took is known beyond its first token."""
    text = "".join(one["token"] for one in tokens)
    if not (key := re.search(rf'{re.escape(json.dumps(name))}\s*:\s*"', text)):
        return None
    shares: dict[str, float] = dict.fromkeys(options, 0.0)
    end, chance = 0, 1.0
    for taken in tokens:
        start, end = end, end + len(taken["token"])
        if end <= key.end():
            continue
        # The first may begin with the quotation mark.
        before, said = text[start : key.end()], text[key.end() : start]
        others = {one["token"]: one["logprob"] for one in (*taken["top_logprobs"], taken)}
        tops = [{"token": one[len(before) :], "logprob": it} for one, it in others.items() if one.startswith(before)]
        onward = 0.0
        for words, share, fitting in _branches(options, said, tops):
            if words == text[key.end() : end] and len(fitting) > 1:
                onward = chance * share
            else:
                _deal(shares, chance * share, fitting)
        if not (chance := onward):
            break
    return in_thousandths(shares)


def _branches(options: Sequence[str], said: str, tokens: Sequence[Token]) -> Iterator[tuple[str, float, list[str]]]:
    """The words with each token added, their chance, and the options that they may be."""
    for one in tokens:
        words = said + one["token"]
        if fitting := [option for option in options if _fits(words, option, ended=not one["token"])]:
            yield words, math.exp(min(0, one["logprob"])), fitting


def _fits(words: str, option: str, ended: bool) -> bool:
    words, option = words.lstrip(" ").casefold(), option.casefold()
    if ended or len(words) > len(option):
        return words.startswith(option) and not re.match(r" ?\w", words[len(option) :])
    return option.startswith(words)


def _is_settled(words: str, fitting: Sequence[str]) -> bool:
    return len(words.strip()) >= (min(_TELLING, len(fitting[0])) if len(fitting) == 1 else max(map(len, fitting)) + 1)


def _deal(shares: dict[str, float], chance: float, fitting: Sequence[str]) -> None:
    for option in fitting:
        shares[option] += chance / len(fitting)


def in_thousandths(shares: Mapping[str, float]) -> Odds | None:
    if not (total := sum(shares.values())):
        return None
    odds = Counter({option: round(1000 * share / total) for option, share in shares.items()})
    odds[likeliest(odds)] += 1000 - odds.total()
    return dict(odds)


def likeliest(odds: Mapping[str, int]) -> str:
    """A tie goes by the words, and not by the order."""
    return max(sorted(odds), key=odds.__getitem__)
