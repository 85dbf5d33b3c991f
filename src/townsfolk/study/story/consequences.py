"""Quarrels, promises, goals and secrets, from the residents' books."""

from collections import defaultdict
from collections.abc import Iterator

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Commitment, Goal, Relationship
from townsfolk.mind.text.mentions import names_person
from townsfolk.mind.text.prose import as_sentence
from townsfolk.study.measures.record import Record
from townsfolk.study.report.phrases import counted
from townsfolk.study.story.thread import NOTABLE, PASSING, TURNING, Cause, Moment, Thread, versions

_FELT = 5
"""A smaller change of closeness is no event."""
_BITTER = 30
"""A smaller hurt is no falling-out, between two who still like each other."""
_LOOKING_BACK = 15 * clock.MINUTE
_HARSH = ("complain", "insult")


def quarrels(record: Record) -> Iterator[Thread]:
    """From the first time that one of two thinks less of the other."""
    latest: dict[tuple[str, str], Relationship] = {}
    found: dict[tuple[str, ...], list[Moment]] = defaultdict(list)
    causes: dict[tuple[str, ...], str] = {}
    fallen: set[tuple[str, ...]] = set()
    for time, owner, tie in versions(record, "relationship"):
        before, latest[owner, tie.key] = latest.get((owner, tie.key), tie), tie
        # To read a tie from a story, once it is needed, is no event. It sets the closeness, and does no hurt.
        change = before.hurt - tie.hurt if before.unread else tie.closeness - before.closeness
        pair = tuple(sorted((owner, tie.key)))
        if tie.moved == time and (change <= -_FELT or (change >= _FELT and pair in found)):
            way, cause = "less" if change < 0 else "better", Cause(owner, time, "tie")
            began, words = _talk_before(record, pair, time)
            why = words * (change < 0) + as_sentence(tie.cause)
            text = f"{record.name(owner)} thinks {way} of {record.name(tie.key)}. {why}"
            falls_out = pair not in fallen and (tie.closeness < 0 or tie.hurt >= _BITTER)
            label = " and ".join(map(record.cast.first_name, pair)) * falls_out
            weight = TURNING if falls_out else NOTABLE if change < 0 or tie.cause == tie.feeling else PASSING
            causes.setdefault(pair, why)
            if falls_out:
                fallen.add(pair)
            found[pair].append(Moment(began, text, (owner, tie.key), weight, label, cause))
    for (one, other), moments in found.items():
        feelings = (
            f"{record.cast.first_name(a)} feels {latest[a, b].closeness:+d} for {record.cast.first_name(b)}"
            for a, b in ((one, other), (other, one))
            if (a, b) in latest
        )
        outcome = f"{causes[one, other]} In the end {', and '.join(feelings)}, on a scale from -100 to 100."
        title = f"{record.name(one)} and {record.name(other)} {'fall out' if (one, other) in fallen else 'grow cooler'}"
        yield Thread("quarrel", title, outcome, tuple(moments))


def _talk_before(record: Record, pair: tuple[str, ...], time: Time) -> tuple[Time, str]:
    """When it began, and any complaint in it. A resident looks back only a while after what there is to watch."""
    query = """
        SELECT time, resident, text, act FROM utterances WHERE conversation = (
            SELECT conversation FROM utterances
            WHERE time BETWEEN ?1 AND ?2 AND resident IN (?3, ?4) AND addressee IN (?3, ?4) ORDER BY time DESC
        ) AND resident IN (?3, ?4) AND time <= ?2 ORDER BY time
    """
    lines = record.run.db.execute(query, (time - _LOOKING_BACK, time, *pair)).fetchall()
    harsh = (f'{record.cast.first_name(who)}: "{text}" ' for _, who, text, act in lines if act in _HARSH)
    return (lines[0][0], next(harsh, "")) if lines else (time, "")


