"""Answering a question from outside the story. The caller discards the outcome, so it leaves no trace."""

import re
from collections.abc import Sequence
from dataclasses import replace

from townsfolk.mind import care, concerns, unknowns
from townsfolk.mind.briefs import Brief, Turn, brief_for
from townsfolk.mind.conversation.lines import UNCONVEYED, sentences_in, sound_part
from townsfolk.mind.core import asking, legacy
from townsfolk.mind.core.records import Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.old import grounding, manner
from townsfolk.mind.text import cues, mentions, prose, times, topics
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Flawed, Request

_AFFIRMS = re.compile(r"(?i)^(?:(?:oh|ah|well),? )?(?:yes|yeah|yep|absolutely|of course|sure|indeed)\b")
_YES_OR_NO = re.compile(r"(?i)(?:^|[.!?] )(?:is|was|did|has|does)(?:n't)? (?!you\b|that\b|it true\b)")
_OWN_PEOPLE = re.compile(r"(?i)\bmy (family|wife|husband|kids|children|parents|(?:room|house|flat)mates?)\b")
_HEEDED, _SHOWN = 8, 3
"""How many of the earlier turns a follow-up may lean on, and how many of them the model sees."""


async def answer(thought: Thought, question: str, role: str | None, earlier: Sequence[Turn] = ()) -> str | None:
    earlier = earlier[-_HEEDED:]
    *before, concern = care.in_questions(thought, [*(asked for asked, _ in earlier), question])
    if concern := concern or concerns.plainly_in(role or ""):
        return await care.respond(thought, concern, question)
    earlier = [turn for turn, raised in zip(earlier, before, strict=True) if not raised]
    return await reply(thought, question, role, earlier)


async def reply(thought: Thought, question: str, role: str | None, earlier: Sequence[Turn] = ()) -> str | None:
    """To a question that the rules of care have let through."""
    brief = brief_for(thought, question, earlier)
    said = await say(thought, brief, role, earlier)
    grounds = f"they have never heard of {brief.unheard}" if brief.unheard else " ".join(brief.notes)
    thought.decide(question, said or "nothing", "model" if said else "fallback", grounds)
    return said


async def say(thought: Thought, brief: Brief, role: str | None, earlier: Sequence[Turn] = ()) -> str | None:
    asker, name = prose.as_sentence(f"{role or 'a visitor'} asks you").removesuffix("."), first_name(thought.me.name)
    exchange = [
        part
        for asked, said in earlier[-_SHOWN:]
        for part in (f'{asker}: "{prose.clip(asked, 260)}"', f'{name}: "{prose.clip(said, 260)}"')
    ]

    def compose(plainly: bool) -> Request:
        heat, variety = 0.2 if plainly else 0.5, thought.draw(brief.question)
        return legacy.compose(
            thought,
            "interview",
            max_tokens=90,
            earlier=exchange,
            temperature=heat,
            brief=brief,
            role=role,
            plainly=plainly,
            variety=variety,
        )

    request = compose(plainly=False)
    request = replace(request, last_try=compose(plainly=True), avoid=manner.tics(request.messages[-1].content))
    shown = [request.messages[0].content, *brief.notes]
    return await asking.ask(thought, request, lambda text: _read(thought, text, brief, shown, role))


def _read(thought: Thought, answer: str, brief: Brief, shown: list[str], role: str | None) -> str | Flawed[str]:
    name = first_name(thought.me.name)
    asker = (role or "a visitor").split()
    sentences = sentences_in(thought, answer, 3, [" ".join(asker), *asker[-1:]])
    invented = grounding.inventions(thought, sentences, grounding.Grounds(shown, subject=brief.subject))
    faults = [
        manner.fault(sentence, name, "", [brief.question] * sentence.endswith("?") + sentences[:number], None)
        or (unknowns.claim_in(sentence, brief.question) if brief.unheard else None)
        or _goes_along(sentence, brief, shown)
        or invented[number]
        or _adds_people(thought, sentence, brief, shown)
        or _lends_own_life(thought, sentence, brief)
        or care.breach(sentence)
        for number, sentence in enumerate(sentences)
    ]
    text, fault = sound_part(sentences, faults)
    if brief.unheard and not grounding.owns_ignorance(text):
        raise BadAnswer(fault or "it does not own to not knowing")
    if missing := _shortfall(text, brief):
        return Flawed(text, fault or missing, UNCONVEYED)
    return Flawed(text, fault) if fault else text


def _goes_along(sentence: str, brief: Brief, shown: list[str]) -> str | None:
    """A leading question about someone puts words into the resident's mouth."""
    if brief.subject is None or grounding.owns_ignorance(sentence) or sentence.endswith("?"):
        return None
    if calling := manner.calls_on(sentence, [brief.subject]):
        return calling
    _, leading = topics.split_by_support(brief.question, shown, brief.subject)
    agrees = _AFFIRMS.search(sentence) and _YES_OR_NO.search(brief.question)
    repeats = brief.leading and topics.stems(*leading) & topics.stems(sentence) and not cues.NEGATION.search(sentence)
    return "it goes along with a leading question" if leading and (agrees or repeats) else None


def _adds_people(thought: Thought, sentence: str, brief: Brief, shown: list[str]) -> str | None:
    if not brief.closed:
        return None
    names = (name for name in re.findall(rf"[a-z,] ({mentions.CAPITALISED})", sentence) if not topics.is_common(name))
    if stranger := next((name for name in names if not grounding.has_heard_of(thought, name, shown)), None):
        return f"it speaks of {stranger}, of whom or which the speaker knows nothing"
    tie = _OWN_PEOPLE.search(sentence)
    known = tie and topics.stems(tie[1]) & topics.stems(thought.me.about, brief.question, *shown)
    return f"it makes up the resident's {tie[1]}" if tie and not known else None


def _lends_own_life(thought: Thought, sentence: str, brief: Brief) -> str | None:
    """A small model gives whoever is asked about the work that heads its own prompt."""
    summary = thought.mind.get(Summary)
    if not (brief.subject and summary) or cues.FIRST_PERSON.search(sentence):
        return None
    own = topics.stems(summary.character, besides=" ".join([thought.me.name, brief.subject, *brief.notes]))
    return f"it says of {brief.subject} what is true of the resident" if own & topics.stems(sentence) else None


def _shortfall(text: str, brief: Brief) -> str | None:
    if brief.refusal and cues.stance(text) is not False:
        return "it says the opposite of what was decided"
    if brief.hour is not None and not times.names_hour(text, brief.hour):
        return "it leaves out or changes the hour"
    if brief.leading and grounding.owns_ignorance(text):
        return None
    if brief.expected and not topics.stems(brief.expected) & topics.stems(text):
        return "it does not answer from what the resident knows"
    return None
