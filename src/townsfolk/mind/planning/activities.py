"""What the words of an activity say of it, whatever the town has."""

import re
from functools import lru_cache

from townsfolk.mind.core.clock import DAY, HOUR, Time

_PARTAKING = r"(?:having|enjoying|grabbing|finishing) (?:\S+ ){0,3}?"
_SORTS = {
    "eating a meal": r"(?:eat|munch|nibbl|savou?r|devour|snack|din|feast|chew|bit)ing\b|"
    rf"{_PARTAKING}(?:breakfast|lunch|dinner|supper|meal|snack|sandwich|picnic|soup|salad|slice|bowl|burger)",
    "sipping a drink": rf"(?:sipp|drink)ing\b|{_PARTAKING}(?:cup|glass|mug|drink|coffee|tea|pint|beer)\b",
    "reading a book": r"(?:read|perus|leaf|skimm)ing\b|flipping (?:through )?(?:an? |the )?(?:pages|magaz|book|newsp)",
    "writing notes": r"(?:writ|stud|review|revis|plann|draft|research|mapp|calculat|grad|edit|translat|outlin|jott|"
    r"scribbl|brainstorm|analy[sz]|proofread)y?ing\b|(?:doing|taking) (?:\w+ )?(?:research|notes|paperwork)|crunching",
    "listening to music": r"listening to (?:\S+ ){0,3}(?:music|radio|podcasts?|records?|show|songs?|news)\b",
    "watching television": r"watching (?:\S+ ){0,2}(?:tv|TV|television|movies?|films?|documentar|series|sitcoms?)",
    "cooking a meal": r"(?:cook|bak|fry|roast|grill|boil|simmer|heat|reheat|saut[eé])ing\b",
}
"""The commonest sorts of activity, each by a plain example."""
_HOURS = {
    **dict.fromkeys(("sunrise", "dawn"), range(4, 10)),
    "sunset": range(16, 22),
    "evening": range(18, 24),
    **dict.fromkeys(("star", "night sky", "constellation"), range(18, 24)),
}
_BUYING = re.compile(r"(?:buying|purchasing|shopping|ordering)\b(?!.*online)")
_OUTSIDE = re.compile(r"\b(?:outside|outdoors|fresh air|sun|sunshine|campfire|in the (?:park|field|woods|shade))\b")
_TRAVEL = re.compile(
    r"(?:going|heading|walking|driving|running|getting|stepping|leaving|arriving|returning|entering|opening)"
    r"(?: (?:back|over|down|off|out))? (?:to (?:the|a|his|her|work|school|[A-Z])|for the|home\b|at the|of |the door)"
)


@lru_cache(20_000)
def sort_of(activity: str) -> str | None:
    """The encoder goes by the topic, and would have one read about apples at the apple tree. The verb knows better."""
    return next((example for example, pattern in _SORTS.items() if re.match(pattern, activity)), None)


def is_buying(activity: str) -> bool:
    return bool(_BUYING.match(activity))


def is_outside(activity: str) -> bool:
    return bool(_OUTSIDE.search(activity))


def is_travel(activity: str) -> bool:
    """Bodies do their own walking."""
    return bool(_TRAVEL.match(activity))


def is_untimely(activity: str, start: Time, end: Time) -> bool:
    """As a sunset is at noon. One can read about it at any hour."""
    hours = {time % DAY // HOUR for time in range(start, end, HOUR)}
    return not sort_of(activity) and any(
        re.search(rf"\b{word}(?:s\b|\b|gaz)", activity) and not hours & set(right) for word, right in _HOURS.items()
    )
