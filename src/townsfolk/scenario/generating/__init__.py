"""Invent a town, or only its people, from a few words. Code keeps the books, and the model finds the words."""

from townsfolk.scenario.generating.author import Author, Unusable
from townsfolk.scenario.generating.background import Background, read_background
from townsfolk.scenario.generating.cast import Cast, invent_cast
from townsfolk.scenario.generating.generate import Generated, generate
from townsfolk.scenario.generating.journal import journal_path

__all__ = ["Author", "Background", "Cast", "Generated", "Unusable", "generate", "invent_cast", "journal_path", "read_background"]
