"""The stand-in's answers on insights."""

ANSWERS = {}
