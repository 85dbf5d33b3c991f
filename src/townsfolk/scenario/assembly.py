"""Put a scenario and the files that it names together, as one tree whose nodes know where they came from."""

import re
from dataclasses import replace

from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node, parse_document
from townsfolk.scenario.drafts import Draft, Person, get, name_of, put
from townsfolk.scenario.entry import named_items
from townsfolk.scenario.history import read_history
from townsfolk.scenario.mistakes import Mistakes, ScenarioError, quoted
from townsfolk.scenario.named_files import Shelf
from townsfolk.scenario.notes import memories_in
from townsfolk.scenario.residents import ids_of
from townsfolk.scenario.schema import ResidentEntry, ScenarioEntry
from townsfolk.scenario.source import Source

_NOTES = (".txt", ".md", ".markdown")
_OTHER_DOCUMENT = re.compile(r"\.(docx?|pdf|rtf|odt|pages|csv|xlsx|json|html?)$", re.IGNORECASE)


def assemble(source: Source, mistakes: Mistakes) -> Node:
    """The tree names no file but its `map`, which starts from the folder of `source`."""
    return _Assembly(source, mistakes).whole()


class _Assembly:
    def __init__(self, source: Source, mistakes: Mistakes) -> None:
        self._source = source
        self._mistakes = mistakes
        self._shelf = Shelf(source, mistakes)
        self._memories = 0

    def whole(self) -> Node:
        draft = self._draft(self._source)
        if (listed := get(draft.root, "residents")) is None:
            return draft.root
        return put(draft.root, "residents", Node([_with_history(one) for one in draft.people], listed.line))

    def _draft(self, source: Source) -> Draft:
        root = parse_document(source.text, self._mistakes, source.file)
        if root.value is None:
            cure = f"The least that it needs is `{ScenarioEntry.example}`."
            raise self._mistakes.fatal(root.line, f"The file is empty. {cure}")
        draft = Draft(self._with_map(root, source), self._people(root, source))
        if history := get(root, "history"):
            self._add_history(history, source, draft.people)
        return replace(draft, root=put(draft.root, "history", None))

    def _with_map(self, root: Node, source: Source) -> Node:
        if (node := get(root, "map")) is None:
            return root
        try:
            path = self._shelf.relative(self._shelf.find(node, source))
        except ValueError as error:
            raise self._mistakes.fatal(node.line, f"`map`: {error}") from None
        return put(root, "map", replace(node, value=path.as_posix()))

    def _people(self, root: Node, source: Source) -> list[Person]:
        listed = get(root, "residents")
        nodes = named_items(ResidentEntry, listed) if listed else []
        return [Person(self._with_notes(node, source)) for node in nodes]

    def _with_notes(self, resident: Node, source: Source) -> Node:
        if (given := get(resident, "memories")) is None:
            return resident
        memories: list[Node] = []
        for item in values.memory_items(given):
            try:
                found = self._notes(item, source)
            except ValueError as error:
                self._mistakes.add(item.line, f"`memories`: {error}")
            else:
                self._count(len(found), item)
                memories += found
        return put(resident, "memories", Node(memories, given.line))

    def _notes(self, item: Node, source: Source) -> list[Node]:
        name = item.value.strip() if isinstance(item.value, str) else ""
        if _OTHER_DOCUMENT.search(name):
            raise ValueError(f"{quoted(name)} is not a kind of file that can be read here. Save it as .txt or .md.")
        if not name.casefold().endswith(_NOTES):
            return [item]
        file = self._shelf.open(item, source, limits.NOTES_BYTES)
        found = [_memory(Node(text, file.line(number))) for number, text in memories_in(file.text())]
        if not found:
            raise ValueError(f"{quoted(name)} has no text besides headings. Write some, or don't name it.")
        return found

    def _add_history(self, node: Node, source: Source, people: list[Person]) -> None:
        named = [person for person in people if name_of(person.node)]
        by_id = dict(zip(ids_of(name_of(person.node) for person in named), named, strict=True))
        names = {key: name_of(person.node) for key, person in by_id.items()}
        try:
            file = self._shelf.open(node, source, limits.TABLE_BYTES)
            for key, statement in read_history(file, names, self._mistakes):
                self._count(1, statement)
                by_id[key].history.append(_memory(statement))
        except ScenarioError:
            raise
        except ValueError as error:
            self._mistakes.add(node.line, f"`history`: {error}")

    def _count(self, memories: int, node: Node) -> None:
        self._memories += memories
        if self._memories > limits.TOWN_MEMORIES:
            cause = f"The town passes the limit of {limits.TOWN_MEMORIES:,} first memories."
            raise self._mistakes.fatal(node.line, f"{cause} Remove some.")


def _memory(node: Node) -> Node:
    """One that ends in a file's name gets a full stop, or a copy of the scenario would look for that file."""
    text = str(node.value)
    return replace(node, value=f"{text}.") if text.casefold().endswith(_NOTES) or _OTHER_DOCUMENT.search(text) else node


def _with_history(person: Person) -> Node:
    if not person.history:
        return person.node
    own = get(person.node, "memories") or Node([], person.history[0].line)
    return put(person.node, "memories", Node([*values.items(own), *person.history], own.line))
