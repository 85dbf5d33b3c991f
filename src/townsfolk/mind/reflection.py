"""Reflection: asking what recent experience means, and remembering the answers with their evidence."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from townsfolk.mind import summary
from townsfolk.mind.books import secrets, ties
from townsfolk.mind.core import answers, estimates, questions
from townsfolk.mind.core.entries import MatterKind
from townsfolk.mind.core.records import Reflected
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes, terms
from townsfolk.mind.text import mentions, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, BadAnswer, Filled, Flawed, Text

_RECENT = 300
"""So many of the latest memories are looked through."""
_FRICTION = (
    "refuse",
    "doubt",
    "disagree",
    "complain",
    "deny",
    "retort",
    "apologise",
    "raise",
    "promise",
    "dispute",
    "snub",
    "insult",
    "apology",
)
"""The acts that leave something between two people."""
_ASSENT = ("believe", "encourage", "part")
"""These add nothing to their matter."""
_STRIKING = 6
"""What someone is seen doing is routine below this importance."""
_OF_ONESELF = 3
"""Of the memories that are retrieved, so many are from the resident's story and their earlier insights."""
_LEAST_IMPORTANCE = 6
"""An insight must stand out from what it was drawn from, or it would never be retrieved."""
# The rest are in thousandths: of likeness, and of the odds of an entailment.
_TOUCHES, _BEARS, _ON_THE_MATTER, _ALIKE, _THE_SAME = 200, 300, 600, 750, 900
_SURE = 900


@dataclass(frozen=True)
class _Insight:
    text: str
    evidence: tuple[int, ...]
    importance: int | None
    secret: bool


def is_due(mind: MindState, settings: Settings) -> bool:
    last = mind.get(Reflected)
    return settings.reflects and mind.stream.experience - (last.experience if last else 0) > settings.reflect_after


async def reflect(thought: Thought) -> None:
    stream, last = thought.mind.stream, thought.mind.get(Reflected)
    thought.put(Reflected(experience=stream.experience, upto=len(stream)))
    episodes = _episodes(thought, last.upto if last else 0)[: thought.settings.questions or 1]
    for episode, question in zip(episodes, await _questions(thought, episodes), strict=True):
        await _conclude(thought, episode, question)


def _episodes(thought: Thought, after: int) -> list[list[Memory]]:
    """The heart of each matter, event or person's doings since the last reflection. What matters most comes first."""
    latest = thought.mind.stream.latest(_RECENT)
    recent = [one for one in latest if one.id > after and one.kind in ("observation", "speech")]
    pondered = [
        thought.memory(cited).text for one in latest if one.kind == "reflection" for cited in one.source.evidence
    ]
    times = Counter(one.text for one in recent)

    def weight(memory: Memory) -> int:
        if _is_routine(memory):  # many small things can add up to an insight, if nothing else has happened
            return min(times[memory.text], 3)
        involved = thought.me.name in (terms.parties(memory) or ())
        addressed = involved and memory.speaker != thought.me.name
        stale = max(thought.vectors.likeness(memory.text, pondered), default=0) >= _ALIKE
        return (memory.importance + 3 * addressed + 5 * (involved and memory.act in _FRICTION)) // (1 + stale)

    # The ids of a talk's lines begin alike, as do those of one person's actions and of one place's objects.
    groups: dict[tuple[object, ...], list[Memory]] = {}
    matters = Counter[str]()
    for one in {one.text: one for one in recent}.values():
        origin = one.source.ref.partition("/")[0] or str(one.id)
        matters[origin] += one.act in get_args(MatterKind)
        groups.setdefault((one.kind, one.source.kind, origin, matters[origin]), []).append(one)
    size, ranked = max(2, thought.settings.memories_in_prompt), []
    for group in groups.values():
        weights = list(map(weight, group))
        start = max(range(max(1, len(group) - size + 1)), key=lambda at: sum(weights[at : at + size]))
        # A reply makes no sense without the line that raised its matter.
        raised = [one for one in group[: start + 1] if one.act in get_args(MatterKind)][-1:]
        heart = [one for one in group[start : start + size] if one.act not in _ASSENT] or [group[start]]
        episode = [*(one for one in raised if one is not heart[0]), *heart]
        ranked.append((max(weights), group[start].id, episode))
    return [episode for *_, episode in sorted(ranked, key=lambda one: one[:2], reverse=True)]


def _is_routine(memory: Memory) -> bool:
    return memory.source.kind == "action" and memory.importance < _STRIKING


async def _questions(thought: Thought, episodes: Sequence[Sequence[Memory]]) -> list[str]:
    """One for each episode. Where it is empty, the episode speaks for itself."""
    if not (thought.settings.questions and episodes):
        thought.decide("questions to reflect on", "none", "rule", kind="reflection")
        return [""] * len(episodes)
    fields = [Text(f"question{number}", 24, optional=number > 1) for number in range(1, len(episodes) + 1)]
    shown = [[notes.of(thought, one) for one in episode] for episode in episodes]

    async def read(filled: Filled) -> list[str]:
        return [filled[one.name] and answers.text(filled[one.name], 160) for one in fields]

    asked = await thought.fill(questions.form(thought, "questions", fields, {"episodes": shown}, 0.5), read)
    choice = " ".join(filter(None, asked or ["none"]))
    thought.decide("questions to reflect on", choice, "model" if asked else "fallback", kind="reflection")
    return asked or [""] * len(episodes)


