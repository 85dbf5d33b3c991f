"""What stands between the network and the routes: the host, the origin, the token, and limits of size and rate."""

import secrets
import time
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY = 32_768
"""Bytes."""
_READS, _WRITES = (200, 100.0), (30, 5.0)
"""So many at once, and so many a second after that."""
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


class Allowance:
    def __init__(self, burst: int, rate: float) -> None:
        self._burst, self._rate = burst, rate
        self._left, self._since = float(burst), time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        self._left, self._since = min(self._burst, self._left + (now - self._since) * self._rate), now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class Guard:
    """The page's own files need no token, since they say nothing of any run."""

    def __init__(self, app: ASGIApp, token: str, any_host: bool, watch_token: str | None = None) -> None:
        """`watch_token` lets its holder read, and change nothing."""
        self._app = app
        self._credentials = [f"Bearer {one}".encode() for one in (token, watch_token or token)]
        self._any_host = any_host
        self._reads, self._writes = Allowance(*_READS), Allowance(*_WRITES)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["type"] != "http":
            return
        refusal = self._refusal(scope)
        app = JSONResponse({"error": refusal[1]}, refusal[0]) if refusal else self._app
        await app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "")
        if not self._any_host and not is_loopback(host):
            return 403, "this viewer answers only at a loopback address. To serve others, start it with --host."
        if headers.get("origin", f"http://{host}").partition("://")[2] != host:
            return 403, "a page of another origin may not use this viewer."
        if not scope["path"].startswith("/api/"):
            return None
        given = headers.get("authorization", "").encode("latin-1")
        may_act, may_watch = (secrets.compare_digest(given, one) for one in self._credentials)
        if not (may_act or may_watch):
            return 401, "the token is missing or old. Open the address that the terminal printed."
        reading = scope["method"] == "GET"
        scope.setdefault("state", {})["may_act"] = may_act
        if not (reading or may_act):
            return 403, "this link is for watching. It cannot change the run."
        if not reading and not headers.get("content-length", "").isdecimal():
            return 411, "a request must state its length."
        if len(length := headers.get("content-length", "0")) > 9 or int(length) > LARGEST_BODY:
            return 413, f"a request may have {LARGEST_BODY:,} bytes at most."
        allowance = self._reads if reading else self._writes
        return None if allowance.take() else (429, "too many requests. Wait a moment.")


def is_loopback(host: str) -> bool:
    """Of a Host header. Another name that leads here is a stranger's page, which has had its DNS changed."""
    try:
        return urlsplit(f"//{host}").hostname in _LOOPBACK
    except ValueError:
        return False
