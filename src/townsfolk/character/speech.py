"""A line that is let out as it is written. A sentence is shown once it has passed every check, and is then final."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from townsfolk.character import background
from townsfolk.character.doors import Door
from townsfolk.mind.conversation import lines
from townsfolk.mind.conversation.lines import Spoken
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import script
from townsfolk.models import BadAnswer, Filled, Flawed, Form, FormReader
from townsfolk.models.form import with_odds

_SAY = re.compile(r'"say"\s*:\s*"(?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*')
_ENDED = re.compile(r".*(?:[.!?…](?=\s+\S)|[。！？])", re.DOTALL)
_MOST = 3

Objection = Callable[[str], Awaitable[str | None]]
"""What is wrong with a sentence, beyond the town's own checks."""


class Speech:
    def __init__(self, thought: Thought, door: Door, present: Sequence[str], show: Callable[[str], None]) -> None:
        self.spoken: Spoken | None = None
        """What has been shown."""
        self._thought = thought
        self._door = door
        self._present = present
        self._show = show
        self._kept: list[str] = []
        self._heard = ""
        self._over = False
        self._checking: asyncio.Task[None] | None = None

    async def fill(self, objection: Objection, form: Form, read: FormReader[Spoken], last_try: Form) -> Spoken | None:
        """Once a word is out there is no asking again, and the line ends before its first fault."""
        self._objection, self._form, self._read = objection, form, read
        try:
            with self._door.streaming(form.purpose, self._hear):
                spoken = await self._thought.fill(form, self._read_whole, last_try)
        finally:
            if self._checking:
                self._checking.cancel()
        return self.spoken or spoken

    def _hear(self, answer: str) -> bool:
        """A check may itself need a model, so it goes on beside the stream."""
        ended = _ENDED.match(self._words_in(answer))
        # Only its end will tell a stage direction from emphasis.
        if ended and ended[0] != self._heard and not script.is_open(ended[0]):
            self._heard = ended[0]
            if self._checking is None or self._checking.done():
                self._checking = background.spawn(self._follow)
        return self._over

    def _words_in(self, answer: str) -> str:
        with suppress(ValueError, IndexError):
            end = [*_SAY.finditer(answer)][-1].end()
            return self._form.read(with_odds(f'{answer[:end]}"}}', {}))["say"]
        return ""

    async def _follow(self) -> None:
        checked = ""
        while checked != self._heard:
            checked = self._heard
            with suppress(BadAnswer):
                await self._let_out(checked)

    async def _read_whole(self, filled: Filled) -> Spoken | Flawed[Spoken]:
        if self._checking:
            await self._checking
        self._heard = ""
        try:
            found = await self._let_out(filled["say"], filled["importance"])
        except BadAnswer:
            if self.spoken is None:
                raise
            return self.spoken
        if best := self.spoken or found:
            return best
        raise BadAnswer("the answer has no words")

    async def _let_out(self, said: str, importance: str = "") -> Flawed[Spoken] | None:
        """Each further sentence that is sound. Returns or raises what is wrong with the whole, if nothing is out."""
        sentences = lines.sentences_in(self._thought, said, _MOST, self._present)
        self._over |= sentences[: len(self._kept)] != self._kept[: len(sentences)]  # it has been asked for again
        found: Spoken | Flawed[Spoken] | BadAnswer | None = None
        for count in range(len(self._kept) + 1, len(sentences) + 1):
            if self._over:
                break
            found = await self._check(sentences[:count], importance)
            if isinstance(found, Spoken):
                self._add(found, sentences[:count])
            else:
                # A line that has not begun may yet come right, as when its second sentence has the point.
                self._over = self.spoken is not None
        if isinstance(found, BadAnswer):
            raise found
        return found if isinstance(found, Flawed) else None

    async def _check(self, sentences: list[str], importance: str) -> Spoken | Flawed[Spoken] | BadAnswer:
        for sentence in sentences[len(self._kept) :]:
            if fault := await self._objection(sentence):
                return BadAnswer(fault)
        try:
            return await self._read(Filled({"say": " ".join(sentences), "importance": importance}))
        except BadAnswer as bad:
            return bad

    def _add(self, spoken: Spoken, sentences: list[str]) -> None:
        shown = self.spoken.text if self.spoken else ""
        if not spoken.text.startswith(shown):  # a name is tidied away only when more follows it
            spoken = replace(spoken, text=" ".join([shown, *sentences[len(self._kept) :]]))
        self.spoken, self._kept = spoken, sentences
        self._show(spoken.text[len(shown) :])
