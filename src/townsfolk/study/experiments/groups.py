"""The groups of residents by which the summary is broken down."""

from collections import Counter
from collections.abc import Sequence

from townsfolk.scenario import Resident, Scenario, groups, values
from townsfolk.scenario.document import Node
from townsfolk.scenario.mistakes import Mistakes, quoted, suggest
from townsfolk.study.experiments.design import Condition, Grouping
from townsfolk.study.ranking.answers import spellings

_AGES = ("0-17", "18-29", "30-44", "45-64", "65+")
_FORMS = "Write it like `age`, `[age, group]` or `{age: [18-39, 40+]}`."


def facts_of(resident: Resident) -> dict[str, object]:
    return {**resident.attributes, **({} if resident.age is None else {"age": resident.age})}


def groupings_in(scenario: Scenario, by: Node | None, mistakes: Mistakes) -> tuple[Grouping, ...]:
    found = []
    for key, bands in _asked(by, mistakes).items():
        facts = {one.id: {name.casefold(): fact for name, fact in facts_of(one).items()} for one in scenario.residents}
        own = {resident: known[key] for resident, known in facts.items() if key in known}
        if key == "age" and bands.value is None:
            bands = Node([Node(band, bands.line) for band in _AGES], bands.line)
        if bands.value is None:
            spelled = spellings(map(str, own.values()))
            labels = sorted(set(spelled.values()), key=lambda label: (label.isdecimal() and len(label), label))
            members = {label: tuple(who for who in own if spelled[str(own[who])] == label) for label in labels}
        else:
            members = _banded(key, bands, scenario.residents, mistakes)
        found.append(Grouping(by=key, banded=bands.value is not None, groups=members))
    return tuple(found)


def check_known(conditions: Sequence[Condition], by: Node | None, mistakes: Mistakes) -> None:
    """Some conditions may lack a group, but not all."""
    known = sorted({key.casefold() for one in conditions for who in one.scenario.residents for key in facts_of(who)})
    for key, bands in _asked(by, mistakes).items():
        if key not in known:
            cure = suggest(key, known) if known else "Give residents `age` or `attributes`."
            mistakes.add(bands.line, f"`by`: No resident has {quoted(key)}. {cure}")
            continue
        groupings = [grouping for one in conditions for grouping in one.groupings if grouping.by == key]
        for band in groupings[0].groups if bands.value is not None else ():
            if not any(grouping.groups[band] for grouping in groupings):
                mistakes.add(bands.line, f"`by`: Nobody's {key} is {quoted(band)}. Remove it, or write it like 18-39.")


def _asked(by: Node | None, mistakes: Mistakes) -> dict[str, Node]:
    asked: dict[str, Node] = {}
    for item in values.comma_items(by) if by else ():
        if isinstance(item.value, dict):
            asked |= {key.casefold(): bands for key, bands in item.value.items()}
        elif isinstance(item.value, str):
            asked[item.value.strip().casefold()] = Node(None, item.line)
        else:
            mistakes.add(item.line, f"`by` needs `age` or the name of an attribute. {_FORMS}")
    return asked


def _banded(key: str, bands: Node, residents: Sequence[Resident], mistakes: Mistakes) -> dict[str, tuple[str, ...]]:
    members = {}
    for band in values.comma_items(bands):
        try:
            # An empty band is no mistake here, as it is in `where`.
            members[values.text(band)] = groups.members(
                Node({key: band}, band.line), residents, residents, Mistakes("")
            )
        except ValueError as error:
            mistakes.add(band.line, f"`by`: {error}")
    counts = Counter(resident for band in members.values() for resident in band)
    if twice := next((one for one in residents if counts[one.id] > 1), None):
        mistakes.add(bands.line, f"`by`: {twice.name} is in two of these. A band has both its ends: write 18-39, 40+.")
    return members
