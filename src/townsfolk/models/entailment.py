"""Whether one text supports another, contradicts it, or leaves it open."""

import math
import struct
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from townsfolk.models import hub, loading, odds, published
from townsfolk.models.form import Choice, Entry, Example, Filled, Form, Odds
from townsfolk.models.journal import Journal

if TYPE_CHECKING:
    from townsfolk.models.cross_encoder import CrossEncoder

PURPOSE = "entails"
_VERDICTS = ("contradicted", "supported", "open")
"""In the order of the network's outputs, and of the record."""
_RECORD = struct.Struct("<3H")
_LONGEST = 256
"""Tokens of the two together."""

_TASK = """Say what each memory shows of the claim. Go by what is really meant, and assume nothing that is not told.
supported: it must be true
contradicted: it must be false
open: it adds something that the memory neither tells nor rules out"""
_EXAMPLES = (
    ('Ann said: "I\'m over the moon about the job."', "Ann is pleased.", "supported"),
    ("Bo went to the market.", "Bo went to the market with his brother.", "open"),
    ("Cy was going to paint the shed, but it rained.", "Cy painted the shed.", "contradicted"),
    ("Di a perdu ses clés.", "Di a perdu ses clés dans le bus.", "open"),
    ("But for Ed, Flo would have drowned.", "Flo survived.", "supported"),
    ('Gus said: "Great holiday. I was sick in bed all week."', "Gus enjoyed his holiday.", "contradicted"),
)


def form_for(memory: str, claim: str) -> Form:
    """The question as a language model is asked it."""

    def case(*texts: str) -> str:
        return "Memory: {}\nClaim: {}".format(*(" ".join(text.split()) for text in texts))

    choice = Choice("answer", ("supported", "contradicted", "open"), "The claim is:", fixed=True)
    examples = (Example(case(*texts), (Entry(choice.name, choice.lead, answer),)) for *texts, answer in _EXAMPLES)
    return Form(PURPOSE, _TASK, case(memory, claim), (choice,), tuple(examples))


@dataclass(frozen=True)
class Entailment:
    odds: Odds
    """Of `supported`, `contradicted` and `open`."""

    @property
    def verdict(self) -> str:
        return odds.likeliest(self.odds)

    @property
    def supported(self) -> int:
        return self.odds["supported"]

    @property
    def contradicted(self) -> int:
        return self.odds["contradicted"]


class Entailer:
    """A small network judges English, and its odds are recorded as a vector is. The language model judges the rest."""

    name = "nli-MiniLM2-L6-H768"

    def __init__(self, language: str = "en", journal: Journal | None = None) -> None:
        self.files = published.ENTAILMENT if language == "en" else ()
        self._journal = journal

    def prepare(self, progress: hub.Progress) -> None:
        loading.fetch("entailment model", self.files, progress)

    async def entails(self, memory: str, claim: str, fill: Callable[[Form], Awaitable[Filled | None]]) -> Entailment:
        """If the language model gives no usable answer, the claim is left open."""
        if not self.files:
            filled = await fill(form_for(memory, claim))
            return Entailment(dict.fromkeys(_VERDICTS, 0) | (filled.odds_of("answer") if filled else {"open": 1000}))
        return self.in_english(memory, claim)

    def in_english(self, memory: str, claim: str) -> Entailment:
        """It asks no language model."""
        pair = f"{len(memory)} {memory}{claim}"
        saved = self._journal.find_vector(self.name, pair) if self._journal else None
        if saved is None:
            saved = self.compute(memory, claim)
            if self._journal:
                self._journal.save_vector(self.name, pair, saved)
        return Entailment(dict(zip(_VERDICTS, _RECORD.unpack(saved), strict=True)))

    def compute(self, memory: str, claim: str) -> bytes:
        """The odds of a pair that the journal lacks, as they are recorded."""
        return _compute(memory, claim)


@lru_cache(20_000)  # all who hear a line ask the same of it
def _compute(memory: str, claim: str) -> bytes:
    tokenizer, network = _load()
    pair = tokenizer.encode((memory.encode(errors="replace").decode(), claim.encode(errors="replace").decode()))
    shares = dict(zip(_VERDICTS, map(math.exp, network.logits(pair.ids, pair.type_ids)), strict=True))
    return _RECORD.pack(*(odds.in_thousandths(shares) or {}).values())


@cache
def _load() -> tuple[Any, "CrossEncoder"]:
    from townsfolk.models.cross_encoder import CrossEncoder

    vocabulary, weights = loading.fetch("entailment model", published.ENTAILMENT, hub.Progress())
    return loading.load(vocabulary, weights, _LONGEST, CrossEncoder)
