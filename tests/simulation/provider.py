"""How the stand-in misbehaves."""

import json
import random
import threading
from collections import Counter

UNUSABLE = ("", "null", "{}", '{"steps": [{"activity": "cook', "<think>hmm", "As an AI language model, I cannot.")
UNUSABLE_SHARE = 0.1
FAILING_SHARE = 0.2

_ERROR = {"error": {"message": "try again"}}
PASSING = {
    "429": (429, _ERROR, {}),
    "429 with Retry-After": (429, _ERROR, {"Retry-After": "0.01"}),
    "500": (500, _ERROR, {}),
    "503": (503, b"<html>Service Unavailable</html>", {"Content-Type": "text/html"}),
    "408": (408, _ERROR, {}),
    "dropped connection": None,
    "cut-off body": (200, b'{"choices": [{"mess', {"Content-Length": 500, "Connection": "close"}),
    "HTML body": (200, b"<html>Please sign in</html>", {"Content-Type": "text/html"}),
}
FINAL = (
    (401, {"error": {"message": "the key is revoked"}}, {}),
    (429, {"error": {"message": "out of credit", "code": "insufficient_quota", "type": "insufficient_quota"}}, {}),
)


def sometimes_unusable(body):
    """It depends on the request alone, so that two runs have the same re-asks and fallbacks."""
    chance = random.Random(json.dumps(["unusable", body["messages"], body.get("seed")]))
    return chance.choice(UNUSABLE) if chance.random() < UNUSABLE_SHARE else None


class Unreliable:
    """An `interfere` for the stand-in, whose answers are those of `sometimes_unusable` when they come at all."""

    def __init__(self, seed):
        self.faults = Counter()
        self._seed = seed
        self._tries = Counter()
        self._lock = threading.Lock()
        self._outage = None

    def fail_for_good(self, after, answer):
        self._outage = self._tries.total() + after, answer

    def recover(self):
        self._outage = None

    def __call__(self, body):
        request = json.dumps(body)
        with self._lock:
            self._tries[request] += 1
            if (outage := self._outage) and self._tries.total() > outage[0]:
                self.faults["final"] += 1
                return outage[1]
            # Drawn for each try of each request, so that the order of arrival does not decide which ones fail.
            chance = random.Random(f"{self._seed}/{self._tries[request]}/{request}")
            if chance.random() >= FAILING_SHARE:
                return sometimes_unusable(body)
            fault = chance.choice(list(PASSING))
            self.faults[fault] += 1
        if PASSING[fault] is None:
            raise ConnectionAbortedError  # the server hangs up without a word
        return PASSING[fault]
