"""Writing on a notice board: at most a reply and a new thread each visit. Code picks the matter, the model words it."""

from townsfolk.mind.books import commitments, news, ties
from townsfolk.mind.conversation import moves, turn
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import estimates
from townsfolk.mind.core.intents import Pin
from townsfolk.mind.core.percepts import Line, Post
from townsfolk.mind.core.records import KnownBoard, Matter, News, Person, Posted
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import boards
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions
from townsfolk.mind.text.mentions import first_name

_EVERYONE = Person(id="", name="everyone")
_BEARS = 250
"""The likeness, in thousandths, from which something in one's own story bears on a post."""
_DEEPEST = 4
"""Nobody answers a post that is this far down a chain of replies."""


async def post(thought: Thought, name: str, posts: list[Post], since: int) -> None:
    board = thought.mind.get(KnownBoard, name)
    assert board
    keen = 55 + estimates.outgoingness(thought.vectors, thought.me) // 3
    if answered := _to_answer(thought, posts, since, keen, board.topic):
        await _reply(thought, board, posts, *answered)
    if matter := _to_raise(thought, board, posts, keen // (3 if answered else 1)):
        done = thought.mind.get(Posted, name) or Posted(key=name)
        thought.put(done.but(memories=(*done.memories, matter.memory)))
        await _write(thought, board, moves.raising(thought, matter), [])


def _to_answer(
    thought: Thought, posts: list[Post], since: int, keen: int, topic: str
) -> tuple[Post, Memory | None, str] | None:
    by_number = {one.number: one for one in posts}
    fresh = [one for one in posts if one.number > since and one.author.id != thought.me.id]
    scored = []
    for one in fresh:
        chain = _chain(one, by_number)
        own = thought.search(f"{one.text} {topic}", 1, lambda memory: _is_own_view(thought, memory))
        bearing = thought.vectors.likeness(f"{one.text} {topic}", [own[0].text])[0] if own else 0
        to_me = len(chain) > 1 and chain[-2].author.id == thought.me.id
        if len(chain) < _DEEPEST:
            odds = keen + bearing // 10 + 25 * to_me - 10 * (len(chain) - 1)
            scored.append((odds, one.number, own[0] if bearing >= _BEARS else None))
    if not scored:
        return None
    odds, number, memory = max(scored, key=lambda one: one[:2])
    why = f"odds of {min(odds, 100)}%, from their character and how much it bears on them"
    if thought.draw("reply") >= odds:
        thought.decide(f"reply to {by_number[number].author.name}", "no", "rule", why)
        return None
    return by_number[number], memory, why


def _is_own_view(thought: Thought, memory: Memory) -> bool:
    """What they think of their neighbours, they keep off the board."""
    private = mentions.people_in(memory.text, ties.known_people(thought)) or memory.text in thought.me.knows
    return memory.kind in ("background", "reflection") and not private


def _chain(last: Post, by_number: dict[int, Post]) -> list[Post]:
    earlier = by_number.get(last.reply_to or 0)
    return [*_chain(earlier, by_number), last] if earlier else [last]


async def _reply(
    thought: Thought, board: KnownBoard, posts: list[Post], answered: Post, memory: Memory | None, why: str
) -> None:
    move = Move("remark", answered.author, notes=(notes.of(thought, memory),) if memory else ())
    for one in commitments.upcoming(thought):
        if one.status in ("accepted", "declined") and thought.memory(one.memory).source.ref == str(answered.number):
            move = Move("accept" if one.status == "accepted" else "refuse", answered.author)
    await _write(thought, board, move, _chain(answered, {one.number: one for one in posts})[-2:])


def _to_raise(thought: Thought, board: KnownBoard, posts: list[Post], odds: int) -> Matter | None:
    """Their own gathering or news comes first, then what they have heard, then something of their own life."""
    done = (thought.mind.get(Posted, board.key) or Posted()).memories
    up = [one.text for one in posts]

    def is_new(memory: int, text: str) -> bool:
        fresh = memory not in done and thought.memory(memory).source.kind != "post"
        return fresh and max(thought.vectors.likeness(text, up), default=0) < news.SAME_NEWS

    for one in commitments.upcoming(thought):
        if one.status == "hosting" and one.memory not in done:
            return Matter(kind="invite", to=_EVERYONE, text=one.what, memory=one.memory, appointment=one.key)
    drawn = thought.draw("thread") < odds or not posts
    for item in sorted(thought.mind.all(News), key=lambda item: (not item.own, -item.memory)):
        if (item.own or drawn) and news.is_worth_telling(thought, item) and is_new(item.memory, item.text):
            return Matter(
                kind="tell", to=_EVERYONE, text=news.as_fact(thought, item), memory=item.memory, news=item.key
            )
    query = board.topic or f"what {first_name(thought.me.name)} is working on lately"
    own = thought.recall(query, int(drawn), lambda m: _is_own_view(thought, m) and is_new(m.id, m.text))
    return Matter(kind="share", to=_EVERYONE, text=notes.of(thought, own[0]), memory=own[0].id) if own else None


async def _write(thought: Thought, board: KnownBoard, move: Move, chain: list[Post]) -> None:
    lines = [Line(speaker=one.author, text=one.text, act=one.act) for one in chain]
    subject = f"reply to {move.to.name}" if chain else f"post on {boards.called(board.key)}"
    if spoken := await turn.write(
        thought, "post", move, lines, None, subject, {"board": board, "called": boards.called(board.key)}
    ):
        thought.intend(
            Pin(board=board.key, text=spoken.text, reply_to=chain[-1].number if chain else None, act=spoken.act)
        )
