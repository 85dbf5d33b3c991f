"""Which places and objects are most like an activity. The sentence encoder ranks them, mostly for a model to choose."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import KnownObject, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import mentions
from townsfolk.models import Vectors

HOME = "home"
"""What a prompt calls the resident's own."""
# All are scores of `fit`, in thousandths.
_FITS = 500
_NAMED = 150
_HOME_COMFORT = 60
"""What staying at home is worth."""
_STAYING = 30
_SECOND_BEST = 120
"""A place may suit this much less than one that is closed, and still do."""
_FITTED: WeakKeyDictionary[Vectors, dict[object, int]] = WeakKeyDictionary()
"""A town has few kinds of object, and its residents do the same things again and again."""
_MOST_FITTED = 200_000


def called(thought: Thought, place: str) -> str:
    return HOME if place == thought.me.home else place


def within_reach(thought: Thought) -> list[KnownPlace]:
    """Those that let the resident in at some hour."""
    return [place for place in thought.mind.all(KnownPlace) if not place.barred and (place.own or not place.private)]


def object_for(vectors: Vectors, activity: str, objects: Sequence[KnownObject]) -> KnownObject | None:
    """None is better than an odd one."""
    best = max(objects, key=lambda item: fit(vectors, activity, item), default=None)
    return best if best and fit(vectors, activity, best) >= _FITS else None


def fit(vectors: Vectors, activity: str, item: KnownObject) -> int:
    known, key = _FITTED.setdefault(vectors, {}), (activity, item.name, item.uses)
    if key not in known:
        if len(known) >= _MOST_FITTED:
            known.clear()
        named = mentions.has_name(activity, item.name, any_case=True)
        known[key] = _match(vectors, activity, [item.name, *item.uses]) + _NAMED * named
    return known[key]


def place_for(
    thought: Thought, activity: str, start: Time, end: Time, previous: str | None = None
) -> KnownPlace | None:
    """For when no model is to be asked. None if the activity belongs at a place that is closed."""
    places = within_reach(thought)
    scores = {place.key: suits(thought, activity, place) + _STAYING * (place.key == previous) for place in places}
    best = max((one for one in places if one.is_open(start, end)), key=lambda one: scores[one.key], default=None)
    return best if best and scores[best.key] + _SECOND_BEST >= max(scores.values()) else None


def suits(thought: Thought, activity: str, place: KnownPlace) -> int:
    vectors, settings = thought.vectors, estimates.examples("settings")
    equipped = max((fit(vectors, activity, item) for item in place.objects), default=0)
    if place.key == thought.me.home:
        return max(_match(vectors, activity, settings["home"]) + _HOME_COMFORT, equipped)
    # Nobody goes to the cafe for its sink, so what a place is for counts for more than what it has.
    uses = [place.key, *place.uses, *settings["outdoors"] * place.outdoors]
    return max(_match(vectors, activity, uses), equipped - _HOME_COMFORT)


def _match(vectors: Vectors, activity: str, uses: Sequence[str]) -> int:
    """The encoder goes by the topic, and would have one study apples at the apple tree. So the verb counts too."""
    verbs = vectors.likeness(activity.partition(" ")[0], uses)
    return max((2 * whole + verb) // 3 for whole, verb in zip(vectors.likeness(activity, uses), verbs, strict=True))
