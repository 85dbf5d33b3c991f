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
_BEING = {"is": "are", "was": "were", "isn't": "aren't"}
_LEADS_ON = ("to", "a", "an", "the", "my", "been")
_THIRD_PERSON = (
    r"is|has|does|goes|(?:hate|love|like|enjoy|want|need|think|forget|forgive|keep|know|say|feel|refuse)s(?= \w)|"
    r"[a-z]+s(?= (?:to|an?|the|them|it|your|away|up|out|how|so)\b)"
)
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

    text = _WITH_ANOTHER.sub(lambda found: f"{found[1]} {name}", text.replace("I myself ", "I "))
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


def to_resident(text: str, name: str) -> str:
    """`Ann mends Ann's nets` becomes `You mend your nets`. A small model takes that for its own."""
    if not languages.english():
        return text
    leads = text.startswith(f"{name} ")
    subject = rf"(?:^|(?<=\bthat )|(?<=\band )){re.escape(name)} ({_ADVERB})([a-z']+)"
    text = re.sub(subject, lambda found: f"you {found[1]}{_plain_verb(found[2])}", text)
    text = re.sub(rf"\b{re.escape(name)}'s\b", "your", text)
    text = re.sub(rf"\b{re.escape(name)}\b(?! [A-Z])", "you", text)
    if leads and not re.search(r"(?<!^)\b[A-Z][a-z]+.*\b(?:his|her)\b", text):
        text = re.sub(rf"\b(?:his|her)(?= (?!{_AFTER_OBJECT})\w)", "your", text)
    if leads and not re.search(r"(?<!^)\b[A-Z][a-z]+|\bwho\b", text):
        text = re.sub(r"\b(?:him|her)self\b", "yourself", text)
        text = re.sub(rf"\bs?he ({_ADVERB})([a-z']+)", lambda found: f"you {found[1]}{_plain_verb(found[2])}", text)
        second_verb = rf"(?<=\b(?:and|but) )({_ADVERB})({_THIRD_PERSON})\b"
        text = re.sub(second_verb, lambda found: f"{found[1]}{_plain_verb(found[2])}", text)
    return text[:1].upper() + text[1:]


def to_speaker(text: str, name: str) -> str:
    """`I mend my nets` becomes `You mend your nets`, and so does `Ann mends Ann's nets`."""
    return to_resident(about_speaker(text, name), name) if languages.english() else text


def as_yours(activity: str) -> str:
    """`mending her nets` becomes `mending your nets`."""
    return re.sub(r"\b(?:his|her)(?= \w)", "your", activity)


def as_theirs(reason: str, back: bool = False) -> str:
    """`you hate your boat`, as it was put to a resident, becomes `they hate their boat` for the record."""
    for pair in (("your", "their"), ("yourself", "themselves"), ("you", "they")):
        old, new = reversed(pair) if back else pair
        reason = re.sub(rf"\b{old}\b", new, reason)
    return reason


def beginnings(fact: str) -> list[str]:
    """The first words of a fact, as far as its verb, in each way that they are said: `I am selling`, `I'm selling`."""
    subject, verb, *rest = [*fact.split(), "", "", ""]
    if not rest[0] or not re.fullmatch(r"[\w'-]+ [\w'-]+", f"{subject} {verb}"):
        return []
    if verb not in ("am", "is"):
        # After "I need" or "I want to", a small model goes on with "tell you something".
        words = fact.split()[:-1]
        count = next((n for n in range(3, 6) if n <= len(words) and words[n - 1] not in _LEADS_ON), 2)
        return (
            [" ".join(words[:count])] if re.fullmatch(r"[\w' -]+", " ".join(words[:count])) else [f"{subject} {verb}"]
        )
    doing = f" {rest[0]}" if re.fullmatch(r"[a-z]+ing", rest[0]) and rest[1] else ""
    return [f"{subject} {verb}{doing}", f"{subject}'{verb[1]}{doing}"]


def named_once(text: str) -> str:
    """`Ann is selling Ann's boat` is kept so, since code cannot tell `her` from `his`. Nobody would say it."""
    name, _, rest = text.partition(" ")
    before, again, after = rest.partition(f"{name}'s ")
    return f"{name} {before}their {after}" if again and before.islower() and languages.english() else text


def as_singular(text: str) -> str:
    """Whoever else `we` took in, it holds of the speaker: `We're selling our boat` becomes `I'm selling my boat`."""
    text = re.sub(r"\bour(?= (?:little )?(?:town|village|city|community|neighbou?rhood|street)\b)", "the", text)
    for plural, singular in (("[Ww]e're", "I'm"), ("[Ww]e are", "I am"), ("[Ww]e were", "I was"), ("[Ww]e", "I")):
        text = re.sub(rf"\b{plural}\b(?! (?:all|both)\b)", singular, text)
    return re.sub(r"\bOur\b", "My", re.sub(r"\bour\b", "my", text))


def _plain_verb(verb: str) -> str:
    regular = re.sub(r"(?<=[^aeiou])ies$", "y", verb)
    regular = re.sub(r"(?<=ss|sh|ch)es$|(?<=[^s'])s$", "", regular)
    return (
        {third: plain for plain, third in _IRREGULAR.items()}.get(verb, regular) if verb not in _BEING else _BEING[verb]
    )


def addresses(text: str) -> bool:
    """Whether it is in the second person alone."""
    return bool(re.search(r"(?i)\byou(?:rs?|rself)?\b", text)) and not re.search(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b", text)


def as_own(text: str) -> str:
    """`You want to paint your boat` becomes `I want to paint my boat`."""
    text = prose.spelt_out(text)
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
