"""The stand-in's answers on plans."""

ANSWERS = {}
