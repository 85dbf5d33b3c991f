"""One resident's mind from the start of an imported run to its end, so that it is whole at every moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from townsfolk.engine import offers
from townsfolk.engine.setup import Setup
from townsfolk.importing import personas, plans
from townsfolk.importing.books import Books
from townsfolk.importing.chats import Chat
from townsfolk.importing.footage import Footage
from townsfolk.importing.simulation import Persona
from townsfolk.importing.timeline import Timeline
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.percepts import Arrived
from townsfolk.mind.core.records import DayPlan, Reflected
from townsfolk.mind.core.thought import Outcome
from townsfolk.mind.memory import Memory
from townsfolk.mind.text import prose
from townsfolk.store.moments import add_outcome

LONGEST_STATUS = 300
"""It heads every prompt."""


@dataclass(frozen=True)
class Life:
    persona: Persona
    footage: Footage
    setup: Setup
    timeline: Timeline
    books: Books

    async def relive(self, arrived: Arrived, stream: Sequence[Memory], chats: list[tuple[Chat, str | None]]) -> None:
        """`chats` are the resident's own, each with its place."""
        start, timeline = self.footage.start, self.timeline
        made = {time: list(same) for time, same in groupby(stream, key=lambda memory: memory.time)}
        ended = {chat.times[-1]: (chat, place) for chat, place in chats}
        mornings = {max(start, day) for day in range(clock.midnight(start), self.footage.end + 1, DAY)}
        timeline.explain(start, self.books.mind.profile.id, timeline.thought, "what to do and say", "as recorded")
        for time in sorted({*made, *ended, *mornings}):
            self._remember(made.get(time, []))
            if time == start:
                await self.books.arrive(arrived, start)
            for memory in made.get(time, []):
                if memory.kind == "background":
                    self.books.heed(memory, offers.people_named(self.setup, memory.text))
            if time in ended:
                self.books.hear(*ended[time])
            if time in mornings:
                self._plan(time)

    def _remember(self, memories: Sequence[Memory]) -> None:
        stream, resident = self.books.mind.stream, self.books.mind.profile.id
        for memory in memories:
            stream.add(memory)
            add_outcome(self.timeline.at(memory.time), resident, self.timeline.thought, Outcome(), [memory])
        if insights := [memory for memory in memories if memory.kind == "reflection"]:
            time, texts = insights[0].time, " ".join(prose.as_sentence(memory.text) for memory in insights)
            self.timeline.put_record(time, resident, Reflected(experience=stream.experience, upto=len(stream)))
            self.timeline.explain(time, resident, f"{time}-reflect", "insights", texts)

    def _plan(self, time: Time) -> None:
        me, day, end = self.books.mind.profile, clock.midnight(time), self.footage.end
        lived = plans.lived_blocks(self.footage.tracks[self.persona.name].deeds, day, me.home, self.timeline.thought)
        blocks = [block for block, _ in lived]
        for block, steps in lived:
            if steps:
                self.timeline.put_record(block.start, me.id, steps)
        last_day = day == clock.midnight(end)
        if last_day and self.footage.passes_midnight:
            self.books.note_status(prose.clip(personas.status_of(self.persona), LONGEST_STATUS), time)
        with self.books.thinking(time) as thought:
            if last_day:
                earlier = [block for plan in thought.mind.all(DayPlan) for block in plan.blocks]
                blocks = plans.with_schedule(thought, self.persona, blocks, earlier)
            thought.put(plans.day_plan(blocks))
