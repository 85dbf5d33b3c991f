"""Choosing among what the rules of the world offer. What is chosen becomes an intention, like any wish or errand."""

from collections import Counter
from collections.abc import Mapping, Sequence

from townsfolk.mechanism import Value
from townsfolk.mind.books import news, ties
from townsfolk.mind.core import answers, clock, questions
from townsfolk.mind.core.clock import DAY, LONG_AGO, MINUTE, Time
from townsfolk.mind.core.entries import Intention, Relationship
from townsfolk.mind.core.intents import Do, Think
from townsfolk.mind.core.offers import Attempt, KnownOffer, Offers, Upshot, Weighed
from townsfolk.mind.core.records import Glimpse, Person
from townsfolk.mind.core.settings import Settings
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.planning import agenda
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions, times
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer, Filled, Text

_OF_A_KIND = 2
"""Of the offers with one name, such as a shop's wares, the model is asked about so many."""
_MOST_TRIED, _MOST_PEOPLE = 5, 3
_LARGEST = 999_999_999
_BEARS, _RELATED, _ALIKE = 250, 300, 450
"""In thousandths: the likeness of a memory to an offer, of a wish to one, and of a planned activity."""
_KEEN = 750
"""The odds from which a yes counts. A small model leans to yes with no reason at all."""
_SOMETHING_ELSE = "other"


def offer_of(mind: MindState, attempt: Attempt) -> KnownOffer | None:
    """None once it is withdrawn."""
    return (mind.get(Offers) or Offers()).find(attempt.offer)


def upshot(thought: Thought) -> Upshot | None:
    """Of a deed that has only just been done or refused."""
    last = thought.mind.get(Upshot)
    return last if last and thought.now - last.time <= _exchange(thought) else None


def _exchange(thought: Thought) -> int:
    """How long it takes to put a deal, have its answer, and reply."""
    return 3 * thought.settings.leads.speech * MINUTE


def _unweighed(mind: MindState, settings: Settings, now: Time) -> list[KnownOffer]:
    """Each is weighed once a day. One with the same people or place as a deed in hand waits for that."""
    if not ((offers := mind.get(Offers)) and settings.plans):
        return []
    weighed, today = mind.get(Weighed) or Weighed(), clock.midnight(now)
    meant = (one.attempt for one in mind.all(Intention) if one.status == "open" and one.attempt)
    in_hand = [(one.at, one.people) for attempt in meant if (one := offers.find(attempt.offer))]
    return [
        one
        for one in offers.open
        if all(one.left.values()) and (weighed.day != today or one.key not in weighed.offers)
        if (one.start or today) < today + DAY and now < (one.end or now + 1)
        if (one.at, one.people) not in in_hand and (settings.talk or not one.is_social)
    ]


def foreseen(mind: MindState, settings: Settings, now: Time) -> list[tuple[Time, Think]]:
    paused = (mind.get(Weighed) or Weighed()).paused
    return [(paused, Think(kind="consider", at_once=True))] if _unweighed(mind, settings, now) else []


def await_answer(thought: Thought, waiting: bool) -> None:
    until = thought.now + waiting * _exchange(thought)
    thought.put((thought.mind.get(Weighed) or Weighed()).but(paused=until))


def take_in(thought: Thought, offers: Offers) -> None:
    """Nobody goes on looking for someone over an offer that has been withdrawn."""
    thought.put(offers)
    for one in thought.mind.all(Intention):
        if one.status == "open" and one.attempt and offers.find(one.attempt.offer) is None:
            thought.put(one.but(status="lapsed"))
            agenda.cancel(thought, f"search/{one.key}")


async def consider(thought: Thought) -> None:
    """Of many alike, only those nearest to the resident's own life come to mind."""

    def nearness(offer: KnownOffer) -> int:
        text = offer.said_with({})
        own = [one.text for one in thought.search(text, 1, lambda one: one.kind in ("background", "reflection"))]
        return max(thought.vectors.likeness(text, own), default=0) // 50

    asked = Counter[str]()
    for offer in sorted(_unweighed(thought.mind, thought.settings, thought.now), key=lambda one: -nearness(one)):
        asked[offer.name] += 1
        if asked[offer.name] > _OF_A_KIND and not offer.pressing:
            _note_weighed(thought, offer)
        elif offer in _unweighed(thought.mind, thought.settings, thought.now):
            _note_weighed(thought, offer)
            await _weigh(thought, offer)


