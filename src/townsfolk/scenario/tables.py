"""The tables that a scenario names."""

import re

from townsfolk.files.tables import BadRow, Score, Table, read_table
from townsfolk.files.text import NamedFile
from townsfolk.scenario.mistakes import Mistakes


def named_table(file: NamedFile, score: Score, example: str, mistakes: Mistakes) -> Table:
    """Raises ValueError."""
    try:
        return read_table(file, score, example)
    except BadRow as error:
        raise mistakes.fatal(error.line, error.message) from None


def statements(cell: str) -> list[str]:
    """Semicolons and line breaks both separate them."""
    return list(filter(None, map(str.strip, re.split("[;；\n]", cell))))
