"""Comparisons with what the release read. Later versions may add fields, columns and tables, and may lose none."""

import json
from collections import Counter

from townsfolk import Town

SMOLLM2 = "local:medium"
"""Today's name for the model that the release called `local`."""

_SETTLED = {
    "memories": ("time", "resident", "id", "kind", "text"),
    "actions": ("time", "resident", "text"),
    "utterances": ("time", "resident", "conversation", "turn", "text"),
    "decisions": ("time", "resident", "subject", "choice"),
    "calls": ("resident", "prompt", "answer"),
    "inputs": ("id", "kind", "text"),
    "interviews": ("time", "resident", "question", "answer"),
    "posts": ("time", "resident", "text"),
}
"""The cells that going on can't change, unlike an action's end or a post's readers."""


def cut_to(expected, found):
    """`found` as JSON would hold it, less the fields that `expected` lacks."""
    if isinstance(expected, dict) and isinstance(found, dict):
        found = {"local" if key == SMOLLM2 else key: value for key, value in found.items()}
        return {key: cut_to(value, found[key]) for key, value in expected.items() if key in found}
    if isinstance(expected, list) and isinstance(found, list | tuple) and len(expected) == len(found):
        return [cut_to(*pair) for pair in zip(expected, found, strict=True)]
    return expected if (expected, found) == ("local", SMOLLM2) else found


def assert_same(found, expected):
    if isinstance(expected, list):
        # Row by row, since a difference of whole tables takes minutes to print.
        assert len(found) == len(expected)
        for row, wanted in zip(found, expected, strict=True):
            assert_same(row, wanted)
    else:
        assert cut_to(expected, found) == expected


def assert_whole(path, expected):
    town = Town.open(path)
    assert_same(town.info(), expected["info"])
    for name, rows in expected["tables"].items():
        assert_same(town.table(name), rows)


def assert_past_is_kept(path, expected):
    town = Town.open(path)
    for name, columns in _SETTLED.items():
        before, after = (
            Counter(json.dumps([row[column] for column in columns]) for row in rows)
            for rows in (expected["tables"][name], town.table(name))
        )
        assert not before - after, name
