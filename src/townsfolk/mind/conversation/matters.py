"""What a resident might bring up with someone. The books and retrieval give the candidates, and the model chooses."""

from collections.abc import Sequence

from townsfolk.mind.books import commitments, deeds, goals, intentions, news, secrets, ties
from townsfolk.mind.conversation import meetings
from townsfolk.mind.core import clock, questions
from townsfolk.mind.core.clock import DAY, MINUTE
from townsfolk.mind.core.entries import FRIEND, IRKED, Commitment, Goal, Intention, Matter, MatterKind, News
from townsfolk.mind.core.questions import Chosen
from townsfolk.mind.core.records import Dealing, Glimpse, Person, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.memory import Memory
from townsfolk.mind.retrieval import notes
from townsfolk.mind.text import mentions, times, voice
from townsfolk.mind.text.mentions import first_name

NOTHING = "nothing"
_AIMS: dict[str, MatterKind] = {"talk": "raise", "propose": "propose", "invite": "invite", "help": "request"}
_FOLLOWS = 400
"""The likeness, in thousandths, from which a memory follows from a line."""
_STALE = 30 * MINUTE
"""What someone said of their life is not asked after sooner than this."""


def pressing(thought: Thought, person: Person) -> list[Matter]:
    """What is reason enough to stop someone: an errand, a score to settle, or one's own gathering, news or cause."""
    found = [one for errand in intentions.errands_with(thought, person) if (one := _errand(thought, person, errand))]
    known, name = ties.of(thought, person), first_name(thought.me.name)
    if known.grievance:
        found.append(Matter(kind="complain", to=person, text=notes.familiar(thought, known.grievance)))
    if known.regret:
        text = f"{name} wants to apologise for this: {notes.familiar(thought, known.regret)}"
        found.append(Matter(kind="apology", to=person, text=text))
    if known.closeness >= IRKED:
        found += [_about(thought, "invite", person, one) for one in commitments.to_invite_to(thought, person)]
    return found + (_news(thought, person, only_own=True) or _causes(thought, person))


def worth_telling(thought: Thought, person: Person) -> list[Matter]:
    """Those, and what has been heard from others."""
    found = pressing(thought, person)
    if not (ties.is_stranger(thought, person) or ties.is_sore(thought, person)):
        found += [_about(thought, "tell", person, one) for one in commitments.to_mention_to(thought, person)]
        found += _news(thought, person)
    return found


async def candidates(thought: Thought, person: Person, scene: str, opening: bool, alone: bool = True) -> list[Matter]:
    """All that comes to mind. `scene` is what is before the resident: the other's doing, or the last line."""
    if not (opening and pressing(thought, person)):
        await ties.read(thought, person)
    if ties.is_sore(thought, person):
        grudges = (one for one in await _theirs(thought, person, idly=False) if one.kind == "complain")
        return [*pressing(thought, person), *grudges]
    own = (opening and _projects(thought, person)) or await _own_life(thought, person, scene, opening)
    found = [*worth_telling(thought, person), *own, *await _theirs(thought, person, opening and not own)]
    return [*found, *meetings.outing(thought, person), *_confidences(thought, person) * alone]


async def choose(
    thought: Thought, person: Person, found: Sequence[Matter], raised: Sequence[Matter], scene: str, talked: int
) -> tuple[Matter | None, Chosen]:
    """One of `found` that has not been `raised` in this talk, or None to leave it. `talked` counts its lines."""
    done = [(one.kind, one.to) for one in raised if one.kind != "tell" and not one.attempt]
    menu: dict[str, Matter] = {}
    for one in found:
        # A cause that has just been told as news is still to be urged.
        fresh = one.kind == "urge" or all(one.text != other.text for other in (*raised, *menu.values()))
        if fresh and (one.kind, one.to) not in done:
            menu.setdefault("errand" if one.attempt else one.kind, one)
    shown = {"them": first_name(person.name), "tie": ties.in_words(thought, person), "scene": scene, "talked": talked}
    chosen = await questions.choose(thought, "approach", [*menu, NOTHING], {**shown, "matters": menu})
    odds = {
        f"{menu[kind].kind}: {menu[kind].text}" if kind in menu else kind: share for kind, share in chosen.odds.items()
    }
    return menu.get(chosen.option), Chosen(chosen.option, chosen.by, odds)


def _errand(thought: Thought, person: Person, errand: Intention) -> Matter | None:
    kind = _AIMS[errand.aim]
    if errand.attempt and (offer := deeds.offer_of(thought.mind, errand.attempt)):
        glimpse = thought.mind.get(Glimpse, person.id)
        if thought.now < errand.attempt.since or offer.at not in (None, glimpse and glimpse.place):
            return None
        kind = "deal" if offer.asks else "deed"
    if appointment := thought.mind.get(Commitment, errand.appointment or ""):
        # Help is asked only of someone who knows what it is for.
        unready = kind == "request" and person.id not in appointment.knowing
        return None if unready else _about(thought, kind, person, appointment).but(intention=errand.key)
    text = _retold(thought, errand.text, thought.memory(errand.memory).time)
    return Matter(kind=kind, to=person, text=text, memory=errand.memory, intention=errand.key, attempt=errand.attempt)


def _about(thought: Thought, kind: MatterKind, person: Person, one: Commitment) -> Matter:
    what = commitments.title(thought, one)
    text = f"{'help to set up ' * (kind == 'request')}{what} {clock.say_day(one.start, thought.now)}"
    return Matter(kind=kind, to=person, text=text, memory=one.memory, appointment=one.key)


