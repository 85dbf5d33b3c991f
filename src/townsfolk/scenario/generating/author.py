"""The model as an author who fills in forms, a line at a time, and is stopped if it mostly cannot."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from townsfolk import models
from townsfolk.models import BadAnswer, Caller, Flawed, Gateway, ModelStopped, Progress, Reader, Vectors
from townsfolk.scenario.generating import answers, prompting
from townsfolk.scenario.generating.background import Background

_T = TypeVar("_T")

_FEWEST = 8
"""Fewer lines than this say nothing of a model."""
_ROUNDS = 2
"""How often a line that no town can do without is put to the gateway, which itself asks again."""
_MOST_RECALLED = 24
_KIN = ("wife", "husband", "son", "daughter", "father", "mother", "brother", "sister")
"""Families are code's to decide, and a model reaches for them first."""
_CURE = "Try another --seed or --model, or a plainer description."


@dataclass(frozen=True)
class Line(Generic[_T]):
    stem: str
    value: _T

    def __str__(self) -> str:
        return f"{self.stem} {', '.join(self.value) if isinstance(self.value, list) else self.value}"


class Author:
    """Lines are asked for one after another, since each is checked against those before it."""

    def __init__(self, gateway: Gateway, vectors: Vectors, background: Background, seed: int, progress: Progress):
        self.gateway = gateway
        self.vectors = vectors
        self.background = background
        self.progress = progress
        self.seed = seed
        self.said: defaultdict[str, list[str]] = defaultdict(list)
        """By field."""
        self.turns: Counter[str] = Counter()
        self.failed = 0
        self.last_fault = ""

    def dealt(self, items: Sequence[_T], about: str) -> list[_T]:
        """Shuffled by seed and setting. Only `random()` is promised to stay the same between versions of Python."""
        chance = random.Random(f"{self.seed}/{self.background.setting}/{about}")
        return sorted(items, key=lambda _: chance.random())

    def form(self, template: str, **values: object) -> "Form":
        return Form(self, template, {"background": self.background, **values})

    async def choose(self, question: models.Form) -> models.Filled:
        """If the model gives no usable answer, each choice is its first option."""

        async def as_it_is(filled: models.Filled) -> models.Filled:
            return filled

        filled = await self.gateway.fill(Caller("", question.purpose, 0, 0), 0, question, as_it_is)
        return filled or models.Filled({one.name: one.options[0] for one in question.choices})

    def note_failure(self) -> None:
        self.failed += 1
        if (asked := self.turns.total()) >= _FEWEST and 2 * self.failed > asked:
            raise self.stop(f"{self.failed} of {asked} questions")

    def finish(self, wanted: int, missing: int) -> None:
        """Raise if the residents' stories are mostly blank, however well the rest went."""
        if 2 * missing > wanted:
            raise self.stop(f"{missing} of the {wanted} lines of the residents' stories")

    def stop(self, what: str) -> "Unusable":
        return Unusable(f"the model gave no usable answer for {what}. {self.last_fault}\n{_CURE}")


class Unusable(ModelStopped):
    """The same command would only get the same answers again."""


class Form:
    """Each line is written with the earlier ones in view, so that they hang together."""

    def __init__(self, author: Author, template: str, values: dict[str, object]) -> None:
        self.author = author
        self._template = template
        self._values = values
        self._lines: list[str] = []

    async def fill(self, field: str, read: Reader[_T], **values: object) -> Line[_T] | None:
        author, purpose = self.author, f"{self._template}.{field}"
        prompt = prompting.Prompt(self._template, field, self._values | values)
        turn, said = author.turns[purpose], author.said[purpose]
        author.turns[purpose] += 1
        stem = author.dealt(prompt.stems, purpose)[turn % len(prompt.stems)]
        avoid = (*_KIN, *_overused(said)) if prompt.shape["steered"] else ()
        if field == "name":
            avoid = tuple(f" {word.title()}" for word in _words(" ".join(said), 3))
        request = prompt.request(purpose, self._lines, stem, said[-_MOST_RECALLED:], avoid)

        def read_answer(answer: str) -> _T | Flawed[_T]:
            try:
                rest = answers.rest_of_line(answer, request.opening, stem)
                if prompt.shape["steered"]:
                    _refuse_echoes(rest, stem, prompt.example)
                value = read(rest)
                copied = f"{stem} {rest.rstrip('.,')}." in prompt.example.split("\n")
                return Flawed(value, "it is the example's") if copied and not isinstance(value, Flawed) else value
            except BadAnswer as bad:
                words = " ".join(answer.removeprefix(request.opening).split())[:100]
                author.last_fault = f'Asked to finish "{stem}", it said "{words}": {bad}.'
                raise

        value = await author.gateway.ask(Caller("", purpose, 0, 0), turn, request, read_answer)
        if value is None:
            author.note_failure()
            return None
        line = Line(stem, value)
        said += value if isinstance(value, list) else [str(value)]
        self._lines.append(f"{line}.")
        return line

    async def need(self, field: str, read: Reader[_T], **values: object) -> Line[_T]:
        for _ in range(_ROUNDS):
            if line := await self.fill(field, read, **values):
                return line
        raise self.author.stop(f"the {field.replace('_', ' ')} ({self._template})")


def _words(text: str, shortest: int = 5) -> list[str]:
    """In order, once each. Short words are in any sentence."""
    return list(dict.fromkeys(re.findall(rf"[^\W\d_]{{{shortest},}}", text.casefold())))


def _overused(said: Sequence[str]) -> list[str]:
    """The word that each earlier answer led with, and any that two have shared."""
    each = [_words(text) for text in said[-_MOST_RECALLED:]]
    counts = Counter(word for words in each for word in (*words[:1], *words))
    return [word for word, count in counts.items() if count > 1]


def _refuse_echoes(rest: str, stem: str, example: str) -> None:
    if rest.split()[0] == stem.split()[0] and stem[0].isupper() and stem.split()[0] not in ("The", "A"):
        raise BadAnswer("it begins the line anew")
    own = set(_words(rest))
    if any(
        len(shared := own.intersection(_words(line))) > 1 and 2 * len(shared) >= len(own)
        for line in example.split("\n")
    ):
        raise BadAnswer("it copies the example")
