"""A GGUF model that runs on this machine, in a child process."""

import asyncio
import json
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from townsfolk.models.request import ModelStopped, Reply, Request, transcribe
from townsfolk.models.steering import steered

SLOTS = 32
"""Prompts whose beginnings stay cached. Each system message, so each resident, gets a slot."""
_LINE_LIMIT = 1 << 22


class EmbeddedBackend:
    def __init__(self, name: str, path: Path) -> None:
        self.name = name
        self._path = path
        self._child: asyncio.subprocess.Process | None = None
        self._log = tempfile.TemporaryFile()  # noqa: SIM115  (closed with the child)
        self._turn = asyncio.Lock()
        self._slots: dict[str, int] = {}

    def most_cost(self, request: Request) -> float:
        return 0.0

    async def complete(self, request: Request, seed: int) -> Reply:
        body = steered(request, seed)
        body["chat_template_kwargs"] = {"enable_thinking": False}
        messages = body["messages"]
        body["id_slot"] = self._slot_for(messages[0]["content"])
        if request.schema:
            body["response_format"] = {"type": "json_schema", "json_schema": {"schema": request.schema}}
        response = await asyncio.shield(self._in_turn(body))
        if "choices" not in response:
            error = response.get("error", response)
            # These two are faults of one prompt or one answer; the next may well succeed.
            if error.get("type") == "exceed_context_size_error" or "does not match" in str(error.get("message")):
                return Reply("", transcribe(messages), cost=0.0, excuse=str(error.get("message"))[:200])
            raise ModelStopped(f"the embedded model {self.name} failed: {error.get('message', error)}")
        usage = response["usage"]
        return Reply(
            text=response["choices"][0]["message"].get("content") or "",
            prompt=transcribe(messages),
            tokens_in=usage["prompt_tokens"],
            tokens_cached=usage["prompt_tokens_details"]["cached_tokens"],
            tokens_out=usage["completion_tokens"],
            cost=0.0,
        )

    async def close(self) -> None:
        if (child := self._child) and child.returncode is None:
            child.kill()
            async with self._turn:
                await child.communicate()
        self._log.close()

    def _slot_for(self, system: str) -> int:
        """The slot that last served this system message, or else the one that has waited longest."""
        if system in self._slots:
            slot = self._slots.pop(system)
        else:
            slot = len(self._slots) if len(self._slots) < SLOTS else self._slots.pop(next(iter(self._slots)))
        self._slots[system] = slot
        return slot

    async def _in_turn(self, body: dict[str, Any]) -> dict[str, Any]:
        """Several may share the process. An answer is read even if its call is given up, or the next would get it."""
        async with self._turn:
            return await self._exchange(body)

    async def _exchange(self, body: dict[str, Any]) -> dict[str, Any]:
        child = self._child = self._child or await self._start()
        assert child.stdin and child.stdout
        try:
            child.stdin.write(json.dumps(body).encode() + b"\n")
            await child.stdin.drain()
            line = await child.stdout.readline()
        except ConnectionError:
            line = b""
        if not line.endswith(b"\n"):
            status, self._child = await child.wait(), None  # the next call starts another
            self._log.seek(0)
            said = self._log.read().decode(errors="replace").strip().splitlines()
            self._log.seek(0)
            self._log.truncate()
            cause = next((line for line in said if "error" in line.lower()), "It may have run out of memory.")
            raise ModelStopped(f"the process of the embedded model {self.name} ended (status {status}). {cause}")
        response: dict[str, Any] = json.loads(line)
        return response

    async def _start(self) -> asyncio.subprocess.Process:
        script = Path(__file__).with_name("child.py")
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", str(script), str(self._path), str(_threads()), str(SLOTS)),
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