def _note_weighed(thought: Thought, offer: KnownOffer) -> None:
    before, today = thought.mind.get(Weighed) or Weighed(), clock.midnight(thought.now)
    thought.put(before.but(day=today, offers=(*before.offers * (before.day == today), offer.key)))


async def _weigh(thought: Thought, offer: KnownOffer) -> None:
    """What is done alone is settled in detail only on the spot, as a ballot is."""
    person = await _partner(thought, offer)
    if offer.is_social and person is None:
        return
    values = await fill(thought, offer, {}, person) if person else {}
    text = offer.said_with(values, first_name(person.name) if person else "")
    known = await _bearing_on(thought, offer, [text], [person] if person else [])
    chosen = await questions.choose(thought, "offer", questions.NO_OR_YES, {"text": text, "notes": known}, drawn=False)
    choice = "yes" if chosen.option == "yes" and (chosen.odds["yes"] or _KEEN) >= _KEEN else "no"
    thought.decide(f"whether to {text}", choice, chosen.by, " ".join(known), kind="plan", options=chosen.odds)
    if choice == "yes":
        text = f"{first_name(thought.me.name)} wants to {text}."
        memory = thought.remember("plan", text, 4, Source("mechanism", offer.mechanism))
        thought.put(_intention(thought, offer, values, person, memory).but(pressing=offer.pressing))


async def _partner(thought: Thought, offer: KnownOffer) -> Person | None:
    if not offer.anyone:
        seen = {one.key: one.time for one in thought.mind.all(Glimpse) if offer.at in (None, one.place)}
        return max(offer.people, key=lambda one: seen.get(one.id, LONG_AGO), default=None)
    await ties.read_all(thought)
    closest = sorted(thought.mind.all(Relationship), key=lambda one: -one.closeness)[:_MOST_PEOPLE]
    people = {one.name: one.person for one in closest}
    return people[await _pick(thought, offer, {}, "person", list(people))] if people else None


def _intention(
    thought: Thought, offer: KnownOffer, values: Mapping[str, Value], person: Person | None, memory: int
) -> Intention:
    return Intention(
        key=f"{memory:06}",
        aim="talk" if person else "do",
        text=f"I want to {offer.said_with(values, first_name(person.name) if person else '', vaguely=True)}.",
        person=person,
        when=max(thought.now, offer.start or thought.now),
        attempt=Attempt(offer=offer.key, values=dict(values), since=offer.start or LONG_AGO),
        memory=memory,
    )


async def meant_by(
    thought: Thought, wish: str, memory: int, named: Sequence[Person], at: str | None = None
) -> Intention | None:
    """The deed that a wish comes to, if one is on offer. With `at`, only one that is done there."""

    def partner(offer: KnownOffer) -> Person | None:
        fitting = [one for one in named if offer.anyone or one in offer.people]
        return next(iter(fitting or (() if named else offer.people)), None)

    def said(offer: KnownOffer) -> str:
        return offer.said_with({}, first_name(person.name) if (person := partner(offer)) else "")

    found = [one for one in (thought.mind.get(Offers) or Offers()).open if partner(one) or not one.is_social]
    found = [one for one in found if at in (None, one.at)]
    ranked = sorted(zip(thought.vectors.likeness(wish, list(map(said, found))), range(len(found)), strict=True))
    menu: dict[str, KnownOffer] = {}
    for offer in (found[index] for likeness, index in reversed(ranked) if likeness >= (_ALIKE if at else _RELATED)):
        menu.setdefault(offer.name, offer)
    menu = dict(list(menu.items())[:_MOST_TRIED])
    if not menu:
        return None
    shown: questions.Values = {"wish": wish, "offers": {name: said(one) for name, one in menu.items()}}
    name = await questions.settle(thought, "means", [_SOMETHING_ELSE, *menu], shown, wish, "which deed it comes to")
    if (meant := menu.get(name)) is None:
        return None
    # Shown a list, a small model has someone who is given a piece of one's mind get some money.
    if not (all(meant.left.values()) or _figures_in(wish)):
        shown, grounds = {"wish": wish, "text": said(meant)}, f"whether it is really to {said(meant)}"
        if await questions.settle(thought, "literal", questions.NO_OR_YES, shown, wish, grounds) == "no":
            return None
    if at is None:
        _note_weighed(thought, meant)
    person = partner(meant)
    return _intention(thought, meant, await fill(thought, meant, {}, person, wish), person, memory)


