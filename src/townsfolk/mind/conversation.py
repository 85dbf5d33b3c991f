"""Conversation, one turn at a time, each written from the speaker's mind alone."""

from townsfolk.mind import (
    agenda,
    appointments,
    cues,
    intentions,
    invitations,
    moves,
    news,
    prompting,
    relationships,
    summary,
)
from townsfolk.mind.appointments import Answer
from townsfolk.mind.intents import Say
from townsfolk.mind.lines import Spoken, read_line
from townsfolk.mind.memory import Memory
from townsfolk.mind.mentions import first_name
from townsfolk.mind.moves import Move
from townsfolk.mind.percepts import Line
from townsfolk.mind.prompting import FLAG, NUMBER, TEXT, record
from townsfolk.mind.records import Appointment, Decider, Person, Thread
from townsfolk.mind.thought import Thought

_RELEVANT = 350


async def speak(
    thought: Thought, conversation: str, others: list[Person], lines: list[Line], place: str | None, last: bool
) -> None:
    thread = thought.mind.get(Thread)
    if thread is None or thread.conversation != conversation:
        thread = Thread(conversation=conversation)
    move = moves.choose(thought, others, lines, thread.moves, last)
    block = agenda.block_at(thought.mind, thought.now)
    # A brief prompt goes on from the last, which holds all but the lines since.
    spoken = [n for n, line in enumerate(lines, 1) if line.speaker.id == thought.me.id]
    unseen = lines[spoken[-1] :] if thread.exchange and spoken else lines
    open_choice = {"yes": FLAG} if move.answer and not move.answer.certain else {}
    known = relationships.of(thought, move.to)
    memories = _memories(thought, move, conversation, lines)
    request = prompting.compose(
        thought,
        "speak",
        max_tokens=160 if thought.model_judges else 56,
        schema=record(**open_choice, say=TEXT, importance=NUMBER, end=FLAG),
        earlier=thread.exchange,
        move=move,
        title=appointments.title(thought, move.appointment) if move.appointment else "",
        other=known,
        closeness=relationships.in_a_word(known),
        stranger=relationships.is_stranger(thought, move.to),
        others=others,
        lines=unseen,
        first=not thread.moves,
        place="home" if place == thought.me.home else place,
        doing=block.text if block and block.kind != "search" else "",
        memories=memories,
    )
    turn = await thought.ask(request, lambda answer: read_line(thought, answer, move, lines, place))
    thought.decide(
        f"say to {move.to.name}", turn.text if turn else "nothing", "model" if turn else "fallback", move.kind
    )
    if turn is None:
        thought.intend(Say(conversation=conversation, text=None, to=move.to.id))
        return
    asked_and_said = request.messages[-1].content, f'{request.opening}{turn.text}"'
    exchange = () if thought.model_judges else (*thread.exchange, *asked_and_said)
    # An invitation that came out wrong is tried again in the next turn.
    made = "fumbled" if move.kind == "invite" and not turn.conveyed else move.key
    thought.put(thread.but(moves=(*thread.moves, made), exchange=exchange))
    _keep_books(thought, move, turn)
    relationships.note_told(thought, move.to, turn.text, memories)
    parting = len(lines) >= 2 and move.kind == "reply" and bool(cues.PARTING.search(turn.text))
    asks = move.expects_answer or turn.text.endswith("?")
    say = Say(conversation=conversation, text=turn.text, to=move.to.id, importance=turn.importance)
    thought.intend(say.but(ends=bool(lines) and (turn.ends or parting) and not asks, expects_answer=asks))


def _memories(thought: Thought, move: Move, conversation: str, lines: list[Line]) -> list[Memory]:
    """What bears on this turn. A brief prompt has room only where the move brings no facts of its own."""
    name, count = first_name(thought.me.name), thought.settings.memories_in_prompt
    told = relationships.of(thought, move.to).told

    def elsewhere(memory: Memory) -> bool:
        return not memory.source.ref.startswith(f"{conversation}/")

    def about_life(memory: Memory) -> bool:
        return memory.id not in told and summary.is_personal(thought, memory)

    if thought.model_judges:
        found = thought.recall(move.to.name, count // 2, elsewhere)
        topic = lines[-1].text if lines else f"what {name} is working on"
        return found + thought.recall(topic, count - len(found), lambda m: elsewhere(m) and m not in found)
    if move.kind in ("open", "introduce"):
        lately = thought.recall(f"what {name} is working on lately", count + 1, about_life)
        return [lately[thought.draw("topic", len(lately))]] if lately else []
    if move.kind == "reply":
        if cues.ASKING_AFTER.search(lines[-1].text):
            return thought.recall(f"what {name} is working on lately", 1, about_life)
        return thought.recall(lines[-1].text, max(1, count // 2), about_life, least=_RELEVANT)
    return []


def _keep_books(thought: Thought, move: Move, turn: Spoken) -> None:
    appointment = thought.mind.get(Appointment, move.appointment.key) if move.appointment else None
    if move.answer and appointment:
        answer, by = _as_said(move.answer, turn)
        settle = appointments.settle if move.kind == "answer_invitation" else appointments.settle_help
        settle(thought, appointment, answer, by)
    elif move.kind == "invite" and appointment and turn.conveyed:
        invitations.note_invited(thought, appointment, move.to)
    elif move.kind == "ask_after":
        thought.put(relationships.of(thought, move.to).but(their_news=""))
    if move.news and turn.conveyed:
        news.share(thought, move.news, [move.to.id])
    if move.intention and turn.conveyed:
        intentions.fulfil(thought, move.intention)


def _as_said(weighed: Answer, turn: Spoken) -> tuple[Answer, Decider]:
    """The model decides where it judges, and a resident stands by their word, unless they cannot be there."""
    yes = turn.yes if turn.conveyed else cues.stance(turn.text)
    if weighed.certain or yes is None:
        return weighed, "rule"
    return Answer(yes, turn.text), "model"
