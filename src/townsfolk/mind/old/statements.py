"""TO BE DELETED with the rest of this folder."""

import re

from townsfolk.mind.text import languages, prose

UNCONVEYED = 2
_ASKING = re.compile(r"(?:Is|Are|Do|Does|Did|Can|Could|Will|Would|Wh\w+|How|Have|Any|You)\b")
_LEANS_ON_CONTEXT = re.compile(
    r"(?i)(?:(?:and|but|so),? )?(?:s?he|it|they|we|his|her|their|that|this|th[eo]se|let's)\b"
)
_OPINION = re.compile(
    r"I(?: (?:think|bet|guess|hope|suppose|mean|know|see|wonder|agree)|(?:'m| am) (?:so )?(?:sure|sorry|glad))\b"
)
_ASIDE = re.compile(r", (?:(?!\w+day)[A-Z]\w+|(?:my )?(?:dear|darling|love|friend)|honey|you (?:know|see))(?=[.!?]$)")
_LEAD_IN = re.compile(
    r"^(?:(?![\w' ]*(?:day|\d))(?:[\w']+ ){0,2}[\w']+, ){0,2}"
    r"(?:big news|(?:did|have) you heard?|I(?:'ve)?(?: just)? heard|guess what|you know,|"
    r"word is|I (?:just )?wanted to (?:tell you|let you know))?[,:]?(?: that)? ?",
    re.IGNORECASE,
)


def statements(line: str, told: bool = False) -> list[str]:
    """The sentences that state something, without greetings and lead-ins. In what is `told`, a question may too."""
    found = []
    for sentence in prose.sentences(line):
        rhetorical = re.search(r"(?i)you heard?|you know", sentence) or (told and not _ASKING.match(sentence))
        asks = prose.asks(sentence) and not rhetorical
        core = _ASIDE.sub("", _LEAD_IN.sub("", sentence, count=1)).rstrip("?")
        if not asks and languages.word_count(core) >= 4:
            found.append(prose.as_sentence(core))
    return found


def stands_alone(statement: str) -> bool:
    """Whether it would still tell of something if it were retold elsewhere. A mere opinion would not."""
    return not (_LEANS_ON_CONTEXT.match(statement) or _OPINION.match(statement))
