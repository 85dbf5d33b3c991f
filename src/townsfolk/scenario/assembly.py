"""Put a scenario and the files that it names together, as one tree whose nodes know where they came from."""

import re
from contextlib import AbstractContextManager
from dataclasses import replace

from townsfolk.scenario import limits, values
from townsfolk.scenario.document import Node, parse_document
from townsfolk.scenario.drafts import Draft, Person, entries, get, name_of, people_by_id, put, put_list, text_of
from townsfolk.scenario.extending import extend
from townsfolk.scenario.history import read_history
from townsfolk.scenario.mistakes import Mistakes, quoted, suggest
from townsfolk.scenario.named_files import Shelf
from townsfolk.scenario.notes import memories_in
from townsfolk.scenario.population.life import Life
from townsfolk.scenario.population.society import populate
from townsfolk.scenario.population.table import read_lives
from townsfolk.scenario.schema import PlaceEntry, ResidentEntry, ScenarioEntry, TableEntry
from townsfolk.scenario.source import Source, builtin_names, builtin_source, scenario_text

_NOTES = (".txt", ".md", ".markdown")
_TABLE = re.compile(r"\.(csv|tsv|tab|txt|xls[xm]?|ods|numbers|jsonl?|ndjson|png)$", re.IGNORECASE)
_OTHER_DOCUMENT = re.compile(r"\.(docx?|pdf|rtf|odt|pages|csv|xlsx|json|html?)$", re.IGNORECASE)


def assemble(source: Source, mistakes: Mistakes) -> Draft:
    """Its root names no file but its `map`, which starts from the folder of `source`."""
    draft = _Assembly(source, mistakes).draft(source)
    if (listed := get(draft.root, "residents")) is None:
        return draft
    return replace(draft, root=put(draft.root, "residents", Node(list(map(_with_history, draft.people)), listed.line)))


def names_files(root: Node) -> bool:
    """Whether it takes anything but its map and its `town` from elsewhere."""
    residents = _listed(root)
    memories = [item for one in residents if (given := get(one, "memories")) for item in values.items(given)]
    return bool(
        get(root, "extends")
        or get(root, "history")
        or any(map(_is_table, residents))
        or any(text_of(item).casefold().endswith(_NOTES) for item in memories)
    )


def _listed(root: Node) -> list[Node]:
    """A table that is all the residents needs no brackets around it."""
    given = get(root, "residents")
    return (
        [given] if given and _TABLE.search(text_of(get(given, "table"))) else entries(root, "residents", ResidentEntry)
    )


def _is_table(item: Node) -> bool:
    return bool(get(item, "table") or _TABLE.search(text_of(item)))


