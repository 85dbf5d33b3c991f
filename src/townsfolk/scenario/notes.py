"""Cut a text or Markdown file into memories."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

_LONG_PARAGRAPH = 300  # characters: several memories share one prompt
_WRAPPED_WIDTH = 40  # columns: no editor wraps narrower

_FRONT_MATTER = re.compile(r"\A(---|\+\+\+) *\n(?=[\w-]+ *[:=]).*?\n(\1|\.\.\.) *$", re.DOTALL | re.MULTILINE)
_FINISHED = re.compile(r"[.!?…。！？][\"'”’»)」』]*$")
_TITLE = re.compile(r"\b(?:Mrs?|Ms|Dr|Prof|St|Mt|Jr|Sr|Mme|Mlle|vs|[A-HJ-Z]|e\.g|i\.e)\.$")
_GAP = re.compile(r"(?:(?<=[.!?…])|(?<=[.!?…][\"'”’»)])) |(?<=[。！？])(?![」』”。！？])")


def memories_in(text: str) -> Iterator[tuple[int, str]]:
    """Each with the line on which its paragraph starts."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = re.sub(r"(?m)^([ \t]*)[•◦▪‣–][ \t]+", r"\1- ", text)
    # Indented text is a paragraph's first line far more often than it is code.
    tokens = MarkdownIt().enable(["strikethrough", "table"]).disable(["code", "html_block"]).parse(_uncommented(text))
    for number, lines in _paragraphs(tokens):
        for passage in unwrapped(lines):
            for memory in _sentences(passage) if len(passage) > _LONG_PARAGRAPH else [passage]:
                yield number, memory


def _uncommented(text: str) -> str:
    return re.sub(r"(?s)<!--.*?(?:-->|\Z)", lambda found: "\n" * found[0].count("\n"), text)


def _paragraphs(tokens: Sequence[Token]) -> Iterator[tuple[int, list[str]]]:
    cells: list[str] = []
    for before, token in pairwise(tokens):
        if token.type == "inline" and before.type == "td_open":
            cells.append(_plain(token))
        elif token.type == "inline" and (before.type == "paragraph_open" or _above_a_rule(before, token)):
            yield _line(token), re.sub(r"^\[[ xX]\] ", "", _plain(token)).split("\n")
        elif token.type == "fence":
            yield _line(token), token.content.split("\n")
        if token.type == "tr_open":
            row = _line(token)
        elif token.type == "tr_close":
            yield row, [", ".join(filter(None, cells))]
            cells = []


def _above_a_rule(opening: Token, inline: Token) -> bool:
    """Markdown makes a heading of a whole paragraph that has `---` right below it."""
    return opening.markup in ("-", "=") and ("\n" in inline.content or _finished(inline.content))


def _line(token: Token) -> int:
    return token.map[0] + 1 if token.map else 1


def _plain(inline: Token) -> str:
    return "".join(
        part.content if part.type in ("text", "code_inline") else "\n" if part.type.endswith("break") else ""
        for part in inline.children or ()
    )


def unwrapped(written: Sequence[str]) -> list[str]:
    """Lines are memories of their own, unless they break in the middle of a sentence."""
    lines = [" ".join(line.split()) for line in written if line.strip()]
    if not lines:
        return []
    capitalised, punctuated = not lines[0][0].islower(), _finished(lines[-1])
    wraps = [
        not _finished(line)
        and ((capitalised and following[0].islower()) or (punctuated and _width(line) >= _WRAPPED_WIDTH))
        for line, following in pairwise(lines)
    ]
    # In wrapped text, a line ends with its sentence only by chance.
    all_wrapped = sum(wraps) * 2 >= len(wraps)
    passages = lines[:1]
    for line, wrapped in zip(lines[1:], wraps, strict=True):
        if wrapped or (all_wrapped and punctuated):
            passages[-1] += line if _width(passages[-1][-1] + line[0]) == 4 else f" {line}"
        else:
            passages.append(line)
    return passages


def _sentences(passage: str) -> list[str]:
    found: list[str] = []
    for piece in filter(None, map(str.strip, _GAP.split(passage))):
        if found and (piece[0].islower() or not _finished(found[-1])):
            found[-1] += f" {piece}"
        else:
            found.append(piece)
    return found


def _finished(text: str) -> bool:
    return bool(_FINISHED.search(text[-8:])) and not _TITLE.search(text[-8:])


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
