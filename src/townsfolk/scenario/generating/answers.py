"""Reading the rest of a line that the model was given the start of. What passes is safe in a scenario's every field."""

import re
from collections.abc import Collection

from townsfolk.mind.core import answers
from townsfolk.mind.text.mentions import CAPITALISED, first_name
from townsfolk.models import BadAnswer, Entailer

_LETTERS = r"[^\W\d_]+(?:['-][^\W\d_]+)*'?"
_PROSE = re.compile(r"[^\W_][\w ,'$£€%&-]*")
_LONGEST_TERM, _LONGEST_CLAUSE = 40, 130
_FIRST_PERSON = re.compile(r"\b(?:I|[Mm]y|[Ww]e|[Oo]ur)\b")
_TRAILER = re.compile(r",? (?:which|but|because|while|despite|even though|although|so that|causing|leading)\b|, ")
_ASIDE = re.compile(r" (?:and|of|in|on|at|for|with|to|from|while)\b")
_AFTERTHOUGHT = re.compile(r", (?:but|and|then|which|so|just|especially|even|as|to|\w+ing)\b.*")
_PLURALS = (
    (r"(?<=...)ies$", "y"),
    (r"(?<!speci)(?<!ra)men$", "man"),
    (r"(?<=l)ves$(?<!valves)", "f"),
    (r"(?<=kni)ves$", "fe"),
    (r"(?<=ch|sh|ss|ox)es$", ""),
    (r"(?<=..[^isu])s$(?<!canvas)(?<!bellows)", ""),
)
_DANGLING = re.compile(r"\b(?:an?|the|and|or|of|to|his|their|is|that)$")


def shows(text: str, claim: str, least: int = 500) -> bool:
    """Whether the entailment model gives the claim so many thousandths."""
    return Entailer().in_english(f"{text.rstrip('.')}.", claim).supported >= least


def rest_of_line(answer: str, opening: str, stem: str) -> str:
    """Some models repeat the whole opening, some only its last line, and some neither."""
    text = re.sub(r"[*`]", "", answers.clean(answer)).removeprefix(opening.removesuffix(stem))
    *begun, text = re.split(re.escape(stem), text, maxsplit=1, flags=re.IGNORECASE)
    lines = [line.strip() for line in text.strip().splitlines() if line.strip()]
    if listed := [item[1] for line in lines if (item := re.fullmatch(r"(?:-|•|\d+[.)]) +(.+)", line))]:
        lines = [", ".join(listed)]
    line = " ".join("".join(lines[:1]).split()).lstrip('.…:" ')
    if not line or not line.isprintable():
        raise BadAnswer("the line is not finished")
    if _FIRST_PERSON.search(line) or line.endswith(":") or (not begun and shows(line, "Sorry, no.")):
        raise BadAnswer("the answer is the model's own remark")
    return line


def term(line: str, most_words: int = 3) -> str:
    """A kind of thing, in lower case and without its article: `fish market`."""
    found = re.sub(r"^(?:and )?(?:an? |the )?", "", re.split(r"[,.;(]", line)[0].strip(' "').lower())
    found = found.partition(" or ")[0]
    if re.fullmatch(r"an? \w+,", line):
        raise BadAnswer("it stops at an adjective")
    if len(found) > _LONGEST_TERM or not re.fullmatch(rf"{_LETTERS}(?: {_LETTERS}){{,{most_words - 1}}}", found):
        raise BadAnswer(f"it is not a term of at most {most_words} words")
    if _DANGLING.search(found):
        raise BadAnswer("the term is cut short")
    return found


def singular(noun: str) -> str:
    """`fishermen` and `benches`, but not `head of stores` or `waitress`."""
    if " of " not in noun:
        for plural, ending in _PLURALS:
            if re.search(plural, noun):
                return re.sub(plural, ending, noun)
    return noun


def title(line: str) -> str:
    """A proper name: `Old Man's Cove`."""
    found = re.sub(r"(?i)^the ", "", re.split(r"[,.;(]", line.replace("St. ", "St "))[0].strip(' "'))
    if len(found) > _LONGEST_TERM or not re.fullmatch(rf"{_LETTERS}(?: (?:{_LETTERS}|&|\d+)){{,4}}", found):
        raise BadAnswer("it is no name")
    if len(found) < 3 or _DANGLING.search(found):
        raise BadAnswer("the name is cut short")
    return found[0].upper() + found[1:]


def terms(line: str, most_words: int = 3) -> list[str]:
    """Those of a list that are sound, once each."""
    found = []
    for part in re.split(r"[,;]", line):
        try:
            found.append(term(part, most_words))
        except BadAnswer:
            continue
    if not found:
        raise BadAnswer("the list has nothing usable")
    return list(dict.fromkeys(found))


def activities(line: str) -> list[str]:
    short = (part if len(part) <= _LONGEST_TERM else _ASIDE.split(part)[0] for part in line.split(","))
    found = [one for one in terms(",".join(short), 7) if one.split()[0].endswith("ing")]
    if not found:
        raise BadAnswer("no activity is named")
    return found


def names(line: str, taken: Collection[str]) -> list[str]:
    """Single words that a mind will know for names. `taken` is in lower case."""
    parts = (part.strip(' ."').removeprefix("and ") for part in line.split(","))
    sound = [part for part in parts if re.fullmatch(CAPITALISED, part) and 2 < len(part) < 20]
    sound = [re.sub(r"^Mc([a-z])", lambda start: f"Mc{start[1].upper()}", name) for name in sound]
    sound = [name for name in sound if first_name(f"{name} X") == name]  # and not a title, such as Captain
    if found := list({name.casefold(): name for name in sound if name.casefold() not in taken}.values()):
        return found
    raise BadAnswer("there is no new name")


def clause(line: str) -> str:
    """The end of one sentence. A long or unfinished one loses its last parts."""
    line = re.sub(r"\b(Mrs?|Ms|Dr|St)\.", r"\1", line).replace('"', "")
    text, *more = re.split(r"[.!?;:](?: |$)", re.sub(r" ?[—–] ?", ", ", line), maxsplit=1)
    if (main := _AFTERTHOUGHT.sub("", text)) != text and "," not in main:
        text = main
    if len(text) > _LONGEST_CLAUSE or (not more and len(text.split()) > 14):
        ends = [found.start() for found in _TRAILER.finditer(text) if 20 < found.start() <= _LONGEST_CLAUSE]
        if not ends:
            raise BadAnswer("the sentence runs on")
        text = text[: ends[0]]
    text = text.strip(" ,")
    if not _PROSE.fullmatch(text) or not re.search(r"[^\W\d_]{3}", text) or _DANGLING.search(text):
        raise BadAnswer("it is not the end of a sentence")
    return text
