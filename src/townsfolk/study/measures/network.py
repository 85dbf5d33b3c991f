"""Who knows whom, and the density of mutual acquaintance over time."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby

from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import Time
from townsfolk.study.measures.record import Record


@dataclass(frozen=True)
class Density:
    time: datetime
    residents: int
    """Those in the town at the time."""
    pairs: int
    density: float


@dataclass(frozen=True)
class Tie:
    """Two residents who know each other."""

    resident: str
    other: str
    since: datetime
    conversations: int
    lines: int
    closeness: int
    """Of the resident to the other, from -100 to 100."""
    closeness_back: int


@dataclass(frozen=True)
class Network:
    density: tuple[Density, ...]
    """At the start, after each change, and at the end."""
    ties: tuple[Tie, ...]


def acquaintance(record: Record) -> Network:
    """One knows another if their story ties them, or the two have talked. Having seen them is not enough."""
    closeness: dict[tuple[str, str], int] = {}
    lines: Counter[frozenset[str]] = Counter()
    talks: dict[frozenset[str], set[int]] = defaultdict(set)
    # Within an instant the order is that of these names: a reset comes before the ties that are seeded anew.
    events: list[tuple[Time, str, str, str]] = [(record.start, "tick", "", ""), (record.at, "tick", "", "")]
    for time, owner, other, value in record.versions("relationship"):
        known = json.loads(value)
        closeness[owner, other] = known.get("closeness", 0)
        events += [(time, "knows", owner, other)] if known.get("tie") or known.get("talks") else []
    for line in record.lines.values():
        pair = frozenset((line.speaker, line.listener))
        lines[pair] += 1
        talks[pair].add(line.conversation)
        events += [(line.time, "knows", line.speaker, line.listener), (line.time, "knows", line.listener, line.speaker)]
    for resident in record.residents:
        arrives, leaves = record.setup.stays[resident]
        events += [(arrives, "arrives", resident, ""), (leaves, "leaves", resident, "")]
        events += [(time, "forgets", resident, "") for time in record.resets.get(resident, ())]

    town, points = _Town(), list[Density]()
    for time, same in groupby(sorted(one for one in events if one[0] <= record.at), key=lambda one: one[0]):
        for event in same:
            town.apply(*event)
        count = len(town.present)
        if not points or time == record.at or (points[-1].residents, points[-1].pairs) != (count, town.pairs):
            share = 2 * town.pairs / (count * (count - 1)) if count > 1 else 0
            points.append(Density(clock.to_datetime(time), count, town.pairs, round(share, 4)))

    ties = []
    for one in record.residents:
        for other in sorted(filter(record.setup.people.__contains__, town.mutual(one))):
            if one < other:
                pair, since = frozenset((one, other)), max(town.knows[one][other], town.knows[other][one])
                weights = len(talks[pair]), lines[pair], closeness.get((one, other), 0), closeness.get((other, one), 0)
                ties.append(Tie(record.name(one), record.name(other), clock.to_datetime(since), *weights))
    return Network(tuple(points), tuple(sorted(ties, key=lambda tie: (tie.since, tie.resident, tie.other))))


class _Town:
    def __init__(self) -> None:
        self.present: set[str] = set()
        self.knows: dict[str, dict[str, Time]] = defaultdict(dict)
        self.pairs = 0
        """Mutual, and both present."""

    def mutual(self, one: str) -> set[str]:
        return {other for other in list(self.knows[one]) if one in self.knows[other]}

    def apply(self, time: Time, event: str, one: str, other: str) -> None:
        if event == "knows" and other not in self.knows[one]:
            self.knows[one][other] = time
            self.pairs += one in self.knows[other] and one in self.present and other in self.present
        elif event == "arrives":
            self.present.add(one)
            self.pairs += len(self.mutual(one) & self.present)
        elif event in ("leaves", "forgets") and one in self.present:
            self.pairs -= len(self.mutual(one) & self.present)
            if event == "leaves":
                self.present.remove(one)
            else:
                self.knows[one].clear()
