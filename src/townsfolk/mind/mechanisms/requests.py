"""A resident's side of a robot's service: wanting something, asking for it, and remembering how that went."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from townsfolk.mind import feelings
from townsfolk.mind.books import news, ties
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.intents import Ask, Remark, Think
from townsfolk.mind.core.percepts import SawPerson, Treated
from townsfolk.mind.core.records import Dealing, Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms.remarks import remark
from townsfolk.mind.memory import Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Vectors

_PATIENCE = {"hasty": 8 * MINUTE, "unhurried": 16 * MINUTE, "ordinary": 12 * MINUTE}
"""The first that one of a resident's traits shows is theirs."""
_ALIKE = 500
"""The likeness, in thousandths, below which an example of a temper shows nothing."""
_OUTCOMES = {
    "prompt": (12, "it did so promptly"),
    "slow": (4, "it did so after {minutes} minutes"),
    "late": (-3, "it took {minutes} minutes to do so"),
    "unable": (-1, "it said honestly that it is not able to"),
    "declined": (-8, "it refused"),
    "ignored": (-15, "it ignored that for {minutes} minutes and never came"),
    "let down": (-18, "it promised to come and never did"),
}
"""Each with its change in satisfaction."""
_FEELINGS = (
    (75, "{name} is delighted with {robot}'s service."),
    (55, "{name} is pleased with {robot}'s service."),
    (45, "{name} is not sure yet about {robot}'s service."),
    (25, "{name} is annoyed by {robot}'s bad service."),
    (0, "{name} is fed up with {robot}'s awful service."),
)


def know_of(thought: Thought, dealing: Dealing) -> None:
    thought.put(dealing)
    thought.remember("background", f"{dealing.name} is a robot that works at {dealing.place}.", 4, Source("seed"))
    thought.put(ties.of(thought, dealing.person).but(tie=f"{dealing.name}{ties.IS_A_ROBOT}"))


def notice(thought: Thought, seen: SawPerson) -> None:
    dealing = thought.mind.get(Dealing, seen.person.id)
    if dealing and dealing.next is None and not dealing.waiting and _is_with(thought, dealing):
        thought.put(dealing.but(next=thought.now + (1 + thought.draw("wish", 12)) * MINUTE))


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    return [
        (one.next, Think(kind="request", subject=one.key, arguments={"robot": one.key}))
        for one in mind.all(Dealing)
        if one.next is not None
    ]


async def request(thought: Thought, robot: str) -> None:
    dealing = thought.mind.get(Dealing, robot)
    assert dealing
    if not _is_with(thought, dealing):
        thought.put(dealing.but(next=None))
        return
    what = dealing.requests[thought.draw("request", len(dealing.requests))]
    patience = _patience(thought)
    thought.put(dealing.but(next=None, waiting=True, asked=dealing.asked + 1))
    grounds = f"drawn by lot; they will wait {patience // MINUTE} minutes"
    thought.decide(f"ask {dealing.name}", what, "rule", grounds, kind="service")
    thought.intend(
        Ask(robot=robot, what=what, patience=patience, text=await remark(thought, "ask", dealing.person, what))
    )


def take_stock(thought: Thought, treated: Treated) -> None:
    if (dealing := thought.mind.get(Dealing, treated.robot.id)) is None:
        return
    outcome, minutes = _outcome(treated), max(1, treated.waited // MINUTE)
    change, phrase = _OUTCOMES.get(outcome, (0, ""))
    satisfaction = max(0, min(100, dealing.satisfaction + change))
    # Those who are let down ask less often, and those who were told that it can't don't ask for that again.
    pause = (15 + thought.draw("pause", 30) + max(0, Dealing.AT_FIRST - satisfaction)) * MINUTE
    requests = (
        tuple(one for one in dealing.requests if one != treated.what or outcome != "unable" or treated.possible)
        or dealing.requests
    )
    thought.put(dealing.but(satisfaction=satisfaction, next=thought.now + pause, waiting=False, requests=requests))
    if not phrase:
        return
    name, robot = first_name(thought.me.name), first_name(dealing.name)
    own = f"I asked {robot} to {treated.what}, {'and' if change > 0 else 'but'} {phrase.format(minutes=minutes)}."
    text = voice.about_speaker(own, name)
    memory = thought.remember("observation", text, 4 + abs(change) // 6, Source("action", treated.action))
    feeling = next(words for level, words in _FEELINGS if satisfaction >= level).format(name=name, robot=robot)
    thought.put(ties.of(thought, dealing.person).but(closeness=satisfaction - Dealing.AT_FIRST, feeling=feeling))
    thought.decide(f"satisfaction with {dealing.name}", str(satisfaction), "rule", text, kind="service")
    feelings.feel(thought, 6 * change, text)
    if outcome in ("ignored", "let down"):
        news.keep(thought, own, memory, own=False, knowing=[dealing.key])
    if thought.settings.talk and outcome != "unable":
        told = {"robot": dealing.person.model_dump(), "what": treated.what, "outcome": outcome, "minutes": minutes}
        thought.intend(Think(kind="thank", arguments={**told, "conversation": treated.conversation}))


async def thank(
    thought: Thought, robot: Person, what: str, outcome: str, minutes: int, conversation: int | None
) -> None:
    """Or complain."""
    if text := await remark(thought, outcome, robot, what, minutes):
        thought.intend(Remark(to=robot.id, text=text, conversation=conversation))


def _patience(thought: Thought) -> int:
    described = (thought.me.traits or thought.me.about)[:300].replace(first_name(thought.me.name), "")
    shown = {temper(thought.vectors, trait) for trait in re.findall(r"\w[^,;.，；。、]*", described)}
    return next(time for sort, time in _PATIENCE.items() if sort in shown or sort == "ordinary")


def temper(vectors: Vectors, trait: str) -> str:
    likeness = {sort: max(vectors.likeness_to_examples(trait, group)) for sort, group in _tempers().items()}
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] >= _ALIKE else "ordinary"


@cache
def _tempers() -> dict[str, list[str]]:
    return tomllib.loads(files("townsfolk.mind.mechanisms").joinpath("tempers.toml").read_text(encoding="utf-8"))


def _is_with(thought: Thought, dealing: Dealing) -> bool:
    block = agenda.block_at(thought.mind, thought.now)
    return block is not None and block.place == dealing.place and block.kind not in ("sleep", "reaction")


def _outcome(treated: Treated) -> str:
    if treated.treatment == "done":
        share = 100 * treated.waited // treated.patience
        return "prompt" if share <= 50 else "slow" if share <= 85 else "late"
    return "let down" if treated.treatment == "ignored" and treated.reassured else treated.treatment
