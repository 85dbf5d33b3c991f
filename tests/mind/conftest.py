from datetime import datetime

import pytest

from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.records import KnownPlace, Profile, Summary
from townsfolk.mind.core.settings import settings_for
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Faculties, Thought
from townsfolk.mind.memory import Memory, Source
from townsfolk.models import Caller, Entailer


@pytest.fixture
def think(vectors):
    """Begins a thought of Ann's, on Monday 6 May 2024 at 9 am. She is a friend of Bo, and asks no model."""

    def think(*records, seed=0, memories=(), days_ago=0, **profile):
        mind = MindState(
            [
                Profile(id="ann", name="Ann Lee", about="Ann mends nets.", home="Hut", **profile),
                Summary(character="Ann mends nets."),
                KnownPlace(key="Hut", private=True, own=True),
                KnownPlace(key="Gull Cafe"),
                KnownPlace(key="The Anchor"),
                Relationship(key="bo", name="Bo Vik", closeness=55, tie="Bo is a friend."),
                *records,
            ]
        )
        now = clock.from_datetime(datetime(2024, 5, 6, 9))
        for number, text in enumerate(memories, 1):
            kind = "speech" if " said to " in text else "background"
            mind.stream.add(Memory(number, now - days_ago * clock.DAY, kind, text, 4, Source("seed")))
        return Thought(
            mind, Faculties(None, vectors, Entailer(), settings_for("lean"), seed), Caller("ann", "test", now, now)
        )

    return think
