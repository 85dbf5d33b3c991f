"""What a resident has in mind to say next. Code picks the move from the books; the model finds the words."""

from dataclasses import dataclass
from typing import Literal

from townsfolk.mind import appointments, cues, intentions, news, relationships
from townsfolk.mind.appointments import Answer
from townsfolk.mind.clock import MINUTE
from townsfolk.mind.percepts import Line
from townsfolk.mind.records import Appointment, Intention, News, Person
from townsfolk.mind.thought import Thought
from townsfolk.mind.times import find_when

MoveKind = Literal[
    "answer_invitation", "answer_help", "confirm", "invite", "ask_help", "errand", "mention", "tell",
    "ask_after", "introduce", "open", "reply", "part",
]  # fmt: skip


@dataclass(frozen=True)
class Move:
    kind: MoveKind
    to: Person
    appointment: Appointment | None = None
    answer: Answer | None = None
    intention: Intention | None = None
    news: News | None = None

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.to.id}"

    @property
    def expects_answer(self) -> bool:
        return self.kind in ("invite", "ask_help", "errand", "ask_after")


def choose(thought: Thought, others: list[Person], lines: list[Line], made: tuple[str, ...], last: bool) -> Move:
    """`made` holds the keys of the resident's earlier moves in this conversation."""
    latest = next((line.speaker for line in reversed(lines) if line.speaker in others), others[0])
    for one in appointments.upcoming(thought):
        if one.status == "invited" and one.inviter and one.inviter in others:
            return Move("answer_invitation", one.inviter, one, appointments.weigh(thought, one))
        if one.helping == "asked" and one.host and one.host in others:
            return Move("answer_help", one.host, one, appointments.weigh(thought, one, helping=True))
        asked_again = one.inviter and one.inviter not in others and lines and _tells_of(thought, lines[-1], one)
        if one.status == "accepted" and asked_again and f"confirm/{latest.id}" not in made:
            return Move("confirm", latest, one)
    if last:
        return Move("part", latest)
    people = sorted(others, key=lambda person: person != latest)
    # A question or a confidence deserves its answer before any gossip, though not before what one came to say.
    asked = bool(lines) and (lines[-1].text.endswith("?") or bool(cues.CONFIDING.search(lines[-1].text)))
    candidates = [move for person in people for move in _pressing(thought, person)]
    if not asked:
        candidates += [move for person in people for move in _idle(thought, person)]
    if move := next((move for move in candidates if move.key not in made), None):
        return move
    if not made and relationships.is_stranger(thought, latest):
        return Move("introduce", latest)
    return Move("reply" if lines else "open", latest)


def _tells_of(thought: Thought, line: Line, appointment: Appointment) -> bool:
    when = find_when(line.text, thought.now)
    return when is not None and when.start == appointment.start


def _pressing(thought: Thought, person: Person) -> list[Move]:
    found = []
    errand = intentions.errand_with(thought, person)
    wanted = thought.mind.get(Appointment, errand.appointment or "") if errand else None
    if errand and errand.aim == "invite":
        found.append(Move("invite", person, wanted, intention=errand))
    elif errand and errand.aim == "talk":
        found.append(Move("errand", person, intention=errand))
    if relationships.of(thought, person).closeness >= 0:
        hosted = [one for one in appointments.upcoming(thought) if one.status == "hosting"]
        found += [Move("invite", person, one) for one in hosted if person.id not in {*one.awaiting, *one.knowing}]
    if errand and errand.aim == "help" and wanted and person.id in wanted.knowing:
        found.append(Move("ask_help", person, wanted, intention=errand))
    if (item := news.untold(thought, person)) and item.own:
        found.append(Move("tell", person, news=item))
    return found


def _idle(thought: Thought, person: Person) -> list[Move]:
    known = relationships.of(thought, person)
    if relationships.is_stranger(thought, person):
        return []
    found = []
    if known.their_news and thought.now - known.their_news_at > 30 * MINUTE:
        found.append(Move("ask_after", person))
    for one in appointments.upcoming(thought):
        gathering = one.what != appointments.MEETING and one.status != "proposed"
        if gathering and one.status != "hosting" and person.id not in one.knowing and person != one.host:
            found.append(Move("mention", person, one))
    if item := news.untold(thought, person):
        found.append(Move("tell", person, news=item))
    return found
