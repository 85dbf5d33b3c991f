"""Who is asked, and under which conditions."""

import operator
import re
from collections.abc import Sequence
from typing import Any

from townsfolk.engine import stays
from townsfolk.engine.errors import BadInput
from townsfolk.engine.inputs import find_resident
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.settings import MemoryCondition
from townsfolk.scenario.mistakes import quoted, suggest
from townsfolk.study.interviews import require_arrived
from townsfolk.study.surveys.survey import CONDITIONS

_TEST = re.compile(r"\s*([^<>=!]+?)\s*(<=|>=|!=|==?|<|>)\s*(.+?)\s*")
_ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def conditions_named(names: Sequence[str]) -> list[MemoryCondition]:
    """`all` stands for the four, and one name may hold several, with commas."""
    found: list[MemoryCondition] = []
    for name in ",".join([names] if isinstance(names, str) else names).split(","):
        spelt = re.sub(r"[ _]", "-", name.strip().casefold())
        if not (meant := [one for one in CONDITIONS if spelt in (one, "all")]):
            raise BadInput(f"there is no condition {quoted(name)}. {suggest(name, [*CONDITIONS, 'all'])}")
        found += meant
    return list(dict.fromkeys(found))


def respondents(setup: Setup, time: Time, names: Sequence[str] | None) -> list[str]:
    """Their ids. One who has left the town is asked only by name."""
    if names is None:
        return stays.present(setup, time)
    found = list(dict.fromkeys(find_resident(setup, name) for name in ([names] if isinstance(names, str) else names)))
    for resident in found:
        require_arrived(setup, resident, time)
    return found


def attributes(setup: Setup) -> dict[str, dict[str, Any]]:
    """Each resident's age and attributes, all with the same keys."""
    own = {one.id: {"age": one.age, **one.attributes} for one in setup.scenario.residents}
    blank = dict.fromkeys(key for values in own.values() for key in values)
    return {resident: blank | values for resident, values in own.items()}


def selected(setup: Setup, time: Time, names: Sequence[str] | None, where: Sequence[str]) -> list[str]:
    """Those of the respondents who pass every test, such as `group=traders,fishers` or `age>=40`."""
    found, traits = respondents(setup, time, names), attributes(setup)
    if not found:
        raise BadInput(f"nobody is in the town at {clock.stamp(time)}. Name a resident, or another moment.")
    for test in where:
        if not (parts := _TEST.fullmatch(test)):
            raise BadInput(f'{quoted(test)} is no test of an attribute. Write it like group=traders or "age>=40".')
        keys = {key.casefold(): key for key in traits[found[0]]}
        if (key := keys.get(parts[1].casefold())) is None:
            raise BadInput(f"no resident has the attribute {quoted(parts[1])}. {suggest(parts[1], keys.values())}")
        values = {resident: traits[resident][key] for resident in found if traits[resident][key] is not None}
        found = [resident for resident, value in values.items() if _passes(value, parts[2], parts[3])]
        if not found:
            there = ", ".join(sorted({str(value) for value in values.values()})[:12]) or "not given"
            raise BadInput(f"nobody is left to ask after {quoted(test)}. Their {key} is: {there}.")
    return found


def _passes(value: object, sign: str, wanted: str) -> bool:
    if sign not in _ORDERS:
        among = [one.strip().casefold() for one in (wanted, *wanted.split(","))]
        return (str(value).casefold() in among) != (sign == "!=")
    try:
        bound = float(wanted)
    except ValueError:
        raise BadInput(f"{sign} compares numbers, and {quoted(wanted)} is none. Use = or != for text.") from None
    return isinstance(value, int | float) and bool(_ORDERS[sign](value, bound))
