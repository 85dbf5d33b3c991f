"""Answering a question from outside the story. The caller discards the outcome, so it leaves no trace.

The model reads what the question is after (`inquiry`), code fetches what bears on it (`grounds`), and the model
answers from that, in words (`open_answer`) or with a choice (`poll`).
"""

from townsfolk.mind.interview.open_answer import answer, reply

__all__ = ["answer", "reply"]
