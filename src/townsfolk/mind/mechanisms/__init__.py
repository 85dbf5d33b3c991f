"""A mind's side of boards, puzzles, robots and needs."""
