"""Game time. It jumps from one event to the next, and waits only for a thought that is due."""

import asyncio
import time as wall
from bisect import bisect_right, insort
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from townsfolk.engine import (
    boards,
    control,
    errands,
    inbox,
    inputs,
    mechanisms,
    movement,
    offers,
    perception,
    robots,
    stays,
    talk,
    tasks,
    triggers,
)
from townsfolk.engine.bodies import View
from townsfolk.engine.setup import Setup
from townsfolk.engine.stage import Stage
from townsfolk.engine.thoughts import Pending, Thoughts
from townsfolk.engine.timetable import Timetable
from townsfolk.engine.workings import Workings
from townsfolk.mind.core import kinds
from townsfolk.mind.core.attention import attend
from townsfolk.mind.core.clock import Time, midnight
from townsfolk.mind.core.intents import Ask, Do, Felt, Order, Pin, Remark, Say, Talk, Think
from townsfolk.mind.core.percepts import Arrived
from townsfolk.mind.core.records import Forgotten, Record
from townsfolk.mind.core.state import MindState, R
from townsfolk.mind.core.thought import Decision, Faculties, Outcome
from townsfolk.models import ModelStopped
from townsfolk.store import RunFile, RunJournal, moments
from townsfolk.store.rows import InputRow, Instant

Pacer = Callable[[], Time | None]
"""Gives the latest game time that may be reached for now, or None for no limit."""
_BODILY = ("approach", "speak", "request", "serve", "thank", "post", "attempt")
"""The thoughts that are void while a person or a policy has the body."""


