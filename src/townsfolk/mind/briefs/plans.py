"""Questions about the resident's plan."""

import re

from townsfolk.mind.briefs.brief import Brief
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.mind.core.records import Block
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, slots
from townsfolk.mind.text import times, topics, voice

_ABOUT_PLANS = re.compile(
    r"(?i)\b(?:plans?|planning|schedule|going to|will you|you be|up to|got on|tonight|tomorrow|later|today|"
    r"(?:this|the) (?:morning|afternoon|evening)|(?:when|what time) (?:are|do|will) you)\b"
)
_WHEN = re.compile(r"(?i)\b(?:when|what time)\b")
_PARTS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (18, 23), "tonight": (18, 23)}
_AHEAD = re.compile(r"(?i)\bwill you\b")
_JUST_DONE = re.compile(r"(?i)\bjust (?:have )?(?:finished|done|been doing)\b")
_FREE = 2
_FIXED_FIRST = {"appointment": 0, "habit": 1, "work": 1, "wish": 1}


def about_plans(thought: Thought, question: str) -> Brief | None:
    day = times.find_day(question, thought.now) or clock.midnight(thought.now)
    when = times.find_when(question, thought.now) or times.find_when(question, day)
    if not (when or _ABOUT_PLANS.search(question)):
        return None
    part = next((hours for word, hours in _PARTS.items() if re.search(rf"(?i)(?<!good )(?<!^){word}", question)), None)
    moment = when.start if when and when.exact else None
    if moment and moment < thought.now and _AHEAD.search(question) and not times.find_day(question, thought.now):
        moment += DAY
    if moment and (_JUST_DONE.search(question) or not agenda.block_at(thought.mind, moment)):
        return _at_an_hour(thought, question, moment)
    start, end = (day + part[0] * HOUR, day + part[1] * HOUR) if part else (max(day, thought.now), day + DAY)
    every = [
        block for _, _, block in agenda.stretches(thought.mind, *((moment, moment + 1) if moment else (start, end)))
    ]
    blocks = [block for block in every if block.kind != "sleep"] or every
    if not blocks:
        return None

    def named(block: Block) -> int:
        return len(topics.stems(question) & topics.stems(block.text, block.place or ""))

    once_each = {block.text: block for block in reversed(blocks)}.values()
    best, *others = sorted(once_each, key=lambda one: (-named(one), _FIXED_FIRST.get(one.kind, _FREE), one.start))
    stands_out = named(best) or (part and best.kind in _FIXED_FIRST)
    shown = [best, *others[: 0 if stands_out else 1 if part else 2]]
    notes = tuple(_planned(thought, block, moment or block.start) for block in reversed(shown))
    if _WHEN.search(question):
        return Brief(question, notes, hour=best.start if named(best) else None)
    where = question.casefold().startswith("where") and best.place != thought.me.home
    expected = " ".join(topics.key_words((best.place or "") if where else best.text))
    return Brief(question, notes, expected=expected, closed=True)


def _at_an_hour(thought: Thought, question: str, moment: Time) -> Brief | None:
    """What comes just before an hour; or, where no plan reaches it, what the resident usually does then."""
    done = bool(_JUST_DONE.search(question))
    time, when = moment - done, clock.say_when(moment, thought.now)
    day = clock.midnight(time)
    if block := agenda.block_at(thought.mind, time):
        text, place = block.text, block.place
        following = agenda.block_at(thought.mind, moment)
        done = done and not (following and following.text == text)
    else:
        slot = next(one for one in slots.frame(thought.me, day, day) if one.start <= time < one.end)
        meal = f"having {slot.label}" if slot.label in slots.MEALS and thought.me.sleeps else ""
        text, place = slot.text or meal or "spending time" * bool(slot.place), slot.place
    if not text:
        unplanned = Brief(
            question, (f"You have no plans for {when}.",), begins=("I don't know", "No idea", "I'm not sure")
        )
        return unplanned if moment > thought.now else None
    ahead = (
        "will have just finished"
        if done
        else "will still be"
        if block and time < moment
        else "will be"
        if block
        else "will probably be"
    )
    tense = ahead if moment >= thought.now else "had just finished" if done else "were"
    note = f"{when[0].upper()}{when[1:]} you {tense} {_doing(thought, text, place)}."
    expected = " ".join(topics.key_words(text)) + " asleep bed" * (text == "sleeping")
    begins = ("I'll have just finished",) if done and moment >= thought.now else ()
    return Brief(question, (note,), expected=expected, begins=begins, closed=True)


def _planned(thought: Thought, block: Block, time: Time) -> str:
    when, doing = clock.say_when(time, thought.now), _doing(thought, block.text, block.place)
    return f"{when[0].upper()}{when[1:]} you {'will be' if time >= thought.now else 'were'} {doing}."


def _doing(thought: Thought, text: str, place: str | None) -> str:
    where = f" at {'home' if place == thought.me.home else place}" if place else ""
    return voice.as_yours(text) + where
