"""Putting a streamed chat completion together, into the body that it would have had if it were sent whole."""

from contextlib import suppress
from typing import Any


class ChatStream:
    """OpenAI's form, which is llama.cpp's too."""

    def __init__(self) -> None:
        self.text = ""
        self._tokens: list[Any] = []
        self._asides = {"refusal": "", "reasoning": "", "reasoning_content": ""}
        self._usage: dict[str, Any] = {}
        self._reason: str | None = None
        self._error: object = None

    def add(self, piece: Any) -> None:
        """A piece that makes no sense, such as a keep-alive, is passed over."""
        with suppress(LookupError, TypeError, AttributeError, ValueError):
            self._error = self._error or piece.get("error")
            if piece.get("usage"):
                self._usage = piece["usage"]
            elif timings := piece.get("timings"):
                # llama.cpp counts as it goes, so an answer that is cut short is counted too.
                self._usage = {
                    "prompt_tokens": timings["cache_n"] + max(0, timings["prompt_n"]),
                    "prompt_tokens_details": {"cached_tokens": timings["cache_n"]},
                    "completion_tokens": max(0, timings["predicted_n"]),
                }
            choice = piece["choices"][0]
            self._reason = choice.get("finish_reason") or self._reason
            self._error = self._error or choice.get("error")
            self._tokens += (choice.get("logprobs") or {}).get("content") or []
            self.text += choice["delta"].get("content") or ""
            for name in self._asides:
                self._asides[name] += choice["delta"].get(name) or ""

    def whole(self) -> dict[str, Any]:
        choice: dict[str, Any] = {"message": {"content": self.text, **self._asides}, "finish_reason": self._reason}
        choice |= {"logprobs": {"content": self._tokens}} if self._tokens else {}
        return {"error": self._error} if self._error else {"choices": [choice], "usage": self._usage}
