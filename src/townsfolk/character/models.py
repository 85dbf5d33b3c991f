"""`Models`: the language model and the encoder that a game's minds share."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self, get_args

from townsfolk.character import background
from townsfolk.character.exchange import Exchange
from townsfolk.character.pending import Pending
from townsfolk.character.results import Status
from townsfolk.engine import model_options
from townsfolk.engine.errors import BadInput
from townsfolk.mind.core.settings import Detail
from townsfolk.models import Limits, hub


class Models:
    """Give one to any number of minds. Making it costs nothing: each model is loaded when it is first needed.

    `folder` is one that `townsfolk download --to` filled, and with it nothing is downloaded. `max_calls` and `max_cost`
    cap all the minds together. `price` is in dollars for a million tokens in and out. `patience` is how many seconds a
    player's answer may take.
    """

    def __init__(
        self,
        model: str = "local",
        *,
        base_url: str | Sequence[str] | None = None,
        folder: str | Path | None = None,
        detail: Detail | None = None,
        concurrency: int | None = None,
        max_calls: int | None = None,
        max_cost: float | None = None,
        price: Sequence[float] | None = None,
        patience: float = 60,
    ) -> None:
        if detail not in (None, *get_args(Detail)):
            raise BadInput(f"detail must be lean or full, not {detail!r}.")
        if not patience > 0:
            raise BadInput(f"patience must be more than 0 seconds, not {patience!r}.")
        shipped = None if folder is None else Path(folder).expanduser().resolve()
        if shipped:
            if not shipped.is_dir():
                raise BadInput(f"{shipped} is no folder. Make it with: townsfolk download --to {folder}")
            hub.look_in(shipped)
        prices = {"": price} if price else None
        choice = model_options.choose(model=model, base_url=base_url, concurrency=concurrency, prices=prices)
        self.detail: Detail = detail or ("lean" if choice.embedded else "full")
        self._exchange = Exchange(replace(choice, interruptible=True), Limits(max_calls, max_cost), shipped, patience)

    @property
    def status(self) -> Status:
        return self._exchange.status

    def close(self) -> Pending[None]:
        """Free the model's memory. It is done for you when the process ends."""
        return background.submit(self._exchange.shut)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close().result()


def exchange_of(models: Models) -> Exchange:
    return models._exchange
