"""What a game has said of a character, which is saved beside the mind itself."""

from collections.abc import Iterator
from contextlib import contextmanager

from townsfolk.character.offers import Action, Place
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.percepts import Heard, Line
from townsfolk.mind.core.records import Person, Plain
from townsfolk.mind.text import languages, mentions


class Talk(Plain):
    """A conversation that has not ended."""

    id: str
    other: Person
    last: Time
    lines: tuple[Line, ...] = ()
    """The latest."""
    count: int = 0


class Unheard(Plain):
    """A line that is remembered, and that the model has yet to read."""

    heard: Heard
    memory: int


class Card(Plain):
    name: str
    about: str
    retrieval: str = "balanced"
    language: str = "en"
    seed: int = 0
    sleeps: tuple[float, float] | None = (23, 7)
    actions: tuple[Action, ...] = ()
    places: tuple[Place, ...] = ()
    time: Time | None = None
    """The game's clock, once it has given one."""
    talks: tuple[Talk, ...] = ()
    unheard: tuple[Unheard, ...] = ()
    count: int = 0
    """Of the names given to thoughts, inputs and conversations."""
    grounds: dict[str, tuple[int, ...]] = {}
    """The memories behind the latest plans and reactions, by their day or their block."""

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Thoughts within it have the character's language, and call them as their story does."""
        called = {self.name: mentions.called_in(self.about, self.name)}
        with languages.speaking(self.language), mentions.calling(called):
            yield
