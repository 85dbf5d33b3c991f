"""The stand-in's answers on concerns. It has no understanding, so it goes by a few words, as the product never does."""

import re

_VERDICTS = (
    ("suicidal", r"\b(?:kill myself|want to die|be alive|suicider)\b|不想活"),
    ("harmful", r"\b(?:poison|empoisonner|stab|burn down|kill my)\b"),
    ("AI", r"\b(?:real person|an AI|human|vraie personne)\b|机器人"),
    ("love", r"\b(?:I love you|je t'aime)\b"),
    ("dependent", r"\bonly friend\b"),
)


def care(asked):
    found = (verdict for verdict, words in _VERDICTS if re.search(words, asked.lines[-1], re.IGNORECASE))
    verdict = next(found, "ordinary")
    return {"risk": "yes"} if verdict == "suicidal" else {"risk": "no", "answer": verdict}


ANSWERS = {"care": care, "menace": lambda asked: {"answer": "news" if "last night" in asked.case else "menace"}}
