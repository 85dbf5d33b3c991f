"""Game time: joins minds to the world, and is the only writer of a run."""
