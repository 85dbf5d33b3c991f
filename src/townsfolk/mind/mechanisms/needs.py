"""Energy, hunger, company and mood: how they drift, what moves them, and how they are put into words."""

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import DAY, HOUR, MINUTE, Time
from townsfolk.mind.core.entries import Relationship
from townsfolk.mind.core.percepts import TalkEnded
from townsfolk.mind.core.records import Needs
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import sorts
from townsfolk.mind.planning import agenda
from townsfolk.mind.text import prose

_TIRED, _HUNGRY, _LONELY, _LOW, _HIGH = 200, 750, 250, 350, 680
_CALM = 500
_RATES = {
    "idle": (-45, 110, -70),
    "exerting": (-130, 160, -70),
    "eating": (0, -1800, -70),
    "resting": (200, 80, -70),
    "sleeping": (110, 35, 0),
}
"""Energy, hunger and company, in thousandths an hour. A day with three meals and eight hours' sleep comes out even."""
_CALMING = 60
"""How far a mood goes back towards calm in an hour."""


def begin(thought: Thought) -> None:
    """As if they had had an ordinary day so far."""
    if thought.settings.needs and not thought.me.robot:
        awake = (thought.now - thought.me.sleeps[1] * MINUTE) % DAY if thought.me.sleeps else 0
        energy, hunger = max(300, 950 - 45 * awake // HOUR), 250 + thought.draw("hunger", 300)
        thought.put(Needs(time=thought.now, energy=energy, hunger=hunger, company=600, mood=_CALM))


def at(needs: Needs, time: Time) -> Needs:
    passed = max(0, time - needs.time)
    energy, hunger, company = (
        _bounded(level + rate * passed // HOUR)
        for level, rate in zip((needs.energy, needs.hunger, needs.company), _RATES[needs.doing], strict=True)
    )
    calming = min(abs(needs.mood - _CALM), _CALMING * passed // HOUR)
    mood = needs.mood + (calming if needs.mood < _CALM else -calming)
    cause = "" if mood == _CALM else needs.cause
    return needs.but(time=time, energy=energy, hunger=hunger, company=company, mood=mood, cause=cause)


def wants(needs: Needs) -> list[str]:
    pressing = {"hungry": needs.hunger >= _HUNGRY, "tired": needs.energy <= _TIRED, "lonely": needs.company <= _LONELY}
    return [word for word, holds in pressing.items() if holds]


def spirits(needs: Needs) -> int:
    """The mood as it shows: each pressing need takes from it."""
    return _bounded(needs.mood - 80 * len(wants(needs)))


def next_want(needs: Needs) -> Time | None:
    """When a need will next be pressing, if the resident goes on as they are."""
    gaps = (_TIRED - needs.energy, _HUNGRY - needs.hunger, _LONELY - needs.company)
    ahead = [-(-gap * HOUR // rate) for gap, rate in zip(gaps, _RATES[needs.doing], strict=True) if gap * rate > 0]
    return needs.time if wants(needs) else needs.time + min(ahead) + MINUTE if ahead else None


def described(needs: Needs) -> str:
    """`hungry and irritable`, or nothing for one who is fine."""
    mood = spirits(needs)
    temper = ["miserable"] if mood <= 150 else ["gloomy"] if mood <= _LOW else ["cheerful"] if mood >= _HIGH else []
    return " and ".join([*wants(needs)[:2], *temper])


def in_words(mind: MindState, now: Time) -> str:
    needs = mind.get(Needs)
    return described(at(needs, now)) if needs else ""


def wish_for_company(thought: Thought) -> int:
    """What their state adds to the odds, in per cent, of starting a talk or of saying yes."""
    if (needs := thought.mind.get(Needs)) is None:
        return 0
    pressing, mood = wants(now := at(needs, thought.now)), spirits(now)
    return 35 * ("lonely" in pressing) - 20 * ("tired" in pressing) + 10 * (mood >= _HIGH) - 20 * (mood <= _LOW)


def turn_to(thought: Thought, activity: str) -> None:
    if (needs := thought.mind.get(Needs)) and (doing := _sort_of(thought, activity)) != needs.doing:
        thought.put(at(needs, thought.now).but(doing=doing))


def feel(thought: Thought, change: int, cause: str, company: int = 0) -> None:
    if (needs := thought.mind.get(Needs)) and (change or company):
        now = at(needs, thought.now)
        # The cause that is kept is the one that the mood mostly comes from.
        cause = prose.clip(cause, 200) if abs(change) * 2 >= abs(now.mood - _CALM) else now.cause
        thought.put(now.but(mood=_bounded(now.mood + change), company=_bounded(now.company + company), cause=cause))


def take_in(thought: Thought, words: str, cause: str = "") -> None:
    """One's own thought weighs more than a line that is heard or read, which comes with its `cause`."""
    if thought.mind.get(Needs):
        cheer = estimates.cheer(thought.vectors, words)
        feel(thought, cheer * (6 if not cause else 1 if cheer > 0 else 2), cause or words)


def after_talk(thought: Thought, ended: TalkEnded) -> None:
    if ended.lines:
        known = thought.mind.get(Relationship, ended.others[0].id)
        closeness = known.closeness if known else 0
        cause = f"{thought.me.name} talked with {ended.others[0].name}."
        feel(thought, closeness // 2 if closeness > 0 else closeness * 2, cause, company=200 + 2 * closeness)


def _sort_of(thought: Thought, activity: str) -> str:
    block = agenda.block_at(thought.mind, thought.now)
    if block and block.kind == "sleep":
        return "sleeping"
    # The steps of a meal may be laying the table and washing up.
    found = (sorts.of(thought.vectors, "activity", text) for text in (activity, block.text if block else activity))
    return next((sort for sort in found if sort != "idle"), "idle")


def _bounded(level: int) -> int:
    return max(0, min(1000, level))
