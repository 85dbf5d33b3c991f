"""A resident's first moment: their story becomes memories at once, and is read into the books when it is needed."""

import re
from dataclasses import replace

from townsfolk.mind import reader
from townsfolk.mind.books import commitments, goals, intentions, invitations, news, secrets, ties
from townsfolk.mind.conversation import approach
from townsfolk.mind.core import clock, estimates, questions
from townsfolk.mind.core.clock import MINUTE, Time
from townsfolk.mind.core.entries import ACQUAINTED, Act
from townsfolk.mind.core.intents import Think
from townsfolk.mind.core.percepts import Arrived, Heard, Line, SawPerson
from townsfolk.mind.core.records import Habit, Imported, KnownPlace, Summary, Unread
from townsfolk.mind.core.state import MindState
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import boards, requests
from townsfolk.mind.memory import Memory, Source
from townsfolk.mind.text import mentions, prose, voice
from townsfolk.mind.text.languages import worded
from townsfolk.mind.text.mentions import first_name
from townsfolk.models import Choice, Filled

_PLANTED = 8
"""The least importance of what a scenario says that a resident `knows`."""
_RATED, _AT_ONCE = 40, 10
"""The model rates so many first memories, so many in a question."""
MOST_READ = 8
"""Of the clauses that may tell of a habit or a gathering. A story can have thousands."""
_UNHURRIED = 10 * MINUTE
"""What nothing has needed is read after this long, so that a town starts at once."""


def clauses(about: str, name: str) -> list[str]:
    parts = [sentence for clause in re.split(r"[;；\n]", about) for sentence in prose.sentences(clause)]
    return [voice.standing_alone(part, first_name(name)) for part in parts]


def as_memory(text: str, name: str) -> str:
    """`You love your garden` and `I love my garden` both become `Ann loves Ann's garden`."""
    return prose.as_sentence(
        voice.about_speaker(voice.as_own(text) if voice.addresses(text) else text, first_name(name))
    )


def as_goal(text: str, name: str) -> str:
    """`Get the pier mended` has no subject, and is given one."""
    told = as_memory(text, name)
    return (
        told
        if first_name(name) in told.split()[:1]
        else worded("{name}'s goal: {goal}", name=first_name(name), goal=told)
    )


async def arrive(thought: Thought, arrived: Arrived) -> None:
    me = thought.me
    for place in arrived.places:
        thought.put(me.sees_as(place))
    story = [*clauses(me.about, me.name), *(as_memory(text, me.name) for text in arrived.memories)]
    if me.robot and story and "robot" not in story[0].casefold():
        story[0] = f"{first_name(me.name)}{ties.IS_A_ROBOT} {story[0]}"
    thought.put(Summary(character=prose.clip(story[0], 140) if story else ""))
    telling = []
    for text, (importance, rated_by) in zip(story, await _rate(thought, story), strict=True):
        memory = thought.remember("background", text, importance, Source("seed"), rated_by)
        ties.note(thought, text, arrived.people)
        telling += [memory] * may_bind(thought, text)
    for person, text in arrived.named_by:
        ties.note_claim(thought, person, text)
    for person in arrived.housemates:
        ties.assume(thought, person, 2 * ACQUAINTED, "lives with")
    for person, closeness in arrived.ties:
        ties.set_to(thought, person, closeness)
    for text in arrived.goals:
        goals.adopt(
            thought, thought.remember("background", as_goal(text, me.name), _PLANTED, Source("seed")), "scenario"
        )
    for text in (as_memory(one, me.name) for one in arrived.secrets):
        thought.remember("background", text, _PLANTED, Source("seed"))
        secrets.keep(thought, text, text)
    for dealing in arrived.robots:
        requests.know_of(thought, dealing)
    for board in arrived.boards:
        boards.know_of(thought, board)
    if arrived.riddle and arrived.riddle.due > thought.now:
        thought.put(arrived.riddle)
    knows = tuple(thought.remember("background", text, _PLANTED, Source("seed")) for text in me.knows)
    # One who only keeps to a routine has no use for what reading would find, so a robot's environment loads no model.
    has_use = thought.settings.talk or thought.settings.plans or arrived.boards or arrived.riddle
    aims = bool(arrived.goals) or (thought.settings.planning != "none" and not me.robot)
    if has_use and (telling or knows or aims or ties.unread(thought)):
        due = thought.now + _UNHURRIED
        thought.put(Unread(story=tuple(telling[:MOST_READ]), knows=knows, aims=aims, people=arrived.people, due=due))


def is_behind(mind: MindState) -> bool:
    """Whether something that bears on what the resident does or says is still unread. Ties can wait."""
    unread = mind.get(Unread)
    return unread is not None and bool(unread.story or unread.knows or unread.imported)


def foreseen(mind: MindState) -> list[tuple[Time, Think]]:
    due = unread.due if (unread := mind.get(Unread)) else None
    return [] if due is None else [(due, Think(kind="read", subject="all", arguments={"whole": True}, at_once=True))]