async def fill(
    thought: Thought, offer: KnownOffer, values: Mapping[str, Value], person: Person | None, wish: str = ""
) -> dict[str, Value]:
    """With a value for each argument that has none: the one that the `wish` means, or else the resident's choice."""
    found, figures = dict(values), _figures_in(wish)
    for key, options in ((key, options) for key, options in offer.left.items() if key not in values):
        if named := {str(one): one for one in options or figures}:
            found[key] = named[await _pick(thought, offer, found, key, list(named), person, wish)]
        else:
            found[key] = await _amount(thought, offer.said_with(found, person.name if person else "someone"), wish)
    return found


def _figures_in(wish: str) -> list[int]:
    """A number that is only in words is left to the model."""
    return sorted(times.numbers_in(wish) - {0}) if any(map(str.isdigit, wish)) else []


async def _amount(thought: Thought, text: str, wish: str) -> int:
    """That of a wish which has it in words, or not at all."""

    async def read(filled: Filled) -> int:
        if not (number := answers.number(filled["number"], 0, _LARGEST)):
            raise BadAnswer("it gives no number above 0")
        return number

    question = questions.form(thought, "amount", [Text("number", 10)], {"text": text, "wish": wish})
    number = await thought.fill(question, read)
    thought.decide(f"{text}: how many", str(number or 1), "model" if number else "fallback", wish, kind="deed")
    return number or 1


async def _pick(
    thought: Thought,
    offer: KnownOffer,
    values: Mapping[str, Value],
    argument: str,
    options: list[str],
    person: Person | None = None,
    wish: str = "",
) -> str:
    # A small model leans to the first, which must not be the same for everyone.
    options, text = sorted(options, key=thought.draw), offer.said_with(values, person.name if person else "someone")
    people = mentions.people_in(", ".join(options), ties.known_people(thought))
    known = [wish] if wish else await _bearing_on(thought, offer, [f"{text}: {one}" for one in options], people)
    shown = {"text": text, "argument": argument, "notes": known}
    subject = f"{text}: which {argument}"
    return await questions.settle(thought, "argument", options, shown, subject, " ".join(known), "deed")


async def _bearing_on(thought: Thought, offer: KnownOffer, queries: list[str], people: Sequence[Person]) -> list[str]:
    """The resident's ties to those concerned, and what they know and believe of the matter."""

    def counts(memory: Memory) -> bool:
        # Shown what others are buying, a small model wants the same.
        idle = memory.kind == "speech" and (memory.importance < news.PERSONAL or memory.act in ("deal", "deed"))
        return not idle and memory.kind != "plan" and memory.source.kind not in ("action", "mechanism")

    for person in people:
        await ties.read(thought, person)
    count = max(1, thought.settings.memories_in_prompt // len(queries))
    found = {one.id: one for query in queries[:6] for one in thought.recall(query, count, counts, _BEARS)}
    texts = [
        *(ties.in_words(thought, one) for one in people),
        *(notes.of(thought, found[key]) for key in sorted(found)),
    ]
    return [notes.familiar(thought, text) for text in dict.fromkeys([*texts, offer.why]) if text]


def do(thought: Thought, attempt: Attempt, person: Person | None, grounds: str) -> None:
    """The world has the last word."""
    if offer := offer_of(thought.mind, attempt):
        text, values = offer.said_with(attempt.values, person.name if person else ""), offer.fixed | attempt.values
        thought.intend(
            Do(mechanism=offer.mechanism, offer=offer.key, values=values, to=person and person.id, text=text)
        )
        thought.decide(text, "goes ahead", "rule", grounds, kind="deed")
