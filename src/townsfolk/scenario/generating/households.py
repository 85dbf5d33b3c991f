"""Who lives with whom, and each one's sex, age and traits. No model is asked."""

from dataclasses import dataclass, field
from itertools import cycle

from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.words import word_list

# A member is a part in the family, whether a woman (None for either), and the range of ages.
_Member = tuple[str, bool | None, range]
_FAMILIES: tuple[tuple[_Member, ...], ...] = (
    (("spouse", True, range(46, 56)), ("spouse", False, range(46, 59)), ("child", None, range(18, 25))),
    (("spouse", True, range(27, 38)), ("spouse", False, range(27, 40))),
    (("spouse", True, range(60, 72)), ("spouse", False, range(60, 75))),
    (("parent", None, range(55, 70)), ("child", None, range(24, 34))),
    (("sibling", None, range(30, 42)), ("sibling", None, range(34, 48))),
    (("single", None, range(22, 40)),),
    (("single", None, range(40, 76)),),
)
_WORKING_AGE = range(24, 62)
PEOPLE: dict[str, tuple[tuple[_Member, ...], ...]] = {
    "families": _FAMILIES,
    "singles": ((("single", None, _WORKING_AGE),),),
    "students": ((("single", None, range(18, 26)),),),
    "pensioners": ((("single", None, range(68, 90)),),),
    "women": ((("single", True, _WORKING_AGE),),),
    "men": ((("single", False, _WORKING_AGE),),),
}
"""The households of each sort of people that a setting may have."""


@dataclass(eq=False)
class Person:
    """A resident, filled in step by step."""

    household: int
    part: str
    woman: bool
    age: int
    traits: str
    first: str = ""
    surname: str = ""
    job: str = ""
    workplace: str = ""
    doing: str = ""
    story: list[str] = field(default_factory=list)
    """Clauses, other than their job and ties."""

    @property
    def name(self) -> str:
        return f"{self.first} {self.surname}"


def draw_people(author: Author, sort: str) -> list[Person]:
    """In order of household. There are always two households, so that a matter can have two sides."""
    count = author.background.residents
    members: list[tuple[int, _Member]] = []
    for family in cycle(author.dealt(PEOPLE[sort], "families")):
        if len(members) == count:
            break
        if len(family) <= min(count - len(members), count - 1):
            household = members[-1][0] + 1 if members else 0
            members += [(household, member) for member in family]
    traits = zip(*(cycle(author.dealt(word_list(kind), kind)) for kind in ("temper", "bent", "voice")), strict=False)
    people: list[Person] = []
    for number, (household, (part, woman, ages)) in enumerate(members):
        if woman is None:
            woman = 2 * sum(one.woman for one in people) <= len(people) - author.seed % 2
        people.append(Person(household, part, woman, author.dealt(ages, f"age {number}")[0], ", ".join(next(traits))))
    return people
