"""The audit trail of interviews, which lie outside a run's story."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from townsfolk.models import Call
from townsfolk.models.embedded.weights import renamed
from townsfolk.store import formats
from townsfolk.store.errors import RunFileError
from townsfolk.store.run_file import RunFile
from townsfolk.store.schema import FORMAT

_COLUMNS = ("time", "resident", "role", "question", "answer", "model", "calls")


def save_interview(
    path: Path,
    time: int,
    resident: str,
    role: str | None,
    question: str,
    answer: str | None,
    calls: Sequence[Call],
    finished: bool = True,
    survey: Mapping[str, Any] | None = None,
) -> None:
    """Into the run; or, if that cannot be written, into `RUN.interviews.jsonl` beside it or in the working folder.

    One that was cut short goes there too: in the run it would count as asked, and as failed.
    `survey` is what a survey needs to find the answer again, and names the `model`. It follows the calls in their list.
    """
    counts = ("tokens_in", "tokens_cached", "tokens_out", "cost")
    exchanges: list[dict[str, Any]] = [
        {"prompt": call.reply.prompt, "answer": call.reply.text, "verdict": call.verdict, "reask": call.id.reask}
        | {"index": call.id.index, "fingerprint": call.fingerprint}
        | {"seconds": call.seconds, **{count: getattr(call.reply, count) for count in counts}}
        for call in calls
    ]
    exchanges += [{"survey": survey}] if survey else []
    model = calls[0].model if calls else survey["model"] if survey else ""
    values = (time, resident, role, question, answer, model, json.dumps(exchanges))
    if finished:
        with suppress(sqlite3.OperationalError):
            with closing(formats.guarded(path)) as db:
                formats.migrate(db)  # or the row would be taken for one of the file's own format
                db.execute("INSERT INTO interviews VALUES (?, ?, ?, ?, ?, ?, ?)", values)
            return
    for file in _side_files(path):
        if file.is_symlink():
            continue
        try:
            with file.open("a", encoding="utf-8") as side:
                side.write(json.dumps(dict(zip(_COLUMNS, values, strict=True), format=FORMAT)) + "\n")
            return
        except OSError:
            continue
    raise RunFileError(f"cannot record the interview in or beside {path}. Ask from a folder that can be written.")


def read_interviews(run: RunFile) -> list[dict[str, Any]]:
    """Those in the run, then those in its side files."""
    saved = run.db.execute(f"SELECT {', '.join(_COLUMNS)} FROM interviews ORDER BY rowid")
    rows = [_unpacked(dict(zip(_COLUMNS, values, strict=True))) for values in saved]
    for file in _side_files(run.path):
        if file.is_symlink() or not file.is_file():  # a shared run may come with a link to any file
            continue
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            try:
                row = json.loads(line)
                rows.append(_unpacked(row if "format" in row else row | {"model": renamed(row["model"])}))
            except (ValueError, KeyError, TypeError) as error:
                raise RunFileError(f"line {number} of {file} is not an interview. Mend or remove it.") from error
    return rows


def _unpacked(row: Mapping[str, Any]) -> dict[str, Any]:
    entries = json.loads(row["calls"])
    survey = next((entry["survey"] for entry in entries if "survey" in entry), None)
    calls = [entry for entry in entries if "survey" not in entry]
    return {column: row[column] for column in _COLUMNS} | {"calls": calls, "survey": survey}


def _side_files(path: Path) -> list[Path]:
    folders = dict.fromkeys((path.parent.resolve(), Path.cwd().resolve()))
    return [folder / f"{path.name}.interviews.jsonl" for folder in folders]
