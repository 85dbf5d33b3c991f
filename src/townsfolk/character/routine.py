"""What a character does now, and the plans and reflections that fall due meanwhile."""

from dataclasses import replace

from townsfolk.character import backlog, ledger, matching, persona, senses
from townsfolk.character.life import Life
from townsfolk.character.offers import Action, Place, as_known
from townsfolk.character.results import Intent, Recollection, recollection
from townsfolk.character.traffic import Rank
from townsfolk.mechanism import Deed
from townsfolk.mind.core import attention, clock, estimates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Block, DayPlan, Revision
from townsfolk.mind.core.thought import Outcome
from townsfolk.mind.planning import agenda

_GROUNDS = {
    "sleep": "it is their time to sleep",
    "work": "these are their working hours",
    "habit": "it is their routine",
    "free": "it is in their plan for the day",
}
_GROUNDS_KEPT = 30


class Routine:
    def __init__(self, life: Life) -> None:
        self.life = life
        self.intent: Intent | None = None
        self._stopgaps: set[Time] = set()
        """The days whose plan was made without the model."""
        self._checked: set[Time] = set()

    async def act(self) -> Intent:
        life = self.life
        await life.exchange.learn_emoji(life.card.language)
        now = life.now
        today = clock.midnight(now)
        if self._planned(now) is None:
            await self._make_do(now)
        elif today not in self._checked and self._lacks_the_model(today):
            self._stopgaps.add(today)  # it was saved before the model had planned it
        self._checked = {today}
        attended = attention.attend(life.mind, life.settings, now)
        for think in attended.thinks:
            if think.kind == "plan_day":
                self._plan_later(think.arguments["day"])
            elif think.kind not in ("read", *ledger.KINDS):
                senses.ponder(life, think)
        ledger.update_later(life)
        if backlog.has_story(life):
            life.in_background(("read", ""), lambda: backlog.read_story(life, life.door(Rank.UNPROMPTED)))
        if today in self._stopgaps:
            self._plan_later(today)
        block = agenda.block_at(life.mind, now)
        assert block and attended.act
        self.intent = self._intent(block, attended.act.step.end)
        return self.intent

    async def _make_do(self, now: Time) -> None:
        """The plan that needs no model: sleep, work, meals, and what the places offer."""
        life = self.life
        today = clock.midnight(now)
        outcome = await life.think(_planning(today), life.door(None), now)
        plans = {key: one for key, one in outcome.records.items() if key[0] is DayPlan}
        life.land(self._of_this_world(Outcome(records=plans, decisions=outcome.decisions[-1:])))
        self._stopgaps = {today}

    async def allow(
        self, actions: tuple[Action, ...], places: tuple[Place, ...], sleeps: tuple[float, float] | None
    ) -> None:
        life = self.life
        moved = (places, sleeps) != (life.card.places, life.card.sleeps)
        life.card = life.card.but(actions=actions, places=places, sleeps=sleeps)
        if moved:
            life.drop_background()
            persona.settle(life)
            ahead = [one for one in life.mind.all(DayPlan) if one.key >= agenda.day_key(life.now)]
            life.land(Outcome(records={(DayPlan, one.key): one.but(blocks=()) for one in ahead}))
        if self.intent:
            await self.act()

    async def plan_today(self) -> list[Intent]:
        today = clock.midnight(self.life.now)
        if same := self.life.under_way.get(("plan_day", today)):
            same.cancel()
        self._stopgaps.discard(today)
        self._checked = {today}
        try:
            return await self.plan(today, Rank.ASKED_FOR)
        finally:
            self._checked = set() if self._lacks_the_model(today) else self._checked

    async def plan(self, day: Time, rank: Rank) -> list[Intent]:
        life = self.life
        await backlog.read(life, life.door(rank))
        places = life.card.places
        outcome = await life.think(_planning(day), life.door(rank))
        if life.card.places == places:
            landed = life.land(self._of_this_world(outcome))
            grounds = {**life.card.grounds, agenda.day_key(day): landed[-1].source.evidence}
            life.card = life.card.but(grounds=dict(list(grounds.items())[-_GROUNDS_KEPT:]))
            self._stopgaps.discard(day)
            life.commit()
        return [self._intent(block, block.end) for block in self._blocks(day)]

    async def reflect(self) -> list[Recollection]:
        life = self.life
        landed = life.land(await life.think(Think(kind="reflect"), life.door(Rank.ASKED_FOR)))
        return [recollection(memory) for memory in landed]

    def _plan_later(self, day: Time) -> None:
        self.life.in_background(("plan_day", day), lambda: self.plan(day, Rank.UNPROMPTED))

    def _blocks(self, day: Time) -> tuple[Block, ...]:
        plan = self.life.mind.get(DayPlan, agenda.day_key(day))
        return plan.blocks if plan else ()

    def _lacks_the_model(self, day: Time) -> bool:
        return any(one.by == "fallback" for one in self._blocks(day))

    def _planned(self, time: Time) -> Block | None:
        return next((one for one in self._blocks(time) if one.start <= time < one.end), None)

    def _of_this_world(self, outcome: Outcome) -> Outcome:
        """Hours that no model has planned go to what the game's places offer."""
        life = self.life
        if (plan := next((one for one in outcome.records.values() if isinstance(one, DayPlan)), None)) is None:
            return outcome  # it came out the same as before
        blocks, outline = list(plan.blocks), plan.outline
        for number, block in enumerate(blocks):
            if block.text == "taking it easy" and block.by != "model":
                known = [
                    one for one in life.card.places if not one.work and as_known(one).is_open(block.start, block.end)
                ]
                offered = [(use, one.name) for one in known for use in one.uses] or [
                    ("taking it easy", block.place or "")
                ]
                text, place = offered[(block.start // clock.HOUR + number) % len(offered)]
                outline = outline.replace(block.text, text, 1)
                blocks[number] = block.but(
                    text=text, place=place, object=None, emoji=estimates.emoji(life.vectors, text)
                )
        outcome.records[DayPlan, plan.key] = plan.but(blocks=tuple(blocks), outline=outline)
        outcome.memories = [replace(one, text=one.text.replace(plan.outline, outline)) for one in outcome.memories]
        return outcome

    def _intent(self, block: Block, end: Time) -> Intent:
        life = self.life
        place = next((one for one in life.card.places if one.name == block.place), None)
        revision = life.mind.get(Revision, block.id)
        grounds = revision.reason if revision else _GROUNDS.get(block.kind, block.kind)
        grounds = "the model has not planned this hour" if block.by == "fallback" and not revision else grounds
        deed, why = self._deed(block, revision)
        evidence = life.card.grounds.get(block.id if revision else agenda.day_key(block.start), ())
        return Intent(
            text=block.text,
            action=deed,
            place=place.name if place else None,
            object=block.object if revision or (place and block.object in place.objects) else None,
            emoji=block.emoji,
            until=clock.to_datetime(end),
            asleep=block.kind == "sleep",
            decided_by=block.by,
            grounds=f"{grounds.rstrip('.')}; {why}" if why else grounds,
            memories=tuple(recollection(life.mind.stream.get(one)) for one in evidence if block.by != "rule"),
        )

    def _deed(self, block: Block, revision: Revision | None) -> tuple[Deed | None, str]:
        actions = self.life.card.actions
        if revision and block.id.startswith(senses.CUED):
            action = next((one for one in actions if one.name == block.id.removeprefix(senses.CUED)), None)
            deed = matching.deed_in(action, [revision.reason]) if action else None
            return deed, "it is like an example of the action"
        match = matching.done(self.life.vectors, block.text, actions)
        deed = matching.deed_in(match.action, [block.text, block.object or "", block.place or ""]) if match else None
        return deed, match.grounds if match and deed else ""


def _planning(day: Time) -> Think:
    return Think(kind="plan_day", arguments={"day": day})
