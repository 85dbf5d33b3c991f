"""A resident's story, from a template or from their row's cells."""

import re
from collections.abc import Iterator

from townsfolk.mind.text import mentions, prose
from townsfolk.mind.text.languages import english, worded
from townsfolk.scenario import limits
from townsfolk.scenario.headings import field_of, letters, role_of
from townsfolk.scenario.population.life import Life
from townsfolk.scenario.population.work import Job
from townsfolk.scenario.tables import statements

_PLACEHOLDER = re.compile(r"(?:\b([Aa])n? )?\{([^{}]+)\}")


def placeholders(template: str) -> list[str]:
    return [found[2].strip() for found in _PLACEHOLDER.finditer(template)]


def write_story(life: Life, job: Job | None, was_nameless: bool) -> None:
    name, own = life.person.name, life.text("about")
    if was_nameless and english():
        # `A retired lock keeper` needs a subject.
        own = re.sub(r"^An?(?= )", lambda article: f"{name} is {article[0].lower()}", own)
        life.set("about", own)
    if life.template:
        beside = [] if "about" in map(field_of, placeholders(life.template)) else [own]
        clauses = [*beside, *_from_template(life)]
    elif life.has_story or not (life.told or life.draws or was_nameless):
        return
    else:
        clauses = list(_from_cells(life, job))
    story = " ".join(map(prose.as_sentence, filter(None, clauses)))
    life.set("about", story or worded("{name} lives in the town.", name=name))


def _from_template(life: Life) -> Iterator[str]:
    """Of a clause that needs a blank cell, only the other cells are told, each on its own."""
    name, cells = life.person.name, {letters(heading): cell for heading, cell in life.cells.items()}
    names = {"first name": mentions.first_name(name), "last name": name.split()[-1]}

    def cell(heading: str) -> str:
        field = field_of(heading) or ""
        return cells.get(letters(heading)) or names.get(field) or life.text(field)

    def filled(found: re.Match[str]) -> str:
        text = cell(found[2]) if field_of(found[2]) == "about" else _in_one_clause(cell(found[2]))
        return _with_article(text, found[1]) if found[1] and english() else found[0].partition("{")[0] + text

    for clause in (one for part in statements(life.template) for one in prose.sentences(part)):
        if all(map(cell, placeholders(clause))):
            yield _PLACEHOLDER.sub(filled, clause)
            continue
        for heading in filter(cell, placeholders(clause)):
            if field_of(heading) == "about":
                yield cell(heading)
            elif field_of(heading) not in ("name", *names):
                yield _plainly(names["first name"], heading, _in_one_clause(cell(heading)))


def _from_cells(life: Life, job: Job | None) -> Iterator[str]:
    """What they do comes first, since that is how others think of them. A long cell becomes memories."""
    name, first = life.person.name, mentions.first_name(life.person.name)
    said = set()
    if job and job.kind != "jobless" and english():
        said = {"occupation", "employer"}
        at = f" at {life.cell('employer')}" if life.tells("employer") else ""
        yield f"{name} {'works as' if job.kind == 'working' else 'is'} {_with_article(job.title)}{at}"
    for heading in (one for one in life.told if one in life.cells and role_of(one) not in said):
        if len(cell := life.cells[heading]) <= limits.PHRASE_CHARACTERS:
            yield _plainly(first, heading, _in_one_clause(cell))
        else:
            parts = (one for item in statements(cell) for one in prose.sentences(item))
            life.add("memories", [_plainly(first, heading, one.rstrip(".")) for one in parts])


def _plainly(name: str, heading: str, cell: str) -> str:
    return worded("{name}'s {matter}: {cell}.", name=name, matter=" ".join(re.split(r"[\s._]+", heading)), cell=cell)


def _in_one_clause(cell: str) -> str:
    return ", ".join(one.rstrip(".") for one in statements(cell))


def _with_article(noun: str, article: str = "a") -> str:
    return f"{article}{'n' * bool(re.match('(?i)[aeio]|u[^aeiou]{2}', noun))} {noun}"
