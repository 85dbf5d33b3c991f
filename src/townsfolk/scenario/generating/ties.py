"""The graph of ties. Each is decided once and worded for both sides, in words that a mind reads as meant."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, cycle, pairwise

from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.households import Person
from townsfolk.scenario.generating.sentences import sentence

_WORDS = {
    "friend": "is a friend of",
    "old friend": "is an old friend of",
    "close friend": "is a close friend of",
    "colleague": "is a colleague of",
    "rival": "is a rival of",
    "ally": "works with",
    "at odds": "is on bad terms with",
}
# For a man and for a woman.
_KIN = {
    "spouse": ("husband", "wife"),
    "parent": ("father", "mother"),
    "child": ("son", "daughter"),
    "sibling": ("brother", "sister"),
}
_OLD_ENOUGH = 35
_SMALL_STAFF = 6
"""Up to this many all know each other. With more, their stories would be lists of colleagues."""


@dataclass
class Tie:
    pair: tuple[Person, Person]
    kind: str
    details: dict[Person, str] = field(default_factory=dict)
    """What follows the other's name, on each side."""

    def clause(self, person: Person) -> str:
        other = self.pair[self.pair[0] is person]
        if self.kind == "kin":
            part = "parent" if other.part == "child" else person.part
            how = f"is the {_KIN[part][person.woman]} of"
        else:
            how = _WORDS[self.kind]
        return f"{person.first} {how} {other.name}{self.details.get(person, '')}"


class Ties:
    """Two people have one tie at most, so that none can contradict another. The first to be made stands."""

    def __init__(self, people: Sequence[Person]) -> None:
        self.all = [Tie(pair, "kin") for pair in combinations(people, 2) if pair[0].household == pair[1].household]

    def of(self, person: Person) -> list[Tie]:
        return [tie for tie in self.all if person in tie.pair]

    def between(self, one: Person, other: Person) -> Tie | None:
        return next((tie for tie in self.of(one) if other in tie.pair), None)

    def add(self, one: Person, other: Person, kind: str) -> Tie | None:
        if self.between(one, other):
            return None
        self.all.append(Tie((one, other), kind))
        return self.all[-1]


async def weave(author: Author, people: Sequence[Person], ties: Ties) -> None:
    """A chain through everyone in order of age makes friends of peers, and leaves nobody out of reach of news."""
    by_age = sorted(people, key=lambda one: one.age)
    kinds = cycle(author.dealt(["friend", "old friend", "close friend"], "friends"))
    friendships = []
    for (one, other), kind in zip(pairwise(by_age), kinds, strict=False):
        if tie := ties.add(one, other, "friend" if kind == "old friend" and one.age < _OLD_ENOUGH else kind):
            friendships.append(tie)
    for place in dict.fromkeys(one.workplace for one in people):
        staff = [one for one in people if one.workplace == place]
        for one, other in combinations(staff, 2) if len(staff) <= _SMALL_STAFF else pairwise(staff):
            ties.add(one, other, "colleague")
    for done, tie in enumerate(friendships):
        author.progress.advance("Friendships", done, len(friendships))
        read = sentence(author, "friends.bond", others=[one.first for one in people], friendly=True)
        if line := await author.form("friends", pair=tie.pair).fill("bond", read):
            tie.details = dict.fromkeys(tie.pair, f", and t{str(line)[1:]}")
