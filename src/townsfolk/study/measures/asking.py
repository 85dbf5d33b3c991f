"""The questions of an interview, and whether an answer is a yes."""

import re

from townsfolk.mind.text import languages, prose
from townsfolk.study.measures.carrying import Judge, Words
from townsfolk.study.measures.cast import Cast
from townsfolk.study.measures.wording import cues

_NO = re.compile(
    r"(?i)^\W*(?:(?:oh|ah|hmm+|well|sorry)\W+)*(?:no|nope|nah|not really)\b|\bI (?:haven't|don't|hadn't)[.,!]"
)
_YES = re.compile(
    r"(?i)^\W*(?:(?:oh|ah|well)\W+)*(?:yes|yeah|yep|sure|of course|absolutely|"
    r"I (?:do|have|did|know|am))\b(?!n't| not| no\b)"
)
_ME = re.compile(r"(?i)\b(?:(?:it's|that's|be|is) me|I am|I'm the one|I did|my)\b|^me\b")
_HEARD = re.compile(r"(?i)\bI(?:'ve| have)? (?:\w+ )?(?:heard|met|know)\b|\btold me\b")


def about_news(cast: Cast, news: str) -> str:
    """Where it can, the question leaves out whom the news is about, so that the answer has to bring that."""
    news = _unbraced(cast.as_names(news)).rstrip(".!。")
    if not languages.english():
        return f'"{news}." Have you heard this?'
    people = cast.people_in(news)
    if people and people[0].start == 0 and re.match(r" (?!and )[a-z]", rest := news[people[0].end :]):
        return f"Do you know who{rest}?"
    return f"Have you heard that {re.sub(r'^(?:The|An?|There) ', lambda article: article[0].lower(), news)}?"


def about_person(name: str) -> str:
    return f"Do you know {_unbraced(name)}?"


def _unbraced(text: str) -> str:
    """A survey would take braces for a placeholder."""
    return text.replace("{", "(").replace("}", ")")


def says_yes(cast: Cast, answer: Words, matter: Judge | str) -> bool | None:
    """`matter` is the judge of the news, or the id of the person, that was asked about. None is for unclear."""
    text = answer.text.replace("’", "'")
    first, *_ = prose.sentences(text) or [""]
    if _NO.search(text) or (cues.NOT_KNOWING.search(first) and not _YES.search(text)):
        return False
    named = {who for one in cast.people_in(text) for who in one.who}
    if isinstance(matter, str):
        tells = not prose.asks(first) and (matter in named or re.search(r"(?i)\b(?:s?he|my)\b", first))
    else:
        subjects = frozenset().union(*matter.gist.people)
        owns = answer.speaker in subjects and _ME.search(text)
        tells = bool(named & subjects or owns or matter.carries(answer))
        if subjects and named and not tells:
            return None  # they have someone else in mind
    if tells or _YES.search(text):
        return True
    if cues.NOT_KNOWING.search(text):
        return False
    return True if _HEARD.search(text) else None if languages.english() else cues.stance(first)