def promises(record: Record) -> Iterator[Thread]:
    """Meetings too. Each of the two has a meeting in their books, and it is one thread."""
    made: dict[object, list[Moment]] = {}
    outcomes: dict[object, dict[str, str]] = defaultdict(dict)
    for time, owner, one in versions(record, "appointment"):
        if not one.to or not (one.status == "promised" or (one.status == "accepted" and not one.host)):
            continue
        who = owner, one.to.id
        key: object = (owner, one.key) if one.is_promise else (frozenset(who), one.place, one.start)
        if key not in made:
            made[key] = [Moment(time, _pledge(record, owner, one), who, NOTABLE, cause=Cause(owner, time, "response"))]
        before, outcomes[key][owner] = outcomes[key].get(owner), one.outcome
        if one.outcome and one.outcome != before:
            kept = one.outcome == "kept"
            text = f"{record.name(owner)} {'keeps' if kept else 'breaks'} their word to {one.to.name}: {_what(one)}"
            text += f" {as_sentence(one.excuse)}" if one.excuse else ""
            weight, label = (NOTABLE, "") if kept else (TURNING, "a broken promise")
            if not kept or all(each == "kept" for each in outcomes[key].values()):
                text = (
                    text if one.is_promise or not kept else f"{record.name(owner)} meets {one.to.name} at {one.place}."
                )
                made[key].append(Moment(time, text, who, weight, label, Cause(owner, time, "commitment")))
    for key, moments in made.items():
        ends = set(outcomes[key].values())
        outcome = "It was broken." if "missed" in ends else "It was kept." if ends == {"kept"} else "It is still open."
        yield Thread("promise", moments[0].text.rstrip("."), outcome, tuple(moments))


def _what(one: Commitment) -> str:
    return as_sentence(one.what if one.is_promise else f"{one.what}, at {one.place}")


def _pledge(record: Record, owner: str, one: Commitment) -> str:
    assert one.to
    if one.is_promise:
        return f"{record.name(owner)} gives their word to {one.to.name}: {_what(one)}"
    when = f"{clock.weekday(one.start)} at {clock.say_hour(one.start)}"
    return f"{record.name(owner)} agrees to meet {one.to.name} at {one.place} on {when}."


def secrets(record: Record) -> Iterator[Thread]:
    """The first that is confided or given away is a turning point. So is any that reaches whom it is about."""
    reaching = {
        (time, owner, one.told[-1])
        for time, owner, one in versions(record, "secret")
        if one.told and names_person(one.fact, record.name(one.told[-1]))
    }
    query = (
        "SELECT time, resident, addressee, text, act FROM utterances WHERE act IN ('confide', 'betray') AND time <= ?"
    )
    moments, told = [], record.run.db.execute(f"{query} ORDER BY time", (record.at,)).fetchall()
    firsts = {act: time for time, *_, act in reversed(told)}
    for time, teller, hearer, words, act in told:
        how, label = ("confides in", "a secret") if act == "confide" else ("gives a secret away to", "a betrayal")
        text = f'{record.name(teller)} {how} {record.name(hearer)}: "{words}"'
        turns = time == firsts[act] or (time, teller, hearer) in reaching
        moments.append(Moment(time, text, (teller, hearer), TURNING if turns else NOTABLE, label * turns))
    if moments:
        betrayed = sum(row[-1] == "betray" for row in told)
        outcome = f"Confided {counted(len(told) - betrayed, 'time')}, and given away {counted(betrayed, 'time')}."
        yield Thread("secret", "Secrets", outcome, tuple(moments))


def goals(record: Record) -> Iterator[Thread]:
    """Those that came to anything."""
    found: dict[tuple[str, str], list[Moment]] = defaultdict(list)
    latest: dict[tuple[str, str], Goal] = {}
    for time, owner, goal in versions(record, "goal"):
        before, latest[owner, goal.key] = latest.get((owner, goal.key)), goal
        name, moments = record.name(owner), found[owner, goal.key]
        if before is None:
            text, weight = (
                (goal.text, PASSING) if time == record.start else (f"{name} takes up a goal. {goal.text}", NOTABLE)
            )
            moments.append(Moment(time, text, (owner,), weight))
            continue
        for verb, side in (("wins over", "backers"), ("is turned down by", "refusers")):
            won = (one for one in getattr(goal, side) if one not in getattr(before, side))
            moments += [Moment(time, f"{name} {verb} {one}. {goal.text}", (owner,), NOTABLE) for one in won]
        if goal.progress and (goal.state, goal.progress) != (before.state, before.progress):
            weight, label = (PASSING, "") if goal.is_open else (TURNING, f"{record.cast.first_name(owner)}'s goal")
            text = f"{name}'s goal is {goal.state}: {goal.progress}"
            moments.append(Moment(time, text, (owner,), weight, label, Cause(owner, time, "goal")))
    for key, moments in found.items():
        if len(moments) > 1:
            goal = latest[key]
            support = f" Backed by {len(goal.backers)}, refused by {len(goal.refusers)}." * bool(
                goal.backers or goal.refusers
            )
            yield Thread("goal", goal.text.rstrip("."), f"It is {goal.state}.{support}", tuple(moments))
