"""Names of residents, places and objects, and finding one from as much of it as a person cares to type."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from enum import IntEnum
from functools import lru_cache

from rapidfuzz import fuzz

_MOST_LISTED = 12
_NEAR_ENOUGH = 70  # of 100: one slip in a word of four letters passes

# Unicode gives these no separate accent to strip, but people type them as plain letters.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'"})


class NameNotFound(ValueError):
    """No name fits, or several fit equally well."""


class _Fit(IntEnum):
    EXACT = 0
    SAME_WORDS = 1
    WHOLE_WORDS = 2
    PARTIAL = 3
    NONE = 4


def find_name(query: str, names: Mapping[str, str], what: str) -> str:
    """The id whose name fits `query` best. `names` maps ids to names; `what` is a noun such as `resident`."""
    if query in names:
        return query
    fits = {key: _fit(query, name) for key, name in names.items()}
    best = min(fits.values(), default=_Fit.NONE)
    if best is _Fit.NONE:
        raise _none_fits(query, what, nearest(query, names.values()), list(names.values()))
    found = [key for key, fit in fits.items() if fit is best]
    if len(found) == 1:
        return found[0]
    if len({names[key].casefold() for key in found}) < len(found):
        raise _several_fit(query, what, [f"{names[key]} ({key})" for key in found], "Use the id in brackets.")
    with_ids = all(names[key].endswith(f"({key})") for key in found)
    cure = "Use the id in brackets." if with_ids else "Give more of the name."
    raise _several_fit(query, what, [names[key] for key in found], cure)


def find_object(query: str, object_ids: Iterable[str]) -> str:
    """The id meant by `object`, `place/object`, `room/object` or `place/room/object`."""
    ids = list(object_ids)
    if query in ids:
        return query
    parts = [part for part in query.split("/") if part.strip()]
    # Names repeat from room to room, so each is tried once before any whole id is.
    names = {name for name in set(map(_own_name, ids)) if parts and _fit(parts[-1], name) is not _Fit.NONE}
    fits = {key: fit for key in ids if _own_name(key) in names and (fit := _object_fit(parts, key)) is not None}
    if not fits:
        raise _none_fits(query, "object", _nearest_objects(parts, ids), _without_twins(ids))
    best = min(fits.values())
    found = _without_twins(key for key, fit in fits.items() if fit == best)
    if len(found) > 1:
        raise _several_fit(query, "object", found, "Put its place, or its place and room, before it.")
    return found[0]


@lru_cache(maxsize=8192)
def words(name: str) -> tuple[str, ...]:
    """The words of a name in any script, without letter case, accents or punctuation."""
    kept = (char if unicodedata.category(char)[0] in "LNM" else " " for char in _fold(name))
    return tuple("".join(kept).split())


def nearest(query: str, names: Iterable[str]) -> list[str]:
    """Up to three names that `query` may be a misspelling of, best first."""
    scores = {name: _likeness(query, name) for name in names}
    floor = max(_NEAR_ENOUGH, max(scores.values(), default=0) - 5)
    return sorted((name for name, score in scores.items() if score >= floor), key=lambda name: -scores[name])[:3]


def numbered(names: list[str]) -> list[str]:
    """`table`, `table 2` and so on, passing over a number that is already some object's own name."""
    labels: list[str] = []
    for name in names:
        label, number = name, 1
        while label in labels or (number > 1 and label in names):
            number += 1
            label = f"{name} {number}"
        labels.append(label)
    return labels


def listed(names: Sequence[str], last: str = "or") -> str:
    """`a, b or c`, cut short if it is long."""
    if len(names) > _MOST_LISTED:
        names = [*names[: _MOST_LISTED - 1], f"{len(names) - _MOST_LISTED + 1} more"]
    return f"{', '.join(names[:-1])} {last} {names[-1]}" if len(names) > 1 else "".join(names)


@lru_cache(maxsize=8192)
def _fold(text: str) -> str:
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    return unicodedata.normalize("NFC", bare).translate(_PLAIN_LETTERS)


def _fit(query: str, name: str) -> _Fit:
    if query.strip().casefold() == name.casefold():
        return _Fit.EXACT
    asked = words(query)
    if not asked:
        return _Fit.NONE
    if asked == words(name):
        return _Fit.SAME_WORDS
    if set(asked) <= set(words(name)):
        return _Fit.WHOLE_WORDS
    spelling = _fold(name).replace("'", "")
    return _Fit.PARTIAL if all(word in spelling for word in asked) else _Fit.NONE


def _object_fit(parts: Sequence[str], object_id: str) -> tuple[int, ...] | None:
    """Lower is better. A lone qualifier that fits a place as well as a room means the place."""
    place, room, name = object_id.split("/")
    forms = ([name], [place, name], [room, name], [place, room, name])
    readings = [form for form in forms if len(form) == len(parts)]
    fits = [[_fit(part, whole) for part, whole in zip(parts, reading, strict=True)] for reading in readings]
    return min(((*fit, order) for order, fit in enumerate(fits) if _Fit.NONE not in fit), default=None)


def _own_name(object_id: str) -> str:
    return object_id.rpartition("/")[2]


def _without_twins(ids: Iterable[str]) -> list[str]:
    present = dict.fromkeys(ids)
    return [key for key in present if not ((twin := re.fullmatch(r"(.+) \d+", key)) and twin[1] in present)]


def _likeness(query: str, name: str) -> float:
    asked = " ".join(words(query))
    return max(fuzz.ratio(asked, part) for part in (" ".join(words(name)), *words(name))) if asked else 0


def _nearest_objects(parts: Sequence[str], ids: Sequence[str]) -> list[str]:
    if not parts:
        return []
    names = set(nearest(parts[-1], dict.fromkeys(map(_own_name, ids))))
    near = _without_twins(key for key in ids if _own_name(key) in names)
    return sorted(near, key=lambda key: -sum(_likeness(part, key.rpartition("/")[0]) for part in parts[:-1]))[:3]


def _none_fits(query: str, what: str, near: Sequence[str], everything: Sequence[str]) -> NameNotFound:
    cure = f"Did you mean {listed(near)}?" if near else f"Choose from {listed(everything)}." if everything else ""
    return NameNotFound(f"No {what} is called {query!r}. {cure}".strip())


def _several_fit(query: str, what: str, found: Sequence[str], cure: str) -> NameNotFound:
    return NameNotFound(f"{query!r} fits more than one {what}: {listed(found, 'and')}. {cure}")
