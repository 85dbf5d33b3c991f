"""Bringing over the towns and runs of the original Generative Agents code."""
