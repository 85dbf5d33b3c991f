"""Letting a line out as the model writes it. A sentence is shown once it has passed every check, and is then final."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from townsfolk.character import matching, wishes
from townsfolk.character.offers import Action
from townsfolk.character.wishes import Wish
from townsfolk.mind import care
from townsfolk.mind.conversation.lines import UNCONVEYED, Situation, read_line, sentences_in
from townsfolk.mind.core import answers
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import script
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Flawed

_SAY = re.compile(r'"say"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\[^u])*)(")?')
_ENDED = re.compile(r".*(?:[.!?…](?=\s+\S)|[。！？])", re.DOTALL)
_MOST = 3


class Telling:
    def __init__(
        self, thought: Thought, situation: Situation, wish: Wish, actions: Sequence[Action], show: Callable[[str], None]
    ) -> None:
        self.text = ""
        self.wish = wish
        """Where the model judges, it holds the model's action once a word is out."""
        self._thought = thought
        self._situation = situation
        self._actions = actions
        self._show = show
        self._kept: list[str] = []
        self._seen = ""

    def hear(self, answer: str) -> bool:
        """An answer so far. True once the rest is of no use."""
        try:
            said, wish = self._parts(answer, whole=False)
        except BadAnswer:
            return False
        ended = _ENDED.match(said)
        if not ended or ended[0] == self._seen or self._may_be_no_speech(ended[0]):
            return False
        self._seen = ended[0]
        try:
            self._let_out(ended[0], wish)
        except BadAnswer:
            return True
        return False

    def read(self, answer: str) -> str:
        """A whole answer. Once a word is out there is no asking again, and the line ends before its first fault."""
        self._seen = ""
        try:
            self._let_out(*self._parts(answer, whole=True))
        except BadAnswer:
            if not self.text:
                raise
        if not self.text:
            raise BadAnswer("it does not say what it had to")
        return self.text

    def _may_be_no_speech(self, text: str) -> bool:
        """A stage direction that is still open, or the prompt sent back. Only the whole answer will tell."""
        echo = any(one.startswith(text) for one in self._situation.shown)
        return echo or script.is_open(text)

    def _parts(self, answer: str, whole: bool) -> tuple[str, Wish]:
        answer = answers.without_reasoning(answer)
        if not self._thought.model_judges:
            last = self._situation.lines[-1]
            echo = f'{first_name(last.speaker.name)}: "{last.text}"'.replace("<|", "< |")
            said = answer.strip().removeprefix(echo)
            return (said.removesuffix('"') if said.count('"') == 1 else said), self.wish
        offered = any(not action.refuse for action in self._actions)
        if whole:
            fields = answers.fields(answer)
        elif found := _SAY.search(answer):
            fields = answers.fields(f'{answer[: found.end(1)]}"}}')
            if offered and "action" not in fields:
                raise BadAnswer("the words cannot be checked before the action is known")
        else:
            raise BadAnswer("no words yet")
        deed = matching.read_deed(fields.get("action"), self._actions)
        if not isinstance(words := fields.get("say"), str):
            raise BadAnswer("a text is missing")
        return words, replace(self.wish, deed=deed)

    def _let_out(self, said: str, wish: Wish) -> None:
        sentences = sentences_in(self._thought, said, _MOST, self._situation.names)
        if self.text and (sentences[: len(self._kept)] != self._kept[: len(sentences)] or wish != self.wish):
            raise BadAnswer("it is another line than the one that was begun")
        for count in range(len(self._kept) + 1, len(sentences) + 1):
            sentence = sentences[count - 1]
            if fault := care.breach(sentence) or wishes.disagreement(sentence, count == 1, wish, self._actions):
                raise BadAnswer(fault)
            line = " ".join(sentences[:count])
            answer = json.dumps({"say": line}) if self._thought.model_judges else line
            turn = read_line(self._thought, answer, self._situation)
            if isinstance(turn, Flawed):
                if turn.severity == UNCONVEYED and not self.text:
                    continue  # the next sentence may yet say it
                raise BadAnswer(turn.fault)
            # Tidying may cut a greeting from the front only when more follows it.
            grown = (
                turn.text
                if turn.text.startswith(self.text)
                else " ".join([self.text, *sentences[len(self._kept) : count]])
            )
            self._show(grown[len(self.text) :])
            self.text, self.wish, self._kept = grown, wish, sentences[:count]
