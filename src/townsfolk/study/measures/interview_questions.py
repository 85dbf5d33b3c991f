"""The questions of an interview, and whether an answer is a yes."""

import re

from townsfolk.mind.text import languages
from townsfolk.study.measures.cast import Cast
from townsfolk.study.measures.judge import Judge
from townsfolk.study.measures.record import Record
from townsfolk.study.measures.words import Words

_LIKELY = 500
"""The odds of an entailment, in thousandths."""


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


def says_yes(record: Record, question: str, answer: Words, matter: Judge | str) -> bool | None:
    """`matter` is the judge of the news, or the id of the person, that was asked about. None is for unclear."""
    cast, name = record.cast, record.cast.first_name(answer.speaker or "")
    named = {who for one in cast.people_in(answer.text) for who in one.who}
    exchange = f'A visitor asked: "{question}" {answer.quoted(cast, "replied")}'
    found = record.referee(
        exchange, f"{name} knows {cast.first_name(matter) if isinstance(matter, str) else 'about it'}."
    )
    if isinstance(matter, str):
        tells = matter in named and found.contradicted < _LIKELY
    elif matter.reads(answer):
        return True
    elif matter.subjects and named and not named & matter.subjects:
        return None  # they have someone else in mind
    else:
        tells = bool(named & matter.subjects) and found.contradicted < _LIKELY
    return True if tells or found.supported >= _LIKELY else False if found.contradicted >= _LIKELY else None
