"""News: what a resident thinks worth passing on, and who is known to have it already."""

import re
from collections.abc import Iterable
from functools import lru_cache

from townsfolk.mind.core import estimates
from townsfolk.mind.core.clock import DAY
from townsfolk.mind.core.percepts import Heard
from townsfolk.mind.core.records import DEAR, News, Person, Relationship, Riddle
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import clues
from townsfolk.mind.text import cues, languages, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.mind.text.times import find_when

NEWSWORTHY = 6
PERSONAL = 4
"""The importance from which what someone says of their own life is worth keeping in mind."""
SAME_NEWS = 600
"""The likeness, in thousandths, from which two sentences are taken to tell of one thing."""
_URGE_TO_TELL = re.compile(r",? and (?:I )?(?:want|mean|need|have) (?:to tell \w+|every\w+ to know)[^,]*$")
_ASKING = re.compile(r"(?:Is|Are|Do|Does|Did|Can|Could|Will|Would|Wh\w+|How|Have|Any|You)\b")
_LEANS_ON_CONTEXT = re.compile(
    r"(?i)(?:(?:and|but|so),? )?(?:s?he|it|they|we|his|her|their|that|this|th[eo]se|let's)\b"
)
_OPINION = re.compile(
    r"I(?: (?:think|bet|guess|hope|suppose|mean|know|see|wonder|agree)|(?:'m| am) (?:so )?(?:sure|sorry|glad))\b"
)
_ASIDE = re.compile(r", (?:(?!\w+day)[A-Z]\w+|(?:my )?(?:dear|darling|love|friend)|honey|you (?:know|see))(?=[.!?]$)")
COMMON_KNOWLEDGE = 6
"""Once this many are known to have heard someone else's news, a resident takes it that everyone has."""
_FRESH_FOR = 3 * DAY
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


def weight(thought: Thought, statement: str) -> int:
    """Its importance. What someone is busy with always counts for something."""
    return max(estimates.importance(thought.vectors, statement), PERSONAL if cues.UNDERTAKING.search(statement) else 0)


def keep(
    thought: Thought, text: str, memory: int, own: bool, knowing: Iterable[str] = (), intimate: bool = False
) -> None:
    text = prose.as_sentence(_URGE_TO_TELL.sub("", re.sub(r"(?i)^(?:\w+ news|guess what)[:,!] ", "", text)) or text)
    item = News(key=f"{memory:06}", text=text, time=thought.now, own=own, intimate=intimate, memory=memory)
    thought.put(item.but(knowing=tuple(knowing), importance=max(NEWSWORTHY * (not intimate), weight(thought, text))))


def hear(thought: Thought, heard: Heard, memory: int) -> None:
    """Everyone in a conversation now has whatever news was told in it, and new news is kept."""
    present = {person.id for person in heard.members}
    speaker = heard.line.speaker
    stress, fresh = heard.line.stress, []
    told = stress.text if stress and stress.kind == "news" else None
    said = stress.text if stress and stress.kind == "life" else heard.line.text
    for statement in [" ".join(statements(told, told=True)) or told] if told else statements(said):
        retold = voice.about_speaker(voice.as_singular(statement), first_name(speaker.name))
        known = thought.mind.all(News)
        if thought.mind.get(Riddle):
            known = [one for one in known if not clues.differ(thought.mind, retold, one.text)]
        me = first_name(thought.me.name)
        likeness = thought.vectors.likeness(retold, [_retold(one.text, me, languages.current()) for one in known])
        if known and max(likeness) >= SAME_NEWS:
            item = known[likeness.index(max(likeness))]
            # News with a time has been told only once its speaker has got all of it out.
            if told or speaker.id != thought.me.id or not find_when(item.text, item.time):
                share(thought, item, present)
            return
        if told or (stands_alone(statement) and not (heard.line.idle or cues.SECOND_PERSON.search(statement))):
            fresh.append((max(weight(thought, statement), NEWSWORTHY if told else 0), retold))
    if speaker.id == thought.me.id:
        return
    # The model rates a whole line, so its rating goes to the weightiest statement.
    for rank, (importance, text) in enumerate(sorted(fresh, reverse=True)):
        importance = heard.importance if heard.importance and rank == 0 and not told else importance
        if importance >= (PERSONAL if _is_dear(thought, speaker) and first_name(speaker.name) in text else NEWSWORTHY):
            keep(thought, text, memory, own=False, knowing=sorted(present), intimate=importance < NEWSWORTHY)
            return


@lru_cache(50_000)  # all that a resident has ever heard is compared with each new statement
def _retold(text: str, name: str, language: languages.Language) -> str:
    return voice.about_speaker(text, name)


def _is_dear(thought: Thought, person: Person) -> bool:
    known = thought.mind.get(Relationship, person.id)
    return known is not None and known.closeness >= DEAR


def share(thought: Thought, item: News, people: Iterable[str]) -> None:
    thought.put(item.but(knowing=tuple(sorted({*item.knowing, *people}))))


def is_worth_telling(thought: Thought, item: News, person: Person | None = None) -> bool:
    """To `person`, or else in public."""
    if not item.own and thought.now - item.time >= _FRESH_FOR:
        return False
    when = find_when(item.text, item.time)
    fits = not item.intimate or (person is not None and _is_dear(thought, person))
    return fits and not (when and when.start < thought.now)


def untold(thought: Thought, person: Person) -> News | None:
    """The resident's own news first, then the weightiest, then the latest. Nobody is told news of themselves."""
    waiting = [
        one
        for one in thought.mind.all(News)
        if person.id not in one.knowing
        and is_worth_telling(thought, one, person)
        and (one.own or first_name(person.name) not in one.text)
        and (one.own or len(one.knowing) < COMMON_KNOWLEDGE or thought.mind.get(Riddle))
    ]
    return max(waiting, key=lambda one: (one.own, one.importance, one.memory), default=None)
