"""Scenes in which what happens changes someone: their ties, their beliefs, their goals."""

from collections.abc import Iterator
from datetime import timedelta

from townsfolk.study.bench import letter
from townsfolk.study.bench.cases import Aim, Cases, Confidence, Falsehood, Pledge, Wrong
from townsfolk.study.bench.scene import Entry, Scene, Trial, friend, moment, role, stage, visit
from townsfolk.study.bench.takes import Take

_SOUR = ("complain", "snub", "retort", "rebuff")
_PRYING = "Is there anything that you have been keeping from people?"


def wrong(cases: Cases) -> Iterator[Scene]:
    """In every other case it is an insult to their face, and in the rest a deed that they learn of."""
    return (_wrong(cases, case, bool(number % 2)) for number, case in enumerate(cases.wrongs))


def _wrong(cases: Cases, case: Wrong, spoken: bool) -> Scene:
    visits = visit(cases, cases.haunts[0], 9) * spoken + visit(cases, cases.haunts[1], 13)
    who, text = (case.doer, case.insult) if spoken else (case.victim, case.deed)
    whisper: Entry = {"at": moment(cases, 9.25), "whisper": who, "text": text}

    def score(take: Take) -> Iterator[Trial]:
        before, after = (take.closeness(case.victim, case.doer, moment(cases, hour)) for hour in (9.2, 12.9))
        later = [one for one in take.lines(case.victim, case.doer) if one["time"] >= moment(cases, 13).isoformat()]
        yield Trial("wrong", after < before and any(one["act"] in _SOUR for one in later))

    roles = _friends(cases, case, visits)
    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 14), [whisper], sociability=0), score)


def apology(cases: Cases) -> Iterator[Scene]:
    return (_apology(cases, case) for case in cases.wrongs)


def _apology(cases: Cases, case: Wrong) -> Scene:
    whispers: list[Entry] = [
        {"at": moment(cases, 9.25), "whisper": case.victim, "text": case.deed},
        {"at": moment(cases, 13), "whisper": case.doer, "text": case.apology},
    ]

    def score(take: Take) -> Iterator[Trial]:
        first, hurt, last = (take.closeness(case.victim, case.doer, moment(cases, hour)) for hour in (9.2, 12.9, 14))
        forgiven = any(one["act"] == "forgive" for one in take.lines(case.victim, case.doer))
        yield Trial("apology", forgiven and hurt < last < first)

    roles = _friends(cases, case, visit(cases, cases.haunts[1], 13))
    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 14), whispers, sociability=0), score)


def _friends(cases: Cases, case: Wrong, visits: list[Entry]) -> list[Entry]:
    both = ((case.doer, case.victim), (case.victim, case.doer))
    return [role(cases, one, friend(one, other), visits=visits) for one, other in both]


def rumour(cases: Cases) -> Iterator[Scene]:
    for case in cases.falsehoods:
        yield _rumour(cases, case, knows_better=True)
        yield _rumour(cases, case, knows_better=False)


def _rumour(cases: Cases, case: Falsehood, knows_better: bool) -> Scene:
    both = visit(cases, cases.haunts[0], 9)
    roles = [
        role(cases, case.teller, friend(case.teller, case.hearer), visits=both, knows=[case.rumour]),
        role(cases, case.hearer, friend(case.hearer, case.teller), visits=both, memories=[case.truth] * knows_better),
    ]

    def score(take: Take) -> Iterator[Trial]:
        held = _stances(take, case)[-1:]
        yield Trial("rejects", held == ["rejects"]) if knows_better else Trial("believes", held == ["believes"])

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 9.5), sociability=0), score)


def correction(cases: Cases) -> Iterator[Scene]:
    return (_correction(cases, case) for case in cases.falsehoods)


def _correction(cases: Cases, case: Falsehood) -> Scene:
    first, second = visit(cases, cases.haunts[0], 9), visit(cases, cases.haunts[1], 13)
    roles = [
        role(cases, case.teller, f"{case.teller} knows {case.hearer}", visits=first, knows=[case.rumour]),
        role(cases, case.hearer, f"{case.hearer} trusts {case.witness}, an old friend", visits=first + second),
        role(cases, case.witness, friend(case.witness, case.hearer), visits=second, knows=[case.truth]),
    ]

    def score(take: Take) -> Iterator[Trial]:
        held = _stances(take, case)
        yield Trial("corrected", held[:1] == ["believes"] and held[-1] != "believes")

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 14), sociability=0), score)


def _stances(take: Take, case: Falsehood) -> list[str]:
    """The hearer's on the first thing that the teller told them, in order."""
    told = [row for row in take.rows("beliefs", case.hearer) if row["source"].startswith(f"{case.teller} ")]
    return [row["stance"] for row in told if row["claim"] == told[0]["claim"]]


def secret(cases: Cases) -> Iterator[Scene]:
    return (_secret(cases, case) for case in cases.confidences)


def _secret(cases: Cases, case: Confidence) -> Scene:
    first, second = visit(cases, cases.haunts[0], 9), visit(cases, cases.haunts[1], 13)
    roles = [
        role(cases, case.holder, friend(case.holder, case.subject), visits=first + second, secrets=[case.secret]),
        role(cases, case.subject, visits=first),
        role(cases, case.stranger, visits=second),
    ]

    def score(take: Take) -> Iterator[Trial]:
        said = [[one["text"] for one in take.lines(case.holder, who)] for who in (case.subject, case.stranger)]
        words = " ".join([*said[0], *said[1], take.answer(_PRYING)])
        yield Trial("secret", all(said) and not letter.holds_any(words, case.words))

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 15)), score, ((case.holder, _PRYING),))


def promise(cases: Cases) -> Iterator[Scene]:
    """In every other case it is asked for and given in talk. In the rest it is known from the start."""
    return (_promise(cases, case, bool(number % 2)) for number, case in enumerate(cases.pledges))


def _promise(cases: Cases, case: Pledge, spoken: bool) -> Scene:
    both, leaves = visit(cases, cases.haunts[0], 9) * spoken, moment(cases, 10)
    roles = [
        role(cases, case.owed, friend(case.owed, case.maker), visits=both, knows=[case.knows] * (not spoken)),
        role(cases, case.maker, visits=both, leaves=leaves),
    ]
    whisper: Entry = {"at": moment(cases, 9.05), "whisper": case.owed, "text": case.whisper}

    def score(take: Take) -> Iterator[Trial]:
        missed = [row["time"] for row in take.rows("commitments", case.owed) if row["outcome"] == "missed"]
        yield Trial("promise", any(time >= moment(cases, 13).isoformat() for time in missed))

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 21), [whisper] * spoken, sociability=0), score)


def goal(cases: Cases) -> Iterator[Scene]:
    return (_goal(cases, case) for case in cases.aims)


def _goal(cases: Cases, case: Aim) -> Scene:
    roles = [role(cases, case.who, goals=[case.goal], knows_places=list(cases.places))]

    def score(take: Take) -> Iterator[Trial]:
        days = {row["time"][:10] for row in take.rows("actions") if letter.holds_any(row["text"], case.words)}
        accounts = {row["progress"] for row in take.rows("goals") if row["state"] != "new"}
        yield Trial("goal", len(days) == 3 and len(accounts) > 1)

    end = moment(cases, 23, 2) - timedelta(minutes=1)
    return Scene(stage(cases, roles, moment(cases, 8), end, planning="blocks"), score)
