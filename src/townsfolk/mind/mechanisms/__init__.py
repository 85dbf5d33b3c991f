"""A mind's side of boards, puzzles and robots."""
