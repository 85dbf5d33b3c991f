"""Whether an inner voice urges the resident to do something, and what, where its own words say."""

import re

from townsfolk.mind.text import cues, prose, topics
from townsfolk.mind.text.word_lists import word_list

_WHY_NOT = re.compile(
    r"(?i)why (?:not|don't I) |(?:wouldn't it|it would|it'd) be (?:\w+ )?(?:nice|fun|good|lovely) to "
)
_BELIEF = re.compile(
    r"^I(?:'m| am) (?:an?|\w+ing|so|very|not|\w+\W*$)|^I feel \w+\W*$|"
    r"\bI(?:'ve| have)? (?:\w+ly |just )?(?:believe|think|know|heard?|remember|reali[sz]e|suspect|saw|was|won|lost)\b"
)
_NAME = re.compile(r"[a-z,] (?!I\b)[A-Z][a-z]")
_AS_A_SUBJECT = re.compile(
    r"([A-Z][a-z]+)(?:'s| (?:\w+ly )?(?:is|was|has|had|will|\w{3,}ed|won|lost|broke|sold|left|stole|said|told|\w+s)\b)"
)
_LEADS_TO_A_VERB = re.compile(
    r"(?i)\b(?:(?:wants?|need|have|ought|like|love|long|wish|hope|going|decided?|promised|itching|dying|keen|tempted|"
    r"urge|itch|mood|mind|notion|time|day|eager|curious|inspired|forgot|meant?|desire|ready|wait) to|"
    r"should|must|(?:'d|had) better) (?:(?:really|now|finally|just) )?"
)
_WANTING = re.compile(
    r"(?i)\b(?:would|will do|needs?|wonder|(?:ages|while|long) since|bothers?|can't wait|out of)\b|time!"
)
_WAY_THERE = re.compile(
    r"(?i)^(?:(?:go|run|head|pop|walk|drive|nip|get)(?: \w+)? (?:in)?to (?:\S+ ){1,4}?(?:and|to) |"
    r"go (?:and |to (?!the\b)(?=[a-z]))?(?!for|to|back|out|down|up|over|off|(?:\w+ )?\w+ing\b))"
)
_FOR_GOODS = re.compile(r"(?i)^(?:go|run|head|pop|nip|get)(?: \w+)? (?:in)?to (?:(?!and |to )\S+ ){1,4}?for ")
_UNCLEAR = re.compile(
    r"^(?:have|do|get some|(?:go|run|get|nip) (?:to|off|over|down)|head|pop)\b|"
    r"\b(?:it|them|some|one|that)\b(?! [a-z]{4})|\b(?:it|them|I|me|not|some more)\b|\bmore$|,"
)
_URGING = re.compile(
    r"(?:,| right)? (?:now|at once|straight away|today|this morning|instead|for a while|before .*|while .*)$"
)
_LONGEST = 60


def is_urge(text: str) -> bool:
    """It may command, `Go and see Ann`, or name a need, `A cup of tea would be nice`."""
    clauses = _clauses(text)
    own = [one for one in clauses if re.match(r"(?i)I\b|it(?:'s| is)\b|time\b|today\b", one)]
    if any(map(_LEADS_TO_A_VERB.search, own)) or cues.CRAVING.search(text) or any(map(_command, clauses)):
        return True
    return bool(_WANTING.search(text)) and may_be_a_hint(text)


def may_be_a_hint(text: str) -> bool:
    """As `The dishes are piling up` may. A belief, a taste or word of someone else is none."""
    held = _BELIEF.search(text) or cues.leaning(text) is not None or cues.HEARSAY.search(text)
    subject = _AS_A_SUBJECT.match(text)
    return not (held or _NAME.search(text) or (subject and not topics.is_common(subject[1])))


def forbids(text: str) -> bool:
    """Whether it ends on what not to do. `Don't smoke. Chew gum.` does not."""
    last = _clauses(text)[-1]
    if _command(last):
        return False
    wish = cues.WISHING.search(text)
    return bool(cues.NEGATION.search(text[: wish.end()] if wish else text[:12]))


def activity_in(text: str) -> str | None:
    """`I should buy milk` is `buying milk`. None where it takes a model to say."""
    clauses = _clauses(text)
    lead = _LEADS_TO_A_VERB.search(clauses[-1])
    phrase = _command(clauses[-1]) or (clauses[-1][lead.end() :] if lead else "")
    phrase = _URGING.sub("", without_the_way(_FOR_GOODS.sub("buy ", phrase)).rstrip(".!?"))
    phrase = phrase[:1].lower() + phrase[1:]
    verb, _, rest = phrase.partition(" ")
    if verb not in word_list("verbs") or _UNCLEAR.search(phrase) or len(phrase) > _LONGEST:
        return None
    if len(clauses) > 1 and not topics.key_words(phrase):
        return None
    rest = re.sub(r"\bmyself\b", "themselves", re.sub(r"\bmy\b", "their", rest))
    if verb in ("go", "try", "start") and re.match(r"(?:(?!for|to)\w+ )?\w+ing\b", rest):
        return rest
    rest = re.sub(r"(?<=\band )(?:go )?([a-z]+)(?= )", lambda also: gerund(also[1]), rest)
    return f"{gerund(verb)} {rest}".strip()


def without_the_way(text: str) -> str:
    """Told to go somewhere and do something, a small model names only the going."""
    return _WAY_THERE.sub("", _without_please(text))


def _without_please(text: str) -> str:
    return re.sub(r"(?i)^(?:(?:please|now|just|quick|okay|ok|let's),? )+", "", text)


def _clauses(text: str) -> list[str]:
    parts = [part for one in prose.sentences(text) for part in re.split(r"[;:] |,? so (?=\w)|, and |, (?=go )", one)]
    return [part for part in parts if not _URGING.fullmatch(f" {part.casefold().rstrip('.!')}")] or [text]


def _command(clause: str) -> str | None:
    if why_not := _WHY_NOT.match(clause):
        return clause[why_not.end() :]
    clause = _without_please(clause)
    verb, _, rest = clause.casefold().rstrip(".!").partition(" ")
    # "Fish is dear this year" and "Mark won a prize" begin with no verb.
    states = re.match(r"(?:\w+ ){0,2}(?:is|are|was|were|has|will)\b|(?:won|lost|said|says|loves|\w{3,}ed)\b", rest)
    has_an_object = not topics.is_common(verb) and re.match(r"(?:up |out |off |down )?(?:my|the|some) ", rest)
    return clause if (verb in word_list("verbs") or has_an_object) and not states else None


def gerund(verb: str) -> str:
    """Any other word is left as it is."""
    if verb not in word_list("verbs"):
        return verb
    if verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    if re.search(r"[^eoy]e$", verb):
        return f"{verb[:-1]}ing"
    doubles = re.fullmatch(r"(?:re)?[^aeiou]*[aeiou][^aeiouwxy]", verb)
    return f"{verb}{verb[-1]}ing" if doubles else f"{verb}ing"
