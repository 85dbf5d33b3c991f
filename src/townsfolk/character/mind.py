"""`Mind`: a character for a game. This checks what it is given, and hands the work to the background thread."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import Any, Self

from townsfolk.character import background, ledger, offers, persona, receipts, senses
from townsfolk.character.card import Card
from townsfolk.character.conversations import Talking
from townsfolk.character.desk import Desk, Input
from townsfolk.character.life import Life
from townsfolk.character.models import Models, exchange_of
from townsfolk.character.offers import LONGEST_NAME, Action, Place, words
from townsfolk.character.pending import Pending, add_text
from townsfolk.character.rehearsal import Rehearsal
from townsfolk.character.results import Belief, Goal, Intent, Recollection, Reply, Status, Tie
from townsfolk.character.routine import Routine
from townsfolk.character.saves import Save
from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import LONGEST_STATE, LONGEST_TEXT
from townsfolk.mind.core import clock
from townsfolk.mind.core.records import Person
from townsfolk.mind.retrieval.score import FORMULAS
from townsfolk.mind.text import languages

LONGEST_STORY = 100_000


class Mind:
    """A character who remembers, plans, reflects and talks with the same code as a town's residents.

    `about` is split at semicolons and full stops into first memories. `models` may be shared with other minds; by
    default they all share `local`. With `autosave`, each change is written to that file, and a mind that is there
    already goes on. `retrieval` is `balanced` or `paper`. A `language` other than `en` takes the multilingual encoder.

    Only `remember` and `recall` wait. The rest return a `Pending` at once, and may be called from any thread.
    Wherever `at` is given to one of those, it sets the game's clock. Until then the mind goes by the computer's.
    """

    def __init__(
        self,
        name: str,
        about: str,
        *,
        models: Models | None = None,
        autosave: str | Path | None = None,
        retrieval: str = "balanced",
        language: str = "en",
        seed: int = 0,
    ) -> None:
        if retrieval not in FORMULAS:
            raise BadInput(f"unknown retrieval {retrieval!r}; use {' or '.join(FORMULAS)}.")
        if language not in languages.NAMES:
            raise BadInput(f"unknown language {language!r}; use one of {', '.join(languages.NAMES)}.")
        given = {"name": words(name, "name"), "about": _story(about), "retrieval": retrieval, "language": language}
        new = Card.model_validate({**given, "seed": seed})
        save = Save(None if autosave is None else Path(autosave), keep=True)
        if save.card and save.card.name != new.name:
            save.close()
            raise BadInput(
                f"{autosave} holds the mind of {save.card.name}, not of {name}. Give each a file of its own."
            )
        self._begin(save.card.but(**given, seed=seed) if save.card else new, save, models)
        if autosave is not None:
            self._desk.in_turn(_nothing)

    @classmethod
    def load(cls, path: str | Path, *, models: Models | None = None, autosave: bool = False) -> Self:
        """A saved mind. Without `autosave`, the file is left as it is."""
        if autosave and not Path(path).is_file():
            raise BadInput(f"cannot open {path}: there is no such file.")
        mind, save = cls.__new__(cls), Save(Path(path), keep=autosave)
        if save.card is None:
            save.close()
            raise BadInput(f"{path} is empty, and holds no mind. Make one with Mind(name, about).")
        mind._begin(save.card, save, models)
        mind._desk.in_turn(_nothing)
        return mind

    @property
    def name(self) -> str:
        return self._life.card.name

    @property
    def about(self) -> str:
        return self._life.card.about

    @property
    def intent(self) -> Intent | None:
        """What the last `act` to finish came to."""
        return self._routine.intent

    @property
    def status(self) -> Status:
        status, fault = self._life.exchange.status, self._life.fault
        return replace(status, state="failed", cause=fault) if fault else status

    def remember(self, text: str, at: datetime | None = None) -> Recollection:
        """Add something observed at `at`, which defaults to the present. It waits, and needs only the encoder."""
        return self.note(text, at).result()

    def note(self, text: str, at: datetime | None = None) -> Pending[Recollection]:
        """`remember` without the wait."""
        if not (text := _story(text, "memory")).strip():
            raise BadInput("a memory cannot be empty.")
        return self._desk.dated(partial(senses.remember, self._life, text), text, at)

    def recall(
        self, query: str, at: datetime | None = None, k: int = 10, *, rerank: bool = False
    ) -> list[Recollection]:
        """The `k` memories, of those made by `at`, that bear most on `query`, best first. It waits, like `remember`.

        With `rerank`, a second model reads the best thirty. That finds more, and is for English only.
        """
        return self.search(query, at, k, rerank=rerank).result()

    def search(
        self, query: str, at: datetime | None = None, k: int = 10, *, rerank: bool = False
    ) -> Pending[list[Recollection]]:
        """`recall` without the wait."""
        query = _story(query, "query")
        if rerank and self._life.card.language != "en":
            raise BadInput(f"the reranker reads English only, and {self.name} does not. Recall without rerank.")
        return self._desk.dated(partial(senses.recall, self._life, query, k, rerank), query, at)

    def describe(self, about: str) -> Pending[None]:
        """Change who the character is. What they have lived through stays."""
        about = _story(about)
        return self._desk.put_in(Input("describe", about), partial(persona.describe, self._life, about))

    def allow(
        self, actions: Iterable[Action] = (), places: Iterable[Place] = (), *, sleeps: Sequence[float] | None = (23, 7)
    ) -> Pending[None]:
        """Say what intents may hold, in place of what was allowed before. `sleeps` is two hours, or None for never."""
        actions, places = offers.named_once(actions, Action), offers.named_once(places, Place)
        work = partial(self._routine.allow, actions, places, offers.span(sleeps, "hours of sleep"))
        return self._desk.put_in(Input("allow", json.dumps([*map(asdict, actions), *map(asdict, places)])), work)

    def perceive(self, text: str, *, at: datetime | None = None) -> Pending[None]:
        """Tell the character, in a sentence, what they see or hear."""
        text = words(text, "sentence", LONGEST_TEXT)
        return self._desk.put_in(
            Input("perceive", text, at, sentences=(text,)), partial(senses.perceive, self._life, text)
        )

    def see_person(
        self, name: str, doing: str, *, place: str | None = None, at: datetime | None = None
    ) -> Pending[None]:
        """`doing` completes `Ann is …`. Someone who stays in view is not noted over and over."""
        other, doing, place = self._other(name), words(doing, "activity"), place and words(place, "place")
        work = partial(senses.see_person, self._life, other.name, doing, place)
        seen = (f"{other.name} is {doing}.",)
        return self._desk.put_in(Input("see_person", f"{other.name}: {doing}", at, sentences=seen), work)

    def see_object(
        self, name: str, state: str | None, *, place: str | None = None, at: datetime | None = None
    ) -> Pending[None]:
        """An object in an unusual state, which the character may deal with. None means that it is as usual again."""
        name, state = words(name, "object", LONGEST_NAME), state and words(state, "state", LONGEST_STATE)
        work = partial(senses.see_object, self._life, name, state or None, place and words(place, "place"))
        return self._desk.put_in(Input("see_object", f"{name}: {state or 'as usual'}", at), work)

    def act(self, at: datetime | None = None) -> Pending[Intent]:
        """What the character does now. It never waits for the model, and starts any plan or reflection that is due.

        It is cheap enough to call in every frame: calls that pile up are answered together.
        """
        return self._desk.glance(self._routine.act, at)

    def say(
        self, speaker: str, text: str, *, actions: Iterable[Action] = (), at: datetime | None = None
    ) -> Pending[Reply]:
        """Speak to the character as `speaker`. The reply streams, and may carry one of `actions`."""
        other, text = self._other(speaker), words(text, "line", LONGEST_TEXT)
        offered, pending = offers.named_once(actions, Action), Pending[Reply]()
        receipt = receipts.current()

        async def answer() -> Reply:
            reply = await self._talking.answer(other, text, offered, partial(add_text, pending), receipt)
            self._rehearsal.after_reply(other, offered)
            ledger.update_later(self._life)
            return reply

        return self._desk.ask(Input("say", text, at, other.name, (text,)), answer, pending)

    def part(self, speaker: str, *, at: datetime | None = None) -> Pending[None]:
        """End the conversation with `speaker`. Two game hours of silence do so too."""
        other = self._other(speaker)
        return self._desk.ask(Input("part", other.name, at), partial(self._talking.part, other))

    def converse(self, other: "Mind", *, turns: int = 4, at: datetime | None = None) -> Pending[list[Reply]]:
        """Talk with another mind for at most `turns` lines, this one first. Both remember it."""
        if not isinstance(other, Mind) or not isinstance(turns, int) or not 1 <= turns <= 40:
            raise BadInput("converse takes another Mind, and from 1 to 40 turns.")
        self._other(other.name)
        with receipts.under(None):  # the request's receipt is this mind's to keep
            pending, heard = Pending[list[Reply]](), other._desk.put_in(Input("converse", self.name, at))

        async def work() -> list[Reply]:
            await heard
            talk = partial(self._talking.converse, other._talking, turns, partial(add_text, pending))
            return await other._life.with_model(talk)

        return self._desk.ask(Input("converse", other.name, at), work, pending)

    def plan(self, at: datetime | None = None) -> Pending[list[Intent]]:
        """Plan the rest of the day afresh."""
        return self._desk.ask(Input("plan", at=at), self._routine.plan_today)

    def reflect(self, at: datetime | None = None) -> Pending[list[Recollection]]:
        """Draw conclusions from what has happened since the last time. They become memories."""
        return self._desk.ask(Input("reflect", at=at), self._routine.reflect)

    def ties(self) -> Pending[list[Tie]]:
        """How the character stands towards each person whom they know, and why."""
        return self._desk.ask(Input("ties"), partial(ledger.ties, self._life))

    def beliefs(self) -> Pending[list[Belief]]:
        """What they have been told or have seen, and whether they believe it."""
        return self._desk.ask(Input("beliefs"), partial(ledger.beliefs, self._life))

    def goals(self) -> Pending[list[Goal]]:
        """What their description or their reflections have them pursue, and how it is going."""
        return self._desk.ask(Input("goals"), partial(ledger.goals, self._life))

    def prepare(self, speaker: str | None = None, draft: str = "", *, actions: Iterable[Action] = ()) -> Pending[None]:
        """Load the models and have them read the description and the examples, so that the first reply comes sooner.

        With a `speaker`, an embedded model also reads what they have typed so far. The character hears none of it.
        """
        if speaker is None:
            return self._desk.ask(Input("prepare"), self._rehearsal.of_anyone)
        other, draft = self._other(speaker), _story(draft, "draft").strip() and words(draft, "draft", LONGEST_TEXT)
        work = partial(self._rehearsal.of, other, draft, offers.named_once(actions, Action))
        return self._desk.ask(Input("prepare", other.name), work)

    def audit(self, after: int = 0, limit: int = 1000) -> Pending[list[dict[str, Any]]]:
        """The inputs, model calls and decisions whose `id` is above `after`, in order."""

        async def work() -> list[dict[str, Any]]:
            self._life.commit()
            return [row | {"time": clock.iso(row["time"])} for row in self._life.save.audit(after, limit)]

        return self._desk.in_turn(work)

    def save(self, path: str | Path) -> Pending[None]:
        """Write the whole mind to a file, in place of any that is there."""
        target, life = Path(path), self._life
        if not target.parent.is_dir() or target.is_dir():
            raise BadInput(f"cannot save to {path}: name a file in a folder that exists.")

        async def work() -> None:
            life.commit(with_clock=True)
            life.save.copy_to(target)

        return self._desk.in_turn(work)

    def close(self) -> Pending[None]:
        """Finish what needs no model, give up the rest, and let go of the file. It is done when the process ends."""
        return background.submit(self._life.shut)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close().result()

    def _begin(self, card: Card, save: Save, models: Models | None) -> None:
        models = models or _shared()
        self._life = Life(card, save, exchange_of(models), models.detail)
        self._talking, self._routine = Talking(self._life), Routine(self._life)
        self._desk, self._rehearsal = Desk(self._life), Rehearsal(self._talking)
        background.open_minds.add(self._life)

    def _other(self, name: str) -> Person:
        other = persona.person(words(name, "name", LONGEST_NAME).replace('"', "'"))
        if other.id == persona.person(self.name).id:
            raise BadInput(f"{name} is the character's own name. Give the other one another.")
        return other


def card_of(mind: Mind) -> Card:
    return mind._life.card


async def _nothing() -> None:
    """A turn opens the mind's file, if nothing else."""


@cache
def _shared() -> Models:
    return Models()


def _story(text: str, what: str = "description") -> str:
    if not isinstance(text, str) or len(text) > LONGEST_STORY:
        raise BadInput(f"the {what} must be text of at most {LONGEST_STORY:,} characters.")
    return text.encode(errors="replace").decode()
