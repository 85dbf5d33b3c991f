"""The thought that answers a player: a turn of conversation that draws on more memory, may act, and streams."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from townsfolk.character import matching, wishes, wording
from townsfolk.character.doors import Door
from townsfolk.character.offers import Action
from townsfolk.character.telling import Telling
from townsfolk.character.wishes import Wish
from townsfolk.mind import care, unknowns
from townsfolk.mind.books import news, ties
from townsfolk.mind.conversation import moves, turn
from townsfolk.mind.conversation.lines import Situation
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import asking, legacy
from townsfolk.mind.core.intents import Say
from townsfolk.mind.core.legacy import FLAG, NUMBER, TEXT, Schema, one_of, record
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.old import manner
from townsfolk.mind.planning import agenda
from townsfolk.mind.recounting import recount
from townsfolk.mind.text import prose, times, topics, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Request

PLACE = "your usual place"
_RELEVANT = 300
_MOST_TURNS = 6
"""Of earlier prompts and answers. They are free while cached, and all minds share the embedded model's context."""
_SPEECH = re.compile(r'(.+?) said to (.+?): "(.*)"')
_TYPES: dict[str, Schema] = {"int": NUMBER, "float": {"type": "number"}, "str": TEXT, "bool": FLAG}


@dataclass
class Context:
    """What a conversation carries from turn to turn, and no further than the process."""

    exchange: tuple[str, ...] = ()
    open_wish: str = ""


async def reply(
    thought: Thought,
    door: Door,
    talk: str,
    heard: Sequence[Line],
    context: Context,
    actions: Sequence[Action],
    show: Callable[[str], None],
) -> Wish:
    """It leaves a `Say` among the thought's intents, as the town's `speak` does."""
    other, lines = heard[-1].speaker, care.in_the_story(thought, heard)
    move = None if care.unanswered(thought, heard) else moves.choose(thought, [other], lines, (), last=False)
    if move is None or move.kind in ("answer_invitation", "answer_help"):
        # These have grammars and checks of their own, and are shown only when whole.
        await turn.speak(thought, talk, [other], list(heard), PLACE, last=False)
        return Wish()

    wish, unheard, memories = _weigh(thought, lines, talk, context, actions, move)
    request = compose(thought, lines, context, actions, wish, unheard, memories)
    shown = [*(message.content for message in request.messages), *(f"{o.speaker.name}: {o.text}" for o in lines)]
    # To do a thing twice is to say much the same twice.
    recent = lines[-1:] if wish.grounds or memories else lines[-4:]
    situation = Situation(Move("disclaim" if unheard else "reply", other, unheard=unheard), recent, None, shown)
    telling = Telling(thought, situation, wish, actions, show)
    door.stream_to(telling.hear)
    await asking.ask(thought, request, telling.read)

    text, wish = telling.text, telling.wish
    if text and not thought.model_judges:
        context.exchange += (request.messages[-1].content, f'{request.opening}{text}"')
    grounds = wish.grounds or (f"they have never heard of {unheard}" if unheard else "reply")
    grounds = "the model chose the action" if wish.deed and thought.model_judges else grounds
    choice = f"{text or 'nothing'} [{wish.deed}]" if wish.deed else text or "nothing"
    thought.decide(f"say to {other.name}", choice, "model" if text else "fallback", grounds)
    thought.intend(Say(conversation=talk, text=text or None, to=other.id))
    return wish


def foresee(thought: Thought, talk: str, heard: Sequence[Line], context: Context, actions: Sequence[Action]) -> Request:
    """What `reply` would most likely ask, were the last line said."""
    lines = care.in_the_story(thought, heard[:-1]) if heard[:-1] else []
    lines, context = [*lines, heard[-1]], replace(context)
    move = moves.choose(thought, [heard[-1].speaker], lines, (), last=False)
    return compose(thought, lines, context, actions, *_weigh(thought, lines, talk, context, actions, move))


def _weigh(
    thought: Thought, lines: Sequence[Line], talk: str, context: Context, actions: Sequence[Action], move: Move
) -> tuple[Wish, str, list[Memory]]:
    """What is asked for, a name that the character has never heard, and the memories to show."""
    line = lines[-1].text
    wish = Wish() if thought.model_judges else wishes.weigh(thought, lines, actions, context.open_wish)
    context.open_wish = line if wish.missing else ""
    if len(context.exchange) >= 2 * _MOST_TURNS:
        context.exchange = context.exchange[-2:]
    unheard = "" if wish.grounds else move.unheard or _unknown_name(thought, line, actions)
    return wish, unheard, [] if wish.grounds or unheard else _memories(thought, talk, lines)


