"""One run as the page has it: reading it, keeping it going, and stepping into it."""

import asyncio
import glob
import itertools
import threading
from collections.abc import Sequence
from concurrent import futures
from concurrent.futures import Future
from pathlib import Path

from townsfolk.engine import inbox
from townsfolk.engine.errors import BadInput
from townsfolk.engine.running import run_until
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import HOUR, MINUTE, Time
from townsfolk.models import ModelChoice, Spent, Switchboard
from townsfolk.store import RunFile, demo, visitors
from townsfolk.study import interviews
from townsfolk.study.destinations import destination
from townsfolk.web.desk import Desk
from townsfolk.web.knowledge import Knowledge
from townsfolk.web.pacer import Pacer
from townsfolk.web.status import Status

_TO_SHOW = 30 * MINUTE
"""A run goes on for at least this long after a whisper or a change, so that what comes of it can be seen."""


class Host:
    """Its methods are called from any thread. The file need not be there yet."""

    def __init__(self, path: Path, model: ModelChoice, desk: Desk, recording: bool = False) -> None:
        self.path = path
        self.model = model
        self.recording = recording
        """It is a passing copy of a packaged run, so whatever would change it needs a branch."""
        self.status = Status("stopped" if path.exists() else "preparing")
        self.pacer = Pacer()
        self.knowledge = Knowledge(recording)
        self._desk = desk
        self._going: Future[None] | None = None
        self._task: asyncio.Task[None] | None = None
        self._starting = threading.Lock()
        self._setup: tuple[int, Setup] | None = None
        self._wanted: Time | None = None

    @property
    def name(self) -> str:
        """As a command would name it."""
        return demo.NAME if self.recording else self.path.name

    @property
    def is_run_elsewhere(self) -> bool:
        return (self._going is None or self._going.done()) and not self.recording and RunFile.is_live(self.path)

    def body(self, run: RunFile) -> str | None:
        """The one that a person controls, even from before a restart or a branch."""
        return min(visitors.controlled(run), default=None)

    def setup(self, run: RunFile) -> Setup:
        """Only an input can change it, by bringing a visitor."""
        (visits,) = run.db.execute("SELECT count(*) FROM inputs WHERE kind = 'visit'").fetchone()
        if self._setup is None or self._setup[0] != visits:
            self._setup = visits, Setup.of(run)
        return self._setup[1]

    @property
    def spent(self) -> Spent:
        """By every run and interview of this process."""
        return self._desk.budget.spent

    def prepare(self) -> Future[None]:
        """Download what is missing, and check that each server answers."""

        async def prepare() -> None:
            await (await self._models()).check(self.status)

        return self._desk.start(prepare())

    def go_on(self, until: str | None = None, duration: str | None = None) -> Future[None]:
        """As `Town.run` does. If it is going already, nothing changes."""
        self._require_writable()
        with self._starting:
            if self._going is None or self._going.done():
                with RunFile.read(self.path) as run:
                    target = destination(run, until, duration)
                self.status.enter("preparing")
                self._going = self._desk.start(self._run_to(target))
            return self._going

    @property
    def clock(self) -> Time:
        with RunFile.read(self.path) as run:
            return run.clock

    def wait(self, going: Future[None]) -> None:
        """Raises what stopped it, unless that was a person."""
        # In short spells, since Windows lets no Ctrl-C into a wait.
        while not going.done():
            futures.wait([going], 0.2)
        if not going.cancelled():
            going.result()

    def stop(self) -> None:
        """It returns once the file is closed."""
        self._desk.finish(self._cancel())

    def step_in(self, kind: str, target: str, text: str) -> inbox.Receipt:
        """A stopped run goes on, so that the input takes effect."""
        self._require_writable()
        enters, pacer = kind in ("visit", "take_over"), self.pacer
        with RunFile.read(self.path) as run:
            if enters and self.body(run):
                raise BadInput("you are in the town already. Leave first.")
        # The clock is held from before the input lands, or a quick model would be hours further on.
        pacer.arriving = enters
        try:
            receipt = inbox.submit(self.path, kind, target, text)
            pacer.body = receipt.id if enters else None if kind == "leave" else pacer.body
        finally:
            pacer.arriving = False
        if receipt.kind in ("whisper", "set"):
            self._wanted = clock.from_datetime(receipt.time) + _TO_SHOW
        if not receipt.live:
            self.go_on()
        return receipt

    def interview(
        self, resident: str, question: str, role: str | None, at: Time, earlier: Sequence[tuple[str, str]]
    ) -> Future[interviews.Answer]:
        asking = interviews.ask(self.path, resident, question, role, at, self._models, self.status, earlier=earlier)
        answer = self._desk.start(asking)
        answer.add_done_callback(lambda _: self.status.stop_waiting())
        return answer

    def name_for_a_branch(self) -> Path:
        folder, stem = self._family()
        paths = (folder / f"{stem}-branch{f'-{number}' * (number > 1)}.run" for number in itertools.count(1))
        return next(path for path in paths if not path.exists())

    def kin(self) -> list[Path]:
        """The runs beside it that are named as its branches are, or as what it is a branch of."""
        folder, stem = self._family()
        trunk = [] if self.recording else folder.glob(f"{glob.escape(stem)}.run")
        return [*trunk, *sorted(folder.glob(f"{glob.escape(stem)}-branch*.run"))]

    def _family(self) -> tuple[Path, str]:
        return Path() if self.recording else self.path.parent, self.path.stem.partition("-branch")[0]

    def _require_writable(self) -> None:
        if self.recording:
            raise BadInput("this is a recording. Branch from it to change what happens.")

    async def _models(self) -> Switchboard:
        try:
            return await self._desk.models(self.model, self.status)
        finally:
            self.status.progress, self.status.note = None, ""

    async def _run_to(self, target: Time) -> None:
        self._task = asyncio.current_task()
        try:
            with RunFile.write(self.path) as run:
                self.pacer.body = self.body(run)
                while (target := max(target, self._wanted or target)) > run.clock:
                    await run_until(run, target, await self._models(), self.status, lambda: self.pacer.limit(run))
                    # Nobody is turned out of the town in the middle of a visit.
                    target += HOUR * (self.pacer.limit(run) is not None)
        except Exception as error:
            self.status.enter("failed", str(error))
            raise
        finally:
            if self.status.phase != "failed":
                self.status.enter("stopped")

    async def _cancel(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
