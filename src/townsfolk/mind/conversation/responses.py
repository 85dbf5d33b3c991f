"""Responding to a line. Code lists the acts that the talk so far allows, and the model chooses one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from townsfolk.mind import reader
from townsfolk.mind.books import beliefs, deeds, invitations, news, ties
from townsfolk.mind.conversation import meetings, offers, stakes
from townsfolk.mind.conversation.moves import OFFERS, RAISING, RESPONSES, Move, bearing_on, in_view, kind_of, raising
from townsfolk.mind.core import questions
from townsfolk.mind.core.entries import Act, ActKind, Commitment, Matter, News, Thread
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.questions import Chosen
from townsfolk.mind.core.records import Person, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import prose
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name

_ON_THEIR_WORDS = (
    "enquire", "encourage", "sympathise", "agree", "apologise", "dodge", "concede", "guess", "shrug", "forgive",
)  # fmt: skip
"""These are written from the other's line alone. Shown a memory, a small model speaks of that instead."""
_TO_NEWS: dict[str, ActKind] = {"believe": "believe", "doubt": "doubt", "reject": "dispute"}
_TO_A_DISPUTE: dict[str, ActKind] = {"believe": "concede", "doubt": "insist", "reject": "insist"}
_ASKING = "says yes, and asks one practical thing about it"
_MOST_PROPOSALS = 3
"""In one talk, so that two who haggle come to an end."""


def owed(thought: Thought, lines: list[Line]) -> Line | None:
    """The line that the resident has to respond to: the last, or in a group the one that raised the matter."""
    me = thought.me.id
    since = lines[max((number for number, line in enumerate(lines, 1) if line.speaker.id == me), default=0) :]
    for line in reversed(since):
        kind, to_me = kind_of(line), line.to in (me, "")
        if to_me and (kind in RESPONSES or kind in OFFERS or prose.asks(line.text)):
            return line
        # What was said to someone else is not gone back to, once the talk has moved on.
        fresh = kind == "invite" or (kind in ("tell", "share") and line in lines[-2:])
        if fresh and not _settled(_offered(thought, line)):
            return line
        if kind in (*RAISING, "part"):
            break
    return None


async def respond(thought: Thought, line: Line, lines: list[Line], thread: Thread, last: bool) -> Move:
    kind, speaker = kind_of(line), line.speaker
    if kind in OFFERS:
        return await _answer(thought, line, lines)
    if kind == "deed":
        return _to_a_deed(thought, line)
    own = thread.raised[-1] if thread.raised and kind not in RAISING else None
    # A question is always answered, whatever act it came with. Only of news can one fail to know the answer.
    if kind == "enquire" or kind not in RESPONSES or (kind == "encourage" and prose.asks(line.text)):
        kind = "enquire" if own and own.kind == "tell" else "ask"
    words = next((one.text for one in in_view(lines) if line.text.endswith(one.text)), line.text)
    verdict = await verdict_on(thought, line, words, own) if kind in ("tell", "betray", "dispute") else None
    if verdict and (act := _act_on(thought, line, verdict.chosen)) != "believe":
        return Move(act, speaker, notes=() if kind == "dispute" else verdict.reasons)
    if kind in ("tell", "betray") and not line.typed and (move := await _taking_in(thought, line, thread, last)):
        return move
    asking = lines if line.typed and kind == "ask" else []
    shown = (*_standing_by(thought, own), *await bearing_on(thought, words, thread, own, asking))
    # Only of a speaker's own affairs is there more to be had than they have told.
    whole = last or (kind == "tell" and not (line.act and _is_about(line.act.claim, speaker)))
    options = [one for one in RESPONSES[kind] if not (whole and one == "enquire")]
    if line.typed and kind in ("ask", "enquire", "tell"):
        options = options[:1]  # a person is waiting, and the words can own to doubt as well as an act can
    elif kind == "retort" and ties.of(thought, speaker).hurt:
        options = ["insist", "snub"]  # a small model has the one who was wronged give in
    elif kind_of(line) == "accept":
        options = options[:1]  # a host does not keep a guest guessing
    elif kind == "enquire" and own and not _is_about(own.text, thought.me.person):
        options.remove("answer")
    elif kind in ("share", "ask") and ties.is_sore(thought, speaker):
        options.append("snub")
    elif "forgive" in options:
        await ties.read(thought, speaker)
    if verdict and len(options) == 1:
        return Move("believe", speaker, notes=shown)
    told = {"them": first_name(speaker.name), "tie": notes.familiar(thought, ties.in_words(thought, speaker))}
    chosen = await questions.choose(thought, "respond", options, {**told, "notes": shown, "line": words})
    thought.decide(
        f"response to {speaker.name}", chosen.option, chosen.by, line.text, kind="response", options=chosen.odds
    )
    if chosen.option == "believe" and line.act and line.act.claim:
        return Move("believe", speaker, notes=shown, news=await _feeling(thought, line.act.claim))
    drawn_on = () if chosen.option in _ON_THEIR_WORDS else shown
    return Move(cast(ActKind, chosen.option), speaker, notes=drawn_on)


def _to_a_deed(thought: Thought, line: Line) -> Move:
    """It has been done by now, or has proved impossible."""
    upshot = deeds.upshot(thought)
    kind: ActKind = "refuse" if upshot and upshot.refused else "acknowledge"
    grounds = notes.familiar(thought, upshot.refused or upshot.text, line.speaker.name) if upshot else ""
    thought.decide(f"response to {line.speaker.name}", kind, "rule", grounds, kind="response")
    return Move(kind, line.speaker, notes=(grounds,) * (kind == "refuse"))


