"""Notice boards as the world sees them: what is pinned up, and what a reader is shown."""

from townsfolk.engine import offers
from townsfolk.engine.bodies import Pinned
from townsfolk.engine.stage import Stage
from townsfolk.mind.core.intents import Pin
from townsfolk.mind.core.percepts import Post, Read
from townsfolk.mind.core.records import Person
from townsfolk.world import Object

_IN_VIEW = 12
"""A reader sees so many of the latest posts, and those that they answer."""


def put_up(stage: Stage) -> None:
    """The posts that a scenario begins with."""
    residents = {person.name: person for person in stage.setup.people.values()}
    for board in stage.setup.scenario.boards:
        for notice in board.posts:
            author = residents.get(notice.by) or Person(id="", name=notice.by)
            post = Post(number=len(stage.posts) + 1, author=author, text=notice.text)
            stage.put_post(Pinned(board=board.name, post=post))


def pin(stage: Stage, resident: str, new: Pin, thought: str) -> None:
    author = stage.setup.person(resident)
    post = Post(number=len(stage.posts) + 1, author=author, text=new.text, reply_to=new.reply_to, act=new.act)
    stage.put_post(Pinned(board=new.board, post=post, thought=thought))
    stage.tell(resident, Read(board=new.board, posts=_with_context(stage, [post.number]), own=True))


def show(stage: Stage, resident: str, meant: str | None, item: Object | None) -> None:
    """A resident has settled to a step. They read the board that they came for, or that their object is."""
    for board in stage.setup.scenario.boards:
        if board.name == meant or (item and item.id == board.object):
            numbers = sorted(number for number, pinned in stage.posts.items() if pinned.board == board.name)
            posts = _with_context(stage, numbers[-_IN_VIEW:])
            places = {place.name: place for post in posts for place in offers.places_meant(stage.setup, post.text)}
            named = tuple(offers.from_outside(place, resident) for place in places.values())
            stage.tell(resident, Read(board=board.name, posts=posts, named=named))


def _with_context(stage: Stage, numbers: list[int]) -> tuple[Post, ...]:
    for number in numbers:
        if (answered := stage.posts[number].post.reply_to) and answered not in numbers:
            numbers.append(answered)
    return tuple(stage.posts[number].post for number in sorted(numbers))
