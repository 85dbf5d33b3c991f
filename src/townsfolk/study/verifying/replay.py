"""The replay itself, leg by leg, into a file that is then thrown away."""

from dataclasses import astuple, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from townsfolk.engine.engine import Engine
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock, templates
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.templates import BadTemplate, Templates
from townsfolk.mind.core.thought import Faculties
from townsfolk.models import Gateway, Progress, Vectors
from townsfolk.store import RunFile, RunFileError, RunJournal, digest, forks
from townsfolk.store.history import Leg, legs_of
from townsfolk.store.rows import Instant
from townsfolk.study.verifying.differences import Difference, first_difference
from townsfolk.study.verifying.recording import RecordedEntailer, Recording, Unrecorded

__all__ = ["Difference", "Verification", "verify"]


@dataclass(frozen=True)
class Verification:
    identical: bool
    digest: str
    """The run's own."""
    answers: int
    """How many recorded answers were used."""
    difference: Difference | None
    notes: tuple[str, ...]
    """What has changed since the run was made, and may account for a difference."""
    imported_until: str | None = None
    """What was imported has no recorded answers, so the replay begins after it."""

    def __bool__(self) -> bool:
        return self.identical


async def verify(path: Path, own: Templates | None, progress: Progress) -> Verification:
    with RunFile.read(path) as run, TemporaryDirectory() as folder:
        if (fault := run.db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise RunFileError(f"{path} is damaged: {fault.splitlines()[-1]}.")
        setup = Setup.of(run)
        legs = [leg for leg in legs_of(run) if leg.after < run.clock]
        if own is None and (names := sorted({name for leg in legs for name in leg.own_prompts})):
            raise BadTemplate(
                f"{path} was run with templates of its own ({', '.join(names)}). Write them out and read them, with "
                f"`townsfolk prompts {path} --out DIR`, then add --prompts DIR."
            )
        forks.rewind(run, Path(folder, "replay.run"))
        answers, difference = 0, None
        with RunFile.write(Path(folder, "replay.run")) as replay:
            for leg, end in zip(legs, [*(leg.after for leg in legs[1:]), run.clock], strict=False):
                recording = Recording(run, leg, setup.scenario.language)
                try:
                    await _live(replay, replace(setup, seed=leg.seed), recording, _used(leg, own), end, run, progress)
                except Unrecorded as missing:
                    difference = _unrecorded(run, setup, missing, replay.clock)
                    break
                finally:
                    answers += recording.found
            # Rows beyond the clock are no part of an honest run, so a whole replay is compared with all of them.
            until = replay.clock if difference else 2**62
            difference = first_difference(run, replay, until, setup.names) or difference
        imported = clock.iso(told["until"]) if (told := run.meta("imported")) else None
        return Verification(difference is None, digest(run), answers, difference, _changes(legs, own), imported)


async def _live(
    replay: RunFile, setup: Setup, recording: Recording, own: Templates, end: Time, run: RunFile, progress: Progress
) -> None:
    start, length = setup.scenario.start, max(1, run.clock - setup.scenario.start)

    def on_instant(instant: Instant) -> None:
        progress.advance("Verifying", instant.time - start, length)

    gateway = Gateway(recording, recording, seed=setup.seed, reasks=setup.settings.reasks)
    entailer = RecordedEntailer(setup.scenario.language, recording)
    faculties = Faculties(gateway, Vectors(recording, recording), entailer, setup.settings, setup.seed, own)
    await Engine(replay, setup, RunJournal(replay), faculties, end, None).advance(on_instant)


def _used(leg: Leg, own: Templates | None) -> Templates:
    return (own or ()) if leg.own_prompts else ()


def _unrecorded(run: RunFile, setup: Setup, missing: Unrecorded, reached: Time) -> Difference:
    time, call = clock.to_datetime(max(reached, setup.scenario.start)), missing.call
    if call is None:
        return Difference(time, None, str(missing), None, {"text": missing.replayed})
    query = (
        "SELECT reask, prompt, answer FROM calls WHERE resident = ? AND thought = ? AND number = ? AND reask <= ?"
        " ORDER BY reask DESC"
    )
    row, who = run.db.execute(query, astuple(call)).fetchone(), setup.names[call.resident]
    if row and row[0] < call.reask:
        return Difference(time, who, "a recorded answer that was used is now asked for again", {"answer": row[2]}, None)
    return Difference(
        time, who, str(missing), row and {"prompt": run.packer.unpack(row[1])}, {"prompt": missing.replayed}
    )


def _changes(legs: list[Leg], own: Templates | None) -> tuple[str, ...]:
    ours = version("townsfolk")
    theirs = sorted({leg.versions.get("townsfolk", ours) for leg in legs} - {ours})
    notes = [f"It was made by Townsfolk {' and '.join(theirs)}, and this is {ours}."] if theirs else []
    if any(leg.prompts not in (None, templates.fingerprint(_used(leg, own))) for leg in legs):
        notes.append("It was made with other prompt templates than these.")
    return tuple(notes)
