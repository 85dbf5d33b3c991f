"""The process that holds an embedded model. It is one of its own so that a crash in native code cannot take a run.

Each line that comes in is JSON: a call's number and its request, or its number and `null` to cut it short. Each line
that goes out is a call's number and a piece of its response, or `null` at its end.
"""

import json
import os
import secrets
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from typing import Any


def serve(path: str, threads: int, slots: int, room: int, batch: int, at_once: int, template: str) -> None:
    import xllamacpp

    # llama.cpp may print to standard output, so the answers get a descriptor of their own.
    answers, sending = os.fdopen(os.dup(1), "w", encoding="utf-8"), threading.Lock()
    os.dup2(2, 1)
    params = xllamacpp.CommonParams()
    params.model.path = path
    params.chat_template = template
    # Mapped, the weights would count twice, since they are repacked for the processor.
    params.load_mode = xllamacpp.llama_load_mode.LLAMA_LOAD_MODE_NONE
    params.n_ctx = room
    params.n_parallel = slots
    params.n_batch = params.n_ubatch = batch
    params.kv_unified = True
    params.cache_idle_slots = False
    params.cache_ram_mib = 0
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = threads
    # The library always opens a loopback port. We never use it, and nobody else can.
    params.api_keys = [secrets.token_urlsafe(32)]
    params.ui = False
    params.verbosity = 1
    workers, unwanted = ThreadPoolExecutor(at_once + 1), set[int]()
    loading = workers.submit(xllamacpp.Server, params)

    def answer(number: int, body: dict[str, Any]) -> None:
        def send(response: Any) -> bool:
            with sending:
                print(json.dumps([number, response]), file=answers, flush=True)
            return number in unwanted

        try:
            server = loading.result()
            for slot in body.pop("emptied"):
                server.handle_completions({"prompt": ".", "id_slot": slot, "n_predict": 0})
            if body.get("stream"):
                server.handle_chat_completions(body, send)
            else:
                send(server.handle_chat_completions(body))
            send(None)
        except BaseException as error:
            print(f"error: {error}", file=sys.stderr, flush=True)
            os._exit(1)

    for number, body in map(json.loads, sys.stdin):
        if body is None:
            unwanted.add(number)
        else:
            workers.submit(answer, number, body)
    # The pipe closes however the parent ends, and this works in the middle of an answer.
    os._exit(0)


def has_gpu() -> bool:
    import xllamacpp

    return any(one["type"].name.endswith("GPU") for one in xllamacpp.get_device_info())


if __name__ == "__main__":
    if sys.argv[1:]:
        serve(**json.loads(sys.argv[1]))
    print(has_gpu())
