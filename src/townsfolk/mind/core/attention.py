"""What a resident does now, what they must start thinking about, and when that next changes. It needs no model."""

from dataclasses import dataclass

from townsfolk.mind import arrival, reflection
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, MINUTE, Time
from townsfolk.mind.core.intents import Activity, Think
from townsfolk.mind.core.records import DayPlan, Intention, Step
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.mechanisms import boards, remedies, requests, solution
from townsfolk.mind.planning import agenda, steps


@dataclass(frozen=True)
class Attention:
    act: Activity | None
    thinks: list[Think]
    wake: Time


def attend(mind: MindState, settings: Settings, now: Time) -> Attention:
    today, tomorrow = clock.midnight(now), clock.midnight(now) + DAY
    if mind.get(DayPlan, agenda.day_key(today)) is None:
        return Attention(None, [_plan(today, at_once=True)], tomorrow)

    # Each thought that is foreseen, with the time at which it must start in order to be ready.
    foreseen: list[tuple[Time, Think]] = []
    # One who will be reset plans the new day only once the old is forgotten.
    if mind.get(DayPlan, agenda.day_key(tomorrow)) is None and not settings.daily_reset:
        begin = tomorrow - settings.leads.day_plan * MINUTE
        # One who arrives later than that still needs it by midnight.
        foreseen.append((begin, _plan(tomorrow, at_once=now > begin)))
    ahead = list(agenda.stretches(mind, now, tomorrow + DAY))
    for start, end, block in ahead:
        begin = max(now, start - settings.leads.steps * MINUTE)
        in_time = end > begin + settings.leads.steps * MINUTE
        if settings.planning == "steps" and steps.wanted(mind, block) and in_time:
            arguments = {"block": block.id, "at": end - 1}
            foreseen.append((begin, Think(kind="steps", subject=block.id, arguments=arguments)))
    for intention in mind.all(Intention):
        if intention.status == "open" and settings.plans:
            at_once = intention.pressing and not intention.tries
            think = Think(kind="pursue", subject=intention.key, arguments={"key": intention.key}, at_once=at_once)
            foreseen.append((intention.when, think))
    foreseen += [*remedies.foreseen(mind, now), *boards.foreseen(mind), *requests.foreseen(mind)]
    foreseen += solution.foreseen(mind, settings)

    _, end, block = ahead[0]
    if block.kind != "sleep":
        foreseen += arrival.foreseen(mind)
    if block.kind != "sleep" and reflection.is_due(mind, settings):
        foreseen.append((now, Think(kind="reflect")))
    step = agenda.step_at(mind, block, now)
    plain = Step(**{name: getattr(step, name) for name in Step.model_fields}).but(end=min(step.end, end))
    if (confined_to := mind.profile.confined_to) and plain.place not in (None, confined_to):
        plain = plain.but(place=confined_to, object=None)
    act = Activity(step=plain, asleep=block.kind == "sleep", urgent=block.kind == "reaction")
    wake = min([plain.end, *(start for start, _ in foreseen if start > now)])
    return Attention(act, [think for start, think in foreseen if start <= now], wake)


def _plan(day: Time, at_once: bool) -> Think:
    return Think(kind="plan_day", subject=agenda.day_key(day), arguments={"day": day}, at_once=at_once)