async def _conclude(thought: Thought, episode: list[Memory], question: str) -> None:
    shown = [*_bearing_on(thought, episode, question), *episode]
    numbers = range(1, thought.settings.insights + 1)
    fields = [
        Text(f"{part}{number}", tokens, optional=number > 1 or part != "insight")
        for number in numbers
        for part, tokens in (("insight", 40), ("evidence", 12), ("importance", 4))
        if part != "importance" or thought.model_judges
    ]
    values = {"notes": [notes.of(thought, one) for one in shown], "question": question, "count": len(numbers)}

    async def read(filled: Filled) -> list[_Insight] | Flawed[list[_Insight]]:
        found, faults = list[_Insight](), []
        for number in (number for number in numbers if filled[f"insight{number}"]):
            try:
                found.append(await _checked(thought, filled, number, shown, found))
            except BadAnswer as fault:
                faults.append(str(fault))
        return found or Flawed([], faults[0])

    insights = await thought.fill(questions.form(thought, "insights", fields, values, 0.3), read)
    for insight in insights or ():
        _keep(thought, insight)
    choice = " ".join(insight.text for insight in insights or ()) or "nothing new"
    thought.decide("insights", choice, "fallback" if insights is None else "model", question, kind="reflection")


def _bearing_on(thought: Thought, episode: Sequence[Memory], question: str) -> list[Memory]:
    # The resident's own lines would only bring back the story that they were told from.
    query = question or " ".join(one.text for one in episode if one.speaker != thought.me.name) or episode[0].text
    count, texts = thought.settings.memories_in_prompt, {one.text for one in episode}
    # Names bring back only who is what to whom, which bears on a quarrel and on little else.
    people = ties.known_people(thought)
    if impersonal := not question and all(one.kind == "speech" and one.act not in _FRICTION for one in episode):
        query = mentions.without_names(query, [thought.me.person, *people])

    thought.recall(query, len(episode), episode.__contains__)  # so that the decision shows what it was drawn from

    def is_own(memory: Memory) -> bool:
        tie = memory.kind == "background" and mentions.people_in(memory.text, people)
        return memory.kind in ("background", "reflection") and not (impersonal and tie)

    def is_experience(memory: Memory) -> bool:
        return memory.kind in ("observation", "speech") and not _is_routine(memory) and memory.text not in texts

    # A small model joins whatever it is shown, however little the two have to do with each other.
    own = thought.recall(query, min(count, _OF_ONESELF), is_own, _TOUCHES)
    return sorted([*own, *thought.recall(query, count - _OF_ONESELF, is_experience, _BEARS)], key=lambda one: one.id)


async def _checked(
    thought: Thought, filled: Filled, number: int, shown: Sequence[Memory], drawn: Sequence[_Insight]
) -> _Insight:
    """Raises `BadAnswer` for one that is unfinished, says nothing new, or is not borne out."""
    said, name = filled[f"insight{number}"], first_name(thought.me.name)
    if said.endswith(CUT):
        raise BadAnswer("the insight is unfinished")
    text = prose.as_sentence(voice.about_speaker(answers.text(said, 240), name))
    facts = [notes.of(thought, one) for one in shown]
    latest = (*thought.mind.stream.latest(_RECENT), *thought.outcome.memories)
    known = [*facts, *(one.text for one in latest if one.kind == "reflection"), *(one.text for one in drawn)]
    if max(thought.vectors.likeness(text, known)) >= _THE_SAME:
        raise BadAnswer("the insight only repeats a memory")
    if stranger := _brought_in(thought, text, " ".join([thought.me.name, *facts, *(one.text for one in shown)])):
        raise BadAnswer(f"the insight speaks of {stranger}, who is in none of the memories")
    grounds = _grounds(thought, text, facts)
    if len(grounds) < min(2, len(shown)):
        raise BadAnswer("the insight does not rest on two of the memories")
    # What it is most like is evidence, cited or not. What has no bearing on it is none.
    numbers = {int(one) for one in re.findall(r"\d{1,3}", filled[f"evidence{number}"])}
    cited = sorted({*grounds[:2], *(at for at in grounds if at + 1 in numbers)})
    if (await thought.entails(" ".join(facts[at] for at in cited), text)).contradicted >= _SURE:
        raise BadAnswer("the insight goes against its evidence")
    # A model draws on more than it cites.
    secret = len(await secrets.without(thought, (shown[at] for at in grounds))) < len(grounds)
    importance = answers.number(filled[f"importance{number}"], 1, 10)
    return _Insight(text, tuple(shown[at].id for at in cited), importance, secret)


def _brought_in(thought: Thought, text: str, shown: str) -> str | None:
    known = [first_name(person.name) for person in mentions.people_in(text, ties.known_people(thought))]
    new = [name for name in re.findall(mentions.CAPITALISED, text) if not mentions.has_name(shown, name, any_case=True)]
    return next((name for name in new if name in known or estimates.name_kind(thought.vectors, name) == "person"), None)


def _grounds(thought: Thought, text: str, facts: Sequence[str]) -> list[int]:
    """The places of the facts that an insight could be drawn from, the nearest first."""
    # The resident's name is in nearly all of them, and alone makes two texts fairly alike.
    own, likeness = set(terms.of(text)).difference(terms.of(thought.me.name)), thought.vectors.likeness(text, facts)
    least = [_ON_THE_MATTER if own.isdisjoint(terms.of(fact)) else _BEARS for fact in facts]
    return sorted((at for at, like in enumerate(likeness) if like >= least[at]), key=lambda at: -likeness[at])


def _keep(thought: Thought, insight: _Insight) -> None:
    rating = insight.importance or max(_LEAST_IMPORTANCE, estimates.importance(thought.vectors, insight.text))
    rated_by = "model" if insight.importance else "encoder"
    thought.remember("reflection", insight.text, rating, thought.inferred(*insight.evidence), rated_by)
    if insight.secret:
        secrets.keep(thought, insight.text)
    else:
        summary.note_insight(thought, insight.text)
