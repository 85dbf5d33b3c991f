"""Reading a line of speech, and putting it through every check that code can make."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from townsfolk.mind import care, unknowns
from townsfolk.mind.books import ties
from townsfolk.mind.conversation import conveying, grounding, manner
from townsfolk.mind.conversation.contradictions import contradiction
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import answers
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.text import languages, prose
from townsfolk.mind.text.mentions import first_name, full_names_in
from townsfolk.models import BadAnswer, Flawed

UNCONVEYED = 2
"""How bad a line is that misses its point. One that was only trimmed has the least severity, 1."""
_SHORTEST = 3
"""Words that a line must keep once its bad sentences are cut."""


@dataclass(frozen=True)
class Spoken:
    text: str
    ends: bool = False
    importance: int | None = None
    yes: bool | None = None
    conveyed: bool = True
    """False if a listener would miss what the move was meant to tell them."""
    point: str = ""
    """The sentences that carry the move's fact."""


@dataclass(frozen=True)
class Situation:
    move: Move
    lines: Sequence[Line] = ()
    place: str | None = None
    shown: Sequence[str] = ()
    """What the model was given."""
    in_words: bool = False
    """The answer is plain words even where the model judges."""

    @property
    def names(self) -> list[str]:
        return [self.move.to.name, *(line.speaker.name for line in self.lines)]


def read_line(thought: Thought, answer: str, situation: Situation) -> Spoken | Flawed[Spoken]:
    """A false or ill-put sentence has the line asked for again, and is cut if no better one comes."""
    move = situation.move
    as_json = thought.model_judges and not situation.in_words
    said = answers.fields(answer) if as_json else {"say": after_the_script(answer, situation.lines)}
    sentences = sentences_in(thought, said.get("say"), 4 if move.has_facts else 3, situation.names)
    text, fault = sound_part(sentences, _faults(thought, sentences, situation))
    own = [line.text for line in situation.lines if line.speaker.id == thought.me.id]
    text = manner.tidied(text, first_name(move.to.name), own)
    importance, yes = answers.number(said.get("importance"), 1, 10), answers.flag(said.get("yes"))
    turn = Spoken(text, bool(answers.flag(said.get("end"))), importance, yes)
    if missing := conveying.shortfall(thought, text, move, situation.place, yes):
        return Flawed(replace(turn, conveyed=False), fault or missing, UNCONVEYED)
    turn = replace(turn, point=conveying.point_of(thought, text, move))
    return Flawed(turn, fault) if fault else turn


def sentences_in(thought: Thought, answer: object, most: int, present: Sequence[str] = ()) -> list[str]:
    """Those of the resident's own turn. A script may give one to anybody whom they know, or who is `present`."""
    return prose.sentences(answers.speech(answer, thought.me.name, most, [*present, *care.known_names(thought)]))


def after_the_script(answer: str, lines: Sequence[Line]) -> str:
    """An answer goes on from the last lines, and may begin with them."""
    for line in lines:
        answer = answer.lstrip().removeprefix(f'{first_name(line.speaker.name)}: "{line.text}"')
    return answer


def sound_part(sentences: Sequence[str], faults: Sequence[str | None]) -> tuple[str, str | None]:
    """The sentences that have no fault, and the first fault. Raises `BadAnswer` if next to nothing is left."""
    fault = next(filter(None, faults), None)
    text = " ".join(sentence for sentence, wrong in zip(sentences, faults, strict=True) if not wrong)
    if fault and languages.word_count(text) < _SHORTEST:
        raise BadAnswer(fault)
    return text, fault


def _faults(thought: Thought, sentences: list[str], situation: Situation) -> list[str | None]:
    move, lines = situation.move, situation.lines
    names = first_name(thought.me.name), first_name(move.to.name)
    present = {move.to, *(line.speaker for line in lines)}
    absent = [first_name(person.name) for person in ties.known_people(thought) if person not in present]
    absent += [first_name(name) for text in situation.shown for name in full_names_in(text, ())]
    stranger = ties.is_stranger(thought, move.to)
    # What has to be said again, such as an invitation that came out wrong, cannot help sounding alike.
    earlier = [ties.of(thought, move.to).opening, *(line.text for line in lines)]
    before = [part for text in earlier for part in prose.sentences(text) if not (move.passes_on or move.announces)]
    invented = grounding.inventions(thought, sentences, grounding.Grounds([*situation.shown, move.to.name], move.to))
    introduced = any(names[0] in line.text for line in lines if line.speaker.id == thought.me.id)
    return [
        manner.fault(sentence, *names, [*before, *sentences[:number]], stranger)
        or (manner.introduces(sentence, names[0]) if introduced else None)
        or manner.calls_on(sentence, [name for name in absent if name not in names])
        or (unknowns.claim_in(sentence, lines[-1].text) if move.unheard else None)
        or contradiction(thought, sentence, move, lines)
        or invented[number]
        or (None if thought.model_judges else clues.invention(thought.mind, sentence))
        or (care.breach(sentence) if any(line.typed for line in lines) else None)
        for number, sentence in enumerate(sentences)
    ]
