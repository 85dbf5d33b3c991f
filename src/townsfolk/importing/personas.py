"""The original's personas as a scenario's residents."""

import re
import textwrap
from typing import Any

from townsfolk.importing import meanings, routines
from townsfolk.importing.files import BadOriginal
from townsfolk.importing.maze import Maze
from townsfolk.importing.simulation import Persona
from townsfolk.mind.arrival import as_memory
from townsfolk.mind.text import prose, voice
from townsfolk.mind.text.mentions import first_name
from townsfolk.mind.text.times import find_day
from townsfolk.scenario import Habit, limits
from townsfolk.scenario.hours import say_hours
from townsfolk.scenario.mistakes import quoted

Entry = dict[str, Any]
"""A part of a scenario, as its YAML has it."""

_LAST_CLAUSE = re.compile(r"(.*[^,]),? and (.*)")
_TO_THEM = re.compile(r"(?i)your?\b")


def resident_of(persona: Persona, maze: Maze, notes: list[str]) -> Entry:
    scratch = persona.scratch
    place, room, _ = maze.find(scratch.living_area)
    if place is None:
        cause = f"{persona.name} has the living_area {quoted(scratch.living_area)}, which is not on the map"
        raise BadOriginal(f"{cause} in {maze.folder}. Mend their scratch.json, or name the right map with --map.")
    if room is None and scratch.living_area.count(":") > 1:
        notes.append(f"The room {quoted(scratch.living_area)} is not on the map. {persona.name} lives at {place.name}.")
    told, knows = _story_and_news(persona, notes)
    traits, *more = textwrap.wrap(scratch.innate, limits.PHRASE_CHARACTERS, break_on_hyphens=False) or [""]
    if more:
        traits = traits.rpartition(",")[0] or traits
        told.append(prose.as_sentence(f"{persona.name} is also {scratch.innate.removeprefix(traits).lstrip(', ')}"))
    if len(about := " ".join(told)) > limits.PARAGRAPH_CHARACTERS:
        cause = f"The story of {persona.name} passes the limit of {limits.PARAGRAPH_CHARACTERS:,} characters"
        raise BadOriginal(f"{cause}. Shorten `learned` or `currently` in their scratch.json.")
    sleeps = routines.sleep_in(scratch.lifestyle)
    habit = routines.habit_in(scratch.daily_plan_req, maze.map.places, sleeps)
    works = habit and meanings.is_work(scratch.daily_plan_req)
    known = {sector: maze.find(f":{sector}")[0] for sector in persona.sectors}
    if lost := [quoted(sector) for sector, found in known.items() if not found]:
        notes.append(f"{persona.name} knows of places that are not on the map, and are left out: {', '.join(lost)}.")
    entry = {
        "name": persona.name,
        "age": scratch.age,
        "traits": traits,
        "home": room.id if room else place.name,
        "sleeps": sleeps and say_hours(sleeps),
        "works": habit_entry(habit) if habit and works else None,
        "routine": [habit_entry(habit)] if habit and not works else None,
        "about": about or f"{persona.name} lives in the town.",
        "knows": knows,
        "knows_places": list(dict.fromkeys(found.name for found in known.values() if found)),
    }
    return {key: value for key, value in entry.items() if value or value == 0}


def habit_entry(habit: Habit) -> Entry:
    return {"at": habit.at, "hours": say_hours(habit.hours)}


def status_of(persona: Persona) -> str:
    return persona.scratch.currently.removeprefix("Status: ").replace("*", "")


def _story_and_news(persona: Persona, notes: list[str]) -> tuple[list[str], list[str]]:
    """What someone is said to be telling people is news. A gathering stays in the story, where it is read as one."""
    scratch, name = persona.scratch, first_name(persona.name)
    texts = (scratch.learned, status_of(persona), scratch.daily_plan_req, scratch.lifestyle)
    story, news = [], []
    for sentence in (prose.as_sentence(one) for text in texts for one in prose.sentences(text)):
        own = voice.standing_alone(sentence, name).replace(persona.name, name)
        parts = _LAST_CLAUSE.fullmatch(own) if own.startswith(f"{name} ") and find_day(own, 0) is None else None
        if parts and meanings.is_telling(parts[2]):
            news.append(prose.as_sentence(parts[1]))
            notes.append(f'"{sentence}" is kept as news that {name} knows: "{news[-1]}"')
        else:
            story.append(as_memory(sentence, persona.name) if _TO_THEM.match(sentence) else sentence)
    return story, news
