"""The journal of a command that has no run: a file beside its output, so that it goes on where it was stopped."""

import json
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from townsfolk.files import output
from townsfolk.models.embedded.weights import in_keys
from townsfolk.models.journal import Call, CallId, NoJournal
from townsfolk.models.request import ModelStopped, Reply

_MARK = b"# Answers for an unfinished `townsfolk"
_HEADING = _MARK + b"` command. Delete this file to start afresh."


def journal_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.answers")


class FileJournal(NoJournal):
    """One JSON line an answer. Those of another seed, model or question are kept, and match nothing."""

    def __init__(self, path: Path, seed: int) -> None:
        """The file is made at once, so that nothing is paid for that cannot be kept. Raises OSError."""
        self.path = path
        self._seed = seed
        self._replies: dict[str, Reply] = {}
        heading, *lines = path.read_bytes().splitlines() or [b""] if path.exists() else [b""]
        if (heading or lines) and not heading.startswith(_MARK):
            cure = "Move it, or change --out."
            raise output.Unwritable(f"{path} is in the way: the answers are kept under that name. {cure}")
        for line in lines:
            with suppress(ValueError, TypeError, RecursionError):  # a crash may have cut the last one short
                key, text, *tokens = json.loads(line)
                self._replies[key] = Reply(str(text), "", *tokens[:3])
        self._append(b"" if heading else _HEADING)

    def find_inherited(self, call: CallId, fingerprint: str, model: str) -> Reply | None:
        return self._replies.get(self._key(call, fingerprint, model))

    def save_call(self, call: Call) -> None:
        if (key := self._key(call.id, call.fingerprint, call.model)) in self._replies:
            return
        reply = call.reply
        line = json.dumps([key, reply.text, reply.tokens_in, reply.tokens_cached, reply.tokens_out])
        try:
            self._append(f"\n{line}".encode())
        except OSError as error:
            raise ModelStopped(f"cannot keep answers in {self.path}: {error.strerror}. Make room there.") from error
        self._replies[key] = reply

    def close(self, done: bool) -> None:
        if done or not self._replies:
            with suppress(OSError):
                self.path.unlink()

    def _key(self, call: CallId, fingerprint: str, model: str) -> str:
        return " ".join(map(str, (self._seed, in_keys(model), *astuple(call)[1:], fingerprint)))

    def _append(self, content: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(content)
