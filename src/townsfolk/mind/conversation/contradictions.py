"""Whether a sentence goes against the fact that its speaker is telling, or against what they have decided."""

import re
from collections.abc import Sequence

from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core.clock import DAY, MINUTE
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Appointment, KnownPlace, News
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, mentions, times, topics
from townsfolk.mind.text.mentions import first_name
from townsfolk.mind.text.times import find_when

_UNINVITING = re.compile(r"(?i)(?:\bnot|n't) (?:invited|inviting|welcome|coming)\b")
_HEARD_BEFORE = re.compile(
    r"\bI(?:'ve| have)? (?:already )?heard(?:(?: about)?(?: it| that| this)?(?: before)?[,.!]|"
    r" the same| (?:it|that) from)"
)
_AS_THE_HOST = re.compile(r"(?i)\b(?:I'm|I am|we're|we are) (?:hosting|throwing|holding|having)\b")
_AS_OVER = re.compile(r"\b(?:I was (?:just )?at|I went to|in full swing|[Ii]t was|It's been|party was)\b")
_JUST = 2 * MINUTE
_YOUR = re.compile(r"(?i)\byour ((?:[\w-]+ ?){1,2})")
_YOU = re.compile(r"(?i)\b(?:you(?:'re| are|'ve| have| just| finally)|your) ((?:\w+ ?){1,2})")


def contradiction(thought: Thought, sentence: str, move: Move, lines: Sequence[Line]) -> str | None:
    gathering = move.appointment or _under_discussion(thought, lines)
    told = find_when(move.fact, thought.now) if move.passes_on else None
    start = told.start if told and told.exact else gathering.start if gathering and not move.fact else None
    if start and times.is_at_odds(sentence, start, thought.now):
        return "it changes the day or the hour"
    said = find_when(sentence, thought.now) if move.announces else None
    # The day may have been named in the sentence before.
    if gathering and said and said.end and (said.end - gathering.end) % DAY:
        return "it changes the day or the hour"
    if times.is_out_of_hours(sentence, thought.now):
        return "it mistakes the time of day"
    if move.kind in ("invite", "mention", "tell") and _moves_it(thought, sentence, move):
        return "it changes the place"
    if move.kind in ("invite", "tell") and is_flipped(sentence, move):
        return "it tells the speaker's own affairs as the listener's"
    if move.announces and gathering and gathering.status != "hosting" and _AS_THE_HOST.search(sentence):
        return "it has a guest for the host"
    if move.announces and _AS_OVER.search(sentence):
        return "it tells of what is to come as if it had been"
    if move.announces and _UNINVITING.search(sentence):
        return "it turns the invitation into its opposite"
    if move.kind == "tell" and (garbled := _garbled(sentence, move.fact, dated=told is not None)):
        return garbled
    just_told = lines and lines[-1].stress and any(thought.now - one.time <= _JUST for one in thought.mind.all(News))
    if just_told and not move.has_facts and _HEARD_BEFORE.search(sentence):
        return "it claims to have heard before what is news"
    # A model that judges may overrule the books, unless they are certain.
    decided = move.answer.yes if move.answer and (move.answer.certain or not thought.model_judges) else None
    declined = decided is False or move.kind == "let_go" or (gathering and gathering.status == "declined")
    if declined and not decided and cues.COMMITTING.search(sentence):
        return "it promises to come to what was turned down"
    return "it takes back its yes" if decided and cues.RESERVATION.search(sentence) else None


def is_flipped(sentence: str, move: Move) -> bool:
    """Told "you are moving away", a small model may say just that to its listener."""
    if move.appointment:
        return any(topics.stems(move.appointment.what) & topics.stems(one) for one in _YOUR.findall(sentence))
    of_them = cues.SECOND_PERSON.search(move.fact) or first_name(move.to.name) in move.fact
    wholly = (
        re.match(r"(?i)(?:so,? )?you(?:'re| are)\b", sentence)
        and len(topics.stems(move.fact) & topics.stems(sentence)) > 1
    )
    partly = any(topics.stems(move.fact) & topics.stems(one) for one in _YOU.findall(sentence))
    return not of_them and bool(wholly or partly)


def _under_discussion(thought: Thought, lines: Sequence[Line]) -> Appointment | None:
    named = {when.start for line in lines if (when := find_when(line.text, thought.now))}
    return next((one for one in thought.mind.all(Appointment) if one.start in named), None)


def _moves_it(thought: Thought, sentence: str, move: Move) -> bool:
    places = thought.mind.all(KnownPlace)
    right = move.appointment.place if move.appointment else mentions.place_in(move.fact, places)
    named = [place.key for place in places if mentions.names_place(sentence, place.key)]
    return bool(right and named and right not in named and not any(place in move.fact for place in named))


def _garbled(sentence: str, fact: str, dated: bool) -> str | None:
    wanted = topics.stems(fact)
    if 2 * len(topics.stems(sentence) & wanted) < len(wanted):
        return None
    if bool(cues.NEGATION.search(sentence)) != bool(cues.NEGATION.search(fact)):
        return "it turns the news into its opposite"
    numbers = set() if dated else times.numbers_in(fact)
    return "it changes a number" if numbers and not times.numbers_in(sentence) <= numbers else None
