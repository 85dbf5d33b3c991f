"""A set of answers under comparison: who has what left to rank or write, and what has been ranked."""

import logging
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import plain_text
from townsfolk.scenario.mistakes import quoted
from townsfolk.study.ranking.answers import HUMAN, Card, Item, digest, folded, read_answers
from townsfolk.study.ranking.ledger import Ledger, Placed, Written
from townsfolk.study.ranking.rankings import MadeBy, Ranking, places
from townsfolk.study.ranking.residents import Residents

_LONGEST_NAME = 60
_LONGEST_WRITTEN = 2_000
_MOST_QUOTED = 5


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
        self._warn_of_edits()

    def items(self, person: str | None = None) -> dict[str, Item]:
        """By id, each with one answer that someone wrote, but never that person's own: they would know it.

        Where several wrote, raters get their answers in turn. A judge or a sheet, having no turn, gets one by lot.
        """
        items, turns = dict(self._items), self.ledger.shown(person) if person else {}
        for key, written in self.ledger.written().items():
            if key in items:
                versions = _versions(items[key], [one for one in written if one.writer], person)
                versions = list(filter(_is_contested, versions)) or versions
                items[key] = versions[turns.get(key, int(digest(person, key), 16)) % len(versions)]
        return items

    def versions(self) -> dict[str, list[Item]]:
        """By id, each question with each answer that has ever been written for it."""
        written = self.ledger.written()
        return {key: _versions(item, written.get(key, ())) for key, item in self._items.items()}

    def item(self, key: str, person: str | None = None) -> Item:
        return self.items(person)[self._in_table(key).id]

    def to_rank(self, rater: str, made_by: MadeBy = "person") -> Queue:
        """A model is asked again when an answer has joined since. A person is not, having seen the others."""
        items = self.items(rater if made_by == "person" else None)
        ranked = {
            ranking.item.id
            for ranking, _ in self._saved((made_by, rater))
            if ranking and (made_by == "person" or len(ranking.ranks) == len(ranking.item.answers))
        }
        left = [item for key, item in items.items() if key not in ranked and _is_contested(item)]
        return Queue(len(ranked), _in_order(left, rater))

    def show(self, rater: str, item: Item) -> list[Card]:
        self.ledger.add_shown(rater, item.id)
        return self.item(item.id, rater).cards(rater)

    def rank(self, rater: str, key: str, order: Sequence[str], made_by: MadeBy = "person") -> None:
        """`order` has the cards' ids, the most believable first. One that joined after they were shown may lack."""
        written = self.ledger.written().get(key, ())
        versions = _versions(self._in_table(key), written, rater if made_by == "person" else None)
        cards = as_read(versions, order).cards(rater)
        shown = [card for card in cards if card.id in order or card.conditions != (HUMAN,)]
        if len(order) < 2 or sorted(order) != sorted(card.id for card in shown):
            raise BadInput("the answers to that question have changed. Reload the page, and rank them again.")
        self.ledger.add_ranking(made_by, rater, key, [(card.text, order.index(card.id) + 1) for card in shown])

    def to_write(self, writer: str) -> Queue:
        """Those that have no person's answer yet, and whose other answers this writer has not been shown."""
        written = self.ledger.written()
        barred = {*self.ledger.shown(writer), *written}
        left = [item for key, item in self._items.items() if key not in barred and HUMAN not in item.answers]
        done = sum(one.writer == writer for answers in written.values() for one in answers)
        return Queue(done, _in_order(left, writer))

    def write(self, writer: str, key: str, text: str) -> None:
        if key in self.ledger.shown(writer):
            raise BadInput("you have been shown the other answers to this question, so it is for someone else.")
        if HUMAN in self._in_table(key).answers:
            raise BadInput("the table now has a human answer to this question, so yours would not be used.")
        self.ledger.add_written(key, writer, plain_text(text, "answer", _LONGEST_WRITTEN))

    def rankings(self) -> list[Ranking]:
        return [ranking for ranking, _ in self._saved() if ranking]

    def left_out(self) -> dict[str, int]:
        """Questions with no two answers that differ, and saved rankings of answers that are no longer in the file."""
        alike = sum(not _is_contested(item) for item in self.items().values())
        return {"questions": alike, "rankings": sum(not ranking for ranking, _ in self._saved())}

    def unranked(self, rankings: Iterable[Ranking]) -> int:
        """How many of the answers that people wrote are in none of these rankings."""
        read = {(one.item.id, folded(one.item.answers.get(HUMAN, ""))) for one in rankings if HUMAN in one.ranks}
        written = self.ledger.written()
        return sum((key, folded(one.text)) not in read for key in written for one in written[key] if one.writer)

    def _in_table(self, key: str) -> Item:
        if key not in self._items:
            raise BadInput("that question is no longer among the answers. Reload the page.")
        return self._items[key]

    def _saved(self, by: tuple[MadeBy, str] | None = None) -> list[tuple[Ranking | None, list[str]]]:
        """What still counts of each saved ranking, and those of its answers that have changed or gone."""
        written = self.ledger.written()
        saved: list[tuple[Ranking | None, list[str]]] = []
        for made_by, rater, key, placed in self.ledger.rankings(by):
            texts = [text for text, _ in placed]
            if not (item := self._items.get(key)):
                saved.append((None, texts))
                continue
            versions = _versions(item, written.get(key, ()), rater if made_by == "person" else None)
            item = as_read(versions, [item.card_id(text) for text in texts])
            kept = set(map(folded, item.answers.values()))
            saved.append((_resolved(made_by, rater, item, placed), [one for one in texts if folded(one) not in kept]))
        return saved

    def _warn_of_edits(self) -> None:
        """Before anything is served, judged or counted, while the edit can still be undone at no cost."""
        if lost := [text for _, texts in self._saved() for text in texts]:
            words = sorted(set(lost))
            logging.getLogger("townsfolk").warning(
                "Warning: %s has ranks that no longer count (%d), since their answer or its question was edited or "
                "removed. They were given to %s%s. To count them, undo the edit before those are ranked again.",
                self.ledger.path,
                len(lost),
                ", ".join(map(quoted, words[:_MOST_QUOTED])),
                f" and {len(words) - _MOST_QUOTED} more" * (len(words) > _MOST_QUOTED),
            )


def as_read(versions: Sequence[Item], cards: Collection[str]) -> Item:
    """The version of a question that was before someone who had the cards with these ids."""
    return max(versions, key=lambda item: len({*map(item.card_id, item.answers.values())}.intersection(cards)))


def person(name: str) -> str:
    """As a rater or writer is known, however they type their name next time."""
    return folded(plain_text(name, "name", _LONGEST_NAME))


def _versions(item: Item, written: Iterable[Written], person: str | None = None) -> list[Item]:
    """The item with each written answer but that person's as `human`, unless the table has its own."""
    texts = [text for writer, text in written if not person or writer != person]
    return [replace(item, answers={HUMAN: text, **item.answers}) for text in texts] or [item]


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
