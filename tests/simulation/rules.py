"""What must hold in any run, read back from its file."""

import json
from collections import Counter, defaultdict

from townsfolk.engine.bodies import Body
from townsfolk.engine.mechanisms import made
from townsfolk.engine.setup import Setup
from townsfolk.mind.core import clock
from townsfolk.store.rows import MemoryRow
from townsfolk.world import Grid


def positions(run):
    """Everyone's tile, at every moment at which a body changes or takes a step."""
    changes = defaultdict(dict)
    for time, who, value in run.db.execute("SELECT time, key, value FROM state WHERE kind = 'body'").fetchall():
        body = changes[time][who] = Body.model_validate_json(value)
        for step in range(time, min(body.walk.end, run.clock) + 1) if body.walk else ():
            if (step - body.walk.start) % body.walk.pace == 0:
                changes.setdefault(step, {})
    bodies = {}
    for time in sorted(changes):
        bodies |= changes[time]
        yield time, {who: body.at(time) for who, body in bodies.items() if not body.gone}


def check_bodies(run):
    """Nobody is in a wall or an overfull room, and nobody jumps."""
    grid, before = Grid(Setup.of(run).map), {}
    visits = {time for (time,) in run.db.execute("SELECT time FROM inputs WHERE kind = 'visit'")}
    for time, tiles in positions(run):
        when = clock.iso(time)
        rooms = Counter(room.id for tile in tiles.values() if (room := grid.room_at(tile)) and room.capacity)
        for room, count in rooms.items():
            assert count <= grid.map.room[room].capacity, f"{room} holds {count} at {when}: {tiles}"
        for who, (x, y) in tiles.items():
            assert grid.walkable((x, y)), f"{who} is in a wall at {when}: {x},{y}"
            last_x, last_y = before.get(who, (x, y))
            # A visitor may leave and come back elsewhere within one instant.
            assert abs(x - last_x) + abs(y - last_y) <= 1 or time in visits, f"{who} jumps at {when}"
        before = tiles


def check_sources(run):
    """Each memory's source is in the run, is no later than the memory, and was there for its resident to know."""
    setup = Setup.of(run)
    objects, mechanisms = setup.map.object, {one.name for one in made(setup.scenario)}
    actions = {f"{who}/{time}": time for who, time in run.db.execute("SELECT resident, time FROM actions")}
    lines = {
        (hearer, f"{number}/{turn}"): time
        for number, turn, time, speaker, hearers in run.db.execute(
            "SELECT conversation, turn, time, resident, heard_by FROM utterances"
        )
        for hearer in (speaker, *json.loads(hearers))
    }
    query = "SELECT target, id, time FROM inputs WHERE kind = 'whisper'"
    whispers = {(who, str(number)): time for who, number, time in run.db.execute(query)}
    query = "SELECT key, min(time) FROM state WHERE kind = 'object' GROUP BY key"
    changed = {key: time for key, time in run.db.execute(query) if key in objects}
    posts = dict(run.db.execute("SELECT key, time FROM state WHERE kind = 'post'"))
    thoughts = {
        (who, thought): time for who, thought, time in run.db.execute("SELECT resident, thought, time FROM decisions")
    }
    for memory in map(MemoryRow._make, run.db.execute("SELECT * FROM memories")):
        own, evidence = (memory.resident, memory.source_id), json.loads(memory.evidence)
        since = {
            "seed": memory.time,
            "action": actions.get(memory.source_id),
            "object": changed.get(memory.source_id),
            "utterance": lines.get(own),
            "post": posts.get(memory.source_id),
            "input": whispers.get(own),
            "mechanism": memory.time if memory.source_id in mechanisms else None,
            # A thought that decides nothing leaves no row, and then the evidence is all that there is to show.
            "inference": thoughts.get(own, memory.time if evidence else None),
        }[memory.source]
        assert since is not None and since <= memory.time, f"no source for {memory}"
        assert all(1 <= number < memory.id for number in evidence), f"no evidence for {memory}"