class _Assembly:
    def __init__(self, source: Source, mistakes: Mistakes) -> None:
        self._mistakes = mistakes
        self._shelf = Shelf(source, mistakes)
        self._memories = 0
        self._chain, self._seed = [source], source.seed

    def draft(self, source: Source) -> Draft:
        root = source.root or parse_document(source.text, self._mistakes, source.file)
        if root.value is None:
            cure = f"The least that it needs is `{ScenarioEntry.example}`."
            raise self._mistakes.fatal(root.line, f"The file is empty. {cure}")
        if not isinstance(root.value, dict):
            cure = f"Write it like `{ScenarioEntry.example}`. A table is named in one, like `residents: [people.csv]`."
            raise self._mistakes.fatal(root.line, f"This is not the form of a scenario. {cure}")
        # `$schema` is for an editor.
        root = self._with_town(self._with_map(put(root, "$schema", None), source))
        draft = Draft(root, [])
        lives = self._add_people(draft, source)
        if extends := get(root, "extends"):
            parent = self.draft(self._parent(extends, source))
            draft = extend(parent, draft, self._mistakes)
            draft.root = put(draft.root, "residents", get(root, "residents") or get(parent.root, "residents"))
        elif removal := get(root, "remove"):
            self._mistakes.add(removal.line, "`remove` takes from another scenario. Name that one with `extends`.")
        people = set(draft.people)  # a row that changed an inherited resident is not among them
        if lives := [one for one in lives if one.person in people]:
            populate(draft, lives)
        if history := get(root, "history"):
            self._add_history(history, source, draft.people)
        return replace(draft, root=put(put(draft.root, "history", None), "extends", None))

    def _needed(self, key: str, node: Node) -> AbstractContextManager[None]:
        """Without what this field names, every mention of a place or resident in it would be reported too."""
        return self._mistakes.noting(node.line, key, fatal=True)

    def _parent(self, node: Node, child: Source) -> Source:
        with self._needed("extends", node):
            if (name := values.sentence(node)).casefold() in builtin_names():
                parent = _built_in(name.casefold())
            elif not re.search(r"[./\\]", name):
                cure = f"{suggest(name, builtin_names())} A file needs its ending, such as .yaml."
                raise ValueError(f"No built-in scenario is called {quoted(name)}. {cure}")
            else:
                file = self._shelf.open(node, child, limits.FILE_BYTES)
                parent = Source(file.shown, scenario_text(file.raw, file.shown), file.path.parent)
            if any(_same(parent, other) for other in self._chain):
                raise ValueError(f"{quoted(name)} leads back to this file, in a circle. Remove one `extends`.")
            if len(self._chain) > limits.EXTENDS:
                raise ValueError(f"The chain passes the limit of {limits.EXTENDS} scenarios extended. Merge some.")
        self._chain.append(parent)
        return parent

    def _with_map(self, root: Node, source: Source) -> Node:
        if (node := get(root, "map")) is None:
            return root
        with self._needed("map", node):
            path = self._shelf.relative(self._shelf.find(node, source))
        return put(root, "map", replace(node, value=path.as_posix()))

    def _with_town(self, root: Node) -> Node:
        """Those of the town's places that the file doesn't replace, then the file's own."""
        node, root = get(root, "town"), put(root, "town", None)
        if node is None or get(root, "map"):
            return root
        with self._needed("town", node):
            source = _built_in(values.one_of(*builtin_names())(node))
        town = self._with_town(parse_document(source.text, self._mistakes, source.file))
        own = entries(root, "places", PlaceEntry)
        replaced = {name_of(place).casefold() for place in own}
        kept = [place for place in entries(town, "places", PlaceEntry) if name_of(place).casefold() not in replaced]
        return put_list(root, "places", kept + own)

    def _add_people(self, draft: Draft, source: Source) -> list[Life]:
        """Returns those who come from tables."""
        lives: list[Life] = []
        for item in _listed(draft.root):
            if _is_table(item):
                entry = TableEntry.read(item, self._mistakes)
                with self._needed("residents", item):
                    file = self._shelf.open(entry.given.get("table", item), source, limits.TABLE_BYTES)
                    found = read_lives(file, entry, draft, self._seed, self._mistakes)
                lives += found
                draft.people += [one.person for one in found]
            else:
                draft.people.append(Person(item))
            if len(draft.people) > limits.RESIDENTS:
                cause = f"Here the town passes the limit of {limits.RESIDENTS:,} residents."
                raise self._mistakes.fatal(draft.people[limits.RESIDENTS].node.line, f"{cause} Remove some.")
        for person in draft.people:
            person.node = self._with_notes(person.node, source)
        return lives

    def _with_notes(self, resident: Node, source: Source) -> Node:
        if (given := get(resident, "memories")) is None:
            return resident
        memories: list[Node] = []
        for item in values.memory_items(given):
            cure = "If this is a memory, end it with a full stop." if text_of(item).count(" ") > 2 else ""
            with self._mistakes.noting(item.line, "memories", cure):
                found = self._notes(item, source)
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
        by_id = people_by_id(people)
        names = {key: person.name for key, person in by_id.items()}
        with self._mistakes.noting(node.line, "history"):
            file = self._shelf.open(node, source, limits.TABLE_BYTES)
            for key, statement in read_history(file, names, self._mistakes):
                self._count(1, statement)
                by_id[key].history.append(_memory(statement))

    def _count(self, memories: int, node: Node) -> None:
        self._memories += memories
        if self._memories > limits.TOWN_MEMORIES:
            cause = f"The town passes the limit of {limits.TOWN_MEMORIES:,} first memories."
            raise self._mistakes.fatal(node.line, f"{cause} Remove some.")


def _built_in(name: str) -> Source:
    """Named so that a message can't be taken for one about the author's own file of that name."""
    return replace(builtin_source(name), file=f"{name} (built in)")


def _same(one: Source, other: Source) -> bool:
    return one.text == other.text and (one.folder and one.folder.resolve()) == (other.folder and other.folder.resolve())


def _memory(node: Node) -> Node:
    """One that ends in a file's name gets a full stop, or a copy of the scenario would look for that file."""
    text = str(node.value)
    return replace(node, value=f"{text}.") if text.casefold().endswith(_NOTES) or _OTHER_DOCUMENT.search(text) else node


def _with_history(person: Person) -> Node:
    if not person.history:
        return person.node
    own = get(person.node, "memories") or Node([], person.history[0].line)
    return put(person.node, "memories", Node([*values.items(own), *person.history], own.line))
