"""Faults in how a sentence is put, whatever it says: narration, an assistant's manner, parroting."""

import re
from collections.abc import Sequence

from rapidfuzz import fuzz

from townsfolk.mind.text import languages, topics
from townsfolk.mind.text.word_lists import word_list

_WARM = "excited exciting love lovely amazing beautiful awesome dear"
_RUN_ON = 30
"""Words. Nobody says a longer sentence in passing."""
_ECHO = 85
"""A sentence this much like an earlier one, in per cent, repeats it."""
_ASSISTANT = re.compile(
    r"(?i)\b(?:(?:how|what) (?:can|may) I (?:help|assist|do for)|I'm (?:always )?here (?:to (?:help|listen|support)|"
    r"if you)|feel free|assist|happy to help you with|whatever you need|anything else|let me know if|don't hesitate|"
    r"hope (?:this|that) helps|I apologi[sz]e for|(?:great|good) question|I(?:'d| would) (?:like|love) to (?:invite|"
    r"inform|extend)|(?:pleased|honou?red) to|cordially|furthermore|greetings|presently|obliged|have you considered|"
    r"the importance of|to ensure|it(?:'s| is) (?:important|essential) to|I appreciate (?:your|the)|"
    r"as a resident|role-?play|my character|the prompt|sitcom)"
)
_STUCK = re.compile(r"(?i)\b(\w+ \w+)\b(?:[^,]{0,12}, \1\b){2}")
_NARRATION = re.compile(r"(?i),? (?:s?he|I) (?:said|says|replied|muttered|grunted|laughed)(?: \w+ly)?[.,]$|[\[\]<>#_]")
_AS_STRANGERS = re.compile(r"(?i)\b(?:(?:nice|good|pleased|pleasure|glad) (?:to meet|meeting) you|my name(?:'s| is))")
_ASKING_NAME = re.compile(r"(?i)\bwhat(?:'s| is| was) your name\b")
_AS_ACQUAINTANCES = re.compile(
    r"(?i)\b(?:(?:see|seeing) you again|long time|been (?:a while|ages)|old friend|as always)"
)


def tics(prompt: str, variety: int = 0, reserved: bool = False) -> tuple[str, ...]:
    """What small models say of everything, and begin every line with, less what the prompt itself has."""
    wanted = topics.stems(prompt)
    words = [word for word in (*word_list("bookish"), *_WARM.split() * reserved) if topics.stem(word) not in wanted]
    return (*words, "stranger", "Indeed", "Ah", *("Oh",) * (variety % 3 > 0))


def tidied(line: str, listener: str, own_lines: Sequence[str]) -> str:
    """Small models greet the listener by name in every line. People do it once."""
    name, short = re.escape(listener), re.sub(r", my (?:\w+ )?friend(?=[,.!?])", "", line)
    if any(listener in earlier for earlier in own_lines):
        short = re.sub(rf"(?<=\w), {name}(?=[,.!?])|(?<=\bHey) {name}(?=[,.!?])|^{name}[,!] ", "", short)
    if own_lines:
        short = re.sub(rf"^(?:Hey|Hi|Hello)(?: there)?(?:,? {name})?[,.!] ", "", short)
    return short[0].upper() + short[1:] if len(short.split()) > 1 else line


def calls_on(sentence: str, absent: Sequence[str]) -> str | None:
    called = re.search(
        r"^(?:(?:Hey|Hi|Oh|Well),? )?(\w+)(?: [A-Z]\w+)?, (?:my(?![^,]*, (?:is|was|has|will))|your?|I)\b|"
        r"(?<!friend), (\w+)[!?]$",
        sentence,
    )
    return "it speaks to someone who is not there" if called and (called[1] or called[2]) in absent else None


def introduces(sentence: str, speaker: str) -> str | None:
    again = re.search(rf"\b(?:I'm|I am|[Nn]ame's|name is) {re.escape(speaker)}\b", sentence)
    return "the speaker introduces themselves again" if again else None


def fault(sentence: str, speaker: str, listener: str, earlier: Sequence[str], stranger: bool | None) -> str | None:
    """`stranger` is None where it is not known whether the two have met."""
    if _ASSISTANT.search(sentence):
        return "it has an assistant's manner"
    if _NARRATION.search(sentence):
        return "it narrates"
    if len(sentence.split()) > _RUN_ON or _STUCK.search(sentence):
        return "it runs on"
    if speaker != listener and (muddle := _muddle(sentence, re.escape(speaker), re.escape(listener), stranger)):
        return muddle
    if _ASKING_NAME.search(sentence) and listener and (stranger is False or any(listener in one for one in earlier)):
        return "it asks for a name that is known"
    if stranger is not None and (_AS_ACQUAINTANCES if stranger else _AS_STRANGERS).search(sentence):
        return "it greets a stranger as a friend" if stranger else "it greets an acquaintance as a stranger"
    if len(topics.key_words(sentence, besides=listener)) >= 2 and any(_echoes(sentence, one) for one in earlier):
        return "it repeats an earlier line"
    return None


def _muddle(sentence: str, me: str, you: str, stranger: bool | None) -> str | None:
    if not languages.english():
        return None
    introduction = rf"(?i)\b(?:I'm|I am|name's|name is|call me|it's|this is) (?:\w+ )?{me}\b|^{me}\b.* here"
    if re.search(rf"\b{me}\b", sentence) and (stranger is False or not re.search(introduction, sentence)):
        return "the speaker speaks of themselves, or to themselves, by name"
    as_another = rf"\b(?:I'm|I am|invited?|tell|ask|with|help) {you}\b|\b{you}(?: is| was| has| will|'s) "
    return "it speaks of the listener as if they were someone else" if you and re.search(as_another, sentence) else None


def _echoes(sentence: str, earlier: str) -> bool:
    long_enough = min(len(sentence), len(earlier)) >= 30
    return (fuzz.partial_ratio if long_enough else fuzz.ratio)(sentence, earlier) >= _ECHO
