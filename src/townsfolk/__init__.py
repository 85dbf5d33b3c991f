"""Townsfolk: a small town whose residents remember, reflect, plan and talk.

The names below are the public interface; the subpackages are not. Each is imported when first used, so that the
command line starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from townsfolk.character.mind import Mind as Mind
    from townsfolk.character.models import Models as Models
    from townsfolk.character.offers import Action as Action
    from townsfolk.character.offers import Place as Place
    from townsfolk.character.pending import Pending as Pending
    from townsfolk.character.results import Intent as Intent
    from townsfolk.character.results import Recollection as Recollection
    from townsfolk.character.results import Reply as Reply
    from townsfolk.character.results import Status as Status
    from townsfolk.engine.running import Watcher as Watcher
    from townsfolk.mechanism import Condition as Condition
    from townsfolk.mechanism import Deed as Deed
    from townsfolk.mechanism import Experience as Experience
    from townsfolk.mechanism import Mechanism as Mechanism
    from townsfolk.mechanism import Offer as Offer
    from townsfolk.mechanism import Refusal as Refusal
    from townsfolk.mechanism import Row as Row
    from townsfolk.mechanism import World as World
    from townsfolk.models import ModelStopped as ModelStopped
    from townsfolk.town import Town as Town

_HOMES = {
    "Action": "character.offers",
    "Condition": "mechanism",
    "Deed": "mechanism",
    "Experience": "mechanism",
    "Intent": "character.results",
    "Mechanism": "mechanism",
    "Mind": "character.mind",
    "ModelStopped": "models",
    "Models": "character.models",
    "Offer": "mechanism",
    "Pending": "character.pending",
    "Place": "character.offers",
    "Recollection": "character.results",
    "Refusal": "mechanism",
    "Reply": "character.results",
    "Row": "mechanism",
    "Status": "character.results",
    "Town": "town",
    "Watcher": "engine.running",
    "World": "mechanism",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")
    return getattr(import_module(f"townsfolk.{_HOMES[name]}"), name)
