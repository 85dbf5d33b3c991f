"""Planning a day. Code lays out its hours; the model says what fills the free ones."""

import re
from dataclasses import replace
from typing import Any

from townsfolk.mind import summary
from townsfolk.mind.core import answers, asking, clock, legacy
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.legacy import NUMBER, TEXT, one_of, record
from townsfolk.mind.core.records import Appointment, Block, DayPlan, Decider, Intention, KnownPlace
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import activities, agenda, budget, placing
from townsfolk.mind.planning.blocks import Idea, make_block, open_places, own_part, place_of
from townsfolk.mind.planning.pastimes import pastime
from townsfolk.mind.planning.picturing import picture
from townsfolk.mind.planning.slots import MEALS, Slot, frame
from townsfolk.mind.text import cues, languages, mentions
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Flawed

_MOST_FREE = 20
"""A routine may cut a day into more slots than one answer has room for. The later ones get pastimes."""
_NEAR = 7 * DAY
"""A model that is shown what is promised for later than this would plan it for the day at hand."""
_ASLEEP = re.compile(r"(?i)(?:\w+ly )?(?:sleeping|(?:going (?:back )?to|falling|staying) (?:bed|a?sleep))\b")
_AFTER_A_LABEL = re.compile(r"(?<!\d):|:(?!\d\d)")
"""A colon that is not in a time of day."""
_EATING = re.compile(
    r"\b(?:eat|having|cook|din|lunch|supper|meal|munch|savou?r|enjoying an? |grabbing|feast|snack|devour|tast|"
    r"grill|roast|fry|bak|prepar|mak\w+ (?:an? |some )?\w* ?(?:soup|salad|sandwich|stew|pasta))"
)


def basis(mind: MindState, day: Time) -> object:
    return [one.key for one in _appointments(mind, day)]


async def plan_day(thought: Thought, day: Time) -> None:
    await summary.refresh(thought)
    slots = frame(thought.me, day, max(day, thought.now))
    if thought.settings.planning == "none":
        slots = [replace(one, text=one.text or _stopgap(one).text, place=one.place or thought.me.home) for one in slots]
    free = [slot for slot in slots if slot.text is None][:_MOST_FREE]
    grounds = _grounds(thought, day)
    ideas = await _fill(thought, day, slots, free, grounds) if free else {}

    blocks: list[Block] = []
    for slot in slots:
        previous = blocks[-1].place if blocks else None
        if slot.text:
            idea = Idea(slot.text, "rule")
            stays = previous in [option.key for option in open_places(thought, slot.start, slot.end)]
            place = previous if stays else None
        else:
            taken = [block.text for block in blocks]
            idea = await _settle(thought, (ideas or {}).get(slot.label), slot, previous) or (
                _stopgap(slot) if ideas is None or slot.label in MEALS else pastime(thought, slot, taken)
            )
            place = idea.place
        where = slot.place or place or thought.me.home
        blocks.append(make_block(thought, f"{slot.start}", slot.kind, slot.start, slot.end, idea, where))

    parts = [b for n, b in enumerate(blocks) if b.kind != "sleep" and (n == 0 or blocks[n - 1].text != b.text)]
    named = languages.current().activity
    items = (worded("{activity} at {hour}", activity=named(one.text), hour=clock.say_hour(one.start)) for one in parts)
    outline = "; ".join(items) or named("sleeping")
    thought.put(DayPlan(key=agenda.day_key(day), outline=outline, blocks=tuple(blocks)))
    text = worded(
        "{name}'s plan for {date}: {outline}.", name=thought.me.name, date=clock.say_date(day), outline=outline
    )
    thought.remember("plan", text, 4, thought.inferred(*(memory.id for memory in grounds)))
    by: Decider = "fallback" if ideas is None else "model" if free else "rule"
    thought.decide(
        "day plan", outline, by, "sleep, work and routine are fixed; the encoder or the model places the rest"
    )


async def _settle(thought: Thought, idea: Idea | None, slot: Slot, previous: str | None) -> Idea | None:
    """The idea with its place, or None if the resident knows of nowhere that it could be done."""
    if idea is None or slot.place:
        return idea
    place = place_of(thought, idea, slot.start, slot.end, previous)
    named = idea.place or mentions.place_in(idea.text, thought.mind.all(KnownPlace))
    if place and place.key != named and slot.label not in MEALS and not placing.is_sure(thought, idea.text, place):
        idea = replace(idea, setting=None if thought.model_judges else await picture(thought, idea.text))
        place = place_of(thought, idea, slot.start, slot.end, previous)
        if place and idea.setting and not placing.is_like(thought, idea.text, place, idea.setting):
            why = f"it takes a place like this: {idea.setting.where}"
            thought.decide(idea.text, "left out of the plan", "encoder", why)
            return None
    return replace(idea, place=place.key) if place else None


