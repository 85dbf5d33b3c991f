"""Conversations: with a player, and between two minds. Each line is heard as it would be in a town."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from townsfolk.character import background, persona, replying, senses, wishes
from townsfolk.character.card import Talk
from townsfolk.character.life import Life
from townsfolk.character.offers import Action
from townsfolk.character.receipts import Receipt
from townsfolk.character.replying import Context
from townsfolk.character.results import Deed, Reply, recollection
from townsfolk.character.traffic import Rank
from townsfolk.character.wishes import Wish
from townsfolk.mind.core import clock, estimates
from townsfolk.mind.core.intents import Say, Think
from townsfolk.mind.core.percepts import Heard, Line, TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Outcome, Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.text import languages, prose
from townsfolk.models import Message, Request

_SILENCE = 2 * clock.HOUR
"""Of game time, after which a conversation is over."""
_LINES_KEPT = 12
_MOST_OPEN = 8


class Talking:
    def __init__(self, life: Life) -> None:
        self.life = life
        self._contexts: dict[str, Context] = {}
        self._cached = ""
        """The conversation that the model read last."""

    async def answer(
        self, other: Person, text: str, actions: Sequence[Action], show: Callable[[str], None], receipt: Receipt | None
    ) -> Reply:
        life, shown = self.life, []

        def let_out(piece: str) -> None:
            shown.append(piece)
            show(piece)

        life.exchange.traffic.drop_draft()
        with life.exchange.traffic.replying():
            async with life.talking:
                await life.exchange.learn_care(life.card.language)
                async with life.turn():
                    # The rules of care are for what a person typed, and not for words that are the game's own.
                    typed = not wishes.is_only_play(life.thought("observe"), text, actions)
                    talk, line = await self._talk_with(other), Line(speaker=other, text=text, typed=typed)
                    if not (receipt and receipt.begun_before(life)):
                        talk = await self._hear(talk, line)
                    elif talk.lines[-1:] != (line,):  # it is remembered already, and only its answer was lost
                        talk = talk.but(lines=(*talk.lines, line))
                    door = life.door(Rank.REPLY, forgiving=True)
                    thought = Thought(life.mind, life.faculties(door), life.caller("speak"))
                with languages.speaking(life.card.language):
                    try:
                        context = self._context_of(talk)
                        wish = await replying.reply(thought, door, talk.id, talk.lines, context, actions, let_out)
                    except asyncio.CancelledError:
                        if shown:  # it was said, although nothing came of it
                            await self._hear(talk, Line(speaker=thought.me.person, text="".join(shown)))
                        life.commit()
                        raise
                    said = self._land(thought.outcome)
                    if said.text:
                        show(said.text[len("".join(shown)) :])
                        await self._hear(talk, Line(speaker=thought.me.person, text=said.text, stress=said.stress))
                    if wish.deed:
                        self._note_deed(wish.deed, actions, other, talk)
                return _reply(life, thought.outcome, said, wish.deed, door.trouble)

    async def part(self, other: Person) -> None:
        async with self.life.talking, self.life.turn():
            await self._end_with(other)

    async def _end_with(self, other: Person) -> None:
        for talk in self.life.card.talks:
            if talk.other.id == other.id:
                await self._end(talk)

    async def warm(self) -> None:
        """Have the model read the head of the character's prompts, which it then keeps."""
        life = self.life
        await life.exchange.learn_care(life.card.language)
        with languages.speaking(life.card.language):
            lines = [Line(speaker=persona.person("?"), text="?")]
            system = replying.compose(life.thought("warm"), lines, Context(), (), Wish()).messages[0]
        if life.exchange.choice.embedded:
            request = Request("warm", (system, Message("user", "")), max_tokens=1)
            await life.door(Rank.ASKED_FOR).ask(life.caller("warm"), 0, request, str)

    async def read_ahead(self, other: Person, draft: str, actions: Sequence[Action]) -> None:
        """Have the model read the prompt of a line that is still being typed. Its reply then reads only what is new."""
        life, traffic = self.life, self.life.exchange.traffic
        await life.exchange.learn_care(life.card.language)
        if not life.exchange.choice.embedded or life.talking.locked():
            return

        async def read() -> None:
            await life.encode(draft)
            persona.meet(life, other)
            open_talks = (one for one in life.card.talks if one.other.id == other.id and one.id in self._contexts)
            talk = next(open_talks, None) or Talk(id="", other=other, last=life.now)
            context = self._context_of(talk) if talk.id else Context()
            with languages.speaking(life.card.language):
                lines = (*talk.lines, Line(speaker=other, text=draft))
                request = replying.foresee(life.thought("warm"), talk.id, lines, context, actions)
            with traffic.replying():
                request = replace(request, purpose="warm", max_tokens=1)
                await life.door(Rank.REPLY).ask(life.caller("warm"), 0, request, str)

        await traffic.read_draft(background.spawn(read))

    async def converse(self, other: "Talking", turns: int, show: Callable[[str], None]) -> list[Reply]:
        """Each line is the town's own `speak`, and the listener gets only its words and their stress."""
        sides, replies, talks = (self, other), [], []
        for side, partner in (sides, sides[::-1]):
            async with side.life.turn():
                known = persona.person(partner.life.card.name)
                await side._end_with(known)
                persona.meet(side.life, known)
                talks.append(side._new(known))
                side._contexts[talks[-1].id] = Context()
        try:
            for turn in range(turns):
                side, talk = sides[turn % 2], talks[turn % 2]
                where = {"conversation": talk.id, "others": [talk.other], "place": replying.PLACE}
                think = Think(kind="speak", arguments={**where, "lines": talk.lines, "last": turn == turns - 1})
                side._cached = talk.id
                outcome = await side.life.think(think, side.life.door(Rank.ASKED_FOR))
                if not (said := side._land(outcome)).text:
                    break
                line = Line(speaker=side.life.mind.profile.person, text=said.text, stress=said.stress, idle=said.idle)
                for number, hearer in enumerate(sides):
                    async with hearer.life.turn():
                        talks[number] = await hearer._hear(talks[number], line, said.importance)
                replies.append(_reply(side.life, outcome, said))
                show(f"{line.speaker.name}: {line.text}\n")
                if said.ends:
                    break
        finally:
            for side, talk in zip(sides, talks, strict=True):
                with languages.speaking(side.life.card.language):
                    await side._end(talk)
                side.life.commit()
        return replies

    async def _talk_with(self, other: Person) -> Talk:
        life = self.life
        for talk in life.card.talks:
            # One with no context was begun before the mind was loaded.
            over = talk.id not in self._contexts or abs(life.now - talk.last) > _SILENCE
            if over or (len(life.card.talks) > _MOST_OPEN and talk.other.id != other.id):
                await self._end(talk)
        persona.meet(life, other)
        talk = next((one for one in life.card.talks if one.other.id == other.id), None) or self._new(other)
        self._contexts.setdefault(talk.id, Context())
        return talk

    def _context_of(self, talk: Talk) -> Context:
        """Once another conversation has taken its place in the cache, a long one would be slow to read again."""
        context = self._contexts[talk.id]
        if self._cached != talk.id:
            self._cached, context.exchange = talk.id, context.exchange[-2:]
        return context

    def _new(self, other: Person) -> Talk:
        return Talk(id=self.life.name_for("talk"), other=other, last=self.life.now)

    async def _hear(self, talk: Talk, line: Line, importance: int | None = None) -> Talk:
        life, me = self.life, self.life.mind.profile.person
        heard = Heard(
            utterance=f"{talk.id}/{talk.count + 1}",
            conversation=talk.id,
            line=line,
            earlier=talk.lines,
            members=(me, talk.other),
            to=talk.other if line.speaker == me else me,
            place=None,
            importance=importance,
        )
        await senses.observe(life, heard)
        talk = talk.but(lines=(*talk.lines, line)[-_LINES_KEPT:], count=talk.count + 1, last=life.now)
        life.card = life.card.but(talks=(*(one for one in life.card.talks if one.id != talk.id), talk))
        return talk

    async def _end(self, talk: Talk) -> None:
        life = self.life
        life.card = life.card.but(talks=tuple(one for one in life.card.talks if one.id != talk.id))
        self._contexts.pop(talk.id, None)
        await senses.observe(life, TalkEnded(conversation=talk.id, others=(talk.other,), lines=talk.lines))

    def _land(self, outcome: Outcome) -> Say:
        self.life.land(outcome)
        return next(intent for intent in outcome.intents if isinstance(intent, Say))

    def _note_deed(self, deed: Deed, actions: Sequence[Action], other: Person, talk: Talk) -> None:
        thought = self.life.thought("deed")
        doing = next(one for one in actions if one.name == deed.name).said_with(deed.arguments, whole=True)
        text = prose.as_sentence(f"For {other.name}, {thought.me.name} agreed to {doing}")
        thought.remember("observation", text, estimates.importance(thought.vectors, text), Source("action", talk.id))
        self.life.land(thought.outcome)


def _reply(life: Life, outcome: Outcome, said: Say, deed: Deed | None = None, trouble: str = "") -> Reply:
    decision = next(one for one in outcome.decisions if one.subject.startswith("say to"))
    memories = tuple(recollection(one.memory) for one in decision.recalled)
    trouble = trouble or ("" if said.text else "the model gave no usable line.")
    return Reply(life.card.name, said.text or "", deed, decision.by, decision.grounds, memories, trouble)
