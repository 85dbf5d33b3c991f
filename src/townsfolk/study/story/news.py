"""The path of a piece of news: one that the scenario tracks, or one that residents have weighed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Belief
from townsfolk.study.measures.record import Record
from townsfolk.study.story.thread import NOTABLE, PASSING, TURNING, Cause, Moment, Thread, versions
from townsfolk.study.story.tracing import Learning, Tracing
from townsfolk.world.names import listed

_MOST_UNTRACKED = 4


def tracked(record: Record, tracing: Tracing) -> Iterator[Thread]:
    for name, learnings in tracing.news.items():
        news, moments = record.setup.scenario.track[name].news.rstrip("."), list[Moment]()
        count, half = 0, len(record.residents) / 2
        # All who hear one line are one moment.
        for _, same in groupby(learnings, lambda one: (one.since, one.source, one.words)):
            group = list(same)
            moment = _telling(record, group, news)
            if not moments:
                moment = replace(moment, weight=TURNING)
            elif count < half <= count + len(group) and half > 2:
                moment = replace(moment, text=f"{moment.text} Half the town has now heard.", weight=NOTABLE)
            moments.append(moment)
            count += len(group)
        knowers = [one for one in learnings if one.forgot is None]
        unsure = sum(one.belief in ("doubts", "denies") for one in knowers)
        outcome = f"Known to {len(knowers):,} of {len(record.residents):,}"
        outcome += f", and doubted or denied by {unsure:,}" * bool(unsure)
        if moments:
            yield Thread("news", news, f"{outcome}.", tuple(moments))


def _telling(record: Record, group: list[Learning], news: str) -> Moment:
    first, hearers = group[0], tuple(one.resident for one in group)
    names = listed([record.name(one) for one in hearers], "and")
    if first.source:
        text = f"{names} heard from {record.name(first.source)}: {news}."
        return Moment(first.since, text, (first.source, *hearers), cause=Cause(first.source, first.since))
    return Moment(first.since, f"{names} {first.how}: {news}.", hearers)


def weighed(record: Record, told: Sequence[Thread]) -> Iterator[Thread]:
    """The claims that went furthest, or that someone would not have. Of what is `told` already, only the latter."""
    by_claim: dict[str, list[tuple[Time, str, Belief]]] = defaultdict(list)
    held: dict[tuple[str, str], str] = {}
    for time, owner, one in versions(record, "belief"):
        if one.cause and held.get((owner, one.claim)) != one.stance:
            held[owner, one.claim] = one.stance
            by_claim[one.claim].append((time, owner, one))

    def interest(claim: str) -> int:
        return sum(1 + 2 * (one.stance != "believes") for _, _, one in by_claim[claim])

    def adds_to_the_story(claim: str) -> bool:
        is_told = any(one.title in claim for one in told)
        return interest(claim) > max(2, len(by_claim[claim]) * is_told)

    for claim in sorted(filter(adds_to_the_story, by_claim), key=interest, reverse=True)[:_MOST_UNTRACKED]:
        stances = [stance for (_, own), stance in held.items() if own == claim]
        counts = [f"{stances.count(one)} {one[:-1] if stances.count(one) > 1 else one}" for one in sorted(set(stances))]
        moments = tuple(_weighing(record, *one) for one in by_claim[claim])
        yield Thread("news", claim.rstrip("."), f"Of those who weighed it, {listed(counts, 'and')} it.", moments)


def _weighing(record: Record, time: Time, owner: str, belief: Belief) -> Moment:
    name = record.name(owner)
    source = "" if belief.source in (name, "") else f", which they first had from {belief.source}"
    weight = PASSING if belief.stance == "believes" else NOTABLE
    text = f"{name} {belief.stance} this{source}: {belief.claim}"
    return Moment(time, text, (owner,), weight, cause=Cause(owner, time, "belief"))
