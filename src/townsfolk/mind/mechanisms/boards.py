"""Going to a notice board, and reading it. A post is taken in much as a line that is heard."""

from townsfolk.mind import feelings, reader
from townsfolk.mind.books import commitments, invitations, news
from townsfolk.mind.conversation import hearing
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.entries import Commitment
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Heard, Line, Post, Read, TalkEnded
from townsfolk.mind.core.records import Block, KnownBoard, KnownPlace
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import prose

_READING, _THE_WAY, _LATER = 5 * MINUTE, 10 * MINUTE, 30 * MINUTE
_YIELDING = ("free", "habit", "work", "wish", "appointment")


def called(board: str) -> str:
    """`the notice board`, but `Gull Point Online`."""
    return f"the {board}" if board[:1].islower() and not board.startswith("the ") else board


def know_of(thought: Thought, board: KnownBoard) -> None:
    thought.put(board.but(next=thought.now + MINUTE * (1 + thought.draw(board.key, board.every // MINUTE))))


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    return [
        (one.next, Think(kind="browse", subject=one.key, arguments={"name": one.key}, at_once=True))
        for one in mind.all(KnownBoard)
    ]


async def browse(thought: Thought, name: str) -> None:
    """It is read where one happens to be, or walked to in free time."""
    board, block = thought.mind.get(KnownBoard, name), agenda.block_at(thought.mind, thought.now)
    assert board
    at_hand = block is not None and board.place in (None, block.place)
    end = thought.now + _READING + _THE_WAY * (not at_hand)
    place = thought.mind.get(KnownPlace, board.place or "")
    reachable = at_hand or (place is not None and place.admits(thought.now, end))
    if not (block and reachable and block.kind in (_YIELDING if at_hand else ("free",))):
        thought.put(board.but(next=thought.now + _LATER))
        return
    pause = board.every * (75 + thought.draw("pause", 50)) // 100
    thought.put(board.but(next=thought.now + pause // MINUTE * MINUTE))
    visit = Block(
        id=f"read/{name}/{thought.now}",
        kind="wait",
        text=f"reading {called(name)}",
        start=thought.now,
        end=end,
        place=board.place or block.place,
        object=board.object or block.object,
        emoji="📌" if board.place else "📱",
        importance=1,
        reads=name,
    )
    agenda.revise(thought, visit, "they have not read it for a while")


async def read(thought: Thought, seen: Read) -> None:
    if (board := thought.mind.get(KnownBoard, seen.board)) is None:
        return
    by_number = {post.number: post for post in seen.posts}
    if seen.own:
        await _take_in(thought, seen.board, seen.posts[-1], by_number.get(seen.posts[-1].reply_to or 0))
        return
    for post in seen.posts:
        if post.number > board.read_up_to and post.author.id != thought.me.id:
            await _take_in(thought, seen.board, post, by_number.get(post.reply_to or 0))
    thought.put(board.but(read_up_to=max([board.read_up_to, *by_number])))
    arguments = {"name": seen.board, "posts": [one.model_dump() for one in seen.posts], "since": board.read_up_to}
    thought.intend(Think(kind="post", subject=seen.board, arguments=arguments))


async def _take_in(thought: Thought, board: str, post: Post, answered: Post | None) -> None:
    to_me = answered is not None and answered.author.id == thought.me.id
    weight = max(hearing.importance_of(thought, one, post.act) for one in (post.text, *prose.sentences(post.text)))
    verb = f"replied to {answered.author.name} on" if answered else "posted on"
    text = f'{post.author.name} {verb} {called(board)}: "{post.text}"'
    said = {"speaker": post.author.name, "act": post.act.kind if post.act else ""}
    source = Source("post", str(post.number))
    memory = thought.remember("speech", text, max(weight, 4 * to_me), source, "encoder", **said)
    if post.author.id == thought.me.id:
        return
    if to_me:
        feelings.take_in(thought, post.text, text, post.author)
        # A posted invitation is put to whoever answers it.
        if answered and (asked := gathering_in(thought, answered)):
            thought.put(asked.but(awaiting=(*asked.awaiting, post.author.id)))
    # A post with no act costs each of its readers a question, which a dull one is not worth.
    if not (post.act or weight >= news.NEWSWORTHY or reader.names_a_time(post.text)):
        return
    line, me = Line(speaker=post.author, text=post.text, act=post.act), thought.me.person
    where = {"utterance": f"post/{post.number}", "conversation": "", "place": None}
    heard = Heard.model_validate({"line": line, "earlier": (), "members": (post.author, me), "to": me, **where})
    await hearing.take_in(thought, heard, memory)
    invitations.after_talk(thought, TalkEnded(conversation="", others=(post.author,), lines=(line,)))


def gathering_in(thought: Thought, post: Post) -> Commitment | None:
    """The one to come that a post tells of, by its act or as the resident read it."""
    key, source = invitations.key_of(thought, post.act.event if post.act else None), Source("post", str(post.number))
    told = (
        one for one in commitments.upcoming(thought) if one.key == key or thought.memory(one.memory).source == source
    )
    return next(told, None)
