"""What the original's prose means, as far as the entailment model can tell. An import asks no language model."""

from townsfolk.mind.text import prose
from townsfolk.models import Entailer

SOMEONE = "Ida"
"""The model judges a whole sentence better than a phrase, so a phrase is said of her."""
_SURE, _LIKELY = 900, 700
"""In thousandths."""
_YES = 600


def support(text: str, claim: str) -> int:
    return Entailer().in_english(text, claim).supported if text else 0


def is_sleep(activity: str) -> bool:
    claims = (f"{SOMEONE} is asleep.", f"{SOMEONE} is going to sleep.")
    return bool(activity) and any(support(f"{SOMEONE} is {activity}.", claim) >= _SURE for claim in claims)


def is_work(text: str) -> bool:
    return support(text, "Someone works there.") >= _LIKELY


def is_telling(clause: str) -> bool:
    return support(clause, "Someone is telling people about it.") >= _SURE


def says_yes(reply: str) -> bool | None:
    """None if it says neither yes nor no. A greeting before the answer would drown it, so each sentence is judged."""
    judged = [Entailer().in_english(one, "Yes, I will.") for one in prose.sentences(reply) if not prose.asks(one)]
    yes, no = (max((one.odds[verdict] for one in judged), default=0) for verdict in ("supported", "contradicted"))
    return False if no >= max(_SURE, yes) else True if yes >= _YES else None
