"""Where an activity belongs: at which place, and at which object. The sentence encoder and shared words decide."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.mind import judging, topics
from townsfolk.mind.clock import DAY, HOUR, Time
from townsfolk.mind.records import KnownObject, KnownPlace
from townsfolk.mind.thought import Thought
from townsfolk.models import Vectors

# All are scores of `_match`: a cosine in thousandths, and credit for words in common.
_FITS = 520
_NAMED = 250
_SAME_VERB = 170
_SAME_THING = 90
_RELATED = 380
"""Below this cosine a verb in common is chance: flipping channels is not flipping pancakes."""
_HOME_COMFORT = 60
"""What staying at home is worth."""
_SECOND_BEST = 120
"""A place may suit this much less than one that is closed, and still do."""
_UNRELATED = 300
_FITS_A_WISH = 400
"""A wish is for something in particular, so a fair guess at its object is better than none."""
_STAFF_ROOM = re.compile(r"(?i)kitchen|bathroom|office")
"""A public place is not visited for these."""
_BELONGS_THERE = 680
_FIXED = re.compile(r"(?i)bath|shower|toilet|stove|oven|/bed$|washing machine")
"""What cannot be taken along from home."""
_HOURS = {"sunrise": range(4, 10), "dawn": range(4, 10), "sunset": range(16, 22), "star": range(18, 24)}
_BUYING = re.compile(r"(?:buying|purchasing|shopping)\b(?!.*online)")
_OUTSIDE = re.compile(r"\b(?:outside|outdoors|fresh air|sun|sunshine)\b")
_TRAVEL = re.compile(
    r"(?:going|heading|walking|driving|running|getting|stepping|leaving|arriving|returning|entering|opening)"
    r"(?: (?:back|over|down|off|out))? (?:to (?:the|a|his|her|work|school|[A-Z])|for the|home\b|at the|of |the door)"
)


@dataclass(frozen=True)
class Setting:
    """The kind of place and object that an activity takes, in a model's words: `grocery store`, `shelf`."""

    where: str
    what: str


def is_travel(activity: str) -> bool:
    """Bodies do their own walking."""
    return bool(_TRAVEL.match(activity))


