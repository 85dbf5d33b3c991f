"""A model behind a server. Every failure ends as a wait, an empty answer to be asked again, or a stop."""

import asyncio
import json
import time
from collections import deque
from contextlib import suppress
from dataclasses import replace
from typing import Any

import httpx2

from townsfolk.models import addresses, odds
from townsfolk.models.form import Odds, with_odds
from townsfolk.models.prices import GUESS, Price
from townsfolk.models.providers import Provider
from townsfolk.models.request import BadModel, Listener, ModelStopped, Reply, Request, TryLater
from townsfolk.models.servers.complaints import Complaint, complaint_in
from townsfolk.models.servers.connection import Connection
from townsfolk.models.servers.dialects import DIALECTS, Draft, Reading

TIMEOUTS = (20.0, 600.0)
"""Seconds. A call gets the longer until the server's pace is known, and then a multiple of its slowest answers."""
_PATIENCE, _KNOWN_AFTER = 6, 5
_LONGEST_ANSWER = 64_000
_SHORTEST_SECRET = 6
"""A shorter key is a placeholder, such as `none`, and blanking it would garble answers."""


class ServerBackend:
    def __init__(
        self,
        provider: Provider,
        model: str,
        url: str,
        key: str | None,
        price: Price | None,
        paid: bool,
        context: int | None,
    ) -> None:
        self._provider = provider
        self._price = price
        self._guess = GUESS if paid else None
        self._address = addresses.safe_address(url)
        self._has_key = key is not None
        self._secrets = [one for one in (key or "", *addresses.secrets_in(url)) if len(one) >= _SHORTEST_SECRET]
        self._latencies: deque[float] = deque(maxlen=50)
        self._dearest = 0.0
        """The most that the server has said a token cost, which may be more than the listed price."""
        scheme = "Bearer " * (provider.key_header == "Authorization")
        try:
            self._connection = Connection(url, {provider.key_header: scheme + key} if key else {})
        except (httpx2.InvalidURL, UnicodeError):
            raise BadModel(f"{self._address} is no address that can be used. Check --base-url.") from None
        self._dialect = DIALECTS[provider.dialect](provider, model, context, self._address, self._connection)

    def most_cost(self, request: Request) -> float:
        if (price := self._price or self._guess) is None:
            return 0.0
        # A token is four bytes of English, and seldom under two of anything. Providers add some words of their own.
        draft = self._dialect.write(request, 0)
        tokens, limit = len(json.dumps(draft.body, ensure_ascii=False).encode(errors="replace")) // 2 + 200, draft.limit
        listed = price.of(tokens, limit), price.of(tokens, limit, stored=tokens)
        return max(self._dearest * (tokens + limit), *listed)

    async def complete(self, request: Request, seed: int, listener: Listener | None = None) -> Reply:
        draft, began = self._dialect.write(request, seed, streamed=listener is not None), time.monotonic()
        response = await self._post(draft, listener)
        prompt, text = draft.cut + draft.prompt, response.content.decode(errors="replace")
        parsed = _parsed(text)
        if complaint := complaint_in(response.status_code, response.headers, text, parsed):
            cause, too_long = self._cause(complaint), complaint.meaning == "too long"
            # A 5xx may only mean that other calls have filled a context that they share.
            if too_long and complaint.status < 500 and self._dialect.shorten(complaint, draft):
                raise TryLater(cause, "adjusted")
            if too_long or complaint.meaning == "unanswerable":
                return Reply("", prompt, cost=0.0, excuse=cause + " Give the model a larger context." * too_long)
            passing = complaint.meaning == "crowded"
            if complaint.status in (400, 404, 422) and not passing and self._dialect.give_way(complaint, draft):
                raise TryLater(cause, "adjusted")
            raise self._explain(complaint)
        try:
            reading = self._dialect.read(parsed, draft)
        except (LookupError, TypeError, ValueError, AttributeError):
            cause = f"{self._address} answered with something that is no chat completion: {self._quote(text)}"
            raise TryLater(f"{cause}\nIs --base-url right?", "unreachable") from None
        self._latencies.append(time.monotonic() - began)
        reply = self._reply(reading, prompt)
        return replace(reply, text=with_odds(reply.text, _odds(request, reading))) if request.form else reply

    async def close(self) -> None:
        await self._connection.aclose()

    async def _post(self, draft: Draft, listener: Listener | None) -> httpx2.Response:
        shortest, longest = TIMEOUTS
        known = len(self._latencies) >= _KNOWN_AFTER
        allowed = min(longest, max(shortest, _PATIENCE * max(self._latencies))) if known else longest

        def hear(text: str) -> None:
            if listener and text:
                listener(self._blanked(text[:_LONGEST_ANSWER]))

        # The causes are dropped from these errors, since they may quote the address with its secrets.
        try:
            async with asyncio.timeout(allowed):
                return await self._dialect.send(draft, hear)
        except TimeoutError:
            self._latencies.append(2 * allowed / _PATIENCE)  # it may only have grown slower: wait twice as long
            raise TryLater(f"{self._address} did not answer within {allowed:.0f} seconds.", "slow") from None
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
            own = addresses.is_loopback(self._address)
            cure = self._provider.start or ("Is the server running?" if own else "Check the connection.")
            detail = f" ({self._quote(str(error))})" if str(error) and not own else ""
            cause = (
                f"cannot reach {self._address}{detail}. If it is elsewhere, give its address with --base-url. {cure}"
            )
            raise TryLater(cause, "unreachable") from None
        except (httpx2.HTTPError, OSError, ValueError, RecursionError) as error:
            cause = self._quote(str(error)) or type(error).__name__
            raise TryLater(f"the connection to {self._address} broke: {cause}") from None

    def _reply(self, reading: Reading, prompt: str) -> Reply:
        text = self._blanked(reading.text[:_LONGEST_ANSWER])
        tokens_in, tokens_out = reading.tokens_in, reading.tokens_out
        if tokens_in is None:
            # A server that does not count must not look free.
            tokens_in, tokens_out = len(prompt) // 3, len(text) // 3
        cost = reading.cost
        if cost is None and self._price:
            cost = self._price.of(tokens_in, tokens_out, reading.cached, reading.stored)
        self._dearest = max(self._dearest, (reading.cost or 0.0) / max(1, tokens_in + tokens_out))
        return Reply(text, prompt, tokens_in, reading.cached, tokens_out, cost)

    def _explain(self, complaint: Complaint) -> Exception:
        cause, meaning, variable = self._cause(complaint), complaint.meaning, " or ".join(self._provider.keys)
        if meaning in ("crowded", "failed"):
            return TryLater(cause, "crowded" if meaning == "crowded" else "failed", complaint.after)
        no_key = f"No key was sent. Set {variable}, and name the server with --base-url."
        if complaint.status == 403 and addresses.is_loopback(self._address):
            no_key = f"Is that the model's port? If the server wants a key, set {variable} and give --base-url."
        cures = {
            "no credit": "The credit or quota is used up. Add to it or wait for it, then resume.",
            "bad key": f"Check {variable}, and that it may use this model." if self._has_key else no_key,
            "no model": f"Check --model and --base-url. {self._provider.fetch}",
            "refused": "It redirects, and a key is never sent on. Give the final address." * (complaint.status < 400),
        }
        return ModelStopped(f"{cause}\n{cures[meaning]}".strip())

    def _cause(self, complaint: Complaint) -> str:
        return f"{self._address} answered {complaint.status}: {self._quote(complaint.message).rstrip('.')}."

    def _quote(self, text: str) -> str:
        return " ".join(self._blanked(text).split())[:300]

    def _blanked(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, "[key]")
        return text


def _odds(request: Request, reading: Reading) -> dict[str, Odds]:
    """Probabilities that make no sense are done without."""
    found = {}
    for one in request.form.choices if request.form else ():
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            found[one.name] = odds.along(reading.tokens, one.name, one.options)
    return {name: given for name, given in found.items() if given}


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
