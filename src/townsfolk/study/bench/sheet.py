"""`labels.csv`: the questions for a reader, who may fill it in with a spreadsheet or a text editor."""

import csv
import io
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

from townsfolk.engine.inputs import BadInput
from townsfolk.scenario import decode_text
from townsfolk.study.bench.labelling import Item

_COLUMNS = ("id", "question", "options", "answer", "labelled_by")
_LARGEST = 5_000_000
_SPELLINGS = {"y": "yes", "true": "yes", "1": "yes", "n": "no", "false": "no", "0": "no", "a": "A", "b": "B"}
_ID_MARK = "q-"
"""Without it, a spreadsheet takes some ids for numbers, and rounds them."""


@dataclass
class Label:
    question: str
    options: str
    answer: str = ""
    by: str = ""


class Sheet:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._labels = _read(path) if path.exists() else {}
        self._changed = False

    def label(self, item: Item) -> Label:
        """The item's row, which is added if it is new."""
        key = f"{_ID_MARK}{item.id}"
        if key not in self._labels:
            self._labels[key], self._changed = Label(item.question, " or ".join(item.options)), True
        label = self._labels[key]
        if label.answer not in ("", *item.options):
            raise BadInput(f"{self.path}: the answer to {key} is {label.answer!r}. Write {' or '.join(item.options)}.")
        return label

    def fill(self, item: Item, answer: str, by: str) -> None:
        label = self.label(item)
        label.answer, label.by, self._changed = answer, by, True

    def save(self) -> None:
        """The blind questions come first, since the others tell who speaks how."""
        if not self._changed:
            return
        # Someone may have been filling it in meanwhile.
        on_disk = _read(self.path) if self.path.exists() else {}
        for key, label in on_disk.items():
            if label.answer and (ours := self._labels.setdefault(key, label)):
                ours.answer, ours.by = label.answer, label.by
        rows = sorted(self._labels.items(), key=lambda row: (row[1].options, row[0]))
        draft = self.path.with_suffix(".part")
        try:
            with draft.open("w", encoding="utf-8-sig", newline="") as file:
                csv.writer(file).writerows([_COLUMNS, *((key, *astuple(label)) for key, label in rows)])
            draft.replace(self.path)
        except OSError as error:
            raise BadInput(f"cannot write {self.path}: {error.strerror}. Is it open in a spreadsheet?") from error
        self._changed = False


def _read(path: Path) -> dict[str, Label]:
    try:
        if path.stat().st_size > _LARGEST:
            raise BadInput(f"{path} is larger than the limit of {_LARGEST:,} bytes.")
        text = decode_text(path.read_bytes())
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}.") from error
    for delimiter in ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text or ""), delimiter=delimiter, skipinitialspace=True))
        except csv.Error as error:
            raise BadInput(f"{path} cannot be read as CSV: {error}.") from error
        for number, row in enumerate(rows):
            header = [cell.strip().casefold().replace(" ", "_") for cell in row]
            if {"id", "answer"} <= set(header):
                return _labels(header, rows[number + 1 :])
    raise BadInput(f"{path} has no columns named id and answer. Save it as CSV, or remove it to get a blank one.")


def _labels(header: Sequence[str], rows: list[list[str]]) -> dict[str, Label]:
    labels: dict[str, Label] = {}
    for row in rows:
        cells = dict(zip(header, (cell.strip() for cell in row), strict=False))
        key, question, options, answer, by = (cells.get(column, "") for column in _COLUMNS)
        if key.casefold().startswith(_ID_MARK) and (answer or key.casefold() not in labels):
            answer = answer.casefold().rstrip(".")
            labels[key.casefold()] = Label(question, options, _SPELLINGS.get(answer, answer), by)
    return labels
