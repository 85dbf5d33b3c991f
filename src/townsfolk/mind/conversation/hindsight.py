"""Looking back on a conversation, where the model judges: what it came to, and how it left the resident feeling."""

import re
from collections.abc import Mapping, Sequence

from townsfolk.mind.books import ties
from townsfolk.mind.core import answers, asking, prompts
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.prompts import NUMBER, TEXT, one_of, record
from townsfolk.mind.core.records import Person, Relationship
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, languages, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer

_OF_THE_FORM = re.compile(r"importance:|JSON|\bwarmer\b.*\bcooler\b|\bcooler\b.*\bwarmer\b")
_WARMTH = {"warmer": 4, "the same": 0, "cooler": -8, "much cooler": -20}
"""Words, since a small model picks a signed number at random. Each has its change in closeness."""


def basis(mind: MindState, others: Sequence[Mapping[str, str]], **rest: object) -> object:
    """Looking back replaces the record of the partner, so it must not outlive another talk with them."""
    return mind.get(Relationship, others[0]["id"])


async def look_back(thought: Thought, conversation: str, others: list[Person], lines: list[Line]) -> None:
    schema = record(summary=TEXT, importance=NUMBER, warmth=one_of(list(_WARMTH)), feeling=TEXT)
    partner = others[0]
    request = prompts.compose(
        thought, "look_back", max_tokens=160, schema=schema, lines=lines, partner=ties.of(thought, partner)
    )

    def read(answer: str) -> tuple[str, int, str, int]:
        said, name = answers.fields(answer), first_name(thought.me.name)
        summary, feeling = (voice.about_speaker(answers.text(said.get(part)), name) for part in ("summary", "feeling"))
        if (languages.english() and cues.SECOND_PERSON.search(summary)) or _OF_THE_FORM.search(summary):
            raise BadAnswer("the summary is said to someone, or speaks of the form of the answer")
        if languages.english() and len(feeling.split()) <= 4 and name not in feeling:
            feeling = f"{name} feels {feeling[0].lower()}{feeling[1:].rstrip('.')} about {first_name(partner.name)}"
        warmth = _WARMTH.get(answers.option(said.get("warmth"), list(_WARMTH)) or "", 0)
        return summary, answers.number(said.get("importance"), 1, 10) or 3, feeling, warmth

    found = await asking.ask(thought, request, read)
    if found:
        summary, importance, feeling, warmth = found
        said = [m.id for m in thought.mind.stream.latest(200) if m.source.ref.startswith(f"{conversation}/")]
        thought.remember("reflection", prose.as_sentence(summary), importance, thought.inferred(*said), "model")
        known = ties.of(thought, partner)
        closeness = max(-100, min(100, known.closeness + warmth))
        thought.put(known.but(closeness=closeness, feeling=prose.as_sentence(feeling)))
    thought.decide(f"feeling for {partner.name}", found[2] if found else "unchanged", "model" if found else "fallback")
