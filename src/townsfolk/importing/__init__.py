"""Bringing over the towns and runs of the original Generative Agents code."""

from townsfolk.importing.files import BadOriginal
from townsfolk.importing.importer import Imported, import_folder

__all__ = ["BadOriginal", "Imported", "import_folder"]
