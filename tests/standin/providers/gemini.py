"""Gemini's OpenAI-compatible endpoint."""

from tests.standin.providers.provider import Provider

_PARAMETERS = {
    "model", "messages", "max_tokens", "max_completion_tokens", "temperature", "top_p", "n", "stop", "stream",
    "response_format", "reasoning_effort", "presence_penalty", "extra_body",
}  # fmt: skip
_STATUSES = {402: "RESOURCE_EXHAUSTED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED", 503: "UNAVAILABLE"}
_RPC = "type.googleapis.com/google.rpc."


class Gemini(Provider):
    name = "gemini"
    variable = "GEMINI_API_KEY"
    base = "/v1beta/openai"
    path = "/v1beta/openai/chat/completions"
    models = ("gemini-2.5-flash-lite", "gemini-2.5-flash", "gemini-2.5-pro", "gemini-3.5-flash-lite")
    thinkers = ("gemini-2.5-flash", "gemini-2.5-pro")

    def passing(self):
        return {"rate limit": self._quota("Minute"), "overload": self.error(503, "The model is overloaded.")}

    def final(self):
        return {"quota": self._quota("Day"), "credits": self.error(402, "Your prepayment credits are depleted.")}

    def refusals(self):
        choice = {"index": 0, "finish_reason": "content_filter: PROHIBITED_CONTENT"}
        usage = {"prompt_tokens": 90, "completion_tokens": 0, "total_tokens": 90}
        return {"no message": (200, {"choices": [choice], "usage": usage}, {})}

    def _quota(self, period):
        """A minute's quota and a day's have the same words. Only the details tell them apart, and say when to retry."""
        violation = {"quotaId": f"GenerateRequestsPer{period}PerProjectPerModel-FreeTier"}
        details = [
            {"@type": f"{_RPC}QuotaFailure", "violations": [violation]},
            {"@type": f"{_RPC}RetryInfo", "retryDelay": "0s"},
        ]
        message = "You exceeded your current quota, please check your plan and billing details."
        return self.error(429, message, details=details)

    def error(self, status, message, headers=None, **fields):
        error = {"code": status, "message": message, "status": _STATUSES.get(status, "INVALID_ARGUMENT"), **fields}
        return status, [{"error": error}], headers or {}

    def wrong_path(self, path):
        return 404, b"", {"Content-Type": "text/html"}

    def admit(self, headers, body):
        if unknown := [name for name in body if name not in _PARAMETERS]:
            lines = (f'Invalid JSON payload received. Unknown name "{name}": Cannot find field.' for name in unknown)
            self.reject(400, "\n".join(lines))
        if not self.has_key(headers):
            details = [{"@type": f"{_RPC}ErrorInfo", "reason": "API_KEY_INVALID"}]
            self.reject(400, "API key not valid. Please pass a valid API key.", details=details)
        if body["model"] not in self.models:
            self.reject(404, f"models/{body['model']} is not found for API version v1main")
        if all(name in body for name in self.limits):
            self.reject(400, "max_tokens and max_completion_tokens cannot both be set")
        if body["model"].endswith("pro") and body.get("reasoning_effort") == "none":
            self.reject(400, "Budget 0 is invalid. This model only works in thinking mode.")
        if body["model"] == "gemini-3.5-flash-lite" and body.get("reasoning_effort") == "none":
            self.reject(400, "Request contains an invalid argument.")

    def message(self, body, done):
        return {"role": "assistant", **({"content": done.text} if done.text else {})}

    def usage(self, done):
        """Thinking is billed, but shows only in the total."""
        usage = super().usage(done) | {"completion_tokens": done.written}
        return {name: value for name, value in usage.items() if done.cached or name != "prompt_tokens_details"}
