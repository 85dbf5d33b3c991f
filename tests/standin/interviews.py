"""The stand-in's answers on interviews."""

ANSWERS = {}
