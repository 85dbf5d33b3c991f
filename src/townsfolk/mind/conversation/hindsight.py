"""Looking back on a conversation that had something at stake: how it left the resident feeling."""

from collections.abc import Mapping, Sequence

from townsfolk.mind.books import ties
from townsfolk.mind.conversation import moves
from townsfolk.mind.core import answers, questions
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Line, TalkEnded
from townsfolk.mind.core.records import Person, Relationship
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, Choice, Filled, Text

_WARMTH = {"unchanged": 0, "warmer": 8, "cooler": -8, "furious": -20}
"""Words, since a small model picks a signed number at random. Each has its change in closeness."""
_MENDING = ("apologise", "concede", "agree", "raise")
_IMPORTANCE = 6


def consider(thought: Thought, ended: TalkEnded) -> None:
    """In a group, only the two between whom it was look back."""
    me, staked = thought.me.id, moves.at_stake(ended.lines)
    pairs = [{line.speaker.id, line.to or me} for line in staked]
    partners = [one for one in ended.others if {me, one.id} in pairs or (staked and len(ended.others) == 1)]
    if thought.settings.reflects and partners:
        theirs = tuple(line for line in ended.lines if line.speaker.id in (me, partners[0].id))
        arguments = ended.but(others=tuple(partners[:1]), lines=theirs).model_dump(mode="json")
        thought.intend(Think(kind="look_back", subject=ended.conversation, arguments=arguments))


def basis(mind: MindState, others: Sequence[Mapping[str, str]], **rest: object) -> object:
    """Looking back replaces the record of the partner, so it must not outlive another talk with them."""
    return mind.get(Relationship, others[0]["id"])


async def look_back(thought: Thought, conversation: str, others: list[Person], lines: list[Line]) -> None:
    partner, name = others[0], first_name(thought.me.name)
    shown = {"them": first_name(partner.name), "tie": notes.familiar(thought, await ties.in_public(thought, partner))}
    # Left to itself, a small model has every quarrel end warmly.
    mended = any(line.speaker == partner and moves.kind_of(line) in _MENDING for line in lines)
    change = Choice("warmth", tuple(one for one in _WARMTH if mended or one != "warmer"), ends=("unchanged",))
    question = questions.form(thought, "look_back", [change, Text("why", 24)], {**shown, "lines": lines[-6:]})

    async def read(filled: Filled) -> tuple[Filled, str]:
        why = "" if filled["why"].endswith(CUT) else filled["why"] and answers.text(filled["why"], 200)
        return filled, why and prose.as_sentence(f"{name} {why.removeprefix(f'{name} ').rstrip(',')}")

    filled, feeling = await thought.fill(question, read) or (None, "")
    chosen = questions.chosen(filled, change)
    if chosen.option != "unchanged":
        known = ties.of(thought, partner)
        closeness = max(-100, min(100, known.closeness + _WARMTH[chosen.option]))
        thought.put(known.but(closeness=closeness, feeling=feeling or known.feeling))
    if feeling:
        said = [one.id for one in thought.mind.stream.latest(200) if one.source.ref.startswith(f"{conversation}/")]
        thought.remember("reflection", feeling, _IMPORTANCE, thought.inferred(*said))
    thought.decide(f"feeling for {partner.name}", chosen.option, chosen.by, feeling, kind="tie", options=chosen.odds)
