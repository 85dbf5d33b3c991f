"""Retelling a sentence from another point of view, so that a small model never mistakes who is meant."""

import re

from townsfolk.mind.text import languages, prose

_ADVERB = (
    r"(?:(?:just|also|still|always|never|often|sometimes|seldom|too|once|already|even|now|then|almost|no longer|"
    r"(?!(?:re|ral|bul|tal)ly )[a-z]{2,}(?<!p)ly) )?"
)
_UNCHANGED = re.compile(
    r"was|had|did|can|can't|could|will|won't|would|should|must|might|may|got|went|saw|heard|made|met|took|found|"
    r"thought|came|told|said|left|lost|won|bought|began|ran|wrote|read|felt|gave|knew|\w+dn't|\w*[^e]ed|"
    r"dealt|built|kept|sent|spent|caught|sold|paid|broke|fell|dug|brought|taught|sat|stood|threw|drove|ate|slept|"
    r"chose|became|forgot|swam|sang|held|hid|grew|flew|drew|quit|wasn't|and|are|were|fought|drank|rode|woke|wore|"
    r"spoke|stole|swore|tore|rose|shook|shot|struck|stuck|led|fed|fled|lent|meant|learnt|burnt|dreamt|sought|hung|"
    r"sank|rang|blew|bit|wept|swept|knelt|froze|forgave|understood|withdrew|overheard|rebuilt"
)
_SAME_IN_THE_PAST = ("cut", "put", "hit", "hurt", "let", "set", "shut", "beat", "bet", "split", "spread")
_PAST = re.compile(r"\b(?:last|ago|yesterday|once|was|in \d{4})\b")
_QUOTATION = re.compile(r'("[^"]+"|“[^”]+”)')
_I = r"(?<!War )(?<!Part )(?<!Act )(?<!Book )(?<!Chapter )\bI\b"
_WITH_ANOTHER = re.compile(r"^((?:My [\w-]+|[A-Z][\w-]+)(?: [A-Z][\w-]+)? and) I\b")
_NEXT_VERB = re.compile(r"(?<=\band )[a-z]+(?<!s)(?<!ing)(?= (?:the|an?|my|them|it)\b)")
_NO_VERB = re.compile(
    r"then|so|now|in|on|at|to|for|with|by|from|of|all|not|also|that|when|if|as|after|before|about|over|even|"
    r"always|never|often|just|still|half|only|\w+ly"
)
_IRREGULAR = {"am": "is", "have": "has", "do": "does", "go": "goes", "don't": "doesn't", "haven't": "hasn't"}
_PLURAL = {"we": "they", "our": "their", "us": "them"}
_AFTER_OBJECT = r"(?:to|and|at|in|on|for|with|about|a|an|the|that|as|since|from|when|but|very|every|too|so|well)\b"


def about_speaker(text: str, name: str) -> str:
    """`I'm selling my boat` becomes `Ann is selling Ann's boat`. Code cannot conjugate another language."""
    if not languages.english():
        return text
    parts = _QUOTATION.split(text)
    parts[::2] = (_in_third_person(part, name) for part in parts[::2])
    return "".join(parts)


def about_listener(text: str, name: str) -> str:
    """`You're selling your boat` becomes `Bo is selling Bo's boat`."""
    for pronoun, named in (("you(?:'re| are)", f"{name} is"), ("your", f"{name}'s"), ("you", name)):
        text = re.sub(rf"(?i)\b{pronoun}\b(?!')", named.replace("\\", ""), text)
    return text


def reported(words: str, name: str) -> str:
    """What someone said, so that it holds when a third party has it."""
    if languages.english():
        return about_speaker(words, name)
    return languages.worded('{name} said: "{line}"', name=name, line=words)


