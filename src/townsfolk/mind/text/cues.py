"""The turns of phrase by which code recognises an invitation, a promise, a yes or a no.

They are English. Another language adds its own to those that have a name.
"""

import re
from functools import cache

from townsfolk.mind.text import languages


class _Cue:
    def __init__(self, pattern: str, name: str = "") -> None:
        self.pattern = rf"\b(?:{pattern})\b"
        self.name = name

    def search(self, text: str) -> re.Match[str] | None:
        return _compiled(self, languages.current()).search(text)

    def match(self, text: str) -> re.Match[str] | None:
        return _compiled(self, languages.current()).match(text)

    def sub(self, replacement: str, text: str) -> str:
        return _compiled(self, languages.current()).sub(replacement, text)


@cache
def _compiled(cue: _Cue, language: languages.Language) -> re.Pattern[str]:
    own, edge = language.cues.get(cue.name), "" if language.is_unspaced else r"\b"
    return re.compile(f"{edge}(?:{own}){edge}|{cue.pattern}" if own else cue.pattern, re.IGNORECASE)


_HOLDING = (
    r"(?:hold|host|throw|organi[sz]|arrang|plann?|giv|putt?|(?:runn?|lead)(?=\w* an? )|stag)(?:e?s|ed?|ing)?(?: on)?|"
    r"having"
)

