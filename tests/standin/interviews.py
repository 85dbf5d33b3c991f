"""The stand-in's answers in interviews. It reads a question by a few turns of phrase, which the product never does."""

import re

from tests.standin import polls
from tests.standin.talk import in_own_words, small_talk

UNKNOWING = ("I can't say I've heard of that.", "Sorry, I have no idea.", "I'm afraid I don't know a thing about it.")
_KINDS = (
    ("asker", r"\bI (?:tell|told|say|said)"),
    ("supposing", r"\bwould you\b"),
    ("past", r"\b(?:did|were) you (?:do|doing)\b|happened to you"),
    ("plans", r"\bwill you\b|\bplans?\b|are you doing|typical"),
    ("town", r"\b(?:hear|heard|news|know about|tell me about the)\b"),
    ("self", r"\byour(?:self)?\b|\b(?:do|are) you (?!know)|inspires"),
)
_TIMES = (
    ("before", r"just finished"),
    ("hour", r"\d|noon\b"),
    *((part, part) for part in ("morning", "afternoon", "evening", "now")),
    ("usually", r"typical"),
)
_NAME = r"(?<=[a-z,] )(?<!the )(?<!at )(?!I\b)[A-Z][a-z]+(?: [A-Z][a-z]+)?"
_NOTES = r'(?ms)^\S+ (?:knows|remembers):\n(.*?)^[^"\n:]+: "[^\n]*"\n(?:The answers|\S+ (?:answers|reminds))'
_EMPTY = {
    "what",
    "does",
    "know",
    "about",
    "tell",
    "have",
    "heard",
    "news",
    "there",
    "will",
    "doing",
    "this",
    "your",
    "when",
    "where",
}


def _words(text):
    return [word for word in re.findall(r"\b[a-zà-ÿ]{4,}", text) if word not in _EMPTY]


def _inquiry(asked):
    question = re.sub(r" \(.* / .*\)$", "", asked.lines[-1])
    # A question with nothing of its own goes on from the one before.
    if len(asked.lines) > 1 and len(_words(question)) < 2 and not re.search(_NAME, question):
        question = " ".join(line[3:] for line in asked.lines[:-1])
    name = re.search(_NAME, question)
    kind = next((kind for kind, sign in _KINDS if re.search(sign, question)), "person" if name else "town")
    when = next((when for when, sign in _TIMES if re.search(sign, question)), "any")
    return {
        "name": name[0] if name else "none",
        "topic": " ".join(_words(question)) or "none",
        "kind": kind,
        "when": when,
    }


def _knows(asked):
    *notes, question = asked.lines
    shared = {word[:4] for word in _words(question)} & {word[:4] for word in _words(" ".join(notes))}
    return {"answer": "yes" if shared or "news" in question else "no"}


def notes_in(asked):
    """Those that follow `Ann knows:`, up to the question."""
    found = re.search(_NOTES, asked.case)
    return found[1].splitlines() if found else []


def _interview(asked):
    name, chance = asked.leads["say"].partition(":")[0], asked.chance
    if re.search("and (says|tells) only", asked.case):
        return {"say": chance.choice(UNKNOWING)}
    notes = notes_in(asked) or re.findall(r"\. (.+?\.) Plain, natural", asked.task)
    if not notes:
        return {"say": small_talk(chance)}
    if "Do you know " in asked.case:
        notes = [one for one in notes if '"' not in one] or notes
    heard = re.search(r'"(.+)"', notes[-1])
    return {"say": f"What I was told is this. {heard[1]}" if heard else in_own_words(notes[-1], name, chance)}


def _poll(asked):
    options, name = asked.options["choice"][:-1], asked.leads["answer"].partition(":")[0]
    if "degree" in asked.options:
        sides = {"choice": asked.chance.choice(options), "degree": asked.chance.choice(asked.options["degree"])}
        return {"answer": "Somewhere about there."} | sides
    return polls.choose(notes_in(asked), options, name, asked.chance)


ANSWERS = {"inquiry": _inquiry, "knows": _knows, "interview": _interview, "poll": _poll}
