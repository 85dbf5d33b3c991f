"""Whether a question is about something that the resident has never heard of. A small model cannot tell."""

import re

from townsfolk.mind.core import estimates
from townsfolk.mind.core.records import KnownPlace, News
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.old import grounding
from townsfolk.mind.text import cues, languages, mentions, prose, topics

SOMETHING = "that"
"""What has not been heard of, where it has no name."""

_CAPITALISED = rf"(?:[OD]')?{mentions.CAPITALISED}(?:-{mentions.CAPITALISED})?"
_TITLE = r"(?:Mrs?|Ms|Dr|Miss|Professor|Doctor)\.? "
_NAME = re.compile(rf"\b(?:{_TITLE})?({_CAPITALISED}(?: (?:van |von |de |da )?{_CAPITALISED})*)")
_OWN_NAME = re.compile(rf"\b(?:I'm|I am|[Mm]y name is|[Tt]his is) {_NAME.pattern}")
_REFERS_BACK = re.compile(r"(?i)\b(?:s?he|him|his|her|they|them|it|that|who|what did you|how (?:did|many))\b")
_REQUEST = re.compile(r"(?i)\?$|\b(?:tell|describe|explain|heard?)\b")
_FRAME = re.compile(
    r"(?i)\b(?:(?:do|did|have|can|could|would) you (?:\w+ )?(?:know|heard?|tell|remember|recall|see|seen)|"
    r"you(?:'\w+)?(?: \w+){0,3}? (?:heard?|seen|saw|know|noticed|read|told))\b"
)
_AS_A_PLACE = r"(?i)\b(?:(?:been|go|went|gone|travel\w*|mov\w+|trip) to|in|the)"
_SUPPOSING = re.compile(r"(?i)\b(?:if|would|imagine|suppose|should)\b")
_PRESUPPOSED = re.compile(r"(?i)\b(?:about|of|at|to|on|during|after|when) (?:the|that|this) ((?:[\w'-]+ ?){1,4})")
_REPORTED = re.compile(
    r"(?i)\b(?:heard?|news|rumou?r|gossip|happen\w*|true|they say|talking|"
    r"last (?:night|week)|yesterday|make of|were you)\b"
)
_AS_NEWS = re.compile(
    r"(?i)\b(?:heard?|news|rumou?rs?|gossip|word (?:is|has|of)|aware|I (?:understand|gather)|I'm told|they say|confirm|"
    r"true|latest|scoop|fill me in)\b"
)
_HAPPENING = re.compile(
    r"(?i)\b(?:was|were|did|got|been|will|who|whose|when|new|\w{3,}ed|(?:is|are|'s) (?:\w+ ){0,3}\w{3,}ing)(?:n't)?\b"
)
_GENERAL = re.compile(
    r"(?i)\bwhat(?:'s| is| are) (?:an? |\w+(?: for)?\?|\d)|\bhow (?:to|do|does)\b(?! the)|"
    r"^(?:\S+ ){1,4}or(?: \S+){1,2}$|\b(?:advice|tips|recommend)\b"
)
_EVENTFUL = 6
_OF_ONESELF = re.compile(r"(?:But )?I(?:'m| am|'ve| have)? (?!hear|saw|met|know|think|believe|remember)")
_ASSERTING = re.compile(
    r"(?i)\b(?:s?he|they|it|his|her|there|that)\b|^(?:yes|yeah|sure|of course)\b|"
    r"\bI(?:'ve| have)? (?:heard?|saw|seen|met|think|believe|bet)|\bhim\b"
)
_CLOSE_ENOUGH = 550
"""With a memory this like the question, in thousandths, other words for the same thing are no gap."""