def _appointments(mind: MindState, day: Time) -> list[Appointment]:
    today = [one for one in mind.all(Appointment) if day <= one.start < day + DAY]
    return [one for one in today if one.status in ("hosting", "accepted")]


def _grounds(thought: Thought, day: Time) -> list[Memory]:
    """What the resident likes to do, and what stood out yesterday."""
    count = thought.settings.memories_in_prompt
    name = first_name(thought.me.name)

    def agreeable(memory: Memory) -> bool:
        return summary.is_personal(thought, memory) and not cues.AVERSION.search(memory.text)

    pastimes = summary.in_hand(thought, agreeable)
    query = f"{name} is working on a project, and has a hobby"
    pastimes += thought.recall(query, count - len(pastimes), lambda one: agreeable(one) and one not in pastimes)
    yesterday = [
        memory
        for memory in thought.mind.stream.between(day - DAY, day)
        if memory.kind not in ("plan", "background", "dismissed")
    ]
    return pastimes + sorted(yesterday, key=lambda memory: (memory.importance, memory.id))[-max(1, count // 2) :]


async def _fill(
    thought: Thought, day: Time, slots: list[Slot], free: list[Slot], grounds: list[Memory]
) -> dict[str, Idea] | None:
    name = first_name(thought.me.name)
    options = {
        slot.label: [slot.place] if slot.place else budget.few_of(open_places(thought, slot.start, slot.end))
        for slot in free
    }
    parts = {
        label: record(activity=TEXT, place=one_of(places), emoji=TEXT, importance=NUMBER)
        for label, places in options.items()
    }
    request = legacy.compose(
        thought,
        "plan_day",
        max_tokens=(70 if thought.model_judges else 20) * len(free),
        schema=record(**parts),
        day=day,
        slots=[slot for slot in slots if slot.text or slot in free],
        free=free,
        options=options,
        grounds=grounds,
        yesterday=thought.mind.get(DayPlan, agenda.day_key(day - DAY)),
        appointments=_appointments(thought.mind, day),
        intentions=[one for one in thought.mind.all(Intention) if one.status == "open" and one.when < day + _NEAR][-3:],
    )

    def read(answer: str) -> dict[str, Idea] | Flawed[dict[str, Idea]]:
        said = answers.fields(answer) if thought.model_judges else _by_label(answer, list(options))
        ideas = {}
        for slot in free:
            label, places = slot.label, options[slot.label]
            row: dict[str, Any] = said[label] if isinstance(said.get(label), dict) else {"activity": said.get(label)}
            text = answers.activities([row.get("activity")], name)[0]
            if text and not _ASLEEP.match(text):
                place = answers.option(row.get("place"), places)
                rating = answers.number(row.get("importance"), 1, 10)
                ideas[label] = Idea(text, "model", place, answers.emoji(row.get("emoji")), rating)
        if len(ideas) * 2 < len(options):
            raise BadAnswer("most of the day has no waking activity")
        possible = {
            slot.label: ideas[slot.label] for slot in free if _is_possible(thought, ideas.get(slot.label), slot)
        }
        # A gap or two is filled with a pastime, which is cheaper than asking for the whole day again.
        gaps = len(set(options) - set(possible) - set(MEALS))
        return possible if 2 * gaps <= len(options) else Flawed(possible, "much of the day cannot be done", gaps)

    return await asking.ask(thought, request, read)


def _is_possible(thought: Thought, idea: Idea | None, slot: Slot) -> bool:
    if idea is None or activities.is_travel(idea.text) or cues.NEEDING_OTHERS.search(idea.text):
        return False
    if activities.is_untimely(idea.text, slot.start, slot.end):
        return False
    bare = " " not in own_part(idea.text, [])
    if slot.label in MEALS and languages.english() and (bare or not _EATING.search(idea.text)):
        return False
    return bool(slot.place or place_of(thought, idea, slot.start, slot.end))


def _by_label(answer: str, labels: list[str]) -> dict[str, Any]:
    parts = [_AFTER_A_LABEL.split(line) for line in answers.clean(answer).splitlines() if line.strip()]
    lines = [(":".join(heads), rest) for *heads, rest in parts]
    said = {re.split(r" at | \(", head.strip("-*# ").casefold())[0]: rest for head, rest in lines}
    if not set(labels) & set(said) and len(lines) == len(labels):
        return {label: rest for label, (_, rest) in zip(labels, lines, strict=True)}
    return said


def _stopgap(slot: Slot) -> Idea:
    return Idea(f"having {slot.label}" if slot.label in MEALS else "taking it easy", "fallback")
