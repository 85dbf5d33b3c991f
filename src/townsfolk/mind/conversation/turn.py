"""Conversation, one turn at a time, each written from the speaker's mind alone."""

from dataclasses import replace

from townsfolk.mind import care, summary
from townsfolk.mind.books import commitments, goals, news, ties
from townsfolk.mind.conversation import invitations, manner, moves
from townsfolk.mind.conversation.lines import Situation, Spoken, read_line
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.conversation.weighing import Answer
from townsfolk.mind.core import asking, estimates, prompts
from townsfolk.mind.core.intents import Say
from townsfolk.mind.core.percepts import Line, Stress
from townsfolk.mind.core.prompts import FLAG, NUMBER, TEXT, record
from townsfolk.mind.core.records import DEAR, Appointment, Decider, Person, Thread
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import cues, prose, voice
from townsfolk.mind.text.mentions import first_name, people_in
from townsfolk.models import Request

_RELEVANT = 400
_SHORTEST_TALK = 4
_TRIES = 2
"""A fact that will not come out right in this many turns is left for another conversation."""


async def speak(
    thought: Thought, conversation: str, others: list[Person], lines: list[Line], place: str | None, last: bool
) -> None:
    if raised := care.unanswered(thought, lines):
        concern, person = raised[0], raised[1].speaker
        text = await care.respond(thought, concern, f"say to {person.name}")
        to = person if person in others else others[0]
        thought.intend(Say(conversation=conversation, text=text, to=to.id, stress=Stress(kind="care", text="")))
        return
    lines = care.in_the_story(thought, lines)
    thread = thought.mind.get(Thread)
    if thread is None or thread.conversation != conversation:
        thread = Thread(conversation=conversation)
    move = moves.choose(thought, others, lines, thread.moves, last)
    memories = _memories(thought, move, conversation, lines)
    if move.kind in ("introduce", "open") and memories and summary.is_personal(thought, memories[0]):
        move = replace(move, fact="" if thought.model_judges else memories[0].text)
    request = _request(thought, Situation(move, lines, place), thread, others, memories)
    shown = [message.content for message in request.messages]
    situation = Situation(move, lines, place, [*shown, *(f"{one.speaker.name}: {one.text}" for one in lines)])
    turn = await asking.ask(thought, request, lambda answer: read_line(thought, answer, situation))
    thought.decide(
        f"say to {move.to.name}", turn.text if turn else "nothing", "model" if turn else "fallback", move.kind
    )
    if turn is None:
        thought.intend(Say(conversation=conversation, text=None, to=move.to.id))
        return
    asked_and_said = request.messages[-1].content, f'{request.opening}{turn.text}"'
    exchange = () if thought.model_judges else (*thread.exchange, *asked_and_said)
    again = (move.passes_on or move.announces) and not turn.conveyed and thread.moves.count("fumbled") + 1 < _TRIES
    thought.put(thread.but(moves=(*thread.moves, "fumbled" if again else move.key), exchange=exchange))
    _keep_books(thought, move, turn, again)
    ties.note_told(thought, move.to, turn.text, memories)
    parting = len(lines) >= 2 and move.kind == "reply" and bool(cues.PARTING.search(turn.text))
    asks = move.expects_answer or prose.asks(turn.text)
    say = Say(conversation=conversation, text=turn.text, to=move.to.id, importance=turn.importance)
    # A small model finds that every talk has run its course at once.
    ends = move.concludes or (((turn.ends and len(lines) >= _SHORTEST_TALK - 1) or parting) and not asks)
    # Beyond the fact that a brief prompt gives it, whatever the model asserts is its own invention.
    stress = _stress(move, turn)
    thought.intend(say.but(ends=ends, expects_answer=asks, stress=stress, idle=not (stress or thought.model_judges)))


def _request(
    thought: Thought, situation: Situation, thread: Thread, others: list[Person], memories: list[Memory]
) -> Request:
    move, lines = situation.move, situation.lines
    block, known = agenda.block_at(thought.mind, thought.now), ties.of(thought, move.to)
    # A brief prompt goes on from the last, which holds all but the lines since.
    spoken = [n for n, line in enumerate(lines, 1) if line.speaker.id == thought.me.id]
    named = people_in(move.fact, ties.known_people(thought))
    open_choice = {"yes": FLAG} if move.answer and not move.answer.certain else {}
    reserved = estimates.outgoingness(thought.vectors, thought.me) < 0

    def compose(plainly: bool) -> Request:
        return prompts.compose(
            thought,
            "speak",
            max_tokens=160 if thought.model_judges else 40 if move.kind == "open" or not move.has_facts else 60,
            schema=record(**open_choice, say=TEXT, importance=NUMBER, end=FLAG),
            earlier=thread.exchange,
            temperature=0.3 if plainly else 0.5 if move.kind == "tell" else 0.6,
            move=move,
            title=commitments.title(thought, move.appointment) if move.appointment else "",
            errand=goals.as_order(move.fact, thought.now) if move.kind in ("errand", "suggest") else "",
            other=known,
            closeness=ties.in_a_word(thought, known),
            beginnings=_beginnings(thought, move),
            stranger=ties.is_stranger(thought, move.to),
            others=others,
            lines=lines[spoken[-1] :] if thread.exchange and spoken else lines,
            first=not thread.moves,
            place="home" if situation.place == thought.me.home else situation.place,
            doing=block.text if block and block.kind != "search" else "",
            occasion=_occasion(thought),
            reserved=reserved,
            memories=memories,
            disliked=[first_name(one.name) for one in named if ties.of(thought, one).closeness < 0],
            variety=thought.draw("manner"),
            plainly=plainly,
        )

    # In words of its own, a small model hardly ever gets a clue right.
    request = compose(plainly=not thought.model_judges and bool(clues.named_in(thought.mind, move.fact)))
    return replace(
        request,
        avoid=manner.tics(request.messages[-1].content, thought.draw("tics"), reserved),
        fresh=not (move.has_facts or move.concludes),
        last_try=compose(plainly=True) if move.has_facts or move.unheard else None,
    )


