"""An answer in words, from what the resident knows and no more."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from townsfolk.mind import care
from townsfolk.mind.books import ties
from townsfolk.mind.conversation import lines
from townsfolk.mind.core import clock, estimates, questions
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.interview import grounds, inquiry
from townsfolk.mind.interview.grounds import Grounds
from townsfolk.mind.interview.inquiry import Inquiry, Turn
from townsfolk.mind.text import languages, mentions, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Choice, Filled, Flawed, Form, Text

_HEEDED, _SHOWN = 8, 3
"""How many of the earlier turns the rules of care look at, and how many of them the model sees."""
_KNOWS = Choice("answer", ("yes", "no"), fixed=True)
_SAY = Text("say", 70)
_OF_FACT = ("person", "town", "asker", "plans", "past")
_ASIDE = 2
"""So few words, such as `Sorry` or `I'm afraid`, claim nothing."""
# In thousandths: of likeness, and of the odds of an entailment.
_RETOLD, _LIKELY, _SURE = 350, 400, 900


@dataclass(frozen=True)
class _Brief:
    asked: Inquiry
    grounds: Grounds
    knows: bool
    role: str | None
    earlier: Sequence[Turn]


async def answer(
    thought: Thought, question: str, role: str | None, earlier: Sequence[Turn] = (), visitors: Sequence[str] = ()
) -> str | None:
    """`visitors` are the names under which people have come into the town."""
    earlier = earlier[-_HEEDED:]
    asked, said = [*(turn[0] for turn in earlier), question], [turn[1] for turn in earlier]
    *before, concern = await care.in_questions(thought, asked, said)
    if concern := concern or care.in_role(thought, role):
        return await care.respond(thought, concern, question)
    earlier = [turn for turn, raised in zip(earlier, before, strict=True) if not raised]
    return await reply(thought, question, role, earlier, visitors)


async def reply(
    thought: Thought, question: str, role: str | None, earlier: Sequence[Turn] = (), visitors: Sequence[str] = ()
) -> str | None:
    """To a question that the rules of care have let through. None means that the model gave no usable answer."""
    asked = await inquiry.read(thought, question, earlier := earlier[-_SHOWN:])
    asker = _asker(thought, role, visitors) if asked.kind == "asker" else ""
    found = await grounds.fetch(thought, asked, asker)
    if found.person and asked.kind == "world":  # a neighbour with a famous name
        asked = replace(asked, kind="person")
    knows = await _knows(thought, asked, found, earlier)
    # Of someone whom they know, a resident can still tell what they do know.
    found = found if knows else replace(found, notes=found.notes[-1:] if found.person else ())
    brief = _Brief(asked, found, knows, asker or role, earlier)
    form = _form(thought, brief, plainly=False)
    said = await thought.fill(form, lambda filled: _read(thought, filled, brief, form), _form(thought, brief, True))
    unknown = f"they have never heard of {found.stranger}" if found.stranger else "they do not know"
    shown = " ".join(found.notes) or ("" if knows else unknown)
    thought.decide(question, said or "nothing", "model" if said else "fallback", shown, kind="line")
    return said


def _asker(thought: Thought, role: str | None, visitors: Sequence[str]) -> str:
    """Whoever the role names, or else the visitor whom the resident heard last."""
    for name in (*visitors, *(person.name for person in ties.known_people(thought))):
        if role and any(mentions.has_name(role, one, any_case=True) for one in (name, first_name(name))):
            return name
    stream = thought.mind.stream
    last = {
        name: next((one.id for one in stream.mentioning(name) if grounds.said_by(one, name)), 0) for name in visitors
    }
    return max(last, key=last.__getitem__, default="")


async def _knows(thought: Thought, asked: Inquiry, found: Grounds, earlier: Sequence[Turn]) -> bool:
    """Of themselves and the wider world, a resident may say anything. Of the town, only what they have learnt."""
    if not found.notes:
        return not found.stranger and (asked.kind not in _OF_FACT or (asked.kind == "asker" and bool(earlier)))
    doubtful = asked.kind in ("town", "person") or (asked.kind, asked.when) == ("past", "any")
    if not (doubtful and asked.topic):
        return True
    shown = {"notes": found.notes, "question": found.familiar(asked.text), "topic": asked.topic if earlier else ""}
    chosen = questions.chosen(await thought.answers(questions.form(thought, "knows", [_KNOWS], shown)), _KNOWS)
    thought.decide(asked.text, chosen.option, chosen.by, "whether they know", kind="reading", options=chosen.odds)
    return chosen.option == "yes"


def _form(thought: Thought, brief: _Brief, plainly: bool) -> Form:
    familiar = brief.grounds.familiar
    values = {
        "question": familiar(brief.asked.text),
        "kind": brief.asked.kind,
        "earlier": [(familiar(asked), familiar(said)) for asked, said in brief.earlier],
        "notes": brief.grounds.notes,
        "stranger": brief.grounds.stranger,
        "knows": brief.knows,
        "role": brief.role,
        "plainly": plainly,
    }
    return questions.form(thought, "interview", [_SAY], values, 0.2 if plainly else 0.4)


async def _read(thought: Thought, filled: Filled, brief: _Brief, form: Form) -> str | Flawed[str]:
    """What follows a sound first sentence is cut if it is faulty, and costs no second try."""
    asker = brief.role or "a visitor"
    sentences = lines.sentences_in(thought, filled["say"], 3, [asker, *asker.split()[-1:]])
    faults = [await care.breach(thought, one) or await _invention(thought, one, brief, form) for one in sentences]
    text, _ = lines.sound_part(sentences, faults)
    if not brief.knows and all(map(prose.asks, prose.sentences(text))):
        raise BadAnswer("it does not own to not knowing")
    from_notes = brief.knows and brief.asked.kind in _OF_FACT and brief.grounds.notes
    if from_notes and not any([await _follows(thought, one, brief) for one in prose.sentences(text)]):
        return Flawed(text, "it does not answer from what the resident knows", lines.UNCONVEYED)
    fault = faults[0] or (_new_name(thought, text, form) if brief.asked.kind not in ("world", "supposing") else None)
    return Flawed(text, fault) if fault else text


def _new_name(thought: Thought, text: str, form: Form) -> str | None:
    """It may be a game's or a city's, so the answer stands if no better comes. Some languages capitalise any noun."""
    known = " ".join([form.task, form.case, *clock.WEEKDAYS, *clock.MONTHS])
    for name in re.findall(rf"(?<=[\w,] ){mentions.CAPITALISED}", text) if languages.english() else ():
        heard_of = mentions.has_name(known, name) or any(thought.mind.stream.mentioning(name))
        if not heard_of and estimates.name_kind(thought.vectors, name) != "renowned":
            return f"it speaks of {name}, of whom or which the speaker knows nothing"
    return None


async def _invention(thought: Thought, sentence: str, brief: _Brief, form: Form) -> str | None:
    if brief.knows:
        shown = f"{form.task} {form.case}"
        return None if brief.asked.kind == "world" else await lines.unsupported(thought, sentence, shown)
    if prose.asks(sentence):
        return None
    claim = voice.about_speaker(sentence, first_name(thought.me.name))
    if brief.grounds.notes and (await thought.entails(brief.grounds.notes[-1], claim)).supported >= _LIKELY:
        return None
    clauses = re.split(r"[,;:—，] ?", sentence)
    for clause in [one for one in clauses if languages.word_count(one) > _ASIDE] or [sentence]:
        if (await thought.entails(clause, "I don't know about that.")).supported < _LIKELY:
            return "it claims to know what the resident has never heard of"
    return None


async def _follows(thought: Thought, sentence: str, brief: _Brief) -> bool:
    """Whether a sentence tells what a note does. To the encoder, a thing and its opposite are alike."""
    claim, notes = voice.about_speaker(sentence, first_name(thought.me.name)), brief.grounds.notes
    likeness, nearest = max(zip(thought.vectors.likeness(claim, notes), notes, strict=True))
    found = await thought.entails(nearest, claim)
    return found.supported >= _LIKELY or (likeness >= _RETOLD and found.contradicted < _SURE)
