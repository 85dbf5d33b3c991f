"""Where a memory came from, and the words that it holds."""

from dataclasses import replace
from typing import Literal

from townsfolk.mind.core.records import Person
from townsfolk.study.measures.record import Line, Record, Trace
from townsfolk.study.measures.words import Words

How = Literal["seed", "whisper", "told", "overheard", "seen", "read", "own", "imported"]
"""`own` is what a resident said or concluded with no earlier memory of it."""


def source_of(record: Record, trace: Trace) -> tuple[How, str | None]:
    """How it reached the resident, and from whom: an id, or the name on a post from outside the town."""
    match trace.source:
        case "utterance" if line := line_of(record, trace):
            if line.speaker == trace.resident:
                return "own", None
            return "told" if line.listener == trace.resident else "overheard", line.speaker
        case "action":
            actor = trace.ref.rpartition("/")[0]
            return ("own", None) if actor == trace.resident else ("seen", actor)
        case "post":
            author = _author(record, trace)
            source = (author.id or author.name) if author else None
            return ("own", None) if author and author.id == trace.resident else ("read", source)
        case "import":
            return "seed" if trace.kind == "background" else "imported", None
        case "seed":
            return "seed", None
        case "input":
            return "whisper", None
        case "object" | "mechanism":
            return "seen", None
    return "own", None


def line_of(record: Record, trace: Trace) -> Line | None:
    return record.lines.get(trace.ref) if trace.kind == "speech" and trace.source == "utterance" else None


def words_of(record: Record, trace: Trace) -> tuple[Words, tuple[Words, ...]]:
    """Its words with whoever `I` and `you` are in them, and the lines that were heard just before."""
    if line := line_of(record, trace):
        return replace(_spoken(line), remembered=trace.text), tuple(map(_spoken, record.before(line, trace.resident)))
    if trace.source == "post":
        text, author = trace.text.partition('"')[2].removesuffix('"') or trace.text, _author(record, trace)
        return Words(text, author.id if author and author.id else None), ()
    # Only these are ever in the first person. The rest are the same for all who have them, and are judged once.
    own = trace.source in ("seed", "input") or trace.kind in ("reflection", "background")
    return Words(trace.text, trace.resident if own else None), ()


def _spoken(line: Line) -> Words:
    return Words(line.text, line.speaker, line.listener)


def _author(record: Record, trace: Trace) -> Person | None:
    return record.posts[trace.ref][1].post.author if trace.ref in record.posts else None