def is_untimely(activity: str, start: Time, end: Time) -> bool:
    """As a sunset is at noon."""
    hours = {time % DAY // HOUR for time in range(start, end, HOUR)}
    return any(
        re.search(rf"\b{word}(?:s\b|\b|gaz)", activity) and not hours & set(right) for word, right in _HOURS.items()
    )


def object_for(
    vectors: Vectors, activity: str, objects: Sequence[KnownObject], setting: Setting | None = None
) -> KnownObject | None:
    """None is better than an odd one."""

    def score(item: KnownObject) -> int:
        if setting is None:
            return fit(vectors, activity, item)
        pictured = max(vectors.likeness(item.name, [setting.what, setting.where]))
        return fit(vectors, activity, item) + (pictured - _UNRELATED) // 3

    till = object_for(vectors, "paying for a purchase", objects) if _BUYING.match(activity) else None
    best = max((item for item in objects if till is None or item.room == till.room), key=score, default=None)
    return best if best and score(best) >= (_FITS if setting is None else _FITS_A_WISH) else till


def fit(vectors: Vectors, activity: str, item: KnownObject) -> int:
    score = max(_match(vectors, activity, item.uses), vectors.likeness(activity, [item.name])[0])
    if re.search(rf"\b(?:the|a|his|her|their) {re.escape(item.name)}s?\b", activity, re.IGNORECASE):
        return score + _NAMED
    # A hat rack is for hats, which no catalogue can know.
    holds = topics.stems(item.name.rpartition(" ")[0]) - topics.stems(*item.uses)
    return score + _SAME_THING * bool(holds & topics.stems(activity))


def place_for(
    thought: Thought, activity: str, start: Time, end: Time, previous: str | None = None, setting: Setting | None = None
) -> KnownPlace | None:
    """An open place that suits the activity. None if it needs one that is closed or unknown."""
    places = [place for place in thought.mind.all(KnownPlace) if place.own or not place.private]
    scores = {place.key: _suits(thought, activity, place, setting) + 30 * (place.key == previous) for place in places}
    # One's own shop is no place for leisure after hours, although one has the key.
    best = max((one for one in places if one.is_open(start, end)), key=lambda one: scores[one.key], default=None)
    elsewhere = _match(thought.vectors, activity, judging.examples("settings")["elsewhere"]) - _HOME_COMFORT
    return best if best and scores[best.key] + _SECOND_BEST >= max(elsewhere, *scores.values()) else None


def best_place(thought: Thought, activity: str, setting: Setting | None) -> KnownPlace | None:
    """The public place that suits the activity at any hour, if one does."""
    places = [place for place in thought.mind.all(KnownPlace) if not place.private]
    best = max(places, key=lambda place: _suits(thought, activity, place, setting), default=None)
    return best if best and _suits(thought, activity, best, setting) >= _FITS else None


def is_out_of_place(thought: Thought, step: str, place: KnownPlace) -> bool:
    """Whether a step plainly belongs somewhere else, as a shower does when one is in the park."""
    vectors = thought.vectors
    here = max([_suits(thought, step, place), *(fit(vectors, step, item) for item in place.objects)])
    home = thought.mind.get(KnownPlace, thought.me.home)
    settings = judging.examples("settings")
    away = [_match(vectors, step, settings["elsewhere"] + settings["outdoors"] * (not place.outdoors))]
    away += [fit(vectors, step, item) for item in home.objects if _FIXED.search(item.id)] if home else []
    return is_travel(step) or (max(away) >= _BELONGS_THERE and max(away) - here > 2 * _SECOND_BEST)


def _suits(thought: Thought, activity: str, place: KnownPlace, setting: Setting | None = None) -> int:
    if setting is None:
        return _suits_by_use(thought, activity, place)
    vectors, things = thought.vectors, [item.name for item in place.objects]
    kind = "home" if place.key == thought.me.home else place.key
    rooms = [item.room for item in place.objects if place.private or not _STAFF_ROOM.search(item.room)]
    where = max(vectors.likeness(setting.where, list(dict.fromkeys([kind, kind.split()[-1], *rooms, *things]))))
    what = max(vectors.likeness(setting.what, things), default=_UNRELATED)
    return _suits_by_use(thought, activity, place) + (where + what) // 2 - _UNRELATED


def _suits_by_use(thought: Thought, activity: str, place: KnownPlace) -> int:
    vectors, settings = thought.vectors, judging.examples("settings")
    if place.key == thought.me.home:
        if _BUYING.match(activity) or _OUTSIDE.search(activity):
            return 0
        own = [fit(vectors, activity, item) - _HOME_COMFORT for item in place.objects]
        return max(_match(vectors, activity, settings["home"]), *own, 350) + _HOME_COMFORT
    # Nobody goes to the cafe for its sink, but they do go to the hall for its piano.
    home = thought.mind.get(KnownPlace, thought.me.home)
    at_home = {use for item in home.objects for use in item.uses} if home else set()
    special = [item for item in place.objects if not at_home & set(item.uses) and not _is_seat(item)]
    uses = [*place.uses, *settings["outdoors"] * place.outdoors]
    scores = [_match(vectors, activity, uses), *(fit(vectors, activity, item) - _SECOND_BEST for item in special)]
    # Of two places that suit alike, the one whose name and purpose are nearer wins.
    outside = _SECOND_BEST * (place.outdoors and bool(_OUTSIDE.search(activity)))
    return max(scores) + outside + max(vectors.likeness(activity, [place.key, *place.uses])) // 8 - 30


def _is_seat(item: KnownObject) -> bool:
    return any(use.startswith(("sitting", "relaxing")) for use in item.uses)


def _match(vectors: Vectors, activity: str, uses: Sequence[str]) -> int:
    verb, things = topics.stem(activity.split()[0]), topics.stems(activity.partition(" ")[2])
    vague = topics.is_common(activity.split()[0])
    scores = [
        likeness
        + _SAME_VERB * (not vague and likeness >= _RELATED and verb == topics.stem(use.split()[0]))
        + _SAME_THING * bool(things & topics.stems(use))
        for use, likeness in zip(uses, vectors.likeness(activity, uses), strict=True)
    ]
    return max(scores, default=0)
