"""Planning a day. Code lays out its hours; the model says what fills the free ones."""

import re
from dataclasses import dataclass, replace
from typing import Any

from townsfolk.mind import agenda, answers, clock, cues, judging, mentions, placing, prompting, summary
from townsfolk.mind.clock import DAY, Time
from townsfolk.mind.memory import Memory
from townsfolk.mind.mentions import first_name
from townsfolk.mind.prompting import NUMBER, TEXT, one_of, record
from townsfolk.mind.records import Appointment, Block, BlockKind, DayPlan, Decider, Intention, KnownPlace
from townsfolk.mind.slots import MEALS, Slot, frame
from townsfolk.mind.state import MindState
from townsfolk.mind.thought import Thought
from townsfolk.models import BadAnswer, Flawed

_COMPANY = re.compile(
    r" (?:together|with (?:(?:a|an|his|her|their|some|the|other|old|close|dear) )*"
    r"(?:friends?|family|parents|classmates?|colleagues?|neighbou?rs?|[A-Z]\w+(?: [A-Z]\w+)?(?!['\w])))\b.*"
)
_EATING = re.compile(
    r"\b(?:eat|having|cook|din|lunch|supper|meal|munch|savou?r|enjoying an? |grabbing|feast|snack|devour|tast|"
    r"grill|roast|fry|bak|prepar|mak\w+ (?:an? |some )?\w* ?(?:soup|salad|sandwich|stew|pasta))"
)
_VAGUE_PLACE = re.compile(r" (?:at|in) (?:home|(?:a|the) (?:local|nearby) \w+|his \w+'s|her \w+'s)\b.*")


@dataclass(frozen=True)
class Idea:
    """An activity, with whatever the model said of it. The encoder supplies the rest."""

    text: str
    by: Decider = "model"
    place: str | None = None
    emoji: str | None = None
    importance: int | None = None


def basis(mind: MindState, day: Time) -> object:
    return [one.key for one in _appointments(mind, day)]


async def plan_day(thought: Thought, day: Time) -> None:
    await summary.refresh(thought)
    slots = frame(thought.me, day, max(day, thought.now))
    if thought.settings.planning == "none":
        slots = [replace(one, text=one.text or _stopgap(one).text, place=one.place or thought.me.home) for one in slots]
    free = [slot for slot in slots if slot.text is None]
    grounds = _grounds(thought, day)
    ideas = await _fill(thought, day, slots, free, grounds) if free else {}

    blocks: list[Block] = []
    for slot in slots:
        idea = Idea(slot.text, "rule") if slot.text else (ideas or {}).get(slot.label) or _stopgap(slot)
        previous = blocks[-1].place if blocks else None
        blocks.append(make_block(thought, f"{slot.start}", slot.kind, slot.start, slot.end, idea, slot.place, previous))

    parts = [b for n, b in enumerate(blocks) if b.kind != "sleep" and (n == 0 or blocks[n - 1].text != b.text)]
    outline = "; ".join(f"{block.text} at {clock.say_hour(block.start)}" for block in parts) or "sleeping"
    thought.put(DayPlan(key=agenda.day_key(day), outline=outline, blocks=tuple(blocks)))
    text = f"{thought.me.name}'s plan for {clock.say_date(day)}: {outline}."
    thought.remember("plan", text, 4, thought.inferred(*(memory.id for memory in grounds)))
    by: Decider = "fallback" if ideas is None else "model" if free else "rule"
    thought.decide(
        "day plan", outline, by, "sleep, work and routine are fixed; the encoder or the model places the rest"
    )


def make_block(
    thought: Thought,
    block_id: str,
    kind: BlockKind,
    start: Time,
    end: Time,
    idea: Idea,
    place: str | None = None,
    previous: str | None = None,
) -> Block:
    """A block for `idea`, at `place` or else at a place that suits it and is open."""
    vectors, home = thought.vectors, thought.me.home
    known = thought.mind.all(KnownPlace)
    if place is None:
        stays = idea.by == "rule" and previous in [option.key for option in _open_places(thought, start, end)]
        place = previous if stays else home if idea.by != "model" else _place(thought, idea, start, end, previous)
    text = idea.text if idea.by == "rule" and kind != "wish" else own_part(idea.text, known)
    spot = thought.mind.get(KnownPlace, place or home)
    item = placing.object_for(vectors, text, spot.objects if spot else ())
    return Block(
        id=block_id,
        kind=kind,
        text=text,
        start=start,
        end=end,
        place=place or home,
        object=item.id if item else None,
        emoji=idea.emoji or judging.emoji(vectors, text),
        importance=idea.importance or min(judging.importance(vectors, text), 5),
        by=idea.by,
        thought=thought.id,
    )


def _place(thought: Thought, idea: Idea, start: Time, end: Time, previous: str | None = None) -> str | None:
    """None if no open place will do."""
    known = thought.mind.all(KnownPlace)
    named = idea.place or mentions.place_in(idea.text, known, home=thought.me.home)
    if named in [option.key for option in _open_places(thought, start, end)]:
        return named
    found = placing.place_for(thought, own_part(idea.text, known), start, end, previous)
    return found.key if found else None


