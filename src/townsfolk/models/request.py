"""What is asked of a language model, what comes back, and how that can fail."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol, Self

from townsfolk.models.form import Form

_SLACK = 40
"""Tokens. A server's model is held to no grammar, and an answer that is cut off is no JSON."""


@dataclass(frozen=True)
class Message:
    role: Literal["system", "user", "assistant"]
    content: str


@dataclass(frozen=True)
class Request:
    purpose: str
    messages: tuple[Message, ...]
    max_tokens: int
    temperature: float = 0.7
    schema: dict[str, Any] | None = None
    """The JSON Schema of the answer, if it is JSON."""
    opening: str = ""
    """The first words of the answer, for a model that lets them be filled in."""
    grammar: str = ""
    """GBNF for what follows the opening, for a model that can be held to it."""
    hint: str = ""
    """The shape of the answer in words, for a model that takes neither opening nor grammar."""
    avoid: tuple[str, ...] = ()
    """Words to steer away from, for a model that can be steered. One with a capital is shunned as a first word."""
    fresh: bool = False
    """Likewise: whether to steer away from repeating the prompt's phrases."""
    last_try: "Request | None" = None
    """A plainer way of asking, which takes the place of the last re-ask."""

    shared: int = 0
    """How many of the first messages are the same whoever is asked, and so are worth keeping in a cache."""
    form: Form | None = None
    """An embedded model fills that in, and the messages and schema put the same to a server."""

    @classmethod
    def of(cls, form: Form) -> Self:
        messages = [Message("system", form.task)]
        for example in form.examples:
            answer = json.dumps({one.name: one.answer for one in example.entries}, ensure_ascii=False)
            messages += [Message("user", example.case), Message("assistant", answer)]
        tokens = sum(getattr(one, "max_tokens", 12) + 10 for one in form.fields)
        whole = (*messages, Message("user", f"{form.case}\n\n{form.gaps}"))
        return cls(form.purpose, whole, tokens + _SLACK, form.temperature, form.schema, form=form)

    def fingerprint(self) -> str:
        return hashlib.blake2b(json.dumps(self, default=_asked, sort_keys=True).encode(), digest_size=12).hexdigest()


def _asked(part: object) -> dict[str, Any]:
    """Saved answers are found by this, so what changes no answer stays out of it."""
    left_out = ("shared",) if getattr(part, "form", None) else ("shared", "form")
    return {name: value for name, value in vars(part).items() if name not in left_out}


CUT = "\x17"
"""Ends the text of an answer that the token limit cut off. Only the text is recorded, and a replay must know too."""


@dataclass(frozen=True)
class Reply:
    text: str
    prompt: str
    """The prompt as it was sent, for people to read."""
    tokens_in: int = 0
    """The whole prompt, cached or not."""
    tokens_cached: int = 0
    tokens_out: int = 0
    cost: float | None = None
    """In US dollars, or None if the price is unknown."""
    excuse: str = ""
    """Why there is no text, if the server said. It is no answer, and no reader sees it."""

    @property
    def computed(self) -> int:
        return self.tokens_in - self.tokens_cached + self.tokens_out


Listener = Callable[[str], bool]
"""Hears all of an answer so far, each time that it grows. True says that it needs no more, which a model may ignore."""


class Backend(Protocol):
    """One language model, wherever it runs."""

    def most_cost(self, request: Request) -> float:
        """What it could cost at the worst, if the price is known."""

    async def complete(self, request: Request, seed: int, listener: Listener | None = None) -> Reply:
        """A refusal is an empty reply. Raises `TryLater` or `ModelStopped`."""

    async def close(self) -> None: ...


class BadModel(ValueError):
    """The user named a model that cannot be used."""


class ModelStopped(Exception):
    """No more answers can be had for now. The run stops, and can be resumed."""


Setback = Literal["adjusted", "crowded", "slow", "unreachable", "failed"]
"""`adjusted`: the server refused an option, which is left out from now on. `crowded`: a rate limit or an overload."""


class TryLater(Exception):
    """A passing failure. `after` is how many seconds the server asked for."""

    def __init__(self, cause: str, setback: Setback = "failed", after: float | None = None) -> None:
        super().__init__(cause)
        self.setback = setback
        self.after = after


def transcribe(messages: list[dict[str, str]]) -> str:
    return "\n".join(f"[{message['role']}] {message['content']}" for message in messages)
