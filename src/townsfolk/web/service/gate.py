"""What stands between the network and the service's routes.

The viewer's guard lets in one origin. A game is served from anywhere, and that is safe because the token is no cookie:
a page that lacks it can do nothing.
"""

import asyncio
import re
import secrets
from collections.abc import Sequence
from itertools import accumulate

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from townsfolk.web.guard import Allowance, is_loopback
from townsfolk.web.server import refusal
from townsfolk.web.service import limits
from townsfolk.web.service.errors import Refused

_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer", "Cache-Control": "no-cache"}
_NO_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)


class Rules:
    def __init__(self, token: str, any_host: bool, origins: Sequence[str]) -> None:
        """With no `origins`, any is allowed."""
        self._token = token.encode()
        self._any_host = any_host
        self._origins = origins
        self._allowance = Allowance(*limits.RATE)
        self.under_way = limits.Count(limits.UNDER_WAY, "requests under way")
        self.sockets = limits.Count(limits.SOCKETS, "open sockets")

    def check_source(self, headers: Headers) -> None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._any_host and not is_loopback(host):
            raise Refused(403, "this service answers only at a loopback address. To serve others, give it --host.")
        if origin and self._origins and origin not in self._origins and origin.partition("://")[2] != host:
            raise Refused(403, "a page of this origin may not use the service. Add it with --origin.")

    def check_token(self, token: str) -> None:
        if not secrets.compare_digest(token.encode(errors="replace"), self._token):
            raise Refused(401, "the token is missing or wrong. It is in the file `token` of the service's folder.")

    def check_rate(self) -> None:
        if not self._allowance.take():
            raise Refused(429, f"the service takes {limits.RATE[1]:.0f} requests a second. Wait a moment.")


def bearer(headers: Headers) -> str:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


def check_depth(content: bytes) -> None:
    steps = (1 if bracket in b"[{" else -1 for bracket in _NO_BRACKET.sub(b"", content))
    if any(depth > limits.DEEPEST for depth in accumulate(steps)):
        raise Refused(400, f"JSON may be nested {limits.DEEPEST} levels deep at most.")


class Gate:
    """Only what is under /api/ needs the token. A socket gives it in its first message."""

    def __init__(self, app: ASGIApp, rules: Rules) -> None:
        self._app = app
        self._rules = rules

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        headers = Headers(scope=scope)
        try:
            self._rules.check_source(headers)
            if scope["type"] == "websocket" and scope["path"] != "/api/socket":
                raise Refused(404, "the socket is at /api/socket.")
            if scope["type"] == "websocket" or not scope["path"].startswith("/api/"):
                await self._app(scope, receive, send_guarded)
                return
            self._rules.check_token(bearer(headers))
            self._rules.check_rate()
            with self._rules.under_way:
                await self._app(scope, await _read(scope, headers, receive), send_guarded)
        except Refused as no:
            await refusal(no.status_code, no.detail, no.headers)(scope, receive, send_guarded)


async def _read(scope: Scope, headers: Headers, receive: Receive) -> Receive:
    """The whole body is taken first, since many engines send it in chunks and state no length."""
    is_save = scope["method"] == "PUT" and re.fullmatch(r"/api/characters/[^/]+/save", scope["path"])
    most = limits.LARGEST_SAVE if is_save else limits.LARGEST_BODY
    too_large = Refused(413, f"the body may have {most:,} bytes at most.")
    if len(length := headers.get("content-length", "0")) > 12 or int(length) > most:
        raise too_large
    content, message = bytearray(), dict[str, object](more_body=True)
    while message.get("more_body"):
        try:
            async with asyncio.timeout(limits.PATIENCE):
                message = dict(piece := await receive())
        except TimeoutError:
            raise Refused(408, "the body stopped arriving.") from None
        if piece["type"] == "http.disconnect":
            raise Refused(400, "the body was cut short.")
        content += piece.get("body", b"")
        if len(content) > most:
            raise too_large
    if not is_save:
        check_depth(bytes(content))
        # Engines and curl label a body as a form unless they are told otherwise.
        MutableHeaders(scope=scope)["content-type"] = "application/json"
    waiting: list[Message] = [{"type": "http.request", "body": bytes(content)}]

    async def receive_again() -> Message:
        return waiting.pop() if waiting else await receive()

    return receive_again