def _in_third_person(text: str, name: str) -> str:
    def conjugated(found: re.Match[str]) -> str:
        adverb, verb, rest = found.groups()
        agreed = verb if verb in _SAME_IN_THE_PAST and _PAST.search(text) else _agree(verb)
        if agreed != verb and verb not in _IRREGULAR and not re.search(r"\bto [a-z]+ (?:\w+ ){0,3}and\b", rest):
            rest = _NEXT_VERB.sub(lambda one: one[0] if _NO_VERB.fullmatch(one[0]) else _agree(one[0]), rest)
        return f"{name} {adverb}{agreed}{rest}"

    # Left as it is, it would take in whoever passed it on.
    if we := re.match(r"We('re|'ve|'ll)? |Our ", text):
        subject = f"{name} and others" + {"'re": " are", "'ve": " have", "'ll": " will"}.get(we[1], "")
        rest = re.sub(r"\b(?:we|our|us)\b", lambda one: _PLURAL[one[0]], text[we.end() :])
        text = f"{name}'s {rest}" if we[0] == "Our " else f"{subject} {rest}"
    text = _WITH_ANOTHER.sub(lambda found: f"{found[1]} {name}", re.sub(r"\b(I|it|that|them) myself\b", r"\1", text))
    text = re.sub(
        r"I'd(?= (?:never |already |just )?(?:been|seen|had|heard|gone|done|better|\w+[^e]ed)\b)", "I had", text
    )
    for short, long in (("I'm", "is"), ("I've", "has"), ("I'll", "will"), ("I'd", "would")):
        text = text.replace(short, f"{name} {long}")
    text = re.sub(rf"{_I} ({_ADVERB})([a-z']+)((?:(?!\bI\b)[^.!?;])*)", conjugated, text)
    text = text.replace("two of us", "two of them")
    text = re.sub(
        r"(\b(?:an?|the|my) (?:(?!is |of |was )\w+ )?mine\b)|\b(?:[Mm]y|mine)\b", lambda found: _own(found, name), text
    )
    return re.sub(rf"{_I}|\b(?:me|myself)\b", lambda _: name, text)


def _own(found: re.Match[str], name: str) -> str:
    """A coal mine stays one."""
    return found[1].replace("my ", f"{name}'s ") if found[1] else f"{name}'s"


def _agree(verb: str) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb]
    if _UNCHANGED.fullmatch(verb):
        return verb
    if re.search(r"[^aeiou]y$", verb):
        return verb[:-1] + "ies"
    return verb + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")


def addresses(text: str) -> bool:
    """Whether it is in the second person alone."""
    return bool(re.search(r"(?i)\byou(?:rs?|rself)?\b", text)) and not re.search(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b", text)


def as_own(text: str) -> str:
    """`You want to paint your boat` becomes `I want to paint my boat`."""
    text = text.replace("’", "'")
    for pattern, own in (
        (r"\b(?:you two|the two of you)\b", "the two of us"),
        (r"\b(both|all) of you\b", r"\1 of us"),
        (r"(?<=\bthat )you(?= (?!and\b)[^.!?]* together\b)", "we"),
        (r"\byou are\b", "I am"),
        (r"\byou're\b", "I'm"),
        (r"\byou were\b", "I was"),
        (r"\byourself\b", "myself"),
        (r"\byours\b", "mine"),
        (r"\byour\b", "my"),
        (r"(^|[.!?] )you\b", r"\1I"),
        (rf"\byou(?= (?!{_AFTER_OBJECT}|how\b|what\b|why\b|up\b|out\b|back\b|again\b|some\b|any)\w|')", "I"),
        (r"\byou\b", "me"),
    ):
        text = re.sub(pattern, own, text, flags=re.IGNORECASE)
    return prose.as_sentence(text)


def standing_alone(clause: str, name: str) -> str:
    """A clause of someone's story, with their name in place of a pronoun that would have lost its meaning."""
    if name not in clause:
        clause = re.sub(r"^(?:and )?(?:s?he)\b", lambda _: name, clause, flags=re.IGNORECASE)
    if name not in clause:
        pronoun = rf"\b(?:his|her)(?= (?!{_AFTER_OBJECT})\w)"
        clause = re.sub(pronoun, lambda _: f"{name}'s", clause, count=1, flags=re.IGNORECASE)
    return prose.as_sentence(clause)
