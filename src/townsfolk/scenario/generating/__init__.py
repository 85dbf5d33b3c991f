"""Invent a town from a few words. Code keeps the books, and the model finds the words."""

from townsfolk.scenario.generating.author import Unusable
from townsfolk.scenario.generating.background import read_background
from townsfolk.scenario.generating.generate import generate
from townsfolk.scenario.generating.journal import journal_path

__all__ = ["Unusable", "generate", "journal_path", "read_background"]
