"""Servers that people run themselves. They need no key, and ignore parameters that they do not know."""

from tests.standin.providers.provider import THINKING, Provider, format_of


class Ollama(Provider):
    name = "ollama"
    models = ("llama3.2", "qwen3:8b", "gpt-oss:20b")
    thinkers = models[1:]
    limits = ("max_tokens",)
    reasoning_field = "reasoning"
    reports_cache = False

    def passing(self):
        return {"full queue": self.error(503, "server busy, please try again.", type="api_error")}

    def wrong_path(self, path):
        return 404, b"404 page not found", {"Content-Type": "text/plain"}

    def admit(self, headers, body):
        model = body["model"]
        if model not in self.models:
            self.reject(404, f"model '{model}' not found", type="not_found_error")
        if model not in self.thinkers and body.get("reasoning_effort", "none") != "none":
            self.reject(400, f'"{model}" does not support thinking')

    def thinking(self, body):
        """gpt-oss takes `none` without a word, and then thinks as much as ever."""
        if body["model"].startswith("gpt-oss"):
            return THINKING // 9 if body.get("reasoning_effort") == "low" else THINKING
        return super().thinking(body)


class LMStudio(Provider):
    name = "lmstudio"
    models = ("google/gemma-3-4b", "qwen/qwen3.5-9b")
    thinkers = ("qwen/qwen3.5-9b",)
    limits = ("max_tokens",)
    reasoning_field = "reasoning_content"
    reports_cache = False
    context = 4096

    def final(self):
        return {"No models loaded": self.error(400, "No models loaded. Please load a model.")}

    def error(self, status, message, headers=None):
        return status, {"error": message}, headers or {}

    def wrong_path(self, path):
        return self.error(200, f"Unexpected endpoint or method. (POST {path})")

    def admit(self, headers, body):
        if body["model"] not in self.models:
            self.reject(400, f'Invalid model identifier "{body["model"]}".')
        if format_of(body) == "json_object":
            self.reject(400, "'response_format.type' must be 'json_schema' or 'text'")

    def fit(self, prompt, limit):
        if prompt >= self.context:
            overflow = f"Trying to keep the first {prompt} tokens when context the overflows."
            self.reject(
                400, f"{overflow} However, the model is loaded with context length of only {self.context} tokens"
            )

    def thinks(self, body):
        return body["model"] in self.thinkers and not self.schema(body)

    def message(self, body, done):
        """A schema binds from the first token, which the chat template has put inside the thoughts."""
        if body["model"] in self.thinkers and self.schema(body):
            return {"role": "assistant", "content": "", "reasoning_content": done.text}
        return super().message(body, done)


def _template_thinks(body):
    return body.get("chat_template_kwargs", {}).get("enable_thinking", True)


class VLLM(Provider):
    name = "vllm"
    models = ("Qwen/Qwen2.5-7B-Instruct", "Qwen/Qwen3-8B")
    thinkers = ("Qwen/Qwen3-8B",)
    reasoning_field = "reasoning"
    reports_cache = False
    context = 4096

    def passing(self):
        return {"server error": self.error(500, "Internal Server Error", type="InternalServerError")}

    def error(self, status, message, headers=None, **fields):
        return super().error(status, message, headers, **{"type": "BadRequestError", "code": status, **fields})

    def wrong_path(self, path):
        return 404, {"detail": "Not Found"}, {}

    def admit(self, headers, body):
        if body["model"] not in self.models:
            self.reject(404, f"The model `{body['model']}` does not exist.", type="NotFoundError", param="model")

    def fit(self, prompt, limit):
        """The room asked for counts against the context, whether or not the answer would use it."""
        sizes = (
            f"This model's maximum context length is {self.context} tokens and your request has {prompt} input tokens"
        )
        if (limit or 0) > self.context:
            self.reject(
                400, f"max_tokens={limit} cannot be greater than max_model_len=max_total_tokens={self.context}."
            )
        if prompt >= self.context:
            self.reject(400, sizes)
        if prompt + (limit or 0) > self.context:
            self.reject(400, f"'max_tokens' or 'max_completion_tokens' is too large: {limit}. {sizes}")

    def thinks(self, body):
        return super().thinks(body) and _template_thinks(body)

    def message(self, body, done):
        return super().message(body, done) | {"content": done.text or None}

    def usage(self, done):
        return super().usage(done) | {"prompt_tokens_details": None}


class LlamaCpp(Provider):
    """It answers with the model that it has loaded, whatever name it is given."""

    name = "llamacpp"
    models = ("gemma-3-4b", "qwen3-8b")
    thinkers = ("qwen3-8b",)
    reasoning_field = "reasoning_content"
    shortest_cached = 1
    context = 4096

    def passing(self):
        return {"loading": self.error(503, "Loading model", type="unavailable_error")}

    def error(self, status, message, headers=None, **fields):
        error = {"code": status, "message": message, "type": "invalid_request_error", **fields}
        return status, {"error": error}, headers or {}

    def wrong_path(self, path):
        return self.error(404, "File Not Found", type="not_found_error")

    def fit(self, prompt, limit):
        if prompt >= self.context:
            message = f"request ({prompt} tokens) exceeds the available context size ({self.context} tokens)"
            self.reject(400, message, type="exceed_context_size_error", n_prompt_tokens=prompt, n_ctx=self.context)

    def thinks(self, body):
        return body["model"] in self.thinkers and _template_thinks(body)

    def reply(self, body, done):
        timings = {"cache_n": done.cached, "prompt_n": done.prompt - done.cached, "predicted_n": done.out}
        return super().reply(body, done) | {"timings": timings}
