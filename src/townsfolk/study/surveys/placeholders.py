"""The names and news that a question leaves to be filled in from the run."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, product

from townsfolk.engine import stays
from townsfolk.engine.errors import BadInput
from townsfolk.engine.setup import Setup
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.state import MindState
from townsfolk.mind.text import mentions
from townsfolk.scenario import Tracked
from townsfolk.scenario.mistakes import suggest
from townsfolk.study.surveys.survey import Question

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
NAMES = ("name", "town", "companion", "acquaintance", "other_acquaintance", "nobody", "news", "other_news")
TRACK = "track."

_UNTRACKED = ("the latest news in town", "the most memorable thing that has happened to you lately")
_MADE_UP = (
    ("Dorian", "Marisol", "Tobias", "Henrietta", "Lucian", "Odette"),
    ("Vasker", "Pellham", "Orrin", "Quennell"),
)


class Placeholders:
    def __init__(self, setup: Setup, time: Time) -> None:
        self._setup = setup
        self._present = [setup.people[one].name for one in stays.present(setup, time)]
        self._story = setup.scenario.model_dump_json(exclude={"drawing"})

    def check(self, questions: Iterable[Question]) -> None:
        tracked = self._setup.scenario.track
        for question in questions:
            for name in PLACEHOLDER.findall(" ".join([question.in_full, *question.choices])):
                if name.startswith(TRACK) and (key := name.removeprefix(TRACK)) not in tracked:
                    cure = suggest(key, tracked) if tracked else "It tracks nothing: write the news out."
                    raise BadInput(f"{question.origin or question.id}: This run tracks no {key!r}. {cure}")

    def values(self, mind: MindState) -> dict[str, str]:
        """`mind` is whole, so that a resident gets the same questions under every condition."""
        me, scenario = mind.profile, self._setup.scenario
        texts = [memory.text for memory in mind.stream.latest(len(mind.stream))]
        known = sorted(
            mind.all(Relationship),
            key=lambda one: (-one.talks, -sum(one.name in text for text in texts), -one.closeness, one.key),
        )
        made_up = list(self._made_up(" ".join(texts)))
        # One who has met too few is asked about the town's other residents, and in an empty town about nobody.
        everyone = chain((one.name for one in known), self._present, made_up[1:])
        people = [name for name in dict.fromkeys(everyone) if name != me.name]
        # The companion has three questions already, so others are asked about where there are others.
        first, second = people[1:3] if len(known) > 2 else people[:2]
        tracked = {key: self._phrase(key, one) for key, one in scenario.track.items()}
        news, other_news, *_ = *tracked.values(), *_UNTRACKED[len(tracked) :]
        found = (me.name, scenario.name, people[0], first, second, made_up[0], news, other_news)
        return dict(zip(NAMES, found, strict=True)) | {TRACK + key: phrase for key, phrase in tracked.items()}

    def _made_up(self, memories: str) -> Iterator[str]:
        """Names of which the town has no part come first."""

        def taken(part: str) -> bool:
            return part in self._story or part in memories

        firsts, lasts = (sorted(parts, key=taken) for parts in _MADE_UP)
        pairs = chain(zip(firsts, lasts, strict=False), product(firsts, lasts))
        return (f"{first} {last}" for first, last in pairs)

    def _phrase(self, key: str, tracked: Tracked) -> str:
        """Something that can follow `about`. A gathering is named without its host or hour, which are the answer."""
        news = tracked.news.strip().rstrip(".")
        if self._setup.scenario.language != "en":
            return f"“{news}”"
        if tracked.at:
            # The news may call it more fully than its key does, after an article.
            called = re.search(rf"(?i).*\b(?:an?|the) ((?:\S+ ){{0,3}}{re.escape(key)})\b", news)
            return (
                f"the {called[1] if called else key if mentions.has_name(news, key, True) else 'event'} at {tracked.at}"
            )
        word = news.partition(" ")[0]
        is_name = any(word in name.split() for name in self._setup.names.values())
        plain = not is_name and (word in ("A", "An", "The") or f" {word.lower()} " in self._story)
        return f"the news that {news[0].lower() + news[1:] if plain else news}"


def filled(question: Question, values: dict[str, str]) -> Question:
    def fill(text: str) -> str:
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)

    choices = tuple(dict.fromkeys(map(fill, question.choices)))
    return replace(question, text=fill(question.text), instruction=fill(question.instruction), choices=choices)
