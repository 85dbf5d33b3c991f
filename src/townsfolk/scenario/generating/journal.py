"""The answers so far, kept in a file beside the output, so that a stopped command goes on where it was."""

import json
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from townsfolk.models import Call, CallId, ModelStopped, NoJournal
from townsfolk.models.embedded.weights import in_keys
from townsfolk.scenario.mistakes import ScenarioError

_HEADING = b"# Answers for an unfinished `townsfolk new`. Delete this file to start afresh."


def journal_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.answers")


class FileJournal(NoJournal):
    """One JSON line an answer. Those of another seed, model or description are kept, and match nothing."""

    def __init__(self, path: Path, seed: int) -> None:
        """The file is made at once, so that nothing is paid for that cannot be kept. Raises OSError."""
        self.path = path
        self._seed = seed
        self._answers: dict[str, str] = {}
        heading, *lines = path.read_bytes().splitlines() or [b""] if path.exists() else [b""]
        if (heading or lines) and heading != _HEADING:
            raise ScenarioError(
                f"{path} is in the way: the answers are kept under that name. Move it, or change --out."
            )
        for line in lines:
            with suppress(ValueError, TypeError, RecursionError):  # a crash may have cut the last one short
                key, text = json.loads(line)
                self._answers[key] = str(text)
        self._append(b"" if heading else _HEADING)

    def find_answer(self, call: CallId, fingerprint: str, model: str) -> str | None:
        return self._answers.get(self._key(call, fingerprint, model))

    def save_call(self, call: Call) -> None:
        key = self._key(call.id, call.fingerprint, call.model)
        try:
            self._append(b"\n" + json.dumps([key, call.reply.text]).encode())
        except OSError as error:
            raise ModelStopped(f"cannot keep answers in {self.path}: {error.strerror}. Make room there.") from error
        self._answers[key] = call.reply.text

    def close(self, done: bool) -> None:
        if done or not self._answers:
            with suppress(OSError):
                self.path.unlink()

    def _key(self, call: CallId, fingerprint: str, model: str) -> str:
        return " ".join(map(str, (self._seed, in_keys(model), *astuple(call)[1:], fingerprint)))

    def _append(self, content: bytes) -> None:
        with self.path.open("ab") as file:
            file.write(content)