class Engine:
    """Lives for one stretch of a run. All that it holds can be read back from the run file."""

    def __init__(
        self, run: RunFile, setup: Setup, journal: RunJournal, faculties: Faculties, until: Time, pacer: Pacer | None
    ) -> None:
        self._pacer = pacer
        self._run = run
        self._setup = setup
        self._journal = journal
        self._gateway = faculties.gateway
        self._vectors = faculties.vectors
        self._until = until
        self._stage = Stage(setup, run, run.clock)
        self._inputs = moments.inputs_after(run, run.clock)
        self._minds: dict[str, MindState] = {}
        self._workings = Workings(self._stage, self._minds, faculties.vectors)
        score, noticed = mechanisms.score_of(setup.scenario), bool(self._workings.noticing)
        self._faculties = replace(faculties, score=score, is_noticed=noticed)
        self._thoughts = Thoughts(self._faculties, until)
        self._wakes: dict[str, Time] = {}
        self._timetable: Timetable[str] = Timetable()
        """When each resident or visitor next wakes, looks round or stops waiting."""
        self._inbox_read = 0.0
        self._tray = inbox.tray_of(run)
        self._restored = False
        self._comings_and_goings = sorted({time for stay in setup.stays.values() for time in stay})

    async def advance(self, on_instant: Callable[[Instant], None]) -> None:
        """However it ends, the file holds every whole instant and every answer that arrived."""
        try:
            await self.reach(self._until, on_instant)
        finally:
            await self.close()

    async def reach(self, until: Time, on_instant: Callable[[Instant], None]) -> None:
        """Go a part of the way. Thoughts that are under way go on until `close`."""
        self._until = until
        try:
            with self._setup.speaking():
                if not self._restored:
                    self._restore()
                while (time := await self._wait_for_next()) <= until:
                    await self._live_through(time)
                    on_instant(self._commit())
            self._run.set_meta(clock=until)
        except ModelStopped:
            await self._gateway.drain()
            raise

    async def close(self) -> None:
        await self._thoughts.abandon()

    @property
    def stage(self) -> Stage:
        return self._stage

    def record_of(self, resident: str, kind: type[R], key: str) -> R | None:
        return self._minds[resident].get(kind, key) if resident in self._minds else None

    def take(self, row: InputRow) -> None:
        """An input that has been saved since this engine began."""
        insort(self._inputs, row, key=lambda one: (one.time, one.id))

    def _restore(self) -> None:
        now, self._restored = self._stage.now, True
        if now < self._setup.scenario.start:
            return
        for resident in stays.present(self._setup, now):
            self._minds[resident] = moments.mind_at(self._run, resident, now)
            self._wakes[resident] = attend(self._minds[resident], self._setup.settings, now).wake
            self._stage.rescheduled.add(resident)
        for row in moments.thoughts_pending(self._run, now):
            mind = self._minds.get(row.resident)
            if mind and row.start >= mind.since:
                self._thoughts.restart(row, moments.mind_at(self._run, row.resident, row.start))

    def _next_event(self) -> Time:
        stage = self._stage
        if stage.now < self._setup.scenario.start:
            return self._setup.scenario.start
        self._reschedule()
        times = [self._timetable.first(), self._thoughts.next_due(), self._inputs[0].time if self._inputs else None]
        # A town that everyone has left has no more events, and its clock runs on to the end.
        later = bisect_right(self._comings_and_goings, stage.now)
        times += [*self._comings_and_goings[later : later + 1], max(self._until, stage.now) + 1]
        times += [*self._workings.events(), *triggers.events(stage)]
        times += [*robots.events(stage), *(stage.tasks[number].due for number in stage.waiting)]
        return min(time for time in times if time is not None and time > stage.now)

    def _reschedule(self) -> None:
        stage = self._stage
        for who in stage.rescheduled:
            times = [self._wakes.get(who, stage.now)]
            if body := stage.bodies.get(who):
                times += (body.walk.next_look(stage.now) if body.walk else stage.now, body.held_until)
            self._timetable.put(who, min((time for time in times if time > stage.now), default=None))
        stage.rescheduled.clear()

    async def _wait_for_next(self) -> Time:
        """The next instant, once its thoughts are ready and the pacer allows. A new input goes before it."""
        while True:
            await asyncio.sleep(0)
            limit = self._pacer() if self._pacer else None
            if self._tray.empty():
                self._inputs = moments.inputs_after(self._run, self._stage.now)
            if wall.monotonic() - self._inbox_read >= inbox.POLL:
                self._inbox_read = wall.monotonic()
                if limit is not None:
                    self._idle_until(limit)
                for row in inbox.collect(self._run, self._setup):
                    self.take(row)
            time = min(self._next_event(), self._until + 1)
            if waiting := self._thoughts.unfinished(min(time, self._until)):
                await asyncio.wait(waiting, timeout=inbox.POLL, return_when=asyncio.FIRST_EXCEPTION)
            elif limit is not None and self._is_held(time, limit):
                await asyncio.sleep(inbox.POLL)
            elif self._tray.begin(min(time, self._until)):
                return time

    def _is_held(self, time: Time, limit: Time) -> bool:
        asked_for = any(row.time == time and row.origin == "user" for row in self._inputs)
        return min(time, self._until) > limit and not asked_for

    def _idle_until(self, limit: Time) -> None:
        """Let the clock run on while nothing happens, leaving a second at which an input could still be stamped."""
        time = min(limit, self._next_event() - 1, self._until - 1)
        if time > self._run.clock and self._tray.begin(time):
            self._run.set_meta(clock=time)

    async def _live_through(self, time: Time) -> None:
        stage, before = self._stage, self._stage.now
        stage.open(time)
        newcomers = self._come_and_go()
        if before < self._setup.scenario.start:
            boards.put_up(stage)
            self._workings.begin()
        for resident in newcomers:
            self._workings.brief(resident)
        tasks.lapse(stage)
        robots.tick(stage)
        orders = []
        while self._inputs and self._inputs[0].time == time:
            if (row := self._inputs.pop(0)).kind in control.KINDS:
                orders.append(row)
            else:
                inputs.apply(stage, row)
        stage.rescheduled.update(due := self._timetable.at(time))
        for resident, body in sorted((who, stage.bodies[who]) for who in due if who in stage.bodies):
            if body.walk and body.walk.next_look(before) == time:
                movement.walk_on(stage, resident)
            if time in (self._wakes.get(resident), body.held_until):
                stage.stirred.add(resident)
        await self._settle()
        if self._workings.tick():
            await self._settle()
        if await triggers.fire(stage, self._minds, self._faculties):
            await self._settle()
        # A person acts on a town that has settled: in the first instant there are no bodies until then.
        for row in orders:
            control.apply(stage, row)
            await self._settle()
        # These start last, so that the mind which they read is the one that is saved for this instant.
        for resident, think in sorted(stage.wishes, key=lambda wish: wish[0]):
            if not self._thoughts.is_pending(resident, think) and not self._is_void(
                resident, think.kind, think.subject
            ):
                pending = self._thoughts.start(resident, think, self._minds[resident], time)
                stage.instant.thoughts.append(pending.row())

    async def _settle(self) -> None:
        """One thing leads to another within an instant: a sight, a memory, a reaction, a step towards it."""
        while True:
            for pending, outcome in self._thoughts.take_due(self._stage.now):
                self._land(pending, outcome)
            self._act()
            turned = self._stage.changed
            perception.look_round(self._stage)
            self._workings.offer(turned)
            if not self._think_at_once():
                return
            while waiting := self._thoughts.unfinished(self._stage.now):
                await asyncio.wait(waiting, return_when=asyncio.FIRST_EXCEPTION)

    def _come_and_go(self) -> list[str]:
        """Returns those whose minds begin afresh."""
        stage, setup = self._stage, self._setup
        listed = stage.now == self._comings_and_goings[bisect_right(self._comings_and_goings, stage.now) - 1]
        for resident in sorted(self._minds) if listed else ():
            if setup.stays[resident][1] == stage.now:
                stays.depart(stage, resident)
                self._thoughts.drop(resident)
                del self._minds[resident], self._wakes[resident]
        afresh = []
        if setup.settings.daily_reset and stage.now == midnight(stage.now):
            self._reset()
            afresh += sorted(self._minds)
        for one in setup.scenario.residents if listed else ():
            if setup.stays[one.id][0] == stage.now:
                self._minds[one.id] = MindState()
                self._begin(one.id, setup.profile(one))
                afresh.append(one.id)
        return afresh

    def _reset(self) -> None:
        """Everyone forgets all but their starting story, and nothing of the day before reaches the new mind."""
        stage = self._stage
        for number in sorted({body.conversation for body in stage.bodies.values() if body.conversation is not None}):
            talk.end(stage, number)
        for one in self._setup.scenario.residents:
            if mind := self._minds.get(one.id):
                self._thoughts.drop(one.id)
                stage.percepts.pop(one.id, None)
                stage.put_view(one.id, View())
                stage.moved.add(one.id)
                self._begin(one.id, Forgotten(time=stage.now, memories=len(mind.stream)), self._setup.profile(one))

    def _begin(self, resident: str, *records: Record) -> None:
        self._keep(resident, "", Outcome(records={(type(record), record.key): record for record in records}))
        self._stage.percepts[resident].append(self._arrivals[resident])

    @cached_property
    def _arrivals(self) -> dict[str, Arrived]:
        return offers.arrivals(self._setup)

    def _think_at_once(self) -> bool:
        """Start the thoughts with no lead, one for each resident, so that each sees what the last one changed."""
        stage = self._stage
        chosen = {
            resident: Think(kind="observe", arguments={"percepts": seen}) for resident, seen in stage.percepts.items()
        }
        stage.percepts.clear()
        for resident, think in list(stage.wishes):
            if think.at_once and resident not in chosen:
                stage.wishes.remove((resident, think))
                chosen[resident] = think
        for resident, think in sorted(chosen.items()):
            self._thoughts.start(resident, think, self._minds[resident], stage.now)
        return bool(chosen)

    def _land(self, pending: Pending, outcome: Outcome) -> None:
        stage, resident = self._stage, pending.caller.resident
        stale = kinds.basis(pending.kind, self._minds[resident], pending.arguments) != pending.basis
        if stale or self._is_void(resident, pending.kind, pending.subject):
            why = "what it began from has changed; it starts again if it is still needed"
            outcome = Outcome(decisions=[Decision(pending.kind, "dropped", "rule", why, (), ())])
        self._keep(resident, pending.caller.thought, outcome)
        for intent in outcome.intents:
            match intent:
                case Think():
                    self._wish(resident, intent)
                case Talk():
                    talk.approach(stage, resident, intent.to.id, intent.eager)
                case Say():
                    talk.say(stage, resident, intent, pending.caller.thought)
                case Do():
                    self._workings.carry_out(resident, intent)
                case Felt():
                    self._workings.notice(resident, intent)
                case Pin():
                    boards.pin(stage, resident, intent, pending.caller.thought)
                case Ask():
                    tasks.ask(stage, resident, intent, pending.caller.thought)
                case Remark():
                    talk.call_out(stage, resident, intent, pending.caller.thought)
                case Order():
                    robots.obey(stage, resident, intent, pending.caller.thought)

    def _is_void(self, resident: str, kind: str, subject: str) -> bool:
        """A turn in a conversation that has broken up, or a wish to talk in a body that a person has."""
        body = self._stage.bodies.get(resident)
        if kind in _BODILY and body and (body.controlled or robots.has_policy(self._stage, resident)):
            return True
        return kind == "speak" and self._stage.conversations[int(subject)].speaker != resident

    def _keep(self, resident: str, thought: str, outcome: Outcome) -> None:
        memories = outcome.land(self._minds[resident], self._stage.now)
        self._vectors.expect(memory.text for memory in memories)
        moments.add_outcome(self._stage.instant, resident, thought, outcome, memories)
        self._stage.stirred.add(resident)

    def _wish(self, resident: str, think: Think) -> None:
        stage = self._stage
        wished = (one for who, one in stage.wishes if who == resident)
        asked = any((one.kind, one.subject) == (think.kind, think.subject) for one in wished)
        if asked or self._thoughts.is_pending(resident, think) or self._is_void(resident, think.kind, think.subject):
            return
        stage.wishes.append((resident, think))
        if think.holds:
            for held in (resident, think.holds):
                talk.hold(stage, held, stage.now + kinds.lead(think, self._setup.settings))

    def _act(self) -> None:
        """Everyone whose mind has changed or whose step is over turns to what is next, once they have taken all in."""
        stage = self._stage
        while ready := stage.stirred.difference(stage.percepts, (who for who, one in stage.wishes if one.at_once)):
            resident = min(ready)
            stage.stirred.remove(resident)
            if (mind := self._minds.get(resident)) is None:
                errands.carry_on(stage, resident)
                continue
            attention = attend(mind, self._setup.settings, stage.now)
            self._wakes[resident] = attention.wake
            stage.rescheduled.add(resident)
            for think in attention.thinks:
                self._wish(resident, think)
            if resident in stage.bodies and resident in self._setup.robots:
                taken = robots.carry_on(stage, resident)
                if question := robots.question(stage, resident):
                    self._wish(resident, question)
                if taken:
                    continue
            if resident in stage.bodies and stage.bodies[resident].controlled:
                errands.carry_on(stage, resident)
                continue
            if (act := attention.act) is None:
                continue
            if resident not in stage.bodies:
                movement.appear(stage, resident, act, mind.profile.home)
            body = stage.bodies[resident]
            if act.urgent and body.conversation is not None:
                talk.end(stage, body.conversation)
            elif act.urgent or (body.conversation is None and body.held_until <= stage.now):
                movement.steer(stage, resident, act)

    def _commit(self) -> Instant:
        instant = self._stage.close()
        with self._run.transaction():
            self._journal.flush()
            self._run.add_instant(instant)
        return instant
