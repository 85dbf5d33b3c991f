"""A GGUF model that runs on this machine, in a child process."""

import asyncio
import json
import os
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from townsfolk.models.context import fitted
from townsfolk.models.embedded.child import CONTEXT
from townsfolk.models.request import Listener, ModelStopped, Reply, Request, TryLater, transcribe
from townsfolk.models.steering import steered
from townsfolk.models.streams import ChatStream

SLOTS = 32
"""Prompts whose beginnings stay cached. Each system message, so each resident, gets a slot."""
_FEWER_SLOTS = 16
"""Where calls can be interrupted. A call can stop only between batches, and a batch has a token for each slot."""
_LINE_LIMIT = 1 << 22


class EmbeddedBackend:
    def __init__(self, name: str, path: Path, interruptible: bool = False) -> None:
        self.name = name
        self._interruptible = interruptible
        self._most_slots = _FEWER_SLOTS if interruptible else SLOTS
        self._path = path
        self._context = CONTEXT
        self._child: asyncio.subprocess.Process | None = None
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  (closed with the child)
        self._turn = asyncio.Lock()
        self._closed = False
        self._slots: dict[str, int] = {}
        self._asking: dict[str, Any] | None = None

    def most_cost(self, request: Request) -> float:
        return 0.0

    async def complete(self, request: Request, seed: int, listener: Listener | None = None) -> Reply:
        request, cut = fitted(request, context := self._context)
        body = steered(request, seed)
        body["chat_template_kwargs"] = {"enable_thinking": False}
        messages = body["messages"]
        body["id_slot"] = self._slot_for(messages[0]["content"])
        if request.schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"schema": request.schema}}
        if listener or self._interruptible:
            body |= {"stream": True, "return_progress": True, "timings_per_token": True}
        given_up = asyncio.Event()

        def opened(text: str) -> str:
            """An answer that is sent whole begins with its opening, and a stream does not."""
            opening = messages[-1]["content"] if request.opening and "stream" in body else ""
            return text if text.startswith(opening) else opening + text

        def hear(text: str) -> bool:
            return given_up.is_set() or bool(text and listener and listener(opened(text)))

        exchange = asyncio.ensure_future(self._in_turn(body, hear))
        try:
            response = await asyncio.shield(exchange)
        except asyncio.CancelledError:
            given_up.set()
            if self._asking is body:
                self._cut_short()
            exchange.add_done_callback(lambda task: task.cancelled() or task.exception())  # nobody is left to tell
            raise
        if "choices" not in response:
            error = response.get("error", response)
            if 0 < error.get("n_ctx", 0) < context:  # it was trained on less
                self._context = error["n_ctx"]
                raise TryLater(error["message"], "adjusted")
            # These two are faults of one prompt or one answer; the next may well succeed.
            if error.get("type") == "exceed_context_size_error" or "does not match" in str(error.get("message")):
                return Reply("", cut + transcribe(messages), cost=0.0, excuse=str(error.get("message"))[:200])
            raise ModelStopped(f"the embedded model {self.name} failed: {error.get('message', error)}")
        usage = response["usage"]
        return Reply(
            text=opened(response["choices"][0]["message"].get("content") or ""),
            prompt=cut + transcribe(messages),
            tokens_in=usage["prompt_tokens"],
            tokens_cached=usage["prompt_tokens_details"]["cached_tokens"],
            tokens_out=usage["completion_tokens"],
            cost=0.0,
        )

    async def close(self) -> None:
        self._kill()
        async with self._turn:
            if child := self._kill():  # it may have been starting a moment ago
                await child.communicate()
            self._log.close()

    def _kill(self) -> asyncio.subprocess.Process | None:
        self._closed = True
        if self._child and self._child.returncode is None:
            with suppress(ProcessLookupError):
                self._child.kill()
        return self._child

    def _slot_for(self, system: str) -> int:
        """The slot that last served this system message, or else the one that has waited longest."""
        if system in self._slots:
            slot = self._slots.pop(system)
        else:
            free = len(self._slots) < self._most_slots
            slot = len(self._slots) if free else self._slots.pop(next(iter(self._slots)))
        self._slots[system] = slot
        return slot

    async def _in_turn(self, body: dict[str, Any], hear: Listener) -> dict[str, Any]:
        """Several may share the process. An answer is read even if its call is given up, or the next would get it."""
        async with self._turn:
            if hear("") or self._closed:
                raise ModelStopped(f"the call to the embedded model {self.name} was given up.")
            child = self._child = self._child or await self._start()
            assert child.stdin
            self._asking = body
            child.stdin.write(json.dumps(body).encode() + b"\n")
            if not body.get("stream"):
                response: dict[str, Any] = await self._read(child)
                return response
            return await self._streamed(child, hear)

    async def _streamed(self, child: asyncio.subprocess.Process, hear: Listener) -> dict[str, Any]:
        stream = ChatStream()
        try:
            while (pieces := await self._read(child)) is not None:
                for piece in pieces if isinstance(pieces, list) else [pieces]:
                    stream.add(piece)
                if hear(stream.text):
                    self._cut_short()
        except Exception:
            if self._child:  # the listener failed, and the rest of this answer must not pass for the next
                self._cut_short()
                while await self._read(child) is not None:
                    pass
            raise
        return stream.whole()

    def _cut_short(self) -> None:
        if self._child and self._child.stdin and not self._child.stdin.is_closing():
            self._child.stdin.write(b"\n")

    async def _read(self, child: asyncio.subprocess.Process) -> Any:
        assert child.stdout
        line = await child.stdout.readline()
        if not line.endswith(b"\n"):
            status, self._child = await child.wait(), None  # the next call starts another
            self._log.seek(0)
            said = self._log.read().decode(errors="replace").strip().splitlines()
            self._log.seek(0)
            self._log.truncate()
            cause = next((line for line in said if "error" in line.lower()), "It may have run out of memory.")
            raise ModelStopped(f"the process of the embedded model {self.name} ended (status {status}). {cause}")
        return json.loads(line)

    async def _start(self) -> asyncio.subprocess.Process:
        script = Path(__file__).with_name("child.py")
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", str(script), str(self._path), str(_threads()), str(self._most_slots)),
            str(self._interruptible),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=self._log,
            limit=_LINE_LIMIT,
            start_new_session=True,  # Ctrl-C is for the parent, which decides what becomes of the child
        )


def _threads() -> int:
    chosen = os.environ.get("TOWNSFOLK_THREADS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Past four, half are likely to be hyperthreads or slow cores, which hold the others back.
    return cores if cores <= 4 else min(cores // 2, 16)
