"""The HTTP client that an SDK is given. It decides what reaches a server, and how much comes back."""

from collections.abc import AsyncIterator
from typing import Any

import httpx2

from townsfolk.models import addresses

_LARGEST_RESPONSE = 2_000_000


class Connection(httpx2.AsyncClient):
    def __init__(self, url: str, credentials: dict[str, str]) -> None:
        # Redirects are not followed, so a key goes to this address alone. A proxy is no way to this machine.
        self._url, local = httpx2.URL(url), addresses.is_loopback(url)
        super().__init__(
            headers={"Content-Type": "application/json", **credentials},
            timeout=httpx2.Timeout(None, connect=15),
            limits=httpx2.Limits(max_connections=None, max_keepalive_connections=64),
            trust_env=not local,
            # Loading the certificates is slow, and plain HTTP to this machine has no use for them.
            verify=not (local and self._url.scheme == "http"),
        )

    async def send(self, request: httpx2.Request, *, stream: bool = False, **ignored: Any) -> httpx2.Response:
        # The SDKs add keys, organisations and any other header that the environment names, whoever the server is.
        headers = {name: value for name, value in request.headers.items() if name == "anthropic-version"}
        url = self._url.copy_with(path=request.url.path)
        ours = self.build_request("POST", url, content=request.content, headers=headers)
        whole = await super().send(ours, stream=True)
        headers = {name: value for name, value in whole.headers.items() if name != "content-encoding"}
        response = httpx2.Response(
            whole.status_code, headers=httpx2.Headers(headers, "utf-8"), stream=_Beginning(whole), request=request
        )
        if not stream:
            await response.aread()
        return response


class _Beginning(httpx2.AsyncByteStream):
    """The SDKs would read an endless response for as long as memory lasts."""

    def __init__(self, response: httpx2.Response) -> None:
        self._response = response

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for part in self._response.aiter_bytes():
            yield part
            if (size := size + len(part)) > _LARGEST_RESPONSE:
                break

    async def aclose(self) -> None:
        await self._response.aclose()
