"""What a resident has in mind to say next. Code picks the move from the books; the model finds the words."""

from dataclasses import dataclass
from typing import Literal

from townsfolk.mind import unknowns
from townsfolk.mind.books import commitments, goals, news, ties
from townsfolk.mind.conversation import weighing
from townsfolk.mind.conversation.weighing import Answer
from townsfolk.mind.core.clock import MINUTE
from townsfolk.mind.core.percepts import Line
from townsfolk.mind.core.records import Appointment, Intention, News, Person
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.text import cues, prose, times, topics, voice
from townsfolk.mind.text.times import find_when

MoveKind = Literal[
    "answer_invitation", "answer_help", "answer_suggestion", "confirm", "disclaim", "invite", "ask_help", "errand",
    "suggest", "mention", "tell", "ask_after", "introduce", "open", "enquire", "reply", "part", "let_go", "thank",
]  # fmt: skip
_ON_ONE_TOPIC = 3
"""After this many lines with nothing new in them, a resident brings up something of their own."""


@dataclass(frozen=True)
class Move:
    kind: MoveKind
    to: Person
    appointment: Appointment | None = None
    answer: Answer | None = None
    intention: Intention | None = None
    news: News | None = None
    fact: str = ""
    """What the line is to bring up, with its days named as seen from now."""
    unheard: str = ""
    """What the resident has been asked about and knows nothing of."""

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.to.id}"

    @property
    def passes_on(self) -> bool:
        """Its fact must reach the listener whole, with any place and time."""
        return self.kind in ("tell", "errand", "suggest")

    @property
    def announces(self) -> bool:
        """Likewise its appointment."""
        return self.kind in ("invite", "mention")

    @property
    def has_facts(self) -> bool:
        """Its line must keep to the prompt's words."""
        return self.passes_on or self.announces or self.kind in ("ask_after", "introduce", "open")

    @property
    def concludes(self) -> bool:
        return self.kind in ("let_go", "thank")

    @property
    def expects_answer(self) -> bool:
        return self.kind in ("invite", "ask_help", "errand", "suggest", "ask_after")


def choose(thought: Thought, others: list[Person], lines: list[Line], made: tuple[str, ...], last: bool) -> Move:
    """`made` holds the keys of the resident's earlier moves in this conversation."""
    latest = next((line.speaker for line in reversed(lines) if line.speaker in others), others[0])
    if owed := _owed(thought, others, latest, lines, made):
        return owed
    answered = cues.stance(lines[-1].text) if lines and made and made[-1].endswith(f"/{latest.id}") else None
    if answered is False and made[-1].startswith(("invite/", "ask_help/", "suggest/")) and len(others) == 1:
        return Move("let_go", latest)
    if answered and made[-1].startswith("ask_help/") and len(others) == 1:
        return Move("thank", latest)
    if last:
        return Move("part", latest)
    if lines and lines[-1].typed and prose.asks(lines[-1].text):
        return Move("reply", latest)  # a person would take anything else for not being heard
    people = sorted(others, key=lambda person: person != latest)
    # A question, a confidence or a piece of news deserves its answer before any gossip, though not before what one
    # came to say.
    asked = bool(lines) and (prose.asks(lines[-1].text) or bool(cues.CONFIDING.search(lines[-1].text)))
    told = lines[-1].stress.kind if lines and lines[-1].stress else None
    candidates = [move for person in people for move in _pressing(thought, person)]
    if not asked and told not in ("news", "mention"):
        candidates += [move for person in people for move in _idle(thought, person)]
    if move := next((move for move in candidates if move.key not in made), None):
        return move
    if not made and ties.is_stranger(thought, latest) and told != "news":
        return Move("introduce", latest)
    return Move(_small_talk(thought, lines, made, asked), latest)


def _small_talk(thought: Thought, lines: list[Line], made: tuple[str, ...], asked: bool) -> MoveKind:
    """One brings something up, the other asks about it, and they stay with it for a while."""
    if not lines:
        return "open"
    if not asked and lines[-1].stress and lines[-1].stress.kind in ("life", "news", "mention"):
        return "enquire"
    stale = len(lines) >= _ON_ONE_TOPIC and not any(line.stress for line in lines[-_ON_ONE_TOPIC:])
    return "open" if stale and not asked and not any(key.startswith("open/") for key in made) else "reply"


