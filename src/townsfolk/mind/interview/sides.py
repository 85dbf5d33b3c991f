"""A scale whose ends alone have words is answered in two steps: which side, and how far.

A model that is shown the numbers takes the highest for agreement, whatever the ends say.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from townsfolk.models import Filled, odds

BETWEEN = "in between"
_DEGREES = {1: ("completely",), 2: ("somewhat", "completely"), 3: ("slightly", "mostly", "completely")}


@dataclass(frozen=True)
class Sides:
    points: Sequence[str]
    ends: Sequence[str]

    @property
    def options(self) -> list[str]:
        return [self.ends[0], *[BETWEEN] * (len(self.points) % 2), self.ends[1]]

    @property
    def degrees(self) -> tuple[str, ...]:
        """From the middle outwards."""
        count = len(self.points) // 2
        return _DEGREES.get(count) or tuple(str(number) for number in range(1, count + 1))

    def point(self, side: str, degree: str) -> str:
        """Any other answer than a side is left as it is."""
        if side not in self.ends:
            return self.points[len(self.points) // 2] if side == BETWEEN else side
        from_end = self.degrees[::-1].index(degree)
        return self.points[from_end if side == self.ends[0] else -1 - from_end]

    def odds_in(self, filled: Filled) -> dict[str, int] | None:
        """How far is asked only of the side that is taken, and is held to go for the other too."""
        far = filled.odds.get("degree") or dict.fromkeys(self.degrees, 1000 // len(self.degrees))
        shares = dict.fromkeys(self.points, 0.0)
        for side, share in filled.odds.get("choice", {}).items():
            for degree, part in far.items():
                point = self.point(side, degree)
                shares[point] = shares.get(point, 0) + share * part
        return odds.in_thousandths(shares)
