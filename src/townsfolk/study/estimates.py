"""Roughly what a stretch of a run will take, before any of it is paid for."""

from dataclasses import dataclass
from typing import NamedTuple

from townsfolk.engine.setup import Setup, settings_of
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.settings import Detail, Settings
from townsfolk.models import ModelChoice
from townsfolk.scenario import Resident, Scenario
from townsfolk.store import RunFile


class _Rate(NamedTuple):
    at_first: float
    """Calls for each resident when a run begins."""
    daily: float
    """Calls for each resident in a waking day."""
    tokens_in: int
    tokens_out: int
    social: bool = False


# From `info --by purpose` for the town of 25 on the stand-in. What is asked only once is apart, for short runs' sake.
_EITHER = {
    "tie": _Rate(3, 0, 400, 20),
    "read": _Rate(0.5, 0, 470, 10),
    "meeting": _Rate(0.2, 0, 440, 60),
    "approach": _Rate(0, 7, 375, 10, social=True),
    "respond": _Rate(0, 7.7, 500, 10, social=True),
    "accept": _Rate(0, 1, 480, 10, social=True),
    "speak": _Rate(0, 20, 490, 25, social=True),
    "believe": _Rate(0, 1.5, 330, 15, social=True),
    "worry": _Rate(0, 1.2, 190, 10, social=True),
    "stake": _Rate(0, 3.5, 240, 10, social=True),
    "look_back": _Rate(0, 1.6, 400, 20, social=True),
    "aim": _Rate(1, 0, 200, 10),
}
_RATES: dict[Detail, dict[str, _Rate]] = {
    "full": {
        **_EITHER,
        "importance": _Rate(2, 0, 710, 55),
        "summary": _Rate(1, 1, 190, 25),
        "plan_day": _Rate(1, 1, 960, 260),
        "steps": _Rate(1, 9.5, 360, 170),
        "questions": _Rate(0, 2.8, 370, 35),
        "insights": _Rate(0, 5.6, 480, 150),
    },
    "lean": {
        **_EITHER,
        "plan_day": _Rate(1, 1, 740, 155),
        "steps": _Rate(1, 8.2, 165, 45),
        "insights": _Rate(0, 3, 190, 40),
    },
}
_WAKING_DAY = 16 * HOUR
_FIRST_TALK = 0.15
"""Of a day's talk. Everyone has news when a run begins, so its first hour is its most sociable."""


@dataclass(frozen=True)
class Estimate:
    calls: int
    tokens_in: int
    tokens_out: int
    cost: float | None
    """In US dollars with no help from a cache, or None if a price is unknown."""


def estimate_for(run: RunFile, choice: ModelChoice, until: Time) -> Estimate:
    setup = Setup.of(run)
    return estimate(setup.scenario, setup.detail, choice, run.clock, until)


def estimate(scenario: Scenario, detail: Detail, choice: ModelChoice, after: Time, until: Time) -> Estimate:
    residents, start = scenario.residents, scenario.start

    def days(begin: Time, end: Time) -> float:
        stays = ((one, *one.stay(start)) for one in residents)
        awake = (_awake(one, min(end, leaves)) - _awake(one, max(begin, arrives)) for one, arrives, leaves in stays)
        return sum(max(0, seconds) for seconds in awake) / _WAKING_DAY

    lived, first_hour = days(after, until), days(max(after, start), min(until, start + HOUR)) * _WAKING_DAY / HOUR
    settings = settings_of(scenario, detail)
    talk = (lived + _FIRST_TALK * first_hour) * (len(residents) > 1 and settings.talk)
    arriving = sum(after < one.stay(start)[0] <= until for one in residents)
    calls = tokens_in = tokens_out = 0.0
    cost: float | None = 0.0
    for purpose, rate in _rates(scenario, settings, after, until).items():
        count = rate.at_first * arriving + rate.daily * (talk if rate.social else lived)
        read, written, price = count * rate.tokens_in, count * rate.tokens_out, choice.for_purpose(purpose).price
        calls, tokens_in, tokens_out = calls + count, tokens_in + read, tokens_out + written
        cost = None if cost is None or price is None else cost + price.of(read, written)
    return Estimate(round(rough(calls)), int(rough(tokens_in)), int(rough(tokens_out)), cost and rough(cost))


def _rates(scenario: Scenario, settings: Settings, after: Time, until: Time) -> dict[str, _Rate]:
    rates, unused = dict(_RATES["full" if settings.judge == "model" else "lean"]), set()
    if not settings.reflects:
        unused |= {"questions", "insights", "look_back"}
    unused |= {"steps": set(), "blocks": {"steps"}, "none": {"steps", "plan_day"}}[settings.planning]
    rates["post"] = _Rate(0, sum(1.5 * _WAKING_DAY / board.every for board in scenario.boards), 300, 35)
    # About two requests an hour, of three lines each, if everyone spent the day beside the robot.
    rates["remark"] = _Rate(0, 80 * any(one.robot for one in scenario.residents) * settings.talk, 80, 20)
    if scenario.puzzle and after < scenario.puzzle.answer_at <= until:
        rates["solve"] = _Rate(len(scenario.puzzle.parts), 0, 220, 50)
    return {purpose: rate for purpose, rate in rates.items() if purpose not in unused}


def _awake(resident: Resident, until: Time) -> int:
    """Seconds since the clock's zero."""
    bed, up = (minute * MINUTE % DAY for minute in resident.sleeps or (0, 0))
    waking = (bed - up) % DAY or DAY
    days, rest = divmod(until - up, DAY)
    return days * waking + min(rest, waking)


def rough(number: float) -> float:
    return float(f"{number:.2g}")
