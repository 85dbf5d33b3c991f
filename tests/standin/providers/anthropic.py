"""Anthropic's own Messages API."""

import json

from tests.standin.providers.answers import is_check
from tests.standin.providers.provider import AT_ONCE, REFUSAL, Provider, parts_of, prompt_tokens

_PARAMETERS = {
    "model", "messages", "max_tokens", "system", "output_config", "thinking", "cache_control", "metadata",
    "stop_sequences", "stream", "service_tier", "temperature",
}  # fmt: skip
_NO_THINKING = ("disabled", "between_tools")
_BOUNDS = ("minimum", "maximum", "multipleOf", "minLength", "maxLength", "maxItems")
_TOO_MANY_SCHEMAS = "Grammar compilation rate limit exceeded. Organization exceeded limit: 20 compilations per minute."


def _blocks(content):
    return [{"type": "text", "text": content}] if isinstance(content, str) else content


def _turns(body):
    system = [{"role": "system", "content": body["system"]}] if body.get("system") else []
    return [(turn["role"], _blocks(turn["content"])) for turn in system + body["messages"]]


def _message(model, content, stop_reason, usage):
    head = {"id": "msg_1", "type": "message", "role": "assistant", "model": model}
    return {**head, "content": content, "stop_reason": stop_reason, "stop_sequence": None, "usage": usage}


