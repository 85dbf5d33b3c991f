"""Towns that are drawn in Tiled.

A file becomes a town in stages: `sheet` opens it, `marks` and `ground` read what is marked and what blocks, and
`building` makes a `TownMap` of those. `reading.read_map` does all that, and `writing.save_new_map` goes the other way.
"""