HOLDING = _Cue(_HOLDING, "holding")
PUTTING_ON = _Cue(r"(?:hold|host|throw|organi[sz]|stag|lead)(?:e?s|ed?|ing)?", "holding")
HOSTING = _Cue(rf"{_HOLDING}|invit(?:e|es|ed|ing)|getting \w+ together", "holding")
WELCOMING = _Cue(
    r"welcome|invit\w+|open to all|merrier|crowd|full house|(?:every|any)(?:one|body)|whole town|to come|show up|"
    r"need (?:plenty|some|more|lots|people|hands|volunteers|players)|come along|bring (?:an?|your|who\w*)|"
    r"come all|(?:my|all) friends|of people|volunteers?",
    "welcoming",
)
PROMISED = _Cue(r"promised|agreed")
OWNING = _Cue(r"(?:have|has|got)(?= an?\b)")
HEARSAY = _Cue(r"hear|heard|word is|apparently|told me|did you know|guess what", "hearsay")
INVITING = _Cue(
    r"come|coming|join|invit\w+|meet|let's|drop (?:by|in)|(?:stop|swing|pop) (?:by|in)|be there|make it|"
    r"see you|you (?:want|like|free|up for|in|interested|should)|wanna|want to|care to|how about|shall we|have you",
    "inviting",
)
OCCASION = _Cue(
    r"party|tasting|meeting|concert|gathering|get-together|dinner|lunch|picnic|show|reading|game|match|"
    r"wedding|festival|fair|dance|celebration|bash|rehearsal|workshop|class|opening|barbecue|quiz|"
    r"supper|brunch|potluck|cookout|tournament|race|swap|sing-?along|recital|screening|gig|feast|social|"
    r"drinks|bingo|(?:card|games?|trivia|film|movie|karaoke|quiz|open) (?:night|evening)",
    "occasion",
)
HELPING = _Cue(r"help(?:ing)?|(?:give|lend)(?: me)? a hand|pitch in", "helping")
WISHING = _Cue(
    r"wants?|wish(?:es)? to|needs?|ha(?:ve|s) to|must|should|ought to|would like|'d like|'d better|long to|"
    r"going to|plans? to|intends? to|feels? like|decided? to|promised? to",
    "wishing",
)
CRAVING = _Cue(
    r"crav\w+|itch\w*|urge|fancy|in the mood|could (?:\w+ )?(?:use|do with)|would be (?:nice|lovely|good|just)|dying|"
    r"time (?:I|to|for)|hungry|starving|gasping|thirsty|sleepy|tired|longing|yearn\w*|hanker\w*|tempted|needs? \w+ing|"
    r"I(?:'d| would) (?:love|like|kill for) (?:an?|some)|^(?:how|what) about"
)
AVERSION = _Cue(
    r"hates?|dislikes?|detests?|loathes?|despises?|abhors?|(?:cannot|can't) (?:stand|bear|abide|stomach|eat|drink|"
    r"swim)|fears?|afraid|scared|frighten\w+|terrif(?:ied|ies|y)|petrified|dreads?|\w*phobi\w+|panic\w*|avoids?|shuns?|"
    r"never|refuses?|won't|will not|(?:does|do|has|is)(?: not|n't)|no (?:time|patience|interest|use|love|head|taste)|"
    r"(?:gave|given|gives) up|quit|sw[oe]rn?e? off|allerg\w+|\w*sick|disapproves?|against|opposed|objects to|bore[sd]|"
    r"boring|dull\w*|tedious|waste|cruel|sin|sinful|wrong|unbearable|disgust\w+|revolting|exhausting|"
    r"can't|cannot|wouldn't|would not|anxi\w+|nervous|excuses|away from|gross\w*|repuls\w+|queasy|nause\w+|gags?|"
    r"horror|(?:thinks|believes|considers|regards)(?= (?!in |of |about ).*\b(?:is|are|an?|as)\b)"
    r"(?!.*\b(?:best|great|good|wonderful|fun|beaut\w+|finest)\b)|"
    r"stays away|steers clear|turns down|would rather|vegetarian|vegan|teetotal\w*|sober|worries|distrusts?|"
    r"only (?:if|when)",
    "aversion",
)
LIKING = _Cue(
    r"(?:never|can't|cannot) (?:says? no|resist|miss\w*|turns? down|tires?|get enough)|loves?|adores?|enjoys?|likes?|"
    r"keen|avid|fan|fond|passion\w*|fascinated|devoted|devours|lives for|jumps at|crazy about|mad about|sweet tooth",
    "liking",
)
COMPANY = _Cue(
    r"part(?:y|ies)|crowd\w*|gatherings?|company|(?:small talk|people|invitations?)(?=\W*$| on | and | gather| at it)|"
    r"celebrations?|social\w*|groups?|get-togethers?|going out|festivit\w+|mingl\w+|mixing"
)
SOLITARY = _Cue(
    r"reclus\w+|hermit|loner|lone wolf|solitary|solitude|(?:un|anti-?)socia\w+|introvert\w*|homebody|withdrawn|aloof|"
    r"standoffish|misanthrop\w+|keeps to \w+self|(?:be|left|time|hours?|evenings?) alone|own company|"
    r"than in company"
)
COMMITMENT = _Cue(
    r"teaching|coaching|rehears\w+|class\w*|lessons?|lectures?|seminars?|lab|shift|working|volunteering|training|"
    r"practice|meeting|caring|minding|looking after|babysitting|tutoring|leading|duty|course|"
    r"chairing|running the|hosting|club|society|choir|committee"
)
INCIDENT = _Cue(
    r"fire|accident|crash|flood|fight|robbery|theft|break-in|scandal|election|funeral|strike|storm|murder|brawl"
)
_TAKING_OUT = r"(?:take|treat)(?= (?-i:[A-Z])[\w-]+(?: (?-i:[A-Z])[\w-]+)? (?:out|along|to|for|on|\w+ing)\b)"
PROPOSING = _Cue(
    r"suggest|propose|offer|invite|persuade|urge|recommend|talk \w+ into|ask(?: \w+){1,2} (?:to|out|along)|"
    r"(?:if|whether) \w+(?: \w+)? (?:would like|wants?|fancies|will|is up for|feels like)|"
    rf"challenge(?: \w+){{1,2}} to|{_TAKING_OUT}",
    "proposing",
)
SUGGESTING = _Cue(
    r"(?:(?:do|would) you (?:want|like|fancy|care)|^(?:you )?(?:wanna|want to|fancy|care to)|up for|"
    r"how about (?:we|an?|some|\w+ing)|why don't (?:we|you)|shall we|join me|come with me)(?=.*\?)"
)
KNOWING = _Cue(r"(?:do|did|have) you (?:ever )?(?:know|heard?|met|seen)(?! that)|who(?:'s| is)|any (?:word|news)")
RESERVATION = _Cue(r"but I(?:'m| am|'ve got| have| can't| need| must| might| don't)|another time|maybe next")
NEEDING_OTHERS = re.compile(
    r"^(?:chatt|talk|discuss|convers|explain|tell|ask|shar|exchang|argu|debat|serv|sell|host|help|deliver|treat|"
    r"interview|coach|greet|meet|introduc|invit)ing\b|^visiting (?:\w+ )?(?:friend|family|relative|neighbo)|"
    r"^teaching (?!\w+sel)|\b(?:chat|conversation|customers?|patients?|students)\b"
)
AT_WORK_ON = re.compile(r"\S+ is (?:\w+ly )?\w+ing\b")
BUSY_WITH = re.compile(
    r"^\S+ (?:is (?:\w+ly |still )?\w+ing|has been \w+ing|wants|needs|hopes|plans (?:to|an?)|owes)\b|"
    r"\b(?:(?:this|next|last) (?:week|month)|(?:by|on|last) [A-Z]\w+day)\b"
)
SECRET = _Cue(r"secret\w*|hid(?:es|ing)|keep(?:s|ing) (?:it|this) from|ashamed|(?:has not|hasn't|never) told|admits?")
ONE_SIDED = _Cue(
    r"crush|in love|sweet on|keen on|fallen for|fancies|smitten|feelings for|heels|"
    r"secret\w*|wants?|wish\w*|would like|no idea|long-lost|(?:does not|doesn't) know"
)
SPREADING = _Cue(r"everyone|everybody|the (?:whole )?town|people|anyone", "spreading")
CONTACTING = _Cue(
    r"see|talk|speak|ask|tell|invite|visit|find|meet|thank|apologi[sz]e|warn|confront|chat|check on|suggest|propose|"
    rf"offer|persuade|urge|recommend|congratulate|remind|show|challenge|cheer up|{_TAKING_OUT}",
    "contacting",
)
_KIN = r"wife|husband|partner|son|daughter|mother|father|sister|brother|cousin|niece|nephew|aunt|uncle|colleague"
KIN = re.compile(rf"\b(?:his|her|their|'s) ({_KIN})\b")
ANOTHERS_KIN = re.compile(rf"\b([A-Z][\w-]+)(?:'s| and (?:his|her)) (?:{_KIN})\b(?!'s)")
"""With the name of whoever it is that has them."""
FIRST_PERSON = _Cue(r"(?-i:I|[Mm]y|[Ww]e|[Oo]ur)", "first_person")
SECOND_PERSON = _Cue(r"you|your|yours|yourself", "second_person")
PROMISING = re.compile(r"\bI(?:'ll| will| promise to) (?!be\b|see you|try\b|have to|think)(\w[^.!?,;]*)")
UNDERTAKING = re.compile(
    r"\bI(?:'m| am|'ve been| have been) (?:\w+ly |also |still |just )?"
    r"(?!(?:look|do|feel|go|gett|hop|think|hav|say|kidd|enjoy|lov|wonder|com|be)ing\b)\w+ing\b|\bworking on\b"
)
BRINGING = _Cue(r"bring|bake|make|cook|prepare|buy|pick up")
ASKING_AFTER = _Cue(
    r"how(?:'s| is| are| have)(?: been)? (?:you|your|it going|things|life)|what(?:'s| is) (?:new|up|been)|"
    r"what (?:are|have|brings|about) you|on your mind"
)
COMMITTING = _Cue(
    r"see you (?:there|at)|(?:i|we)(?:'ll| will) (?:be there|come|go)|"
    r"(?:i'm|we're) (?:coming|going to (?:go|be)|going(?=[.!]))|count me in|give it a (?:try|go|shot)"
)
CONFIDING = _Cue(r"feel\w*|love you|about (?:us|you)|sorry|apologi\w+|forgive|confess|honest")
NEGATION = _Cue(r"(?:do|does|must|should|will|am|are|is) not|(?:do|does|must|should|wo)n't|never|no longer", "negation")
PARTING = _Cue(
    r"bye|goodbye|see you|see ya|take care|catch you|got(?:ta| to) (?:go|run)|talk (?:to you )?later", "parting"
)
HERE = _Cue(r"(?-i:here)(?!')", "here")
HOME = _Cue(r"at home|(?:my|our) (?:place|house|home|flat|apartment)", "home")
NOT_KNOWING = _Cue(
    r"(?:do|did|have|had|ca|could|would)n't (?:\w+ ){0,2}"
    r"(?:know|hear|say|recall|remember|think|met|seen|tell|believe|idea|clue)\w*|never (?:heard|met|seen)|"
    r"no (?:idea|clue)|not (?:\w+ )?(?:sure|familiar|aware|heard|know)\w*|"
    r"news to me|first I've heard|beats me|(?:know|heard) nothing|ring (?:a|any) bells?|not that I know",
    "not_knowing",
)

