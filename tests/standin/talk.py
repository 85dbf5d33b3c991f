"""The stand-in's answers in talk and in reading.

Like a strong model, it puts things in its own words, hedges, and says yes with a `not` and no with a `love to`.
It has no understanding, so it reads by a few turns of phrase, which the product never does.
"""

import re

from dateutil import parser

YES = (
    "Absolutely, I won't be late.", "I can't think of anything better. Count me in.", "I wouldn't miss it.",
    "Of course. Nothing would keep me away.", "I don't see why not, so yes.",
)  # fmt: skip
NO = (
    "I'd love to, but I have a shift.", "It sounds lovely, only I can't.", "Not this time, I'm afraid.",
    "I wish I could say yes, but no.",
)  # fmt: skip
HEDGES = ("I may be wrong, but {}", "It seems {}", "Well, {}", "You won't believe it, but {}", "As it happens, {}")
STARTS = ("Well,", "Honestly,", "If you ask me,", "Mind you,", "To be fair,", "Then again,", "Somehow", "For once,")
ENDS = (
    "it has been a slow sort of day", "that is one way to see it", "things could be a lot worse", "time does fly",
    "it is nice to stop for a minute", "these things turn out oddly", "nothing is ever simple", "we shall see",
    "there is always something going on", "I would not fret", "it takes all sorts", "stranger things happen",
)  # fmt: skip
TAILS = (
    "when all is said and done", "or so it looks from here", "for better or for worse", "as far as anyone can tell",
    "whichever way you turn it", "at this time of year", "like it or lump it", "and no mistake about that",
)  # fmt: skip
_THOUGHTS = (
    ("hosting", r"\b(?:holding|throwing|hosting|having a party|organise)"),
    ("habit", r"\b(?:every|each|most) (?:morning|afternoon|evening)"),
    ("secret", r"\bsecret|nobody (?:must|may) know"),
    ("feeling", r"don't want to (?:see|talk)|\bI (?:hate|love|can't stand)\b"),
    ("proposal", r"\b(?:[Aa]sk|[Ii]nvite|[Tt]ake) [A-Z]\w+ (?:to|out)|\b[Ss]uggest|\b[Oo]ffer"),
    ("errand", r"\b(?:[Aa]sk|[Tt]ell|[Tt]hank|see|(?:[Aa]pologi[sz]e|[Tt]alk|[Ss]peak) to) [A-Z]"),
    ("news", r"tell everyone|^I am (?!going to|craving)\w+ing"),
    ("plan", r"^I (?:promised|sit|am going to|will)|^I'(?:m going to|ll)"),
    ("wish", r"\b(?:want|must|need|should|crav)|^(?:Go|Make|Take|Have|Buy|Read)\b"),
)
_ACTS = (
    ("invitation", r"\b(?:[Cc]ome to|[Ll]et's meet|[Mm]eet me|but \w+day at|[Jj]oin me|[Vv]iens)"),
    ("refusal", r"^No\b|, but I|\bcan't\b|rather not|désolé"),
    ("acceptance", r"^(?:Yes|Sure|Absolutely|Oui)\b"),
    ("apology", r"^I am sorry|^Sorry"),
    ("promise", r"\bI(?:'ll| will|'m going to| promise)"),
    ("request", r"^(?:Could|Can|Would) you|please\b"),
    ("question", r"\?"),
    ("farewell", r"(?i)\bbye\b"),
    ("remark", r"(?i)^(?:hello|hi|good \w+|thank|nice)\b"),
    ("news", r"(?:\S+ ){3}"),
)
_TIES = (
    ("strangers", r"never met"),
    ("neutral", r"not a friend|secret crush on {me}"),
    ("hostile", r"dislike|hate|can(?:no|')t stand|do(?:es)?n't want to|rude|déteste"),
    ("loving", r"love|wife|husband|crush|(?:close|best|oldest) friend"),
    ("friendly", r"friend|amie?\b"),
)
_DAY = (
    r"tomorrow|today|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day|in \d+ (?:days|weeks)|"
    r"(?:January|February|March|April|May|June|July|August|September|October|November|December) \d+"
)


def _first_of(table, text, options, **names):
    found = (
        kind for kind, sign in table if kind in options and re.search(sign.format(**names) if names else sign, text)
    )
    return {"answer": next(found, options[0])}


def _tie(asked):
    clause, who = asked.lines[0], asked.lines[-1].split()[0]
    return {"meaning": "feels as the story says", **_first_of(_TIES, clause, asked.options["answer"], me=who)}