def _occasion(thought: Thought) -> str:
    """The gathering that the resident is at, if any."""
    block = agenda.block_at(thought.mind, thought.now)
    one = thought.mind.get(Appointment, block.id) if block and block.sociable else None
    return commitments.title(thought, one) if one and one.outcome == "kept" and one.what != commitments.MEETING else ""


def _beginnings(thought: Thought, move: Move) -> list[str]:
    """A small model that has been given the first words of a fact goes on with the right ones."""
    if move.kind == "tell" or not move.fact:
        return voice.beginnings(move.fact)
    own = voice.as_own(voice.to_resident(move.fact, first_name(thought.me.name)))
    return voice.beginnings(own) if own.startswith(("I ", "My ")) else []


def _memories(thought: Thought, move: Move, conversation: str, lines: list[Line]) -> list[Memory]:
    """What bears on this turn. A brief prompt has room only where the move brings no facts of its own."""
    name, count = first_name(thought.me.name), thought.settings.memories_in_prompt
    known = ties.of(thought, move.to)

    def elsewhere(memory: Memory) -> bool:
        return not memory.source.ref.startswith(f"{conversation}/")

    def about_life(memory: Memory) -> bool:
        kept_back = known.closeness < DEAR and cues.SECRET.search(memory.text)
        return memory.id not in known.told and not kept_back and summary.is_personal(thought, memory)

    if thought.model_judges:
        found = thought.recall(move.to.name, count // 2, elsewhere)
        topic = lines[-1].text if lines else f"what {name} is working on"
        return found + thought.recall(topic, count - len(found), lambda m: elsewhere(m) and m not in found)
    if move.kind in ("reply", "part") and "?" in (asked := lines[-1].text if lines else ""):
        bearing = thought.recall(asked, 1, lambda m: elsewhere(m) and _can_be_retold(m), least=_RELEVANT)
        if bearing or not cues.ASKING_AFTER.search(asked):
            return bearing
    elif move.kind not in ("open", "introduce") or (
        move.kind == "open" and _occasion(thought) and thought.draw("it", 2)
    ):
        return []

    def is_fit(memory: Memory) -> bool:
        """One speaks first of what one is busy with, and to a stranger only of work under way."""
        presentable = move.kind != "introduce" or cues.AT_WORK_ON.match(memory.text)
        return memory.kind == "background" and bool(presentable) and about_life(memory)

    busy = summary.in_hand(thought, is_fit)
    lately = thought.search(f"what {name} is working on lately", count + 1, about_life) if not busy else []
    if not lately:
        return busy
    chosen = lately[thought.draw("topic", len(lately))]
    return thought.recall(chosen.text, 1, lambda memory: memory is chosen)


def _can_be_retold(memory: Memory) -> bool:
    """Shown what was once said to `you`, a small model says it to its listener."""
    addressed = memory.kind == "speech" and any(map(cues.SECOND_PERSON.search, news.statements(memory.text)))
    return memory.kind != "plan" and not addressed


def _stress(move: Move, turn: Spoken) -> Stress | None:
    if move.announces and move.appointment and turn.conveyed:
        named = move.appointment.what if move.appointment.what in turn.text else ""
        if move.kind == "mention":
            return Stress(kind="mention", text=named)
        return Stress(kind="hosting" if move.appointment.status == "hosting" else "invitation", text=named)
    if move.kind == "ask_help" and turn.conveyed:
        return Stress(kind="help", text="")
    if not turn.point or move.kind == "ask_after":
        return None
    if move.kind in ("errand", "suggest"):
        return Stress(kind="suggestion" if move.kind == "suggest" else "question", text=turn.point)
    # What is only of interest because someone dear did it goes no further as news.
    as_news = move.kind == "tell" and not (move.news and move.news.intimate)
    return Stress(kind="news" if as_news else "life", text=turn.point)


def _keep_books(thought: Thought, move: Move, turn: Spoken, again: bool) -> None:
    appointment = thought.mind.get(Appointment, move.appointment.key) if move.appointment else None
    if move.answer:
        answer, by = _as_said(move.answer, turn)
        if appointment:
            settle = commitments.settle if move.kind == "answer_invitation" else commitments.settle_help
            settle(thought, appointment, answer.yes, answer.reason, by)
        else:
            choice = "taken up" if answer.yes else "turned down"
            thought.decide(f"suggestion by {move.to.name}", choice, by, commitments.grounds(answer.reason, by))
    elif move.kind == "invite" and appointment and turn.conveyed:
        invitations.note_invited(thought, appointment, move.to)
    elif move.kind == "ask_after":
        thought.put(ties.of(thought, move.to).but(their_news=""))
    if move.news and turn.conveyed:
        news.share(thought, move.news, [move.to.id])
    if move.intention and (turn.conveyed or (move.kind in ("errand", "suggest") and not again)):
        goals.fulfil(thought, move.intention)


def _as_said(weighed: Answer, turn: Spoken) -> tuple[Answer, Decider]:
    """The model decides where it judges, and a resident stands by their word, unless they cannot be there."""
    yes = turn.yes if turn.conveyed else cues.stance(turn.text)
    if weighed.certain or yes is None:
        return weighed, "rule"
    return Answer(yes, turn.text), "model"
