"""Whether an inner voice urges the resident to do something, and what, where its own words say."""

import re

from townsfolk.mind import cues, voice

_WHY_NOT = re.compile(r"(?i)why (?:not|don't I) ")
_OPENS_A_STATEMENT = re.compile(
    r"(?i)(?:I|my|our|the|an?|it|there|they|we|s?he|th(?:is|at|ese|ose)|how|what|only|some|every\w*|no(?:body|thing|ne)?|last|today|"
    r"time|tomorrow|yesterday|all|one|if|when|because|and|but)\b|\w+'s\b|"
    r"(?:\S+ ){1,4}?(?:is|are|was|were|has|will)\b|"
    # After a name comes its verb, where a command would have its object.
    r"\w+ (?-i:[A-Z]\w+ )?(?:\w+ly )?(?:\w{3,}ed|won|lost|broke|sold|bought|left|got|had|saw|found|stole|made|took|"
    r"said|says|told|loves|hates|likes|wants|needs|knows|thinks|owes|owns|lives|works|keeps|seems|does|doesn't|can't)\b"
)
_BELIEF = re.compile(
    r"^I(?:'m| am| feel| have (?:an?|no))\b|"
    r"\bI(?:'ve| have)? (?:\w+ly |just )?"
    r"(?:believe|think|know|heard?|remember|reali[sz]e|suspect|saw|was|won|lost|found|got|\w{3,}ed)\b"
)
_LEADS_TO_A_VERB = re.compile(
    r"(?i)\b(?:(?:wants?|need|have|ought|like|love|long|wish|hope|going|decided?|promised|itching|dying|keen|tempted|"
    r"urge|itch|mood|mind|notion|time|day|eager|curious|inspired|forgot|meant?) to|should|must|'d better) "
    r"(?:(?:really|now|finally|just) )?"
)
_WAY_THERE = re.compile(
    r"(?i)^(?:(?:go|run|head|pop|walk|drive|nip)(?: \w+)? (?:in)?to (?:\S+ ){1,4}?(?:and|to) |"
    r"go (?:and |to (?!the\b)(?=[a-z]))?(?!for|to|back|out|down|up|over|off|(?:\w+ )?\w+ing\b))"
)
_UNCLEAR = re.compile(
    r"^(?:be|have|do|get some|go (?:to|off|over|down)|run (?:to|over|down)|head|pop)\b|"
    r"\b(?:it|them|some|one)\b(?! [a-z]{4})"
)
_URGING = re.compile(r"(?:,| right)? (?:now|at once|straight away|today|this morning|before .*|while .*)$")


def is_urge(text: str) -> bool:
    """It may command, `Go and see Ann`, or name a need, `A cup of tea would be nice`. Else it is a belief, or news."""
    wants = _LEADS_TO_A_VERB.search(text) and re.match(r"(?i)I\b|it(?:'s| is)\b|time\b|today\b", _clauses(text)[-1])
    if (
        wants
        or cues.CRAVING.search(text)
        or _command(text)
        or re.search(r"(?i)\bwould (?:be|feel|help|do|love)\b", text)
    ):
        return True
    held = _BELIEF.search(text) or cues.leaning(text) is not None or cues.HEARSAY.search(text)
    return bool(re.search(r"\bI\b|\bme\b", text) and not held and not re.search(r"[a-z,] (?!I\b)[A-Z]", text))


def asks_why_not(text: str) -> bool:
    return bool(_WHY_NOT.match(text))


def activity_in(text: str) -> str | None:
    """`I should buy milk` is `buying milk`. None where it takes a model to say."""
    last = _clauses(text)[-1]
    lead = _LEADS_TO_A_VERB.search(last)
    phrase = _command(text) or (last[lead.end() :] if lead else "")
    phrase = _URGING.sub("", without_the_way(phrase).rstrip(".!?"))
    phrase = phrase[:1].lower() + phrase[1:]
    if not phrase or _UNCLEAR.search(phrase) or len(phrase) > 60 or re.search(r"\b(?:I|me|not)\b|,", phrase):
        return None
    phrase = re.sub(r"\bmyself\b", "themselves", re.sub(r"\bmy\b", "their", phrase))
    verb, _, rest = phrase.partition(" ")
    if verb in ("go", "try", "start") and re.match(r"(?:(?!for|to)\w+ )?\w+ing\b", rest):
        return rest
    rest = re.sub(
        r"(?<=\band )([a-z]+)(?= (?:an?|the|their|some|out|up|in|for)\b)", lambda found: _gerund(found[1]), rest
    )
    return f"{_gerund(verb)} {rest}".strip()


def without_the_way(text: str) -> str:
    """Told to go somewhere and do something, a small model names only the going."""
    return _WAY_THERE.sub("", re.sub(r"(?i)^(?:please|now|just),? ", "", text))


def _clauses(text: str) -> list[str]:
    return re.split(r"[;:] |,? so (?=\w)|, and ", voice.sentences(text)[-1])


def _command(text: str) -> str | None:
    last = _clauses(text)[-1]
    if why_not := _WHY_NOT.match(last):
        return last[why_not.end() :]
    return last if cues.CONTACTING.match(last) or not _OPENS_A_STATEMENT.match(last) else None


def _gerund(verb: str) -> str:
    if verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    if re.search(r"[^eoy]e$", verb) and verb != "be":
        return f"{verb[:-1]}ing"
    return f"{verb}{verb[-1]}ing" if re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", verb) else f"{verb}ing"
