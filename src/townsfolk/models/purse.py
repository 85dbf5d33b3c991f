"""One budget for all that is ever spent on a run or a folder, so that a command given again does not get it afresh."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field, ValidationError

from townsfolk.models.account import Account, Dollars
from townsfolk.models.budget import DEFAULT_CAP, Budget, Limits, Spent
from townsfolk.models.choice import ModelChoice
from townsfolk.models.request import BadModel, ModelStopped, Reply


class _Entry(BaseModel):
    """A call has one line when it is sent, with `held` alone, and one when it is over. A new cap has a line too."""

    held: Dollars
    charged: Dollars | None = None
    tokens: Annotated[int, Field(ge=0)] | None = None
    """None if no answer came."""
    priced: bool = True
    cap: Dollars | None = None


class Purse(Budget):
    """A call that a kill left unanswered counts at the most that it could have cost, as do other commands' calls.

    `opening` was spent before the ledger was begun. `noted` is the cap that a run names.
    """

    def __init__(
        self, limits: Limits, ledger: Path, account: Account, opening: float = 0, noted: float | None = None
    ) -> None:
        super().__init__(limits)
        self.unpriced = 0
        """Calls in the ledger whose cost is not known."""
        self._ledger, self._account, self._noted = ledger, account, noted
        self._closed: ModelStopped | None = None
        self._paid, self._unsettled = opening, 0.0
        self._calls = self._tokens = self._read = 0
        self._torn = False
        if ledger.is_symlink():
            raise BadModel(f"{ledger} is a link, and is not written through. Put the file itself there.")
        spent = self.committed()
        self.earlier = Spent(self._calls, self._tokens, None if self.unpriced else spent)
        if self.cap is None:
            # A cap that only a file names may be a stranger's, so it can lower the default but not lift it.
            own, caps = account.terms.cap, (self._noted, spent + DEFAULT_CAP)
            self.cap = (
                own if own is not None and own == self._noted else min(one for one in (own, *caps) if one is not None)
            )

    @classmethod
    def of_folder(cls, limits: Limits, folder: Path) -> "Purse":
        return cls(limits, folder / "spending.jsonl", Account(str(folder.resolve())))

    def keep(self, choice: ModelChoice) -> None:
        """The cap holds from now on."""
        self._account.agree(choice, cap=self.cap)
        if self.cap != self._noted:
            self._note(_Entry(held=0, cap=self.cap))

    def close(self) -> None:
        """No further call is sent. Those in flight are answered and saved."""
        self._closed = ModelStopped("the experiment has stopped.")

    async def hold(self, most: Callable[[], float]) -> float:
        held = await super().hold(most)
        try:
            if self._closed:
                raise self._closed
            self._note(_Entry(held=held))
        except ModelStopped:
            super().settle(held, None)
            raise
        return held

    def settle(self, held: float, reply: Reply | None, given_up: bool = False) -> None:
        super().settle(held, reply, given_up)
        charged = held * given_up if reply is None else held if reply.cost is None else reply.cost
        priced = reply is None or reply.cost is not None
        try:
            self._note(_Entry(held=held, charged=charged, tokens=reply and reply.computed, priced=priced))
        except ModelStopped as full:
            self._closed = full  # the answer in hand may yet be saved

    def committed(self) -> float:
        try:
            with self._ledger.open("rb") as file:
                file.seek(self._read)
                lines = file.readlines()
        except (FileNotFoundError, NotADirectoryError):
            lines = []
        except OSError as error:
            raise BadModel(f"cannot read {self._ledger}: {error.strerror}.") from error
        for line in lines:
            self._read, self._torn = self._read + len(line), not line.endswith(b"\n")
            self._count(line)
        self._unsettled = max(0, round(self._unsettled, 12))
        return self._paid + self._unsettled

    def _count(self, line: bytes) -> None:
        try:
            entry = _Entry.model_validate(json.loads(line))
        except ValidationError as error:
            raise BadModel(f"{self._ledger} has a line that records no call: {line[:80]!r}. Remove it.") from error
        except (ValueError, RecursionError):
            return  # cut short by a full disk or a loss of power
        self._unsettled += entry.held if entry.charged is None else -entry.held
        self._paid += entry.charged or 0
        self._calls += entry.tokens is not None
        self._tokens += entry.tokens or 0
        self.unpriced += not entry.priced
        self._noted = self._noted if entry.cap is None else entry.cap

    def _note(self, entry: _Entry) -> None:
        try:
            with self._ledger.open("a", encoding="utf-8") as file:
                file.write("\n" * self._torn + entry.model_dump_json(exclude_defaults=True) + "\n")
        except OSError as error:
            raise ModelStopped(f"cannot save to {self._ledger}: {error.strerror}. Make room, then go on.") from error
        self._torn = False
