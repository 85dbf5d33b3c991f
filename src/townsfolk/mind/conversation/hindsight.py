"""Looking back on a conversation that had something at stake: how it left the resident feeling."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise

from townsfolk.mind.books import regard, secrets, ties
from townsfolk.mind.conversation import moves
from townsfolk.mind.conversation.moves import kind_of
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Line, TalkEnded
from townsfolk.mind.core.records import Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text.languages import worded

_FEELINGS = ("unchanged", "warmer", "cooler", "furious", "sorry")
_WARMING = ("apologise", "apology", "forgive", "concede", "agree", "raise", "accept", "confide")
_HARSH = ("insult", "retort", "rebuff", "snub")
_MOST_LINES = 6


def consider(thought: Thought, ended: TalkEnded) -> None:
    """In a group, only the two between whom it was look back. One who has forgiven has made up their mind."""
    me, staked = thought.me.id, _staked(thought, ended.lines)
    pairs = [{line.speaker.id, line.to or me} for line in staked]
    partners = [one for one in ended.others if {me, one.id} in pairs or (staked and len(ended.others) == 1)]
    if thought.settings.reflects and partners and "forgive" not in _acts_of(thought.me.person, ended.lines):
        theirs = tuple(line for line in ended.lines if line.speaker.id in (me, partners[0].id))
        arguments = ended.but(others=tuple(partners[:1]), lines=theirs).model_dump(mode="json")
        thought.intend(Think(kind="look_back", subject=ended.conversation, arguments=arguments))


def _staked(thought: Thought, lines: Sequence[Line]) -> list[Line]:
    return [*moves.at_stake(lines), *_telling(thought, lines)]


def _telling(thought: Thought, lines: Sequence[Line]) -> list[Line]:
    """The others' lines that count without a quarrel: a refusal, a favour, a confidence, and all that is typed."""
    granted = [one for asked, one in pairwise(lines) if kind_of(asked) in ("request", "urge", "deal")]
    return [
        one
        for one in lines
        if one.speaker.id != thought.me.id and (one.typed or one in granted or kind_of(one) in ("refuse", "confide"))
    ]


def _what_counted(thought: Thought, lines: Sequence[Line]) -> list[Line]:
    """The lines of each matter that had something at stake. Shown the small talk after it, a model judges that."""
    matters = list(zip(accumulate(int(kind_of(one) in moves.RAISING) for one in lines), lines, strict=True))
    staked = _staked(thought, lines)
    counted = {matter for matter, line in matters if line in staked}
    return [line for matter, line in matters if matter in counted or not counted]


def _acts_of(person: Person, lines: Sequence[Line]) -> set[str]:
    return {kind_of(line) for line in lines if line.speaker == person}


def basis(mind: MindState, others: Sequence[Mapping[str, str]], **rest: object) -> object:
    """Looking back replaces the record of the partner, so it must not outlive another talk with them."""
    return mind.get(Relationship, others[0]["id"])


async def look_back(thought: Thought, conversation: str, others: list[Person], lines: list[Line]) -> None:
    partner, own = others[0], _acts_of(thought.me.person, lines)
    theirs, typed = _acts_of(partner, lines), any(line.typed for line in lines)
    # Left to itself, a small model has every quarrel end warmly, and rages at a plain no.
    may_have_hurt = typed or bool(theirs.intersection((*_HARSH, "complain", "deny", "raise")))
    barred = {
        "warmer": "insult" in theirs or not (theirs.intersection(_WARMING) or (typed and "complain" not in theirs)),
        "furious": not may_have_hurt,
        "sorry": not own.intersection(_HARSH),
    }
    said = [one.id for one in thought.mind.stream.latest(200) if one.source.ref.startswith(f"{conversation}/")]
    names = {"name": thought.me.name, "other": partner.name}
    in_secret = worded("{name} and {other} spoke in confidence.", **names) if secrets.is_hushed(lines) else ""
    options = [one for one in _FEELINGS if not barred.get(one)]
    shown = _what_counted(thought, lines)[-_MOST_LINES:]
    change = await regard.judge(thought, partner, options, said, lines=shown, in_secret=in_secret)
    # A plain no is nothing to complain of. Nor is a complaint, or two would take turns at it all day.
    if change < 0 and may_have_hurt and "complain" not in own | theirs and not in_secret:
        known = ties.of(thought, partner)
        thought.put(known.but(grievance=known.feeling))
