"""The turns of phrase by which code recognises an invitation, a promise, a yes or a no. They are English."""

import re


def _cue(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})\b", re.IGNORECASE)


_HOLDING = r"(?:hold|host|throw|organi[sz]|arrang|plann?|giv|putt?)(?:e?s|e|ing)?(?: on)?|having"

HOSTING = _cue(rf"{_HOLDING}|invit(?:e|es|ing)")
OWNING = _cue(r"(?:have|has|got)(?= an?\b)")
HEARSAY = _cue(r"hear|heard|word is|apparently|told me|did you know|guess what")
INVITING = _cue(
    r"come|coming|join|invit\w+|meet|let's|drop (?:by|in)|(?:stop|swing|pop) (?:by|in)|be there|make it|"
    r"see you|you (?:want|like|free|up for|in|interested|should)|wanna|want to|care to|how about|shall we|have you"
)
OCCASION = _cue(
    r"party|tasting|meeting|concert|gathering|get-together|dinner|lunch|picnic|show|reading|game|match|"
    r"wedding|festival|fair|dance|celebration|bash|rehearsal|workshop|class|opening|barbecue|quiz"
)
HELPING = _cue(r"help(?:ing)?|(?:give|lend)(?: me)? a hand|pitch in")
WISHING = _cue(
    r"wants? to|wish(?:es)? to|needs? to|ha(?:ve|s) to|must|should|ought to|would like to|'d like to|"
    r"going to|plans? to|intends? to|feels? like|decided? to|promised? to"
)
AVERSION = _cue(r"hates?|dislikes?|cannot stand|can't stand|worries|fears|avoids|never|forgets")
ONE_SIDED = _cue(r"crush|in love|secret\w*|wants?|wish\w*|would like|no idea|long-lost|(?:does not|doesn't) know")
SPREADING = _cue(r"everyone|everybody|the (?:whole )?town|people|anyone")
CONTACTING = _cue(r"see|talk|speak|ask|tell|invite|visit|find|meet|thank|apologi[sz]e|warn|confront|chat|check on")
KIN = re.compile(r"\b(?:his|her|their|'s) (wife|husband|son|daughter|mother|father|sister|brother|colleague)\b")
FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
SECOND_PERSON = _cue(r"you|your|yours")
PROMISING = re.compile(r"\bI(?:'ll| will| promise to) (?!be\b|see you|try\b|have to|think)(\w[^.!?,;]*)")
UNDERTAKING = re.compile(
    r"\bI(?:'m| am|'ve been| have been) (?:\w+ly |also |still |just )?"
    r"(?!(?:look|do|feel|go|gett|hop|think|hav|say|kidd|enjoy|lov|wonder|com|be)ing\b)\w+ing\b|\bworking on\b"
)
BRINGING = _cue(r"bring|bake|make|cook|prepare|buy|pick up")
ASKING_AFTER = _cue(
    r"how(?:'s| is| are| have)(?: been)? (?:you|your|it going|things|life)|what(?:'s| is) (?:new|up|been)|"
    r"what (?:are|have|brings|about) you|on your mind"
)
COMMITTING = _cue(
    r"see you (?:there|at)|(?:i|we)(?:'ll| will) (?:be there|come|go)|(?:i'm|we're) (?:coming|going to (?:go|be))"
)
CONFIDING = _cue(r"feel\w*|love you|about (?:us|you)|sorry|apologi\w+|forgive|confess|honest")
NEGATION = _cue(r"(?:do|does|must|should|will|am|are|is) not|(?:do|does|must|should|wo)n't|never|no longer")
PARTING = _cue(r"bye|goodbye|see you|see ya|take care|catch you|got(?:ta| to) (?:go|run)|talk (?:to you )?later")

_NO = _cue(
    r"^no|nope|nah|no,? thanks|can't(?! wait)|cannot(?! wait)|won't(?! miss)|not able|unable|afraid|sorry|rather not|"
    r"not (?:for me|sure|my thing|interested|coming|this time)|(?:i'll|to) pass|wish i could|i'll miss|another time|"
    r"count me out|decline|thanks, but"
)
_YES = _cue(
    r"yes|yeah|yep|sure|of course|absolutely|definitely|certainly|okay|ok|alright|count me in|gladly|deal|you bet|"
    r"i'm (?:already )?(?:in|going|coming)|i'd love|love to|glad to|happy to|be there|i'll (?:come|help)|"
    r"sounds (?:\w+ )?(?:good|great|fun|lovely|perfect)|can't wait|wouldn't miss|no problem"
)

_DETERMINER = r"(?:\b(?:an?|the|my|our|his|her|this|your)|(?<!\bit)(?<!\blet)(?<!\bthat)(?<!\bthere)'s)"
_MODIFIER = r"(?!(?:an?|the|my|our|at|to|for|and|of|in|have|get|grab|do)\b)[\w'-]+"
_KNOWN_OCCASION = re.compile(
    rf"{_DETERMINER} ((?:{_MODIFIER} ){{0,3}}{OCCASION.pattern}(?: (?:night|party))?)", re.IGNORECASE
)
_NAMED_OCCASION = re.compile(
    rf"\b(?:{_HOLDING}|(?:come|coming|invited?(?: \w+)?|going) to|(?:join|meet) (?:me|us) for|there(?:'s| is)) "
    r"(?:an?|the|my|our|his|her|this) ((?:[\w'-]+ ){0,4}?[\w'-]+)"
    r"(?= (?:at|on|in|here|from|this|today|tonight|tomorrow|next|for|with|and)\b|[.,!?]|$)",
    re.IGNORECASE,
)

# Each word for a tie, with the closeness that it stands for. The first to match counts.
TIES = (
    (_cue(r"dislikes?|hates?|can't stand|cannot stand|distrusts?|resents?|no friend|enemy|rivals?|feud"), -40),
    (_cue(r"wife|husband|married|son|daughter|mother|father|sister|brother|parents?|in love|crush"), 85),
    (_cue(r"(?:best|close|closest|oldest|old|dear|good) friends?"), 75),
    (_cue(r"friends?"), 55),
    (
        _cue(r"colleagues?|neighbou?rs?|(?:house|flat)mates?|dorm ?mates?|roommates?|classmates?|works with|regulars?"),
        35,
    ),
)


def stance(reply: str) -> bool | None:
    """Whether a reply says yes or no, or None if it does neither."""
    if _NO.search(re.sub(r"(?i)no problem|no worries", "yes", reply)):
        return False
    return True if _YES.search(reply) else None


def invites(line: str) -> bool:
    """Whether a line that names a gathering asks the listener to it, and does not merely report it."""
    direct = SECOND_PERSON.search(line) and not HEARSAY.search(line)
    return bool(direct or INVITING.search(re.sub(r"(?i)have you heard", "", line)))


def occasion_in(text: str) -> str | None:
    """What a gathering is called: `bread tasting`."""
    if named := _KNOWN_OCCASION.search(text) or _NAMED_OCCASION.search(text):
        return re.sub(r"^(?:(?:really|very|special|cool|big|little|great|fun|lovely|amazing|own) )+", "", named[1])
    found = OCCASION.search(text)
    return found[0].lower() if found else None
