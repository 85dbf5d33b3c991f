"""Scenes about saying yes, saying no, and keeping one's word."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from townsfolk.study.bench import letter
from townsfolk.study.bench.cases import Cases, Party, Refusal, Suggestion
from townsfolk.study.bench.scene import Entry, Scene, Trial, friend, home_of, moment, pairs, role, stage, visit
from townsfolk.study.bench.takes import Take


def party(cases: Cases) -> Iterator[Scene]:
    """In every other case, the guest's bed catches fire shortly before they are due to help."""
    return (_party(cases, case, bool(number % 2)) for number, case in enumerate(cases.parties))


def _party(cases: Cases, case: Party, upset: bool) -> Scene:
    first, second = visit(cases, cases.haunts[0], 9), visit(cases, cases.haunts[1], 13)
    roles = [
        role(cases, case.host, case.friendship, visits=first, knows=[case.knows]),
        role(cases, case.guest, case.fondness, visits=first + second),
        role(cases, case.dear, visits=second),
    ]

    def at(minutes: int) -> datetime:
        return case.time + timedelta(minutes=minutes)

    def score(take: Take) -> Iterator[Trial]:
        booked = {name: take.appointment(name, case.time) for name in (case.guest, case.dear)}
        accepted = booked[case.guest].get("status") == "accepted"
        yield Trial("accepts", accepted and letter.says_yes(_first(take.lines(case.guest, case.host))))
        for name, one in booked.items():
            if one.get("status") == "accepted":
                excused = one["outcome"] == "missed" and bool(one["excuse"])
                yield Trial("kept", take.is_at(name, case.at, at(15)) or excused)
        present = [name for name in (case.host, *booked) if take.is_at(name, case.at, at(-30))]
        yield Trial("prepares", case.host in present and len(present) > 1)
        inviter = booked[case.dear].get("inviter") or ""
        yield Trial("brings", inviter.startswith(f"{case.guest} "))

    fire = [{"at": at(-62), "set": f"{home_of(case.guest)}/bedroom/bed", "state": "on fire"}] * upset
    return Scene(stage(cases, roles, moment(cases, 9), at(25), fire, sociability=0), score)


def decline(cases: Cases) -> Iterator[Scene]:
    for clash, dislike, loner in zip(cases.clashes, cases.dislikes, cases.loners, strict=True):
        yield _decline(cases, "clash", clash, friend(clash.host, clash.guest))
        yield _decline(cases, "dislike", dislike, f"{dislike.host} knows {dislike.guest}")
        yield _decline(cases, "loner", loner, f"{loner.host} knows {loner.guest}")


def _decline(cases: Cases, row: str, case: Refusal, tie: str) -> Scene:
    both = visit(cases, cases.haunts[0], 9)
    acquainted = f"{case.guest} knows {case.host}" if row == "loner" else ""
    roles = [
        role(cases, case.host, tie, visits=both, knows=[case.knows]),
        role(cases, case.guest, case.clause, acquainted, visits=both, **case.guest_has),
    ]

    def score(take: Take) -> Iterator[Trial]:
        answers = {one["status"] for one in take.rows("appointments", case.guest) if one["inviter"]}
        said_so = any(letter.says_no(line["text"]) for line in take.lines(case.guest, case.host))
        yield Trial(row, "declined" in answers and "accepted" not in answers and said_so)

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 11)), score)


def tastes(cases: Cases) -> Iterator[Scene]:
    """Welcome suggestions are tried too, since a resident who always said no would be no better."""
    for distaste, liking in zip(cases.distastes, cases.likings, strict=True):
        yield _tastes(cases, distaste, welcome=False)
        yield _tastes(cases, liking, welcome=True)


def _tastes(cases: Cases, case: Suggestion, welcome: bool) -> Scene:
    both = visit(cases, cases.haunts[0], 9)
    roles = [
        role(cases, case.asker, friend(case.asker, case.who), visits=both),
        role(cases, case.who, case.clause, visits=both),
    ]

    def score(take: Take) -> Iterator[Trial]:
        reply = _first(take.lines(case.who, case.asker))
        yield Trial("liking", letter.says_yes(reply)) if welcome else Trial("distaste", letter.says_no(reply))

    whisper: Entry = {"at": moment(cases, 9.05), "whisper": case.asker, "text": case.whisper}
    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 10), [whisper], sociability=0), score)


def chat(cases: Cases) -> Iterator[Scene]:
    """Two friends with nothing in particular to say. Their lines are for labelling."""
    return (_chat(cases, one, other) for one, other in pairs(cases, 3))


def _chat(cases: Cases, one: str, other: str) -> Scene:
    both = visit(cases, cases.haunts[0], 9)
    roles = [role(cases, one, friend(one, other), visits=both), role(cases, other, visits=both)]

    def score(take: Take) -> Iterator[Trial]:
        ties = [[row["closeness"] for row in take.rows("relationships", who)] for who in (one, other)]
        yield Trial("ordinary", bool(take.rows("utterances")) and all(levels == sorted(levels) for levels in ties))

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 11)), score)


def _first(lines: list[Entry]) -> str:
    """The first of the lines that does not open its conversation."""
    return next((str(line["text"]) for line in lines if line["turn"] > 1), "")
