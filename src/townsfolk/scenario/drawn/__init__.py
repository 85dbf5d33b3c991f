"""Towns that are drawn in Tiled."""
