"""What someone said or thought, put so that an entailment model knows who and what is meant."""

import re
from dataclasses import dataclass, field

from townsfolk.mind.text import languages, voice
from townsfolk.study.measures.cast import Cast


@dataclass(frozen=True)
class Words:
    text: str
    speaker: str | None = None
    """Who `I` is."""
    listener: str | None = None
    remembered: str = field(default="", compare=False)
    """The text of the memory, whose vector the run has saved."""

    def plain(self, cast: Cast) -> str:
        """In the third person, with each person and place under one name."""
        text = cast.in_short(self.text.replace("’", "'"))
        if self.speaker is None:
            return text
        speaker = cast.first_name(self.speaker)
        if self.listener:
            listener = cast.first_name(self.listener)
            # Where someone else is spoken of, a name that is called out says nothing of its bearer.
            called = re.escape(listener)
            rest = re.sub(rf"(?:^|(?<=[.!?] )){called}[,!] |, {called}(?=[,.!?]|$)", "", text)
            is_bare = languages.english() and not (cast.people_in(rest) or re.search(r"\b(?:I|[Mm]y|[Ww]e)\b", rest))
            text = text if is_bare else rest
        if not languages.english():
            return f"{speaker}: {text}"
        text = re.sub(r"\b[Oo]ur\b", "my", re.sub(r"\b[Ww]e(?:'re| are)\b", "I am", text))
        text = voice.about_speaker(text, speaker)
        return voice.about_listener(text, listener) if self.listener else text

    def quoted(self, cast: Cast, verb: str = "said") -> str:
        """As it was put, for what it shows of the speaker."""
        return f'{cast.first_name(self.speaker or "Someone")} {verb}: "{self.text}"'
