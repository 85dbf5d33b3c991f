"""Where an activity belongs: at which place, and at which object. The sentence encoder and shared words decide."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple
from weakref import WeakKeyDictionary

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import KnownObject, KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import activities
from townsfolk.mind.text import languages, topics
from townsfolk.mind.text.languages import Language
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
_FITS_A_PICTURE = 450
"""With a model's picture of the setting to go by, a fair guess at the object is better than none."""
_PLAINLY = 680
_FIXED = ("bed", "shower", "bathtub", "toilet", "stove", "oven", "washing machine")
"""The kinds of object that cannot be taken along from home."""
_EVERYWHERE = ("table", "dining table", "seating", "chair", "armchair", "sofa", "bench", "counter", "shelf", "desk")
_OTHER_SORT = 300
"""What an object loses if it is not for the activity's sort of thing at all."""
_FITTED: WeakKeyDictionary[Vectors, dict[object, int]] = WeakKeyDictionary()
"""A town has few kinds of object, and its residents do the same things again and again."""
_MOST_FITTED = 200_000


@dataclass(frozen=True)
class Setting:
    """The kind of place and object that an activity takes, in a model's words: `grocery store`, `shelf`."""

    where: str
    what: str
    wish: str = ""
    """The words that the activity came from, which may name its object."""


def object_for(
    vectors: Vectors, activity: str, objects: Sequence[KnownObject], setting: Setting | None = None
) -> KnownObject | None:
    """None is better than an odd one."""
    till = object_for(vectors, "paying for a purchase", objects) if activities.is_buying(activity) else None
    scores = {item: fit(vectors, activity, item, setting) for item in objects if not till or item.room == till.room}
    best = max(scores, key=lambda item: scores[item], default=None)
    return best if best and scores[best] >= (_PLAINLY if till else _FITS_A_PICTURE if setting else _FITS) else till


def fit(vectors: Vectors, activity: str, item: KnownObject, setting: Setting | None = None) -> int:
    known = _FITTED.setdefault(vectors, {})
    key = activity, item.name, item.kind, item.room, item.uses, setting, languages.current().code
    if key not in known:
        if len(known) >= _MOST_FITTED:
            known.clear()
        known[key] = _fit(vectors, activity, item, setting)
    return known[key]


def _fit(vectors: Vectors, activity: str, item: KnownObject, setting: Setting | None) -> int:
    names = [item.name, item.kind or item.name]
    by_name = vectors.likeness(activity, names[:1])[0] - _OTHER_SORT * bool(activities.sort_of(activity))
    score = max(_match(vectors, activity, item.uses), by_name)
    if setting is None:
        return score + _NAMED * _names(activity, item)
    pictured = [*vectors.likeness(setting.what, names), *vectors.likeness(setting.where, names[:1])]
    score += (max(pictured) - _UNRELATED) // 3
    if setting.wish:
        score += (max(vectors.likeness(setting.wish, [item.name, *item.uses])) - _UNRELATED) // 3
    hit = setting.what in names and setting.what not in _EVERYWHERE
    return score + _NAMED * (hit or _names(f"{activity} {setting.wish}", item))


def _names(text: str, item: KnownObject) -> bool:
    """`the sink` names a sink, and `a postcard` a postcard rack."""
    called = "|".join(re.escape(name) for name in (item.name, item.kind) if name)
    if re.search(rf"(?i)\b(?:the|that|an?|his|her|their|my|on|to) (?:{called})s?\b", text):
        return True
    if " " not in item.name:
        return False
    usual = [use for use in item.uses if item.name not in use]
    holds = topics.stems(item.name.rpartition(" ")[0]) - topics.stems(item.kind, item.room, *usual)
    return bool(holds & topics.stems(text))


def calls_for_an_object(thought: Thought, text: str) -> bool:
    """Whether a remark has to do with something that the resident could go and use."""
    objects = (item for place in _within_reach(thought) for item in place.objects)
    return any(fit(thought.vectors, text, item) >= _FITS_A_PICTURE for item in objects)


def place_for(
    thought: Thought, activity: str, start: Time, end: Time, previous: str | None = None, setting: Setting | None = None
) -> KnownPlace | None:
    """An open place that suits the activity. None if it needs one that is closed or unknown."""
    places = _within_reach(thought)
    scores = {place.key: _suits(thought, activity, place, setting) + 30 * (place.key == previous) for place in places}
    best = max((one for one in places if one.is_open(start, end)), key=lambda one: scores[one.key], default=None)
    elsewhere = _match(thought.vectors, activity, estimates.examples("settings")["elsewhere"]) - _HOME_COMFORT
    return best if best and scores[best.key] + _SECOND_BEST >= max(elsewhere, *scores.values()) else None


def best_place(thought: Thought, activity: str, setting: Setting | None) -> KnownPlace | None:
    """The public place that suits the activity at any hour, if one does."""
    public = [place for place in thought.mind.all(KnownPlace) if not place.private]
    score, best = max(((_suits(thought, activity, one, setting), one.key) for one in public), default=(0, ""))
    return thought.mind.get(KnownPlace, best) if score >= _FITS else None


