"""The stand-in's answers on mechanisms."""

ANSWERS = {}
