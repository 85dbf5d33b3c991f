"""Writing on a notice board: at most a reply and a new thread each visit.

A draw decides whether either crosses the resident's mind. The model chooses the act or the matter, as it does in talk.
"""

from collections.abc import Callable
from typing import cast

from townsfolk.mind.books import commitments, news, secrets, ties
from townsfolk.mind.conversation import matters, moves, offers, responses, turn
from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import clock, estimates, questions
from townsfolk.mind.core.entries import ActKind, Commitment, Matter, News
from townsfolk.mind.core.intents import Pin, Think
from townsfolk.mind.core.percepts import Line, Post
from townsfolk.mind.core.records import KnownBoard, Person, Posted
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import boards
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions
from townsfolk.mind.text.mentions import first_name

_EVERYONE = Person(id="", name="everyone")
_WEIGHING_IN: tuple[ActKind, ...] = ("agree", "disagree", "enquire", "tease")
"""What anyone may do with a view that is put in public."""
_BEARS = 250
"""The likeness, in thousandths, from which something in one's own story bears on a post."""
_DEEPEST = 4
"""Nobody answers a post that is this far down a chain of replies."""


async def post(thought: Thought, name: str, posts: list[Post], since: int) -> None:
    board, by_number = thought.mind.get(KnownBoard, name), {one.number: one for one in posts}
    assert board
    fresh = [_chain(one, by_number) for one in posts if one.number > since and one.author.id != thought.me.id]
    if any((one := boards.gathering_in(thought, chain[-1])) and one.status == "invited" for chain in fresh):
        # Another thought is weighing an invitation, and the reply must agree with it.
        arguments = {"name": name, "posts": [one.model_dump() for one in posts], "since": since}
        thought.intend(Think(kind="post", subject=name, arguments=arguments))
        return
    keen = 55 + estimates.outgoingness(thought.vectors, thought.me) // 3
    replied = await _reply(thought, board, [chain for chain in fresh if _is_open(chain)], keen)
    drawn = thought.draw("thread") < keen // (3 if replied else 1) or not posts
    await _start_thread(thought, board, await _matters(thought, board, posts, drawn))


def _chain(last: Post, by_number: dict[int, Post]) -> list[Post]:
    earlier = by_number.get(last.reply_to or 0)
    return [*_chain(earlier, by_number), last] if earlier else [last]


def _is_open(chain: list[Post]) -> bool:
    """A yes or a no to an invitation leaves nothing to say."""
    return len(chain) < _DEEPEST and moves.kind_of(_line(chain[-1])) not in ("accept", "refuse")


def _line(one: Post) -> Line:
    return Line(speaker=one.author, text=one.text, act=one.act)


async def _reply(thought: Thought, board: KnownBoard, chains: list[list[Post]], keen: int) -> bool:
    """To the post that bears most on the resident."""
    if not chains:
        return False
    odds, chain = max(((keen + _pull(thought, board, one), one) for one in reversed(chains)), key=lambda pair: pair[0])
    answered, drawn = chain[-1], thought.draw("reply") < odds
    why = f"odds of {min(odds, 100)}%, from their character and how much it bears on them"
    thought.decide(f"whether to answer {answered.author.name}", "yes" if drawn else "no", "rule", why, kind="post")
    if drawn:
        await _write(thought, board, await _response(thought, board, chain), chain[-2:])
    return drawn


def _pull(thought: Thought, board: KnownBoard, chain: list[Post]) -> int:
    """What a post adds to the odds, in per cent, of a reply."""
    query = f"{chain[-1].text} {board.topic}"
    own = [one.text for one in thought.search(query, 1, _own_views(thought))]
    asked = _is_to_me(thought, chain) or _weighed(thought, chain[-1]) is not None
    return sum(thought.vectors.likeness(query, own)) // 10 + 25 * asked - 10 * (len(chain) - 1)


def _is_to_me(thought: Thought, chain: list[Post]) -> bool:
    return len(chain) > 1 and chain[-2].author.id == thought.me.id


def _weighed(thought: Thought, answered: Post) -> Commitment | None:
    one = boards.gathering_in(thought, answered)
    return one if one and one.status in ("accepted", "declined") else None


async def _response(thought: Thought, board: KnownBoard, chain: list[Post]) -> Move:
    answered, author = chain[-1], chain[-1].author
    if gathering := _weighed(thought, answered):
        if gathering.status == "accepted":
            return Move("accept", author)
        return Move("refuse", author, notes=await _excuse(thought, gathering))
    line = _line(answered)
    verdict = await responses.verdict_on(thought, line, line.text, None) if moves.kind_of(line) == "tell" else None
    if verdict and verdict.chosen.option != "believe":
        return Move("doubt", author, notes=verdict.reasons)
    kind, views = moves.kind_of(line), await _views_on(thought, f"{answered.text} {board.topic}")
    options = moves.RESPONSES.get(kind, _WEIGHING_IN) if kind == "tell" or _is_to_me(thought, chain) else _WEIGHING_IN
    tie = notes.familiar(thought, ties.in_words(thought, author)) if not ties.is_stranger(thought, author) else ""
    shown = {"them": first_name(author.name), "tie": tie, "notes": views, "line": answered.text}
    # A draw would at times have them take the side that they are against, in public.
    subject = f"response to {author.name}"
    act = await questions.settle(thought, "respond", options, shown, subject, answered.text, "response")
    return Move(cast(ActKind, act), author, notes=views)


