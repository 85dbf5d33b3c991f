"""The two ways in which servers are spoken to, each through its SDK. Each learns what its server will not take."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import httpx2

from townsfolk.models.context import USABLE, fitted, size_of
from townsfolk.models.providers import Provider
from townsfolk.models.request import CUT, Request, transcribe
from townsfolk.models.servers.complaints import Complaint
from townsfolk.models.servers.schemas import with_common_schema
from townsfolk.models.steering import steered
from townsfolk.models.streams import ChatStream

Json = dict[str, Any]
_Ladders = dict[str, Sequence[object]]
_Hear = Callable[[str], object]

_SPARE_TOKENS = 2
"""Limits are cut close for a model that is held to a grammar; one that is not gets this many times as much."""
_ROOM = 4000
"""Further tokens for a model that thinks before it answers."""
_ALTERNATIVES = 5
"""To each token: the most that every provider gives."""
_LEAST_CONTEXT = 2048
"""No model is taken to have less, unless its server says so."""
_MOST_PURPOSES = 4
"""A server that has refused the schemas of so many purposes, and taken none, takes none."""
_ALSO_CALLED = {
    "response_format": r"schema|json|grammar|structured",
    "output_config": r"schema|output.format|structured|grammar",
    "logprobs": r"log.?prob",
    "reasoning_effort": r"reasoning|think|budget",
}


@dataclass(frozen=True)
class Draft:
    request: Request
    body: Json
    rungs: Mapping[str, int]
    """That of each option in the body."""
    limit: int
    """The most tokens that the answer may have."""
    cut: str
    """For the record, if the prompt was cut."""

    @property
    def prompt(self) -> str:
        system = [{"role": "system", "content": block["text"]} for block in self.body.get("system", ())]
        return transcribe([*system, *self.body["messages"]])


@dataclass(frozen=True)
class Reading:
    text: str
    tokens_in: int | None
    """None if the server does not count."""
    tokens_out: int
    cached: int = 0
    stored: int = 0
    cost: float | None = None
    tokens: Any = None
    """Those of the text, with their probabilities."""


class Dialect:
    """Each option has a ladder of values. A refusal takes it a rung down for good; past the last it is left out."""

    sdk: str
    format: str
    """The option that holds the schema. Each schema has its own rung, since it may be refused for its content."""
    streaming: Mapping[str, object] = {"stream": True}
    """The options that ask for a stream."""

    def __init__(self, provider: Provider, model: str, context: int | None, url: str, http: httpx2.AsyncClient) -> None:
        self._provider = provider
        self._model = model
        self._context = context
        self._rungs: dict[str, int] = {}
        self._schemas: dict[str, int] = {}
        self._refused: defaultdict[int, set[str]] = defaultdict(set)
        """The purposes whose format was refused, by its rung."""
        self._taken: set[tuple[str, int]] = set()
        self._thinks = False
        self._sdk = import_module(self.sdk)  # each takes long to import, and a run seldom needs both
        # The connection adds the real key. With none at all, an SDK would look for one.
        self._client = self._open(url, api_key="none", max_retries=0, http_client=http)

    def write(self, request: Request, seed: int, streamed: bool = False) -> Draft:
        context = self._context
        sent, cut = fitted(request, context, self._thinks * min(_ROOM, (context or 0) // 4))
        limit = sent.max_tokens * _SPARE_TOKENS + _ROOM * self._thinks
        if context:  # vLLM counts it against the context, whether or not the answer would use it
            limit = min(limit, sent.max_tokens + max(0, int(context * USABLE) - size_of(sent)))
        if not request.form and (self.sdk == "anthropic" or "claude" in self._model):
            sent = with_common_schema(sent)
        body, ladders = self._parts(sent, seed, limit)
        ladders |= self._provider.extra
        if streamed and not self._rungs.get("stream"):
            ladders |= {name: [value] for name, value in self.streaming.items()}
        own = {self.format: self._schemas.get(repr(request.schema), 0)}
        rungs = {
            name: rung
            for name, ladder in ladders.items()
            if (rung := max(self._rungs.get(name, 0), own.get(name, 0))) < len(ladder)
            and name not in self._provider.without
        }
        options = {name: ladders[name][rung] for name, rung in rungs.items()}
        return Draft(request, {"model": self._model, **body, **options}, rungs, limit, cut)

    async def send(self, draft: Draft, hear: _Hear) -> httpx2.Response:
        """A stream is read to its end, which holds the bill, and given as if it had come whole. Errors are httpx2's."""
        # A lone surrogate, which a user's file may hold, cannot be sent.
        body = json.loads(json.dumps(draft.body, ensure_ascii=False).encode(errors="replace"))
        try:
            answer = await self._send(body, hear)
        except self._sdk.APIConnectionError as error:
            raise error.__cause__ or httpx2.NetworkError(str(error)) from None
        except self._sdk.APIError as error:
            answer = getattr(error, "response", None)
            if answer is None or answer.is_success:  # in the middle of a stream
                answer = {"error": error.body}
        return answer if isinstance(answer, httpx2.Response) else httpx2.Response(200, content=json.dumps(answer))

    def read(self, answer: Any, draft: Draft) -> Reading:
        """Raises LookupError, TypeError, ValueError or AttributeError if it is no answer."""
        reading = self._read(answer, draft)
        self._taken.update(draft.rungs.items())
        return reading

    def give_way(self, complaint: Complaint, draft: Draft) -> bool:
        """False if there is nothing that can go."""
        said = complaint.whole
        sent = [name for name in draft.rungs if name != "max_tokens" or "max_completion_tokens" in said]
        named = [name for name in sent if re.search(rf"\b{name}\b", said)]
        named.sort(key=lambda name: (name in _ALSO_CALLED, said.find(name)))  # those are the last to give up
        named += [name for name, words in _ALSO_CALLED.items() if name in sent and re.search(words, said, re.I)]
        if not named and complaint.meaning == "refused":  # Gemini often names nothing
            untried = ("reasoning_effort", draft.rungs.get("reasoning_effort")) not in self._taken
            named = [name for name in (self.format, *["reasoning_effort"] * untried) if name in sent]
        if not named:
            return False
        name, rung = named[0], draft.rungs[named[0]]
        if name == self.format:
            self._schemas[repr(draft.request.schema)] = rung + 1
            self._refused[rung].add(draft.request.purpose)
            if (name, rung) in self._taken or len(self._refused[rung]) < _MOST_PURPOSES:
                return True
        else:  # the schemas may have been blamed for this
            self._schemas.clear()
            self._refused.clear()
        self._step_down(name, rung)
        return True

    def shorten(self, complaint: Complaint, draft: Draft) -> bool:
        """Learn the context from a call that was too long for it. False if that call can be made no shorter."""
        request, known = draft.request, self._context
        guess = max(_LEAST_CONTEXT, min(known or 2**31, size_of(request) + draft.limit) * 3 // 4)
        for context in filter(None, (complaint.context, guess)):
            self._context = min(self._context or context, context)
            again = self.write(request, 0)
            if (again.prompt, again.limit) != (draft.prompt, draft.limit):
                return True
        self._context = known
        return False

    def _step_down(self, name: str, rung: int) -> None:
        self._rungs[name] = max(self._rungs.get(name, 0), rung + 1)

    def _open(self, url: str, **options: object) -> Any:
        raise NotImplementedError

    def _parts(self, request: Request, seed: int, limit: int) -> tuple[Json, _Ladders]:
        raise NotImplementedError

    async def _send(self, body: Json, hear: _Hear) -> Any:
        raise NotImplementedError

    def _read(self, answer: Any, draft: Draft) -> Reading:
        raise NotImplementedError


class Chat(Dialect):
    sdk = "openai"
    format = "response_format"
    streaming = {"stream": True, "stream_options": {"include_usage": True}}
    _reasons = False
    """Whether the model has shown that it can think, and so is told how much."""

    def _open(self, url: str, **options: object) -> Any:
        return self._sdk.AsyncOpenAI(base_url=url, **options)

    def _parts(self, request: Request, seed: int, limit: int) -> tuple[Json, _Ladders]:
        provider = self._provider
        options = steered(request, seed) if provider.steerable else {"temperature": request.temperature, "seed": seed}
        body = {"messages": options.pop("messages", None) or _messages(request)}
        if not options.get("grammar"):
            options["max_tokens"] = limit
        ladders: _Ladders = {name: [value] for name, value in options.items()}
        if renamed := self._rungs.get("max_tokens"):
            # Only OpenAI's reasoning models refuse the older name. This one is no option: a cost cap rests on it.
            body["max_completion_tokens"] = limit
        efforts = ("none", "minimal", "low") if provider.price_list else ("none", "low")
        ladders["reasoning_effort"] = provider.efforts or efforts * bool(renamed or self._reasons)
        if request.form and request.form.choices and provider.odds:
            wanted = not (self._rungs.get("logprobs") or self._rungs.get("top_logprobs"))
            ladders |= {"logprobs": [True] * wanted, "top_logprobs": [_ALTERNATIVES] * wanted}
        if request.schema:
            strict = {"json_schema": {"name": request.purpose, "strict": True, "schema": request.schema}}
            ladders["response_format"] = [
                {"type": kind, **(strict if kind == "json_schema" else {})} for kind in provider.formats
            ]
        return body, ladders

    def _step_down(self, name: str, rung: int) -> None:
        super()._step_down(name, rung)
        self._thinks |= name == "reasoning_effort"

    async def _send(self, body: Json, hear: _Hear) -> Any:
        # The SDK's untyped call, since most servers have options and fields that OpenAI's types lack.
        streamed = {"stream": True, "stream_cls": self._sdk.AsyncStream[object]}
        async with await self._client.post("/chat/completions", body=body, cast_to=object, **streamed) as pieces:
            if await _came_whole(pieces.response):
                return pieces.response
            stream = ChatStream()
            async for piece in pieces:
                stream.add(piece)
                hear(stream.text)
        return stream.whole()

    def _read(self, answer: Any, draft: Draft) -> Reading:
        choice, usage = answer["choices"][0], answer.get("usage") or {}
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
        told_not_to = draft.body.get("reasoning_effort") == "none"
        if cut and (thought or hidden or "<think>" in text or not (text.strip() or told_not_to)):
            self._reasons = self._thinks = True
            if told_not_to:  # gpt-oss then thinks as much as ever
                self._step_down("reasoning_effort", 0)
        elif told_not_to and not (thought or hidden or self._rungs.get("reasoning_effort")):
            self._thinks = False
        if not text.strip() and not cut and thought.lstrip().startswith("{"):
            text = thought
        text += CUT * bool(cut and text.strip())
        details = usage.get("prompt_tokens_details")
        return Reading(
            "" if message.get("refusal") or reason.startswith("content_filter") else text,
            tokens_in or None,
            tokens_out + unseen,
            min(tokens_in, _count(details, "cached_tokens") or _count(usage, "prompt_cache_hit_tokens")),
            _count(details, "cache_write_tokens"),
            _cost(usage),
            (choice.get("logprobs") or {}).get("content"),
        )


class Messages(Dialect):
    sdk = "anthropic"
    format = "output_config"

    def _open(self, url: str, **options: object) -> Any:
        return self._sdk.AsyncAnthropic(base_url=url.removesuffix("/v1"), open_telemetry=False, **options)

    def _parts(self, request: Request, seed: int, limit: int) -> tuple[Json, _Ladders]:
        messages = _messages(request)
        body: Json = {"max_tokens": limit, "messages": [one for one in messages if one["role"] != "system"]}
        if system := "\n".join(one["content"] for one in messages if one["role"] == "system"):
            body["system"] = [{"type": "text", "text": system, "cache_control": {"type": "ephemeral"}}]
        formats = [{"format": {"type": "json_schema", "schema": request.schema}}] if request.schema else []
        return body, {"output_config": formats, "effort": ["low"] * self._thinks}

    def _step_down(self, name: str, rung: int) -> None:
        super()._step_down(name, rung)
        self._thinks |= name == "thinking" and rung + 1 == len(self._provider.extra[name])

    async def _send(self, body: Json, hear: _Hear) -> Any:
        if effort := body.pop("effort", None):
            body["output_config"] = {**body.get("output_config", {}), "effort": effort}
        if not body.pop("stream", False):
            return (await self._client.messages.with_raw_response.create(**body)).http_response
        async with self._client.messages.stream(**body) as stream:
            if await _came_whole(stream.response):
                return stream.response
            try:
                async for event in stream:
                    if event.type == "text":
                        hear(event.snapshot)
                return (await stream.get_final_message()).to_dict(warnings=False)
            except (AssertionError, AttributeError, LookupError, RuntimeError, TypeError) as error:
                raise httpx2.DecodingError("its stream makes no sense") from error

    def _read(self, answer: Any, draft: Draft) -> Reading:
        blocks, usage, reason = answer["content"], answer.get("usage") or {}, answer.get("stop_reason")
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


async def _came_whole(response: httpx2.Response) -> bool:
    """A server may send that even if it was asked for a stream."""
    if whole := "event-stream" not in response.headers.get("Content-Type", ""):
        await response.aread()
    return whole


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


def _cost(usage: Json) -> float | None:
    """With the user's own key to the provider behind it, OpenRouter's `cost` is only its fee."""
    parts = [usage.get("cost")]
    upstream = (usage.get("cost_details") or {}).get("upstream_inference_cost")
    if usage.get("is_byok") or (upstream and not parts[0]):
        parts = [parts[0] or 0, upstream]
    known = [part for part in parts if isinstance(part, int | float) and 0 <= part < 1e6]
    return float(sum(known)) if known == parts else None


def _count(usage: object, name: str) -> int:
    value = usage.get(name) if isinstance(usage, dict) else None
    return int(value) if isinstance(value, int | float) and 0 <= value < 2**31 else 0
