"""Where a resident stands on a piece of news, as far as their own words and appointments show."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from townsfolk.scenario import Tracked
from townsfolk.study.measures import bookings
from townsfolk.study.measures.judge import Belief, Judge
from townsfolk.study.measures.record import Record, Trace
from townsfolk.study.measures.sources import line_of, source_of, words_of
from townsfolk.study.measures.words import Words

Attitude = Literal["for", "against"]
# The odds of an entailment, in thousandths. They are fitted to the practice samples of benchmarks/news.
_DENIAL, _DOUBT, _FEELING, _SIDING = 950, 750, 600, 900
_MOST_REPLIES = 3
"""So many of a resident's latest replies to the news are read, and their first. In a crowd they have dozens."""
_NEAR = 450
"""The likeness to the news from which a knower's later words may go against it."""


@dataclass(frozen=True)
class Stance:
    belief: Belief | Literal["not shown"] = "not shown"
    attitude: Attitude | Literal["not shown"] = "not shown"
    status: str | None = None
    """That of their appointment, for a gathering: hosting, heard, invited, accepted or declined."""
    shown_by: str | None = None
    """Their words that show it."""


def stance_of(
    record: Record, tracked: Tracked, judge: Judge, reads: Callable[[Trace], Belief | None], traces: list[Trace]
) -> Stance:
    """`traces` begin with the memory that brought the news. Later words overrule earlier ones."""
    first, belief, attitude, shown_by, replies = traces[0], None, None, None, 0
    for at in reversed(range(len(traces))):
        trace, how = traces[at], source_of(record, traces[at])[0]
        if how not in ("own", "seed", "whisper") or trace.source == "action" or trace.kind == "plan":
            continue
        words, told = words_of(record, trace)[0], _answered(record, traces, at)
        said = reads(trace) or (_goes_against(judge, words) if belief is None else None)
        # A no to a gathering is to the invitation.
        answers = not (said or tracked.at) and (told is first or replies < _MOST_REPLIES)
        if answers and told and (heard := reads(told) or ("believes" if told is first else None)):
            said, replies = reply_to(judge, words_of(record, told)[0], words, heard), replies + 1
        if said and belief is None:
            belief, shown_by = said, words.text
        if said == belief == "believes" and not tracked.at and (attitude := attitude_in(judge, words)):
            shown_by = words.text
        if belief and (attitude or tracked.at or belief != "believes"):
            break
    end = record.next_reset(first.resident, first.time) or record.at + 1
    books = [one for time, one in bookings.versions(record, first.resident, tracked) if first.time <= time < end]
    status = books[-1].status if books else None
    belief = belief or ("believes" if status in ("hosting", "accepted", "declined") else None)
    return Stance(belief or "not shown", attitude or "not shown", status, shown_by)


def reply_to(judge: Judge, told: Words, reply: Words, heard: Belief = "believes") -> Belief | None:
    """What a reply that does not repeat the news makes of it. `heard` is what the teller made of it."""
    name = judge.cast.first_name(reply.speaker or "")
    exchange = f"{told.quoted(judge.cast)} {reply.quoted(judge.cast, 'replied')}"

    def shows(odds: int, *claims: str) -> bool:
        return any(judge.referee(exchange, f"{name} {one}.").supported >= odds for one in claims)

    if shows(_DENIAL, "says that it is not true"):
        # To say `It isn't` after a denial may as well agree with it.
        return "denies" if heard == "believes" else None
    if shows(_DOUBT, "doubts it", "is not sure that it is true"):
        return "doubts" if heard == "believes" else None
    # Nobody is glad of, or upset by, what they do not credit.
    return heard if shows(_FEELING, "is glad", "is unhappy about it") else None


def attitude_in(judge: Judge, words: Words) -> Attitude | None:
    name = judge.cast.first_name(words.speaker or "Someone")
    found = judge.referee(words.quoted(judge.cast), f"{name} approves.")
    if found.supported >= _SIDING:
        return "for"
    if found.contradicted < _FEELING:
        return None
    return "against" if judge.referee(words.quoted(judge.cast), f"{name} disapproves.").supported >= _SIDING else None


def _goes_against(judge: Judge, words: Words) -> Belief | None:
    """`The mill is open` tells nobody of the rumour that it is shut. From one who has heard that, it is a denial."""
    if not (judge.is_near(words) and judge.is_of_them(text := words.plain(judge.cast))):
        return None
    if judge.likeness(words.text) < _NEAR or judge.referee(text, judge.news).contradicted < _DENIAL:
        return None
    return "denies" if judge.referee(text, f"It is not true that {judge.news}").supported >= _DOUBT else None


def _answered(record: Record, traces: Sequence[Trace], at: int) -> Trace | None:
    """The other's line just before this one of theirs."""
    line = line_of(record, traces[at])
    before = (one for one in reversed(traces[max(0, at - 4) : at]) if line and line_of(record, one))
    told = next(before, None)
    last = told and line_of(record, told)
    return told if line and last and last.conversation == line.conversation and last.speaker != line.speaker else None