def own_part(activity: str, places: list[KnownPlace]) -> str:
    """Without its place, which is a field of its own, and without company, which a plan cannot promise."""
    for place in places:
        name = re.escape(mentions.bare_name(place.key))
        activity = re.sub(rf" (?:at|in|of) (?:the )?{name}(?![\w'])", "", activity, flags=re.IGNORECASE)
    return _COMPANY.sub("", _VAGUE_PLACE.sub("", activity))


def _open_places(thought: Thought, start: Time, end: Time) -> list[KnownPlace]:
    # One's own shop is no place for leisure after hours, although one has the key.
    return [place for place in thought.mind.all(KnownPlace) if place.admits(start, end) and place.is_open(start, end)]


def _appointments(mind: MindState, day: Time) -> list[Appointment]:
    today = [one for one in mind.all(Appointment) if day <= one.start < day + DAY]
    return [one for one in today if one.status in ("hosting", "accepted")]


def _grounds(thought: Thought, day: Time) -> list[Memory]:
    """What the resident likes to do, and what stood out yesterday."""
    count = thought.settings.memories_in_prompt
    name = first_name(thought.me.name)
    pastimes = thought.recall(
        f"{name} is working on a project, and has a hobby",
        count,
        lambda memory: summary.is_personal(thought, memory) and not cues.AVERSION.search(memory.text),
    )
    yesterday = [
        memory for memory in thought.mind.stream.between(day - DAY, day) if memory.kind not in ("plan", "background")
    ]
    return pastimes + sorted(yesterday, key=lambda memory: (memory.importance, memory.id))[-max(1, count // 2) :]


async def _fill(
    thought: Thought, day: Time, slots: list[Slot], free: list[Slot], grounds: list[Memory]
) -> dict[str, Idea] | None:
    name = first_name(thought.me.name)
    options = {
        slot.label: [slot.place] if slot.place else [p.key for p in _open_places(thought, slot.start, slot.end)]
        for slot in free
    }
    parts = {
        label: record(activity=TEXT, place=one_of(places), emoji=TEXT, importance=NUMBER)
        for label, places in options.items()
    }
    request = prompting.compose(
        thought,
        "plan_day",
        max_tokens=(70 if thought.model_judges else 20) * len(free),
        schema=record(**parts),
        day=day,
        slots=slots,
        free=free,
        options=options,
        grounds=grounds,
        yesterday=thought.mind.get(DayPlan, agenda.day_key(day - DAY)),
        appointments=_appointments(thought.mind, day),
        intentions=[one for one in thought.mind.all(Intention) if one.status == "open"][-3:],
    )

    def read(answer: str) -> dict[str, Idea] | Flawed[dict[str, Idea]]:
        said = answers.fields(answer) if thought.model_judges else _by_label(answer, list(options))
        ideas = {}
        for slot in free:
            label, places = slot.label, options[slot.label]
            row: dict[str, Any] = said[label] if isinstance(said.get(label), dict) else {"activity": said.get(label)}
            text = answers.activities([row.get("activity")], name)[0]
            if text and not text.startswith("sleeping"):
                place = answers.option(row.get("place"), places)
                rating = answers.number(row.get("importance"), 1, 10)
                ideas[label] = Idea(text, "model", place, answers.emoji(row.get("emoji")), rating)
        if len(ideas) * 2 < len(options):
            raise BadAnswer("most of the day has no waking activity")
        possible = {
            slot.label: ideas[slot.label] for slot in free if _is_possible(thought, ideas.get(slot.label), slot)
        }
        # A gap or two is filled by rule, which is cheaper than asking for the whole day again.
        gaps = len(set(options) - set(possible) - set(MEALS))
        return possible if 2 * gaps < len(options) else Flawed(possible, "much of the day cannot be done", gaps)

    return await thought.ask(request, read)


def _is_possible(thought: Thought, idea: Idea | None, slot: Slot) -> bool:
    if idea is None or placing.is_travel(idea.text) or cues.TALKING.search(idea.text):
        return False
    if placing.is_untimely(idea.text, slot.start, slot.end):
        return False
    if slot.label in MEALS and not _EATING.search(idea.text):
        return False
    return bool(slot.place or _place(thought, idea, slot.start, slot.end))


def _by_label(answer: str, labels: list[str]) -> dict[str, Any]:
    lines = [line.rpartition(":") for line in answers.clean(answer).splitlines() if line.strip()]
    said = {re.split(r" at | \(", head.strip("-*# ").casefold())[0]: rest for head, _, rest in lines}
    if not set(labels) & set(said) and len(lines) == len(labels):
        return {label: rest for label, (_, _, rest) in zip(labels, lines, strict=True)}
    return said


def _stopgap(slot: Slot) -> Idea:
    return Idea(f"having {slot.label}" if slot.label in MEALS else "taking it easy", "fallback")
