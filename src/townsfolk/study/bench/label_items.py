"""The questions that code cannot answer, drawn from the scenes for a reader: a person, or a model."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from townsfolk.models import BadAnswer, Caller, Gateway, Message, Request
from townsfolk.models.form import first_object, option_named, schema_of
from townsfolk.scenario import Resident
from townsfolk.study.bench.cases import Cases, Character
from townsfolk.study.bench.takes import Take
from townsfolk.study.tables import Row

_T = TypeVar("_T")

_ACTIVITIES_A_DAY = 8


@dataclass(frozen=True)
class Item:
    row: str
    question: str
    options: tuple[str, str]
    passing: str
    """The option that counts as a pass. The reader is not shown it."""

    @property
    def id(self) -> str:
        return _digest(self.question)[:10]


def items(cases: Cases, take: Take) -> Iterator[Item]:
    """Two lines of each scene, by lot: another for each question, since the one names the other's answer."""
    lines = _shuffled(take.rows("utterances"), take.name)
    residents = {one.name: one for one in take.setup.scenario.residents}
    if len(lines) > 1:
        yield _speech(lines[0], residents[lines[0]["resident"]], take)
        absent = _shuffled([one for one in cases.cast if one.name not in residents], take.name)[0]
        yield _speaker(cases, lines[1], residents[lines[1]["resident"]], absent)
    if take.name.startswith("day-"):
        done = {(row["text"], row["place"], row["object"]): row for row in take.rows("actions")}
        yield from map(_fit, _shuffled(list(done.values()), take.name)[:_ACTIVITIES_A_DAY])


def _speech(line: Row, speaker: Resident, take: Take) -> Item:
    earlier = [row for row in take.rows("utterances") if row["conversation"] == line["conversation"]]
    context = f' They have just been told: "{earlier[line["turn"] - 2]["text"]}"' if line["turn"] > 1 else ""
    question = (
        f"The speaker is {speaker.name}, {speaker.age}: {speaker.traits}. {speaker.about}.{context} "
        f'They say: "{line["text"]}" Is that in whole sentences, informal, and not out of character, '
        "with no assistant's manner and no narration?"
    )
    return Item("speech", question, ("yes", "no"), "yes")


def _speaker(cases: Cases, line: Row, speaker: Resident, other: Character) -> Item:
    names = "|".join(re.escape(part) for one in cases.cast for part in one.name.split())

    def masked(text: str, mask: str) -> str:
        return re.sub(rf"\b(?:{names})(?: (?:{names}))?\b", mask, text)

    # The story is the cast's own, without what the scene planted, which would give the speaker away.
    true = cases.character(speaker.name.split()[0]).model_copy(update={"traits": speaker.traits})
    both = dict(zip("AB", _shuffled([true, other], line["text"]), strict=True))
    described = " ".join(f"{mark} is {one.age}: {one.traits}. {masked(one.about, mark)}." for mark, one in both.items())
    question = f'{described} Which of them says this? "{masked(line["text"], "[name]")}"'
    return Item("speaker", question, ("A", "B"), "A" if both["A"] is true else "B")


def _fit(action: Row) -> Item:
    place = re.sub(r"^\S+'s House$", "home", action["place"] or "the street")
    _, room, item = action["object"].split("/") if action["object"] else ("", "", "")
    using = f"at the {item} ({room})" if item else "at no object in particular"
    question = (
        f"At {action['time'][11:16]}, someone is {action['text']}. The place is {place}, {using}. "
        "Are both the place and the object fitting for that?"
    )
    return Item("fits", question, ("yes", "no"), "yes")


async def judge(gateway: Gateway, item: Item) -> str | None:
    """A model's answer, or None if it gives no usable one."""
    first, second = item.options
    form = f'Answer in JSON: {{"reason": a few words, "answer": "{first}" or "{second}"}}'
    request = Request(
        purpose="judge",
        messages=(Message("system", "You are a careful, strict reader."), Message("user", f"{item.question}\n{form}")),
        max_tokens=120,
        temperature=0.0,
        schema=schema_of({"reason": (), "answer": item.options}),
    )

    def read(answer: str) -> str:
        try:
            chosen = option_named(str(first_object(answer).get("answer")), item.options)
        except ValueError as error:
            raise BadAnswer(str(error)) from error
        if chosen is None:
            raise BadAnswer(f"the answer is neither {first} nor {second}")
        return chosen

    return await gateway.ask(Caller("judge", item.id, 0, 0), 0, request, read)


def _shuffled(things: Sequence[_T], key: str) -> list[_T]:
    return [things[n] for n in sorted(range(len(things)), key=lambda n: _digest(f"{key}/{n}"))]


def _digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=8).hexdigest()
