"""Ranks on paper: a blind sheet to hand out, and tables of ranks in long or wide form."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from townsfolk.engine.errors import BadInput
from townsfolk.files.tables import Row, Table
from townsfolk.mind.core.clock import MINUTE
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.study.ranking.answers import HUMAN, MOST_CONDITIONS, Item, folded, time_in
from townsfolk.study.ranking.contest import Contest, as_read, person
from townsfolk.study.ranking.files import heading, mistake, named_cells, open_table
from townsfolk.study.ranking.rankings import MadeBy, Ranking, places

_KEYS = {"rater", "made_by", "time", "resident", "question", "question_id", "item", "area"}
_NUMBER = re.compile(r"#?(\d{1,6}(?:[.,]\d+)?)(?:st|nd|rd|th|\.|=)?")
_PLACE = re.compile(r"(?:rank|place|choice)?_?(\d\d?)(?:st|nd|rd|th)?(?:_(?:place|choice))?")
_BLANK = ("", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none")


class _Mark(NamedTuple):
    row: Row
    cells: dict[str, str]
    label: str
    """A condition, or an answer's code."""
    rank: str

    @property
    def code(self) -> str | None:
        return self.label.casefold() if "code" in self.cells and "condition" not in self.cells else None


def blank_sheet(contest: Contest, name: str) -> list[dict[str, str]]:
    """What that rater has left to rank, in their order. A row's code says which answer it is, and not whose."""
    rater = person(name)
    return [
        {"rater": "", "resident": item.resident, "question": item.question}
        | {"answer": card.text, "rank": "", "code": card.id}
        for item in contest.to_rank(rater).left
        for card in item.cards(rater)
    ]


def read_ranks(paths: Sequence[Path], contest: Contest | None = None) -> list[Ranking]:
    """The contest's own rankings and those in the files. One that is in two places counts once."""
    found = {(one.made_by, folded(one.rater), one.item.id): one for one in (contest.rankings() if contest else ())}
    files = {path: list(_marks(path)) for path in paths}
    index = _Index(contest, [mark for marks in files.values() for mark in marks])
    for path, marks in files.items():
        for row, one in _rankings(path, marks, index):
            if found.setdefault((one.made_by, folded(one.rater), one.item.id), one).ranks != one.ranks:
                cure = "Remove one, or give each rater a name of their own."
                raise mistake(row, f"{quoted(one.rater)} has ranked this question elsewhere, and differently. {cure}")
    return list(found.values())


def _marks(path: Path) -> Iterator[_Mark]:
    known = {*_KEYS, "condition", "rank", "code"}

    def score(cells: Sequence[str]) -> int:
        return len({*map(heading, cells)} & known) * 2 + (len(cells) > 1)

    table = open_table(path, score, "rater,question,condition,rank")
    headings = [heading(cell) for cell in table.header.cells]
    label = next((name for name in ("condition", "code") if name in headings), None)
    if label and "rank" in headings:
        for row in table.rows:
            cells = named_cells(table, row)
            yield _Mark(row, cells, cells[label], cells["rank"])
    elif label or "rank" in headings:
        lacking = "rank" if label else "condition"
        raise BadInput(f"{path} has no column {lacking}. Add it, or give each condition a column of ranks.")
    else:
        yield from _wide_marks(table, headings)


def _wide_marks(table: Table, headings: list[str]) -> Iterator[_Mark]:
    """A row is a ranking. Either the columns are conditions and hold ranks, or they are places and hold conditions."""
    free = [column for column, name in enumerate(headings) if name and name not in {*_KEYS, "timestamp", "date"}]
    ranked = [column for column in free if any(_NUMBER.fullmatch(row.cell(column).casefold()) for row in table.rows)]
    placed = {
        column: place[1] for column in free if column not in ranked if (place := _PLACE.fullmatch(headings[column]))
    }
    for row in table.rows:
        cells = named_cells(table, row)
        if not any(cells.get(name) for name in ("resident", "question", "question_id", "item")):
            cells["item"] = f"{row.line.file}:{row.line}"
        for column, rank in placed.items():
            yield from (_Mark(row, cells, name.strip(), rank) for name in row.cell(column).split("=") if name.strip())
        for column in () if placed else ranked:
            yield _Mark(row, cells, table.header.cell(column), row.cell(column))


