"""A run file as the journal of answers and vectors."""

import hashlib
from typing import Any

from townsfolk.models import Call, CallId, Reply
from townsfolk.store.run_file import RunFile

_ASKED = "WHERE resident = ? AND thought = ? AND number = ? AND reask = ? AND fingerprint = ? AND model = ?"


class RunJournal:
    def __init__(self, run: RunFile) -> None:
        self._run = run
        self._unsaved: dict[bytes, bytes] = {}

    def find_answer(self, call: CallId, fingerprint: str, model: str) -> str | None:
        row = self._find("SELECT answer FROM calls", call, fingerprint, model)
        return str(row[0]) if row else None

    def find_inherited(self, call: CallId, fingerprint: str, model: str) -> Reply | None:
        query = "SELECT answer, prompt, tokens_in, tokens_cached, tokens_out, cost FROM inherited"
        row = self._find(query, call, fingerprint, model)
        return Reply(str(row[0]), self._run.packer.unpack(row[1]), *row[2:]) if row else None

    def _find(self, query: str, call: CallId, fingerprint: str, model: str) -> Any:
        asked = (call.resident, call.thought, call.index, call.reask, fingerprint, model)
        return self._run.db.execute(f"{query} {_ASKED}", asked).fetchone()

    def save_call(self, call: Call) -> None:
        reply = call.reply
        row = (
            *(call.id.resident, call.id.thought, call.id.index, call.id.reask),
            *(call.time, call.purpose, call.model, call.fingerprint),
            *(self._run.packer.pack_prompt(reply.prompt), reply.text, call.verdict, call.fault),
            *(reply.tokens_in, reply.tokens_cached, reply.tokens_out, reply.cost, call.seconds),
        )
        with self._run.transaction():
            self._run.db.execute(f"INSERT INTO calls VALUES ({', '.join('?' * len(row))})", row)
            self.flush()

    def find_vector(self, encoder: str, text: str) -> bytes | None:
        key = _key(encoder, text)
        row = self._run.db.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).fetchone()
        return row[0] if row else self._unsaved.get(key)

    def save_vector(self, encoder: str, text: str, vector: bytes) -> None:
        self._unsaved[_key(encoder, text)] = vector

    def flush(self) -> None:
        """Vectors are saved in the transaction of the first answer or instant that may rest on them."""
        if self._unsaved:
            self._run.db.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", self._unsaved.items())
            self._unsaved.clear()


def _key(encoder: str, text: str) -> bytes:
    return hashlib.blake2b(f"{encoder}\n{text}".encode(), digest_size=12).digest()