def _owed(
    thought: Thought, others: list[Person], latest: Person, lines: list[Line], made: tuple[str, ...]
) -> Move | None:
    """An answer that the resident owes."""
    for one in commitments.upcoming(thought):
        if one.status == "invited" and one.inviter and one.inviter in others:
            return Move("answer_invitation", one.inviter, one, weighing.weigh(thought, one))
        if one.helping == "asked" and one.host and one.host in others:
            return Move("answer_help", one.host, one, weighing.weigh(thought, one, helping=True))
        asked_again = one.inviter not in (None, latest) and lines and _tells_of(thought, lines[-1], one)
        if one.status == "accepted" and asked_again and f"confirm/{latest.id}" not in made:
            return Move("confirm", latest, one)
        urged = (
            one.status == "declined" and lines and _tells_of(thought, lines[-1], one) and cues.invites(lines[-1].text)
        )
        if urged and f"answer_suggestion/{latest.id}" not in made:
            return Move("answer_suggestion", latest, answer=Answer(False, voice.as_theirs(one.reason, back=True), True))
    if not lines or lines[-1].speaker != latest:
        return None
    line = lines[-1]
    if (suggested := _suggestion(line)) and f"answer_suggestion/{latest.id}" not in made:
        return Move("answer_suggestion", latest, answer=weighing.weigh_suggestion(thought, latest, suggested))
    question = " ".join(one for one in prose.sentences(line.text) if one.endswith("?") and cues.KNOWING.search(one))
    # To be asked "did you hear that the mill is closing?" is to be told.
    asks = question and not (line.stress and line.stress.kind != "question")
    if asks and (unheard := unknowns.gap(thought, question, before=line.text)):
        return Move("disclaim", latest, unheard=unheard)
    return None


def _suggestion(line: Line) -> str | None:
    if line.stress:
        return line.stress.text if line.stress.kind == "suggestion" else None
    return next(
        (one for one in prose.sentences(line.text) if cues.SUGGESTING.search(one) and topics.key_words(one)), None
    )


def _tells_of(thought: Thought, line: Line, appointment: Appointment) -> bool:
    when = find_when(line.text, thought.now)
    return when is not None and when.start == appointment.start


def _pressing(thought: Thought, person: Person) -> list[Move]:
    found = []
    errand = goals.errand_with(thought, person)
    wanted = thought.mind.get(Appointment, errand.appointment or "") if errand else None
    if errand and errand.aim == "invite":
        found.append(Move("invite", person, wanted, intention=errand))
    elif errand and errand.aim == "talk":
        fact = times.as_of(errand.text, thought.memory(errand.memory).time, thought.now)
        found.append(Move("suggest" if cues.PROPOSING.search(fact) else "errand", person, intention=errand, fact=fact))
    if ties.of(thought, person).closeness >= 0:
        found += [Move("invite", person, one) for one in commitments.to_invite_to(thought, person)]
    if errand and errand.aim == "help" and wanted and person.id in wanted.knowing:
        found.append(Move("ask_help", person, wanted, intention=errand))
    if (item := news.untold(thought, person)) and item.own:
        found.append(_telling(thought, person, item))
    return found


def _idle(thought: Thought, person: Person) -> list[Move]:
    known = ties.of(thought, person)
    if ties.is_stranger(thought, person):
        return []
    found = []
    if known.their_news and thought.now - known.their_news_at > 30 * MINUTE:
        found.append(Move("ask_after", person, fact=known.their_news))
    found += [Move("mention", person, one) for one in commitments.to_mention_to(thought, person)]
    if item := news.untold(thought, person):
        found.append(_telling(thought, person, item))
    return found


def _telling(thought: Thought, person: Person, item: News) -> Move:
    return Move("tell", person, news=item, fact=voice.named_once(times.as_of(item.text, item.time, thought.now)))
