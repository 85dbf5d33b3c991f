"""The stand-in's answers on plans, steps, wishes and reactions. It puts a wish in its own words, and hedges."""

import re

PASTIMES = (
    "taking a long walk", "reading up on local history", "having a coffee", "working on a personal project",
    "tidying up", "writing a letter", "sitting and thinking of nothing much", "listening to old records",
)  # fmt: skip
MORNING = ("taking a shower", "getting dressed", "eating breakfast", "reading the news")
STEPS = (
    "getting everything ready for {}", "making a start on {}", "keeping on with {}", "pausing to think about {}",
    "drinking a glass of water", "checking the time", "making a few notes", "tidying things away",
)  # fmt: skip
_HARMLESS = r"flowers|decorated|moved|clean|new|full|music"


def _numbers(asked):
    return [name.removeprefix("activity") for name in asked.leads if name.startswith("activity")]


def _idea(asked, activity, number=""):
    judged = {"emoji": asked.chance.choice("🙂📖☕🚶📝"), "importance": asked.chance.choice((1, 2, 2, 3))}
    return {f"{name}{number}": value for name, value in {"activity": activity, **judged}.items()}


def _plan_day(asked):
    answers = {}
    for number in _numbers(asked):
        label = asked.leads[f"activity{number}"].split()[1]
        activity = f"having {label}" if label in ("lunch", "dinner") else asked.chance.choice(PASTIMES)
        company = "company" if activity == "having a coffee" else "alone"
        answers |= {**_idea(asked, activity, number), f"company{number}": company}
    return answers


def _steps(asked):
    if "has just got up" in asked.case:
        steps = MORNING
    else:
        doing = re.sub(r" at (?:[A-Z].*|home\.)$|\.$", "", asked.lines[-1].partition(" is ")[2])
        steps = [step.format(" ".join(doing.split()[:4])) for step in asked.chance.sample(STEPS, len(STEPS))]
    listed = re.match(r"Objects: ([^.]*)", asked.case)
    answers = {}
    for number, step in zip(_numbers(asked), steps, strict=False):
        item = next((one for one in listed[1].split(", ") if one in step), "none") if listed else "none"
        answers |= {**_idea(asked, step, number), f"object{number}": item, f"state{number}": "in use"}
    return answers


def _wish(asked):
    wish = asked.lines[0].partition(": ")[2]
    if thing := re.search(r"I (?:want|am craving) (an? [^.]*)", wish):
        return _idea(asked, f"finally having {thing[1]}")
    found = re.search(r"(?:want to|going to|promised? to|must|should|'ll|will|^)\s*(?!I\b)([A-Za-z]+)\b ?([^.]*)", wish)
    verb, rest = found.groups() if found else ("see", "to it")
    return _idea(asked, f"{verb.lower().removesuffix('e')}ing {re.sub(r'(?<![a-z])my ', 'their ', rest)}".strip())


def _setting(asked):
    """The shortlist has the likest first."""
    return {"place": asked.options["place"][0], "object": asked.options["object"][0]}


def _react(asked):
    options, seen = asked.options["answer"], asked.lines[-1]
    thing = re.search(r"(?:'s|The) (.+?) is ", seen)[1]
    ignores = re.search(f"is a visitor|{_HARMLESS}", seen)
    answer = options[-1] if ignores else options[1 % len(options)] if re.search("leak|broken", seen) else options[0]
    return {"answer": answer, **_idea(asked, f"carefully sorting out the {thing}"), "importance": 6}


ANSWERS = {"plan_day": _plan_day, "steps": _steps, "wish": _wish, "setting": _setting, "react": _react}
