"""Weighing an invitation, a proposal or a request. Code knows what cannot be done, and the model decides the rest."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from townsfolk.mind.books import attendance, commitments, secrets, ties
from townsfolk.mind.core import answers, questions
from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.mind.core.entries import IRKED, Commitment, Intention
from townsfolk.mind.core.questions import Chosen, Values
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import agenda
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions, prose, times, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, BadAnswer, Choice, Text

OPTIONS = ("accepts", "refuses")
_GROUNDED = 350
"""The likeness, in thousandths, from which a reason rests on something in the story."""
_WEIGHED = 4
"""The fewest memories that are shown. What tells against an offer, such as a dread of crowds, is seldom like it."""


@dataclass(frozen=True)
class Verdict:
    yes: bool
    reasons: tuple[str, ...]
    """For a refusal, as far as they may be spoken."""


async def weigh(
    thought: Thought,
    asker: Person,
    words: str,
    appointment: Commitment | None,
    helping: bool = False,
    since: str = "",
    cause: bool = False,
) -> Verdict:
    """`since` is what has happened since they said yes to it. A `cause` is the asker's campaign."""
    await ties.read(thought, asker)
    name, people = first_name(thought.me.name), ties.known_people(thought)
    certain, clash = clash_of(thought, appointment, helping) if appointment else (False, "")

    def is_of_oneself(memory: Memory) -> bool:
        named = mentions.people_in(memory.text, people)
        if memory.kind == "reflection":
            return not named or asker in named or (appointment is not None and appointment.host in named)
        if memory.source.kind == "mechanism":
            return appointment is None and memory.kind != "plan" and all(one == asker for one in named)
        own = memory.kind == "background" or (memory.kind == "observation" and memory.source.kind == "input")
        return own and not named

    what = commitments.title(thought, appointment) if appointment else ""
    query = f"Would {name} like {appointment.what}?" if appointment and appointment.host else words
    host = appointment.host if appointment and appointment.host in people else None
    # Among the rest of a story, a small model loses sight of a grudge against whoever it would be with.
    disliked = appointment is not None and (company := ties.of(thought, host or asker)).closeness < IRKED
    count = max(_WEIGHED, thought.settings.memories_in_prompt)
    memories = [] if certain or disliked else thought.recall(query, count, is_of_oneself)
    story = [ties.in_words(thought, one) for one in dict.fromkeys([asker, host or asker])]
    story += [ties.by_closeness(thought, company)] if disliked else []
    story += [*(notes.of(thought, one) for one in reversed(memories)), clash, since]
    shown = {"story": notes.familiar(thought, " ".join(story).strip()), "them": first_name(asker.name), "offer": words}
    ruled_out = Chosen(OPTIONS[1], "rule", {OPTIONS[1]: None}), clash
    # Asked as it is of an invitation, a small model has a candidate back her rival.
    chosen, why = ruled_out if certain else await _ask(thought, "support" if cause else "accept", shown)
    # A reason may be drawn from anything that was shown.
    hidden = len(await secrets.without(thought, memories)) < len(memories)
    for text in filter(None, [clash, ties.of(thought, asker).tie] if why else ()):
        hidden = hidden or await secrets.is_secret(thought, text)
    yes = chosen.option == OPTIONS[0]
    if not (yes or clash) and ties.of(thought, asker).closeness < IRKED:
        why, hidden = notes.familiar(thought, await ties.in_public(thought, asker)), False
    elif why and not certain and not _is_grounded(thought, why, story):
        why = ""
    if since:
        subject, choice = f"still going to {what}", "yes" if yes else "no"
    elif appointment is None:
        subject, choice = f"suggestion by {asker.name}", "taken up" if yes else "turned down"
    elif helping:
        subject, choice = f"help with {what}", "agreed" if yes else "refused"
    else:
        subject, choice = f"invitation to {what}", "accepted" if yes else "declined"
    grounds = clash if certain else shown["story"]
    thought.decide(subject, choice, chosen.by, grounds, kind="response", options=chosen.odds)
    return Verdict(yes, (why,) if why and not hidden else ())


def _is_grounded(thought: Thought, why: str, story: Sequence[str]) -> bool:
    """Given a mere trait for a reason, a small model makes up an excuse."""
    own, *others = (one.replace(first_name(thought.me.name), "") for one in (why, *filter(None, story)))
    return max(thought.vectors.likeness(own, others)) >= _GROUNDED


async def _ask(thought: Thought, purpose: str, shown: Values) -> tuple[Chosen, str]:
    choice = Choice("answer", OPTIONS, drawn=True, fixed=True, ends=OPTIONS[:1])
    fields: list[questions.Field] = [choice, Text("why", 20, optional=True)]
    filled, why = await thought.answers(questions.form(thought, purpose, fields, shown, 0.3)), ""
    if filled and not filled["why"].endswith(CUT):
        with suppress(BadAnswer):
            why = prose.as_sentence(f"{first_name(thought.me.name)} {answers.text(filled['why'], 160).rstrip(',')}")
    return questions.chosen(filled, choice), why


async def weigh_later(thought: Thought, key: str, because: str = "") -> None:
    """An invitation that was read, or heard with no chance to answer. Or one accepted, `because` of something new."""
    one = thought.mind.get(Commitment, key)
    if one and because and one.binds and one.to:
        verdict = await weigh(thought, one.to, f"Are you still coming to {one.what}?", one, since=because)
        if not verdict.yes:
            attendance.miss(thought, one, " ".join(verdict.reasons) or because, thought.outcome.decisions[-1].by)
            agenda.cancel(thought, one.key)
            agenda.cancel(thought, f"{one.key}/prepare")
    elif one and one.status == "invited" and one.inviter:
        verdict = await weigh(thought, one.inviter, f"Come to {commitments.title(thought, one)}!", one)
        commitments.settle(
            thought, one, verdict.yes, " ".join(verdict.reasons) or thought.outcome.decisions[-1].grounds
        )


def clash_of(thought: Thought, appointment: Commitment, helping: bool) -> tuple[bool, str]:
    """Whether it leaves no choice, and what it is."""
    start, end = commitments.preparing(thought, appointment) if helping else (appointment.start, appointment.end)
    if bound := _bound(thought, appointment, start, end):
        return True, bound
    habit = agenda.habit_during(thought.mind.profile, start, end, appointment.place)
    return False, f"At that hour {first_name(thought.me.name)} is due at {habit.place}, {habit.doing}." if habit else ""


def _bound(thought: Thought, appointment: Commitment, start: Time, end: Time) -> str:
    name = first_name(thought.me.name)
    if duty := agenda.duty_during(thought.mind.profile, start, end, appointment.place):
        return f"{name} will be {duty} then."
    for other in commitments.upcoming(thought):
        if not other.binds or other.key == appointment.key:
            continue
        if other.start < end and start < other.end:
            return f"{name} is going to {commitments.title(thought, other)} then."
        if commitments.sets_up_during(thought, other, start, end):
            return f"{name} will be setting up for {commitments.title(thought, other)} then."
    for one in thought.mind.all(Intention):
        if one.status == "open" and one.fixed and start - HOUR < one.when < end:
            return voice.about_speaker(times.as_of(one.text, thought.memory(one.memory).time, thought.now), name)
    return ""
