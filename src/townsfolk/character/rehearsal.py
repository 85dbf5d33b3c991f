"""Having an embedded model read the prompts of a reply before it is needed. Nothing of a rehearsal lands."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.character import background, backlog, matching, persona, wishes
from townsfolk.character.card import Talk
from townsfolk.character.conversations import UNKNOWN_PLACE, Talking
from townsfolk.character.offers import Action
from townsfolk.character.traffic import Rank
from townsfolk.mind import care, perception
from townsfolk.mind.conversation import hearing, turn
from townsfolk.mind.conversation.lines import Spoken
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Thought
from townsfolk.models import Form, FormReader, Text

_ANY_LINE = "Hello."
_ANYONE = persona.person("?")


class Rehearsal:
    def __init__(self, talking: Talking) -> None:
        self._talking, self._life = talking, talking.life
        self._wanted = False
        """Whether the game has ever had this character prepare."""

    async def of_anyone(self) -> None:
        """The description, and the examples of the questions that most lines need."""
        life = self._life
        if not await self._load():
            return
        await backlog.read(life, life.door(Rank.ASKED_FOR))
        with life.card.speaking():
            thought = life.thought("warm", door=life.door(Rank.ASKED_FOR, drafting=True))
            await self._go_through(thought, _ANYONE, "", ())

    async def of(self, other: Person, draft: str, actions: Sequence[Action]) -> None:
        """With a line that is still being typed, or with none. The reply then reads only what is new."""
        life, traffic = self._life, self._life.exchange.traffic
        if not await self._load() or life.talking.locked():
            return

        async def read() -> None:
            await life.encode(draft or _ANY_LINE)
            persona.meet(life, other)
            with traffic.replying(), life.card.speaking():
                await backlog.read(life, life.door(Rank.REPLY), other)
                thought = life.thought("warm", door=life.door(Rank.REPLY, drafting=True))
                await self._go_through(thought, other, draft, actions)

        await traffic.read_draft(background.spawn(read))

    def after_reply(self, other: Person, actions: Sequence[Action]) -> None:
        """While the player reads one reply, the model reads it too, as the beginning of the next prompt."""
        if self._wanted and not self._life.exchange.traffic.replies:
            self._life.in_background(("warm", other.id), lambda: self.of(other, "", actions))

    async def _load(self) -> bool:
        """Whether there is a model here to read ahead."""
        life = self._life
        await life.exchange.learn_care(life.card.language)
        await life.entailer.ready()
        self._wanted = life.exchange.choice.embedded
        return self._wanted

    async def _go_through(self, thought: Thought, other: Person, draft: str, actions: Sequence[Action]) -> None:
        talk = self._talking.open_with(other) or Talk(id="draft", other=other, last=thought.now)
        line = Line(speaker=other, text=draft or _ANY_LINE, typed=True)
        await perception.observe(thought, [self._talking.heard(talk, line)])
        for think in [one for one in thought.outcome.intents if isinstance(one, Think) and one.kind == "hear"]:
            await hearing.make_out(thought, **think.arguments)
        earlier, talk = talk.lines, talk.but(lines=(*talk.lines, line))

        async def read_only(form: Form, read: FormReader[Spoken], last_try: Form) -> None:
            say = form.fields[0]
            assert isinstance(say, Text)
            await thought.answers(replace(form, fields=(replace(say, max_tokens=1, optional=True),)))

        wish = await self._talking.wish_in(thought, talk, actions)
        await turn.speak(thought, talk.id, [other], list(talk.lines), UNKNOWN_PLACE, False, wish.move, read_only)
        if not draft:  # the line to come may need these too
            shown = wishes.shortlist(matching.ranked(thought.vectors, line.text, actions), actions)
            await thought.answers(wishes.question(thought, [*care.in_the_story(thought, earlier), line], shown, None))
            await thought.answers(care.question(thought, line.text))
