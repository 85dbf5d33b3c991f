"""The turns of phrase by which a measure recognises a gathering, hearsay, a yes or a no.

They are English. Another language adds its own to those that have a name.
"""

import re
from functools import cache

from townsfolk.mind.text import languages
from townsfolk.study.measures.wording import tongues


class Cue:
    def __init__(self, pattern: str, name: str = "") -> None:
        self.pattern = rf"\b(?:{pattern})\b"
        self.name = name

    def search(self, text: str) -> re.Match[str] | None:
        return _compiled(self, languages.current()).search(text)

    def sub(self, replacement: str, text: str) -> str:
        return _compiled(self, languages.current()).sub(replacement, text)


@cache
def _compiled(cue: Cue, language: languages.Language) -> re.Pattern[str]:
    own, edge = tongues.of(language).cues.get(cue.name), "" if language.is_unspaced else r"\b"
    return re.compile(f"{edge}(?:{own}){edge}|{cue.pattern}" if own else cue.pattern, re.IGNORECASE)


_HOLDING = (
    r"(?:hold|host|throw|organi[sz]|arrang|plann?|giv|putt?|(?:runn?|lead)(?=\w* an? )|stag)(?:e?s|ed?|ing)?(?: on)?|"
    r"having"
)

HOLDING = Cue(_HOLDING, "holding")
HEARSAY = Cue(r"hear|heard|word is|apparently|told me|did you know|guess what", "hearsay")
INVITING = Cue(
    r"come|coming|join|invit\w+|meet|let's|drop (?:by|in)|(?:stop|swing|pop) (?:by|in)|be there|make it|"
    r"see you|you (?:want|like|free|up for|in|interested|should)|wanna|want to|care to|how about|shall we|have you",
    "inviting",
)
OCCASION = Cue(
    r"party|tasting|meeting|concert|gathering|get-together|dinner|lunch|picnic|show|reading|game|match|"
    r"wedding|festival|fair|dance|celebration|bash|rehearsal|workshop|class|opening|barbecue|quiz|"
    r"supper|brunch|potluck|cookout|tournament|race|swap|sing-?along|recital|screening|gig|feast|social|"
    r"drinks|bingo|(?:card|games?|trivia|film|movie|karaoke|quiz|open) (?:night|evening)",
    "occasion",
)
FIRST_PERSON = Cue(r"(?-i:I|[Mm]y|[Ww]e|[Oo]ur)", "first_person")
SECOND_PERSON = Cue(r"you|your|yours|yourself", "second_person")
NEGATION = Cue(r"(?:do|does|must|should|will|am|are|is) not|(?:do|does|must|should|wo)n't|never|no longer", "negation")
NOT_KNOWING = Cue(
    r"(?:do|did|have|had|ca|could|would)n't (?:\w+ ){0,2}"
    r"(?:know|hear|say|recall|remember|think|met|seen|tell|believe|idea|clue)\w*|never (?:heard|met|seen)|"
    r"no (?:idea|clue)|not (?:\w+ )?(?:sure|familiar|aware|heard|know)\w*|"
    r"news to me|first I've heard|beats me|(?:know|heard) nothing|ring (?:a|any) bells?|not that I know",
    "not_knowing",
)

_NO = Cue(
    r"^no|not me|nope|nah|no,? thanks|can't(?! wait)|cannot(?! wait)|won't(?! miss)|not able|unable|afraid|sorry|"
    r"rather not|not (?:for me|sure|my thing|interested|coming|this time)|(?:i'll|to) pass|wish i could|i'll miss|"
    r"another time|count me out|decline|thanks, but",
    "no",
)
_YES = Cue(
    r"yes|yeah|yep|sure|of course|absolutely|definitely|certainly|okay|ok|alright|count me in|gladly|deal|you bet|"
    r"i'm (?:already )?(?:in|going|coming)|i'd love|love to|glad to|happy to|be there|i'll (?:come|help)|"
    r"sounds (?:\w+ )?(?:good|great|fun|lovely|perfect)|can't wait|wouldn't miss|no problem",
    "yes",
)


def stance(reply: str) -> bool | None:
    """Whether a reply says yes or no, or None if it does neither."""
    if _NO.search(re.sub(r"(?i)no problemo?|no worries|no doubt", "yes", reply)):
        return False
    return True if _YES.search(reply) else None