def _news(thought: Thought, person: Person, only_own: bool = False) -> list[Matter]:
    item = news.untold(thought, person)
    if item is None or (only_own and not news.is_pressing(thought, item)):
        return []
    return [Matter(kind="tell", to=person, text=news.as_fact(thought, item), memory=item.memory, news=item.key)]


def _causes(thought: Thought, person: Person) -> list[Matter]:
    """Whoever has answered is not asked again. A robot has no say."""
    return [
        Matter(kind="urge", to=person, text=one.text, memory=one.memory, goal=one.key)
        for one in goals.open_goals(thought)
        if one.kind == "campaign" and person.name not in (*one.backers, *one.refusers) and person.id not in one.told
        if not (ties.is_sore(thought, person) or thought.mind.get(Dealing, person.id))
    ]


def _projects(thought: Thought, person: Person) -> list[Matter]:
    """The latest on a goal, which to one who has not heard of it is the goal itself."""
    heard = {*ties.of(thought, person).told, *(one.memory for one in thought.mind.all(News))}
    untold = {
        one.memory: one
        for one in thought.mind.all(Goal)
        if person.id not in one.told
        and (one.is_open or one.time > thought.now - DAY)
        and (one.progress or one.memory not in heard)
        and not mentions.has_name(one.text, first_name(person.name))
    }
    query = f"What is on {first_name(thought.me.name)}'s mind lately?"
    for memory in thought.recall(query, 1, lambda one: one.id in untold) if untold else ():
        goal = untold[memory.id]
        text = goal.progress if memory.id in heard or not goal.is_open else goal.text
        return [Matter(kind="share", to=person, text=text, memory=memory.id, goal=goal.key)]
    return []


def _confidences(thought: Thought, person: Person) -> list[Matter]:
    return [
        Matter(kind="betray" if one.owner else "confide", to=person, text=one.fact, secret=one.key)
        for one in secrets.to_confide_in(thought, person)
    ]


async def _own_life(thought: Thought, person: Person, scene: str, opening: bool) -> list[Matter]:
    """Once a talk is under way, only what the last line brings to mind."""
    known, summary, people = ties.of(thought, person), thought.mind.get(Summary), ties.known_people(thought)
    new = ties.is_stranger(thought, person)
    spent = {*known.told, *(one.memory for one in thought.mind.all(Intention))}
    spent.update(one.memory for one in thought.mind.all(Commitment))
    spent.update(one.memory for one in thought.mind.all(News))
    spent.update(one.memory for one in thought.mind.all(Goal))

    def is_heading(memory: Memory) -> bool:
        return summary is not None and memory.text == summary.character

    def is_fit(memory: Memory) -> bool:
        if memory.id in spent or not _is_own(memory) or memory.text in thought.me.knows:
            return False
        named = mentions.people_in(memory.text, people)
        # That one has a friend is nothing to tell, but what one has come to think of them is.
        plain = memory.kind == "background" and (named or (is_heading(memory) and not new))
        # What one thinks of other people is for friends.
        return person not in named and not plain and (not named or known.closeness >= FRIEND)

    query = f"What is on {first_name(thought.me.name)}'s mind lately? {scene}"
    found = thought.recall(query, 4, is_fit) if opening or new else thought.recall(scene, 2, is_fit, _FOLLOWS)
    found = await goals.weightiest_first(thought, await secrets.without(thought, found), known.closeness >= FRIEND)
    if new and not (found and await goals.is_weighty(thought, found[0], worries=False)):
        # A stranger is told of one's aims, or else of what one does.
        found = await secrets.without(thought, thought.recall(query, 1, lambda one: is_heading(one) and is_fit(one)))
    return [_from_memory(thought, "share", person, one) for one in found[:1]]


async def _theirs(thought: Thought, person: Person, idly: bool) -> list[Matter]:
    """Something to ask the other about, or to hold against them. With `idly`, even what they are seen doing."""
    known, name = ties.of(thought, person), first_name(person.name)

    here = glimpse.place if idly and (glimpse := thought.mind.get(Glimpse, person.id)) else None

    def is_of_them(memory: Memory) -> bool:
        telling = _is_own(memory) or (memory.source.kind == "action" and here is not None and here in memory.text)
        telling = telling and memory.text != known.feeling
        return telling and memory.id not in known.told and mentions.has_name(memory.text, name)

    found = await secrets.without(thought, thought.recall(name, 2, is_of_them))
    # An insight is mostly a hope, which makes no complaint.
    held = [one for one in found if _is_own(one) and one.kind != "reflection" and known.closeness < 0]
    grudges = [_from_memory(thought, "complain", person, one) for one in held]
    if known.their_news and thought.now - known.their_news_at > _STALE:
        text = times.as_of(voice.about_speaker(known.their_news, name), known.their_news_at, thought.now)
        return [*grudges, Matter(kind="ask", to=person, text=text)]
    # A tie says what two are to each other, which leaves nothing to ask.
    fresh = [one for one in found if one.kind != "background" and (_is_own(one) or thought.now - one.time < _STALE)]
    return [*grudges, *(_from_memory(thought, "ask", person, one) for one in fresh)]


def _is_own(memory: Memory) -> bool:
    return memory.kind in ("background", "reflection") or (
        memory.kind == "observation" and memory.source.kind == "input"
    )


def _from_memory(thought: Thought, kind: MatterKind, person: Person, memory: Memory) -> Matter:
    return Matter(
        kind=kind, to=person, text=notes.familiar(thought, notes.of(thought, memory), person.name), memory=memory.id
    )


def _retold(thought: Thought, text: str, since: clock.Time) -> str:
    return voice.about_speaker(times.as_of(text, since, thought.now), first_name(thought.me.name))
