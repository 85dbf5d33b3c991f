"""Whether the words of a line bear out its act. A listener gets only as much of the act as they do."""

import re

from townsfolk.mind.conversation.moves import Move
from townsfolk.mind.core import clock
from townsfolk.mind.core.entries import IN_CONFIDENCE, Act, Event, Matter, News
from townsfolk.mind.core.records import KnownPlace
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.text import languages, mentions, prose, times, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import BadAnswer

# In thousandths: of likeness, and of the odds of an entailment.
_NEAR, _ON_THE_MATTER, _MUCH_THE_SAME = 250, 400, 650
_LIKELY, _SURE = 600, 800
_LEAD = 4
"""Words."""
_ASTRAY = Act(kind="remark")


async def borne_out(thought: Thought, text: str, move: Move, here: str | None) -> tuple[Act, str]:
    """With what the words leave out, if anything."""
    act = Act(kind=move.kind)
    if move.kind in ("accept", "confirm", "refuse"):
        found = await thought.entails(text, "Yes, I will.")
        if found.supported >= _SURE if move.kind == "refuse" else found.contradicted >= _LIKELY:
            raise BadAnswer("it says the opposite of what was decided")
        return move.promise or act, ""
    if move.kind == "dispute" and move.notes:
        return act.but(claim=await _claim(thought, text, move.notes[0], first_name(move.to.name))), ""
    if move.matter and move.kind in IN_CONFIDENCE:
        # Words that tell it badly are still not for other ears.
        told, missing = await _told(thought, text, move.matter, here)
        return act.but(claim=told.claim), missing
    if move.deed:
        figures = times.numbers_in(move.deed) - {1} == times.numbers_in(text) - {1}
        states = figures and thought.vectors.likeness(move.deed, [text])[0] >= _ON_THE_MATTER
        return (act, "") if states else (_ASTRAY, "it does not say what is to be done, with its figures")
    if move.kind in ("ask", "enquire"):
        return (act, "") if any(map(prose.asks, prose.sentences(text))) else (_ASTRAY, "it asks nothing")
    if move.matter and move.kind == "request":
        wanted = mentions.without_names(move.matter.text, [thought.me.person, move.to])
        asks = max(thought.vectors.likeness(wanted, prose.sentences(text))) >= _ON_THE_MATTER
        return (act.but(event=move.event), "") if asks else (_ASTRAY, "it does not say what is wanted")
    if move.matter and move.kind in ("complain", "urge") and not move.known:
        names = max(thought.vectors.likeness(move.matter.text, prose.sentences(text))) >= _NEAR
        return act, "" if names else "it does not say what it is about"
    if move.event:
        if missing := _unsaid(thought, text, move.event, here):
            return act if move.kind == "propose" else _ASTRAY, missing
        ends = move.event.end and _names_hour(text, move.event.end)
        return act.but(event=move.event if ends else move.event.but(end=None)), ""
    if move.matter and move.kind in ("tell", "share"):
        return await _told(thought, text, move.matter, here)
    return act, ""


async def _told(thought: Thought, text: str, matter: Matter, here: str | None) -> tuple[Act, str]:
    listener = first_name(matter.to.name)
    text = voice.about_listener(text, listener)
    figures, item = times.numbers_in(matter.text), thought.mind.get(News, matter.news or "")
    if figures and times.numbers_in(text) - figures - {1}:
        return _ASTRAY, "it changes a number"
    if not (claim := await _claim(thought, text, matter.text, listener, hearsay=bool(item and not item.own))):
        return _ASTRAY, "it leaves out what it was meant to say"
    act, place = Act(kind=matter.kind, claim=claim), mentions.place_in(matter.text, thought.mind.all(KnownPlace))
    near = thought.vectors.likeness(matter.text, [claim])[0] >= _MUCH_THE_SAME or not languages.english()
    gap = "" if near or matter.kind != "tell" else "it leaves out most of the news"
    if item and item.intimate:
        # Or else the next hearer would take a friend's small talk for news, and tell the town.
        return act.but(until=thought.now), gap
    if item is None or item.until is None:
        return act, gap
    if not _has_figures(text, matter.text):
        return act, "it leaves out the day or the hour"
    if place and not _names_place(thought, text, place, here):
        return act, "it leaves out the place"
    return act.but(until=item.until), gap


