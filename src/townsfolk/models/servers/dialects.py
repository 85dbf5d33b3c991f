"""The two ways in which servers are spoken to, each of which learns what its server will not take."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from townsfolk.models.providers import Provider
from townsfolk.models.request import CUT, Request
from townsfolk.models.steering import steered
from townsfolk.models.streams import ChatStream, MessageStream, Stream

Json = dict[str, Any]

_SPARE_TOKENS = 2
"""Limits are cut close for a model that is held to a grammar; one that is not gets this many times as much."""
_ROOM, _LEAST_ROOM = 4000, 1000
"""Further tokens for a model that thinks before it answers."""
_EFFORTS = ("none", "minimal", "low")
_ALSO_CALLED = {
    "response_format": r"schema|json|grammar|structured",
    "output_config": r"schema|output.format|structured",
    "reasoning_effort": r"reasoning|think|budget",
}


@dataclass(frozen=True)
class Reading:
    text: str
    tokens_in: int | None
    """None if the server does not count."""
    tokens_out: int
    cached: int = 0
    stored: int = 0
    cost: float | None = None


class Dialect:
    """Each option has a ladder of values. A refusal takes it a rung down for good; past the last it is left out."""

    route: str
    headers: Mapping[str, str] = {}
    stream: type[Stream]
    streaming: Mapping[str, object] = {"stream": True}
    """The options that ask for a stream."""

    def __init__(self, provider: Provider, model: str) -> None:
        self._provider = provider
        self._model = model
        self._rungs: dict[str, int] = {}
        self._thinks = False
        self._room = _ROOM

    def write(self, request: Request, seed: int, streamed: bool = False) -> tuple[Json, dict[str, int]]:
        """The body, and the rung of each option in it."""
        body, ladders = self._parts(request, seed)
        ladders |= {name: [value] for name, value in self._provider.extra.items()}
        if streamed and not self._rungs.get("stream"):
            ladders |= {name: [value] for name, value in self.streaming.items()}
        rungs = {
            name: rung
            for name, ladder in ladders.items()
            if (rung := self._rungs.get(name, 0)) < len(ladder) and name not in self._provider.without
        }
        return {"model": self._model, **body, **{name: ladders[name][rung] for name, rung in rungs.items()}}, rungs

    def give_way(self, complaint: str, sent: Mapping[str, int]) -> bool:
        """False if the server named nothing that can go."""
        named = [name for name in sent if re.search(rf"\b{name}\b", complaint)]
        named.sort(key=lambda name: (name in _ALSO_CALLED, complaint.find(name)))  # those are the last to give up
        named += [name for name, words in _ALSO_CALLED.items() if name in sent and re.search(words, complaint, re.I)]
        for name in named[:1]:
            self._rungs[name] = max(self._rungs.get(name, 0), sent[name] + 1)
        return bool(named)

    def limit(self, request: Request) -> int:
        return request.max_tokens * _SPARE_TOKENS + self._room * self._thinks

    def make_do(self, request: Request, sent: Json) -> bool:
        """Leave less room for thinking, which may be what overflows a small context. False if there is none to take."""
        room: int = (sent.get("max_completion_tokens") or sent["max_tokens"]) - request.max_tokens * _SPARE_TOKENS
        if room > _LEAST_ROOM:
            self._room = min(self._room, room // 2)
        return room > _LEAST_ROOM

    def read(self, body: Any) -> Reading:
        """Raises LookupError, TypeError, ValueError or AttributeError if it is no answer."""
        raise NotImplementedError

    def _parts(self, request: Request, seed: int) -> tuple[Json, dict[str, Sequence[object]]]:
        raise NotImplementedError


class Chat(Dialect):
    route = "/chat/completions"
    stream = ChatStream
    streaming = {"stream": True, "stream_options": {"include_usage": True}}

    def _parts(self, request: Request, seed: int) -> tuple[Json, dict[str, Sequence[object]]]:
        provider = self._provider
        options = steered(request, seed) if provider.steerable else {"temperature": request.temperature, "seed": seed}
        body = {"messages": options.pop("messages", None) or _messages(request)}
        if not options.get("grammar"):
            options["max_tokens"] = self.limit(request)
        ladders: dict[str, Sequence[object]] = {name: [value] for name, value in options.items()}
        if self._rungs.get("max_tokens"):
            # Only OpenAI's reasoning models refuse the older name. This one is no option: a cost cap rests on it.
            body["max_completion_tokens"] = self.limit(request)
        ladders["reasoning_effort"] = provider.efforts or _EFFORTS * self._thinks
        if request.schema:
            strict = {"json_schema": {"name": request.purpose, "strict": True, "schema": request.schema}}
            ladders["response_format"] = [
                {"type": kind, **(strict if kind == "json_schema" else {})} for kind in provider.formats
            ]
        return body, ladders

    def give_way(self, complaint: str, sent: Mapping[str, int]) -> bool:
        if "max_completion_tokens" not in complaint:
            sent = {name: rung for name, rung in sent.items() if name != "max_tokens"}
        gave = super().give_way(complaint, sent)
        self._thinks |= bool(self._rungs.get("max_tokens"))
        return gave

    def read(self, body: Any) -> Reading:
        choice, usage = body["choices"][0], body.get("usage") or {}
        message, reason = choice.get("message") or {}, choice.get("finish_reason") or ""
        if not (message or reason):
            raise LookupError("message")
        cut = reason == "length"
        text, thought = (
            _text(message.get("content")),
            _text(message.get("reasoning_content") or message.get("reasoning")),
        )
        tokens_in, tokens_out = _count(usage, "prompt_tokens"), _count(usage, "completion_tokens")
        # Gemini bills for thinking, and counts it in the total alone.
        unseen = max(0, _count(usage, "total_tokens") - tokens_in - tokens_out)
        hidden = unseen or _count(usage.get("completion_tokens_details"), "reasoning_tokens")
        self._thinks |= cut and bool(thought or hidden or "<think>" in text or not text.strip())
        if not text.strip() and not cut and thought.lstrip().startswith("{"):
            text = thought
        text += CUT * bool(cut and text.strip())
        details, cost = usage.get("prompt_tokens_details"), usage.get("cost")
        return Reading(
            "" if message.get("refusal") or reason.startswith("content_filter") else text,
            tokens_in or None,
            tokens_out + unseen,
            min(tokens_in, _count(details, "cached_tokens") or _count(usage, "prompt_cache_hit_tokens")),
            _count(details, "cache_write_tokens"),
            float(cost) if isinstance(cost, int | float) and 0 <= cost < 1e6 else None,
        )


class Messages(Dialect):
    route = "/messages"
    stream = MessageStream
    headers = {"anthropic-version": "2023-06-01"}

    def _parts(self, request: Request, seed: int) -> tuple[Json, dict[str, Sequence[object]]]:
        messages = _messages(request)
        body: Json = {
            "max_tokens": self.limit(request),
            "messages": [one for one in messages if one["role"] != "system"],
        }
        if system := "\n".join(one["content"] for one in messages if one["role"] == "system"):
            body["system"] = [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}]
        formats = [{"format": {"type": "json_schema", "schema": request.schema}}] if request.schema else []
        return body, {"output_config": formats, "effort": ["low"] * self._thinks}

    def write(self, request: Request, seed: int, streamed: bool = False) -> tuple[Json, dict[str, int]]:
        body, rungs = super().write(request, seed, streamed)
        if effort := body.pop("effort", None):
            body["output_config"] = {**body.get("output_config", {}), "effort": effort}
        return body, rungs

    def give_way(self, complaint: str, sent: Mapping[str, int]) -> bool:
        gave = super().give_way(complaint, sent)
        self._thinks |= bool(self._rungs.get("thinking"))
        return gave

    def read(self, body: Any) -> Reading:
        blocks, usage, reason = body["content"], body.get("usage") or {}, body.get("stop_reason")
        text = _text(list(blocks))
        self._thinks |= reason == "max_tokens" and (not text or any("thinking" in one["type"] for one in blocks))
        text += CUT * bool(reason == "max_tokens" and text.strip())
        cached, stored = _count(usage, "cache_read_input_tokens"), _count(usage, "cache_creation_input_tokens")
        tokens_in = _count(usage, "input_tokens") + cached + stored
        return Reading(
            "" if reason in ("refusal", "schema_enforcement_failed") else text,
            tokens_in or None,
            _count(usage, "output_tokens"),
            cached,
            stored,
        )


DIALECTS = {"chat": Chat, "messages": Messages}


def _messages(request: Request) -> list[dict[str, str]]:
    messages = [{"role": part.role, "content": part.content} for part in request.messages if part.content]
    if request.hint:
        messages[-1]["content"] += f"\n{request.hint}"
    # JSON mode is refused without the word, which a user's own template may lack.
    if request.schema and not any("json" in one["content"].casefold() for one in messages):
        messages[-1]["content"] += "\nAnswer in JSON."
    return messages


def _text(content: object) -> str:
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return content if isinstance(content, str) else ""


def _count(usage: object, name: str) -> int:
    value = usage.get(name) if isinstance(usage, dict) else None
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**31 else 0
