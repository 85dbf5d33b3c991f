"""Starting an embedded model's process on this machine's cores or GPU, and passing calls to it."""

import asyncio
import itertools
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import IO, Any

from townsfolk.models.request import ModelStopped

_COMMAND = (sys.executable, "-P", str(Path(__file__).with_name("child.py")))
_LINE_LIMIT = 1 << 22
_YIELDING = {"OMP_WAIT_POLICY": "passive"}
"""A thread that spins while it waits takes the core from the one that it waits for, once anything else is running."""


class Process:
    """It starts at the first call, and again at the next after a crash."""

    def __init__(self, name: str, **settings: object) -> None:
        self._name, self._settings = name, {"threads": _threads(), **settings}
        self._child: asyncio.subprocess.Process | None = None
        self._reading: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()
        self._numbers = itertools.count()
        self._calls: dict[int, asyncio.Queue[Any]] = {}
        self._closed = False

    async def send(self, body: dict[str, Any]) -> int:
        """Returns the call's number."""
        async with self._starting:
            if self._closed:
                raise ModelStopped(f"the call to the embedded model {self._name} was given up.")
            self._child = self._child or await self._start()
        self._calls[number := next(self._numbers)] = asyncio.Queue()
        self._write(number, body)
        return number

    async def pieces(self, number: int) -> AsyncIterator[Any]:
        try:
            while (piece := await self._calls[number].get()) is not None:
                if isinstance(piece, ModelStopped):
                    raise piece
                for one in piece if isinstance(piece, list) else [piece]:
                    yield one
        finally:
            del self._calls[number]

    def cut_short(self, number: int) -> None:
        self._write(number, None)

    async def close(self) -> None:
        self._closed = True
        async with self._starting:
            if (child := self._child) and self._reading:
                with suppress(ProcessLookupError):
                    child.kill()
                await asyncio.wait([self._reading])
                await child.communicate()  # whoever is closing may have cancelled the reading

    def _write(self, number: int, body: dict[str, Any] | None) -> None:
        if self._child and self._child.stdin and not self._child.stdin.is_closing():
            self._child.stdin.write(json.dumps([number, body]).encode() + b"\n")

    async def _start(self) -> asyncio.subprocess.Process:
        log = tempfile.TemporaryFile()  # noqa: SIM115  (closed with the child)
        child = await asyncio.create_subprocess_exec(
            *_COMMAND,
            json.dumps(self._settings),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=log,
            env={**_YIELDING, **os.environ},
            limit=_LINE_LIMIT,
            start_new_session=True,  # Ctrl-C is for the parent, which decides what becomes of the child
        )
        self._reading = asyncio.create_task(self._read(child, log))
        return child

    async def _read(self, child: asyncio.subprocess.Process, log: IO[bytes]) -> None:
        assert child.stdout and child.stdin
        with log:
            while (line := await child.stdout.readline()).endswith(b"\n"):
                number, piece = json.loads(line)
                if number in self._calls:
                    self._calls[number].put_nowait(piece)
            status, self._child = await child.wait(), None
            child.stdin.close()
            log.seek(0)
            said = log.read().decode(errors="replace").strip().splitlines()
        cause = next((line for line in said if "error" in line.lower()), "It may have run out of memory.")
        for call in self._calls.values():
            ended = f"the process of the embedded model {self._name} ended (status {status})."
            call.put_nowait(ModelStopped(f"{ended} {cause}"))


@cache
def has_gpu() -> bool:
    """Whether the installed llama.cpp can use one. It is asked in another process, since a driver may crash."""
    return subprocess.run(_COMMAND, capture_output=True, check=False).stdout.split()[-1:] == [b"True"]


def _threads() -> int:
    chosen = os.environ.get("TOWNSFOLK_THREADS", "")
    if chosen.isdecimal() and int(chosen) > 0:
        return int(chosen)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    # Past four, half are likely to be hyperthreads or slow cores, which hold the others back.
    return cores if cores <= 4 else min(cores // 2, 16)
