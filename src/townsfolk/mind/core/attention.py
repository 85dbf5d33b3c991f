"""What a resident does now, what they must start thinking about, and when that next changes. It needs no model."""

from dataclasses import dataclass

from townsfolk.mind import arrival, reflection
from townsfolk.mind.books import attendance, beliefs, deeds, promises, regard
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, MINUTE, Time
from townsfolk.mind.core.entries import Intention
from townsfolk.mind.core.intents import Activity, Think
from townsfolk.mind.core.records import DayPlan, Step, Unread
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.mechanisms import boards, requests, solution
from townsfolk.mind.planning import agenda, progress, steps
from townsfolk.mind.planning.slots import frame

_SETTLING = 5 * MINUTE
"""A newcomer thinks nothing ahead for this long, so that a slow model's first work is the town's first words."""


@dataclass(frozen=True)
class Attention:
    act: Activity | None
    thinks: list[Think]
    wake: Time


def attend(mind: MindState, settings: Settings, now: Time) -> Attention:
    settings = settings.but(mind.profile.settings)
    today, tomorrow = clock.midnight(now), clock.midnight(now) + DAY
    if (plan := mind.get(DayPlan, agenda.day_key(today))) is None:
        return Attention(None, [_first_plan(mind, settings, now)], tomorrow)

    # Each thought that is foreseen, with the time at which it must start in order to be ready.
    foreseen: list[tuple[Time, Think]] = []
    settled, planned = plan.blocks[0].start + _SETTLING, tomorrow + DAY
    if plan.provisional:
        planned = _first_free(mind, now) or tomorrow - 1
        needed = planned - settings.leads.steps * MINUTE
        in_time = max(now, settled) + settings.leads.day_plan * MINUTE <= needed
        foreseen.append((min(settled, planned), _plan(mind, today, at_once=not in_time)))
    # One who will be reset plans the new day only once the old is forgotten.
    if mind.get(DayPlan, agenda.day_key(tomorrow)) is None and not settings.daily_reset:
        begin = tomorrow - settings.leads.day_plan * MINUTE
        # One who arrives later than that still needs it by midnight.
        foreseen.append((begin, _plan(mind, tomorrow, at_once=now > begin)))
    ahead = list(agenda.stretches(mind, now, tomorrow + DAY))
    for start, end, block in ahead:
        begin = max(now, settled, start - settings.leads.steps * MINUTE)
        in_time = start < planned and end > begin + settings.leads.steps * MINUTE
        if settings.planning == "steps" and steps.wanted(mind, block) and in_time:
            arguments = {"block": block.id, "at": end - 1}
            foreseen.append((begin, Think(kind="steps", subject=block.id, arguments=arguments)))
    for intention in mind.all(Intention):
        if intention.status == "open" and settings.plans:
            at_once = intention.pressing and not intention.tries
            think = Think(kind="pursue", subject=intention.key, arguments={"key": intention.key}, at_once=at_once)
            foreseen.append((intention.when, think))
    foreseen += [*boards.foreseen(mind), *requests.foreseen(mind)]
    foreseen += solution.foreseen(mind, settings)

    _, end, block = ahead[0]
    if block.kind != "sleep":
        foreseen += [*arrival.foreseen(mind), *consequences(mind), *attendance.foreseen(mind)]
        foreseen += [] if arrival.is_behind(mind) else deeds.foreseen(mind, settings, now)
    foreseen += progress.foreseen(mind, settings, now)
    if block.kind != "sleep" and reflection.is_due(mind, settings):
        foreseen.append((now, Think(kind="reflect")))
    step = agenda.step_at(mind, block, now)
    plain = Step(**{name: getattr(step, name) for name in Step.model_fields}).but(end=min(step.end, end))
    if (confined_to := mind.profile.confined_to) and plain.place not in (None, confined_to):
        plain = plain.but(place=confined_to, object=None)
    act = Activity(step=plain, asleep=block.kind == "sleep", urgent=block.kind == "reaction")
    wake = min([plain.end, *(start for start, _ in foreseen if start > now)])
    return Attention(act, [think for start, think in foreseen if start <= now], wake)


def consequences(mind: MindState) -> list[tuple[Time, Think]]:
    """What the resident has heard, suffered or been promised, and has yet to make up their mind about."""
    return [*beliefs.foreseen(mind), *regard.foreseen(mind), *promises.foreseen(mind)]


def _first_plan(mind: MindState, settings: Settings, now: Time) -> Think:
    """One who arrives inside fixed hours can act at once, and have the rest planned meanwhile."""
    today, free = clock.midnight(now), _first_free(mind, now)
    more_to_come = arrival.is_behind(mind) or (free is not None and settings.planning != "none")
    if free == now or not more_to_come:
        return _plan(mind, today, at_once=True)
    arguments = {"day": today, "frame_only": True}
    return Think(kind="plan_day", subject=agenda.day_key(today), arguments=arguments, at_once=True)


def _first_free(mind: MindState, now: Time) -> Time | None:
    return next((slot.start for slot in frame(mind.profile, clock.midnight(now), now) if slot.text is None), None)


def _plan(mind: MindState, day: Time, at_once: bool) -> Think:
    """What the resident knows, and any habit or goal in their story, must be read before a day is planned."""
    if arrival.is_behind(mind) or ((unread := mind.get(Unread)) and unread.aims):
        return Think(kind="read", subject="plan", arguments={"aims": True}, at_once=True)
    return Think(kind="plan_day", subject=agenda.day_key(day), arguments={"day": day}, at_once=at_once)
