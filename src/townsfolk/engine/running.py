"""Running a saved town onward: joining its file, its model and the engine."""

from datetime import datetime

from townsfolk.engine.engine import Engine, Pacer
from townsfolk.engine.setup import Setup
from townsfolk.engine.story import Event, Narrator
from townsfolk.mind import clock
from townsfolk.mind.clock import Time
from townsfolk.mind.thought import Faculties
from townsfolk.models import Call, Gateway, KeptModel, ModelChoice, Progress, SentenceEncoder, Vectors
from townsfolk.store import RunFile, RunJournal
from townsfolk.store.rows import Instant


class Watcher(Progress):
    """Hears how a run is going. This one does nothing about it."""

    def begin(self, now: datetime, until: datetime) -> None:
        """The models are ready."""

    def reach(self, now: datetime, events: list[Event]) -> None:
        """An instant has been saved."""

    def idle(self, now: datetime) -> None:
        """The clock has followed a pacer to this time, and nothing has happened since the last instant."""

    def think(self, resident: str, purpose: str) -> None:
        """A call has been sent to the model."""

    def spend(self, tokens: int) -> None:
        """An answer has come, at the cost of this many computed tokens."""


async def run_until(
    run: RunFile,
    until: Time,
    model: ModelChoice | KeptModel,
    max_calls: int | None,
    watcher: Watcher,
    pacer: Pacer | None = None,
) -> None:
    setup, journal, encoder = Setup.of(run), RunJournal(run), SentenceEncoder()
    narrator = Narrator(setup)

    def on_call(call: Call) -> None:
        watcher.spend(call.reply.tokens_in - call.reply.tokens_cached + call.reply.tokens_out)

    def on_instant(instant: Instant) -> None:
        watcher.reach(clock.to_datetime(instant.time), narrator.tell(instant))

    async with model.connected(watcher) as backend:
        run.set_meta(model=model.model, base_url=model.address, until=until)
        gateway = Gateway(
            backend,
            journal,
            seed=setup.seed,
            reasks=setup.settings.reasks,
            max_calls=max_calls,
            on_send=lambda call, purpose: watcher.think(setup.names[call.resident], purpose),
            on_call=on_call,
        )
        faculties = Faculties(gateway, Vectors(encoder, journal), setup.settings, setup.seed)
        watcher.begin(clock.to_datetime(max(run.clock, setup.scenario.start)), clock.to_datetime(until))
        engine = Engine(run, setup, journal, faculties, until, pacer)
        await engine.advance(on_instant, lambda time: watcher.idle(clock.to_datetime(time)))
