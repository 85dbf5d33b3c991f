"""Planning: the day, its blocks and their steps, and making room for what comes up."""
