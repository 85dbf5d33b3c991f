"""A seeded simulation: a drawn town is run once in peace and once through every trouble, and must end the same.

`python -m tests.simulation FIRST LAST` runs a range of seeds.
"""
