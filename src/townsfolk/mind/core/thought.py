"""A thought in progress. It reads a snapshot of a mind, and collects changes instead of making them."""

import hashlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.intents import Intent
from townsfolk.mind.core.records import Decider, Record
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.templates import Templates
from townsfolk.mind.memory import Memory, MemoryKind, Source
from townsfolk.mind.retrieval import terms
from townsfolk.mind.retrieval.score import FORMULAS, Recalled, Score, formula_of, retrieve
from townsfolk.models import (
    Caller,
    Entailer,
    Entailment,
    Filled,
    Form,
    FormReader,
    Gateway,
    Reranker,
    Vectors,
)

T = TypeVar("T")


@dataclass(frozen=True)
class Faculties:
    """What all the minds of a run think with."""

    gateway: Gateway
    vectors: Vectors
    entailer: Entailer
    settings: Settings
    seed: int
    templates: Templates = ()
    reranker: Reranker | None = None
    """Only for questions from outside the story. It computes in floats, so no run may depend on it."""
    score: Score | None = None
    is_noticed: bool = False
    """Whether a mechanism is to be told what residents live through."""


@dataclass(frozen=True)
class Decision:
    subject: str
    choice: str
    by: Decider
    grounds: str
    recalled: tuple[Recalled, ...]
    calls: tuple[int, ...]
    kind: str = ""
    options: Mapping[str, int | None] = field(default_factory=dict)
    """Each with its odds in thousandths, if the model gave them."""


@dataclass
class Outcome:
    memories: list[Memory] = field(default_factory=list)
    accessed: set[int] = field(default_factory=set)
    records: dict[tuple[type[Record], str], Record] = field(default_factory=dict)
    intents: list[Intent] = field(default_factory=list)
    decisions: list[Decision] = field(default_factory=list)

    def land(self, mind: MindState, now: Time) -> list[Memory]:
        """Make the changes. Returns the new memories, numbered and dated."""
        landed = [replace(new, id=len(mind.stream) + n, time=now) for n, new in enumerate(self.memories, 1)]
        for memory in landed:
            mind.stream.add(memory)
        if self.accessed:
            mind.stream.touch(self.accessed, now)
        for record in self.records.values():
            mind.put(record)
        return landed


class Thought:
    def __init__(self, mind: MindState, faculties: Faculties, caller: Caller) -> None:
        self.mind = mind.snapshot()
        self.me = mind.profile
        self.settings = faculties.settings.but(self.me.settings)
        self.vectors = faculties.vectors
        self.templates = faculties.templates
        self.is_noticed = faculties.is_noticed
        self.id = caller.thought
        self.now = caller.due
        """A thought is about the moment at which it lands."""
        self.outcome = Outcome()
        self._faculties = faculties
        self._caller = caller
        self._asked = 0
        self._recalled: list[Recalled] = []
        self._calls: list[int] = []

    @property
    def model_judges(self) -> bool:
        return self.settings.judge == "model"

    async def fill(self, form: Form, read: FormReader[T], last_try: Form | None = None) -> T | None:
        """None means that the model gave no usable answer, and the caller must fall back."""
        index, self._asked = self._asked, self._asked + 1
        self._calls.append(index)
        return await self._faculties.gateway.fill(self._caller, index, form, read, last_try)

    async def answers(self, form: Form) -> Filled | None:
        """Likewise, for a form whose answers need no check."""

        async def as_it_is(filled: Filled) -> Filled:
            return filled

        return await self.fill(form, as_it_is)

    async def entails(self, text: str, claim: str) -> Entailment:
        return await self._faculties.entailer.entails(text, claim, self.answers)

    def recall(
        self,
        query: str,
        count: int,
        keep: Callable[[Memory], bool] = lambda memory: True,
        least: int = -1000,
        *,
        rerank: bool = False,
    ) -> list[Memory]:
        """Retrieve memories, less those that are neither `least` thousandths near nor have most of the key words.

        With `rerank`, a reranker reads them too, if the asker brought one.
        """
        formula = formula_of(self.settings, self._faculties.score)
        reranker = self._faculties.reranker if rerank else None
        found = retrieve(self.mind.stream, self.vectors, query, self.now, count, formula, keep, reranker)
        found = [one for one in found if one.nearness >= least or self._has_words_of(query, one.memory)]
        self._recalled += found
        self.outcome.accessed.update(one.memory.id for one in found)
        return [one.memory for one in found]

    def _has_words_of(self, query: str, memory: Memory) -> bool:
        wanted = set(terms.of(query)).difference(terms.of(self.me.name))
        return 2 * len(wanted.intersection(terms.of(memory.text))) > len(wanted)

    def search(self, query: str, count: int, keep: Callable[[Memory], bool] = lambda memory: True) -> list[Memory]:
        """Look memories up for the books. It is no act of recall, and leaves them as they were."""
        found = retrieve(self.mind.stream, self.vectors, query, self.now, count, FORMULAS["balanced"], keep)
        return [one.memory for one in found]

    def remember(
        self,
        kind: MemoryKind,
        text: str,
        importance: int,
        source: Source,
        rated_by: str = "rule",
        speaker: str = "",
        act: str = "",
    ) -> int:
        """Returns the memory's id, which holds only for a thought that lands at once."""
        if not {"reflection": self.settings.reflects, "plan": self.settings.plans}.get(kind, True):
            return 0
        memory_id = len(self.mind.stream) + len(self.outcome.memories) + 1
        self.outcome.memories.append(
            Memory(memory_id, self.now, kind, text, importance, source, rated_by, speaker, act)
        )
        return memory_id

    def memory(self, memory_id: int) -> Memory:
        """It may be one that this thought has just made."""
        new = memory_id - len(self.mind.stream)
        return self.outcome.memories[new - 1] if new > 0 else self.mind.stream.get(memory_id)

    def inferred(self, *evidence: int) -> Source:
        return Source("inference", self.id, tuple(sorted(set(evidence))))

    def put(self, record: Record) -> None:
        if self.mind.get(type(record), record.key) != record:
            self.mind.put(record)
            self.outcome.records[type(record), record.key] = record

    def intend(self, intent: Intent) -> None:
        self.outcome.intents.append(intent)

    def decide(
        self,
        subject: str,
        choice: str,
        by: Decider,
        grounds: str = "",
        *,
        kind: str = "",
        options: Mapping[str, int | None] | None = None,
    ) -> None:
        """Record a decision, with the memories retrieved and the calls made since the last one."""
        drew_on = tuple(self._recalled), tuple(self._calls)
        self.outcome.decisions.append(Decision(subject, choice, by, grounds, *drew_on, kind, options or {}))
        self._recalled, self._calls = [], []

    def draw(self, about: str, sides: int = 100) -> int:
        """A number below `sides` that depends only on the seed, this thought and `about`."""
        key = f"{self._faculties.seed}/{self.me.id}/{self.id}/{about}"
        return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest()) % sides
