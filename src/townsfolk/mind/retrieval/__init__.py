"""Retrieval: the memories that matter now. `score` is the way in."""
