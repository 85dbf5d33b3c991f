"""Where a resident stands on a piece of news, as far as their own words and books show."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from townsfolk.mind.text import languages, prose
from townsfolk.scenario import Tracked
from townsfolk.study.measures import booking
from townsfolk.study.measures.carrying import Judge
from townsfolk.study.measures.record import Record, Trace
from townsfolk.study.measures.sources import line_of, source_of, words_of
from townsfolk.study.measures.wording import cues

Belief = Literal["believes", "doubts", "denies", "not shown"]
Attitude = Literal["for", "against", "not shown"]

_NOT = r"(?:n't|\bnot|\bnever|\bno longer)"
_DENYING = re.compile(
    rf"(?i){_NOT} true\b|\b(?:nonsense|rubbish|hogwash|a lie|lies|untrue|a hoax|made (?:it|that) up)\b|"
    r"\bdon't (?:believe|buy) (?:it|that|a word)"
)
_DOUBTING = re.compile(
    r"(?i)(?<!no )(?<!without a )\bdoubt|\b(?:s[ck]eptical|unlikely|hard to believe|are you sure|far-fetched|"
    r"(?:just|only) (?:a )?(?:rumou?r|gossip)|believe it when|not (?:so )?sure (?:that's|it's|I believe)|not convinced)"
)
_AGAINST = re.compile(
    rf"(?i){_NOT} (?:\w+ ){{0,2}}(?:like|support|back|vot|trust|approv|keen|happy|a fan|good)\w*|"
    r"\b(?:(?:am|I'm|is|we're) (?:\w+ )?against|oppos\w+|a shame|terrible|awful|disgrace\w*|outrage\w*|bad idea|"
    r"a mistake|a disaster)\b"
)
_FOR = re.compile(
    r"(?i)\b(?:(?:got|have|has) my (?:\w+ )?(?:vote|support|backing)|(?:I|we)(?:'ll| will|'m| am)? (?:\w+ly )?"
    r"(?:vot\w+ for|support\w*|back\w*|root\w* for)|all for|in favou?r|congrat\w+|good for (?:you|him|her|them)|"
    r"(?:great|good|wonderful|fantastic|excellent) (?:news|idea)|(?:that's|how) (?:so |really )?(?:great|wonderful|"
    r"fantastic|awesome|amazing)|(?:'d|would|'ll|will) (?:make|be) an? (?:great|good|fine|fantastic|wonderful))\b"
)
_SIDING = re.compile(r"(?i)\b(?:vot(?:e|ing)|support\w*|oppos\w+)\b")


@dataclass(frozen=True)
class Stance:
    belief: Belief = "not shown"
    attitude: Attitude = "not shown"
    status: str | None = None
    """That of their appointment, for a gathering: hosting, heard, invited, accepted or declined."""
    shown_by: str | None = None
    """Their words that show it."""


def stance_of(
    record: Record, tracked: Tracked, judge: Judge, carries: Callable[[Trace], bool], traces: list[Trace]
) -> Stance:
    """`traces` begin with the memory that brought the news. Later words overrule earlier ones."""
    belief: Belief = "not shown"
    attitude: Attitude = "not shown"
    shown_by, just_told, first = None, None, traces[0]
    for trace in traces:
        line, how = line_of(record, trace), source_of(record, trace)[0]
        if line and line.speaker != trace.resident:
            just_told = line.conversation if trace is first or carries(trace) else None
        if how not in ("own", "seed", "whisper") or trace.source == "action" or trace.kind == "plan":
            continue
        text, told = words_of(record, trace)[0].text.replace("’", "'"), carries(trace)
        replies, just_told = bool(line and line.conversation == just_told), None if line else just_told
        if not (told or replies or (_SIDING.search(text) and judge.names_subject(text))):
            continue
        believing = _belief(text, told, judge) if told or replies else None
        leaning: Attitude | None = "against" if _AGAINST.search(text) else "for" if _FOR.search(text) else None
        if judge.gist.gathering or believing in ("denies", "doubts"):
            leaning = None
        if believing or leaning:
            shown_by = text if leaning or believing != belief else shown_by
            belief, attitude = believing or "believes", leaning or attitude
    end = record.next_reset(first.resident, first.time) or record.at + 1
    books = [one for time, one in booking.versions(record, first.resident, tracked) if first.time <= time < end]
    status = books[-1].status if books else None
    if status in ("hosting", "accepted", "declined") and belief == "not shown":
        belief = "believes"
    return Stance(belief, attitude, status, shown_by)


def _belief(text: str, told: bool, judge: Judge) -> Belief | None:
    stated = [one for one in prose.sentences(text) if not prose.asks(one) or cues.HEARSAY.search(one)]
    if not languages.english():
        return "believes" if told and stated and not cues.NEGATION.search(text) else None
    if _DENYING.search(text) or (told and judge.gist.is_negated_in(text)):
        return "denies"
    if _DOUBTING.search(text):
        return "doubts"
    return "believes" if told and stated else None