_NO = _Cue(
    r"^no|not me|nope|nah|no,? thanks|can't(?! wait)|cannot(?! wait)|won't(?! miss)|not able|unable|afraid|sorry|"
    r"rather not|not (?:for me|sure|my thing|interested|coming|this time)|(?:i'll|to) pass|wish i could|i'll miss|"
    r"another time|count me out|decline|thanks, but",
    "no",
)
_YES = _Cue(
    r"yes|yeah|yep|sure|of course|absolutely|definitely|certainly|okay|ok|alright|count me in|gladly|deal|you bet|"
    r"i'm (?:already )?(?:in|going|coming)|i'd love|love to|glad to|happy to|be there|i'll (?:come|help)|"
    r"sounds (?:\w+ )?(?:good|great|fun|lovely|perfect)|can't wait|wouldn't miss|no problem",
    "yes",
)

_DETERMINER = r"(?:\b(?:an?|the|my|our|his|her|this|your)|(?<!\bit)(?<!\blet)(?<!\bthat)(?<!\bthere)'s)"
_MODIFIER = r"(?!(?:an?|the|my|our|at|to|for|and|of|in|have|get|grab|do)\b)[\w'-]+"
_KNOWN_OCCASION = re.compile(
    rf"{_DETERMINER} ((?:{_MODIFIER} ){{0,3}}{OCCASION.pattern}(?: (?:night|party))?)", re.IGNORECASE
)
_NAMED_OCCASION = re.compile(
    rf"\b(?:{_HOLDING}|doing|showing|(?:come|coming|invited?(?: \w+)?|going) to|"
    rf"(?:(?:join|meet) (?:me|us)|booked(?: \w+){{1,4}}) for|there(?:'s| is)) "
    r"(?:an?|the|my|our|his|her|this) ((?:[\w'-]+ ){0,4}?[\w'-]+)"
    r"(?= (?:at|on|in|here|from|this|today|tonight|tomorrow|next|for|with|about|to|"
    r"among|along|through|around)\b|[.,!?]|$)",
    re.IGNORECASE,
)

