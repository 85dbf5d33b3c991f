"""Goals: what comes of a resident's own thought, and keeping an intention in mind until it is fulfilled."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.mind import reader
from townsfolk.mind.books import commitments, news, secrets, ties
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.records import Appointment, Intention, KnownPlace, Person, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.planning import agenda
from townsfolk.mind.reader import Particulars
from townsfolk.mind.text import languages, mentions, voice
from townsfolk.mind.text.mentions import first_name

_KINDS = ("news", "secret", "feeling", "wish", "plan", "hosting")
_WITH_SOMEONE = ("errand", "proposal")
_WEIGHTY = 350
"""The odds of an entailment, in thousandths."""


async def heed(thought: Thought, memory: int, people: list[Person]) -> None:
    """An inner voice is taken for the resident's own thought."""
    await take_up(thought, thought.memory(memory).text, memory, people, pressing=True)
    commitments.enlist(thought)


async def take_up(thought: Thought, text: str, memory: int, people: Sequence[Person], pressing: bool) -> None:
    """Enter a thought, which is in the first person, in the books."""
    named = [person for person in mentions.people_in(text, people) if person.id != thought.me.id]
    # All that someone is given to know in a puzzle is a clue.
    kinds = _KINDS[:1] if thought.mind.get(Riddle) and not pressing else (*_KINDS, *_WITH_SOMEONE * bool(named))
    kind, said = await reader.kind_of(thought, text, kinds), thought.memory(memory).time
    dated = kind == "hosting" or (kind not in ("secret", "feeling") and reader.names_a_time(text))
    found = await reader.particulars(thought, text, said=said) if dated else Particulars()
    match kind:
        case "secret":
            secrets.keep(thought, thought.memory(memory).text)
        case "feeling":
            for person in named[:1]:
                await ties.feel(thought, voice.about_speaker(text, first_name(thought.me.name)), person)
        case "hosting" if commitments.host(thought, found, memory):
            pass
        case "errand" | "proposal":
            # The time that it names is that of what is to be asked or proposed, and the asking is for now.
            aim, event = ("talk", None) if kind == "errand" else ("propose", replace(found, what="").event())
            thought.put(_intention(text, memory, thought.now, pressing).but(aim=aim, person=named[0], event=event))
        case "wish" if found.what and (event := found.event()) and _names_a_place(thought, text):
            commitments.attend_alone(thought, event, memory)
        case "wish":
            intend(thought, text, memory, found.start or found.day, pressing, fixed=found.start is not None)
        case _:
            news.keep(thought, text, memory, own=True, until=found.over)
            if kind == "plan" and (pressing or found.over):
                intend(thought, text, memory, found.start or found.day, pressing, fixed=found.start is not None)


def _names_a_place(thought: Thought, text: str) -> bool:
    return mentions.place_in(text, thought.mind.all(KnownPlace)) is not None


def intend(thought: Thought, text: str, memory: int, when: Time | None, pressing: bool, fixed: bool) -> None:
    """To do something oneself. What is `fixed` for an hour is worth leaving work for."""
    later = when is not None and when > thought.now
    intention = _intention(text, memory, max(when or thought.now, thought.now), fixed or (pressing and not later))
    thought.put(intention.but(fixed=fixed and later))


def _intention(text: str, memory: int, when: Time, pressing: bool) -> Intention:
    return Intention(key=f"{memory:06}", aim="do", text=text, when=when, pressing=pressing, memory=memory)


async def weightiest_first(thought: Thought, memories: Sequence[Memory], worries: bool = True) -> list[Memory]:
    """A quirk in someone's story comes after their aims and `worries`."""
    weights = {one.id: await _weight(thought, one, worries) for one in memories}
    return sorted(memories, key=lambda one: -weights[one.id])


async def is_weighty(thought: Thought, memory: Memory, worries: bool) -> bool:
    return await _weight(thought, memory, worries) == _WEIGHTY


async def _weight(thought: Thought, memory: Memory, worries: bool) -> int:
    """Only in English is it cheap to tell."""
    if memory.kind != "background" or not languages.english():
        return _WEIGHTY
    claims = [f"{first_name(thought.me.name)} has a {kind}." for kind in ("goal", "worry")[: 1 + worries]]
    return min(_WEIGHTY, max([(await thought.entails(memory.text, one)).supported for one in claims]))


def errands_with(thought: Thought, person: Person) -> list[Intention]:
    """What the resident means to say to this person."""
    own = [one for one in thought.mind.all(Intention) if one.status == "open" and one.person]
    return [one for one in own if one.person and one.person.id == person.id and not is_moot(thought, one)]


def fulfil(thought: Thought, intention: Intention) -> None:
    thought.put(intention.but(status="done"))
    agenda.cancel(thought, f"search/{intention.key}")


def is_moot(thought: Thought, intention: Intention) -> bool:
    if intention.event and intention.event.start <= thought.now:
        return True
    appointment = thought.mind.get(Appointment, intention.appointment or "")
    if appointment is None or intention.person is None:
        return False
    settled = appointment.refusing if intention.aim == "help" else (*appointment.refusing, *appointment.coming)
    return appointment.start <= thought.now or intention.person.id in settled
