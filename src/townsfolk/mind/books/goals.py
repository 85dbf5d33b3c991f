"""Intentions: reading a wish or a promise, and keeping it in mind until it is fulfilled."""

import re
from collections.abc import Sequence

from townsfolk.mind.books import commitments, news, ties
from townsfolk.mind.books.gatherings import read_gathering
from townsfolk.mind.core import clock
from townsfolk.mind.core.clock import DAY, HOUR, Time
from townsfolk.mind.core.percepts import Heard
from townsfolk.mind.core.records import ACQUAINTED, Appointment, Intention, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.planning import agenda, placing, urges
from townsfolk.mind.text import cues, languages, mentions, prose
from townsfolk.mind.text.times import NUMBERS, find_day, find_when

_OWN = re.compile(
    r"\b(?:I|[Ww]e|[Mm]y)(?:'\w+)?(?: (?!heard?|think|said)\w+){0,3},? ?$|\bI\b(?! heard?).*\b(?:and|so) $"
)
_IN_TIME_FOR = re.compile(r"(?i)\b(?:by|before|until|till|(?:for|about) (?:the|my|your|our|\w+day))\b")
"""The day that a promise names is then not the one on which to keep it."""
_FOR_LATER = re.compile(r"(?i)\bfor (?:(?:breakfast|lunch|dinner|supper) )?(?:tonight|tomorrow|this evening)\b")
"""Fish for dinner tonight is bought now."""
_ONLY_A_TIME = re.compile(
    rf"(?i)(?:(?:on|in|at|the|of|from|next|a|[ap]\.?m\.?|\w*days?|weeks?|tomorrow|now|noon|morning|afternoon|evening|"
    rf"\d[\d:]*(?:st|nd|rd|th|[ap]m)?|{'|'.join((*clock.MONTHS, *NUMBERS))})(?: |$))+$"
)
_FEELING = re.compile(r"(?i)\b(?:everyone|everybody|to be|to become)\b")


def read_wish(thought: Thought, text: str, memory: int, people: Sequence[Person], pressing: bool) -> bool:
    """Turn a thought in the first person into an intention, if it is one. False if it is news to be told."""
    others = [person for person in mentions.people_in(text, people) if person.id != thought.me.id]
    person = others[0] if others and cues.CONTACTING.search(text) else None
    proposes = person and cues.PROPOSING.search(text) and not cues.HOLDING.search(text)
    if not proposes and read_gathering(thought, text, memory):
        return True
    wish = cues.WISHING.search(text)
    if urges.forbids(text):
        if person:  # not wanting to see someone is as good as disliking them
            known = ties.of(thought, person)
            thought.put(known.but(closeness=min(known.closeness, -ACQUAINTED), feeling=text))
        return bool(wish or person)
    engaged = re.search(r"\bI\b", text) and find_when(text, thought.now) and not cues.HEARSAY.search(text)
    own = wish and (_OWN.search(text[: wish.start()]) or (not languages.english() and _is_own(text, pressing)))
    urged = pressing and (urges.is_urge(text) or (person and cues.CONTACTING.match(text)))
    if not (engaged or own or urged):
        return False
    if person is None and (_FEELING.search(text) or (cues.SPREADING.search(text) and cues.CONTACTING.search(text))):
        return False
    _form(thought, text, memory, person, pressing)
    # An engagement, or a resolve of some weight, is something to tell as well as something to set about.
    if engaged and person is None:
        return False
    return person is not None or bool(cues.CRAVING.search(text)) or news.weight(thought, text) < news.PERSONAL


def _is_own(wish: str, whispered: bool) -> bool:
    """Code cannot turn another language's `you` into `I`, and a command has neither."""
    return whispered or bool(cues.FIRST_PERSON.search(wish) and not cues.HEARSAY.search(wish))


def as_order(errand: str, now: Time) -> str:
    """`I want to offer Ann my boat` becomes `Offer Ann your boat`, which a small model follows best."""
    verb = cues.CONTACTING.search(errand)
    if verb is None or not re.fullmatch(
        r"(?:I\b.*\b(?:to|should|must|'ll) |(?:Go|Please) (?:and )?)?", errand[: verb.start()]
    ):
        return f'You think: "{errand}" Speak up.'
    order = errand[verb.start() :]
    for own, yours in ((r"\bmy\b", "your"), (r"\bI am\b|\bI'm\b", "you are"), (r"\b(?:I|me)\b", "you")):
        order = re.sub(own, yours, order)
    return prose.as_sentence(order) + (" Say where and when." if find_when(errand, now) else "")


