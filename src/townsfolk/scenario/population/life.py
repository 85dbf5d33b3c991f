"""A row of a table on its way to being a resident."""

from dataclasses import dataclass, field

from townsfolk.scenario.document import Node
from townsfolk.scenario.drafts import Person, get, put, text_of
from townsfolk.scenario.headings import role_of

GROWN_UP = 18


@dataclass(eq=False)
class Life:
    person: Person
    cells: dict[str, str]
    """Those that are filled, by their headings."""
    told: tuple[str, ...]
    """The headings that the story tells, in order."""
    template: str
    draws: bool
    """Whether friends and a routine are drawn, and unless the table has a story, a household and a workplace."""
    seed: int
    has_story: bool = field(init=False)
    has_routine: bool = field(init=False)
    """The row sets hours of its own, which a drawn routine might run into."""
    family: str = ""

    def __post_init__(self) -> None:
        self.has_story = self.has("about")
        self.has_routine = self.has("routine", "sleeps", "confined_to")

    @property
    def age(self) -> int | None:
        years = self.text("age").partition(".")[0]
        return int(years) if years.isdecimal() and len(years) < 5 else None

    @property
    def is_minor(self) -> bool:
        return self.age is not None and self.age < GROWN_UP

    def heading(self, role: str) -> str:
        """Empty if no filled cell has that role."""
        return next((heading for heading in self.cells if role_of(heading) == role), "")

    def cell(self, role: str) -> str:
        return self.cells.get(self.heading(role), "")

    def tells(self, role: str) -> bool:
        """What no prompt is told must not show in where someone works."""
        return self.heading(role) in self.told

    def has(self, *keys: str) -> bool:
        return any(get(self.person.node, key) for key in keys)

    def text(self, key: str) -> str:
        return text_of(get(self.person.node, key))

    def set(self, key: str, value: object) -> None:
        self.person.node = put(self.person.node, key, as_node(value, self.person.node.line))

    def add(self, key: str, more: list[object] | dict[str, str]) -> None:
        """To a field that holds several. What the row gives wins."""
        given = (get(self.person.node, key) or Node(None, 0)).value
        if isinstance(more, dict):
            self.set(key, {**more, **given} if isinstance(given, dict) else more)
        else:
            self.set(key, [*given, *more] if isinstance(given, list) else more)


def as_node(value: object, line: int) -> Node:
    if isinstance(value, dict):
        return Node({key: as_node(one, line) for key, one in value.items()}, line)
    if isinstance(value, list):
        return Node([as_node(one, line) for one in value], line)
    return value if isinstance(value, Node) else Node(str(value), line)
