"""OpenAI, and the two providers that keep its shape of errors: Azure and DeepSeek."""

import json

from openai.types.chat.completion_create_params import CompletionCreateParamsNonStreaming

from tests.standin.providers.provider import AT_ONCE, REFUSAL, Provider, chat_completion, format_of, parts_of


def _mentions_json(body):
    return any("json" in message["content"].lower() for message in body["messages"])


class OpenAI(Provider):
    name = "openai"
    variable = "OPENAI_API_KEY"
    models = ("gpt-6-luna", "gpt-5-mini", "gpt-3.5-turbo")
    thinkers = ("gpt-6-luna", "gpt-5-mini")
    always_thinking = "gpt-5-mini"

    def passing(self):
        return {
            "rate limit": self.error(429, "Rate limit reached", AT_ONCE, type="tokens", code="rate_limit_exceeded"),
            "server error": self.error(500, "The server had an error", type="server_error"),
            "gateway": (502, b"<html><h1>502 Bad Gateway</h1></html>", {"Content-Type": "text/html"}),
        }

    def final(self):
        spent = "insufficient_quota"
        return {
            "current quota": self.error(429, "You exceeded your current quota", type=spent, code=spent),
            "no credits": self.error(429, "You have no credits remaining", type=spent, code="credit_balance_exhausted"),
            "spend limit": self.error(429, "Project spend limit reached", code="project_spend_limit_exceeded"),
        }

    def refusals(self):
        return {
            "refusal": chat_completion(None, "stop", refusal=REFUSAL),
            "flagged prompt": self.error(400, "Invalid prompt: your prompt was flagged", code="invalid_prompt"),
        }

    def admit(self, headers, body):
        self.admit_caller(headers, body["model"])
        thinker = body["model"] in self.thinkers
        for name in body:
            if name not in CompletionCreateParamsNonStreaming.__annotations__:
                self.reject(400, f"Unknown parameter: '{name}'.", param=name, code="unknown_parameter")
        if thinker:
            self._admit_for_reasoning(body)
        elif "reasoning_effort" in body:
            self.reject(400, "Unrecognized request argument supplied: reasoning_effort")
        if all(name in body for name in self.limits):
            message = "Setting 'max_tokens' and 'max_completion_tokens' at the same time is not supported."
            self.reject(400, message, param="max_tokens", code="invalid_parameter_combination")
        if format_of(body) == "json_object" and not _mentions_json(body):
            message = "'messages' must contain the word 'json' in some form, to use 'response_format' of that type."
            self.reject(400, message, param="messages")
        if format_of(body) == "json_schema":
            self._admit_schema(body["model"], **body["response_format"]["json_schema"])

    def admit_caller(self, headers, model):
        if not self.has_key(headers):
            given = (headers["Authorization"] or "").removeprefix("Bearer ")
            self.reject(401, f"Incorrect API key provided: {given[:8]}****{given[-4:]}.", code="invalid_api_key")
        if model not in self.models:
            self.reject(404, f"The model `{model}` does not exist", code="model_not_found")

    def _admit_for_reasoning(self, body):
        if "max_tokens" in body:
            message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."
            self.reject(400, message, param="max_tokens", code="unsupported_parameter")
        least = "minimal" if body["model"] == self.always_thinking else "none"
        rules = {"reasoning_effort": (least, "low", "medium", "high")}
        for name, allowed in (rules | ({"temperature": (1,)} if self.thinks(body) else {})).items():
            if name in body and body[name] not in allowed:
                message = f"Unsupported value: '{name}' does not support {body[name]!r} with this model."
                self.reject(400, message, param=name, code="unsupported_value")

    def _admit_schema(self, model, name, schema, strict=False, description=""):
        if model == "gpt-3.5-turbo":
            message = "Invalid parameter: 'response_format' of type 'json_schema' is not supported with this model."
            self.reject(400, message)
        objects = [part for part in parts_of(schema) if part.get("type") == "object"] if strict else []
        faults = {
            '" is not allowed in string literals for structured outputs (strict=true)': any(
                '"' in str(option) for part in parts_of(schema) for option in part.get("enum", ())
            ),
            "schema must be a JSON Schema of 'type: \"object\"'": schema.get("type") != "object",
            "'additionalProperties' is required to be supplied and to be false": any(
                part.get("additionalProperties") is not False for part in objects
            ),
            "'required' is required to include every key in properties": any(
                set(part.get("required", ())) != set(part["properties"]) for part in objects
            ),
        }
        for fault, found in faults.items():
            if found:
                self.reject(400, f"Invalid schema for response_format '{name}': {fault}.", param="response_format")

    def usage(self, done):
        return super().usage(done) | {"completion_tokens_details": {"reasoning_tokens": done.thinking}}


