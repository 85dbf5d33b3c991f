"""What a piece of news means to a resident: whether it is bad, and what in their own life it touches."""

from townsfolk.mind.books import secrets, ties
from townsfolk.mind.core import questions
from townsfolk.mind.core.entries import Belief, News
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions

_MOST = 3
"""Of the parts of their story that are tried. The encoder seldom has the right one first."""
_ENOUGH = 200
"""The odds, in thousandths, from which news bears on one. A small model gives what is unrelated next to none."""


async def is_bad(thought: Thought, claim: str) -> bool:
    """Asked along with whether to believe it, a small model welcomes nearly any news."""
    shown, grounds = {"claim": claim}, "whether it is bad news"
    return await questions.settle(thought, "worry", questions.NO_OR_YES, shown, claim, grounds) == "yes"


async def in_news(thought: Thought, item: News) -> tuple[str, ...]:
    """The part of the resident's story that it bears on most, if any. It is asked once."""
    if (held := thought.mind.get(Belief, item.key)) is None:
        return ()
    if held.stake is None:
        thought.put(held := held.but(stake=await _touched(thought, held.claim)))
    found = thought.recall(held.claim, 1, lambda one: one.id == held.stake) if held.stake else []
    return tuple(notes.of(thought, one) for one in found)


async def _touched(thought: Thought, claim: str) -> int:
    people, told = ties.known_people(thought), {one.memory for one in thought.mind.all(News)}
    subjects = mentions.people_in(claim, people)

    def is_own(memory: Memory) -> bool:
        named = mentions.people_in(memory.text, people)
        return memory.kind == "background" and memory.id not in told and all(one in subjects for one in named)

    odds = {0: _ENOUGH - 1}
    story = thought.recall(mentions.without_names(claim, [thought.me.person]), _MOST + 1, is_own)
    for memory in (await secrets.without(thought, story))[:_MOST]:
        shown = {"claim": claim, "fact": notes.of(thought, memory)}
        chosen = await questions.choose(thought, "stake", ("no", "yes"), shown, drawn=False)
        odds[memory.id] = chosen.odds["yes"] or 1000 * (chosen.option == "yes")
        grounds = f"whether it bears on this: {shown['fact']}"
        choice = "yes" if odds[memory.id] >= _ENOUGH else "no"
        thought.decide(claim, choice, chosen.by, grounds, kind="reading", options=chosen.odds)
        if chosen.option == "yes":
            break
    return max(odds, key=odds.__getitem__)
