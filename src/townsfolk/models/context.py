"""Holding a prompt and its answer to the context of a model. One that fits is left as it is."""

import re
from collections.abc import Iterator
from dataclasses import replace

from townsfolk.models.request import Request

USABLE = 7 / 8
"""The share of a context that is filled, since sizes are estimates and a chat template adds words of its own."""
_PER_MESSAGE = 6
_LONG_LINE = 300
_SHORT_LINES = (200, 140, 100, 70, 50, 35)
"""Tokens."""
_PIECE = re.compile(r"[A-Za-z]{1,4}|[^ ]| (?=\d)")


def _tokens(text: str) -> int:
    """An estimate on the high side, since each model has a tokenizer of its own."""
    return sum(map(_cost, _PIECE.findall(text)))


def fitted(request: Request, context: int | None, spare: int = 0) -> tuple[Request, str]:
    """With the line that opens the recorded prompt, if anything was cut. `spare` tokens are left for thinking."""
    if context is None:
        return request, ""
    for shorter in _ever_shorter(request):
        if size_of(shorter) + spare <= context * USABLE:
            break
    if shorter == request:
        return request, ""
    sizes = f"from about {size_of(request):,} tokens to {size_of(shorter):,}"
    return shorter, f"[cut] This prompt was cut {sizes}, to fit a context of {context:,}.\n"


def _cost(piece: str) -> int:
    # On Chinese, Hindi or emoji, a small vocabulary spends up to a token a byte.
    return 1 if piece < "\u0800" else 3


def size_of(request: Request) -> int:
    """In tokens, with the answer."""
    prompt = sum(_tokens(message.content) + _PER_MESSAGE for message in request.messages)
    # A model gets the opening or the hint, and never both.
    return prompt + max(_tokens(request.opening), _tokens(request.hint)) + request.max_tokens


def _ever_shorter(request: Request) -> Iterator[Request]:
    """What is missed least goes first: the ends of very long lines, old turns, more of each line, the first lines."""
    yield request
    yield (request := _with_lines_cut(request, _LONG_LINE))
    system, *turns = request.messages
    while len(turns) > 2:
        turns = turns[2:]
        yield (request := replace(request, messages=(system, *turns)))
    for most in _SHORT_LINES:
        yield (request := _with_lines_cut(request, most))
    *before, last = request.messages
    lines = last.content.split("\n")
    for first in range(1, len(lines)):
        yield replace(request, messages=(*before, replace(last, content="\n".join(lines[first:]))))


def _with_lines_cut(request: Request, most: int) -> Request:
    def cut(text: str, but_the_last: bool) -> str:
        *lines, last = text.split("\n")
        return "\n".join([*(_cut(line, most) for line in lines), last if but_the_last else _cut(last, most)])

    # The last line of a prompt for JSON, or of an opening, gives the form of the answer.
    *before, last = request.messages
    messages = [replace(message, content=cut(message.content, False)) for message in before]
    messages.append(replace(last, content=cut(last.content, request.schema is not None)))
    return replace(request, messages=tuple(messages), opening=cut(request.opening, True), hint=cut(request.hint, False))


def _cut(line: str, most: int) -> str:
    """The middle goes, since a line often ends in what is to be done with it."""
    if _tokens(line) <= most:
        return line
    head, tail = line[: _reach(line, most * 2 // 3)], line[len(line) - _reach(line[::-1], most // 4) :]
    return f"{head.rsplit(' ', 1)[0]}… {tail.split(' ', 1)[-1]}"


def _reach(text: str, most: int) -> int:
    """How many characters make up `most` tokens."""
    for piece in _PIECE.finditer(text):
        most -= _cost(piece[0])
        if most < 0:
            return piece.start()
    return len(text)
