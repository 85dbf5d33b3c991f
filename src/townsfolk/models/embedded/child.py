"""The process that holds an embedded model: one JSON request a line in, one JSON response a line out.

It is a process of its own so that a crash in native code cannot take a run with it.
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


def serve(path: str, threads: int, slots: int) -> None:
    import xllamacpp

    # llama.cpp may print to standard output, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
    os.dup2(2, 1)
    requests: queue.Queue[str] = queue.Queue()
    threading.Thread(target=_listen, args=(requests,), daemon=True).start()

    params = xllamacpp.CommonParams()
    params.model.path = path
    params.n_ctx = CONTEXT
    params.n_parallel = slots
    params.kv_unified = True
    params.cache_idle_slots = False
    params.cache_ram_mib = 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    # The library always opens a loopback port. We never use it, and nobody else can.
    params.api_keys = [secrets.token_urlsafe(32)]
    params.ui = False
    params.verbosity = 1
    server = xllamacpp.Server(params)
    while True:
        response: Any = server.handle_chat_completions(json.loads(requests.get()))
        print(json.dumps(response), file=answers, flush=True)


def _listen(requests: "queue.Queue[str]") -> None:
    for line in sys.stdin:
        requests.put(line)
    # The pipe closes however the parent ends, and this works in the middle of an answer.
    os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
