"""The process that holds an embedded model: one JSON request a line in, one JSON response a line out.

It is a process of its own so that a crash in native code cannot take a run with it. A request for a stream gets a
line for each piece and then `null`, and an empty line from the parent cuts it short.
"""

import json
import os
import queue
import secrets
import sys
import threading
from typing import Any

CONTEXT = 5120
"""Tokens shared by all slots. The default model keeps 196 KB a token, so this is 1 GB."""

_Requests = queue.Queue[tuple[str, threading.Event]]


def serve(path: str, threads: int, slots: int, interruptible: bool) -> None:
    import xllamacpp

    # llama.cpp may print to standard output, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    requests: _Requests = queue.Queue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()

    params = xllamacpp.CommonParams()
    params.model.path = path
    params.n_ctx = CONTEXT
    params.n_parallel = slots
    if interruptible:
        params.n_batch = params.n_ubatch = slots  # the least that llama.cpp takes: a token for each slot
    params.kv_unified = True
    params.cache_idle_slots = False
    params.cache_ram_mib = 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    # The library always opens a loopback port. We never use it, and nobody else can.
    params.api_keys = [secrets.token_urlsafe(32)]
    params.ui = False
    params.verbosity = 1
    server = xllamacpp.Server(params)

    def send(response: Any) -> bool:
        print(json.dumps(response), file=answers, flush=True)
        return unwanted.is_set()

    while True:
        line, unwanted = requests.get()
        body = json.loads(line)
        if body.get("stream"):
            server.handle_chat_completions(body, send)
            send(None)
        else:
            send(server.handle_chat_completions(body))


def _listen(requests: _Requests) -> None:
    unwanted = threading.Event()
    for line in sys.stdin:
        if line.strip():
            requests.put((line, unwanted := threading.Event()))
        else:
            unwanted.set()
    # The pipe closes however the parent ends, and this works in the middle of an answer.
    os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]), sys.argv[4] == "True")