class Azure(OpenAI):
    """A request names a deployment. Only the reply tells which model is behind it."""

    name = "azure"
    variable = "AZURE_OPENAI_API_KEY"
    base = ""
    path = "/openai/v1/chat/completions"
    deployments = {"town-east": "gpt-6-luna", "town-west": "gpt-5-mini-2025-08-07"}
    models = tuple(deployments)
    thinkers = models
    always_thinking = "town-west"

    def passing(self):
        return {
            "rate limit": self.error(429, "Rate limit is exceeded.", {"retry-after-ms": "0"}, code="429"),
            "server error": self.error(500, "The server had an error", code="InternalServerError"),
        }

    def final(self):
        return {"Firewall": self.error(403, "Access denied due to Virtual Network/Firewall rules.", code="403")}

    def refusals(self):
        inner = {"code": "ResponsibleAIPolicyViolation", "content_filter_result": {"violence": {"filtered": True}}}
        fields = {"type": None, "param": "prompt", "code": "content_filter", "innererror": inner}
        status, body, headers = chat_completion(None, "content_filter")
        del body["choices"][0]["message"]["content"]
        return {
            "filtered prompt": self.error(400, "The response was filtered", **fields),
            "filtered answer": (status, body, headers),
        }

    def wrong_path(self, path):
        return self.error(404, "Resource not found", code="404")

    def admit_caller(self, headers, model):
        if not self.has_key(headers) and headers["api-key"] != self.key:
            self.reject(401, "Access denied due to invalid subscription key or wrong API endpoint.", code="401")
        if model not in self.models:
            self.reject(404, "The API deployment for this resource does not exist.", code="DeploymentNotFound")

    def reply(self, body, done):
        return super().reply(body, done) | {"model": self.deployments[body["model"]]}


class DeepSeek(Provider):
    name = "deepseek"
    variable = "DEEPSEEK_API_KEY"
    base = ""
    path = "/chat/completions"
    models = thinkers = ("deepseek-flash",)
    limits = ("max_tokens",)
    reasoning_field = "reasoning_content"
    shortest_cached = 64

    def passing(self):
        return {
            "rate limit": self.error(429, "Rate Limit Reached", type="rate_limit_error"),
            "overload": self.error(503, "Server Overloaded", type="service_unavailable_error"),
            "only keep-alive lines": (200, b"\n\n\n\n", {}),
            "interrupted": chat_completion('{"', "insufficient_system_resource"),
        }

    def final(self):
        return {"Insufficient Balance": self.error(402, "Insufficient Balance", type="unknown_error")}

    def refusals(self):
        return {"blank": chat_completion(" " * 40, "stop"), "filtered prompt": self.error(400, "Content Exists Risk")}

    def error(self, status, message, headers=None, **fields):
        return super().error(status, message, headers, code="invalid_request_error", **fields)

    def admit(self, headers, body):
        if not self.has_key(headers):
            ending = (headers["Authorization"] or "")[-4:]
            self.reject(
                401, f"Authentication Fails, Your api key: ****{ending} is invalid", type="authentication_error"
            )
        if body["model"] not in self.models:
            self.reject(400, f"The supported API model names are {self.models[0]}, but you passed {body['model']}.")
        if format_of(body) == "json_schema":
            self.reject(400, "This response_format type is unavailable now")
        if format_of(body) == "json_object" and not _mentions_json(body):
            self.reject(400, "Prompt must contain the word 'json' in some form to use 'response_format'.")

    def thinks(self, body):
        return body.get("thinking") != {"type": "disabled"}

    def usage(self, done):
        cache = {"prompt_cache_hit_tokens": done.cached, "prompt_cache_miss_tokens": done.prompt - done.cached}
        return super().usage(done) | cache | {"completion_tokens_details": {"reasoning_tokens": done.thinking}}

    def reply(self, body, done):
        """Empty lines keep the connection open while a request waits its turn."""
        return b"\n\n" + json.dumps(super().reply(body, done)).encode()