async def _excuse(thought: Thought, gathering: Commitment) -> tuple[str, ...]:
    """The reason in the books may be a secret, or what they think of the host."""
    clash = offers.clash_of(thought, gathering, helping=False)[1]
    if clash and not await secrets.is_secret(thought, clash):
        return (clash,)
    return await _views_on(thought, f"Would {first_name(thought.me.name)} like {gathering.what}?")


async def _views_on(thought: Thought, words: str) -> tuple[str, ...]:
    found = thought.recall(words, max(2, thought.settings.memories_in_prompt // 2), _own_views(thought), least=_BEARS)
    return tuple(notes.of(thought, one) for one in reversed(await secrets.without(thought, found)))


def _own_views(thought: Thought) -> Callable[[Memory], bool]:
    """What they think of their neighbours, they keep off the board."""
    people = ties.known_people(thought)
    return lambda memory: (
        memory.kind in ("background", "reflection")
        and not (memory.text in thought.me.knows or mentions.people_in(memory.text, people))
    )


async def _matters(thought: Thought, board: KnownBoard, posts: list[Post], drawn: bool) -> list[Matter]:
    """Their own gatherings and news, and if `drawn`, what they have heard and a view of their own."""
    done, up = (thought.mind.get(Posted, board.key) or Posted()).memories, [one.text for one in posts]

    def is_new(memory: Memory, text: str) -> bool:
        fresh = memory.id not in done and memory.source.kind != "post"
        return fresh and max(thought.vectors.likeness(text, up), default=0) < news.SAME_NEWS

    found = []
    for one in commitments.upcoming(thought):
        if one.status == "hosting" and one.memory not in done:
            text = f"{commitments.title(thought, one)} {clock.say_day(one.start, thought.now)}"
            found.append(Matter(kind="invite", to=_EVERYONE, text=text, memory=one.memory, appointment=one.key))
    for item in sorted(thought.mind.all(News), key=lambda item: (not item.own, -item.memory)):
        if (
            (item.own or drawn)
            and news.is_worth_telling(thought, item)
            and is_new(thought.memory(item.memory), item.text)
        ):
            text = news.as_fact(thought, item)
            found.append(Matter(kind="tell", to=_EVERYONE, text=text, memory=item.memory, news=item.key))
    query, is_own = board.topic or f"what {first_name(thought.me.name)} is working on lately", _own_views(thought)
    for view in thought.recall(query, 2, lambda one: is_own(one) and is_new(one, one.text)) if drawn else []:
        found.append(Matter(kind="share", to=_EVERYONE, text=notes.of(thought, view), memory=view.id))
    public = {one.id for one in await secrets.without(thought, (thought.memory(one.memory) for one in found))}
    return [one for one in found if one.memory in public or one.kind == "invite"]


async def _start_thread(thought: Thought, board: KnownBoard, found: list[Matter]) -> None:
    if not found:
        return
    called, about = boards.called(board.key), f"It is for posts on {board.topic or 'anything'}."
    menu = {kind: next(one for one in found if one.kind == kind) for kind in dict.fromkeys(one.kind for one in found)}
    shown = {"them": called, "tie": about, "scene": "", "talked": 0, "matters": menu}
    chosen = await questions.choose(thought, "approach", [*menu, matters.NOTHING], shown)
    labels: dict[str, str] = {kind: f"{kind}: {one.text}" for kind, one in menu.items()}
    odds = {labels.get(kind, kind): share for kind, share in chosen.odds.items()}
    thought.decide(
        f"what to post on {called}", labels.get(chosen.option, chosen.option), chosen.by, kind="matter", options=odds
    )
    if matter := next((one for one in found if one.kind == chosen.option), None):
        done = thought.mind.get(Posted, board.key) or Posted(key=board.key)
        thought.put(done.but(memories=(*done.memories, matter.memory)))
        await _write(thought, board, moves.raising(thought, matter), [])


async def _write(thought: Thought, board: KnownBoard, move: Move, chain: list[Post]) -> None:
    called = boards.called(board.key)
    subject, shown = f"reply to {move.to.name}" if chain else f"post on {called}", {"board": board, "called": called}
    if spoken := await turn.write(thought, "post", move, [_line(one) for one in chain], None, subject, shown):
        reply_to = chain[-1].number if chain else None
        thought.intend(Pin(board=board.key, text=spoken.text, reply_to=reply_to, act=spoken.act))
