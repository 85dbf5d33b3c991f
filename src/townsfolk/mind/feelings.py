"""How things strike a resident, for any mechanism that takes notice, and the condition that mechanisms put them in."""

from townsfolk.mechanism import ExperienceKind
from townsfolk.mind.core import estimates
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.intents import Felt
from townsfolk.mind.core.offers import Conditions
from townsfolk.mind.core.percepts import TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda


def condition_of(mind: MindState) -> Conditions:
    return mind.get(Conditions) or Conditions()


def feel(
    thought: Thought, pleasure: int, text: str, kind: ExperienceKind = "event", other: Person | None = None
) -> None:
    """`pleasure` is in thousandths."""
    if thought.is_noticed:
        thought.intend(Felt(kind=kind, text=text, other=other.id if other else None, pleasure=pleasure))


def turn_to(thought: Thought, activity: str) -> None:
    if thought.is_noticed:
        block = agenda.block_at(thought.mind, thought.now)
        asleep = block is not None and block.kind == "sleep"
        thought.intend(Felt(kind="sleeping" if asleep else "doing", text=activity, part_of=block.text if block else ""))


def take_in(thought: Thought, words: str, text: str = "", speaker: Person | None = None) -> None:
    """One's own thought weighs more than a line that is heard or read, which comes with the `text` of its memory."""
    if thought.is_noticed:
        cheer = estimates.cheer(thought.vectors, words)
        weight = 6 if speaker is None else 1 if cheer > 0 else 2
        feel(thought, cheer * weight, text or words, "line" if speaker else "event", speaker)


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    if ended.lines:
        other = ended.others[0]
        closeness = known.closeness if (known := thought.mind.get(Relationship, other.id)) else 0
        text = f"{thought.me.name} talked with {other.name}."
        feel(thought, closeness // 2 if closeness > 0 else closeness * 2, text, "talk", other)
