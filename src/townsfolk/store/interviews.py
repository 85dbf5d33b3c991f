"""The audit trail of interviews, which lie outside a run's story."""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from townsfolk.models import Call
from townsfolk.store.run_file import RunFileError


def save_interview(
    path: Path, time: int, resident: str, role: str | None, question: str, answer: str | None, calls: Sequence[Call]
) -> None:
    """Into the run; or, if that cannot be written, into `RUN.interviews.jsonl` beside it or in the working folder."""
    counts = ("tokens_in", "tokens_cached", "tokens_out")
    exchanges = [
        {"prompt": call.reply.prompt, "answer": call.reply.text, "verdict": call.verdict, "reask": call.id.reask}
        | {"seconds": call.seconds, **{count: getattr(call.reply, count) for count in counts}}
        for call in calls
    ]
    row = {
        **{"time": time, "resident": resident, "role": role, "question": question, "answer": answer},
        **{"model": calls[0].model, "calls": json.dumps(exchanges)},
    }
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=rw", uri=True, timeout=30)) as db, db:
            db.execute("INSERT INTO interviews VALUES (?, ?, ?, ?, ?, ?, ?)", tuple(row.values()))
        return
    except sqlite3.OperationalError:
        pass
    for folder in (path.parent, Path.cwd()):
        try:
            with (folder / f"{path.name}.interviews.jsonl").open("a", encoding="utf-8") as side:
                side.write(json.dumps(row) + "\n")
            return
        except OSError:
            continue
    raise RunFileError(f"cannot record the interview in or beside {path}. Ask from a folder that can be written.")
