"""What is asked of a language model, what comes back, and how that can fail."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Protocol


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

    def fingerprint(self) -> str:
        return hashlib.blake2b(json.dumps(self, default=vars, sort_keys=True).encode(), digest_size=12).hexdigest()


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
