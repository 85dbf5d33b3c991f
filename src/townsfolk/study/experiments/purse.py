"""One budget for all that is ever spent in a folder, so that a job that is started again does not get it afresh."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from townsfolk.engine.inputs import BadInput
from townsfolk.models import Budget, Limits, ModelStopped, Reply, Spent
from townsfolk.store import DiskFull

_Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class _Entry(BaseModel):
    """A call has one line when it is sent, with `held` alone, and one when it is over."""

    held: _Dollars
    charged: _Dollars | None = None
    tokens: Annotated[int, Field(ge=0)] | None = None
    """None if no answer came."""
    priced: bool = True


class Purse(Budget):
    """A call that a kill left unanswered counts at the most that it could have cost."""

    def __init__(self, limits: Limits, file: Path) -> None:
        super().__init__(limits)
        self.unpriced = 0
        """Earlier calls whose cost is not known."""
        self._file = file
        self._closed: ModelStopped | None = None
        self._torn = False
        if file.is_symlink():
            raise BadInput(f"{file} is a link, and is not written through. Put the file itself there.")
        if file.exists():
            self._read()

    @property
    def capped(self) -> bool:
        return self.limits.max_calls is not None or self.limits.max_cost is not None

    def close(self) -> None:
        """No further call is sent. Those in flight are answered and saved."""
        self._closed = ModelStopped("the experiment has stopped.")

    async def hold(self, most: Callable[[], float]) -> float:
        held = await super().hold(most)
        try:
            if self._closed:
                raise self._closed
            self._note(_Entry(held=held))
        except (ModelStopped, DiskFull):
            super().settle(held, None)
            raise
        return held

    def settle(self, held: float, reply: Reply | None, given_up: bool = False) -> None:
        super().settle(held, reply, given_up)
        charged = held * given_up if reply is None else held if reply.cost is None else reply.cost
        priced = reply is None or reply.cost is not None
        try:
            self._note(_Entry(held=held, charged=charged, tokens=reply and reply.computed, priced=priced))
        except DiskFull as full:
            self._closed = ModelStopped(str(full))  # the answer in hand may yet be saved

    def _note(self, entry: _Entry) -> None:
        try:
            with self._file.open("a", encoding="utf-8") as file:
                file.write("\n" * self._torn + entry.model_dump_json(exclude_defaults=True) + "\n")
        except OSError as error:
            raise DiskFull(f"cannot save to {self._file}: {error.strerror}. Make room, then go on.") from error
        self._torn = False

    def _read(self) -> None:
        try:
            content = self._file.read_bytes()
        except OSError as error:
            raise BadInput(f"cannot read {self._file}: {error.strerror}.") from error
        self._torn = content[-1:] not in (b"", b"\n")
        calls = tokens = 0
        paid = unsettled = 0.0
        for number, line in enumerate(content.splitlines(), 1):
            try:
                entry = _Entry.model_validate(json.loads(line))
            except ValidationError as error:
                raise BadInput(f"line {number} of {self._file} is no record of a call. Mend or remove it.") from error
            except (ValueError, RecursionError):
                continue  # cut short by a full disk or a loss of power
            unsettled += entry.held if entry.charged is None else -entry.held
            paid += entry.charged or 0
            calls, tokens = calls + (entry.tokens is not None), tokens + (entry.tokens or 0)
            self.unpriced += not entry.priced
        self._charged = paid + max(0, round(unsettled, 12))
        self.spent = Spent(calls, tokens, None if self.unpriced else self._charged)
