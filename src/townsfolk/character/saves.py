"""A mind's file: a SQLite database, to which each change is added. A mind with no file has one in memory."""

import json
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from townsfolk.character.card import Card
from townsfolk.files import output
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Profile, Record
from townsfolk.mind.core.state import MindState, dump_record, load_record
from townsfolk.mind.memory import Memory, Source

_FORMAT = 2
_APPLICATION = int.from_bytes(b"Mind")
_SCHEMA = f"""
BEGIN;
CREATE TABLE card (id INTEGER PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE memories (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, kind TEXT NOT NULL, text TEXT NOT NULL,
    importance INTEGER NOT NULL, source TEXT NOT NULL, rated_by TEXT NOT NULL, accessed INTEGER NOT NULL,
    encoder TEXT NOT NULL, vector BLOB NOT NULL, speaker TEXT NOT NULL, act TEXT NOT NULL);
CREATE TABLE records (type TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (type, key));
CREATE TABLE audit (id INTEGER PRIMARY KEY, time INTEGER NOT NULL, who TEXT NOT NULL, kind TEXT NOT NULL,
    text TEXT NOT NULL, prompt TEXT NOT NULL, note TEXT NOT NULL);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {_FORMAT};
"""
_MIGRATIONS = {
    2: (
        "ALTER TABLE memories ADD COLUMN speaker TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE memories ADD COLUMN act TEXT NOT NULL DEFAULT ''",
        # In every language, the memory of a line opens with the name of who said it.
        """WITH names (name) AS (
            SELECT note FROM audit WHERE who = 'person'
            UNION SELECT json_extract(value, '$.name') FROM records WHERE type IN ('profile', 'relationship')
        ) UPDATE memories SET speaker = coalesce(
            (SELECT name FROM names WHERE instr(memories.text, name) = 1 ORDER BY length(name) DESC), ''
        ) WHERE kind = 'speech'""",
    ),
}
"""Each brings a file up to the format that is its key."""
_MOST_SCHEMA_CHANGES = 8
"""In one commit."""
# Apart from the schema, since a file is whole without it.
_RECEIPTS = "CREATE TABLE IF NOT EXISTS receipts (key TEXT PRIMARY KEY, request TEXT NOT NULL, result TEXT)"
_NO_DRAFTS = "UPDATE audit SET text = '', prompt = '' WHERE kind = 'warm' AND prompt != ''"
"""Some saves hold what a player typed and never sent."""
RECEIPTS_KEPT = 1000


class BadSave(ValueError):
    """A mind's file cannot be read or written."""


