"""A resident's first moment: their story becomes memories, ties, habits and intentions."""

import re

from townsfolk.mind.books import goals, news, ties
from townsfolk.mind.books.gatherings import note_end, read_gathering
from townsfolk.mind.core import answers, asking, estimates, prompts
from townsfolk.mind.core.percepts import Arrived
from townsfolk.mind.core.prompts import NUMBER, list_of, record
from townsfolk.mind.core.records import ACQUAINTED, FRIEND, Habit, KnownPlace, Summary
from townsfolk.mind.core.thought import Thought
from townsfolk.mind.mechanisms import boards, needs, requests
from townsfolk.mind.memory import Source
from townsfolk.mind.text import cues, mentions, prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.mind.text.times import PARTS_OF_DAY
from townsfolk.models import BadAnswer

_HABITUAL = re.compile(rf"\b(?:every|each|most) ({'|'.join(PARTS_OF_DAY)})s?\b", re.IGNORECASE)
_PLANTED = 8
"""The least importance of what a scenario says that a resident `knows`."""
_RATED_AT_ONCE = 40


def clauses(about: str, name: str) -> list[str]:
    parts = [sentence for clause in re.split(r"[;；\n]", about) for sentence in prose.sentences(clause)]
    return [voice.standing_alone(part, first_name(name)) for part in parts]


def as_memory(text: str, name: str) -> str:
    """`You love your garden` and `I love my garden` both become `Ann loves Ann's garden`."""
    addressed = cues.SECOND_PERSON.search(text) and not cues.FIRST_PERSON.search(text)
    return prose.as_sentence(voice.about_speaker(voice.as_own(text) if addressed else text, first_name(name)))


async def arrive(thought: Thought, arrived: Arrived) -> None:
    me = thought.me
    for place in arrived.places:
        thought.put(me.sees_as(place))
    story = [*clauses(me.about, me.name), *(as_memory(text, me.name) for text in arrived.memories)]
    if me.robot and story and "robot" not in story[0].casefold():
        story[0] = f"{first_name(me.name)}{ties.IS_A_ROBOT} {story[0]}"
    thought.put(Summary(character=prose.clip(story[0], 140) if story else ""))
    for text, (importance, rated_by) in zip(story, await _rate(thought, story), strict=True):
        memory = thought.remember("background", text, importance, Source("seed"), rated_by)
        ties.read_ties(thought, text, arrived.people)
        _read_habit(thought, text)
        if not read_gathering(thought, text, memory):
            note_end(thought, text)
    for person, closeness in arrived.claimed_by:
        ties.assume(thought, person, closeness, "is close to" if closeness >= FRIEND else "knows")
    for person in arrived.housemates:
        ties.assume(thought, person, 2 * ACQUAINTED, "lives with")
    for dealing in arrived.robots:
        requests.know_of(thought, dealing)
    for board in arrived.boards:
        boards.know_of(thought, board)
    if arrived.riddle and arrived.riddle.due > thought.now:
        thought.put(arrived.riddle)
    needs.begin(thought)
    for text in me.knows:
        memory = thought.remember("background", text, _PLANTED, Source("seed"))
        if not goals.read_wish(thought, prose.spelt_out(text), memory, arrived.people, pressing=False):
            news.keep(thought, prose.spelt_out(text), memory, own=True)


async def _rate(thought: Thought, story: list[str]) -> list[tuple[int, str]]:
    batch = story[:_RATED_AT_ONCE]

    def read(answer: str) -> list[int | None]:
        ratings = answers.fields(answer).get("ratings")
        if not isinstance(ratings, list) or len(ratings) != len(batch):
            raise BadAnswer("there is not one rating for each memory")
        numbers = [answers.number(rating, 1, 10) for rating in ratings]
        if not any(numbers):
            raise BadAnswer("the ratings are not numbers")
        return numbers

    ratings: list[int | None] = []
    if thought.model_judges and batch:
        schema = record(ratings=list_of(NUMBER))
        request = prompts.compose(thought, "importance", max_tokens=20 + 5 * len(batch), schema=schema, texts=batch)
        ratings = await asking.ask(thought, request, read) or []
        thought.decide("importance of first memories", " ".join(map(str, ratings)), "model" if ratings else "fallback")
    ratings += [None] * (len(story) - len(ratings))
    return [
        (rating, "model") if rating else (estimates.importance(thought.vectors, text), "encoder")
        for text, rating in zip(story, ratings, strict=True)
    ]


def _read_habit(thought: Thought, text: str) -> None:
    """`Ann has coffee at the bakery every morning` keeps an hour for it, unless the scenario gives hours there."""
    me, when = thought.mind.profile, _HABITUAL.search(text)
    public = [place for place in thought.mind.all(KnownPlace) if not (place.private or place.barred)]
    place = thought.mind.get(KnownPlace, mentions.place_in(text, public) or "")
    if not (when and place and text.startswith(f"{first_name(me.name)} ")):
        return
    start = PARTS_OF_DAY[when[1].casefold()] * 60
    if place.is_open(start * 60, (start + 60) * 60) and all(habit.place != place.key for habit in me.habits):
        habit = Habit(place=place.key, hours=(start, start + 60))
        thought.put(me.but(habits=(habit, *me.habits)))
