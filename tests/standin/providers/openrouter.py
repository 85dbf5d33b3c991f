"""OpenRouter, which sends its 200 before the model behind it has answered."""

import json

from tests.standin.providers.provider import AT_ONCE, Provider, chat_completion, format_of

_WITHOUT_SCHEMAS = "meta-llama/llama-3.1-8b-instruct"


class OpenRouter(Provider):
    name = "openrouter"
    variable = "OPENROUTER_API_KEY"
    base = "/api/v1"
    path = "/api/v1/chat/completions"
    models = ("openai/gpt-6-luna", "openai/gpt-5-mini", _WITHOUT_SCHEMAS)
    thinkers = ("openai/gpt-5-mini",)
    reasoning_field = "reasoning"
    dollars_a_token = 7e-6
    """Like no listed price, so that a test can tell where a cost came from."""
    own_key = False
    """Whether the user has given it their own key to the provider behind it, which then bills them."""

    def passing(self):
        in_flight = {"limit_source": "openrouter_in_flight_budget"}
        upstream = {"limit_source": "upstream_provider_shared_pool", "raw": "It is temporarily rate-limited upstream."}
        _, broken_off, _ = chat_completion('{"', "error")
        broken_off["choices"][0]["error"] = {"code": 502, "message": "Provider disconnected"}
        return {
            "rate limit": self.error(429, "Rate limit exceeded", AT_ONCE),
            "rate limit upstream": self.error(429, "Provider returned error", AT_ONCE, metadata=upstream),
            "rate limit in a 200": (200, *self.error(429, "Provider returned error")[1:]),
            "outage in a 200": (200, *self.error(502, "Provider returned error")[1:]),
            "error in a choice": (200, broken_off, {}),
            "too much in flight": self.error(402, "In-flight budget exhausted", AT_ONCE, metadata=in_flight),
        }

    def final(self):
        return {
            "credits": self.error(402, "Insufficient credits", metadata={"limit_source": "openrouter_credits"}),
            "overdue": self.error(400, "Provider returned error", metadata={"raw": "insufficient_quota: overdue"}),
            "Budget": self.error(403, "Budget limit exceeded", metadata={"limit_source": "openrouter_key_limit"}),
        }

    def refusals(self):
        metadata = {"reasons": ["violence"], "flagged_input": "You are ...", "provider_name": "OpenAI"}
        return {
            "flagged prompt": self.error(
                403, "This model requires moderation. Your input was flagged", metadata=metadata
            )
        }

    def error(self, status, message, headers=None, **fields):
        return status, {"error": {"code": status, "message": message, **fields}}, headers or {}

    def admit(self, headers, body):
        if not self.has_key(headers):
            self.reject(401, "User not found.")
        if body["model"] not in self.models:
            self.reject(400, f"{body['model']} is not a valid model ID")
        reasoning = body.get("reasoning", {})
        turned_off = "none" in (body.get("reasoning_effort"), reasoning.get("effort")) or not reasoning.get(
            "enabled", 1
        )
        if turned_off and body["model"] in self.thinkers:
            self.reject(400, "Reasoning is mandatory for this endpoint and cannot be disabled.")
        insists = body.get("provider", {}).get("require_parameters")
        if insists and format_of(body) != "text" and body["model"] == _WITHOUT_SCHEMAS:
            self.reject(404, "No endpoints found that can handle the requested parameters.")

    def schema(self, body):
        return super().schema(body) if self.held_to_json(body) else None

    def held_to_json(self, body):
        """What an endpoint does not support is ignored without a word."""
        return super().held_to_json(body) and body["model"] != _WITHOUT_SCHEMAS

    def usage(self, done):
        cost = (done.prompt + done.out) * self.dollars_a_token
        bill = {"cost": 0 if self.own_key else cost, "is_byok": self.own_key}
        bill["cost_details"] = {"upstream_inference_cost": cost}
        return super().usage(done) | bill | {"completion_tokens_details": {"reasoning_tokens": done.thinking}}

    def reply(self, body, done):
        return b"\n         \n" + json.dumps(super().reply(body, done)).encode()
