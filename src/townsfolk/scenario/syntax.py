"""Say what a YAML parser's complaint means, in terms of what the author typed."""

import re

from ruamel.yaml.error import YAMLError
from ruamel.yaml.reader import ReaderError

QUOTE_IT = 'If it is part of the text, put the whole text in "double quotes".'
COLON_IN_TEXT = 'The text has a colon, which YAML takes for the start of a field. Put the text in "double quotes".'

_INDENTATION = "Line up the fields of one entry under each other, and write each as `name: value`."
_KEY = r"\s*(?:- +)?[^\s:]+(?: [^\s:]+)?:(?: |$)"


def explain_syntax(error: YAMLError, text: str) -> tuple[int, str]:
    """The line, and the cause with its cure."""
    if isinstance(error, ReaderError):
        line = text.count("\n", 0, error.position) + 1
        return line, f"This line has the control character U+{ord(text[error.position]):04X}. Remove it."
    lines = text.split("\n")
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    line = min(mark.line + 1, len(lines)) if mark else 1
    opened = start.line + 1 if (start := getattr(error, "context_mark", None)) else line
    here = lines[line - 1]

    if here.startswith("%"):
        return line, "This % directive is not one that can be read. Remove the line."
    if "escape" in problem:
        return line, "A backslash in double quotes starts an escape. Write it twice, or use 'single quotes'."
    if "quoted scalar" in context:
        return opened, "A quote opens here and never closes. Add the closing quote."
    if "flow" in context:
        closer = "}" if "mapping" in context else "]" if "sequence" in context else "] or }"
        cure = 'Close it, and put any text inside that has a colon, comma or bracket in "double quotes".'
        return opened, f"A bracket here lacks its {closer}, or holds text that YAML can't read. {cure}"
    if "mapping values are not allowed" in problem:
        return _stray_colon(lines, line, mark.column if mark else 0)
    if "simple key" in context:
        return opened, "This line is not a field. Write `name: value`, with a space after the colon, or indent it."
    if "cannot start any token" in problem or "alias" in context or "anchor" in context or "tag" in context:
        return line, f"YAML gives the first character of this value a meaning of its own. {QUOTE_IT}"
    if "block scalar" in context:
        return line, f"After > or |, the text starts on the next line, indented. {QUOTE_IT}"
    if mark and re.search(r"[\"'\]}]\s*$", here[: mark.column]):
        return line, "Text goes on after a closing quote or bracket. Put the whole text in the other kind of quotes."
    return line, f"This line does not fit the indentation of those above it. {_INDENTATION}"


def _stray_colon(lines: list[str], line: int, column: int) -> tuple[int, str]:
    before = lines[line - 1][: column + 1]
    if not re.fullmatch(_KEY, before):
        return line, COLON_IN_TEXT
    above = next((n for n in range(line - 1, 0, -1) if lines[n - 1].strip()[:1] not in ("", "#")), None)
    if above is not None and not re.match(_KEY, lines[above - 1]):
        return (
            above,
            f"This line needs a colon and a space after its name, or else the next has a stray colon. {QUOTE_IT}",
        )
    return line, f"This line is indented too far, or is text with a colon in it. {_INDENTATION} {QUOTE_IT}"
