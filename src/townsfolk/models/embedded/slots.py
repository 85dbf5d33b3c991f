"""Which prompts stay in an embedded model's cache. Left alone, llama.cpp forgets them in the order of their numbers."""

from collections.abc import Hashable
from dataclasses import dataclass

from townsfolk.models.request import Request


@dataclass(eq=False)
class Slot:
    number: int
    key: Hashable = None
    shared: bool = False
    """It holds a question's examples, which every resident needs."""
    tokens: int = 0
    busy: bool = False


class Slots:
    def __init__(self, count: int, room: int) -> None:
        """`room` is the tokens that all have between them."""
        self._room = room
        self._slots = [Slot(number) for number in range(count)]
        """The longest unused first."""

    def take(self, request: Request, size: int) -> tuple[Slot, list[int]]:
        """A slot for a call of up to `size` tokens, and the numbers of others that must be emptied to make room."""
        # Each purpose has its own, so that no other question comes between two lines of a conversation.
        key = request.messages[: request.shared] or (request.purpose, request.messages[0])
        idle = sorted((one for one in self._slots if not one.busy), key=lambda one: (one.tokens > 0, one.shared))
        slot = next((one for one in reversed(idle) if one.key == key), idle[0])
        slot.key, slot.shared, slot.tokens, slot.busy = key, bool(request.shared), size, True
        self._slots.append(self._slots.pop(self._slots.index(slot)))
        emptied = []
        for other in idle:
            # One that is emptied keeps a token.
            if other is not slot and other.tokens and sum(one.tokens + 1 for one in self._slots) > self._room:
                other.key, other.shared, other.tokens = None, False, 0
                emptied.append(other.number)
        return slot, emptied
