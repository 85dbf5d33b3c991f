"""Reflection: asking what recent experience means, and remembering the answers with their evidence."""

import re
from dataclasses import dataclass

from rapidfuzz import fuzz

from townsfolk.mind import summary
from townsfolk.mind.core import answers, asking, estimates, legacy
from townsfolk.mind.core.legacy import NUMBER, TEXT, list_of, record
from townsfolk.mind.core.records import Reflected
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, BadAnswer, Flawed

_RECENT = 100
"""The latest memories from which the questions are drawn."""
_SHOWN_FOR_QUESTIONS = {True: 40, False: 3}
_SHOWN_FOR_INSIGHTS = {True: 12, False: 2}
"""By whether the model judges. A brief prompt still holds what it showed for the question."""
_MOST_READ = 20
"""Insights in one answer. A model that is stuck in a loop writes hundreds."""


@dataclass(frozen=True)
class _Insight:
    text: str
    evidence: tuple[int, ...] = ()
    importance: int | None = None


def is_due(mind: MindState, settings: Settings) -> bool:
    last = mind.get(Reflected)
    return settings.reflects and mind.stream.experience - (last.experience if last else 0) > settings.reflect_after


async def reflect(thought: Thought) -> None:
    stream, last = thought.mind.stream, thought.mind.get(Reflected)
    thought.put(Reflected(experience=stream.experience, upto=len(stream)))
    recent = [
        m for m in stream.latest(_RECENT) if m.id > (last.upto if last else 0) and m.kind in ("observation", "speech")
    ]
    salient = _salient(recent, _SHOWN_FOR_QUESTIONS[thought.model_judges])
    schema = record(questions=list_of(TEXT))
    count = thought.settings.questions
    request = legacy.compose(thought, "questions", max_tokens=40 * count, schema=schema, memories=salient, count=count)
    questions = await asking.ask(thought, request, lambda answer: _read_questions(answer, thought.model_judges, count))
    thought.decide("questions to reflect on", " ".join(questions or ()), "model" if questions else "fallback")
    for question in questions or ():
        if thought.model_judges:
            await _conclude(thought, question, [], ())
        else:
            await _conclude(thought, question, salient, (request.messages[-1].content, question))


def _salient(memories: list[Memory], count: int) -> list[Memory]:
    """The most important, by how often they recurred too: many small things can add up to one insight."""
    groups: dict[str, list[Memory]] = {}
    for memory in memories:
        groups.setdefault(memory.text, []).append(memory)
    ranked = sorted(groups.values(), key=lambda same: (same[-1].importance + len(same) - 1, same[-1].id))
    return sorted((same[-1] for same in ranked[-count:]), key=lambda memory: memory.id)


def _read_questions(answer: str, as_json: bool, count: int) -> list[str]:
    said = answers.fields(answer).get("questions") if as_json else re.findall(r"[^\n.?]+\?", answers.clean(answer))
    if not isinstance(said, list) or not said:
        raise BadAnswer("there is no question")
    return [answers.text(question, 160) for question in said[:count]]


async def _conclude(thought: Thought, question: str, seen: list[Memory], earlier: tuple[str, ...]) -> None:
    texts = {memory.text for memory in seen}
    found = thought.recall(
        question, _SHOWN_FOR_INSIGHTS[thought.model_judges], lambda m: m.kind != "plan" and m.text not in texts
    )
    shown, most = seen + found, thought.settings.insights
    row = record(insight=TEXT, evidence=list_of(NUMBER), importance=NUMBER)
    request = legacy.compose(
        thought,
        "insights",
        max_tokens=(90 if thought.model_judges else 40) * most,
        schema=record(insights=list_of(row)),
        earlier=earlier,
        question=question,
        variety=thought.draw(question),
        memories=found,
        count=most,
    )
    insights = await asking.ask(thought, request, lambda answer: _read_insights(thought, answer, shown))
    known = [memory.text for memory in [*thought.mind.stream.latest(3 * _RECENT), *thought.outcome.memories]]
    for insight in insights or ():
        if insight.text in known:
            continue
        known.append(insight.text)
        evidence = insight.evidence or _nearest(thought, insight.text, shown)
        rating = insight.importance or max(5, estimates.importance(thought.vectors, insight.text))
        rated_by = "model" if insight.importance else "encoder"
        thought.remember("reflection", insight.text, rating, thought.inferred(*evidence), rated_by)
        if not thought.model_judges:
            summary.note_insight(thought, insight.text)
    choice = " ".join(insight.text for insight in insights or ())
    thought.decide("insights", choice or "nothing new", "fallback" if insights is None else "model", question)


def _read_insights(thought: Thought, answer: str, shown: list[Memory]) -> list[_Insight] | Flawed[list[_Insight]]:
    name = first_name(thought.me.name)
    if thought.model_judges:
        rows = answers.rows(answers.fields(answer).get("insights"))[:_MOST_READ]
    else:
        # An insight is written, not spoken, so one with no full stop is unfinished.
        said = answers.speech(answer + CUT, name, thought.settings.insights)
        rows = [
            {"insight": re.split(r",? as (?:evidenced|shown|seen) ", sentence)[0]} for sentence in prose.sentences(said)
        ]
    insights = []
    for row in rows:
        text = prose.as_sentence(voice.about_speaker(answers.text(row.get("insight"), 240), name))
        cited = row.get("evidence")
        numbers = [answers.number(one, 0, len(shown) + 1) or 0 for one in (cited if isinstance(cited, list) else [])]
        evidence = tuple(shown[number - 1].id for number in numbers if 1 <= number <= len(shown))
        if all(fuzz.ratio(text, memory.text) < 90 for memory in shown):
            insights.append(_Insight(text, evidence, answers.number(row.get("importance"), 1, 10)))
    return insights[: thought.settings.insights] or Flawed([], "the insight only repeats a memory")


def _nearest(thought: Thought, insight: str, shown: list[Memory]) -> tuple[int, ...]:
    """Where the model cites nothing, the evidence is what it was shown that is most like its conclusion."""
    likeness = thought.vectors.likeness(insight, [memory.text for memory in shown])
    ranked = sorted(zip(likeness, (memory.id for memory in shown), strict=True), reverse=True)
    return tuple(memory_id for like, memory_id in ranked[:4] if like >= ranked[0][0] - 300)
