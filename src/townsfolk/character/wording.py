"""The town's templates as a game needs them. They are put in the place of the town's own, as a user's would be."""

from functools import cache
from importlib.resources import files

from townsfolk.mind.core.templates import Templates, built_in


def _text(name: str) -> str:
    return files("townsfolk.character").joinpath("prompts", name).read_text(encoding="utf-8")


@cache
def for_thoughts() -> Templates:
    """A macro that is defined again replaces the first."""
    return (("parts.j2", f"{built_in()['parts.j2']}\n{_text('parts.j2')}"),)


@cache
def for_replies() -> Templates:
    return (*for_thoughts(), *((f"{folder}/speak.j2", _text(f"{folder}_reply.j2")) for folder in ("brief", "judged")))
