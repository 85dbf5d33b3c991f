"""Reading a survey: the built-in one, a YAML file, a table, a text file of one question a line, or parsed data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from townsfolk.files.text import NOT_TEXT, Line, NamedFile, decode_text
from townsfolk.scenario import limits
from townsfolk.scenario.document import Node, parse_document
from townsfolk.scenario.entry import gathered_mistakes
from townsfolk.scenario.mistakes import Mistakes, ScenarioError, quoted
from townsfolk.scenario.source import unpasted, yaml_text
from townsfolk.study.surveys.schema import QuestionEntry, SurveyEntry
from townsfolk.study.surveys.survey import Question, Scale, Survey
from townsfolk.study.surveys.table import survey_in

Source = str | Path | Node | Mapping[str, Any] | Sequence[Any] | None

_LARGEST = 500_000
"""Bytes."""
_AS_YAML = re.compile(r"(?im)^\W*questions\W?:\s*(?:\[|(?:#.*\s*)*-)|^\s*- \{?\s*(?:ask|id|question|text):")
_LIST_MARK = re.compile(r"^\s*(?:[-*•–]\s|Q?\d{1,3}[.):]\s)\s*")
_FORMS = "A survey is a YAML file, a table in CSV or .xlsx, or a text file with one question a line."


def built_in_text() -> str:
    return Path(__file__).with_name("interview.yaml").read_text(encoding="utf-8")


def load_survey(source: Source = None, file: str = "survey") -> Survey:
    """None is the built-in interview, and text is a path. `file` names parsed data in a `ScenarioError`."""
    file = str(source) if isinstance(source, str | Path) else file
    with gathered_mistakes(file) as mistakes:
        if source is None:
            root = parse_document(built_in_text(), mistakes)
        elif isinstance(source, str | Path):
            root = _from_file(Path(source), mistakes)
        else:
            root = source if isinstance(source, Node) else _from_data(source, 1, 0, mistakes)
        if not isinstance(root.value, dict):
            root = Node({"questions": Node(root.value or [], root.line)}, root.line)
        entry = SurveyEntry.read(root, mistakes)
        questions = _questions(entry, mistakes, file)
    mistakes.raise_any()
    if not questions:
        raise mistakes.fatal(root.line, f"There is no question in it. {_FORMS}")
    return Survey(questions, entry.role)


def _from_file(path: Path, mistakes: Mistakes) -> Node:
    try:
        with path.open("rb") as file:
            raw = file.read(_LARGEST + 1)
    except OSError as error:
        raise ScenarioError(f"{path}: The survey can't be read: {error.strerror}. {_FORMS}") from None
    if raw.startswith(b"SQLite format 3\0"):
        raise ScenarioError(f"{path}: This is a run, not a survey. The order is: townsfolk survey RUN FILE")
    if len(raw) > _LARGEST:
        raise mistakes.fatal(1, f"The file is larger than the limit of {_LARGEST:,} bytes. Shorten it.")
    if path.suffix.casefold() in (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods"):
        return survey_in(NamedFile(path, str(path), raw), mistakes)
    if path.suffix.casefold() in (".docx", ".rtf"):
        raise ScenarioError(f"{path}: A {path.suffix} file can't be read as a survey. {_FORMS}")
    if (text := decode_text(raw)) is None:
        raise mistakes.fatal(1, f"This {NOT_TEXT}")
    text = unpasted(text)
    if path.suffix.casefold() in (".yaml", ".yml", ".json") or _AS_YAML.search(text):
        root = parse_document(yaml_text(text, mistakes), mistakes)
        if not isinstance(root.value, str):
            return root
    questions = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if re.fullmatch(r"#\s.*[?？؟]", line):
            cure = "To ask it, put `- ` in front. To leave it out, begin it with `## `."
            mistakes.add(number, f"This line may be a question or a comment. {cure}")
        elif line and not re.match(r"#+(?:\s|$)", line):
            questions.append(Node(_LIST_MARK.sub("", line), number))
    return Node(questions, 1)


def _from_data(data: object, line: int, depth: int, mistakes: Mistakes) -> Node:
    """It has no lines, so a question's number stands for its line."""
    if depth > limits.DEPTH:
        raise mistakes.fatal(line, f"This is nested beyond the limit of {limits.DEPTH} levels. Flatten it.")
    if isinstance(data, Mapping):
        return Node({str(key): _from_data(one, line, depth + 1, mistakes) for key, one in data.items()}, line)
    if isinstance(data, list | tuple):
        numbered = [(number if depth < 2 else line, one) for number, one in enumerate(data, 1)]
        return Node([_from_data(one, number, depth + 2, mistakes) for number, one in numbered], line)
    # An older YAML reader makes truth values of yes and no.
    return Node(None if data is None else ("no", "yes")[data] if isinstance(data, bool) else str(data), line)


def _questions(survey: SurveyEntry, mistakes: Mistakes, file: str) -> tuple[Question, ...]:
    questions: dict[str, Question] = {}
    spans: dict[str, tuple[int, int]] = {}
    shared = _labelled(survey.scale, survey, mistakes)
    for number, entry in enumerate(survey.questions, 1):
        key, is_own = entry.id or f"q{number}", "scale" in entry.given or "choices" in entry.given
        scale = _labelled(
            entry.scale if is_own else shared and replace(shared, labels=()) if entry.low else shared, entry, mistakes
        )
        if key in questions:
            mistakes.add(entry.line_of("id"), f"Another question has the id {quoted(key)}. Give each its own.")
        if entry.choices and scale:
            mistakes.add(entry.line_of("scale"), "A question has `choices` or a `scale`, not both. Remove one.")
        if (entry.subscale or entry.reverse) and not scale and not mistakes.found:
            cure = "Give it a `scale`, or give one for all the questions."
            mistakes.add(
                entry.line, f"A question that is reversed, or is in a subscale, is answered by a number. {cure}"
            )
        if entry.subscale and scale and spans.setdefault(entry.subscale, span := (scale.least, scale.most)) != span:
            mistakes.add(entry.line, f"The questions of {quoted(entry.subscale)} have scales of other ranges. Use one.")
        where = entry.line.file if isinstance(entry.line, Line) and entry.line.file else file
        # A shared instruction tells how to use the shared scale, if there is one.
        instruction = entry.instruction or ("" if is_own and shared else survey.instruction)
        scoring = instruction, entry.subscale, entry.reverse
        questions[key] = Question(
            key, entry.ask, entry.area, entry.choices, scale, f"{where}:{int(entry.line)}", *scoring
        )
    for entry in (one for one in survey.questions if one.subscale in questions):
        mistakes.add(entry.line, f"{quoted(entry.subscale)} names a subscale and a question. Rename one.")
    return tuple(questions.values())


def _labelled(scale: Scale | None, entry: QuestionEntry | SurveyEntry, mistakes: Mistakes) -> Scale | None:
    ends = entry.low, entry.high
    if any(ends) and (scale or "scale" not in entry.given):
        if scale and not scale.labels and all(ends) and entry.low.casefold() != entry.high.casefold():
            return replace(scale, labels=ends)
        cure = "Give both, like `scale: 1-5`, `low: never`, `high: always`."
        mistakes.add(entry.line, f"`low` and `high` name the two ends of a scale of numbers. {cure}")
    return scale
