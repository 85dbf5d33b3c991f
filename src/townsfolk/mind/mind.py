"""A resident's mind on its own, with no town around it."""

from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind import clock, judging, languages
from townsfolk.mind.memory import Memory, MemoryKind, Source, Stream
from townsfolk.mind.retrieval import FORMULAS, retrieve
from townsfolk.mind.seeding import clauses
from townsfolk.models import SentenceEncoder, Vectors


@dataclass(frozen=True)
class Recollection:
    text: str
    time: datetime
    importance: int


class Mind:
    """Remembers and recalls with the same code as a town's residents. It needs only the sentence encoder.

    `about` is split at semicolons and full stops into first memories. `retrieval` is `balanced` or `paper`.
    A `language` other than `en` takes the multilingual encoder.
    """

    def __init__(self, name: str, about: str, *, retrieval: str = "balanced", language: str = "en") -> None:
        if retrieval not in FORMULAS:
            raise ValueError(f"unknown retrieval {retrieval!r}; use {' or '.join(FORMULAS)}.")
        if language not in languages.NAMES:
            raise ValueError(f"unknown language {language!r}; use one of {', '.join(languages.NAMES)}.")
        self.name = name
        self.about = about
        self._formula = FORMULAS[retrieval]
        self._vectors = Vectors(SentenceEncoder(language))
        self._stream = Stream()
        self._seeded = False

    def remember(self, text: str, at: datetime | None = None) -> Recollection:
        """Add something observed at `at`, which defaults to the present."""
        if not text.strip():
            raise ValueError("a memory cannot be empty.")
        return _shown(self._add("observation", text, self._begin(at), Source("input")))

    def recall(self, query: str, at: datetime | None = None, k: int = 10) -> list[Recollection]:
        """The `k` memories, of those made by `at`, that bear most on `query`, best first."""
        now = self._begin(at)

        def made(memory: Memory) -> bool:
            return memory.kind == "background" or memory.time <= now

        found = [one.memory for one in retrieve(self._stream, self._vectors, query, now, k, self._formula, made)]
        self._stream.touch((memory.id for memory in found), now)
        return [_shown(memory) for memory in found]

    def _begin(self, at: datetime | None) -> clock.Time:
        """The first memories date from the first moment that the mind is told of."""
        if not isinstance(at, datetime | None):
            raise ValueError(f"at must be a datetime, not {at!r}.")
        now = clock.from_datetime(at or datetime.now())
        if not self._seeded:
            self._seeded = True
            for text in clauses(self.about, self.name):
                self._add("background", text, now, Source("seed"))
        return now

    def _add(self, kind: MemoryKind, text: str, time: clock.Time, source: Source) -> Memory:
        importance = judging.importance(self._vectors, text)
        memory = Memory(len(self._stream) + 1, time, kind, text, importance, source, "encoder")
        self._stream.add(memory)
        return memory


def _shown(memory: Memory) -> Recollection:
    return Recollection(memory.text, clock.to_datetime(memory.time), memory.importance)