# Each word for a tie, with the closeness that it stands for. The first to match counts.
TIES = (
    (
        _Cue(
            r"(?:dislik|hat|loath|despis)e[sd]?|detest\w*|can(?:'t|not) (?:stand|bear|abide)|(?:dis|mis)trust\w*|"
            r"no time for|insult\w*|swindl\w+|cheat\w*|betray\w*|humiliat\w+|stole|bull(?:y|ied)|liar|wronged|"
            r"(?:no|lost(?: all)?) respect|contempt|"
            r"resent\w*|no friend|enem(?:y|ies)|rivals?|feud\w*|grudge|bad (?:blood|terms)|f[ae]ll(?:en|ing)?[ -]out|"
            r"avoids|at odds|loggerheads|estranged|no love lost|furious|angry|blames|"
            r"(?:not|\w+n't|never|barely|hardly|no longer) (?:\w+ ){0,2}(?:forgiv\w+|speak\w*|spoken|get (?:on|along)|"
            r"like|trust|friends|eye to eye)",
            "enemy",
        ),
        -40,
    ),
    (
        _Cue(
            r"wife|husband|married|(?:grand)?(?:son|daughter|mother|father|child)|sister|brother|twin|parents?|in love|"
            r"crush|engaged to|fianc\w+|(?:girl|boy)friend|dating|going out with|sweet on|(?:his|her|'s) partner|"
            r"keen on|fallen for|head over heels|fancies|smitten|feelings for|god(?:son|daughter|mother|father)",
            "family",
        ),
        85,
    ),
    (_Cue(r"(?:best|close|closest|oldest|old|dear|dearest|good|great|lifelong) (?:friends?|pals?|mates?)", "dear"), 75),
    (_Cue(r"adores|dotes|treasures|cherishes|devoted to|very close|inseparable|loves (?:his|her)"), 75),
    (_Cue(r"friends?|pals?|mates|budd(?:y|ies)|cousin|niece|nephew|aunt|uncle|fond of", "friend"), 55),
    (
        _Cue(
            r"colleagues?|neighbou?rs?|(?:house|flat)mates?|dorm ?mates?|roommates?|classmates?|works with|regulars?",
            "acquaintance",
        ),
        35,
    ),
)


def stance(reply: str) -> bool | None:
    """Whether a reply says yes or no, or None if it does neither."""
    if _NO.search(re.sub(r"(?i)no problemo?|no worries|no doubt", "yes", reply)):
        return False
    return True if _YES.search(reply) else None


def leaning(clause: str) -> bool | None:
    """Whether a clause tells of a liking or of an aversion, or None if of neither."""
    liking, aversion = LIKING.search(clause), AVERSION.search(clause)
    if liking and aversion:
        return liking.start() <= aversion.start()
    return True if liking else False if aversion else None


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
