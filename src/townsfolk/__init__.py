"""Townsfolk: a small town whose residents remember, reflect, plan and talk.

The names below are the public interface; the subpackages are not. Each is imported when first used, so that the
command line starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from townsfolk.engine.running import Watcher
    from townsfolk.mind.mind import Mind
    from townsfolk.models import ModelStopped
    from townsfolk.town import Town

__all__ = ["Mind", "ModelStopped", "Town", "Watcher"]

_HOMES = {"Mind": "mind.mind", "ModelStopped": "models", "Town": "town", "Watcher": "engine.running"}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'townsfolk' has no attribute {name!r}")
    return getattr(import_module(f"townsfolk.{_HOMES[name]}"), name)
