"""Taking in what the rules of the world tell a resident: a fact, news, a secret, a goal or a commitment."""

from townsfolk.mind.books import goals, news, promises, regard, secrets, ties
from townsfolk.mind.core import estimates
from townsfolk.mind.core.entries import ACQUAINTED, Commitment
from townsfolk.mind.core.offers import Upshot
from townsfolk.mind.core.percepts import Bound, Told
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source

_LEAST = {"fact": 2, "secret": 5, "news": news.NEWSWORTHY, "goal": 8}
"""The importance of each kind."""
_OWN = 5
"""That of a deed in which the resident had a part, and of a commitment."""


def take_in(thought: Thought, told: Told) -> None:
    if told.own:
        thought.put(Upshot(time=thought.now, text=told.text, refused=told.refused))
    # A mechanism may tell someone of a deed, and then show it to all who are there.
    if any(one.text == told.text for one in thought.outcome.memories):
        return
    importance = max(_LEAST[told.kind], _OWN * told.own, estimates.importance(thought.vectors, told.text))
    memory = thought.remember("observation", told.text, importance, Source("mechanism", told.mechanism), "encoder")
    if not thought.settings.remembers:
        return
    if told.kind == "goal":
        thought.put(goals.adopt(thought, memory, "scenario").but(kind="campaign"))
    elif told.kind == "secret":
        secrets.keep(thought, told.text)
    elif told.kind == "news":
        news.keep(thought, told.text, memory, own=False)
        goals.bear(thought, told.text, memory)
    if told.by and told.by.id != thought.me.id:
        regard.note(thought, told.by, told.text, memory)


def bind(thought: Thought, bound: Bound) -> None:
    own, key = bound.by.id == thought.me.id, f"{promises.BOND}{bound.mechanism}/{bound.key}"
    before, other = thought.mind.get(Commitment, key), bound.to if own else bound.by
    if bound.kept and before:
        thought.put(before.but(outcome="kept", excuse=""))
        thought.decide(before.what, "kept", "rule", "it has been settled", kind="commitment")
        if before.outcome == "missed" and before.what in (known := ties.of(thought, other)).grievance + known.regret:
            thought.put(known.but(grievance="", regret=""))
    elif not (bound.kept or (before and (before.what, before.start) == (bound.what, bound.due))):
        memory = thought.remember("observation", bound.what, _OWN, Source("mechanism", bound.mechanism))
        ties.assume(thought, other, ACQUAINTED, "knows")
        new = Commitment(
            key=key,
            what=bound.what,
            place="",
            start=bound.due,
            end=bound.due,
            status="promised" if own else "owed",
            other=other,
            outcome=before.outcome if before and before.start == bound.due else "",
            memory=memory,
        )
        thought.put(new)
