"""Meetings that residents arrange themselves: what to propose, and another hour when the first will not do."""

from townsfolk.mind import reader
from townsfolk.mind.books import commitments, ties
from townsfolk.mind.conversation import offers
from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.mind.core.entries import FRIEND, Commitment, Event, Intention, Matter, MatterKind
from townsfolk.mind.core.records import KnownPlace, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, placing
from townsfolk.mind.reader import MEETING
from townsfolk.mind.text import mentions
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Choice

_NOTICE = HOUR
_SOCIAL_HOURS = range(9, 21)
_MOST_PLACES = 3
_ERRANDS: dict[str, MatterKind] = {"meet": "propose", "ask": "request", "apologise": "apology", "insult": "insult"}


def outing(thought: Thought, person: Person) -> list[Matter]:
    """A friend may be asked along to the next thing that the resident means to do in public. Once a day will do."""
    meetings = (one for one in thought.mind.all(Commitment) if one.what == MEETING and one.end > thought.now - DAY)
    if ties.of(thought, person).closeness < FRIEND or any(person.id in one.knowing for one in meetings):
        return []
    for start, _, block in agenda.stretches(thought.mind, thought.now + _NOTICE, thought.now + DAY):
        place = thought.mind.get(KnownPlace, block.place or "")
        if block.kind == "free" and block.by == "model" and start == block.start and place and not place.private:
            text = f"{first_name(person.name)} could join {first_name(thought.me.name)} in {block.text}"
            event = Event(what=MEETING, place=place.key, start=start)
            return [Matter(kind="propose", to=person, text=text, event=event)]
    return []


async def made_definite(thought: Thought, matter: Matter) -> Matter:
    """An errand, as what it comes to: a meeting at a place and an hour, a favour, an apology, an insult, or words."""
    errand = thought.mind.get(Intention, matter.intention or "")
    if errand is None or errand.event or errand.appointment or errand.attempt or errand.key.startswith("report/"):
        return matter
    reach = sorted(placing.within_reach(thought), key=lambda one: -placing.suits(thought, errand.text, one))
    named = mentions.place_in(errand.text, reach)
    places = [named] if named else [one.key for one in reach if not one.private][:_MOST_PLACES] or [thought.me.home]
    then, shown = ("meet", Choice("place", tuple(places))), {"text": matter.text, "places": places}
    chosen = await questions.choose(thought, "errand", ("tell", *_ERRANDS), shown, drawn=False, then=then)
    thought.decide(matter.text, chosen.option, chosen.by, "what it comes to", kind="reading", options=chosen.odds)
    matter = matter.but(kind=_ERRANDS.get(chosen.option, matter.kind))
    if chosen.option != "meet":
        return matter
    said = thought.memory(errand.memory).time
    asked = await reader.particulars(thought, errand.text, said=said) if reader.names_a_time(errand.text) else None
    if asked and asked.start and asked.start > thought.now:
        return matter.but(event=Event(what=MEETING, place=chosen.sequel, start=asked.start))
    return matter.but(event=_first_free(thought, chosen.sequel, max(thought.now, (asked and asked.day) or thought.now)))


def instead_of(thought: Thought, proposed: Commitment) -> Event | None:
    """The next hour that would do, for a meeting at one that does not."""
    clashes = proposed.what == MEETING and offers.clash_of(thought, proposed, helping=False)[1]
    return _first_free(thought, proposed.place, proposed.start) if clashes else None


def _first_free(thought: Thought, place: str, after: Time) -> Event | None:
    """A meeting at the first whole hour that leaves the resident free, and the place open."""
    known = thought.mind.get(KnownPlace, place)
    for start in range(-(-(after + _NOTICE) // HOUR) * HOUR, after + 2 * DAY, HOUR):
        if clock.minute_of_day(start) // 60 in _SOCIAL_HOURS and (known is None or known.is_open(start, start + HOUR)):
            event = Event(what=MEETING, place=place, start=start)
            if not offers.clash_of(thought, commitments.new(event, "proposed", 0), helping=False)[1]:
                return event
    return None
