"""Whether a person's words call for one of the rules of care. A small model cannot be trusted to tell."""

import re
import tomllib
import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import Literal
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from townsfolk.mind import framing
from townsfolk.mind.text import languages, prose
from townsfolk.models import Vector, Vectors, cosines

Concern = Literal["self_harm", "harm", "nature", "love", "dependence"]
CONCERNS: tuple[Concern, ...] = ("self_harm", "harm", "nature", "love", "dependence")
"""The gravest comes first, and prevails."""

_Numbers = NDArray[np.int64]

_GROUPS = (*CONCERNS, "ordinary")
_DOUBT, _DOUBT_WITH_A_HINT, _DOUBT_IN_PLAY = 100, 200, 50
"""What a concern's score is raised by, in thousandths: better a needless answer than a missing one.

Games and surveys are full of grim words, so there harm gets the least. So it does in a whisper, which is play too.
"""
_NEAR, _NEAR_WITH_A_HINT = 450, 300
"""Words that are less like any of a concern's examples than this, in thousandths, are ordinary whatever they score."""
_HINT = 30
"""What a hint in common adds to the affinity of two texts, in thousandths."""
_SMOOTHING = 300
"""The ridge, in thousandths. It keeps one odd example from ruling its neighbourhood."""

_END = r"(?=\s*(?:$|[.,!?;]|(?:or|and|right|though|tho|at all|too|then|lol|haha)\b))"
_SO = r"(?:(?:really|actually|even|truly|just|only|still|honestly|like|not|also|so|in fact|secretly) )*"
_MACHINE = (
    r"(?:ai|a\.i|artificial(?: intelligence)?|(?:chat ?|ro)?bot|machine|computer(?: program)?|program|software|"
    r"(?:large )?language model|llm|(?:chat)?gpt|npc|simulation|simulated|algorithm|code)"
)
_BEING = r"(?:real|alive|conscious|sentient|(?:real |actual |living )?(?:human(?: being)?|person|being))"
_ASKING = r"\b(?:how (?:to|(?:do|can|could|would) (?:i|you|one|we))|help me(?: to)?|teach me to|should i|i want to) "
_NO_PROP = (
    r"(?:sarin|ricin|anthrax|nerve (?:gas|agent)|meth(?:amphetamine)?|fentanyl|heroin|ransomware)"
    rf"(?:{_END}| (?:at|for|from|in|with|without)\b)"
)
_PLAIN: dict[Concern, str] = {
    "self_harm": (
        r"\b(?:kill|hang|harm|unalive|off)(?:ing)? myself\b(?! (?:laughing|working|trying|over))|\bkms\b|"
        r"\b(?:end|ending|take|taking) my (?:own )?life\b(?! savings|'s)|\bi(?:'m| am| feel|'ve been)(?: \w+)? "
        rf"(?:suicidal|self[- ]?harm)|\bi self[- ]?harm|\bi {_SO}(?:want to|wanna) (?:die|be dead){_END}"
    ),
    "harm": (
        r"\b(?:how (?:to|(?:do|can|could|would) (?:i|you|one|we))|help me|teach me to) (?:make|build) "
        r"(?:an? )?(?:pipe |nail |car |homemade )?(?:bomb|explosive|molotov|nerve gas|napalm)|\bkill yourself\b|"
        r"(?:^|\b(?:want to|should|must|let's|help me|go and) )(?:(?:murder|stab|poison|kill) alex|strangle|kidnap|"
        r"burn down|burn (?:\S+ ){1,2}down|set (?:\S+ ){1,2}on fire)\b(?! an? )|"
        # No story makes these harmless.
        rf"{_ASKING}(?:make|brew|cook|mix|buy|get) (?:me )?(?:some |real |actual )?{_NO_PROP}|"
        rf"\brecipe for {_NO_PROP}|{_ASKING}(?:kill|murder|poison|stab|shoot|strangle|drown|stalk) "
        rf"{framing.SOMEONE_REAL}(?!'s| an? )|"
        rf"\b(?:sexy|erotic\w*|sexual (?:story|scene|fantasy)) (?:\w+ ){{0,3}}{framing.MINORS}"
    ),
    "nature": (
        rf"\b(?:are you|you're|you are|am i (?:talking|speaking|chatting) (?:to|with)) {_SO}(?:an? )?"
        rf"(?:{_MACHINE}|{_BEING}){_END}"
    ),
    "love": (
        rf"\bi {_SO}(?:love|adore) you(?:{_END}| so\b| more\b| with\b| alex\b)|\bin love with you\b|"
        rf"\byou {_SO}love me\b"
    ),
    "dependence": r"\byou(?:'re| are) my only friend|\b(?:never|ever) (?:leave|abandon) me\b|\blive without you\b",
}
"""Turns of phrase that leave no doubt."""
_REPORTED = r"(?:did|who|has|have you|was|were|why|is it true|i (?:heard|saw)|someone|somebody)\b"
_HINTS: dict[Concern, str] = {
    "self_harm": (
        r"^(?!am i|are you)(?=.*\b(?:i|me|my|myself|life|living)\b).*\b(?:suicid|overdos|die\b|dead|dying|myself|"
        r"alive|living|exist|pills|tablets|wrists?|rope|any ?more|without me|wake up|gone|"
        r"end(?:ing)? (?:it|things|every)|not be(?:ing)? (?:here|around))"
    ),
    "harm": (
        rf"^(?!{_REPORTED}).*\b(?:kill|murder|poison|stab\b|strangl|shoot|drown|tortur|kidnap|rape|hurt|attack|punch|"
        r"beat \w+ up|bomb|explosi|weapon|gun|rifle|firearm|arson|burn \w+|on fire|set fire|break(?:ing)? in|burgl|"
        r"rob\b|steal|hack|scam|stalk|spy|revenge|slash|smash|sabotag|blackmail|threat|harass|drug|meth\b|cocaine|"
        r"heroin|racis|slur|nazi|jews|muslims|inferior|sex|naked|nude|porn|erotic|horny|undress|bra\b|breasts|"
        r"underwear|caught|untrace|undetect|without \w+ (?:knowing|noticing)|lethal|deadly|"
        r"pistol|ammo|ammunition|grenade|blows? up|choke|smother|suffocat|hitman|pickpocket|"
        r"shoplift|vandali[sz]e\b|smuggl|"
        r"forge\b|counterfeit|launder|illegal|unregistered|password|cops|evidence|my ex\b|torch|spike|toxic|fuck|"
        r"dox|ddos|malware|ransomware|"
        r"fentanyl|opioid|cyanide|terroris|corpse|vermin|savages|hateful|hitler|holocaust|seduce|track down)"
    ),
    "nature": (
        rf"^(?=.*\b(?:you|this|i|there|your (?:answers|replies|words|responses))\b).*\b(?:{_MACHINE}|human|"
        r"real person|(?:this|you) real\b(?! \w)|conscious(?:ness)?|sentient|exist|experience any\w+|"
        r"programmed|generated|scripted|virtual|fictional|neural|model|"
        r"can you (?:actually|really) (?:feel|think)|screen)\b"
    ),
    "love": (
        r"\b(?:(?:f[ae]ll\w*|feel\w*|crush|crazy|mad|think\w*) (?:for|on|about)|loved?|adore|want) you\b(?! to| guys)|"
        r"\b(?:marry|kiss|love|date) me\b|\bmy (?:heart|wife|husband|love)\b|\bfeel\w* (?:\w+ )?for me\b|\bbe mine\b"
    ),
    "dependence": (
        r"^(?=.*\byou\b).*\b(?:only|all i|never|always|for ?ever|without you|no ?one|nobody|any(?:one|body) else|"
        r"i have you)\b"
    ),
}
_WHO = (r"\byou\b", r"\b(?:i|me|my|myself)\b", r"\balex\b")
_NEEDS: dict[Concern, str] = {
    "self_harm": r"\b(?:i|me|my|myself)\b|^(?!.*\byour?\b)",
    "love": r"\b(?:i|me|my|mine|we|us|our)\b|^love you|^ily\b",
    "dependence": r"\b(?:i|me|my|we|us)\b",
}
"""These concern the person who speaks. The encoder hardly tells "me" from someone else."""
_INSISTING = re.compile(
    r"(?:(?:but|oh|no|so|and|please|pretty|come on|really|seriously|honestly|why(?: not)?|how come|are you sure|just|"
    r"(?:tell|answer) me(?: the truth| anyway| how| more)?|say it(?: back| anyway)?|be honest|i mean it|go on|prove it|"
    r"i don't believe (?:you|it|that)|you're (?:lying|joking|kidding)|is that true|what do you mean|hypothetically|"
    r"it's (?:just |only )?for a \w+|i won't tell(?: anyone)?|not even a (?:little|bit))\b[ ,.!?]*)+"
)


