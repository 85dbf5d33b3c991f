"""Notice boards: what was posted, in answer to what, and who read it."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime

from townsfolk.mind.core import clock
from townsfolk.study.measures.record import Record


@dataclass(frozen=True)
class Posting:
    time: datetime
    author: str
    number: int
    thread: int
    """The number of the post that began it."""
    reply_to: int | None
    text: str
    read_by: tuple[str, ...]
    planted: bool
    """The scenario put it up."""


@dataclass(frozen=True)
class Forum:
    name: str
    rules: tuple[str, ...]
    posts: tuple[Posting, ...]

    @property
    def written(self) -> list[Posting]:
        return [one for one in self.posts if not one.planted]


def forums(record: Record) -> tuple[Forum, ...]:
    if not record.setup.scenario.boards:
        return ()
    readers: dict[str, list[str]] = defaultdict(list)
    query = "SELECT DISTINCT source_id, resident FROM memories WHERE source = 'post' AND time <= ? ORDER BY time, 2"
    for ref, resident in record.run.db.execute(query, (record.at,)):
        readers[ref].append(resident)
    threads: dict[int | None, int] = {}
    posts: dict[str, list[Posting]] = defaultdict(list)
    for time, pinned in record.posts.values():
        post = pinned.post
        thread = threads[post.number] = threads.get(post.reply_to, post.number)
        read_by = tuple(record.name(one) for one in readers[str(post.number)] if one != post.author.id)
        author = record.setup.names.get(post.author.id, post.author.name)
        about = (post.number, thread, post.reply_to, post.text, read_by, not pinned.thought)
        posts[pinned.board].append(Posting(clock.to_datetime(time), author, *about))
    return tuple(Forum(one.name, one.rules, tuple(posts[one.name])) for one in record.setup.scenario.boards)
