"""What this user has agreed to pay for one run or folder.

It is kept in their own data folder, since runs get shared, and whatever a run holds may be a stranger's word.
"""

import hashlib
import os
import uuid
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import BaseModel, Field, ValidationError

from townsfolk.files import output
from townsfolk.models.choice import ModelChoice
from townsfolk.models.request import BadModel

Dollars = Annotated[float, Field(ge=0, allow_inf_nan=False)]


class Terms(BaseModel, frozen=True):
    models: dict[str, list[Dollars]] = {}
    """Those that the user has named, each with any price that they gave."""
    cap: Dollars | None = None
    opening: Dollars | None = None
    """What a run had cost before its ledger was begun."""


class Account:
    """`key` is the run's or the folder's. With none, it is a new one's."""

    def __init__(self, key: str | None = None) -> None:
        self.key = key or uuid.uuid4().hex
        home = Path(os.environ.get("TOWNSFOLK_HOME") or user_data_path("townsfolk", appauthor=False))
        name = hashlib.blake2b(self.key.encode(errors="replace"), digest_size=16).hexdigest()
        self._file = home / "accounts" / f"{name}.json"
        self.ledger = self._file.with_suffix(".jsonl")

    @property
    def terms(self) -> Terms:
        try:
            return Terms.model_validate_json(self._file.read_bytes())
        except OSError:
            return Terms()
        except ValidationError as error:
            raise BadModel(f"{self._file} is damaged. Remove it, then name the model and its cap again.") from error

    def agree(self, choice: ModelChoice, **terms: float | None) -> None:
        """To those of the models that the user has named, and to any of the other `Terms`."""
        before = self.terms
        named = [one for one in choice.models if one.provider and one.model not in choice.unapproved]
        models = {one.model: one.given_price.rates if one.given_price else [] for one in named}
        given = {name: value for name, value in terms.items() if value is not None}
        after = before.model_copy(update={"models": before.models | models, **given})
        try:
            if after != before:
                output.write(self._file, after.model_dump_json(), overwrite=True)
        except output.Unwritable as error:
            if choice.paid:
                raise BadModel(f"{error} That file keeps the cap. TOWNSFOLK_HOME names another folder.") from error