def compose(
    thought: Thought,
    lines: Sequence[Line],
    context: Context,
    actions: Sequence[Action],
    wish: Wish,
    unheard: str = "",
    memories: Sequence[Memory] = (),
) -> Request:
    last, block = lines[-1], agenda.block_at(thought.mind, thought.now)
    forms = [_form(action) for action in actions if not action.refuse]
    choice = {"action": {"anyOf": [record(name=one_of(["none"])), *forms]}} if forms else {}
    thought.templates = wording.for_replies()
    request = legacy.compose(
        thought,
        "speak",
        max_tokens=200 if thought.model_judges else 50,
        schema=record(**choice, say=TEXT),
        earlier=context.exchange,
        temperature=0.3 if memories or wish.grounds else 0.6,
        other=ties.of(thought, last.speaker),
        stranger=ties.is_stranger(thought, last.speaker),
        first=not context.exchange,
        line=last.text,
        lines=lines,
        asked=_asks(last.text),
        doing=block.text if block and block.by != "fallback" and block.kind != "sleep" else "",
        notes=[_note(thought, memory, last.text) for memory in memories],
        actions=actions,
        wish=wish,
        unheard=unheard,
    )
    return replace(request, avoid=manner.tics(f"{request.messages[-1].content} {last.text}", thought.draw("tics")))


def _form(action: Action) -> Schema:
    kinds = {
        matching.field_for(key): _TYPES[kind] if isinstance(kind, str) else one_of([str(one) for one in kind])
        for key, kind in action.arguments.items()
    }
    return record(name=one_of([action.name]), **kinds)


def _asks(line: str) -> bool:
    return bool(re.search(r"(?i)[?？]|^(?:wh(?:o|at|ere|en|y|ich)|how|do you|did)\b|\b(?:tell|remind) me\b", line))


def _unknown_name(thought: Thought, line: str, actions: Sequence[Action]) -> str:
    """A small model claims to know anyone. What the game offers is known, although it is in no memory."""
    name = unknowns.gap(thought, line, before=line) if _asks(line) and unknowns.names_in(line) else None
    offered = " ".join(f"{action.about} {action.arguments}" for action in actions).casefold()
    return name if name and name != unknowns.SOMETHING and name.casefold() not in offered else ""


def _memories(thought: Thought, talk: str, lines: Sequence[Line]) -> list[Memory]:
    """What bears on the line, and is not in the prompt already."""
    line, me, them = lines[-1].text, thought.me.name, first_name(lines[-1].speaker.name)
    if not (thought.model_judges or _asks(line) or len(lines) == 1):
        return []  # each token that a small model reads delays its first word
    story = thought.me.about[: 1500 if thought.model_judges else 400]
    in_view = [one.text for one in lines] if thought.model_judges else [line]

    def is_new(memory: Memory) -> bool:
        if memory.source.ref.startswith(f"{talk}/") and any(text in memory.text for text in in_view):
            return False
        if (heard := _SPEECH.fullmatch(memory.text)) and not thought.model_judges:
            return heard[1] != me and bool(_stated(heard[3]))
        told = memory.kind == "background" and topics.stems(memory.text, besides=me) <= topics.stems(story)
        # Asked a question, a small model overlooks what the head of its prompt says.
        return not ((told and (thought.model_judges or not _asks(line))) or memory.kind == "plan")

    query, count = voice.about_speaker(line, them), thought.settings.memories_in_prompt
    wanted = topics.stems(line, besides=f"{me} {them}")
    found = thought.search(query, count + 2, is_new)
    likeness = thought.vectors.likeness(query, [_note(thought, memory, line) for memory in found])
    scores = [like + 150 * bool(wanted & topics.stems(one.text)) for one, like in zip(found, likeness, strict=True)]
    least = 0 if thought.model_judges else max(_RELEVANT, max(scores, default=0) - 120)
    bearing = [one for one, score in zip(found, scores, strict=True) if score >= least][:count]
    return thought.recall(query, count, lambda memory: memory in bearing) if bearing else []


def _stated(line: str) -> str:
    """`The mill burned down, didn't it?` states something too."""
    told = (one for one in prose.sentences(line) if not prose.asks(one) or news.statements(one, told=True))
    return " ".join(one for one in told if topics.key_words(one))


def _note(thought: Thought, memory: Memory, question: str) -> str:
    heard = _SPEECH.fullmatch(times.as_of(memory.text, memory.time, thought.now))
    if thought.model_judges:
        return memory.text
    if heard is None:
        return recount(memory, thought.me.name, thought.now, question)
    teller = first_name(heard[1])
    return f"{teller} told you: {voice.about_speaker(_stated(heard[3]), teller)}"