def _meeting(asked):
    listed, text = asked.lines[0], asked.lines[-1]
    text = text.replace("demain", "tomorrow").replace("four weeks", "4 weeks")
    day = [*re.findall(_DAY, text, re.IGNORECASE)][-1:] or ["none"]
    hours = re.findall(r"\b\d\d?(?::\d\d)? ?[ap]m\b|\b\d\d ?h\b", text)
    hours = [f"{parser.parse(one):%I:%M %p}".lstrip("0").lower() for one in (hours if " to " in text else hours[-1:])]
    hours = hours or [hour for part, hour in (("morning", "9:00 am"), ("evening", "6:00 pm")) if part in text]
    named = [one for one in asked.options["place"][:-1] if one.split()[-1].casefold() in text.casefold()]
    here = re.search(r"([^,]+) \(here\)", listed)
    what = re.search(
        r"\b(?:an?|my|the|une|ma) ((?:[\w'-]+ ){0,2}(?:party|tasting|dance|supper|concert|quiz|picnic|fête))", text
    )
    place = named[0] if named else here[1].strip() if here else "none"
    return {
        "when": day[0],
        "day": day[0],
        "time": " to ".join(hours[:2]) or "none",
        "place": place,
        "what": what[1] if what else "none",
    }


def _approach(asked):
    options, talked = asked.options["answer"], re.search(r"been talking( for a long)?", asked.case)
    urgent = options[0] in ("invite", "request", "propose", "raise", "tell", "apology", "errand")
    leaves = asked.chance.random() < (0.1 if not talked else 1 if talked[1] else 0.6)
    return {"answer": options[0] if urgent else "nothing" if leaves else asked.chance.choice(options[:-1])}


def _accept(asked):
    story = asked.lines[0]
    against = re.search(r"dislike|hate|can(?:no|')t stand|is due at|déteste", story)
    yes = not against and (re.search(r"friend|wife|husband|crush|amie?\b", story) or asked.chance.random() < 0.6)
    return {"answer": "accepts" if yes else "refuses", "why": "would rather not."}


def small_talk(chance):
    return f"{chance.choice(STARTS)} {chance.choice(ENDS)}, {chance.choice(TAILS)}."


def in_own_words(fact, name, chance):
    """It keeps the names, and the sense."""
    for told, own in (("{} is", "I'm"), ("{}'s", "my"), ("{} has", "I have"), ("{} wants", "I want")):
        fact = fact.replace(told.format(name), own)
    fact = re.sub(rf"\b{name} (\w+)s\b", r"I \1", fact).replace(name, "I")
    return chance.choice(HEDGES).format(re.sub(r"^The ", "the ", fact))


def _speak(asked):
    name, chance = asked.leads["say"].partition(":")[0], asked.chance
    *before, order = [""] + [line for line in asked.lines if not line.startswith("Write in ")]
    known = [line.partition(" knows: ")[2] or line for line in before][-1]
    if found := re.search(
        r"(invites|tells|asks|suggests) (?:\S+ )?(?:(?:along )?to |of )?this.*, naming[^:]*: (.*), ([^,]+), ([^,]+)\.$",
        order,
    ):
        verb, what, place, when = found.groups()
        ways = {"invites": "You won't want to miss {}", "tells": "I hear of {}", "asks": "How about this? {}"}
        what = in_own_words(what, name, chance).rstrip(".") if verb == "asks" else what
        line = f"{ways.get(verb, 'What about {}').format(what)} at {place} {when}."
    elif found := re.search(r"says this to \S+ (?:word for word|with its figures): (.*)", order):
        line = found[1]
    elif found := re.search(r"(?:tells \S+|complains to \S+ of) this(?: \w+)?(?:, [^:]*)?: (.*)", order):
        line = in_own_words(found[1], name, chance)
    elif found := re.search(r"asks \S+ for (.*)\.$", order):
        line = f"I don't suppose you could {found[1].replace('help to', 'help me')}?"
    elif order.endswith((" about that.", " how that is going.")):
        line = f"Wasn't it so that {re.sub(r'^[A-Z][a-z]+ is', 'you were', known).replace(name, 'I').rstrip('.')}?"
    elif "knows that already" in order and "support" in order:
        line = f"Can I count on your support? {small_talk(chance)}"
    elif "does so now" in order or "support" in order:
        line = in_own_words(known, name, chance)
    elif re.search(r"says (yes|no)|agrees to help|promises to do|already said yes", order):
        line = chance.choice(NO if "says no" in order else YES)
    else:
        line = small_talk(chance).replace(".", "?") if " one thing that " in order else small_talk(chance)
    return {"say": line, "importance": 7 if " news" in order else 3}


ANSWERS = {
    "read": lambda asked: _first_of(_THOUGHTS, asked.lines[0], asked.options["answer"]),
    "hear": lambda asked: _first_of(_ACTS, asked.lines[-1].removeprefix('Bo: "'), asked.options["answer"]),
    "tie": _tie,
    "meeting": _meeting,
    "approach": _approach,
    "accept": _accept,
    "support": _accept,
    "speak": _speak,
    "post": _speak,
    "importance": lambda asked: {name: asked.chance.randint(1, 5) for name in asked.leads},
    "entails": lambda asked: {"answer": "open"},
}
