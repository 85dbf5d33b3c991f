"""Which of a game's actions a text is like, and the values that it names, with no language model."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from townsfolk.character.offers import LONGEST_PHRASE, Action, Options, spoken
from townsfolk.mechanism import Deed, Value
from townsfolk.mind.core import answers
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.retrieval import terms
from townsfolk.mind.text import prose, times
from townsfolk.models import Vectors

# In thousandths: of likeness, and of the odds of an entailment.
RELATED, _FITS, _NEAR, _CLOSE, _SAME = 400, 560, 700, 870, 960
_NAMES_AN_OPTION = 120
_ENTAILED, _CONTRADICTED, _OPPOSITE = 700, 500, 950
_MOST_WEIGHED = 3
_AS_ASKED = {"them": "me", "their": "my", "they": "I"}


@dataclass(frozen=True)
class Match:
    action: Action
    score: int
    like: str
    """The description or the example that it is nearest to."""

    @property
    def grounds(self) -> str:
        return f'the encoder finds it like "{self.like}" ({self.score} in 1,000)'


def as_asked(action: Action, values: Mapping[str, object]) -> str:
    """The description in a player's mouth: `sell me a sword`."""
    return re.sub(r"\w+", lambda word: _AS_ASKED.get(word[0], word[0]), action.said_with(values))


def ranked(vectors: Vectors, line: str, actions: Sequence[Action]) -> list[Match]:
    """A player's line against each way of asking for each action, the likest first."""
    found = []
    for action in actions:
        phrases = [*_examples(action, line), prose.as_sentence(as_asked(action, values_in(action, [line])))]
        found += [Match(action, *pair) for pair in zip(vectors.likeness(line, phrases), phrases, strict=True)]
    return sorted(found, key=lambda match: -match.score)


async def meant(thought: Thought, line: str, matches: Sequence[Match], surely: bool) -> Match | None:
    """The first that the line says again in other words. Unless it must do so `surely`, it may say more or less.

    Likeness alone would take `Close the gate` for `Open the gate`.
    """
    for match in (one for one in matches[:_MOST_WEIGHED] if one.score >= RELATED):
        onward = await thought.entails(line, match.like)
        if onward.contradicted >= _CONTRADICTED:
            continue
        follows = onward.supported >= _ENTAILED, (await thought.entails(match.like, line)).supported >= _ENTAILED
        if surely:
            fits = match.score >= _SAME or (match.score >= _FITS and all(follows))
        else:
            # A question about a thing follows from a wish for it.
            fits = match.score >= _CLOSE or follows[0] or (follows[1] and not prose.asks(line))
        if fits:
            return match
    return None


async def is_opposite(thought: Thought, line: str, action: Action, values: Mapping[str, Value]) -> bool:
    """Whether a line is nearly a request for the action, and yet rules it out."""
    # An example stands for the same with another option, but its figure or its free text would be a contradiction.
    by_option = all(isinstance(kind, tuple) and not is_number(kind) for kind in action.arguments.values())
    examples = _examples(action, " ".join(map(spoken, values.values()))) if by_option else []
    phrases = [*examples, prose.as_sentence(as_asked(action, values))]
    likeness, nearest = max(zip(thought.vectors.likeness(line, phrases), phrases, strict=True))
    return likeness >= _NEAR and (await thought.entails(line, nearest)).contradicted >= _OPPOSITE


def cued(vectors: Vectors, happening: str, actions: Sequence[Action]) -> Match | None:
    """The action with an example that is like something perceived."""
    found = []
    for action in actions:
        phrases, credit = _examples(action, happening), _NAMES_AN_OPTION * bool(_named(action, happening))
        scores = vectors.likeness(happening, phrases)
        found += [Match(action, min(1000, score + credit), one) for one, score in zip(phrases, scores, strict=True)]
    return _best([one for one in found if one.score >= _FITS])


def done(vectors: Vectors, activity: str, actions: Sequence[Action]) -> Match | None:
    """The action that an activity comes to. Both begin with their verb, of which the encoder hears little."""
    found = []
    for action in actions:
        phrases = [*_examples(action, activity), action.said_with(_named(action, activity))]
        same_verb = _verb(activity) in map(_verb, [spoken(action.name), *phrases])
        scores = zip(vectors.likeness(activity, phrases), phrases, strict=True)
        found += [Match(action, score, one) for score, one in scores if score >= (RELATED if same_verb else _CLOSE)]
    return _best(found)


