"""One resident's answer to one question of a survey."""

from collections.abc import Sequence

from townsfolk.mind import care, interview
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.interview import poll
from townsfolk.study.surveys.ledger import Result
from townsfolk.study.surveys.survey import Question


def purpose_of(question: Question) -> str:
    return "interview" if question.kind == "open" else "poll"


async def result_of(thought: Thought, question: Question, role: str | None, visitors: Sequence[str] = ()) -> Result:
    choice, value, odds = None, None, None
    words: str | None
    if concern := await care.in_item(thought, question.in_full, role, question.kind):
        words = await care.respond(thought, concern, question.in_full)
    elif question.kind == "open":
        words = await interview.reply(thought, question.in_full, role, visitors=visitors)
    else:
        points, ends = (question.scale.points, question.scale.ends) if question.scale else ({}, ())
        abstention = await poll.abstention_among(thought, question.choices)
        options = list(points) or [one for one in question.choices if one != abstention]
        vote = await poll.answer(thought, question.text, options, role, question.instruction, bool(points), ends)
        words = vote.words or None if vote else None
        if vote:
            value = points.get(vote.option or "")
            choice = question.scale.named(value) if question.scale and value is not None else vote.option or abstention
            names = {one: question.scale.named(points[one]) if question.scale else one for one in options}
            odds = vote.odds and {name: vote.odds[one] for one, name in (names | {poll.UNDECIDED: abstention}).items()}
    decision = thought.outcome.decisions[-1]
    return Result(words, choice, value, decision.by, decision.grounds, "", odds)
