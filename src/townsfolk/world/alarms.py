"""States of an object that nobody in the building can miss, behind a wall or asleep."""

import re

_ALARMING = re.compile(
    r"\b(?:(?:on|caught|catching) fire|ablaze|alight|aflame|blazing|flames|burning|smoke|smoking|smou?ldering|sparks|"
    r"sparking|flooding|(?:leaking|smells? of|smelling of|hissing) gas|gas leak|fumes|explod\w+)\b"
)
_OVER = re.compile(r"\b(?:not|no longer|stopped|was)\b")


def is_alarming(state: str) -> bool:
    state = state.casefold()
    return bool(_ALARMING.search(state)) and not _OVER.search(state)
