"""An OpenAI-compatible server that counts tokens as the embedded model would, prompt cache included."""

import itertools
import json
import random
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.standin.streams import events
from tests.standin.writer import write
from townsfolk.models import Progress, hub
from townsfolk.models.embedded.backend import SLOTS


@cache
def _tokenizer():
    from tokenizers import Tokenizer

    file = hub.HubFile("HuggingFaceTB/SmolLM2-360M-Instruct", "tokenizer.json")
    return Tokenizer.from_file(str(hub.fetch(file, Progress()))).compile()


def _tokens(text):
    return list(_tokenizer().encode(text.encode(errors="replace").decode()).ids)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        status, reply, headers = self.server.respond(self.path, self.headers, body)
        if body.get("stream") and status == 200 and isinstance(reply, dict) and "usage" in reply:
            self._stream(reply)
            return
        data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def _stream(self, reply):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Connection", "close")
        self.end_headers()
        for event in events(reply):
            self.server.before_event(event)
            name = f"event: {event['type']}\r\n" if "type" in event else ""
            self.wfile.write(f"{name}data: {json.dumps(event)}\r\n\r\n".encode())
        self.wfile.write(b"data: [DONE]\n\n" * ("choices" in reply))

    def log_message(self, *args):
        pass


class Loopback(ThreadingHTTPServer):
    """Answers each POST with the (status, body, headers) that `respond(path, headers, body)` returns."""

    request_queue_size = 128

    def __init__(self, respond):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.respond = respond
        self.before_event = lambda event: None

    def handle_error(self, request, client_address):
        """A client that is interrupted hangs up, which is no error here."""


class StandIn:
    """`interfere(body)` may return a text to answer with, or (status, body, headers), or None to leave it be."""

    def __init__(self, latency=0.0, interfere=None):
        self.latency = latency
        self.interfere = interfere
        self.requests = []
        self.checks = []
        self.keys = []
        self.most_at_once = 0
        self._at_once = 0
        self._slots = {}
        self._lock = threading.Lock()
        self._server = Loopback(lambda path, headers, body: self._respond(body, headers["Authorization"]))
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.options = {"model": "openai:stand-in", "base_url": self.url}
        self.flags = ["--model", "openai:stand-in", "--base-url", self.url]

    def __enter__(self):
        _tokenizer()
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def before_each_event(self, hold):
        """`hold(event)` may keep a stream waiting."""
        self._server.before_event = hold

    def _respond(self, body, key):
        check = body["messages"][-1]["content"] == "Say OK."
        with self._lock:
            (self.checks if check else self.requests).append(body)
            self.keys.append(key)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        # Unseeded on purpose: the order in which answers arrive must not matter.
        time.sleep(random.random() * self.latency)
        answer = self.interfere(body) if self.interfere else None
        with self._lock:
            self._at_once -= 1
            if isinstance(answer, tuple):
                return answer
            text = answer if answer is not None else "OK" if check else write(body)
            choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
            return 200, {"choices": [choice], "usage": self._usage(body["messages"], text)}, {}

    def _usage(self, messages, text):
        chat = "".join(f"<|im_start|>{message['role']}\n{message['content']}<|im_end|>\n" for message in messages)
        prompt, answer = _tokens(f"{chat}<|im_start|>assistant\n"), _tokens(f"{text}<|im_end|>")
        system = messages[0]["content"]
        pairs = zip(self._slots.pop(system, []), prompt[:-1], strict=False)
        cached = len(list(itertools.takewhile(lambda pair: pair[0] == pair[1], pairs)))
        self._slots[system] = prompt + answer
        if len(self._slots) > SLOTS:
            del self._slots[next(iter(self._slots))]
        details = {"cached_tokens": cached}
        return {"prompt_tokens": len(prompt), "completion_tokens": len(answer), "prompt_tokens_details": details}
