"""What a command may spend, and what it has."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass

from townsfolk.models.choice import ModelChoice
from townsfolk.models.prices import say_cost
from townsfolk.models.request import BadModel, ModelStopped, Reply

DEFAULT_CAP = 5.0
"""Dollars, where the user names no cap: enough for a day or two of a small town on a cheap model."""


class CapReached(ModelStopped):
    """The limit on calls or on cost leaves no room. `enough` is a cap in dollars that would."""

    def __init__(self, cause: str, enough: str = "") -> None:
        super().__init__(cause)
        self.enough = enough


@dataclass(frozen=True)
class Limits:
    max_calls: int | None = None
    max_cost: float | None = None
    max_fallbacks: int = 50
    """In per cent of the latest questions."""

    def __post_init__(self) -> None:
        if self.max_calls is not None and self.max_calls < 0:
            raise BadModel(f"the limit on calls must be 0 or more, not {self.max_calls}.")
        if self.max_cost is not None and not (math.isfinite(self.max_cost) and self.max_cost >= 0):
            raise BadModel(f"the limit on cost must be 0 or more dollars, not {self.max_cost}.")
        if not 0 <= self.max_fallbacks <= 100:
            raise BadModel(f"the limit on fallbacks is a percentage, from 0 to 100, not {self.max_fallbacks}.")

    def require_prices(self, choice: ModelChoice) -> None:
        unknown = [one.model for one in choice.models if self.max_cost is not None and one.price is None]
        if unknown:
            named = f"{unknown[0]}=" * (len(choice.models) > 1)
            raise BadModel(
                f"the price of {unknown[0]} is unknown, so --max-cost cannot hold. Give it in dollars for a million "
                f"tokens in and out, as in --price {named}0.15,0.60, or use --max-calls."
            )


@dataclass(frozen=True)
class Spent:
    calls: int = 0
    tokens: int = 0
    """Computed ones: the uncached prompts and the answers."""
    cost: float | None = 0.0
    """In US dollars, or None once a call had no known price."""


class Budget:
    """A call sets aside the most that it could cost before it is sent, so calls in flight cannot pass a limit."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.cap = limits.max_cost
        """In dollars. With none, the default holds."""
        self.takes_own_cap = False
        """Whether a `max_cost` would be for this command alone."""
        self.uncounted = 0.0
        """What was committed before a cap that is for one command alone."""
        self.spent = Spent()
        self._held: list[float] = []
        self._charged = 0.0
        """What is spent, and what may have been, on calls that were given up."""
        self._waiting: list[asyncio.Future[None]] = []

    async def hold(self, most: Callable[[], float]) -> float:
        """Waits while calls in flight may yet leave room. Raises once there can be none."""
        while refusal := self._refusal(amount := most()):
            if not self._held:
                raise refusal
            self._waiting.append(asyncio.get_running_loop().create_future())
            await self._waiting[-1]
        self._held.append(amount)
        return amount

    def settle(self, held: float, reply: Reply | None, given_up: bool = False) -> None:
        """A call that failed costs nothing, but a provider may bill for one that we stopped waiting for."""
        self._held.remove(held)
        if reply:
            spent = self.spent
            cost = None if spent.cost is None or reply.cost is None else spent.cost + reply.cost
            self.spent = Spent(spent.calls + 1, spent.tokens + reply.computed, cost)
            self._charged += held if reply.cost is None else reply.cost
        elif given_up:
            self._charged += held
        waiting, self._waiting = self._waiting, []
        for call in waiting:
            if not call.done():
                call.set_result(None)

    def committed(self) -> float:
        """What is spent, or may yet be by the calls in flight."""
        return self._charged + sum(self._held)

    def _refusal(self, amount: float) -> CapReached | None:
        calls, cap = self.limits.max_calls, DEFAULT_CAP if self.cap is None else self.cap
        if calls is not None and self.spent.calls + len(self._held) >= calls:
            return CapReached(f"the limit of {calls} calls (--max-calls) is reached.")
        if not amount or (spent := self.committed() - self.uncounted) + amount <= cap:
            return None
        # A command that may have a cap of its own needs one for only what is still to come.
        apart = self.takes_own_cap and self.limits.max_cost is None
        enough = f"{math.ceil(100 * (spent * (not apart) + max(min(cap, DEFAULT_CAP), 2 * amount))) / 100:.2f}"
        cure = "allow this command more" if apart else "raise it"
        unpriced = " Calls with no known price were counted at a high guess: --price gives the true one."
        return CapReached(
            f"the limit of {say_cost(cap)} (--max-cost) is reached: {say_cost(spent)} is spent, and the next call "
            f"could cost {say_cost(amount)}. To go on, {cure}, as in --max-cost {enough}."
            + unpriced
            * (self.spent.cost is None),
            enough,
        )
