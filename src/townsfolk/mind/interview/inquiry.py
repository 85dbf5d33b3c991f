"""What a question is after, as the model reads it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.mind import reader
from townsfolk.mind.core import questions
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import mentions
from townsfolk.models import Choice, Filled, Text

Turn = tuple[str, str]
"""A question and its answer."""

_TIMELESS = ("self", "person", "asker", "town", "world", "supposing")
_KIND = Choice("kind", (*_TIMELESS, "plans", "past"), fixed=True, ends=_TIMELESS)
_WHEN = Choice("when", ("any", "now", "hour", "before", "morning", "afternoon", "evening", "usually"), fixed=True)
_PLAINLY = 750
"""The odds, in thousandths, from which a question is of the wider world. To err that way has gossip made up."""
_FIELDS = (Text("name", 10, optional=True), Text("topic", 10, optional=True), _KIND, _WHEN)


@dataclass(frozen=True)
class Inquiry:
    text: str
    kind: str
    name: str
    """Of whoever it is about, if that is not the resident."""
    topic: str
    """In a few words, which a follow-up takes from the turns before it. Empty if it asks for anything at all."""
    when: str

    @property
    def query(self) -> str:
        more = [part for part in (self.name, self.topic) if part.casefold() not in self.text.casefold()]
        return " ".join([self.text, *more])


async def read(thought: Thought, question: str, earlier: Sequence[Turn] = (), options: Sequence[str] = ()) -> Inquiry:
    """If the model gives no answer, the question is taken to be about the resident."""
    shown = {"question": question, "earlier": earlier, "options": options}
    filled = await thought.answers(questions.form(thought, "inquiry", _FIELDS, shown))
    kind, filled = questions.chosen(filled, _KIND), filled or Filled({})
    name, topic = (
        "" if (one := filled[key].strip(' ."')).casefold() == reader.NONE else one for key in ("name", "topic")
    )
    name = re.sub(r"['’]s\b.*", "", name)
    # A model may name someone whom nobody has spoken of.
    spoken = " ".join([question, *(part for turn in earlier for part in turn)])
    if name in (thought.me.name, mentions.first_name(thought.me.name)) or not mentions.has_name(spoken, name, True):
        name = ""
    thought.decide(question, kind.option, kind.by, "what the question is after", kind="reading", options=kind.odds)
    unsure = kind.option == "world" and not kind.is_surely("world", _PLAINLY)
    return Inquiry(
        question, "town" if unsure else kind.option, name, "" if topic == name else topic, filled["when"] or "any"
    )
