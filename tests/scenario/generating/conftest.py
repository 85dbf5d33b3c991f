import asyncio

import pytest

from tests.scenario.generating import lines
from townsfolk.models import Gateway, NoJournal, Progress, Reply
from townsfolk.models.form import with_odds
from townsfolk.scenario.generating.author import Author
from townsfolk.scenario.generating.background import read_background
from townsfolk.scenario.generating.generate import invent_town


class Direct:
    """The stand-in without its server, since a town takes a hundred calls."""

    def __init__(self, interfere):
        self.interfere = interfere

    def model_for(self, purpose):
        return "stand-in"

    async def send(self, request, seed, sender):
        body = {"messages": [{"content": f"{request.messages[-1].content}\n{request.hint}".strip()}], "seed": seed}
        text = self.interfere(request.purpose, lines.answer(body))
        text = lines.answer(body) if text is None else text
        return Reply(with_odds(text, {}) if request.form else text, ""), 0.0


@pytest.fixture(scope="session")
def invent(vectors):
    """`interfere(purpose, answer)` may return another answer."""

    def invent(description, seed=0, interfere=lambda purpose, answer: None):
        gateway = Gateway(Direct(interfere), NoJournal(), seed=seed, reasks=2)
        author = Author(gateway, vectors, read_background(description), seed, Progress())
        return asyncio.run(invent_town(author, "the stand-in"))

    return invent
