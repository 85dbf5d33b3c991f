"""States of an object that nobody in the building can miss, behind a wall or asleep."""

import re

_ALARMING = re.compile(r"\b(?:on fire|ablaze|in flames|burning|smoking|sparking|flooding|leaking gas|exploding)\b")
_OVER = re.compile(r"\b(?:not|no longer|stopped|was)\b")


def is_alarming(state: str) -> bool:
    state = state.casefold()
    return bool(_ALARMING.search(state)) and not _OVER.search(state)
