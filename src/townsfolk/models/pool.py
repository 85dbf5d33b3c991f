"""The servers of one model. Each resident stays on one, for its cache, and moves only while that one is lost."""

import asyncio
import itertools
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, field

from townsfolk.models.budget import Budget
from townsfolk.models.channel import Channel, Lost, Sender
from townsfolk.models.hub import Progress
from townsfolk.models.request import Backend, Message, ModelStopped, Reply, Request

RESTS = (2.0, 4.0, 8.0, 15.0, 30.0)
"""Seconds before each check of a lost server."""
_PATIENCE = 20.0
"""Seconds for such a check. It holds a share of the caps meanwhile."""
_MOST_ROUNDS = 3
"""A call that fails wherever it goes must not circle for ever among servers that pass their checks."""
_CHECK = Request("check", (Message("system", "Be brief."), Message("user", "Say OK.")), max_tokens=8)


@dataclass
class _Server:
    address: str
    channel: Channel
    lost: bool = False
    cause: str = ""
    """Why it was lost. It is kept until a real call is answered, so that a server that comes and goes is told once."""
    calls: set[asyncio.Timeout] = field(default_factory=set)
    """Those queued or in flight, each by the handle that calls it back."""
    checks: int = 0
    rests_until: float = 0.0
    checking: asyncio.Task[None] | None = None

    def rest(self) -> None:
        self.rests_until = time.monotonic() + RESTS[min(self.checks, len(RESTS) - 1)]
        self.checks += 1


class Pool:
    """The last server is never counted as lost: its failures are waited out, and stop the run, as a lone one's do."""

    def __init__(
        self, backends: Sequence[tuple[str, Backend]], concurrency: int, budget: Budget, progress: Progress
    ) -> None:
        self._servers = [
            _Server(address, Channel(backend, concurrency, budget, self._has_spare)) for address, backend in backends
        ]
        self._progress = progress
        self._seats: dict[str, int] = {}
        self._turns = itertools.count()

    async def send(self, request: Request, seed: int, sender: Sender) -> tuple[Reply, float]:
        self._look_for_the_lost()
        seat = self._seats.setdefault(sender.resident, len(self._seats)) if sender.resident else next(self._turns)
        for _ in range(_MOST_ROUNDS * len(self._servers)):
            server = self._server_for(seat)
            if answer := await self._send_to(server, request, seed, sender):
                if server.cause and not server.lost:
                    server.cause, server.checks = "", 0
                    self._progress.warn(f"{server.address} answers again, and has its residents back.")
                return answer
        raise ModelStopped(self._causes("one call failed at every server, again and again."))

    async def check(self, progress: Progress) -> None:
        """One small call to each server that has not answered yet. It also shows what options the server refuses."""
        sender = Sender(0, nullcontext, progress.set_back)
        silent = [one for one in self._servers if not (one.channel.answers or one.lost)]
        calls = (self._send_to(one, _CHECK, 0, sender) for one in silent)
        for outcome in await asyncio.gather(*calls, return_exceptions=True):
            if isinstance(outcome, BaseException):
                raise outcome

    async def close(self) -> None:
        for server in self._servers:
            if server.checking:
                server.checking.cancel()
                await asyncio.wait([server.checking])
            await server.channel.close()

    def _has_spare(self) -> bool:
        return sum(not one.lost for one in self._servers) > 1

    def _server_for(self, seat: int) -> _Server:
        """Each seat has its own order of preference, dealt in turn, so a lost server's residents part evenly too."""
        left = list(self._servers)
        while True:
            seat, choice = divmod(seat, len(left))
            if not (server := left.pop(choice)).lost:
                return server

    async def _send_to(
        self, server: _Server, request: Request, seed: int, sender: Sender
    ) -> tuple[Reply, float] | None:
        """None if the server is lost, by this call or by another."""
        call = asyncio.timeout(None)
        try:
            async with call:
                server.calls.add(call)
                return await server.channel.send(request, seed, sender)
        except TimeoutError:
            if not call.expired():
                raise
        except Lost as failure:
            server.calls.discard(call)
            if not (server.lost or self._has_spare()) and (checks := self._look_for_the_lost(at_once=True)):
                await asyncio.wait(checks)  # another may have come back while this one was waited for
            self._lose(server, failure)
        finally:
            server.calls.discard(call)
        return None

    def _lose(self, server: _Server, failure: Lost) -> None:
        if server.lost:
            return
        if len(self._servers) == 1:
            raise failure
        told, server.cause = server.cause, " ".join(str(failure).splitlines())
        if not self._has_spare():
            raise ModelStopped(self._causes(f"all {len(self._servers)} servers are lost.")) from failure
        server.lost = True
        server.rest()
        while server.calls:
            server.calls.pop().reschedule(0)
        if not told:
            what = "is lost" if server.channel.answers else "has never answered, so check its address"
            self._progress.warn(f"A server {what}: {server.cause} The rest take its residents until it answers.")

    def _look_for_the_lost(self, at_once: bool = False) -> list[asyncio.Task[None]]:
        """Only while there are calls to make, so that an idle viewer or game sends nothing."""
        for server in self._servers:
            if server.lost and not server.checking and (at_once or time.monotonic() >= server.rests_until):
                server.checking = asyncio.create_task(self._look_for(server))
        return [server.checking for server in self._servers if server.checking]

    async def _look_for(self, server: _Server) -> None:
        with suppress(TimeoutError, ModelStopped):
            async with asyncio.timeout(_PATIENCE):
                await server.channel.send(_CHECK, 0, Sender(0, nullcontext, _give_up))
            server.lost = False
        server.rest()
        server.checking = None

    def _causes(self, heading: str) -> str:
        return "\n".join([heading, *(f"  {one.cause}" for one in self._servers if one.cause)])


def _give_up(cause: str) -> None:
    raise ModelStopped(cause)
