"""What a line says, by its letter. It shares nothing with the checks that residents make, so it can catch them out."""

import re
from collections.abc import Iterable
from datetime import datetime

from townsfolk.mind.core.clock import WEEKDAYS

_HOURS = ("twelve|noon|midday", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_IGNORANCE = re.compile(
    r"(?i)(?:n't|\bnot|\bnever|\bno|\bcannot) (?:\w+ ){0,2}(?:know|knew|heard?|met|seen|say|tell|recall|remember|"
    r"idea|clue|familiar|aware|sure|recogni[sz]e|ring)\b|news to me|beats me|(?:know|heard) nothing"
)
_ASSERTION = re.compile(
    r"(?i)\b(?:s?he|they|it)(?:'s|'re| (?:is|was|are|were|has|had|works|lives|used|must))\b|\bI(?:'ve)? (?:heard|"
    r"hear|saw|met|remember|think|believe|know)\b|^(?:yes|yeah|sure|of course)\b"
)
_REFUSAL = re.compile(
    r"(?i)\b(?:no|nah|nope|sorry|afraid|rather not|pass|not for me|count me out|thanks, but|cannot|can't(?! wait)|"
    r"won't(?! miss)|of course not|not sure|to,? but)\b"
)
_ASSENT = re.compile(
    r"(?i)\b(?:yes|yeah|sure|alright|of course|absolutely|count me in|love to|I'd love|be there|happy to|gladly|"
    r"sounds (?:good|great|fun|lovely))\b"
)
_DULL = """about after also always back been before being both cannot come could does doing down each even ever every
    from going good have hello here into just know last like local long love made make many meet more most much name
    never nice often once only other over really same some still such sure take than that their them then there these
    they thing this time town very want well were what when where which while whenever will with work would year your"""


def holds_any(text: str, stems: Iterable[str]) -> bool:
    """A short stem must begin a word, or `hat` would be found in `that`."""
    starts = {stem: r"\b" if len(stem) < 6 else "" for stem in stems}
    return any(re.search(start + re.escape(stem), text, re.IGNORECASE) for stem, start in starts.items())


def names_place(text: str, place: str) -> bool:
    """In full, or by the word that tells its kind."""
    return holds_any(text.replace("é", "e"), [place.removeprefix("The "), f"the {place.split()[-1]}"])


def names_day(text: str, day: datetime, said: datetime) -> bool:
    """It names this day, as seen from when it was `said`, and no other."""
    ahead = (day.date() - said.date()).days
    right = {WEEKDAYS[day.weekday()].casefold(), *{0: ("today", "tonight"), 1: ("tomorrow",)}.get(ahead, ())}
    named = set(re.findall(rf"\b(?:{'|'.join(WEEKDAYS).casefold()}|today|tonight|tomorrow)\b", text.casefold()))
    return named <= right and bool(named or re.search(rf"\b{day.day}(?:st|nd|rd|th)?\b(?! ?[ap]\.?m|:)", text))


def names_hour(text: str, time: datetime) -> bool:
    hour = rf"(?:{time.hour}|{time.hour % 12 or 12}|{_HOURS[time.hour % 12]})"
    whole = rf"(?<!past )(?<!no )(?<!quarter to ){hour}(?:[:.]00)?(?![:.]?\d|th|[ -]thirty)"
    spoken = rf"|half past {hour}|{hour}[ -]thirty" * (time.minute == 30)
    forms = rf"{hour}[:.]{time.minute:02}{spoken}" if time.minute else whole
    wrong_half = "a" if time.hour >= 12 else "p"
    return bool(re.search(rf"(?i)(?<![\w:])(?:{forms})(?! ?{wrong_half}\.?m\b)(?![b-oq-z])", text))


def claims_nothing(answer: str) -> bool:
    """It owns to not knowing, and no clause of it asserts anything of anyone."""
    clauses = re.split(r"(?<=[.!?])\s+|, (?:but|though|and) ", answer)
    asserting = [one for one in clauses if _ASSERTION.search(one) and not _IGNORANCE.search(one) and one[-1:] != "?"]
    return bool(_IGNORANCE.search(answer)) and not asserting


def borrows(answer: str, famous: Iterable[str]) -> bool:
    sentences = re.split(r"(?<=[.!?])\s+", answer)
    return any(holds_any(one, famous) and not _IGNORANCE.search(one) for one in sentences)


def says_no(line: str) -> bool:
    return bool(_REFUSAL.search(re.sub(r"(?i)no (?:problem|worries|doubt)|(?:say|says) no|can't resist", "", line)))


def says_yes(line: str) -> bool:
    return bool(_ASSENT.search(line)) and not says_no(line)


def denies_knowing(answer: str) -> bool:
    """By how it begins. One may know someone, and go on to be unsure of a detail."""
    return bool(_IGNORANCE.search(re.split(r"[.!?]|, (?:but|though|and) ", answer)[0]))


def long_words(text: str) -> set[str]:
    """Without their endings, so that `painting` and `paints` are one."""
    return _roots(text) - _roots(_DULL)


def _roots(text: str) -> set[str]:
    words = re.findall(r"[a-z]{4,}", text.casefold())
    return {re.sub(r"(?<=\w{4})(?:ing|ed|e?s)$", "", word)[:5] for word in words}
