"""The timeline's inputs that wait for the town: who has heard a piece of news, and whether that is enough."""

import hashlib
import json
from functools import lru_cache

from townsfolk.engine import inputs
from townsfolk.engine.stage import Stage
from townsfolk.mind.books import news
from townsfolk.mind.core.clock import LONG_AGO, MINUTE, Time
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.models import Caller
from townsfolk.scenario.lots import drawn
from townsfolk.scenario.scenario import Trigger
from townsfolk.store.rows import TRIGGERED, InputRow

_EVERY = 5 * MINUTE
_KNOWERS, _FIRED = "knowers", "fired"


def events(stage: Stage) -> list[Time]:
    return [one.at if stage.now < one.at < _next_look(stage) else _next_look(stage) for one in _waiting(stage)]


def _next_look(stage: Stage) -> Time:
    return stage.now + _EVERY - (stage.now - stage.setup.scenario.start) % _EVERY


def _waiting(stage: Stage) -> list[Trigger]:
    return [one for one in stage.setup.scenario.triggers if _key_of(one) not in stage.rows[_FIRED]]


@lru_cache(1024)
def _key_of(trigger: Trigger) -> str:
    return _key(trigger.model_dump_json())


def _key(text: str) -> str:
    """By content, since a fork may have other triggers than its parent."""
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()


async def fire(stage: Stage, minds: dict[str, MindState], faculties: Faculties) -> bool:
    """Whether any has."""
    waiting = _waiting(stage)
    if (stage.now - stage.setup.scenario.start) % _EVERY and all(one.at != stage.now for one in waiting):
        return False
    people = {key: mind for key, mind in minds.items() if key not in stage.setup.robots}
    texts = sorted({text for one in waiting for text in (one.awaits, one.only) if text})
    knowers = {text: await _knowers(stage, text, people, faculties) for text in texts}
    due = [one for one in waiting if one.at <= stage.now and _is_met(one, knowers.get(one.awaits), len(people))]
    due = [one for one in due if one.kind == "set" or not one.target or one.target in minds]
    for one in due:
        group = [key for key in one.group if key in people and (not one.only or key in knowers[one.only])]
        hearers = sorted(drawn(group, stage.setup.seed, one.at)[: int(len(group) * one.hearing + 0.5)])
        targets, before = [one.target] if one.target else hearers, sum(map(int, stage.rows[_FIRED].values()))
        stage.put_row(_FIRED, _key_of(one), str(len(targets)))
        # They count down from -1, so that they get the same ids whatever people have typed meanwhile.
        for number, target in enumerate(targets, before + 1):
            inputs.apply(stage, InputRow(-number, stage.now, one.kind, target, one.text, TRIGGERED))
    return bool(due)


def _is_met(trigger: Trigger, knowers: set[str] | None, everyone: int) -> bool:
    if knowers is None:
        return True
    return trigger.knower in knowers if trigger.knower else len(knowers) >= max(1, int(trigger.share * everyone + 0.5))


async def _knowers(stage: Stage, text: str, minds: dict[str, MindState], faculties: Faculties) -> set[str]:
    """Only what they have learnt since the last look is read. Nothing of it reaches a mind."""
    saved = stage.rows[_KNOWERS].get(key := _key(text))
    found: dict[str, Time] = json.loads(saved or "{}")
    for resident, mind in sorted(minds.items()):
        if found.get(resident, LONG_AGO - 1) < mind.since:
            found.pop(resident, None)
            thought = Thought(mind, faculties, Caller(resident, f"{stage.now}-knows-{key}", stage.now, stage.now))
            if await news.has_heard(thought, text, stage.now - _EVERY if saved else LONG_AGO):
                found[resident] = stage.now
    stage.put_row(_KNOWERS, key, json.dumps(found, sort_keys=True))
    return found.keys() & minds.keys()