def names_in(question: str) -> list[str]:
    """The proper names that it asks about."""
    asking = [one for one in prose.sentences(question) if _REQUEST.search(one)]
    refers_back = not asking or any(_REFERS_BACK.search(one) for one in asking)
    found = []
    for sentence in prose.sentences(_OWN_NAME.sub("", question)):
        for name in _NAME.finditer(sentence):
            words = name[1].split()
            # A sentence's first word has a capital whatever it is.
            if name.start(1) == 0 and (len(words) == 1 or topics.is_common(words[0])):
                words = words[1:]
            bears_on_it = refers_back or sentence in asking or len(words) > 1
            # In the middle of a sentence, even "Hope" is a name.
            plain = all(map(topics.is_common, words)) and (len(words) != 1 or sentence.istitle())
            if bears_on_it and not plain:
                found.append(" ".join(words))
    return found


def gap(thought: Thought, question: str, before: str | None = None) -> str | None:
    """What the question takes for granted and the resident does not know: a name, or `SOMETHING`.

    `before` is the line that held the question, if they have just heard it: it is no knowledge.
    """
    if not languages.english():
        return None
    names = names_in(question)
    renowned = [name for name in names if estimates.name_kind(thought.vectors, name) == "renowned"]
    unheard = [one for one in names if one not in renowned and not grounding.has_heard_of(thought, one, besides=before)]
    places = " ".join(place.key for place in thought.mind.all(KnownPlace))
    if person := next((name for name in unheard if not re.search(rf"{_AS_A_PLACE} {name}", question)), None):
        return person
    timeless = not (_HAPPENING.search(question) or _AS_NEWS.search(question))
    asked = "" if timeless and (renowned or _GENERAL.search(question)) else _taken_for_granted(thought, question)
    if not asked:
        return None
    nearest = [memory.text for memory in thought.search(asked, 6, lambda one: not before or before not in one.text)]
    backed, new = topics.split_by_support(asked, nearest, besides=" ".join([places, *names]))
    if not new or len(backed) > len(new):
        return None
    parts = [part for text in nearest[:3] for part in prose.sentences(text)] + _news_on(thought, asked, before)
    return None if max(thought.vectors.likeness(asked, parts), default=0) >= _CLOSE_ENOUGH else SOMETHING


def _news_on(thought: Thought, asked: str, before: str | None) -> list[str]:
    """Later chatter on its subject can crowd a piece of news out of the nearest memories."""
    wanted = topics.stems(asked)
    bearing = (one for one in thought.mind.all(News) if wanted & topics.stems(one.text))
    return [one.text for one in bearing if not before or before not in thought.memory(one.memory).text]


def _taken_for_granted(thought: Thought, question: str) -> str:
    """Of a question about the resident, only an event that it reports or presupposes can be a gap."""
    plain = _FRAME.sub("", question)
    if _AS_NEWS.search(question) or not (cues.SECOND_PERSON.search(plain) or _SUPPOSING.search(plain)):
        return _AS_NEWS.sub("", question)
    if _SUPPOSING.search(plain):
        return ""
    events = [found[1] for found in _PRESUPPOSED.finditer(question) if _is_event(thought, found[1], question)]
    impersonal = (one for one in prose.sentences(plain) if not re.search(r"(?i)\b(?:I|my|we|your?)\b", one))
    return " ".join([*events, *filter(_HAPPENING.search, impersonal)])


def _is_event(thought: Thought, phrase: str, question: str) -> bool:
    reported = _REPORTED.search(question) or estimates.importance(thought.vectors, f"The {phrase}") >= _EVENTFUL
    return bool(cues.OCCASION.search(phrase) or cues.INCIDENT.search(phrase) or reported)


def claim_in(sentence: str, question: str) -> str | None:
    """What is wrong with a sentence from someone who knows nothing of the matter."""
    of_oneself = _OF_ONESELF.match(sentence) and not re.search(
        r"(?i)\b(?:but|s?he|they|it|his|her|that)\b", sentence[1:]
    )
    if of_oneself and not topics.stems(sentence) & topics.stems(question):
        return None
    first, *hedge = re.split(r",? (?:but|though|although) ", sentence, maxsplit=1)
    rest = "".join(hedge) if grounding.owns_ignorance(first) else sentence
    claims = _ASSERTING.search(rest) or topics.stems(rest) & topics.stems(question)
    return "it claims to know what the resident has never heard of" if claims and not rest.endswith("?") else None