async def _claim(thought: Thought, text: str, fact: str, listener: str, hearsay: bool = False) -> str:
    """The fact if the words tell it whole, or else the sentence that tells a part of it.

    In another language an own fact is in the first person, and must be quoted. `hearsay` is quoted already.
    """
    name = first_name(thought.me.name)
    if clues.named_in(thought.mind, fact):  # a part of a clue is a false one
        return fact if await clues.is_told(thought, text, fact) else ""

    def is_swapped(words: str) -> bool:
        """Told to tell of their own life, a small model may tell it as the listener's. Entailment passes over names."""
        before, after = ([mentions.has_name(one, who) for who in (name, listener)] for one in (fact, words))
        return before == [True, False] and after == [False, True]

    whole = voice.about_speaker(text, name)
    if not is_swapped(whole) and (await thought.entails(whole, fact)).supported >= _SURE:
        return fact if languages.english() or hearsay else voice.reported(text, name)
    told = [voice.reported(one, name) for sentence in prose.sentences(text) for one in _with_tails(sentence)]
    # To the encoder, any two sentences about one person are alike.
    nameless = [one.replace(name, "") for one in (fact, *told)]
    likeness, nearest = max(zip(thought.vectors.likeness(nameless[0], nameless[1:]), told, strict=True))
    if likeness < _ON_THE_MATTER or is_swapped(nearest):
        return ""
    return "" if (await thought.entails(nearest, fact)).contradicted >= _SURE else nearest


def _with_tails(sentence: str) -> list[str]:
    """Also without a few words before a comma, since "By the way, Bo," is no part of what is told."""
    tails = (sentence[one.end() :] for one in re.finditer(", ", sentence) if sentence[: one.start()].count(" ") < _LEAD)
    return [sentence, *map(prose.as_sentence, tails)]


def _has_figures(text: str, fact: str) -> bool:
    days = [one for one in clock.WEEKDAYS if one in fact]
    return times.numbers_in(fact) - {0} <= times.numbers_in(text) and all(one in text for one in days)


def _unsaid(thought: Thought, text: str, event: Event, here: str | None) -> str:
    """Code gave the model the words for the place and the time, so it can look for them."""
    plain, today = mentions.folded(text), clock.midnight(event.start) == clock.midnight(thought.now)
    days = [clock.say_day(event.start, thought.now).removeprefix("on "), clock.weekday(event.start)]
    if not (today or any(mentions.folded(one) in plain for one in days)):
        return "it leaves out the day"
    if not _names_hour(text, event.start):
        return "it leaves out the hour"
    if not _names_place(thought, text, event.place, here):
        return "it leaves out the place"
    guest = event.host and event.host.id != thought.me.id
    return "it does not say whose it is" if event.host and guest and first_name(event.host.name) not in text else ""


def _names_place(thought: Thought, text: str, place: str, here: str | None) -> bool:
    """Where the speaker is, or lives, goes without saying unless another place is named."""
    words = [word for word in mentions.folded(mentions.bare_name(place)).split() if len(word) > 2]
    if not words or any(word in mentions.folded(text) for word in words):
        return True
    return place in (here, thought.me.home) and mentions.place_in(text, thought.mind.all(KnownPlace)) is None


def _names_hour(text: str, time: clock.Time) -> bool:
    hour, plain = clock.to_datetime(time).hour, text.casefold().replace("noon", "12").replace(".", "")
    other_half = re.search(rf"\b{hour % 12 or 12}(?::\d\d)? ?{'am' if hour >= 12 else 'pm'}\b", plain)
    return not other_half and bool({hour, hour % 12 or 12} & times.numbers_in(plain))
