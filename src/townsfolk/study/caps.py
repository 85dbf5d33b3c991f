"""The budget of a command that works on a run. One cap in dollars holds for all such commands together."""

from pathlib import Path

from townsfolk.engine.model_options import account_of
from townsfolk.models import Budget, Limits, ModelChoice
from townsfolk.models.account import Account
from townsfolk.models.purse import Purse
from townsfolk.store import RunFile
from townsfolk.study import costs


def for_new_run(account: Account, choice: ModelChoice, limits: Limits) -> Budget:
    return _budget(account, choice, limits, 0, None)


def for_run(path: Path, choice: ModelChoice, limits: Limits) -> Budget:
    """A `max_cost` is the run's cap from now on, and counts all that the run has cost."""
    with RunFile.read(path) as run:
        account, cost, noted = account_of(run), costs.known_cost(run), costs.noted_cap(run)
    return _budget(account, choice, limits, cost, noted)


def for_questions(path: Path, choice: ModelChoice, limits: Limits) -> Budget:
    """A `max_cost` is for this command alone. With none, the run's cap holds."""
    budget = for_run(path, choice, Limits(limits.max_calls))
    budget.takes_own_cap = True
    if limits.max_cost is not None:
        budget.limits, budget.cap, budget.uncounted = limits, limits.max_cost, budget.committed()
    return budget


def _budget(account: Account, choice: ModelChoice, limits: Limits, cost: float, noted: float | None) -> Budget:
    limits.require_prices(choice)
    account.agree(choice, cap=limits.max_cost)
    if not choice.paid or choice.refusal:
        return Budget(limits)
    terms = account.terms
    opening = cost if terms.opening is None else terms.opening
    account.agree(choice, opening=opening)
    purse = Purse(limits, account.ledger, account, opening, noted)
    purse.cap = purse.cap if terms.cap is None else terms.cap
    purse.keep(choice)
    return purse