async def catch_up(thought: Thought, whole: bool = False, aims: bool = False, seen: tuple[SawPerson, ...] = ()) -> None:
    """Read what is unread: with `aims` the goals too, with `whole` the ties. Then turn to those `seen` meanwhile."""
    unread = thought.mind.get(Unread) or Unread(due=None)
    thought.put(unread.but(story=(), knows=(), imported=(), due=None if whole else unread.due))
    for memory in map(thought.memory, unread.story):
        await _read_clause(thought, memory)
    for memory in map(thought.memory, unread.knows):
        text = voice.as_own(memory.text) if voice.addresses(memory.text) else memory.text
        await intentions.take_up(thought, text, memory.id, unread.people, pressing=False)
    for one in unread.imported:
        await (_read_line(thought, one) if one.kind == "line" else _read_story(thought, one, unread))
    if whole or aims:
        await goals.read_story(thought)
    if whole:
        await ties.read_all(thought)
        commitments.enlist(thought)
    approach.consider(thought, seen)


def may_bind(thought: Thought, text: str) -> bool:
    """Whether a clause names a place that the scenario gives no hours for, or has a figure beside any place."""
    place = mentions.place_in(text, [one for one in thought.mind.all(KnownPlace) if not one.barred])
    known = [thought.me.home, *(habit.place for habit in thought.me.habits)]
    return place is not None and (place not in known or any(map(str.isdigit, text)))


async def _read_clause(thought: Thought, memory: Memory) -> None:
    kind = await reader.kind_of(thought, memory.text, ("fact", "habit", "hosting"))
    # A story may name a gathering in one clause, and give its hours in another.
    hosted = [one for one in commitments.upcoming(thought) if mentions.names_place(memory.text, one.place)]
    if kind == "fact" and not (hosted and reader.names_a_time(memory.text)):
        return
    found, me = await reader.particulars(thought, memory.text, said=memory.time), thought.mind.profile
    place = thought.mind.get(KnownPlace, found.place or "")
    if kind == "hosting" or any(one.status == "hosting" and one.start == found.start for one in hosted):
        commitments.host(thought, found, memory.id)
    elif kind == "habit" and place and found.start and not place.barred:
        end, weekly = found.end or found.start + clock.HOUR, found.day and clock.weekday(found.day) in memory.text
        habit = Habit(place=place.key, hours=(clock.minute_of_day(found.start), clock.minute_of_day(end)))
        if place.is_open(found.start, end) and all(one.place != place.key for one in me.habits):
            habit = habit.but(days=(clock.to_datetime(found.start).weekday(),)) if weekly else habit
            thought.put(me.but(habits=(habit, *me.habits)))


async def _read_story(thought: Thought, part: Imported, unread: Unread) -> None:
    """It becomes a memory only now, so that the imported part of a run has just the original's."""
    memory = thought.remember("background", part.text, _PLANTED, Source("seed"))
    if part.kind == "knows":
        await intentions.take_up(thought, part.text, memory, unread.people, pressing=False)
    else:
        await _read_clause(thought, replace(thought.memory(memory), time=part.time))


async def _read_line(thought: Thought, said: Imported) -> None:
    speaker, listener = said.between
    line, mine = Line(speaker=speaker, text=said.text), speaker.id == thought.me.id
    heard = Heard(
        utterance="", conversation="", line=line, earlier=(), members=said.between, to=listener, place=said.place
    )
    if not reader.names_a_time(said.text):
        if (act := await reader.act_of(thought, line, None, said.place, None)).kind == "tell":
            await news.hear(thought, heard, act, said.memory)
        return
    found = await reader.particulars(thought, said.text, said.place, said.time)
    if (event := found.event()) is None or event.start <= thought.now:
        return
    new = found.what and not invitations.key_of(thought, event)
    if new and await reader.kind_of(thought, said.text, ("plan", "hosting")) == "hosting":
        event = event.but(host=speaker)
        if mine:
            commitments.host(thought, found, said.memory)
    invitations.hear(thought, heard, Act(kind="tell" if said.yes is None else "invite", event=event), said.memory)
    if said.yes is not None:
        reply = heard.but(line=Line(speaker=listener, text="they said so"), to=speaker)
        invitations.hear(thought, reply, Act(kind="accept" if said.yes else "refuse"), said.memory)


def rating_fields(count: int) -> list[Choice]:
    return [
        Choice(f"rating{number}", tuple("0123456789"), f"Rating {number}:", fixed=True)
        for number in range(1, count + 1)
    ]


def rating(filled: Filled, field: Choice) -> float:
    """From 1 to 10. The mean of the odds ranks memories far better than the likeliest figure does."""
    return 1 + sum(int(digit) * share for digit, share in filled.odds_of(field.name).items()) / 1000


async def _rate(thought: Thought, story: list[str]) -> list[tuple[int, str]]:
    rated: dict[str, int] = {}
    for start in range(0, min(len(story), _RATED) if thought.model_judges else 0, _AT_ONCE):
        fields = rating_fields(len(texts := story[start : start + _AT_ONCE]))
        filled = await thought.answers(questions.form(thought, "importance", fields, {"texts": texts}))
        ratings = [round(rating(filled, one)) for one in fields] if filled else []
        rated |= dict(zip(texts, ratings, strict=False))
        thought.decide("importance of first memories", " ".join(map(str, ratings)), "model" if filled else "fallback")
    return [
        (rated[text], "model") if text in rated else (estimates.importance(thought.vectors, text), "encoder")
        for text in story
    ]
