"""Running a saved town onward: joining its file, its models and the engine."""

import asyncio
import platform
import sqlite3
from contextlib import suppress
from datetime import datetime
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec

from townsfolk.engine import mechanisms, model_options
from townsfolk.engine.engine import Engine, Pacer
from townsfolk.engine.setup import Setup
from townsfolk.engine.story import Event, Narrator
from townsfolk.mind.core import clock, templates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.thought import Faculties
from townsfolk.models import Entailer, Gateway, Progress, SentenceEncoder, Spent, Switchboard, Vectors
from townsfolk.store import RunFile, RunJournal, history
from townsfolk.store.rows import Instant


class Watcher(Progress):
    """Hears how a run is going. This one does nothing about it."""

    def begin(self, now: datetime, until: datetime) -> None:
        """The models are ready."""

    def reach(self, now: datetime, events: list[Event]) -> None:
        """An instant has been saved."""

    def think(self, resident: str, purpose: str) -> None:
        """A call has been sent to the model."""

    def spend(self, spent: Spent) -> None:
        """An answer has come. `spent` is the total so far."""


async def run_until(
    run: RunFile, until: Time, models: Switchboard, watcher: Watcher, pacer: Pacer | None = None
) -> None:
    engine, gateway, encoder = await begin(run, until, models, watcher, pacer)
    narrator = Narrator(engine.stage.setup)

    def on_instant(instant: Instant) -> None:
        watcher.reach(clock.to_datetime(instant.time), narrator.tell(instant))

    # An embedded model needs every core for itself.
    ahead = [] if any(one.embedded for one in models.choice.models) else [_encode_ahead(encoder)]
    chores = [asyncio.create_task(chore) for chore in (*ahead, _keep_up(run))]
    try:
        await engine.advance(on_instant)
    finally:
        for chore in chores:
            chore.cancel()
    gateway.finish()


async def _keep_up(run: RunFile) -> None:
    """A slow model may leave minutes between two transactions."""
    while True:
        await asyncio.sleep(0.5)
        with suppress(sqlite3.Error):  # the next transaction meets it too, and stops the run
            run.catch_up()


async def _encode_ahead(encoder: SentenceEncoder) -> None:
    """New memories are encoded on another thread, so that a thought need not do it while the clock waits."""
    while True:
        if not await asyncio.to_thread(encoder.work_ahead):
            await asyncio.sleep(0.05)


async def begin(
    run: RunFile, until: Time, models: Switchboard, watcher: Watcher, pacer: Pacer | None = None
) -> tuple[Engine, Gateway, SentenceEncoder]:
    choice, setup, journal = models.choice, Setup.of(run), RunJournal(run)
    model_options.require_templates(run, choice)
    mechanisms.made(setup.scenario)
    # One model is checked by its first call. Of several, one might not be needed for hours.
    if len(choice.models) > 1:
        await models.check(watcher)
    encoder = SentenceEncoder(setup.scenario.language)
    await asyncio.to_thread(encoder.prepare, watcher)
    entailer = Entailer(setup.scenario.language, journal)
    await asyncio.to_thread(entailer.prepare, watcher)
    own = choice.templates or ()
    leg = history.Leg(
        after=run.clock,
        versions={**_versions(), "encoder": encoder.name, **({"entailment": entailer.name} if entailer.files else {})},
        seed=setup.seed,
        model=choice.model,
        model_for={purpose: one.model for purpose, one in choice.others},
        prompts=templates.fingerprint(own),
        own_prompts=[name for name, _ in own],
    )
    with run.transaction():
        run.set_meta(**model_options.to_remember(choice), account=model_options.account_of(run).key, until=until)
        if models.budget.cap is not None:
            run.set_meta(max_cost=models.budget.cap)
        history.begin_leg(run, leg)
    gateway = Gateway(
        models,
        journal,
        seed=setup.seed,
        reasks=setup.settings.reasks,
        max_fallbacks=models.budget.limits.max_fallbacks,
        on_send=lambda call, purpose: watcher.think(setup.names[call.resident], purpose),
        on_setback=watcher.set_back,
        on_call=lambda call: watcher.spend(models.budget.spent),
    )
    faculties = Faculties(gateway, Vectors(encoder, journal), entailer, setup.settings, setup.seed, own)
    watcher.begin(clock.to_datetime(max(run.clock, setup.scenario.start)), clock.to_datetime(until))
    return Engine(run, setup, journal, faculties, until, pacer), gateway, encoder


@cache
def _versions() -> dict[str, str]:
    packages = {name: version(name) for name in ("townsfolk", "xllamacpp", "onnxruntime") if find_spec(name)}
    return {**packages, "python": platform.python_version()}
