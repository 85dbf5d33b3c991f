"""The stand-in's answers on beliefs, promises and goals."""

import re

_NEGATION = re.compile(r"\b(?:not|never|false)\b|n't")
_ERRANDS = (
    ("apology", r"apolog|sorry"),
    ("meeting", r"\btogether\b|\bmeet\b"),
    ("favour", r"\bto (?:lend|fetch|mend)"),
)
_AIMS = (("campaign", r"running for|[Gg]et the \w+ to"), ("project", r"writing a|building a|[Ww]rite a|[Bb]uild a"))


def _by_sign(table, asked):
    options = asked.options["answer"]
    found = (kind for kind, sign in table if kind in options and re.search(sign, asked.lines[0]))
    return {"answer": next(found, options[0])}


def _believe(asked):
    wary = re.search(r"dislike|distrust|hate", asked.lines[0])
    return {"answer": "rejects" if "knows better" in asked.case else "doubts" if wary else "believes"}


def _clash(asked):
    rumour, fact = (bool(_NEGATION.search(line)) for line in asked.lines)
    return {"answer": "yes" if rumour != fact else "no"}


def _look_back(asked):
    sour = re.search(r"broke a promise|never came|gave away|burned|thief", asked.case)
    return {"warmth": "cooler" if sour else "unchanged", "why": "takes it badly."}


def _goal(asked):
    return {"state": asked.options["state"][0], "progress": f"has come {asked.chance.randint(2, 99)} steps further."}


ANSWERS = {
    "believe": _believe,
    "clash": _clash,
    "look_back": _look_back,
    "errand": lambda asked: _by_sign(_ERRANDS, asked),
    "aim": lambda asked: _by_sign(_AIMS, asked),
    "goal": _goal,
    "kept": lambda asked: {"answer": "yes" if re.search(r"finished|[Hh]ere is", asked.case) else "no"},
}
