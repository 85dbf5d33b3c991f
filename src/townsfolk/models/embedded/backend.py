"""A GGUF model that runs on this machine, in a child process."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from townsfolk.models.context import fitted, size_of
from townsfolk.models.embedded import filling
from townsfolk.models.embedded.process import Process, has_gpu
from townsfolk.models.embedded.slots import Slots
from townsfolk.models.embedded.weights import PRESETS
from townsfolk.models.odds import Token
from townsfolk.models.request import Listener, ModelStopped, Reply, Request, TryLater, transcribe
from townsfolk.models.steering import steered
from townsfolk.models.streams import ChatStream

SLOTS = 48
"""Prompts whose beginnings stay cached: each question's examples, and each resident's conversation."""
_FEWER_SLOTS = 32
"""Where calls can be interrupted. A call can stop only between batches, and a batch has a token for each slot."""
_BATCH = 256
_CONTEXT = 5120
"""Tokens: the most for one call, and the room in the cache of a model that is no preset."""
_ON_A_GPU = 4
"""Calls at once. On a CPU, batching gains nothing."""
_MOST_ON_A_GPU = 8


def calls_at_once(wanted: int | None) -> int:
    return min(wanted or _ON_A_GPU, _MOST_ON_A_GPU) if has_gpu() else 1


class EmbeddedBackend:
    def __init__(self, name: str, path: Path, interruptible: bool = False, at_once: int = 1) -> None:
        self.name = name
        self._interruptible = interruptible
        self._context = _CONTEXT
        preset, slots = PRESETS.get(name), _FEWER_SLOTS if interruptible else SLOTS
        room, template = (preset.room, preset.template) if preset else (_CONTEXT, "")
        self._slots = Slots(slots, room)
        self._turns = asyncio.Semaphore(at_once)
        batch = slots if interruptible and at_once == 1 else _BATCH
        self._process = Process(
            name, path=str(path), slots=slots, room=room, batch=batch, at_once=at_once, template=template
        )

    def most_cost(self, request: Request) -> float:
        return 0.0

    async def complete(self, request: Request, seed: int, listener: Listener | None = None) -> Reply:
        if request.form:
            return await filling.fill(request.form, seed, partial(self._go_on, seed), listener)
        hear = listener and (lambda text: bool(text) and listener(request.opening + text))
        reply, _ = await self._go_on(seed, request, {}, hear)
        return reply if reply.excuse else replace(reply, text=request.opening + reply.text)

    async def close(self) -> None:
        await self._process.close()

    async def _go_on(
        self, seed: int, request: Request, options: dict[str, Any], listener: Listener | None
    ) -> tuple[Reply, list[Token]]:
        """The reply is what follows the request's opening."""
        request, cut = fitted(request, context := self._context)
        body = steered(request, seed) | options
        body["chat_template_kwargs"] = {"enable_thinking": False}
        messages = body["messages"]
        opening = messages[-1]["content"] if request.opening else ""
        if request.schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"schema": request.schema}}
        if (listener or self._interruptible) and options.get("stream", True):
            body |= {"stream": True, "return_progress": True, "timings_per_token": True}
        given_up = asyncio.get_running_loop().create_future()
        hear = listener and (lambda text: listener(text.removeprefix(opening)))
        exchange = asyncio.ensure_future(self._in_turn(request, body, hear, given_up))
        try:
            response = await asyncio.shield(exchange)
        except BaseException:  # the listener may fail too
            given_up.set_result(None)
            exchange.add_done_callback(lambda task: task.cancelled() or task.exception())  # nobody is left to tell
            raise
        prompt = cut + transcribe(messages)
        if "choices" not in response:
            error = response.get("error", response)
            if 0 < error.get("n_ctx", 0) < context:  # it was trained on less
                self._context = error["n_ctx"]
                raise TryLater(error["message"], "adjusted")
            # These two are faults of one prompt or one answer; the next may well succeed.
            if error.get("type") == "exceed_context_size_error" or "does not match" in str(error.get("message")):
                return Reply("", prompt, cost=0.0, excuse=str(error.get("message"))[:200]), []
            raise ModelStopped(f"the embedded model {self.name} failed: {error.get('message', error)}")
        usage, choice = response["usage"], response["choices"][0]
        # An answer that is sent whole begins with its opening, and a stream does not.
        text = (choice["message"].get("content") or "").removeprefix(opening)
        counts = usage["prompt_tokens"], usage["prompt_tokens_details"]["cached_tokens"], usage["completion_tokens"]
        tokens = (choice.get("logprobs") or {}).get("content") or []
        if body.get("logprobs") and body.get("stream") and not tokens:
            # A stream has no odds for a token that adds no text. The prompt has been read, so this is quick.
            tokens = (await self._go_on(seed, request, options | {"stream": False}, None))[1]
        return Reply(text, prompt, *counts, cost=0.0), tokens

    async def _in_turn(
        self, request: Request, body: dict[str, Any], hear: Callable[[str], bool] | None, given_up: asyncio.Future[None]
    ) -> dict[str, Any]:
        """A call that is given up keeps its turn until it has stopped, since the next may need its slot."""
        async with self._turns:
            if given_up.done():
                return {}
            slot, emptied = self._slots.take(request, size_of(request))
            stream, response = ChatStream(), dict[str, Any]()
            try:
                number = await self._process.send(body | {"id_slot": slot.number, "emptied": emptied})
                given_up.add_done_callback(lambda _: self._process.cut_short(number))
                async for response in self._process.pieces(number):
                    stream.add(response)
                    if hear and hear(stream.text):
                        self._process.cut_short(number)
            finally:
                slot.busy = False
        response = stream.whole() if body.get("stream") else response
        if usage := response.get("usage"):
            slot.tokens = usage["prompt_tokens"] + usage["completion_tokens"]
        return response
