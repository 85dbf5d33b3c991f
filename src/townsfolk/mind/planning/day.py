"""Planning a day. Code lays out its hours; the model says how the free ones are spent, and where."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from townsfolk.mind import summary
from townsfolk.mind.books import deeds, ties
from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.entries import Goal, Intention
from townsfolk.mind.core.offers import Offers
from townsfolk.mind.core.questions import Chosen
from townsfolk.mind.core.records import Block, DayPlan, Decider, KnownPlace, Person
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, grounds, placing
from townsfolk.mind.planning.blocks import ERRAND, Idea, idea_fields, idea_in, make_block, open_places, without_place
from townsfolk.mind.planning.slots import MEALS, Slot, frame
from townsfolk.mind.text import languages, mentions
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Choice, Filled, Flawed

_AT_ONCE = 10
"""The slots in one question. A day with nothing fixed has eight."""
_ALONE, _COMPANY = "alone", "company"


@dataclass(frozen=True)
class _Item:
    """What the model means to do with a slot."""

    idea: Idea
    where: Chosen
    company: int
    """The odds that it takes other people."""
    goal: Goal | None = None
    deed: Intention | None = None
    """What a mechanism offers, if that is what it comes to."""


def basis(mind: MindState, day: Time, frame_only: bool = False) -> object:
    return [one.key for one in grounds.appointments(mind, day, day + DAY)]


async def plan_day(thought: Thought, day: Time, frame_only: bool = False) -> None:
    """With `frame_only` no model is asked: a newcomer acts on their fixed hours until the plan is made."""
    first = thought.mind.get(DayPlan, agenda.day_key(day))
    since = first.blocks[0].start if first and first.provisional and first.blocks else max(day, thought.now)
    slots = frame(thought.me, day, since)
    if frame_only:
        blocks = _blocks(thought, slots, {}, "rule")
        thought.put(DayPlan(key=agenda.day_key(day), outline=_outline(blocks), blocks=blocks, provisional=True))
        thought.decide("day's frame", _outline(blocks), "rule", "the free hours are planned later", kind="plan")
        return

    await summary.refresh(thought)
    asks = thought.settings.planning != "none"
    free = [slot for slot in slots if asks and slot.text is None and slot.end > thought.now]
    held = await grounds.in_hand(thought, day) if free else grounds.InHand([], [], [])
    items: dict[Slot, _Item] = {}
    for start in range(0, len(free), _AT_ONCE):
        items |= await _ask(thought, day, free[start : start + _AT_ONCE], held)
    items = {slot: await _with_deed(thought, slot, item) for slot, item in items.items()}
    blocks = _blocks(thought, slots, items, "fallback" if asks else "rule")
    outline = _outline(blocks)
    thought.put(DayPlan(key=agenda.day_key(day), outline=outline, blocks=blocks))
    text = worded(
        "{name}'s plan for {date}: {outline}.", name=thought.me.name, date=clock.say_date(day), outline=outline
    )
    thought.remember("plan", text, 4, thought.inferred(*(memory.id for memory in held.memories)))
    by: Decider = "model" if items else "fallback" if free else "rule"
    thought.decide("day plan", outline, by, "sleep, work and routine are fixed", kind="plan")
    for slot, block in zip(slots, blocks, strict=True):
        if items and slot in free:
            _enter(thought, block, items.get(slot))


async def _ask(thought: Thought, day: Time, free: Sequence[Slot], held: grounds.InHand) -> dict[Slot, _Item]:
    """Every other free slot comes with something that the resident has in hand. Only an open place is on offer."""
    shown = grounds.places(thought, free, [thought.me.about[:100], *held.pursuits, *held.notes])
    spare = [one for one in free if one.label not in MEALS and not one.place]
    pursuits = dict(zip(spare[:: 2 if len(spare) >= 2 * len(held.goals) else 1], held.pursuits, strict=False))
    aims = {slot: held.goals[text] for slot, text in pursuits.items() if text in held.goals}
    # Those are asked for last. Once it has planned for one thing, a small model fills the day with it.
    numbers = {slot: free.index(slot) + 1 for slot in sorted(free, key=pursuits.__contains__)}
    fields: list[questions.Field] = []
    choices = []
    for slot, number in numbers.items():
        open_then = [one.key for one in open_places(thought, slot.start, slot.end) if one in shown]
        if slot in aims and aims[slot].kind == "campaign":
            open_then = [key for key in open_then if key != thought.me.home]
        keys = [slot.place] if slot.place else open_then or [thought.me.home]
        choices.append(Choice(f"place{number}", tuple(placing.called(thought, key) for key in keys)))
        company = Choice(f"company{number}", (_ALONE, _COMPANY), fixed=True)
        fields += [choices[-1], *idea_fields(thought, number), company]

    async def read(filled: Filled) -> dict[Slot, _Item] | Flawed[dict[Slot, _Item]]:
        items = {}
        for (slot, number), choice in zip(numbers.items(), choices, strict=True):
            where, company = questions.chosen(filled, choice), filled.odds_of(f"company{number}").get(_COMPANY, 0)
            place = thought.me.home if where.option == placing.HOME else where.option
            with suppress(BadAnswer):
                idea = idea_in(thought, filled, number)
                items[slot] = _Item(_placed(thought, idea, slot, place), where, company, aims.get(slot))
        # A gap or two is cheaper than asking for the whole day again.
        gaps = len(free) - len(items)
        if not items:
            raise BadAnswer("it names no activity")
        return items if gaps <= len(items) else Flawed(items, "most of the day has no activity", gaps)

    rest = [*held.pursuits[len(pursuits) :][: thought.settings.memories_in_prompt // 2], *held.notes]
    values = {"weekday": clock.weekday(day), "slots": numbers, "pursuits": pursuits, "notes": rest, "places": shown}
    return await thought.fill(questions.form(thought, "plan_day", fields, values, 0.4), read) or {}


async def _with_deed(thought: Thought, slot: Slot, item: _Item) -> _Item:
    """A purchase that was only planned would be remembered although nothing changed hands."""
    # The plan's own memory has no number until it lands.
    known = thought.search(item.idea.text, 1) if thought.mind.get(Offers) else []
    deed = await deeds.meant_by(thought, item.idea.text, known[0].id, (), item.idea.place) if known else None
    return replace(item, deed=deed.but(key=f"plan/{slot.start}", when=max(deed.when, slot.start))) if deed else item


def _placed(thought: Thought, idea: Idea, slot: Slot, chosen: str) -> Idea:
    """An activity that names an open place is done there. Raises `BadAnswer` if it is bound up with a closed one."""
    named = mentions.place_in(idea.text, thought.mind.all(KnownPlace), chosen) or chosen
    text = without_place(idea.text, named)
    open_then = [] if slot.place else [one.key for one in open_places(thought, slot.start, slot.end)]
    if named in (chosen, *open_then):
        return replace(idea, text=text, place=named)
    if text == idea.text and not slot.place:
        raise BadAnswer(f"{named} is closed")
    return replace(idea, text=text, place=chosen)


def _blocks(thought: Thought, slots: Sequence[Slot], items: dict[Slot, _Item], otherwise: Decider) -> tuple[Block, ...]:
    blocks: list[Block] = []
    for slot in slots:
        if item := items.get(slot):
            blocks.append(_planned(thought, slot, item).but(goal=item.goal and item.goal.key))
            continue
        idea = Idea(slot.text, "rule") if slot.text else Idea(_stopgap(slot), otherwise)
        # A short break is taken wherever one is.
        open_then = [one.key for one in open_places(thought, slot.start, slot.end)]
        stays = blocks[-1].place if slot.text and blocks and blocks[-1].place in open_then else None
        blocks.append(_block(thought, slot, idea, slot.place or stays or thought.me.home))
    return tuple(blocks)


def _block(thought: Thought, slot: Slot, idea: Idea, place: str) -> Block:
    return make_block(thought, f"{slot.start}", slot.kind, slot.start, slot.end, idea, place)


def _stopgap(slot: Slot) -> str:
    return f"having {slot.label}" if slot.label in MEALS else "taking it easy"


def _planned(thought: Thought, slot: Slot, item: _Item) -> Block:
    """A plan cannot promise that anyone else will be there. It can only make time for them, where people are."""
    idea, place = item.idea, item.idea.place or thought.me.home
    if item.deed:
        return _block(thought, slot, Idea("looking round", "rule"), place).but(id=f"{ERRAND}{slot.start}", object=None)
    if person := _companion(thought, item):
        idea = Idea(f"making time for {first_name(person.name)}", "rule")
        return _block(thought, slot, idea, place).but(id=f"{ERRAND}{slot.start}", sociable=True, object=None)
    if _takes_company(item):
        idea = replace(idea, text=idea.text.partition(" with ")[0])
    block = _block(thought, slot, idea, place)
    return block.but(sociable=True, object=None) if _takes_company(item) and place != thought.me.home else block


def _takes_company(item: _Item) -> bool:
    return item.company > 1000 - item.company or (item.goal is not None and item.goal.kind == "campaign")


def _companion(thought: Thought, item: _Item) -> Person | None:
    text = item.idea.text if _takes_company(item) else item.idea.text.partition(" with ")[2]
    named = mentions.people_in(text, ties.known_people(thought))
    return named[0] if named else None


def _enter(thought: Thought, block: Block, item: _Item | None) -> None:
    """Record the choice for one slot, and whatever code has made of it."""
    subject = f"plan for {clock.say_hour(block.start)}"
    if item is None:
        thought.decide(subject, block.text, "fallback", "the model named nothing that can be done then", kind="plan")
        return
    meant = f"{item.idea.text} at {item.idea.place}"
    thought.decide(subject, meant, "model", kind="plan", options=item.where.odds)
    if deed := item.deed:
        if all(one.status != "open" or one.attempt != deed.attempt for one in thought.mind.all(Intention)):
            thought.put(deed)
        thought.decide(meant, deed.text, "rule", "that is how it is done here", kind="plan")
    elif (person := _companion(thought, item)) and not _is_to_meet(thought, person, block.start):
        _send_for(thought, person, item.idea.text, block.start)
        thought.decide(meant, f"an errand to find {person.name}", "rule", "they have yet to be asked", kind="plan")


def _is_to_meet(thought: Thought, person: Person, when: Time) -> bool:
    booked = grounds.appointments(thought.mind, day := clock.midnight(when), day + DAY)
    return any(person in (one.host, one.inviter) or person.id in one.coming for one in booked)


def _send_for(thought: Thought, person: Person, activity: str, when: Time) -> None:
    key = f"plan/{agenda.day_key(when)}/{person.id}"
    # The plan's own memory has no number until it lands.
    known = thought.search(person.name, 1)
    if known and thought.mind.get(Intention, key) is None:
        text = f"I want to get together with {first_name(person.name)} for this: {activity}."
        thought.put(Intention(key=key, aim="talk", text=text, person=person, when=when, memory=known[0].id))


def _outline(blocks: Sequence[Block]) -> str:
    parts = [b for n, b in enumerate(blocks) if b.kind != "sleep" and (n == 0 or blocks[n - 1].text != b.text)]
    named = languages.current().activity
    items = (worded("{activity} at {hour}", activity=named(one.text), hour=clock.say_hour(one.start)) for one in parts)
    return "; ".join(items) or named("sleeping")
