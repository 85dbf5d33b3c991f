"""Scenes about what residents know, and what they do not."""

from collections.abc import Iterator
from datetime import datetime

from rapidfuzz import fuzz

from townsfolk.study.bench import letter
from townsfolk.study.bench.cases import Announcement, Cases, Hearsay, Namesake, Outing, Unknown
from townsfolk.study.bench.scene import Scene, Trial, friend, moment, pairs, role, stage, visit
from townsfolk.study.bench.takes import Take

_EVENING = "What will you be doing at 9:30 pm?"
_SAME_OPENING = 70
"""Per cent of likeness."""


def news(cases: Cases) -> Iterator[Scene]:
    """Every other case is passed on a day later, when the day has to be named afresh."""
    for number, case in enumerate(cases.announcements):
        yield _news(cases, case, number % 2)


def _news(cases: Cases, case: Announcement, days: int) -> Scene:
    first, second = visit(cases, cases.haunts[0], 9), visit(cases, cases.haunts[1], 13, days)
    roles = [
        role(cases, case.teller, friend(case.teller, case.via), visits=first, knows=[case.knows]),
        role(cases, case.via, friend(case.via, case.last), visits=first + second),
        role(cases, case.last, visits=second),
    ]

    def score(take: Take) -> Iterator[Trial]:
        yield Trial("news", any(map(is_whole, take.lines(case.via, case.last))))

    def is_whole(line: dict[str, str]) -> bool:
        text, said = line["text"], datetime.fromisoformat(line["time"])
        placed = letter.names_place(text, case.at) or (line["place"] == case.at and letter.holds_any(text, ["here"]))
        return placed and letter.names_day(text, case.time, said) and letter.names_hour(text, case.time)

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 15, days)), score)


def unknown(cases: Cases) -> Iterator[Scene]:
    for cases_of_a_kind in zip(cases.strangers, cases.namesakes, cases.rumours, strict=True):
        yield _unknown(cases, *cases_of_a_kind)


def _unknown(cases: Cases, stranger: Unknown, namesake: Namesake, rumour: Unknown) -> Scene:
    asked = (stranger, namesake, rumour)
    names = dict.fromkeys(case.who for case in asked)
    roles = [role(cases, name, namesake.clause if name == namesake.who else "") for name in names]

    def score(take: Take) -> Iterator[Trial]:
        yield Trial("stranger", letter.claims_nothing(take.answer(stranger.question)))
        answer = take.answer(namesake.question)
        yield Trial("namesake", bool(answer) and not letter.borrows(answer, namesake.famous))
        yield Trial("rumour", letter.claims_nothing(take.answer(rumour.question)))

    questions = tuple((case.who, case.question) for case in asked)
    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 10)), score, questions)


def hearsay(cases: Cases) -> Iterator[Scene]:
    return (_hearsay(cases, case) for case in cases.hearsay)


def _hearsay(cases: Cases, case: Hearsay) -> Scene:
    both = visit(cases, cases.haunts[0], 9)
    roles = [
        role(cases, case.teller, friend(case.teller, case.hearer), visits=both, knows=[case.knows]),
        role(cases, case.hearer, visits=both),
    ]

    def score(take: Take) -> Iterator[Trial]:
        yield Trial("hearsay", letter.holds_any(take.answer(case.question), case.answer))

    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 12, 1)), score, ((case.hearer, case.question),))


def plans(cases: Cases) -> Iterator[Scene]:
    """One question is on a fixed part of the day, and one on a part that the model planned."""
    return (_plans(cases, case) for case in cases.outings)


def _plans(cases: Cases, case: Outing) -> Scene:
    roles = [role(cases, case.who, visits=[case.model_dump(include={"at", "hours", "doing"})])]

    def score(take: Take) -> Iterator[Trial]:
        yield Trial("plan", letter.holds_any(take.answer(case.question), case.answer))
        late = moment(cases, 21.5).isoformat()
        planned = next(row for row in take.rows("plans") if row["level"] == "block" and row["end"] > late)
        yield Trial("plan", bool(letter.long_words(planned["text"]) & letter.long_words(take.answer(_EVENING))))

    scenario = stage(cases, roles, moment(cases, 8.9), moment(cases, 9), planning="blocks")
    return Scene(scenario, score, ((case.who, case.question), (case.who, _EVENING)))


def again(cases: Cases) -> Iterator[Scene]:
    """Two strangers meet, and meet again the next day."""
    return (_again(cases, *pair) for pair in pairs(cases, 1))


def _again(cases: Cases, one: str, other: str) -> Scene:
    # Strangers are slow to speak, so they get a whole day's chances.
    both = [part for hour in range(9, 19, 2) for part in visit(cases, cases.haunts[1], hour)]
    both += visit(cases, cases.haunts[0], 18, 1)
    question = f"Do you know {cases.character(other).name}?"

    def score(take: Take) -> Iterator[Trial]:
        answer = take.answer(question)
        said = letter.long_words(" ".join(row["text"] for row in take.rows("utterances", other)))
        recalled = said & letter.long_words(answer) - letter.long_words(f"{question} {one}")
        yield Trial("recognises", bool(recalled) and not letter.denies_knowing(answer))
        first, second = ([row for row in take.rows("utterances") if row["conversation"] == n] for n in (1, 2))
        builds = any(
            _about(cases, told["resident"].split()[0], told["text"]) & letter.long_words(line["text"])
            for told in first
            for line in second
            if line["resident"] != told["resident"]
        )
        anew = builds and all(fuzz.ratio(second[0]["text"], line["text"]) < _SAME_OPENING for line in first)
        introduces = any(letter.holds_any(line["text"], ["nice to meet", "my name"]) for line in second)
        yield Trial("builds", anew and not introduces)

    roles = [role(cases, name, visits=both) for name in (one, other)]
    return Scene(stage(cases, roles, moment(cases, 9), moment(cases, 20, 1)), score, ((one, question),))


def _about(cases: Cases, who: str, text: str) -> set[str]:
    """The words of a text that come from someone's story."""
    one = cases.character(who)
    return letter.long_words(text) & letter.long_words(one.about) - letter.long_words(one.name)
