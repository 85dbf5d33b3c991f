"""What drove a run: one leg for each change of version, seed, models or prompts."""

from pydantic import BaseModel, TypeAdapter

from townsfolk.mind.core.clock import Time
from townsfolk.store.run_file import RunFile


class Leg(BaseModel, frozen=True):
    after: Time
    """Whatever landed after this time, and up to the next leg's, is this leg's work."""
    versions: dict[str, str]
    seed: int
    model: str
    model_for: dict[str, str] = {}
    prompts: str | None = None
    """The hash of all the templates."""
    own_prompts: list[str] = []


_LEGS = TypeAdapter(list[Leg])


def legs_of(run: RunFile) -> list[Leg]:
    return _LEGS.validate_python(run.meta("history") or [])


def begin_leg(run: RunFile, leg: Leg) -> None:
    legs = [one for one in legs_of(run) if one.after < leg.after]
    if not legs or legs[-1].model_copy(update={"after": leg.after}) != leg:
        legs.append(leg)
    run.set_meta(history=_LEGS.dump_python(legs))
