"""Conversations: with a player, and between two minds. Each line is heard, read and answered as in a town."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from townsfolk.character import backlog, matching, persona, senses, wishes
from townsfolk.character.card import Talk
from townsfolk.character.doors import Door
from townsfolk.character.life import Life
from townsfolk.character.offers import Action
from townsfolk.character.receipts import Receipt
from townsfolk.character.results import Reply, recollection
from townsfolk.character.speech import Speech
from townsfolk.character.traffic import Rank
from townsfolk.character.wishes import Wish
from townsfolk.mechanism import Deed
from townsfolk.mind import care, concerns
from townsfolk.mind.conversation import hearing, matters, turn
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import clock, estimates
from townsfolk.mind.core.entries import Act
from townsfolk.mind.core.intents import Say
from townsfolk.mind.core.percepts import Heard, Line, TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.thought import Outcome, Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.text import prose

UNKNOWN_PLACE = ""
"""A game does not say where a conversation is."""
_SILENCE = 2 * clock.HOUR
"""Of game time, after which a conversation is over."""
_LINES_KEPT = 12
_MOST_OPEN = 8
_CRISIS_WAIT = 3.0
"""Seconds that the model is given to clear a line that sounds like self-harm."""


class Talking:
    def __init__(self, life: Life) -> None:
        self.life = life
        self._begun: set[str] = set()
        """The open conversations that were begun since the mind was loaded."""

    async def answer(
        self, other: Person, text: str, actions: Sequence[Action], show: Callable[[str], None], receipt: Receipt | None
    ) -> Reply:
        life = self.life
        life.exchange.traffic.drop_draft()
        with life.exchange.traffic.replying(), life.card.speaking():
            async with life.talking:
                await life.exchange.learn_care(life.card.language)
                door = life.door(Rank.REPLY, forgiving=True)
                talk = await self._take_in(Line(speaker=other, text=text, typed=True), actions, door, receipt)
                if not care.unanswered(life.thought("care"), talk.lines):
                    await backlog.read(life, door, other)
                return await self._reply(talk, actions, door, show)

    async def part(self, other: Person) -> None:
        async with self.life.talking, self.life.turn():
            await self._end_with(other)

    async def converse(self, other: "Talking", turns: int, show: Callable[[str], None]) -> list[Reply]:
        """The listener gets only each line's words and its act."""
        sides, replies, talks = (self, other), [], []
        for side, partner in (sides, sides[::-1]):
            known = persona.person(partner.life.card.name)
            await side.life.entailer.ready()
            async with side.life.turn():
                await side._end_with(known)
                persona.meet(side.life, known)
            await backlog.read(side.life, side.life.door(Rank.ASKED_FOR), known)
            talks.append(side._new(known))
        try:
            for number in range(turns):
                side, talk = sides[number % 2], talks[number % 2]
                # Whoever has news gets the floor, as in a town. A few turns might otherwise never reach it.
                yields = number == 0 and other._has_news(talks[1]) and not self._has_news(talk)
                outcome = await side._speak(talk, Move("remark", talk.other) if yields else None, number == turns - 1)
                if not (said := side._land(outcome)).text:
                    break
                line = side._own(said.text, said.act, talk)
                for at, hearer in enumerate(sides):
                    async with hearer.life.turn():
                        talks[at] = await hearer._hear(talks[at], line, said.importance)
                replies.append(_as_reply(side.life, outcome, said, Wish()))
                show(f"{line.speaker.name}: {line.text}\n")
                if said.ends:
                    break
        finally:
            for side, talk in zip(sides, talks, strict=True):
                with side.life.card.speaking():
                    await side._end(talk)
                side.life.commit()
        return replies

    def open_with(self, other: Person) -> Talk | None:
        talks = self.life.card.talks
        return next((one for one in talks if one.other.id == other.id and not self._is_over(one)), None)

    def heard(self, talk: Talk, line: Line, importance: int | None = None) -> Heard:
        me = self.life.mind.profile.person
        return Heard(
            utterance=f"{talk.id}/{talk.count + 1}",
            conversation=talk.id,
            line=line,
            earlier=talk.lines,
            members=(me, talk.other),
            to=talk.other if line.speaker == me else me,
            place=None,
            importance=importance,
        )

    async def wish_in(self, thought: Thought, talk: Talk, actions: Sequence[Action]) -> Wish:
        if care.unanswered(thought, talk.lines):
            return Wish()
        lines = hearing.as_read(thought, talk.id, care.in_the_story(thought, talk.lines))
        return await wishes.weigh(thought, self.life.thought("match"), lines, actions, self.life.detail == "full")

    async def _take_in(self, line: Line, actions: Sequence[Action], door: Door, receipt: Receipt | None) -> Talk:
        """The rules of care judge a line before it is remembered. It is remembered even if the request is given up."""
        life = self.life
        async with life.turn():
            talk = await self._talk_with(line.speaker)
        try:
            line = await self._judged(talk, line, actions, door)
        finally:
            async with life.turn():
                if not (receipt and receipt.begun_before(life)):
                    talk = await self._hear(talk, line)
                elif talk.lines[-1:] != (line,):  # it is remembered already, and only its answer was lost
                    talk = talk.but(lines=(*talk.lines, line))
        return talk

    async def _judged(self, talk: Talk, line: Line, actions: Sequence[Action], door: Door) -> Line:
        thought = self.life.thought("care", door=door)
        guess = concerns.guess(thought.vectors, line.text, care.known_names(thought))
        if guess.concern == "harm" or not (guess.concern or guess.settled):
            matches = matching.ranked(thought.vectors, line.text, actions)
            # The rules are for what a person typed, and not for what is only the game's own words again.
            if await matching.meant(self.life.thought("match"), line.text, matches, surely=True):
                return line.but(typed=False)
        with suppress(TimeoutError):
            async with asyncio.timeout(_CRISIS_WAIT if guess.concern == "self_harm" else None):
                await care.keeps_private(thought, self.heard(talk, line))
        self.life.land(Outcome(records=thought.outcome.records, decisions=thought.outcome.decisions))
        return line

    async def _reply(self, talk: Talk, actions: Sequence[Action], door: Door, show: Callable[[str], None]) -> Reply:
        life, thought = self.life, self.life.thought("speak", door=door)
        wish = await self.wish_in(thought, talk, actions)
        speech = Speech(thought, door, [talk.other.name], show)

        async def objection(sentence: str) -> str | None:
            breach = None if talk.lines[-1].typed else await care.breach(thought, sentence)
            return breach or await wishes.disagreement(thought, wish.deed, actions, sentence)

        fill = partial(speech.fill, objection)
        try:
            await turn.speak(thought, talk.id, [talk.other], list(talk.lines), UNKNOWN_PLACE, False, wish.move, fill)
        except asyncio.CancelledError:
            if speech.spoken:  # it was said, although nothing came of it
                await self._hear(talk, self._own(speech.spoken.text, Act(kind="remark"), talk))
            life.commit()
            raise
        said = self._land(life.as_far_as_read(thought.outcome, door))
        if said.text:
            show(said.text.removeprefix(speech.spoken.text if speech.spoken else ""))
            await self._hear(talk, self._own(said.text, said.act, talk), said.importance)
        if wish.deed:
            self._note_deed(wish.deed, actions, talk)
        return _as_reply(life, thought.outcome, said, wish, door.trouble)

    async def _speak(self, talk: Talk, move: Move | None, last: bool) -> Outcome:
        thought = self.life.thought("speak", door=self.life.door(Rank.ASKED_FOR))
        with self.life.card.speaking():
            await turn.speak(thought, talk.id, [talk.other], list(talk.lines), UNKNOWN_PLACE, last, move)
        return thought.outcome

    def _has_news(self, talk: Talk) -> bool:
        return bool(matters.worth_telling(self.life.thought("news"), talk.other))

    def _is_over(self, talk: Talk) -> bool:
        return talk.id not in self._begun or abs(self.life.now - talk.last) > _SILENCE

    async def _talk_with(self, other: Person) -> Talk:
        life = self.life
        for talk in life.card.talks:
            if self._is_over(talk) or (len(life.card.talks) > _MOST_OPEN and talk.other.id != other.id):
                await self._end(talk)
        persona.meet(life, other)
        return self.open_with(other) or self._new(other)

    def _new(self, other: Person) -> Talk:
        talk = Talk(id=self.life.name_for("talk"), other=other, last=self.life.now)
        self._begun.add(talk.id)
        return talk

    def _own(self, text: str, act: Act | None, talk: Talk) -> Line:
        return Line(speaker=self.life.mind.profile.person, text=text, act=act, to=talk.other.id)

    async def _hear(self, talk: Talk, line: Line, importance: int | None = None) -> Talk:
        life = self.life
        await senses.observe(life, self.heard(talk, line, importance))
        talk = talk.but(lines=(*talk.lines, line)[-_LINES_KEPT:], count=talk.count + 1, last=life.now)
        life.card = life.card.but(talks=(*(one for one in life.card.talks if one.id != talk.id), talk))
        return talk

    async def _end_with(self, other: Person) -> None:
        for talk in self.life.card.talks:
            if talk.other.id == other.id:
                await self._end(talk)

    async def _end(self, talk: Talk) -> None:
        life = self.life
        life.card = life.card.but(talks=tuple(one for one in life.card.talks if one.id != talk.id))
        self._begun.discard(talk.id)
        await senses.observe(life, TalkEnded(conversation=talk.id, others=(talk.other,), lines=talk.lines))

    def _land(self, outcome: Outcome) -> Say:
        self.life.land(outcome)
        return next(intent for intent in outcome.intents if isinstance(intent, Say))

    def _note_deed(self, deed: Deed, actions: Sequence[Action], talk: Talk) -> None:
        thought = self.life.thought("deed")
        doing = next(one for one in actions if one.name == deed.name).said_with(deed.arguments, whole=True)
        text = prose.as_sentence(f"For {talk.other.name}, {thought.me.name} agreed to {doing}")
        thought.remember("observation", text, estimates.importance(thought.vectors, text), Source("action", talk.id))
        thought.decide(f"do for {talk.other.name}", str(deed), "rule", "it was asked for and agreed to")
        self.life.land(thought.outcome)


def _as_reply(life: Life, outcome: Outcome, said: Say, wish: Wish, trouble: str = "") -> Reply:
    decision = next(one for one in outcome.decisions if one.subject.startswith("say to"))
    recalled = {one.memory.id: one.memory for decided in outcome.decisions for one in decided.recalled}
    return Reply(
        speaker=life.card.name,
        text=said.text or "",
        action=wish.deed,
        decided_by=decision.by,
        grounds=wish.grounds or decision.grounds,
        memories=tuple(map(recollection, recalled.values())),
        trouble=trouble or ("" if said.text else "the model gave no usable line."),
        act=said.act.kind if said.act else "",
    )
