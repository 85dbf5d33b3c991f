"""Invent a town from a few words. Code keeps the books, and the model finds the words."""

from townsfolk.scenario.generating.author import Unusable
from townsfolk.scenario.generating.background import read_background
from townsfolk.scenario.generating.generate import generate

__all__ = ["Unusable", "generate", "read_background"]
