"""What a server means by an error, in whichever shape it comes."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from typing import Any, Literal

Meaning = Literal["too long", "unanswerable", "no credit", "bad key", "no model", "crowded", "failed", "refused"]
"""`unanswerable`: this one prompt or answer is filtered, and the next may well succeed."""

_UNANSWERABLE = re.compile(
    r"content.filter|content.policy|invalid_prompt|flagged|moderation|content exists risk|failed to parse input|"
    r"does not match the expected",
    re.IGNORECASE,
)
_TOO_LONG = re.compile(
    r"context.(?:length|size|window)|maximum context|max_model_len|prompt is too long|input token count", re.IGNORECASE
)
_CONTEXT = re.compile(r"(?:context (?:length|size|window)|max_model_len|tokens >|tokens allowed)[^\d.,]{1,20}(\d{2,9})")
# Not "quota" or "billing" alone: Gemini says both of a limit that lifts within the minute.
_NO_CREDIT = re.compile(
    r"insufficient.(?:quota|balance|credits)|credit.balance|spend(?:ing)?.(?:limit|cap)|usage.limits?|billing_(?:hard|error)|"
    r"per-?day|limit: 0\b|key limit exceeded|openrouter_(?:credits|key_limit)",
    re.IGNORECASE,
)
_BAD_KEY = re.compile(
    r"api.key.(?:not.valid|invalid|expired)|valid api key|(?:invalid|incorrect).api.key", re.IGNORECASE
)
_NO_MODEL = re.compile(
    r"model.{0,80}(?:not.found|not.exist)|not a valid model|invalid model|no models loaded|"
    r"DeploymentNotFound|unexpected endpoint|model names are",
    re.IGNORECASE,
)
_ASKS_FOR = re.compile(r"(?:retry(?:Delay\": \"| in | after )|try again in )(\d+(?:\.\d+)?) ?(ms|s)", re.IGNORECASE)


@dataclass(frozen=True)
class Complaint:
    status: int
    message: str
    whole: str
    """With its codes and details."""
    after: float | None
    """The seconds that it asks to be left alone."""

    @property
    def context(self) -> int | None:
        """The tokens that the model takes, if it says."""
        return int(found[1]) if (found := _CONTEXT.search(self.whole)) else None

    @property
    def meaning(self) -> Meaning:
        status, whole = self.status, self.whole
        if status == 402 and self.after is not None:
            return "crowded"  # OpenRouter, when the calls in flight have set all the credit aside
        if status == 402 or (status < 500 and _NO_CREDIT.search(whole)):
            return "no credit"
        if status in (429, 503, 529) or "compilation rate limit" in whole:  # Anthropic's, for new schemas, is a 400
            return "crowded"
        if status != 401 and _TOO_LONG.search(whole):
            return "too long"
        if status != 401 and _UNANSWERABLE.search(whole):
            return "unanswerable"
        if status in (401, 403) or _BAD_KEY.search(whole):
            return "bad key"
        if status in (404, 405, 501) or _NO_MODEL.search(whole):
            return "no model"
        return "failed" if status in (408, 409, 425) or status >= 500 else "refused"


def complaint_in(status: int, headers: Mapping[str, str], text: str, body: Any) -> Complaint | None:
    """`body` is `text` as JSON, or None. An error may come inside a 200."""
    error = _error_in(body)
    if 200 <= status < 300:
        if not error:
            return None
        code = error.get("code") if isinstance(error, dict) else None
        status = code if isinstance(code, int) and code >= 400 else 502
    said: Any = error or body or text
    whole = (said if isinstance(said, str) else json.dumps(said))[:20_000]
    message = said.get("message") or said.get("detail") if isinstance(said, dict) else None
    plain = str(message) if message else re.sub(r"<[^<>]*>", " ", whole)
    with suppress(LookupError, TypeError):
        plain += f": {said['metadata']['raw']}"  # OpenRouter, for the provider behind it
    return Complaint(status, plain.strip() or "no reason given", whole, _asked_for(headers, whole))


def _error_in(body: Any) -> Any:
    body = body[0] if isinstance(body, list) and body else body
    if not isinstance(body, dict):
        return None
    with suppress(LookupError, TypeError, AttributeError):
        if body.get("error"):
            return body["error"]
        choice = body["choices"][0]
        broken = choice["finish_reason"] in ("error", "insufficient_system_resource")
        return choice.get("error") or (choice["finish_reason"] if broken else None)
    return None


def _asked_for(headers: Mapping[str, str], whole: str) -> float | None:
    for name, unit in (("retry-after-ms", 0.001), ("retry-after", 1)):
        if re.fullmatch(r"[0-9]{1,9}(?:\.[0-9]+)?", value := headers.get(name, "").strip()):
            return float(value) * unit
    with suppress(ValueError, TypeError, OverflowError):
        date = parsedate_to_datetime(headers.get("retry-after", ""))
        return max(0.0, (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds())
    found = _ASKS_FOR.search(whole)
    return float(found[1]) * (0.001 if found[2].lower() == "ms" else 1) if found else None
