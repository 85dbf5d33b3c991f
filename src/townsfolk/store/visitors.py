"""Visitors: people who walk into a town. A run knows of them through its inputs alone."""

from townsfolk.store.run_file import RunFile
from townsfolk.world.names import words

_PREFIX = "visitor_"
"""No resident's id has an underscore."""


def visitor_id(name: str) -> str:
    return _PREFIX + "-".join(words(name))


def is_visitor(body: str) -> bool:
    return body.startswith(_PREFIX)


def visitors_of(run: RunFile) -> dict[str, str]:
    """Everyone who has come or is about to, by id, with their name as it was first spelt."""
    found: dict[str, str] = {}
    for (name,) in run.db.execute("SELECT text FROM inputs WHERE kind = 'visit' ORDER BY id"):
        found.setdefault(visitor_id(name), name)
    return found


def controlled(run: RunFile) -> set[str]:
    """The bodies that people will have once every saved input has taken effect."""
    bodies: set[str] = set()
    query = "SELECT kind, target, text FROM inputs WHERE kind IN ('visit', 'take_over', 'leave') ORDER BY time, id"
    for kind, target, text in run.db.execute(query):
        if kind == "leave":
            bodies.discard(target)
        elif kind == "take_over":
            bodies.add(target)
        elif not any(map(is_visitor, bodies)):
            bodies.add(visitor_id(text))
    return bodies
