"""One turn of a conversation: an act, and the words for it, written from the speaker's mind alone."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from townsfolk.mind import care
from townsfolk.mind.books import commitments, ties
from townsfolk.mind.conversation import floor, hearing, lines, moves
from townsfolk.mind.conversation.lines import Situation, Spoken
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import questions
from townsfolk.mind.core.entries import Act, Commitment
from townsfolk.mind.core.intents import Say
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.questions import Values
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.reader import MEETING
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Filled, Flawed, Form, FormReader, Text

Fill = Callable[[Form, FormReader[Spoken], Form], Awaitable[Spoken | None]]
"""It takes the place of `Thought.fill` for a line, as for one who listens while it is written."""


async def speak(
    thought: Thought,
    conversation: str,
    others: list[Person],
    lines: list[Line],
    place: str | None,
    last: bool,
    move: Move | None = None,
    fill: Fill | None = None,
) -> None:
    """`place` is None in the street, and empty where it is not known. A `move` is one that is chosen already."""
    if raised := care.unanswered(thought, lines):
        concern, person = raised[0], raised[1].speaker
        text = await care.respond(thought, concern, f"say to {person.name}")
        to = person if person in others else others[0]
        thought.intend(Say(conversation=conversation, text=text, to=to.id, act=Act(kind="care")))
        return
    lines = hearing.as_read(thought, conversation, care.in_the_story(thought, lines))
    thread = hearing.thread_of(thought, conversation)
    move = move or await floor.choose(thought, others, lines, thread, last)
    spoken = await _write(thought, move, others, lines, place, fill) if move else None
    if move and move.appointment and move.helping:
        commitments.settle_help(thought, move.appointment, move.kind == "accept")
    elif move and move.appointment:
        reason = " ".join(move.notes) or (spoken.text if spoken else "")
        commitments.settle(thought, move.appointment, move.kind == "accept", reason)
    if not (move and spoken):
        thought.intend(Say(conversation=conversation, text=None, to=others[0].id))
        return
    thought.put(thread.but(raised=(*thread.raised, move.matter)) if move.matter else thread)
    kind = spoken.act.kind
    asks = kind in moves.RESPONSES or kind in moves.OFFERS or prose.asks(spoken.text)
    ends = kind == "part" and not asks and all(moves.has_had_the_floor(one, lines) for one in others)
    say = Say(conversation=conversation, text=spoken.text, to=move.to.id, act=spoken.act)
    thought.intend(say.but(ends=ends, expects_answer=asks, importance=spoken.importance))


async def _write(
    thought: Thought, move: Move, others: list[Person], said: list[Line], place: str | None, fill: Fill | None
) -> Spoken | None:
    shown = {
        "tie": notes.familiar(thought, await ties.in_public(thought, move.to)),
        "stranger": ties.is_stranger(thought, move.to),
        "others": [first_name(one.name) for one in others],
        "place": "home" if place == thought.me.home else place,
        "occasion": _occasion(thought),
    }
    subject, before = f"say to {move.to.name}", None
    # One who changes the subject first has a word for the old one. Shown both, a small model mixes them up.
    if move.matter and moves.bridges(said, thought.me.person):
        before = await write(thought, "speak", Move("part", said[-1].speaker), said, place, subject, shown)
    spoken = await write(thought, "speak", move, said, place, subject, shown, fill)
    if before is None or spoken is None or spoken.act.kind != move.kind:
        return before or spoken
    return replace(spoken, text=f"{prose.sentences(before.text)[0]} {spoken.text}")


async def write(
    thought: Thought,
    purpose: str,
    move: Move,
    said: list[Line],
    here: str | None,
    subject: str,
    shown: Values,
    fill: Fill | None = None,
) -> Spoken | None:
    """The words for a move, spoken or posted. They are asked for again if they fail a check, at last more plainly."""
    fields = [Text("say", 60), *[Text("importance", 3, optional=True)] * thought.model_judges]
    # Shown what others have said since, a small model answers them instead.
    upto = said[: len(said) - said[::-1].index(move.answering)] if move.answering in said else said
    values = {**shown, "move": move, "them": first_name(move.to.name), "lines": said, "in_view": moves.in_view(upto)}

    def form(plainly: bool) -> Form:
        temperature = 0.2 if plainly else 0.3 if move.matter else 0.4
        return questions.form(thought, purpose, fields, {**values, "plainly": plainly}, temperature)

    question = form(plainly=False)
    # To do a thing twice, or to be asked it twice by a person, is to say much the same twice.
    again = move.direction or (move.kind == "answer" and said[-1].typed)
    situation = Situation(move, said[-1:] if again else said, here, f"{question.task}\n{question.case}")

    async def read(filled: Filled) -> Spoken | Flawed[Spoken]:
        return await lines.read(thought, filled, situation)

    spoken = await (fill or thought.fill)(question, read, form(plainly=True))
    thought.decide(
        subject, spoken.text if spoken else "nothing", "model" if spoken else "fallback", move.kind, kind="line"
    )
    return spoken


def _occasion(thought: Thought) -> str:
    """The gathering that the resident is at, if any."""
    block = agenda.block_at(thought.mind, thought.now)
    one = thought.mind.get(Commitment, block.id) if block and block.sociable else None
    return commitments.title(thought, one) if one and one.outcome == "kept" and one.what != MEETING else ""
