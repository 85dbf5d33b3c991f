"""Surveys: many questions put to many residents at one moment, with a table as the result."""

from townsfolk.study.surveys.conducting import Row, conduct
from townsfolk.study.surveys.reading import built_in_text, load_survey
from townsfolk.study.surveys.survey import CONDITIONS, UNDECIDED, Question, Scale, Survey

__all__ = [
    "CONDITIONS",
    "UNDECIDED",
    "Question",
    "Row",
    "Scale",
    "Survey",
    "built_in_text",
    "conduct",
    "load_survey",
]