def deed_in(action: Action, texts: Sequence[str]) -> Deed | None:
    values = values_in(action, texts)
    return Deed(action.name, values) if len(values) == len(action.arguments) and not action.refuse else None


def values_in(action: Action, texts: Sequence[str]) -> dict[str, Value]:
    """An option from the first of `texts` that names one. The rest come from the very first alone."""
    numbers = times.numbers_in(texts[0])
    counted = [key for key, kind in action.arguments.items() if is_number(kind)]
    found: dict[str, Value | None] = {}
    for key, kind in action.arguments.items():
        if kind == "bool":
            # Whether it is named in order to be ruled out is more than can be told here.
            found[key] = None if _stems(spoken(key)) <= _stems(texts[0]) else False
        elif kind == "str":
            found[key] = _free_text(action, texts[0])
        elif key in counted:
            found[key] = typed(str(min(numbers)), kind) if len(numbers) == len(counted) == 1 else None
        else:
            found[key] = next((one for text in texts if (one := _option_in(text, kind)) is not None), None)
    return {key: value for key, value in found.items() if value is not None}


def is_number(kind: str | Options) -> bool:
    return kind in ("int", "float") or all(isinstance(one, int) for one in kind)


def typed(words: str, kind: str | Options) -> Value | None:
    """None if the words are no valid value of that kind."""
    if kind == "bool":
        return bool(answers.flag(words))
    if kind == "str":
        return prose.clip(" ".join("".join(filter(str.isprintable, words)).split()), LONGEST_PHRASE) or None
    if not is_number(kind):
        return _option_in(words, kind)
    try:
        number = float(words if re.search(r"\d", words) else str(answers.number(words, 0, 100)))
    except ValueError:
        return None
    if kind == "float":
        return number if math.isfinite(number) else None
    return int(number) if number.is_integer() and (isinstance(kind, str) or number in kind) else None


def options_in(text: str, kind: str | Options) -> list[str | int]:
    """Those named in full, or else by their last word: `shield` for `iron_shield`."""
    options, said = () if isinstance(kind, str) else kind, _stems(text)
    whole = [one for one in options if (own := _stems(spoken(one))) and own <= said]
    whole = [one for one in whole if not any(_stems(spoken(one)) < _stems(spoken(other)) for other in whole)]
    return whole or [one for one in options if _stems(spoken(one).rpartition(" ")[2]) & said]


def _option_in(text: str, kind: str | Options) -> str | int | None:
    exact = [one for one in kind if spoken(one).casefold() == spoken(text).casefold()]
    found = exact[:1] or options_in(text, kind)
    return found[0] if len(found) == 1 else None


def _named(action: Action, text: str) -> dict[str, str | int]:
    listed = {key: kind for key, kind in action.arguments.items() if not isinstance(kind, str)}
    return {key: one for key, kind in listed.items() if (one := _option_in(text, kind)) is not None}


def _examples(action: Action, text: str) -> list[str]:
    """An example about a sword stands for the same about the shield that `text` names."""
    examples = list(action.when)
    for key, value in _named(action, text).items():
        for number, example in enumerate(examples):
            for other in options_in(example, action.arguments[key]):
                examples[number] = examples[number].replace(spoken(other), spoken(value))
    return examples


def _free_text(action: Action, text: str) -> str | None:
    """What is in quotation marks, or else what follows the words of the action itself."""
    if quoted := re.search(r'["“«](.+?)["”»]', text):
        return prose.clip(quoted[1].strip(), LONGEST_PHRASE) or None
    own = _stems(as_asked(action, dict.fromkeys(action.arguments, "")))
    words = text.rstrip(".!?").split()
    start = next((number for number, word in enumerate(words) if _stems(word) & own), len(words))
    end = next((number for number in range(start, len(words)) if not _stems(words[number]) & own), len(words))
    return prose.clip(" ".join(words[end:]), LONGEST_PHRASE) or None


def _best(matches: Sequence[Match]) -> Match | None:
    return max(matches, key=lambda match: match.score, default=None)


def _verb(phrase: str) -> str:
    return terms.stem(phrase.partition(" ")[0])


def _stems(text: str) -> set[str]:
    return {terms.stem(word) for word in re.findall(r"\w+", text)}
