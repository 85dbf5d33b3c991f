"""A set of answers under comparison: who has what left to rank or write, and what has been ranked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import plain_text
from townsfolk.study.ranking.answers import HUMAN, Card, Item, digest, folded, read_answers
from townsfolk.study.ranking.ledger import Ledger, Placed
from townsfolk.study.ranking.rankings import MadeBy, Ranking, places
from townsfolk.study.ranking.residents import Residents

_LONGEST_NAME = 60
_LONGEST_WRITTEN = 2_000


@dataclass(frozen=True)
class Queue:
    done: int
    left: list[Item]
    """In the rater's own order, one resident after another."""


class Contest:
    """The ranks are kept beside the answers: those of `answers.csv` in `answers.ranks`."""

    def __init__(self, answers: Sequence[Path], run: Path | None = None) -> None:
        paths = sorted(set(answers))
        self._items = {item.id: item for item in read_answers(paths)}
        self.residents = Residents(run, self._items.values()) if run else None
        self.ledger = Ledger(paths[0].with_name("+".join(sorted(path.stem for path in paths)) + ".ranks"))

    def items(self, person: str | None = None) -> dict[str, Item]:
        """By id, with the answers that people have written, but for that person's own: they would know it."""
        written = {key: text for key, (writer, text) in self.ledger.written().items() if writer != person}
        return {
            key: replace(item, answers={HUMAN: written[key], **item.answers}) if key in written else item
            for key, item in self._items.items()
        }

    def item(self, key: str, person: str | None = None) -> Item:
        if key not in self._items:
            raise BadInput("that question is no longer among the answers. Reload the page.")
        return self.items(person)[key]

    def to_rank(self, rater: str, made_by: MadeBy = "person") -> Queue:
        """A model is asked again when an answer has joined since. A person is not, having seen the others."""
        items = self.items(rater if made_by == "person" else None)
        ranked = {
            key
            for _, _, key, placed in self.ledger.rankings((made_by, rater))
            if key in items
            and (ranking := _resolved(made_by, rater, items[key], placed))
            and (made_by == "person" or len(ranking.ranks) == len(items[key].answers))
        }
        left = [item for key, item in items.items() if key not in ranked and _is_contested(item)]
        return Queue(len(ranked), _in_order(left, rater))

    def show(self, rater: str, item: Item) -> list[Card]:
        self.ledger.add_shown(rater, item.id)
        return item.cards(rater)

    def rank(self, rater: str, key: str, order: Sequence[str], made_by: MadeBy = "person") -> None:
        """`order` has the cards' ids, the most believable first. One that joined after they were shown may lack."""
        cards = self.item(key, rater if made_by == "person" else None).cards(rater)
        shown = [card for card in cards if card.id in order or card.conditions != (HUMAN,)]
        if len(order) < 2 or sorted(order) != sorted(card.id for card in shown):
            raise BadInput("the answers to that question have changed. Reload the page, and rank them again.")
        self.ledger.add_ranking(made_by, rater, key, [(card.text, order.index(card.id) + 1) for card in shown])

    def to_write(self, writer: str) -> Queue:
        """Those that have no person's answer yet, and whose other answers this writer has not been shown."""
        written = self.ledger.written()
        barred = self.ledger.shown(writer) | set(written)
        left = [item for key, item in self._items.items() if key not in barred and HUMAN not in item.answers]
        return Queue(sum(who == writer for who, _ in written.values()), _in_order(left, writer))

    def write(self, writer: str, key: str, text: str) -> None:
        if self.item(key).id in self.ledger.shown(writer):
            raise BadInput("you have been shown the other answers to this question, so it is for someone else.")
        self.ledger.add_written(key, writer, plain_text(text, "answer", _LONGEST_WRITTEN))

    def rankings(self) -> list[Ranking]:
        return [ranking for ranking in self._saved() if ranking]

    def left_out(self) -> dict[str, int]:
        """Questions with no two answers that differ, and saved rankings of answers that are no longer in the file."""
        alike = sum(not _is_contested(item) for item in self.items().values())
        return {"questions": alike, "rankings": self._saved().count(None)}

    def _saved(self) -> list[Ranking | None]:
        saved = self.ledger.rankings()
        seen = {by: self.items(by[1] if by[0] == "person" else None) for by in {row[:2] for row in saved}}
        return [
            _resolved(made_by, rater, seen[made_by, rater][key], placed) if key in self._items else None
            for made_by, rater, key, placed in saved
        ]


def person(name: str) -> str:
    """As a rater or writer is known, however they type their name next time."""
    return folded(plain_text(name, "name", _LONGEST_NAME))


def _is_contested(item: Item) -> bool:
    return len(set(map(folded, item.answers.values()))) > 1


def _in_order(items: list[Item], rater: str) -> list[Item]:
    return sorted(items, key=lambda item: (digest(rater, item.resident, item.time), digest(rater, item.id)))


def _resolved(made_by: MadeBy, rater: str, item: Item, placed: Placed) -> Ranking | None:
    """A rank belongs to the words that were read, so it never passes to an answer that has replaced them."""
    shown = {folded(text): (position, rank) for position, (text, rank) in enumerate(placed, 1)}
    found = {name: shown[words] for name, text in item.answers.items() if (words := folded(text)) in shown}
    if len(set(found.values())) < 2:
        return None
    ranks = places({name: rank for name, (_, rank) in found.items()})
    return Ranking(made_by, rater, item, ranks, {name: position for name, (position, _) in found.items()})
