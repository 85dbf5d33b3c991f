"""The cached account of who a resident is, which heads their prompts. So it is short, and holds no secret."""

from townsfolk.mind.books import secrets
from townsfolk.mind.core import answers, questions
from townsfolk.mind.core.records import Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Filled, Text

LONGEST_CHARACTER = 140
_QUERIES = {
    "occupation": "{name}'s work and daily occupation",
    "progress": "how {name} feels about recent progress in life",
}
_FOR_EACH = 4


async def refresh(thought: Thought) -> None:
    """With each day's plan. The model never rewrites `character`, so nobody drifts from their story."""
    before = await _without_secret(thought, thought.mind.get(Summary) or Summary(character=""))
    thought.put(before)
    if not thought.settings.daily_summary:
        return
    name = first_name(thought.me.name)
    queries = (query.format(name=name) for query in _QUERIES.values())
    found = {one.id: one for query in queries for one in thought.recall(query, _FOR_EACH, lambda m: m.kind != "plan")}
    shown = [notes.of(thought, one) for one in await secrets.without(thought, map(found.__getitem__, sorted(found)))]

    async def read(filled: Filled) -> Summary:
        said = {part: voice.about_speaker(answers.text(filled[part], 200), name) for part in _QUERIES}
        return before.but(**{part: prose.as_sentence(text) for part, text in said.items()})

    fields = [Text(part, 40) for part in _QUERIES]
    after = await thought.fill(questions.form(thought, "summary", fields, {"notes": shown}), read)
    thought.put(after or before)
    choice = f"{after.occupation} {after.progress}" if after else "unchanged"
    thought.decide("summary", choice, "model" if after else "fallback", kind="reflection")


def note_insight(thought: Thought, insight: str) -> None:
    """Where the model writes no summary, the latest insight says how things are going."""
    if not thought.settings.daily_summary and (summary := thought.mind.get(Summary)):
        thought.put(summary.but(progress=insight))


async def _without_secret(thought: Thought, summary: Summary) -> Summary:
    """A story that opens with a secret is headed by its first clause that is none."""
    stream = thought.mind.stream
    story = [one.text for one in stream.latest(len(stream)) if one.kind == "background"]
    if not story or summary.character != prose.clip(story[0], LONGEST_CHARACTER):
        return summary
    for clause in story:
        if not await secrets.is_secret(thought, clause):
            return summary.but(character=prose.clip(clause, LONGEST_CHARACTER))
        secrets.keep(thought, clause)
    return summary.but(character="")
