"""From a background to a scenario file."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from townsfolk.files import output
from townsfolk.models import (
    Budget,
    Entailer,
    Gateway,
    ModelChoice,
    ModelStopped,
    Progress,
    SentenceEncoder,
    Switchboard,
    Vectors,
)
from townsfolk.models.file_journal import FileJournal, journal_path
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.background import Background
from townsfolk.scenario.generating.cast import invent_cast
from townsfolk.scenario.generating.places import invent_site
from townsfolk.scenario.generating.writing import scenario_text
from townsfolk.scenario.load import scenario_from_text
from townsfolk.scenario.scenario import Scenario

_REASKS = 2


@dataclass(frozen=True)
class Generated:
    text: str
    scenario: Scenario
    left_out: int


async def invent_town(author: Author, credit: str) -> Generated:
    site = await invent_site(author)
    cast = await invent_cast(author, site)
    text = scenario_text(author.background.description, site, cast, credit)
    return Generated(text, scenario_from_text("the generated scenario", text), cast.left_out)


async def generate(
    background: Background, out: Path, choice: ModelChoice, budget: Budget, seed: int, progress: Progress
) -> Generated:
    """Writes `out`, which must not exist. After ModelStopped or a cancellation, the same call goes on."""
    output.check_new(out)
    with output.explained(journal_path(out)):
        journal = FileJournal(journal_path(out), seed)
    done = False
    progress.announce(f"Inventing {background.residents} residents of {background.setting}, on {choice.model}.")
    if not background.counted:
        progress.announce('No head count was found. For another number, add one such as "12 people", or --residents.')
    try:
        async with Switchboard(choice, budget, progress) as models:
            SentenceEncoder().prepare(progress)
            Entailer().prepare(progress)
            gateway = Gateway(models, journal, seed=seed, reasks=_REASKS, on_setback=progress.set_back)
            author = Author(gateway, Vectors(SentenceEncoder()), background, seed, progress)
            model = Path(choice.model).name if choice.embedded else choice.model
            work = asyncio.create_task(invent_town(author, f"the model {model!a} and seed {seed}"))
            try:
                town = await asyncio.shield(work)
            except asyncio.CancelledError:
                await gateway.drain()  # the call in flight is paid for
                work.cancel()
                with suppress(asyncio.CancelledError, ModelStopped):
                    await work
                raise
        output.write(out, town.text)
        done = True
    finally:
        journal.close(done)
    return town
