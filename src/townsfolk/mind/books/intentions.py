"""Intentions: what comes of a resident's own thought, and keeping an intention in mind until it is fulfilled."""

from collections.abc import Sequence
from dataclasses import replace

from townsfolk.mind import reader
from townsfolk.mind.books import beliefs, commitments, deeds, goals, news, promises, regard, secrets, ties
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.entries import Commitment, Intention
from townsfolk.mind.core.records import KnownPlace, Person, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda
from townsfolk.mind.reader import Particulars
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions, voice
from townsfolk.mind.text.mentions import first_name

_KINDS = ("news", "secret", "feeling", "wish", "plan", "hosting")
_WITH_SOMEONE = ("errand", "proposal")
_LIKELY, _BEARS = 800, 450
"""In thousandths: the odds of an entailment, and likeness."""


async def heed(thought: Thought, memory: int, people: list[Person]) -> None:
    """An inner voice is taken for the resident's own thought."""
    await take_up(thought, thought.memory(memory).text, memory, people, pressing=True)
    commitments.enlist(thought)
    text = notes.of(thought, thought.memory(memory))

    def is_meant(one: Commitment) -> bool:
        named = one.to is not None and mentions.has_name(text, first_name(one.to.name))
        near = thought.vectors.likeness(text, [f"going to {commitments.title(thought, one)}"])[0] >= _BEARS
        return one.memory != memory and (named or near)

    commitments.think_again(thought, is_meant, text)


async def take_up(thought: Thought, text: str, memory: int, people: Sequence[Person], pressing: bool) -> None:
    """Enter a thought, which is in the first person, in the books."""
    named = [person for person in mentions.people_in(text, people) if person.id != thought.me.id]
    # All that someone is given to know in a puzzle is a clue.
    kinds = _KINDS[:1] if thought.mind.get(Riddle) and not pressing else (*_KINDS, *_WITH_SOMEONE * bool(named))
    kind, said = await reader.kind_of(thought, text, kinds), thought.memory(memory).time
    fact = notes.of(thought, thought.memory(memory))
    # A small model takes anything unkind for a secret, though there is no word of hiding it.
    doubtful = kind == "secret" and named and not await secrets.is_secret(thought, fact)
    if doubtful and await _is_a_wrong(thought, fact, named[0]):
        kind = "news"
    elif named and (kind == "wish" or (doubtful and pressing)) and await reader.is_a_message(thought, text, named[0]):
        kind = "errand"
    dated = kind == "hosting" or (kind not in ("secret", "feeling") and reader.names_a_time(text))
    found = await reader.particulars(thought, text, said=said) if dated else Particulars()
    if kind in ("wish", "plan", *_WITH_SOMEONE) and (deed := await deeds.meant_by(thought, text, memory, named)):
        assert deed.attempt
        when = max(deed.when, found.start or found.day or deed.when)
        thought.put(deed.but(when=when, pressing=pressing, attempt=deed.attempt.but(since=when)))
        return
    if named and kind in ("news", "plan", "errand") and await _is_a_promise(thought, fact, named[0], found, memory):
        return
    if pressing and kind in ("news", "plan", "wish") and not found.over and not goals.bear(thought, fact, memory):
        await goals.consider(thought, thought.memory(memory), "whisper")
    match kind:
        case "secret":
            secrets.keep(thought, thought.memory(memory).text, fact)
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
            # News of what has already happened does not run out at that hour.
            until = found.over if found.over and found.over > said else None
            item = news.keep(thought, await _gist(thought, text, fact), memory, own=True, until=until)
            if kind == "news" and not thought.mind.get(Riddle):
                await beliefs.learn(thought, item)
            if kind == "plan" and (pressing or found.over):
                intend(thought, text, memory, found.start or found.day, pressing, fixed=found.start is not None)


async def _gist(thought: Thought, text: str, fact: str) -> str:
    """Of "I have heard that …", what was heard. Or else two who had heard it would each tell it to the other."""
    if not (" that " in fact and fact.startswith(f"{first_name(thought.me.name)} ")):
        return text
    learnt = f"{first_name(thought.me.name)} has learnt that {fact.partition(' that ')[2]}"
    return text.partition(" that ")[2] if (await thought.entails(learnt, fact)).supported >= _LIKELY else text


async def _is_a_wrong(thought: Thought, fact: str, other: Person) -> bool:
    """One that was done to the resident."""
    suffered = mentions.has_name(fact, name := first_name(thought.me.name)) and not fact.startswith(f"{name} ")
    return suffered and await regard.is_at_fault(thought, other, fact)


async def _is_a_promise(thought: Thought, fact: str, other: Person, found: Particulars, memory: int) -> bool:
    """One that the resident has made to the other, or the other to them and not broken. If so, it is entered."""
    names = [first_name(one.name) for one in (thought.me.person, other)]
    if not (found.over and all(mentions.has_name(fact, name) for name in names)):
        return False
    own, theirs = [(await thought.entails(fact, f"{name} made a promise.")).supported for name in names]
    if max(own, theirs) < _LIKELY or (theirs > own and await regard.is_at_fault(thought, other, fact)):
        return False
    promises.make(thought, other, fact, found.start or found.day, memory, own > theirs)
    return True


def _names_a_place(thought: Thought, text: str) -> bool:
    return mentions.place_in(text, thought.mind.all(KnownPlace)) is not None


def intend(thought: Thought, text: str, memory: int, when: Time | None, pressing: bool, fixed: bool) -> None:
    """To do something oneself. What is `fixed` for an hour is worth leaving work for."""
    later = when is not None and when > thought.now
    intention = _intention(text, memory, max(when or thought.now, thought.now), fixed or (pressing and not later))
    thought.put(intention.but(fixed=fixed and later))


def _intention(text: str, memory: int, when: Time, pressing: bool) -> Intention:
    return Intention(key=f"{memory:06}", aim="do", text=text, when=when, pressing=pressing, memory=memory)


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
    if intention.attempt:
        offer = deeds.offer_of(thought.mind, intention.attempt)
        return offer is None or (offer.end or thought.now + 1) <= thought.now
    appointment = thought.mind.get(Commitment, intention.appointment or "")
    if appointment is None or intention.person is None:
        return False
    settled = appointment.refusing if intention.aim == "help" else (*appointment.refusing, *appointment.coming)
    return appointment.start <= thought.now or intention.person.id in settled
