"""One resident's answer to one question of a survey."""

from townsfolk.mind import care, interview, polling
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues
from townsfolk.study.surveys.ledger import Result
from townsfolk.study.surveys.survey import UNDECIDED, Question


def purpose_of(question: Question) -> str:
    return "interview" if question.kind == "open" else "poll"


async def result_of(thought: Thought, question: Question, role: str | None) -> Result:
    choice, value = None, None
    words: str | None
    if concern := care.in_item(thought, question.text, role, question.kind):
        words = await care.respond(thought, concern, question.text)
    elif question.kind == "open":
        words = await interview.reply(thought, question.text, role)
    else:
        points = question.scale.points(in_words=not thought.model_judges) if question.scale else {}
        abstention = _abstention_in(question)
        options = list(points) or [one for one in question.choices if one != abstention]
        vote = await polling.answer(thought, question.text, options, role, ordered=bool(points))
        words = vote.words or None if vote else None
        if vote:
            value = points.get(vote.option or "")
            choice = question.scale.named(value) if question.scale and value is not None else vote.option or abstention
    decision = thought.outcome.decisions[-1]
    return Result(words, choice, value, decision.by, decision.grounds, "")


def _abstention_in(question: Question) -> str:
    """A survey may have a name of its own for being undecided."""
    own = (one for one in question.choices if one.casefold() in (UNDECIDED, "unsure") or _owns_ignorance(one))
    return next(own, UNDECIDED) if len(question.choices) > 2 else UNDECIDED


def _owns_ignorance(choice: str) -> bool:
    return len(choice.split()) <= 4 and bool(cues.NOT_KNOWING.search(choice.replace("’", "'")))
