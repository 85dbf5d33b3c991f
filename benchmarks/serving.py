"""The stand-in model in a process of its own, so that its work is not counted as ours."""

import math
import multiprocessing
import random
import threading
import time
from collections import deque

from tests.standin import StandIn

SIGMA = 0.5


class Server:
    """Each answer takes a lognormal time whose mean is `latency.value` seconds."""

    def __init__(self, latency: float = 0.0) -> None:
        context = multiprocessing.get_context("spawn")
        self.latency = context.Value("d", latency)
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, self.latency), daemon=True)

    def __enter__(self) -> "Server":
        self._process.start()
        self.options = self._pipe.recv()
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.join()

    def call_seconds(self) -> float:
        """The sum, over all calls so far, of the time that each has been in flight."""
        self._pipe.send(None)
        return self._pipe.recv()


def _serve(pipe, latency) -> None:
    lock, flying, landed = threading.Lock(), {}, [0.0]

    def delay(body) -> None:
        with lock:
            flying[id(body)] = time.monotonic()
        time.sleep(latency.value * random.lognormvariate(0, SIGMA) / math.exp(SIGMA**2 / 2))
        with lock:
            landed[0] += time.monotonic() - flying.pop(id(body))

    with StandIn(interfere=delay) as model:
        model.requests = model.keys = deque(maxlen=1)
        pipe.send(model.options)
        while pipe.recv() is None:
            with lock:
                pipe.send(landed[0] + sum(time.monotonic() - began for began in flying.values()))
