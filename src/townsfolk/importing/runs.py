"""Writing a saved or compressed simulation as a run file."""

import asyncio
from dataclasses import replace
from pathlib import Path

from townsfolk.engine import offers
from townsfolk.engine.setup import Setup, create_run, profile_of
from townsfolk.importing import bodies, memories, personas, plans
from townsfolk.importing.books import Books, faculties_for
from townsfolk.importing.chats import find_chats, record_chat
from townsfolk.importing.footage import Footage, read_footage
from townsfolk.importing.lives import LONGEST_STATUS, Life
from townsfolk.importing.maze import Maze
from townsfolk.importing.scenarios import draft_scenario
from townsfolk.importing.simulation import Persona, Simulation
from townsfolk.importing.timeline import Timeline
from townsfolk.mind.core.settings import Detail
from townsfolk.models import ModelChoice, Progress, SentenceEncoder, Vectors
from townsfolk.store import RunFile, RunJournal
from townsfolk.store.run_file import new_run
from townsfolk.world import Grid


def write_run(
    out: Path,
    drafts: Path,
    simulation: Simulation,
    maze: Maze,
    detail: Detail | None,
    progress: Progress,
    notes: list[str],
) -> None:
    """`drafts` is an empty folder. The run appears at `out` whole or not at all."""
    footage = read_footage(simulation, maze, progress, notes)
    residents = [_resident(persona, footage, maze, notes) for persona in simulation.personas]
    scenario = draft_scenario(drafts / "town.yaml", simulation, maze, residents, [], detail)
    scenario = scenario.model_copy(update={"start": footage.start, "duration": footage.end - footage.start})
    SentenceEncoder().prepare(progress)
    create_run(draft := drafts / "town.run", scenario, ModelChoice(), 0, detail)
    with RunFile.write(draft) as run, run.transaction():
        asyncio.run(_fill(run, simulation, footage, progress, notes))
        run.set_meta(imported={"from": simulation.folder.path.resolve().name, "until": footage.end})
    with RunFile.read(draft) as run, new_run(out) as db:
        run.db.backup(db)


def _resident(persona: Persona, footage: Footage, maze: Maze, notes: list[str]) -> personas.Entry:
    if not footage.passes_midnight:
        return personas.resident_of(persona, maze, notes)
    # What was written on the last day would tell the first day's residents of their future.
    scratch = persona.scratch.model_copy(update={"currently": "", "daily_plan_req": ""})
    notes.append("The run passes midnight, so the stories leave out the last day's `currently` and `daily_plan_req`.")
    if len(personas.status_of(persona)) > LONGEST_STATUS:
        notes.append(f"{persona.name} keeps the first {LONGEST_STATUS} characters of `currently` for the last day.")
    job = plans.job_of(persona, footage.tracks[persona.name].deeds, maze.map)
    entry = personas.resident_of(replace(persona, scratch=scratch), maze, notes)
    return entry | ({"works": personas.habit_entry(job)} if job else {})


async def _fill(run: RunFile, simulation: Simulation, footage: Footage, progress: Progress, notes: list[str]) -> None:
    setup, timeline, journal = Setup.of(run), Timeline(footage.start), RunJournal(run)
    cast = list(zip(simulation.personas, setup.scenario.residents, strict=True))
    chats = find_chats(footage, {persona.name: setup.people[one.id] for persona, one in cast})
    recorded = [deed.chat for track in footage.tracks.values() for deed in track.deeds]
    recorded += [one.filling for who, _ in cast for one in who.nodes.values() if isinstance(one.filling, tuple)]
    spoken_lines = {line.text for chat in chats for line in chat.lines}
    if lost := {text for transcript in recorded for _, text in transcript if text} - spoken_lines:
        notes.append(f"Lines of talk that overlap others, or have no time or partner, are left out: {len(lost):,}.")
    own = {key: [chat for chat in chats if person in chat.members] for key, person in setup.people.items()}
    grid, venues = Grid(setup.map), {}
    versions = {
        one.id: bodies.versions_of(footage.tracks[persona.name], footage.pace, own[one.id], grid, timeline.thought)
        for persona, one in cast
    }
    bodies.record_bodies(timeline, versions, grid)
    for chat in chats:
        spoken = zip(chat.lines, chat.times, strict=True)
        places = [grid.place_at(bodies.tile_at(versions[line.speaker.id], time)) for line, time in spoken]
        names = [place.name if place else None for place in places]
        record_chat(timeline, chat, names)
        venues[chat.number] = names[0]

    vectors, arrivals = Vectors(SentenceEncoder(), journal), offers.arrivals(setup)
    streams = {one.id: memories.memories_of(persona, footage.start, footage.end, notes) for persona, one in cast}
    texts = dict.fromkeys(memory.text for stream in streams.values() for memory in stream)
    for done, text in enumerate(texts, start=1):
        vectors.of(text)
        progress.advance("Embedding memories", done, len(texts))
    for persona, one in cast:
        books = Books(profile_of(one), footage.start, timeline, faculties_for(journal, vectors))
        life = Life(persona, footage, setup, timeline, books)
        await life.relive(arrivals[one.id], streams[one.id], [(chat, venues[chat.number]) for chat in own[one.id]])
    journal.flush()
    timeline.save(run, footage.end)
