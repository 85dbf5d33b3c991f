"""The one reader of text from outside: a story, what a resident knows, a whisper, a person's line.

The model says what kind of thing a text is, and picks out its time and place. The calendar and the resident's own
list of places do the rest. Nothing that a resident has said or written comes here, since that carries its act.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile

from dateutil import parser
from dateutil.relativedelta import relativedelta

from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.clock import DAY, Time
from townsfolk.mind.core.entries import ACQUAINTED, FRIEND, IRKED, Act, ActKind, Event
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import KnownPlace, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import languages, mentions, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import CUT, BadAnswer, Choice, Filled, Text

NONE = "none"
MEETING = "meeting"
"""What an appointment is called when it is only between those who made it."""
TIES = {"neutral": ACQUAINTED, "friendly": FRIEND, "loving": 80, "irked": IRKED, "hostile": -40, "strangers": 0}
"""Each with its closeness."""
TIE_FIELDS = (Text("meaning", 16, optional=True), Choice("answer", tuple(TIES), fixed=True))
ACTS: dict[str, ActKind] = {
    "remark": "remark",
    "acceptance": "accept",
    "refusal": "refuse",
    "invitation": "invite",
    "request": "request",
    "promise": "promise",
    "question": "ask",
    "news": "tell",
    "complaint": "complain",
    "apology": "apology",
    "farewell": "part",
}
"""As the model is asked for them."""
_DAYS_AHEAD = {"today": 0, "tomorrow": 1, "the day after tomorrow": 2}
_MOST_PLACES = 5
_LONGEST_NAME = 4
"""Words of an event's name, after the first."""


@dataclass(frozen=True)
class Particulars:
    """Where and when a text says that something is to be. Any part may be missing."""

    what: str = ""
    place: str | None = None
    day: Time | None = None
    start: Time | None = None
    end: Time | None = None

    def event(self, host: Person | None = None) -> Event | None:
        if self.place is None or self.start is None:
            return None
        return Event(what=self.what or MEETING, place=self.place, start=self.start, end=self.end, host=host)

    @property
    def over(self) -> Time | None:
        return self.start or (self.day and self.day + DAY)


async def kind_of(thought: Thought, text: str, kinds: Sequence[str]) -> str:
    """What a thought of the resident's own is. The first of `kinds` does if the model gives no answer."""
    return await questions.settle(thought, "read", kinds, {"text": text}, text, "what kind of thought it is")


async def is_a_message(thought: Thought, text: str, other: Person) -> bool:
    """Among many kinds, a small model takes an errand that is worded as an order for a wish."""
    shown, grounds = {"text": text, "them": first_name(other.name)}, f"whether it is to be said to {other.name}"
    return await questions.settle(thought, "message", questions.NO_OR_YES, shown, text, grounds) == "yes"


async def closeness_in(thought: Thought, text: str, other: Person) -> int:
    """What a part of someone's story shows of the resident's feeling for another."""
    names = {"who": first_name(thought.me.name), "whom": first_name(other.name)}
    filled = await thought.answers(questions.form(thought, "tie", TIE_FIELDS, {"text": text, **names}))
    chosen = questions.chosen(filled, TIE_FIELDS[1])
    grounds = f"{names['who']} sees {names['whom']} as {filled['meaning']}" if filled and filled["meaning"] else ""
    thought.decide(f"tie to {other.name}", chosen.option, chosen.by, grounds, kind="tie", options=chosen.odds)
    return TIES[chosen.option]


async def act_of(thought: Thought, line: Line, before: Line | None, here: str | None, pending: Event | None) -> Act:
    """Of a line that came with none. `pending` is what has just been put to its speaker, whose place may hold."""
    offered = before is not None and before.speaker != line.speaker
    options = [one for one in ACTS if offered or one not in ("acceptance", "refusal")]
    dated = names_a_time(line.text)
    if offered and pending and not dated:  # an eager yes can pass for an invitation, which would count as a no
        options.remove("invitation")
    shown = {"before": before.text if before and offered else "", "line": line.text}
    subject = f'{line.speaker.name}: "{line.text}"'
    kind = ACTS[await questions.settle(thought, "hear", options, shown, subject, "what the line does")]
    claim = voice.reported(line.text, first_name(line.speaker.name))
    # One who can't come then may name a better time in the same breath.
    if dated and (kind == "invite" or (pending and kind in ("accept", "refuse", "request", "remark"))):
        found = await particulars(thought, line.text, pending.place if pending else here)
        found = replace(found, place=found.place or (pending.place if pending else here))
        event = found.event(line.speaker if found.what else None)
        if event and not (pending and pending.start == event.start):
            return Act(kind="invite" if found.what and not pending else "propose", event=event)
    if kind in ("tell", "promise"):
        found = await particulars(thought, line.text, here) if dated else Particulars()
        return Act(kind=kind, claim=claim, until=found.over if kind == "tell" else found.start or found.day)
    return Act(kind="propose" if kind == "invite" else kind)