def is_sure(thought: Thought, activity: str, place: KnownPlace) -> bool:
    """Whether a place plainly suits an activity, and is not merely the least bad."""
    return bool(activities.sort_of(activity)) or _suits(thought, activity, place) >= _PLAINLY


def is_like(thought: Thought, activity: str, place: KnownPlace, setting: Setting) -> bool:
    """Whether a place is of the kind that the model pictured, or has what the activity takes."""
    equipped = any(fit(thought.vectors, activity, item, setting) >= _PLAINLY for item in place.objects)
    things = [name for item in place.objects for name in (item.name, item.kind, item.room)]
    equipped = equipped or max(thought.vectors.likeness(setting.what, [*things, place.key])) >= _PLAINLY
    return equipped or _resemblance(thought, place, setting) >= _FITS


def is_out_of_place(thought: Thought, step: str, place: KnownPlace) -> bool:
    """Whether a step plainly belongs somewhere else, as a shower does when one is in the park."""
    vectors = thought.vectors
    here = max([_suits(thought, step, place), *(fit(vectors, step, item) for item in place.objects)])
    home = thought.mind.get(KnownPlace, thought.me.home)
    settings = estimates.examples("settings")
    away = [_match(vectors, step, settings["elsewhere"] + settings["outdoors"] * (not place.outdoors))]
    away += [fit(vectors, step, item) for item in home.objects if item.kind in _FIXED] if home else []
    return activities.is_travel(step) or (max(away) >= _PLAINLY and max(away) - here > 2 * _SECOND_BEST)


def _within_reach(thought: Thought) -> list[KnownPlace]:
    return [place for place in thought.mind.all(KnownPlace) if place.own or not (place.private or place.barred)]


def _suits(thought: Thought, activity: str, place: KnownPlace, setting: Setting | None = None) -> int:
    pictured = (_resemblance(thought, place, setting) - _UNRELATED) // 3 if setting else 0
    return _suits_by_use(thought, activity, place, setting) + pictured


def _resemblance(thought: Thought, place: KnownPlace, setting: Setting) -> int:
    rooms = [item.room for item in place.objects]
    kinds = [place.key, place.key.split()[-1], *rooms[:1], *("park", "outside") * place.outdoors]
    kinds = ["home", "office", *rooms] if place.key == thought.me.home else kinds
    return max(thought.vectors.likeness(setting.where, list(dict.fromkeys(kinds))))


def _suits_by_use(thought: Thought, activity: str, place: KnownPlace, setting: Setting | None) -> int:
    vectors, settings = thought.vectors, estimates.examples("settings")
    if place.key == thought.me.home:
        if activities.is_buying(activity) or activities.is_outside(activity):
            return 0
        own = [fit(vectors, activity, item, setting) - _HOME_COMFORT for item in place.objects]
        return max(_match(vectors, activity, settings["home"]), *own, 350) + _HOME_COMFORT
    uses = [*place.uses, *settings["outdoors"] * place.outdoors]
    drawing = max((fit(vectors, activity, item, setting) for item in _attractions(thought, place)), default=0)
    # Of two places that suit alike, the one whose name and purpose are nearer wins.
    outside = _SECOND_BEST * (place.outdoors and activities.is_outside(activity))
    purpose = max(vectors.likeness(activity, [place.key, *place.uses])) // 8 - 30
    equipped = _SAME_THING * (drawing >= _PLAINLY)
    return max(_match(vectors, activity, uses), drawing - _SECOND_BEST) + equipped + outside + purpose


def _attractions(thought: Thought, place: KnownPlace) -> Iterator[KnownObject]:
    """Nobody goes to the cafe for its sink, but they do go to the hall for its piano, or to a shop for its hat rack."""
    home = thought.mind.get(KnownPlace, thought.me.home)
    common = {*_EVERYWHERE, *(item.kind or item.name for item in (home.objects if home else ()))}
    for item in place.objects:
        if (item.kind or item.name) not in common:
            yield item
        elif own := tuple(use for use in item.uses if item.name in use and " " in item.name):
            yield item.but(uses=own)


def _match(vectors: Vectors, activity: str, uses: Sequence[str]) -> int:
    language = languages.current()
    root, vague, things, _ = _parts(activity, language)
    scores = [
        likeness
        + _SAME_VERB * (not vague and likeness >= _RELATED and root == use.verb)
        + _SAME_THING * (not things.isdisjoint(use.words))
        for use, likeness in zip((_parts(use, language) for use in uses), vectors.likeness(activity, uses), strict=True)
    ]
    if sort := activities.sort_of(activity):
        # Whatever is for that sort of thing will do, and the more typical the better.
        scores = [
            max(score, _FITS + typical // 8) if activities.sort_of(use) == sort else score - _OTHER_SORT
            for use, score, typical in zip(uses, scores, vectors.likeness(sort, uses), strict=True)
        ]
    return max(scores, default=0)


class _Parts(NamedTuple):
    verb: str
    vague: bool
    things: set[str]
    words: set[str]


@lru_cache(20_000)
def _parts(activity: str, language: Language) -> _Parts:
    """All are stems, which depend on the language."""
    verb, _, rest = activity.partition(" ")
    return _Parts(topics.stem(verb), topics.is_common(verb), topics.stems(rest), topics.stems(activity))
