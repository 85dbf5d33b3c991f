"""What all providers share: admit a request, think, write until the limit, and bill."""

import itertools
import re
import threading
from collections import deque
from dataclasses import dataclass

from tests.standin.providers.answers import answer, is_check
from tests.standin.server import Loopback

REFUSAL = "I'm sorry, I can't assist with that request."
AT_ONCE = {"Retry-After": "0"}
THINKING = 900
"""Tokens of reasoning before an answer: more than a limit that was set for the answer alone."""


class Rejected(Exception):
    """Holds the (status, body, headers) of a request that is turned away."""


@dataclass
class Completion:
    text: str
    cut: bool
    prompt: int
    cached: int
    thinking: int
    written: int

    @property
    def out(self):
        return self.thinking + self.written

    @property
    def thoughts(self):
        return "hm " * self.thinking


def tokens(text):
    return re.findall(r"\s*(?:\w{1,6}|[^\w\s]{1,2})|\s+", text)


def prompt_tokens(messages):
    return [token for message in messages for token in (message["role"], *tokens(message["content"]))]


def parts_of(schema):
    yield schema
    items = [schema["items"]] if "items" in schema else []
    for part in (*schema.get("properties", {}).values(), *schema.get("anyOf", ()), *items):
        yield from parts_of(part)


def format_of(body):
    return body.get("response_format", {}).get("type", "text")


def chat_completion(content, finish_reason, **fields):
    """A 200 whose text is fixed."""
    message = {"role": "assistant", "content": content, **fields}
    usage = {"prompt_tokens": 90, "completion_tokens": 9, "total_tokens": 99}
    return 200, {"choices": [{"index": 0, "message": message, "finish_reason": finish_reason}], "usage": usage}, {}


class Provider:
    """A server of chat completions. Each subclass adds one provider's rules.

    Requests that break no rule take their responses from `script` while it lasts, where None is a normal answer.
    The product's check that a model answers takes from `check_script` instead, and stays off the `bill`.
    """

    name: str
    models: tuple[str, ...]
    thinkers: tuple[str, ...] = ()
    """The models that reason unless they are told not to."""
    variable = None
    base = "/v1"
    path = "/v1/chat/completions"
    limits = ("max_completion_tokens", "max_tokens")
    reasoning_field = None
    reports_cache = True
    shortest_cached = 1024

    def __init__(self):
        self.key = f"secret-of-{self.name}-0123456789"
        self.script = deque()
        self.check_script = deque()
        self.headers = []
        self.bodies = []
        self.questions = []
        self.bill = []
        self.crashes = []
        self._prompts = []
        self._lock = threading.Lock()

    def __enter__(self):
        self._server = Loopback(self._respond)
        self.url = f"http://127.0.0.1:{self._server.server_port}{self.base}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()
        assert not self.crashes

    def passing(self):
        """Responses, by name, after which the same request would succeed."""
        return {}

    def final(self):
        """Responses, by a phrase that gives their cause, which no waiting cures."""
        return {}

    def refusals(self):
        """Responses, by name, that withhold one answer."""
        return {}

    def error(self, status, message, headers=None, **fields):
        error = {"message": message, "type": "invalid_request_error", "param": None, "code": None, **fields}
        return status, {"error": error}, headers or {}

    def reject(self, status, message, **fields):
        raise Rejected(*self.error(status, message, **fields))

    def wrong_path(self, path):
        return self.error(404, f"Invalid URL (POST {path})")

    def admit(self, headers, body):
        """Raises `Rejected` for a wrong key, model or parameter."""

    def fit(self, prompt, limit):
        """Raises `Rejected` if so many tokens overflow the context."""

    def has_key(self, headers):
        return headers["Authorization"] == f"Bearer {self.key}"

    def messages(self, body):
        return body["messages"]

    def schema(self, body):
        return body.get("response_format", {}).get("json_schema", {}).get("schema")

    def held_to_json(self, body):
        return format_of(body) != "text"

    def thinking(self, body):
        return THINKING if self.thinks(body) else 0

    def thinks(self, body):
        return body["model"] in self.thinkers and body.get("reasoning_effort") != "none"

    def cached(self, body, prompt):
        shared = max((_shared(prompt[:-1], earlier) for earlier in self._prompts), default=0)
        self._prompts.append(prompt)
        return shared if self.reports_cache and shared >= self.shortest_cached else 0

    def usage(self, done):
        usage = {"prompt_tokens": done.prompt, "completion_tokens": done.out, "total_tokens": done.prompt + done.out}
        return usage | ({"prompt_tokens_details": {"cached_tokens": done.cached}} if self.reports_cache else {})

    def message(self, body, done):
        thoughts = {self.reasoning_field: done.thoughts} if self.reasoning_field and done.thinking else {}
        return {"role": "assistant", "content": done.text, **thoughts}

    def reply(self, body, done):
        choice = {"index": 0, "message": self.message(body, done), "finish_reason": "length" if done.cut else "stop"}
        if body.get("logprobs"):
            sure = [{"token": one, "logprob": 0.0} for one in tokens(done.text)]
            choice["logprobs"] = {"content": [{**one, "top_logprobs": [one]} for one in sure]}
        head = {"id": "chatcmpl-1", "object": "chat.completion", "created": 1, "model": body["model"]}
        return {**head, "choices": [choice], "usage": self.usage(done)}

    def _respond(self, path, headers, body):
        with self._lock:
            self.headers.append(str(headers))
            self.bodies.append(body)
            try:
                return self._serve(headers, body) if path.split("?")[0] == self.path else self.wrong_path(path)
            except Rejected as rejected:
                return rejected.args
            except Exception as crash:
                # Otherwise a fault in this server would pass for a dropped connection, and be waited out.
                self.crashes.append(crash)
                raise

    def _serve(self, headers, body):
        self.admit(headers, body)
        messages = self.messages(body)
        prompt = prompt_tokens(messages)
        limit = next((body[name] for name in self.limits if body.get(name)), None)
        self.fit(len(prompt), limit)
        check = is_check(messages)
        if not check:
            self.questions.append(messages)
        script = self.check_script if check else self.script
        if script and (response := script.popleft()):
            return response
        whole = tokens(answer(messages, body.get("seed"), self.schema(body), self.held_to_json(body)))
        room = limit or THINKING + len(whole)
        thinking = min(self.thinking(body), room)
        kept = whole[: room - thinking]
        done = Completion("".join(kept), kept != whole, len(prompt), self.cached(body, prompt), thinking, len(kept))
        if not check:
            self.bill.append(done)
        return 200, self.reply(body, done), {}


def _shared(one, other):
    return len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
