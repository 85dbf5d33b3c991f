"""Noticing that a run is no longer driven by its model."""

from collections import Counter, deque

from townsfolk.models.form import without_odds
from townsfolk.models.journal import Call
from townsfolk.models.request import ModelStopped

_LATEST = 40
_FEWEST, _FEWEST_AT_THE_END = 12, 3
"""Fewer questions than this say nothing of a model."""


class FallbackWatch:
    def __init__(self, most: int) -> None:
        """`most` is in per cent of the latest questions."""
        self._most = most
        self._latest: deque[Call] = deque(maxlen=_LATEST)

    def note(self, call: Call) -> None:
        if call.verdict != "reasked":
            self._latest.append(call)

    def stop(self, at_the_end: bool = False) -> ModelStopped | None:
        failed, asked = [call for call in self._latest if call.verdict == "fallback"], len(self._latest)
        if asked < (_FEWEST_AT_THE_END if at_the_end else _FEWEST) or 100 * len(failed) <= self._most * asked:
            return None
        purposes = ", ".join(f"{name} {count}" for name, count in Counter(one.purpose for one in failed).most_common(3))
        last = failed[-1]
        words = " ".join(without_odds(last.reply.text).split())
        said = f'it said "{words[:120]}"' if words else "it said nothing"
        return ModelStopped(
            f"{len(failed)} of the last {asked} questions got no usable answer and ended in a fallback ({purposes}). "
            f"The last was put to {last.model}, and {said}: {last.fault.rstrip('.')}.\n"
            "Try another --model, or go on regardless with --max-fallbacks 100."
        )
