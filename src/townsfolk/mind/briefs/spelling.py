"""A question as people type it, put into the spelling by which names and cues are found."""

import re

from townsfolk.mind.core import estimates
from townsfolk.mind.core.records import KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import mentions, prose, topics

_BEFORE_A_NAME = r"(?:you and|named|called|mrs?\.?|ms\.?|dr\.?|your (?:friend|roommate|boss|neighbou?r|colleague))"


def respelt(thought: Thought, question: str) -> str:
    text = question.strip()
    text = text.casefold() if text.isupper() else re.sub(r"(?<=[a-z] )[A-Z]\. (?=[A-Z][a-z])", "", text)
    uncased = not re.search(r"[a-z,] (?!I\b)[A-Z]", text)
    text = prose.spelt_out(text)
    for word in topics.key_words(text):
        text = _with_name(thought, text, word, uncased)
    return text[:1].upper() + text[1:] + "?" * text[-1:].isalnum()


def without_titles(question: str) -> str:
    """A grammar would take the full stop of a title for the end of the answer."""
    return re.sub(r"\b(?:Mrs?|Ms|Dr)\b\.? ", "", question)


def _with_name(thought: Thought, text: str, word: str, uncased: bool) -> str:
    """With its capital, if the word is a name, and in full, if it is a part of one that the resident knows."""
    places = [place.key for place in thought.mind.all(KnownPlace)]
    memories = list(thought.mind.stream.mentioning(word))[::-1][:20]
    known = [name for memory in memories for name in mentions.full_names_in(memory.text, places)]
    alone = rf"(?<![\w'-]){re.escape(word)}(?![\w-])"
    after_a_cue = re.search(rf"(?i)\b{_BEFORE_A_NAME} {alone}", text)
    if uncased and not memories:
        named = after_a_cue or estimates.name_kind(thought.vectors, word) == "person"
        return re.sub(alone, word.capitalize(), text) if named else text
    for name in (name for name in known if word in name.casefold().split()):
        if mentions.has_name(text, name, any_case=True):
            return re.sub(re.escape(name), name, text, flags=re.IGNORECASE)
        if not uncased or estimates.name_kind(thought.vectors, word) == "person":
            by_itself = rf"(?<![\w'-])(?<![A-Z]){re.escape(word if uncased else word.capitalize())}(?![\w-]| [A-Z])"
            other = re.search(rf"[a-z,] {mentions.CAPITALISED} {by_itself}", text)
            return text if other or len(set(known)) > 1 else re.sub(by_itself, name, text)
    return text
