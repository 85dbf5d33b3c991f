"""What a mind has taken in and not yet read. Taking in never waits for the model, and only the model reads."""

from townsfolk.character.card import Unheard
from townsfolk.character.doors import Door
from townsfolk.character.life import Life
from townsfolk.mind import arrival
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.records import Person, Unread

_MOST = 8
"""Lines. After a long outage the earlier ones stay memories, and enter no books."""
STORY = Think(kind="read", arguments={"whole": True})


def add(life: Life, think: Think) -> None:
    one = Unheard.model_validate(think.arguments)
    one = one.but(heard=one.heard.but(earlier=one.heard.earlier[-1:]))
    life.card = life.card.but(unheard=(*life.card.unheard, one)[-_MOST:])


def has_story(life: Life, other: Person | None = None) -> bool:
    """Whether any of the description is unread. With an `other`, the ties to the rest can wait."""
    unread = (one.key for one in life.mind.all(Relationship) if one.unread)
    aims = other is None and (story := life.mind.get(Unread)) is not None and story.aims
    return aims or arrival.is_behind(life.mind) or any(other is None or key == other.id for key in unread)


async def read(life: Life, door: Door, other: Person | None = None) -> None:
    """What the model fails to read stays unread."""
    if has_story(life, other):
        await read_story(life, door)
    while life.card.unheard and not door.trouble:
        one = life.card.unheard[0]
        think = Think(kind="hear", arguments={"heard": one.heard, "memory": one.memory})
        # Its `tomorrow` is counted from when it was said.
        outcome = await life.think_through(think, door, life.mind.stream.get(one.memory).time)
        if one in life.card.unheard and not door.trouble:
            life.card = life.card.but(unheard=life.card.unheard[1:])
            life.land(outcome)


async def read_story(life: Life, door: Door) -> None:
    outcome = await life.think_through(STORY, door)
    if not door.trouble:
        life.land(outcome)
