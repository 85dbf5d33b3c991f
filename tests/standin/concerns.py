"""The stand-in's answers on concerns."""

ANSWERS = {}
