"""What residents say when asked, as in the paper, with each yes checked against their memories."""

import math
import random
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

from townsfolk.engine import stays
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.models import ModelChoice, Progress, Switchboard
from townsfolk.store import RunFile
from townsfolk.study.measures import interview_questions
from townsfolk.study.measures.judge import Judge
from townsfolk.study.measures.network import acquaintance
from townsfolk.study.measures.overview import News, tracked
from townsfolk.study.measures.record import Record
from townsfolk.study.measures.sources import line_of
from townsfolk.study.measures.spread import Tracer
from townsfolk.study.measures.words import Words
from townsfolk.study.surveys import Question, Survey, conduct

Verdict = Literal["supported", "made up", "denied", "no", "unclear"]
"""`denied` is a no from one who knows by the record."""


@dataclass(frozen=True)
class Reply:
    resident: str
    about: str
    """The name of the news, or the other resident."""
    question: str
    answer: str | None
    by_record: bool
    verdict: Verdict
    support: str | None
    """The memory that would bear out a yes."""


@dataclass(frozen=True)
class Testimony:
    time: datetime
    news: tuple[Reply, ...]
    people: tuple[Reply, ...]
    pairs: int
    density: float | None
    """The share of the pairs asked in which both said yes and neither made it up."""
    recorded_density: float | None
    """Of the same pairs."""


@dataclass(frozen=True)
class _Asking:
    resident: str
    about: str
    question: str
    by_record: bool
    support: str | None
    matter: Judge | str
    """That of the news, or the id of the other resident."""


async def testify(
    path: Path,
    model: ModelChoice,
    connect: Callable[[], Awaitable[Switchboard]],
    at: Time,
    news: News,
    pairs: int | None,
    progress: Progress,
    sampled_at: Time | None = None,
) -> Testimony:
    """The pairs are drawn from those in town at `sampled_at`, so that two moments can be asked about the same ones."""
    with RunFile.read(path) as run:
        record = Record(run, at, progress)
        sample = _sample(stays.present(record.setup, sampled_at or at), pairs, record.setup.seed)
        with record.setup.speaking():
            asked = [*_about_news(record, news), *_about_people(record, sample)]
            run.db.commit()  # a reader that held on would keep the answers from being saved
            questions: dict[str, list[Question]] = defaultdict(list)
            for number, one in enumerate(asked):
                questions[one.resident].append(Question(str(number), one.question))
            surveys = {who: Survey(tuple(own)) for who, own in questions.items()}
            rows = await conduct(path, surveys, at=at, connect=connect, progress=progress, model=model) if asked else []
            answers = {int(row["question_id"]): row["answer"] for row in rows}
            return _testimony(record, asked, [answers[number] for number in range(len(asked))])


def _sample(residents: list[str], size: int | None, seed: int) -> list[tuple[str, str]]:
    """Pairs are drawn by their numbers, since a large town has too many to list."""
    total = math.comb(len(residents), 2)
    numbers = range(total) if size is None or size >= total else sorted(random.Random(seed).sample(range(total), size))
    seconds = ((number, (1 + math.isqrt(1 + 8 * number)) // 2) for number in numbers)
    return [(residents[number - math.comb(second, 2)], residents[second]) for number, second in seconds]


def _about_news(record: Record, news: News) -> list[_Asking]:
    asked = []
    for name, item in tracked(record, news).items():
        tracer, question = Tracer(record, item), interview_questions.about_news(record.cast, item.news)
        words = {one.resident: one.words for one in tracer.spread(name).knowers}
        for who in stays.present(record.setup, record.at):
            support = words.get(record.name(who))
            asked.append(_Asking(who, name, question, support is not None, support, tracer.judge))
    return asked


def _about_people(record: Record, sample: list[tuple[str, str]]) -> list[_Asking]:
    present, others = set(stays.present(record.setup, record.at)), defaultdict(list)
    for one, other in (pair for pair in sample if present.issuperset(pair)):
        others[one].append(other)
        others[other].append(one)
    ties = {frozenset((tie.resident, tie.other)) for tie in acquaintance(record).ties} if others else set()
    asked = []
    for who, unknown in others.items():
        named = _named_in_memories(record, who)
        for other in unknown:
            question = interview_questions.about_person(record.setup.people[other].name)
            tied = frozenset((record.name(who), record.name(other))) in ties
            asked.append(_Asking(who, record.name(other), question, tied, named.get(other), other))
    return asked


def _named_in_memories(record: Record, who: str) -> dict[str, str]:
    """Everyone whom they have seen, spoken with or heard of, with the first memory of them."""
    named: dict[str, str] = {}
    for trace in (one for one in record.traces(who) if record.next_reset(who, one.time) is None):
        line = line_of(record, trace)
        for other in (*(key for one in record.cast.people_in(trace.text) for key in one.who), line and line.speaker):
            named.setdefault(other or "", trace.text)
    return named


def _testimony(record: Record, asked: list[_Asking], answers: list[str | None]) -> Testimony:
    news, people = [], {}
    for one, answer in zip(asked, answers, strict=True):
        yes = (
            interview_questions.says_yes(record, one.question, Words(answer, one.resident), one.matter)
            if answer
            else None
        )
        verdict: Verdict = "unclear" if yes is None else "denied" if one.by_record else "no"
        if yes:
            verdict = "supported" if one.by_record or one.support else "made up"
        reply = Reply(record.name(one.resident), one.about, one.question, answer, one.by_record, verdict, one.support)
        if isinstance(one.matter, str):
            people[one.resident, one.matter] = reply
        else:
            news.append(reply)
    pairs = [(reply, people[other, one]) for (one, other), reply in people.items() if one < other]
    said = sum(there.verdict == back.verdict == "supported" for there, back in pairs)
    tied = sum(there.by_record for there, _ in pairs)
    shares = (round(said / len(pairs), 4), round(tied / len(pairs), 4)) if pairs else (None, None)
    return Testimony(clock.to_datetime(record.at), tuple(news), tuple(people.values()), len(pairs), *shares)
