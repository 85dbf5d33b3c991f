"""The answers to be ranked: for each question put to a resident, what was said under each condition."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path

from townsfolk.engine.errors import BadInput
from townsfolk.files.tables import Row
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.scenario.mistakes import quoted
from townsfolk.scenario.times import parse_time
from townsfolk.study.ranking.files import heading, mistake, named_cells, open_table
from townsfolk.world.names import listed

HUMAN = "human"
MOST_CONDITIONS = 12
_LONGEST_ANSWER = 10_000
_NEEDED = ("resident", "condition", "question", "answer")


@dataclass(frozen=True)
class Card:
    """One answer, shown once, however many conditions gave it."""

    id: str
    """Made from the question and the words alone, so it tells nothing of a condition."""
    text: str
    conditions: tuple[str, ...]


@dataclass(frozen=True)
class Item:
    """One question to one resident at one moment."""

    time: Time | None
    resident: str
    question: str
    question_id: str = ""
    area: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    """By condition. None is blank."""

    @cached_property
    def id(self) -> str:
        # To the minute, since a spreadsheet drops the seconds.
        return digest(self.time and self.time // MINUTE, folded(self.resident), folded(self.question))

    def card_id(self, text: str) -> str:
        """Without the letter before it, a spreadsheet would take some for numbers."""
        return f"a-{digest(self.id, folded(text))}"

    def cards(self, rater: str) -> list[Card]:
        """In the rater's own order, which depends on the words and not on the conditions."""
        alike: dict[str, list[str]] = {}
        for condition in sorted(self.answers):
            alike.setdefault(self.card_id(self.answers[condition]), []).append(condition)
        cards = [Card(key, min(self.answers[name] for name in names), tuple(names)) for key, names in alike.items()]
        return sorted(cards, key=lambda card: digest(rater, card.id))


def folded(text: str) -> str:
    """Texts that differ only in letter case or spacing are the same."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def spellings(names: Iterable[str]) -> dict[str, str]:
    """For each name, the commonest way in which it is written, but for letter case and spacing."""
    counts = Counter(names)
    commonest = {folded(name): name for name in sorted(counts, key=lambda name: (counts[name], name))}
    return {name: commonest[folded(name)] for name in counts}


def digest(*parts: object) -> str:
    return hashlib.blake2b("\0".join(map(str, parts)).encode(errors="replace"), digest_size=6).hexdigest()


def read_answers(paths: Sequence[Path]) -> list[Item]:
    """Where several files have a condition in common, each file's conditions take its name: `small/full`."""
    files = [list(_rows(path)) for path in paths]
    every = [cells for rows in files for _, cells in rows]
    for column in ("condition", "resident"):
        spelled = spellings(cells[column] for cells in every)
        for cells in every:
            cells[column] = HUMAN if (column, folded(cells[column])) == ("condition", HUMAN) else spelled[cells[column]]
    conditions = [{cells["condition"] for _, cells in rows} for rows in files]
    shared = sum(map(len, conditions)) > len(set[str]().union(*conditions))
    stems_differ = len({folded(path.stem) for path in paths}) == len(paths)
    items: dict[str, Item] = {}
    seen: dict[tuple[str, str], Row] = {}
    for path, rows in zip(paths, files, strict=True):
        prefix = f"{path.stem if stems_differ else path.with_suffix('').as_posix()}/" * shared
        for row, cells in rows:
            about = (cells["resident"], cells["question"], cells.get("question_id", ""), cells.get("area", ""))
            item = Item(time_in(row, cells.get("time", "")), *about)
            item, condition = items.setdefault(item.id, item), prefix + cells["condition"]
            first = seen.setdefault((item.id, condition), row)
            if first is not row and item.answers.get(condition, "") != cells["answer"]:
                cause = f"Line {first.line} has another answer to this question under {quoted(condition)}."
                raise mistake(row, f"{cause} Remove one, or give it a condition of its own.")
            if cells["answer"]:
                item.answers[condition] = cells["answer"]
    if (count := len({condition for _, condition in seen})) > MOST_CONDITIONS:
        raise BadInput(f"there are {count} conditions, and the limit is {MOST_CONDITIONS}. Remove some.")
    if shared and all(len({seen[key, name].line.file for name in items[key].answers}) < 2 for key in items):
        raise BadInput("these files have no question in common. Its time, resident and wording must be the same.")
    return [items[key] for key in sorted(items)]


def time_in(row: Row, text: str) -> Time | None:
    try:
        return _parsed(text) if text else None
    except ValueError as error:
        raise mistake(row, str(error)) from None


@lru_cache(maxsize=256)
def _parsed(text: str) -> Time:
    return parse_time(text)


def _rows(path: Path) -> Iterator[tuple[Row, dict[str, str]]]:
    table = open_table(path, lambda cells: len({*map(heading, cells)} & {*_NEEDED, "rank"}), ",".join(_NEEDED))
    headings = set(map(heading, table.header.cells))
    if missing := [name for name in _NEEDED if name not in headings]:
        cure = "Ranks go after --ranks." if headings & {"rank", "rater"} else "`townsfolk survey` writes such a table."
        raise BadInput(f"{path} is no table of answers: it has no column {listed(missing)}. {cure}")
    if not table.rows:
        raise BadInput(f"{path} has a header and no answers.")
    for row in table.rows:
        cells = named_cells(table, table.rejoined(row) if heading(table.header.cells[-1]) == "answer" else row)
        if blank := [name for name in _NEEDED[:3] if not cells[name]]:
            raise mistake(row, f"This row has no {listed(blank)}. Fill it in, or remove the row.")
        if len(cells["answer"]) > _LONGEST_ANSWER:
            raise mistake(row, f"The answer passes the limit of {_LONGEST_ANSWER:,} characters. Shorten it.")
        yield row, cells
