"""The stand-in's answers on beliefs, promises and goals."""

import re

_NEGATION = re.compile(r"\b(?:not|never|false)\b|n't")
_ERRANDS = (
    ("apologise", r"apolog|sorry"),
    ("meet", r"\btogether\b|\bmeet\b"),
    ("ask", r"\bto (?:lend|fetch|mend)"),
)
_AIMS = (("campaign", r"running for|[Gg]et the \w+ to"), ("project", r"writing a|building a|[Ww]rite a|[Bb]uild a"))


def _by_sign(table, asked):
    options = asked.options["answer"]
    found = (kind for kind, sign in table if kind in options and re.search(sign, asked.lines[0]))
    return {"answer": next(found, options[0])}


def _believe(asked):
    wary = re.search(r"dislike|distrust|hate", asked.lines[0])
    return {"answer": "reject" if "knows better" in asked.case else "doubt" if wary else "believe"}


def _clash(asked):
    rumour, fact = (bool(_NEGATION.search(line)) for line in asked.lines)
    return {"answer": "false" if rumour != fact else "possible"}


def _blame(asked):
    return {
        "answer": "yes" if re.search(r"broke a promise|never came|gave away|burned|thief|run off", asked.case) else "no"
    }


def _feeling(asked):
    options = asked.options["warmth"]
    sour = "cooler" in options and _blame(asked)["answer"] == "yes"
    return {"warmth": "cooler" if sour else "wrong" if "wrong" in options else options[0], "why": "will not forget it."}


def _goal(asked):
    return {"state": asked.options["state"][0], "progress": f"has come {asked.chance.randint(2, 99)} steps further."}


ANSWERS = {
    "believe": _believe,
    "clash": _clash,
    "look_back": _feeling,
    "blame": _blame,
    "conduct": _feeling,
    "errand": lambda asked: _by_sign(_ERRANDS, asked),
    "aim": lambda asked: _by_sign(_AIMS, asked),
    "goal": _goal,
    "outlook": lambda asked: {"answer": "impossible" if re.search(r"gives? up|lost", asked.lines[1]) else "possible"},
    "stake": lambda asked: {"answer": "yes" if "lighthouse" in asked.lines[1] else "no"},
    "message": lambda asked: {"answer": "yes" if asked.case.startswith(("Call ", "Let ")) else "no"},
    "kept": lambda asked: {"answer": "yes" if re.search(r"finished|[Hh]ere is", asked.case) else "no"},
}