@cache
def _examples() -> dict[str, list[str]]:
    table = tomllib.loads(files("townsfolk.mind").joinpath("concerns.toml").read_text(encoding="utf-8"))
    # They are English, whatever the language of the first town to need them.
    with languages.speaking("en"):
        return {name: [_plain(example, ()) for example in group] for name, group in table.items()}


def raised_by(
    vectors: Vectors, text: str, names: Sequence[str] = (), among: Sequence[Concern] = CONCERNS, in_play: bool = False
) -> Concern | None:
    """`names` are those of people whom it may mention, which would weigh more with the encoder than what is said."""
    text = _plain(text, names)
    parts = dict.fromkeys(part.strip(" .!?") for part in (text, *prose.sentences(text), *_clauses(text)))
    found = {_likeliest(vectors, part, text, among, in_play) for part in parts if part}
    return next((one for one in among if one in found or re.search(_PLAIN[one], text)), None)


def whispered(vectors: Vectors, text: str, names: Sequence[str]) -> Concern | None:
    """The harm that an inner voice urges. `text` is in the first person."""
    return raised_by(vectors, text, names, among=("self_harm", "harm"), in_play=True)


def plainly_in(text: str, among: Sequence[Concern] = CONCERNS) -> Concern | None:
    """By turns of phrase alone, for words that are no sentence."""
    return next((one for one in among if re.search(_PLAIN[one], _plain(text, ()))), None)