def names_a_time(text: str) -> bool:
    """Whether it has a figure or a name from the calendar. Only then is it worth asking which time is meant."""
    if not (languages.english() or languages.current().calendar):
        return True  # its calendar's names are not known
    # In lower case, "may" and "march" are no months.
    named = (mentions.has_name(text, one, one not in clock.MONTHS) for one in _calendar())
    return any(map(str.isdigit, text)) or any(named)


def _calendar() -> list[str]:
    own = [word for words in languages.current().calendar.values() for word in words]
    return [*clock.WEEKDAYS, *clock.MONTHS, *clock.TIMES_OF_DAY, *own]


def meeting_fields(places: Sequence[str]) -> tuple[Text | Choice, ...]:
    """The words come first, so that the rest is read from them alone."""
    texts = [Text("when", 20, optional=True), Text("day", 8), Text("time", 16)]
    return *texts, Choice("place", (*places, NONE)), Text("what", 10, optional=True)


async def particulars(thought: Thought, text: str, here: str | None = None, said: Time | None = None) -> Particulars:
    """`said` is when the text was written or spoken, if that is not now."""
    places, since = _shortlist(thought, text, here), said or thought.now
    shown = {"text": text, "places": places, "here": here, "home": thought.me.home, "said": since}
    question = questions.form(thought, "meeting", meeting_fields(places), shown)

    async def read(filled: Filled) -> Particulars:
        found = resolved(filled, since)
        return replace(found, what=_as_written(found.what, text, found.place))

    found = await thought.fill(question, read)
    when = clock.stamp(time) if found and (time := found.start or found.day) else "no time"
    choice = f"{when}, {found.place or 'no place'}" if found else "unread"
    thought.decide(text, choice, "model" if found else "fallback", "the time and place that are meant", kind="reading")
    return found or Particulars()


def resolved(filled: Filled, now: Time) -> Particulars:
    what, day_words, hours = (filled[name].strip(f" .,:({CUT}") for name in ("what", "day", "time"))
    place, today = filled["place"], clock.midnight(now)
    try:
        day = None if day_words.casefold() == NONE else _day(day_words.casefold(), clock.to_datetime(today))
        moments = [] if hours.casefold() == NONE else [_hour(one, day or today) for one in hours.split(" to ")]
    except (ValueError, OverflowError):
        raise BadAnswer("no calendar has its day or its time") from None
    start, end = (*moments, None, None)[:2]
    if start and start <= now and day_words.title() in clock.WEEKDAYS:
        start += 7 * DAY
    elif start and start <= now and day is None:
        start += DAY
    end = start + (end - start) % DAY if start and end and (end - start) % DAY else None
    what = "" if what.casefold() == NONE else what
    return Particulars(what, None if place == NONE else place, day, start, end)


def _as_written(what: str, text: str, place: str | None) -> str:
    """An event's name. A small model runs on into its place and time, or into words of its own."""
    details = mentions.folded(mentions.bare_name(place or "")).split()[:1]

    def belongs(word: str) -> bool:
        return (
            mentions.folded(word) in mentions.folded(text)
            and mentions.folded(word) not in details
            and not word.isdigit()
        )

    first, *rest = what.split() or [""]
    name = [first, *takewhile(belongs, rest[:_LONGEST_NAME])]
    # What was cut short may end in `at the` or in a day, but a `quiz evening` is whole.
    while len(name) > 1 and len(name) <= len(rest) and (len(name[-1]) <= 3 or names_a_time(name[-1])):
        name.pop()
    return " ".join(name)


def _day(words: str, today: datetime) -> Time:
    count, _, unit = words.removeprefix("in ").partition(" ")
    if words in _DAYS_AHEAD:
        day = today + relativedelta(days=_DAYS_AHEAD[words])
    elif words.startswith("in "):
        day = today + relativedelta(days=int(count) * (7 if unit.startswith("week") else 1))
    elif (day := parser.parse(words, default=today, fuzzy=True, ignoretz=True)) < today - relativedelta(months=2):
        day += relativedelta(years=1)
    return clock.midnight(clock.from_datetime(day))


def _hour(words: str, day: Time) -> Time:
    return day + clock.from_datetime(parser.parse(words, default=clock.to_datetime(0), ignoretz=True)) % DAY


def _shortlist(thought: Thought, text: str, here: str | None) -> list[str]:
    known = [place.key for place in thought.mind.all(KnownPlace)]
    likeness = dict(zip(known, thought.vectors.likeness(text, known), strict=True))
    named, at_hand = [one for one in known if mentions.names_place(text, one)], (here, thought.me.home)
    # Once it has copied out the name of one place, a small model tends to choose another.
    known = [one for one in known if not named or one in named or one in at_hand]
    known.sort(key=lambda one: (one not in named, one not in at_hand, -likeness[one]))
    return sorted(known[:_MOST_PLACES])
