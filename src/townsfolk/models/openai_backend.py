"""OpenAI's chat completions, and any server that speaks them."""

import json
from typing import Any

import openai

from townsfolk.models.request import ModelStopped, Reply, Request, TryLater, transcribe

TIMEOUT = 180.0
_FORMATS = ("json_schema", "json_object", None)
_SPARE_TOKENS = 2
"""Limits are cut close for a model that is held to a grammar; one that is not gets this many times as much."""
_REASONING_TOKENS = 4000


class OpenAIBackend:
    def __init__(self, name: str, base_url: str | None, key: str | None, concurrency: int) -> None:
        self.name = name
        self.concurrency = concurrency
        self._key = key
        # The gateway retries, so that waits are counted in one place.
        self._client = openai.AsyncOpenAI(api_key=key or "none", base_url=base_url, max_retries=0, timeout=TIMEOUT)
        self._address = str(self._client.base_url.copy_with(userinfo=b"", query=None))
        self._format = 0
        self._refused: set[str] = set()
        self._has_answered = False

    async def complete(self, request: Request, seed: int) -> Reply:
        messages = [{"role": part.role, "content": part.content} for part in request.messages]
        if request.hint:
            messages[-1]["content"] += f"\n{request.hint}"
        while True:
            options = self._options(request, seed)
            try:
                raw = await self._client.post(
                    "/chat/completions",
                    cast_to=str,
                    body={"model": self.name.partition(":")[2], "messages": messages, **options},
                )
            except openai.APIStatusError as error:
                if error.status_code in (400, 422) and self._give_way(str(error), options):
                    continue
                if error.code in ("content_filter", "context_length_exceeded"):
                    return Reply("", transcribe(messages))
                raise self._explain(error) from error
            except openai.APITimeoutError as error:
                raise TryLater(f"{self._address} did not answer within {TIMEOUT:.0f} seconds") from error
            except openai.APIConnectionError as error:
                cause = f"cannot reach {self._address}. Is the server running, and is --base-url right?"
                raise (TryLater(cause) if self._has_answered else ModelStopped(cause)) from error
            return self._read(raw, transcribe(messages))

    async def close(self) -> None:
        await self._client.close()

    def _options(self, request: Request, seed: int) -> dict[str, Any]:
        limit = request.max_tokens * _SPARE_TOKENS
        options: dict[str, Any] = {"max_tokens": limit, "temperature": request.temperature, "seed": seed}
        if "max_tokens" in self._refused:
            options["max_completion_tokens"] = limit + _REASONING_TOKENS
        if request.schema and (kind := _FORMATS[self._format]):
            options["response_format"] = {"type": kind}
            if kind == "json_schema":
                options["response_format"][kind] = {"name": request.purpose, "strict": True, "schema": request.schema}
        return {name: value for name, value in options.items() if name not in self._refused}

    def _give_way(self, complaint: str, sent: dict[str, Any]) -> bool:
        """Do without whatever the server complained of, from now on. False if it named nothing that can go."""
        if "response_format" in sent and any(word in complaint for word in ("response_format", "schema", "json")):
            self._format = max(self._format, _FORMATS.index(sent["response_format"]["type"]) + 1)
            return True
        named = next((name for name in sent if name in complaint), None)
        if named:
            self._refused.add(named)
        return named is not None

    def _read(self, raw: str, prompt: str) -> Reply:
        try:
            body = json.loads(raw)
            text = body["choices"][0]["message"].get("content")
            usage = body.get("usage") or {}
            reply = Reply(
                text=text if isinstance(text, str) else "",
                prompt=prompt,
                tokens_in=int(usage.get("prompt_tokens") or 0),
                tokens_cached=int((usage.get("prompt_tokens_details") or {}).get("cached_tokens") or 0),
                tokens_out=int(usage.get("completion_tokens") or 0),
            )
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = f"{self._address} answered with something that is no chat completion: {self._quote(raw)}"
            raise (TryLater(cause) if self._has_answered else ModelStopped(cause)) from error
        self._has_answered = True
        return reply

    def _explain(self, error: openai.APIStatusError) -> Exception:
        status = error.status_code
        said = error.body.get("message") if isinstance(error.body, dict) else error.body
        cause = f"{self._address} answered {status}: {self._quote(str(said or 'no reason given'))}"
        if (status in (408, 409, 429) or status >= 500) and "insufficient_quota" not in (error.code, error.type):
            after = error.response.headers.get("retry-after", "")
            return TryLater(cause, float(after) if after.replace(".", "", 1).isdecimal() else None)
        key_cure = "Check OPENAI_API_KEY. It is sent to a server only when --base-url names it."
        cures = {401: key_cure, 403: key_cure, 404: "Check --model and --base-url."}
        return ModelStopped(f"{cause}\n{cures.get(status, '')}".strip())

    def _quote(self, text: str) -> str:
        return " ".join((text.replace(self._key, "[key]") if self._key else text).split())[:300]
