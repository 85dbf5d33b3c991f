"""What a model's tokens cost."""

import math
from dataclasses import astuple, dataclass
from functools import lru_cache

from townsfolk.models.request import BadModel

_MILLION = 1_000_000
_SAMPLE = 1000
"""Prompts are short, so this many tokens find the lowest tier of a price."""


@dataclass(frozen=True)
class Price:
    """US dollars for a million tokens."""

    tokens_in: float
    tokens_out: float
    cached: float | None = None
    """For those read from the provider's cache. The default is that of the others."""
    stored: float | None = None
    """For those written to it."""

    def __post_init__(self) -> None:
        rates = (self.tokens_in, self.tokens_out, self.cached or 0, self.stored or 0)
        if not all(isinstance(rate, int | float) and math.isfinite(rate) and rate >= 0 for rate in rates):
            raise BadModel("a price is in dollars for a million tokens, and cannot be negative.")

    @property
    def rates(self) -> list[float]:
        """As a user gives them, and as they are saved."""
        return [rate for rate in astuple(self) if rate is not None]

    def of(self, tokens_in: float, tokens_out: float, cached: float = 0, stored: float = 0) -> float:
        """`tokens_in` includes the cached and the stored."""
        reading, writing = (self.tokens_in if rate is None else rate for rate in (self.cached, self.stored))
        plain = max(0, tokens_in - cached - stored)
        return (plain * self.tokens_in + cached * reading + stored * writing + tokens_out * self.tokens_out) / _MILLION


FREE = Price(0, 0)
GUESS = Price(5, 25)
"""For the default cap to count a paid model of unknown price by. Few cost more."""


@lru_cache
def list_price(price_list: str, name: str) -> Price | None:
    """From the table that comes with genai-prices. Nothing is fetched."""
    from genai_prices import Usage, calc_price

    def rate(**usage: int) -> float:
        return float(calc_price(Usage(**usage), name, provider_id=price_list).total_price * _MILLION / _SAMPLE)

    try:
        return Price(
            rate(input_tokens=_SAMPLE),
            rate(output_tokens=_SAMPLE),
            rate(input_tokens=_SAMPLE, cache_read_tokens=_SAMPLE),
            rate(input_tokens=_SAMPLE, cache_write_tokens=_SAMPLE),
        )
    except (LookupError, ValueError):
        return None


def say_cost(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return f"${cost:,.2f}" if cost >= 0.1 or cost == 0 else f"${cost:.4f}" if cost >= 0.00005 else "under $0.0001"