class _Index:
    """Finds the question and the conditions that a row speaks of."""

    def __init__(self, contest: Contest | None, marks: list[_Mark]) -> None:
        self._versions = contest.versions() if contest else {}
        items = [versions[0] for versions in self._versions.values()]
        self._coded = {card.id: item for some in self._versions.values() for item in some for card in item.cards("")}
        self._asked: dict[tuple[str, str], list[Item]] = {}
        for item in items:
            for name in {folded(item.question), folded(item.question_id)} - {""}:
                self._asked.setdefault((folded(item.resident), name), []).append(item)
        names = {HUMAN, *(name for item in items for name in item.answers)} if items else {m.label for m in marks}
        self._spelled = {_loosely(name): name for name in sorted(names)}
        self._exact = names if items else set()

    def item(self, mark: _Mark) -> Item:
        if mark.code is None:
            return self._item(mark.row, mark.cells)
        if mark.code not in self._coded:
            cure = "Name the answers as they were when the sheet was made, and leave its codes as they are."
            raise mistake(mark.row, f"No answer has the code {quoted(mark.label)}. {cure}")
        return self._coded[mark.code]

    def version(self, item: Item, marks: list[_Mark]) -> Item:
        """With the written answer that one ranking's rows name, by its code or its words."""
        cards = [mark.code or item.card_id(mark.cells.get("answer", "")) for mark in marks]
        return as_read(self._versions.get(item.id, [item]), cards)

    def conditions(self, mark: _Mark, item: Item) -> tuple[str, ...]:
        if mark.code is not None:
            return next((card.conditions for card in item.cards("") if card.id == mark.code), (HUMAN,))
        name = mark.label if mark.label in self._exact else self._spelled.get(_loosely(mark.label))
        if not name:
            cure = suggest(mark.label, self._spelled.values()) if mark.label else "Fill it in."
            raise mistake(mark.row, f"There is no condition {quoted(mark.label)}. {cure}")
        return (name,)

    def _item(self, row: Row, cells: dict[str, str]) -> Item:
        resident, question, key = cells.get("resident", ""), cells.get("question", ""), cells.get("question_id", "")
        time = time_in(row, cells.get("time", "")) if resident else None
        if not (self._asked and resident and (question or key)):
            asked = " ".join(filter(None, (cells.get("item"), question or key)))
            return Item(time, resident, asked, key, cells.get("area", ""))
        found = self._asked.get((folded(resident), folded(question))) or self._asked.get(
            (folded(resident), folded(key))
        )
        found = [one for one in found or () if time is None or one.time is None or one.time // MINUTE == time // MINUTE]
        if len(found) != 1:
            cause = "several such questions. Add a column time" if found else "no such question. Check its spelling"
            raise mistake(row, f"{quoted(question or key)} to {quoted(resident)}: the answers have {cause}.")
        return found[0]


def _rankings(path: Path, marks: list[_Mark], index: _Index) -> Iterator[tuple[Row, Ranking]]:
    filled = [mark for mark in marks if mark.rank.casefold() not in _BLANK]
    if not filled:
        raise BadInput(f"{path} has no ranks in it. Give each answer a number, with 1 for the most believable.")
    names = {folded(mark.cells.get("rater", "")) for mark in marks} - {""}
    models: dict[str, str] = {}
    marked: dict[tuple[MadeBy, str, str], tuple[Item, list[_Mark]]] = {}
    for mark in filled:
        if len(names) > 1 and not mark.cells["rater"]:
            raise mistake(mark.row, "This row has no rater, and the file has several. Fill it in.")
        made_by = _made_by(mark)
        rater = mark.cells.get("rater") or min(names, default=path.with_suffix("").as_posix())
        item = index.item(mark)
        key = (made_by, folded(rater) if made_by == "person" else models.setdefault(folded(rater), rater), item.id)
        marked.setdefault(key, (item, []))[1].append(mark)
    groups = {key: _scored(index, item, rows) for key, (item, rows) in marked.items()}
    most = len({name for _, _, scores in groups.values() for name in scores})
    if most > MOST_CONDITIONS:
        raise BadInput(f"{path} has {most} conditions, and the limit is {MOST_CONDITIONS}. Remove some.")
    for (made_by, rater, _), (row, item, scores) in groups.items():
        if len(scores) < 2:
            raise mistake(row, "Only one answer to this question has a rank. Rank the others, or none.")
        if (worst := max(scores.values())) > max(most, len(item.answers)):
            cause = f"{quoted(max(scores, key=scores.__getitem__))} has {worst:g}, and there are only {most} to rank."
            raise mistake(row, f"{cause} Correct it, or remove a column that holds no ranks.")
        yield row, Ranking(made_by, rater, item, places(_with_twins_tied(scores, item)))


def _scored(index: _Index, item: Item, marks: list[_Mark]) -> tuple[Row, Item, dict[str, float]]:
    """One ranking's first row, its question, and each condition's rank."""
    item = index.version(item, marks)
    scores: dict[str, float] = {}
    for mark in marks:
        for name in index.conditions(mark, item):
            if name in scores:
                cure = "Columns rater, resident and question tell rankings apart."
                raise mistake(mark.row, f"{quoted(name)} is ranked twice in one ranking. {cure}")
            scores[name] = _number(mark)
    return marks[0].row, item, scores


def _with_twins_tied(scores: dict[str, float], item: Item) -> dict[str, float]:
    """Whoever had to put two identical answers in an order preferred neither."""
    tied = dict(scores)
    for card in item.cards(""):
        twins = [name for name in card.conditions if name in scores]
        tied |= {name: sum(scores[twin] for twin in twins) / len(twins) for name in twins}
    return tied


def _number(mark: _Mark) -> float:
    found = _NUMBER.fullmatch(mark.rank.casefold())
    if not found or (rank := float(found[1].replace(",", "."))) < 1:
        raise mistake(mark.row, f"{quoted(mark.rank)} is no rank. Write a number, with 1 for the most believable.")
    return rank


def _made_by(mark: _Mark) -> MadeBy:
    said = mark.cells.get("made_by", "").casefold()
    if said not in ("", "person", "model"):
        raise mistake(mark.row, f"made_by is {quoted(said)}. Write person or model.")
    return "model" if said == "model" else "person"


def _loosely(name: str) -> str:
    """R and spreadsheets turn `no-memory` into `no.memory` or `No memory`."""
    return re.sub(r"[\s._-]+", "-", folded(name))
