"""Answers that were paid for on behalf of a run on a worker, whose file may be lost before it comes back."""

import json
from contextlib import suppress
from pathlib import Path

from pydantic import TypeAdapter

from townsfolk.engine.errors import BadInput
from townsfolk.models import Progress, Reply, Request, Sender, Switchboard
from townsfolk.models.embedded.weights import in_keys
from townsfolk.store import DiskFull

Answer = tuple[Reply, float]
"""With the seconds that it took."""
_ANSWER = TypeAdapter(Answer)


def key_of(model: str, request: Request, seed: int, sender: Sender) -> str:
    return json.dumps([in_keys(model), request.fingerprint(), seed, sender.due])


class Receipts:
    """A line for each answer, in `RUN.answers`. It finds those that were there when it was made."""

    def __init__(self, run: Path) -> None:
        self.added = 0
        self._file = _beside(run)
        self._offsets: dict[bytes, int] = {}
        self._torn = False
        if self._file.is_symlink():
            raise BadInput(f"{self._file} is a link, and is not written through. Remove it.")
        try:
            with suppress(FileNotFoundError), self._file.open("rb") as file:
                for line in file:
                    key = line.partition(b"\t")[0]
                    self._offsets[key] = file.tell() - len(line) + len(key)
                    self._torn = not line.endswith(b"\n")
        except OSError as error:
            raise BadInput(f"cannot read {self._file}: {error.strerror}.") from error

    def __bool__(self) -> bool:
        return bool(self._offsets)

    def find(self, key: str) -> Answer | None:
        if (offset := self._offsets.get(key.encode())) is None:
            return None
        try:
            with self._file.open("rb") as file:
                file.seek(offset)
                return _ANSWER.validate_python(json.loads(file.readline()))
        except (OSError, ValueError, RecursionError):
            return None  # cut short by a kill or a full disk

    def add(self, key: str, answer: Answer) -> None:
        try:
            with self._file.open("a", encoding="ascii", newline="") as file:
                file.write("\n" * self._torn + f"{key}\t{json.dumps(_ANSWER.dump_python(answer))}\n")
        except OSError as error:
            self._torn = True
            raise DiskFull(f"cannot save to {self._file}: {error.strerror}. Make room, then go on.") from error
        self._torn, self.added = False, self.added + 1


def discard(run: Path) -> None:
    with suppress(OSError):
        _beside(run).unlink()


class Prepaid(Switchboard):
    """For a run that was begun on a cluster, and goes on without one."""

    def __init__(self, models: Switchboard, paid: Receipts) -> None:
        self.choice, self.budget, self._models, self._paid = models.choice, models.budget, models, paid

    async def send(self, request: Request, seed: int, sender: Sender) -> Answer:
        paid = self._paid.find(key_of(self.model_for(request.purpose), request, seed, sender))
        return paid or await self._models.send(request, seed, sender)

    async def check(self, progress: Progress) -> None:
        await self._models.check(progress)


def _beside(run: Path) -> Path:
    return run.with_name(f"{run.name}.answers")