class Anthropic(Provider):
    name = "anthropic"
    variable = "ANTHROPIC_API_KEY"
    base = ""
    path = "/v1/messages"
    models = ("claude-haiku-4-5", "claude-haiku-5-5", "claude-sonnet-5-5", "claude-opus-5-5")
    thinkers = models[1:]
    limits = ("max_tokens",)
    most_schemas = 20
    """New ones in a minute, and no test here takes longer."""

    def __init__(self):
        super().__init__()
        self.compiled = set()

    def passing(self):
        return {
            "rate limit": self.error(
                429, "This request would exceed your rate limit", AT_ONCE, type="rate_limit_error"
            ),
            "overload": self.error(529, "Overloaded", type="overloaded_error"),
            "too many schemas": self.error(400, _TOO_MANY_SCHEMAS),
        }

    def final(self):
        capped = {"type": "rate_limit_error", "details": {"error_code": "enforced_spend_limit_reached"}}
        return {
            "monthly": self.error(429, "Your organization has crossed its monthly API usage threshold.", **capped),
            "usage limits": self.error(400, "You have reached your specified API usage limits."),
            "credit balance": self.error(400, "Your credit balance is too low to access the Anthropic API."),
            "payment": self.error(402, "There is an issue with your payment information.", type="billing_error"),
        }

    def refusals(self):
        def stopped(reason, *content):
            return 200, _message(self.models[0], content, reason, {"input_tokens": 90, "output_tokens": 9}), {}

        return {
            "refusal": stopped("refusal", *_blocks(REFUSAL)),
            "empty refusal": stopped("refusal"),
            "schema not kept": stopped("schema_enforcement_failed", *_blocks("{}")),
            "filtered answer": self.error(400, "Output blocked by content filtering policy"),
        }

    def error(self, status, message, headers=None, **fields):
        error = {"type": "invalid_request_error", "message": message, **fields}
        return status, {"type": "error", "error": error, "request_id": "req_1"}, headers or {}

    def wrong_path(self, path):
        return self.error(404, "Not Found", type="not_found_error")

    def admit(self, headers, body):
        if not self.has_key(headers) and headers["x-api-key"] != self.key:
            self.reject(401, "invalid x-api-key", type="authentication_error")
        if not headers["anthropic-version"]:
            self.reject(400, "anthropic-version: header is required")
        if body["model"] not in self.models:
            self.reject(404, f"model: {body['model']}", type="not_found_error")
        for fault in self._faults(body):
            self.reject(400, fault)
        if schema := self.schema(body):
            if len(self.compiled | {json.dumps(schema)}) > self.most_schemas:
                self.reject(400, _TOO_MANY_SCHEMAS)
            self.compiled.add(json.dumps(schema))

    def _faults(self, body):
        yield from (f"{name}: Extra inputs are not permitted" for name in body if name not in _PARAMETERS)
        if "max_tokens" not in body:
            yield "max_tokens: Field required"
        if any(message["role"] == "system" for message in body["messages"][:1]):
            yield 'messages: Unexpected role "system". Use the top-level `system` parameter.'
        if any(not block["text"].strip() for _, blocks in _turns(body) for block in blocks):
            yield "messages: text content blocks must be non-empty"
        yield from self._faults_for_model(body)
        config = body.get("output_config", {})
        for name in set(config.get("format", ())) - {"type", "schema"}:
            yield f"output_config.format.{name}: Extra inputs are not permitted"
        for part in parts_of(self.schema(body) or {}):
            where = f"output_config.format.schema: For '{part.get('type')}' type,"
            yield from (f"{where} property '{name}' is not supported" for name in _BOUNDS if name in part)
            if part.get("minItems", 0) > 1:
                yield f"{where} 'minItems' values other than 0 or 1 are not supported"
            if part.get("type") == "object" and part.get("additionalProperties") is not False:
                yield f"{where} 'additionalProperties' must be explicitly set to false"

    def _faults_for_model(self, body):
        thinking = body.get("thinking", {}).get("type")
        if thinking == "between_tools" and "sonnet" not in body["model"]:
            yield '"thinking.type.between_tools" is not supported for this model.'
        if thinking == "disabled" and "sonnet" in body["model"]:
            yield '"thinking.type.disabled" is not supported for this model. Use "thinking.type.between_tools".'
        if body["model"] not in self.thinkers:
            if "effort" in body.get("output_config", {}):
                yield "This model does not support the effort parameter."
            if thinking == "adaptive":
                yield "adaptive thinking is not supported on this model"
            return
        if "temperature" in body:
            yield "`temperature` is deprecated for this model."
        if body["messages"][-1]["role"] == "assistant":
            yield "This model does not support assistant message prefill."
        if thinking == "enabled" or (thinking == "disabled" and "opus" in body["model"]):
            # The cure names `output_config`, which holds the schema too and is not at fault.
            cure = 'Use "thinking.type.adaptive" and "output_config.effort" to control thinking behavior.'
            yield f'"thinking.type.{thinking}" is not supported for this model. {cure}'

    def messages(self, body):
        return [{"role": role, "content": "".join(block["text"] for block in blocks)} for role, blocks in _turns(body)]

    def schema(self, body):
        return body.get("output_config", {}).get("format", {}).get("schema")

    def held_to_json(self, body):
        return self.schema(body) is not None

    def thinks(self, body):
        """Thinking is adaptive: an easy question gets none, so the check does not reveal it."""
        allowed = body["model"] in self.thinkers and body.get("thinking", {}).get("type") not in _NO_THINKING
        return allowed and not is_check(self.messages(body))

    def cached(self, body, prompt):
        prefixes = {size: (json.dumps(self.schema(body)), prompt[:size]) for size in self._breakpoints(body)}
        found = max((size for size, prefix in prefixes.items() if prefix in self._prompts), default=0)
        self._prompts += prefixes.values()
        return found

    def _breakpoints(self, body):
        """The lengths of the prefixes that the request asks to have cached."""
        messages = self.messages(body)
        ends = [n for n, (_, blocks) in enumerate(_turns(body), 1) if any("cache_control" in one for one in blocks)]
        sizes = [len(prompt_tokens(messages[:end])) for end in ends + [len(messages)] * ("cache_control" in body)]
        return [size for size in sizes if size >= self.shortest_cached]

    def reply(self, body, done):
        stored = max(self._breakpoints(body), default=0)
        usage = {
            "input_tokens": done.prompt - stored,
            "cache_creation_input_tokens": stored - done.cached,
            "cache_read_input_tokens": done.cached,
            "output_tokens": done.out,
            "output_tokens_details": {"thinking_tokens": done.thinking},
        }
        thoughts = [{"type": "thinking", "thinking": "", "signature": "c2ln"}] if done.thinking else []
        content = thoughts + (_blocks(done.text) if done.text else [])
        return _message(body["model"], content, "max_tokens" if done.cut else "end_turn", usage)
