"""Where a run is to stop."""

from datetime import datetime, timedelta

from townsfolk.engine.errors import BadInput
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import HOUR, Time
from townsfolk.scenario import parse_duration
from townsfolk.store import RunFile, moments
from townsfolk.study.calling import game_time

_LONGEST_RUN = 366 * clock.DAY


def stopping_time(now: Time, until: str | datetime | None, duration: str | timedelta | None) -> Time | None:
    if until is not None and duration is not None:
        raise BadInput("give either a time to stop at (--until) or a duration (--for), not both.")
    if until is not None:
        target = game_time(until, now)
    elif duration is not None:
        target = now + _seconds(duration)
    else:
        return None
    if not now <= target <= now + _LONGEST_RUN:
        limit = "is already past" if target < now else "is more than a year ahead"
        raise BadInput(f"the time to stop at {limit}: the run is at {clock.stamp(now)}.")
    return target


def destination(run: RunFile, until: str | datetime | None, duration: str | timedelta | None) -> Time:
    setup = Setup.of(run)
    return stopping_time(max(run.clock, setup.scenario.start), until, duration) or _heading(run, setup)


def _heading(run: RunFile, setup: Setup) -> Time:
    """Where an interrupted run was going; else the scenario's end; else an hour on, if an input is waiting."""
    waiting = any(row.origin == "user" for row in moments.inputs_after(run, run.clock))
    ahead = [time for time in (run.meta("until"), setup.end) if time is not None and time > run.clock]
    return int(ahead[0]) if ahead else run.clock + HOUR * waiting


def _seconds(duration: str | timedelta) -> int:
    try:
        return parse_duration(duration) if isinstance(duration, str) else int(duration.total_seconds())
    except ValueError as error:
        raise BadInput(str(error)) from error