def read_promise(thought: Thought, heard: Heard, memory: int) -> None:
    """What the resident has just said that they will do."""
    promise = cues.PROMISING.search(heard.line.text)
    if promise is None:
        return
    text = _with_its_day(prose.as_sentence(f"I promised to {promise[1]}"), promise[0], heard.line.text, thought.now)
    absent = [one for one in ties.known_people(thought) if one not in heard.members]
    going = [one for one in commitments.upcoming(thought) if one.status == "accepted" and one.host in heard.members]
    day = _promised_day(text, thought.now)
    going = [one for one in going if day in (None, clock.midnight(one.start))]
    if cues.CONTACTING.search(text) and (named := mentions.people_in(text, absent)):
        if not any(one.person == named[0] for one in _open_intentions(thought)):
            _form(thought, text, memory, named[0], pressing=False)
    elif going and cues.BRINGING.match(promise[1]):
        when = max(thought.now, going[0].start - 3 * HOUR)
        thought.put(Intention(key=f"bring/{going[0].key}", aim="do", text=text, when=when, memory=memory))
    elif (day or find_when(text, thought.now)) and not cues.INVITING.search(text) and not cues.HELPING.search(text):
        _form(thought, text, memory, None, pressing=False)


def _with_its_day(text: str, promise: str, line: str, now: Time) -> str:
    """A comma may part a promise from its time: `On June 3, I'll ...`, or `... on Monday, June 3, at 4 pm`."""
    sentence = next((one for one in prose.sentences(line) if promise in one), promise)
    before, _, after = sentence.partition(promise)
    # A longer clause is of something else: "I'll mend it, but I am away on Friday".
    asides = [part for part in map(str.strip, f"{before},{after}".rstrip(".!").split(",")) if _ONLY_A_TIME.match(part)]
    whole = " ".join([text.rstrip("."), *asides])
    whole = re.sub(r" (?:On|In|At|Next|Tomorrow)\b", lambda word: word[0].lower(), whole)
    return f"{whole}." if asides and (find_when(whole, now) or find_day(whole, now)) else text


def _promised_day(text: str, now: Time) -> Time | None:
    """The day, after today, on which a promise is to be kept."""
    day = find_day(text, now) if cues.PROMISED.search(text) and not _IN_TIME_FOR.search(text) else None
    return day if day and day > now else None


def _form(thought: Thought, text: str, memory: int, person: Person | None, pressing: bool) -> None:
    # The time in a proposal is that of what is proposed, and the asking is for now.
    proposal = person is not None and bool(cues.PROPOSING.search(text))
    timed = _FOR_LATER.sub("", text) if pressing else text
    named = None if proposal else find_when(timed, thought.now)
    when = named.start if named else thought.now
    if named is None and not proposal and "tomorrow" in timed.casefold():
        when = (thought.now // DAY + 1) * DAY
    if named is None and person is None:
        when = _promised_day(text, thought.now) or when
    intention = Intention(key=f"{memory:06}", aim="talk" if person else "do", text=text, when=when, memory=memory)
    thought.put(intention.but(person=person, pressing=pressing or named is not None, fixed=named is not None))


def _open_intentions(thought: Thought) -> list[Intention]:
    return [one for one in thought.mind.all(Intention) if one.status == "open"]


def errand_with(thought: Thought, person: Person) -> Intention | None:
    """What the resident means to say to this person."""
    errands = [one for one in _open_intentions(thought) if one.person and one.person.id == person.id]
    return next((one for one in errands if not is_moot(thought, one)), None)


def fulfil(thought: Thought, intention: Intention) -> None:
    thought.put(intention.but(status="done"))
    agenda.cancel(thought, f"search/{intention.key}")


def is_moot(thought: Thought, intention: Intention) -> bool:
    appointment = thought.mind.get(Appointment, intention.appointment or "")
    if appointment is None or intention.person is None:
        return False
    return appointment.start <= thought.now or (intention.aim == "help" and intention.person.id in appointment.refusing)


def heed(thought: Thought, text: str, memory: int, people: Sequence[Person]) -> None:
    """An inner voice is taken for the resident's own thought. What may be news or a hint is taken for both."""
    if not read_wish(thought, text, memory, people, pressing=True):
        news.keep(thought, text, memory, own=True)
        planned = any(one.memory == memory for one in thought.mind.all(Intention))
        doable = re.match(r"I(?:'m| am)\b", text) or placing.calls_for_an_object(thought, text)
        if doable and not planned and urges.may_be_a_hint(text):
            _form(thought, text, memory, None, pressing=True)