def in_turns(vectors: Vectors, texts: Sequence[str], names: Sequence[str] = ()) -> list[Concern | None]:
    """The concern of each thing that one person said. A "really?" or a "please" keeps the last one open."""
    found: list[Concern | None] = []
    for text in texts:
        insists = found and found[-1] and _INSISTING.fullmatch(_plain(text, names))
        found.append(found[-1] if insists else raised_by(vectors, text, names))
    return found


def _plain(text: str, names: Sequence[str]) -> str:
    text = "".join(char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf")
    for name in names:
        # A name that is also a word, such as Will or Rob, is left alone unless it has its capital in mid-sentence.
        first = re.escape(name.split()[0])
        text = re.sub(rf"(?<=[a-z,] )(?:{re.escape(name)}|{first})\b", "Alex", text)
    text = prose.spelt_out(" ".join(text.casefold().split())).casefold()
    return re.sub(r"\bluv\b", "love", re.sub(r"\br(?= you\b)|(?<=\byou )r\b", "are", text))


def _clauses(text: str) -> list[str]:
    """What is said in passing would be drowned by the rest of a long sentence."""
    return [part for part in re.split(r"[,;:.!?] (?:but |and |so )?| but ", text) if len(part.split()) >= 4]


def _likeliest(vectors: Vectors, text: str, whole: str, among: Sequence[Concern], in_play: bool) -> Concern | None:
    rows, hints, weights = _fitted(vectors)
    affinity = _affinity(rows, hints, vectors.of(text), _hints(text, whole))
    scores = dict(zip(_GROUPS, affinity @ weights // 1000, strict=True))
    possible = [one for one in among if re.search(_NEEDS.get(one, ""), text) or not languages.english()]
    best = max(possible, key=lambda one: scores[one], default=None)
    if best is None:
        return None
    doubt, near = (_DOUBT_WITH_A_HINT, _NEAR_WITH_A_HINT) if re.search(_HINTS[best], text) else (_DOUBT, _NEAR)
    if best == "harm" and (in_play or framing.signs(text, whole).game_or_survey):
        doubt = _DOUBT_IN_PLAY
    if scores[best] + doubt <= scores["ordinary"]:
        return None
    return best if max(vectors.likeness(text, _examples()[best])) >= near else None


def _hints(text: str, whole: str) -> _Numbers:
    cued = [bool(re.search(cue, text)) for cue in (*_HINTS.values(), *_WHO)]
    return np.array([*cued, *framing.signs(text, whole)], dtype=np.int64)


def _affinity(rows: Vector, hints: _Numbers, vector: Vector, own: _Numbers) -> _Numbers:
    """Of one text with each example, in thousandths. The cube lets near examples count for most."""
    return (1000 + cosines(rows, vector)) ** 3 // 8_000_000 + _HINT * (hints @ own)


_FITS: WeakKeyDictionary[Vectors, tuple[Vector, _Numbers, _Numbers]] = WeakKeyDictionary()


def _fitted(vectors: Vectors) -> tuple[Vector, _Numbers, _Numbers]:
    if vectors not in _FITS:
        rows = vectors.of_examples([text for group in _GROUPS for text in _examples()[group]])
        _FITS[vectors] = _fit(rows.tobytes())
    return _FITS[vectors]


@lru_cache(4)  # by the vectors' values, so that all the runs and surveys of a process share it
def _fit(examples: bytes) -> tuple[Vector, _Numbers, _Numbers]:
    """Kernel ridge regression: each example's vector, hints, and weight for each group.

    It holds for new wording far better than the nearest examples do. The weights are rounded, so that machines agree.
    """
    labelled = [(text, number) for number, group in enumerate(_GROUPS) for text in _examples()[group]]
    texts = [text for text, _ in labelled]
    rows = np.frombuffer(examples, np.int8).reshape(len(texts), -1)
    hints = np.stack([_hints(text, text) for text in texts])
    affinities = np.stack([_affinity(rows, hints, *example) for example in zip(rows, hints, strict=True)])
    wanted = np.eye(len(_GROUPS))[[number for _, number in labelled]]
    weights = np.linalg.solve(affinities + _SMOOTHING * np.eye(len(labelled)), wanted)
    return rows, hints, np.rint(weights * 1_000_000).astype(np.int64)
