"""A question as it is put to the model, and what a right answer to it must hold."""

from dataclasses import dataclass

from townsfolk.mind.core.clock import Time


@dataclass(frozen=True)
class Brief:
    question: str
    notes: tuple[str, ...] = ()
    """The one that matters most comes last, where a small model heeds it."""
    dated: bool = False
    """Whether the time of day bears on the answer."""
    unheard: str = ""
    """What it asks about that the resident has never heard of."""
    refusal: str = ""
    """The taste that is against what it suggests."""
    subject: str | None = None
    """The first name of the person whom it is about."""
    leading: bool = False
    """It asks something about that person which the resident does not know."""
    expected: str = ""
    """Words of which a right answer has at least one."""
    begins: tuple[str, ...] = ()
    """The ways in which an answer may begin, for a model that would otherwise retell its notes."""
    closed: bool = False
    """The notes hold all the people that a right answer has."""
    hour: Time | None = None
    """The hour that a right answer gives."""