def _act_on(thought: Thought, line: Line, chosen: Chosen) -> ActKind:
    """The response that a choice of belief comes to."""
    acts = _TO_A_DISPUTE if kind_of(line) == "dispute" else _TO_NEWS
    odds: dict[str, int | None] = {}
    for option, share in chosen.odds.items():
        odds[acts[option]] = None if share is None else share + (odds.get(acts[option]) or 0)
    subject = f"response to {line.speaker.name}"
    thought.decide(subject, acts[chosen.option], chosen.by, line.text, kind="response", options=odds)
    return acts[chosen.option]


async def _taking_in(thought: Thought, line: Line, thread: Thread, last: bool) -> Move | None:
    """The answer to news that is believed. None leaves a choice, since the teller's own affairs can be asked about."""
    claim = line.act.claim if line.act else ""
    if not claim:
        return Move("believe", line.speaker, news="good")  # it tells of a gathering
    item = await news.known_as(thought, claim)
    if item and not thought.memory(item.memory).source.ref.startswith(f"{thread.conversation}/"):
        heard = not (item.own and _is_about(claim, thought.me.person))
        return Move("believe", line.speaker, news=await _feeling(thought, claim), known=heard)
    touched = await stakes.in_news(thought, item) if item and not thought.mind.get(Riddle) else ()
    if not (touched or last) and _is_about(claim, line.speaker):
        return None
    return Move("relate" if touched else "believe", line.speaker, notes=touched, news=await _feeling(thought, claim))


async def _feeling(thought: Thought, claim: str) -> str:
    return "bad" if await stakes.is_bad(thought, claim) else "good"


async def own_stake(thought: Thought, lines: Sequence[Line], thread: Thread) -> Move | None:
    """Once their news has been taken in, the teller may say what it means to them."""
    matter = thread.raised[-1] if thread.raised else None
    answered = len(lines) > 1 and kind_of(lines[-1]) == "believe" and lines[-1].to == thought.me.id
    item = thought.mind.get(News, matter.news or "") if matter and answered else None
    if item is None or thought.mind.get(Riddle) or any(kind_of(one) == "relate" for one in in_view(lines)):
        return None
    touched = await stakes.in_news(thought, item)
    return Move("relate", lines[-1].speaker, notes=touched) if touched else None


async def verdict_on(thought: Thought, line: Line, words: str, own: Matter | None) -> beliefs.Verdict | None:
    """How the resident takes what a line claims. None if there is nothing to weigh now."""
    kind, claim = kind_of(line), line.act.claim if line.act else ""
    item = await news.known_as(thought, claim) if claim else None
    if (item and beliefs.is_settled(thought, item)) or (kind == "dispute" and not claim):
        return None
    # A person is waiting, so what gives no ground for suspicion is weighed afterwards.
    if line.typed and not await beliefs.is_suspect(thought, claim or words, line.speaker, item):
        return None
    disputed = thought.mind.get(News, own.news or "") if own and kind == "dispute" else None
    return await beliefs.weigh(thought, claim or words, line.speaker, words, item, disputed)


def _offered(thought: Thought, line: Line) -> Commitment | None:
    return thought.mind.get(Commitment, invitations.key_of(thought, line.act.event if line.act else None) or "")


def _settled(appointment: Commitment | None) -> bool:
    return appointment is not None and appointment.status in ("accepted", "hosting", "declined")


async def _answer(thought: Thought, line: Line, lines: Sequence[Line]) -> Move:
    appointment, helping = _offered(thought, line), kind_of(line) == "request"
    if appointment and not helping and _settled(appointment):
        going = appointment.status != "declined"
        thought.decide(f"response to {line.speaker.name}", "the same answer", "rule", "it is settled", kind="response")
        return Move("confirm" if going else "refuse", line.speaker)
    haggled = sum(kind_of(one) == "propose" for one in lines) >= _MOST_PROPOSALS
    instead = None if haggled or not appointment else meetings.instead_of(thought, appointment)
    # One who is not free then is asked whether they would like to at all.
    asked = None if instead else appointment
    verdict = await offers.weigh(thought, line.speaker, line.text, asked, helping, cause=kind_of(line) == "urge")
    if verdict.yes and instead:
        return replace(
            raising(thought, Matter(kind="propose", to=line.speaker, text="", event=instead)), appointment=appointment
        )
    kind: ActKind = "accept" if verdict.yes else "refuse"
    promise = await _promised(thought, line) if verdict.yes and helping and not appointment else None
    move = Move(kind, line.speaker, appointment=appointment, helping=helping, notes=verdict.reasons, promise=promise)
    if verdict.yes and kind_of(line) == "deal":
        return replace(move, direction="says yes")
    # Which of two ways to word a yes is left to the seed.
    asks = verdict.yes and appointment and appointment.host == line.speaker and not (helping or line.typed)
    return replace(move, direction=_ASKING) if asks and thought.draw("asks") < 50 else move


async def _promised(thought: Thought, asked: Line) -> Act:
    found = await reader.particulars(thought, asked.text) if reader.names_a_time(asked.text) else reader.Particulars()
    words = worded('what {name} asked: "{line}"', name=first_name(asked.speaker.name), line=asked.text)
    return Act(kind="accept", claim=words, until=found.start or found.day)


def _standing_by(thought: Thought, matter: Matter | None) -> list[str]:
    """What the resident has just said, with who told them, since that is all that they have to go on."""
    if matter is None:
        return []
    item = thought.mind.get(News, matter.news or "")
    teller = first_name(thought.memory(item.memory).speaker) if item else ""
    return [f"{teller} told {first_name(thought.me.name)} this: {matter.text}" if teller else matter.text]


def _is_about(fact: str, person: Person) -> bool:
    """Whether a clause of it begins with them."""
    return any(clause.startswith(first_name(person.name)) for clause in fact.split(", "))
