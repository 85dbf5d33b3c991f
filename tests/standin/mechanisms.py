"""The stand-in's answers for robots and puzzles. It writes a post as it does a spoken line."""

import re

REQUESTS = ("I don't suppose you could {}?", "Would you {}, if it's no trouble?", "Please {}.")
REMARKS = {
    "takes the order": ("No trouble at all.", "Of course, I won't be long."),
    "low battery": ("My battery won't last, so bear with me.",),
    "to wait": ("Not just yet, but I won't forget you.",),
    "says no": ("I'd love to, but I can't.",),
    "thanks it": ("Not bad at all, thank you.", "I can't thank you enough."),
    "grumbles": ("Well, you didn't hurry.",),
    "complains": ("Thanks for nothing.", "So much for service."),
}


def _remark(asked):
    if found := re.search(r"asks this of .*?: (.*)", asked.case):
        return {"say": asked.chance.choice(REQUESTS).format(found[1]), "importance": 2}
    ways = next(ways for direction, ways in REMARKS.items() if direction in asked.case)
    return {"say": asked.chance.choice(ways), "importance": 2}


def _solve(asked):
    """It reasons soundly, so a wrong answer is down to a missing clue."""
    given, options = re.sub(r"If [^.]*\.", "", asked.case), asked.options["answer"]
    clues = re.findall(r"(?:If [^,.]* is ([^,.]*), then )?[^.,]* is not ([^.]*)\.", asked.case)
    out = [option for condition, option in clues if not condition or f" is {condition}." in given]
    left = [one for one in options if one not in out] or options
    return {"ruled_out": f"It can't be {' or '.join(out)}." if out else "", "answer": asked.chance.choice(left)}


def _means(asked):
    wish = asked.lines[-1].casefold()
    return {"answer": next((one for one in asked.options["answer"] if one in wish), "other")}


def _argument(asked):
    """The option that the resident's notes have most often."""
    notes = asked.lines[-1]
    return {"answer": max(asked.options["answer"], key=notes.count)}


ANSWERS = {
    "offer": lambda asked: {"answer": "yes"},
    "means": _means,
    "amount": lambda asked: {"number": 35 if "thirty-five" in asked.case else 1},
    "literal": lambda asked: {"answer": "no" if "of my mind" in asked.case else "yes"},
    "argument": _argument,
    "remark": _remark,
    "serve": lambda asked: {"answer": asked.options["answer"][0]},
    "solve": _solve,
}