class Save:
    """Changes wait until `seal`, and then `write` writes them all or none. After a failure they go with the next."""

    def __init__(self, path: Path | None = None, keep: bool = False) -> None:
        """Unless it is to `keep` the file, `read` takes a copy and lets go of it."""
        self._name = str(path or "the mind")
        self._keep = keep or path is None
        self._waiting: list[tuple[str, tuple[object, ...]]] = []
        self._sealed: list[tuple[str, tuple[object, ...]]] = []
        self._lock = threading.RLock()
        if path and not (path.is_file() if not keep else path.parent.is_dir() and not path.is_dir()):
            raise BadSave(f"cannot open {path}: there is no such {'folder, or it is one' if keep else 'file'}.")
        with self._explained("open"):
            if path:
                _drop_foreign_logs(path)
            self._db = sqlite3.connect(path or ":memory:", timeout=0, isolation_level=None, check_same_thread=False)
            try:
                if path and keep:
                    self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
                self.card = self._card()
                if path and keep:
                    # This takes the lock, on the game's own thread, which must not wait for the disk.
                    self._db.executescript("PRAGMA synchronous = OFF; BEGIN EXCLUSIVE; COMMIT")
            except Exception:
                self._db.close()
                raise

    def read(self, card: Card, encoder: str) -> tuple[MindState, dict[str, bytes]]:
        """The mind, and those of its memories' vectors that this encoder made."""
        with self._explained("read"):
            if not self._keep:
                with closing(self._db) as file:
                    self._db = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
                    file.backup(self._db)
                self._keep = True
            # With no write-ahead log, the file alone is the whole mind, and can be copied.
            self._db.executescript(
                "PRAGMA synchronous = NORMAL; PRAGMA journal_mode = TRUNCATE; PRAGMA secure_delete = ON"
            )
            if self.card is None:
                self._db.executescript(_SCHEMA)
                self._db.execute("INSERT INTO card VALUES (1, ?)", [card.model_dump_json()])
                self._db.execute("COMMIT")
                self.card = card
            if (verdict := self._db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise sqlite3.DatabaseError(verdict.splitlines()[-1])
            for number in range(self._db.execute("PRAGMA user_version").fetchone()[0] + 1, _FORMAT + 1):
                self._waiting += [(one, ()) for one in (*_MIGRATIONS[number], f"PRAGMA user_version = {number}")]
            self._waiting += [(_RECEIPTS, ()), (_NO_DRAFTS, ())]
            self.seal()
            self.write()
            return self._mind(encoder)

    @property
    def is_behind(self) -> bool:
        return bool(self._waiting or self._sealed)

    def put_card(self, card: Card) -> None:
        self._waiting.append(("UPDATE card SET value = ?", (card.model_dump_json(),)))

    def put_record(self, record: Record) -> None:
        kind, value = dump_record(record)
        self._waiting.append(("REPLACE INTO records VALUES (?, ?, ?)", (kind, record.key, value)))

    def put_memory(self, memory: Memory, encoder: str, vector: bytes) -> None:
        source = json.dumps([memory.source.kind, memory.source.ref, memory.source.evidence])
        row = (memory.id, memory.time, memory.kind, memory.text, memory.importance, source, memory.rated_by)
        rest = (memory.time, encoder, vector, memory.speaker, memory.act)
        self._waiting.append((f"REPLACE INTO memories VALUES ({'?, ' * 11}?)", (*row, *rest)))

    def touch(self, memory_id: int, time: Time) -> None:
        self._waiting.append(("UPDATE memories SET accessed = ? WHERE id = ?", (time, memory_id)))

    def log(self, time: Time, who: str, kind: str, text: str, prompt: str = "", note: str = "") -> None:
        self._waiting.append(
            ("INSERT INTO audit VALUES (NULL, ?, ?, ?, ?, ?, ?)", (time, who, kind, text, prompt, note))
        )

    def put_receipt(self, key: str, request: str, result: str | None) -> None:
        self._waiting.append(("REPLACE INTO receipts VALUES (?, ?, ?)", (key, request, result)))
        self._waiting.append(("DELETE FROM receipts WHERE rowid <= last_insert_rowid() - ?", (RECEIPTS_KEPT,)))

    def receipt(self, key: str) -> tuple[str, str | None] | None:
        with self._explained("read"):
            row = self._db.execute("SELECT request, result FROM receipts WHERE key = ?", [key]).fetchone()
        return row and (row[0], row[1])

    def seal(self) -> None:
        """The changes so far belong together."""
        self._sealed += self._waiting
        self._waiting = []

    def write(self) -> None:
        """It waits for the disk, and may be called from any thread."""
        with self._explained("write"):
            if changes := self._sealed[:]:
                with self._db:
                    self._db.execute("BEGIN")
                    stamp = self._db.execute("PRAGMA schema_version").fetchone()[0]
                    self._db.execute(f"PRAGMA schema_version = {_after(stamp)}")  # see _drop_foreign_logs
                    for statement, values in changes:
                        self._db.execute(statement, values)
                del self._sealed[: len(changes)]

    def audit(self, after: int, limit: int) -> list[dict[str, Any]]:
        with self._explained("read"):
            rows = self._db.execute("SELECT * FROM audit WHERE id > ? ORDER BY id LIMIT ?", (after, limit))
            return [dict(zip((column[0] for column in rows.description), row, strict=True)) for row in rows]

    def copy_to(self, path: Path) -> None:
        """Whatever happens, `path` holds either what it held before or the whole mind."""
        with self._explained("write", path):
            own = self._db.execute("PRAGMA database_list").fetchone()[2]
            if path.exists():
                if own and path.samefile(own):
                    return
                _make_way(path)
            with output.drafted(path, overwrite=True) as draft:
                self._db.execute("VACUUM INTO ?", [os.fspath(draft)])

    def close(self) -> None:
        with self._lock:
            if self._keep:
                with suppress(sqlite3.Error):
                    self._db.execute("PRAGMA journal_mode = DELETE")  # this removes the empty journal
            self._db.close()

    def _card(self) -> Card | None:
        """None for a new file, or one whose making was cut short."""
        if self._keep and not self._db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            return None
        application, version = self._db.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
        if application != _APPLICATION:
            raise BadSave(f"{self._name} is not a saved mind. Name one that Mind.save wrote.")
        if version > _FORMAT:
            raise BadSave(f"{self._name} was saved by a newer Townsfolk, in format {version}. Upgrade to open it.")
        return Card.model_validate_json(self._db.execute("SELECT value FROM card").fetchone()[0])

    def _mind(self, encoder: str) -> tuple[MindState, dict[str, bytes]]:
        mind = MindState(load_record(*row) for row in self._db.execute("SELECT type, value FROM records"))
        vectors, accessed = {}, []
        for row in self._db.execute("SELECT * FROM memories ORDER BY id"):
            number, time, kind, text, importance, stored, rated_by, last, made_by, vector, speaker, act = row
            origin, ref, evidence = json.loads(stored)
            source = Source(origin, ref, tuple(evidence))
            mind.stream.add(Memory(number, time, kind, text, importance, source, rated_by, speaker, act))
            accessed.append(last)
            if made_by == encoder:
                vectors[text] = vector
        mind.stream.accessed[:] = accessed
        assert mind.get(Profile) or not accessed
        return mind, vectors

    @contextmanager
    def _explained(self, doing: str, path: Path | None = None) -> Iterator[None]:
        name = path or self._name
        try:
            with self._lock:  # `write` may be under way on another thread
                yield
        except (BadSave, output.Unwritable) as error:
            raise BadSave(*error.args) from error
        except (sqlite3.OperationalError, OSError) as error:
            if "locked" in str(error):
                raise BadSave(f"{name} is in use by another mind. Close that one, or its process, first.") from error
            cure = "Check that its folder exists, may be written to, and has room."
            raise BadSave(f"cannot {doing} {name}: {getattr(error, 'strerror', None) or error}. {cure}") from error
        except (sqlite3.Error, ValueError, LookupError, TypeError, AssertionError) as error:
            cause = (str(error) or "a part is missing").splitlines()[0]
            raise BadSave(f"{name} is damaged, or is not a saved mind: {cause}. Use an earlier save.") from error


def _after(stamp: int) -> int:
    """Far from the next number, which SQLite gives to a copy."""
    return stamp * 48271 % (2**31 - 1)


def _drop_foreign_logs(path: Path) -> None:
    """A backup may have been put over a file whose mind was killed. SQLite would lay the old file's log over it.

    Each commit first changes a stamp in the header, so its journal begins with the header as it was.
    """
    wal, journal = (Path(f"{path.resolve()}-{log}") for log in ("wal", "journal"))
    if wal.exists() and _head(path)[18:19] != b"\2":  # the file is of a kind that has no write-ahead log
        wal.unlink()
    head = _head(journal)
    page = head[int.from_bytes(head[20:24]) + 4 :]
    if head[:1] != b"\0" and page.startswith(b"SQLite format 3\0"):
        was, now = (int.from_bytes(header[40:44]) for header in (page, _head(path)))
        # Each new table or column adds one to the stamp. A live mind's journal would have changed meanwhile.
        if now != was and not 0 <= now - _after(was) <= _MOST_SCHEMA_CHANGES and _head(journal) == head:
            journal.unlink()


def _head(path: Path) -> bytes:
    with suppress(FileNotFoundError), path.open("rb") as file:
        return file.read(2**16 + 100)
    return b""


def _make_way(path: Path) -> None:
    """Another mind may be living in the file. One that was killed there may have left a log, which this folds in."""
    _drop_foreign_logs(path)
    with closing(sqlite3.connect(path, timeout=0)) as old:
        try:
            tables = old.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
            ours = not tables or old.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError:
            ours = path.suffix == ".mind" or _head(path)[68:72] == _APPLICATION.to_bytes(4)  # a damaged save may go
    if not ours:
        raise BadSave(f"{path} already exists, and is not a saved mind. Pick another name.")
