"""Tracks as the engine's bodies, actions and object states."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence

from townsfolk.engine.bodies import Body, ObjectState, Walk
from townsfolk.engine.talk import TALKING
from townsfolk.importing.chats import Chat
from townsfolk.importing.footage import Deed, Track
from townsfolk.importing.meanings import is_sleep
from townsfolk.importing.timeline import Timeline
from townsfolk.mind.core.clock import Time
from townsfolk.mind.core.intents import Activity
from townsfolk.mind.core.records import Step
from townsfolk.mind.text.mentions import first_name
from townsfolk.store.rows import ActionRow
from townsfolk.world import Grid, Tile
from townsfolk.world.tiles import neighbours

Versions = list[tuple[Time, Body]]


def versions_of(track: Track, pace: int, chats: Sequence[Chat], grid: Grid, thought: str) -> Versions:
    """A resident's body after each change. `chats` are their own."""
    motions, deeds = dict(_motions(track.tiles, pace)), {deed.start: deed for deed in track.deeds}
    talks: dict[Time, int | None] = {}
    for chat in chats:
        talks |= {chat.times[0]: chat.number} | {chat.times[-1]: None}
    versions: Versions = []
    body = Body(tile=track.tiles[0][1])
    for time in sorted({*motions, *deeds, *talks}):
        if time in motions:
            tile, walk = motions[time]
            body = body.but(tile=tile, walk=walk)
        if time in deeds:
            body = body.but(act=_act(deeds[time], thought), began=time)
        assert body.act
        item, here = grid.map.object.get(body.act.step.object or ""), grid.place_at(body.tile)
        there = body.act.step.place in (None, here and here.name)
        body = body.but(
            conversation=talks.get(time, body.conversation),
            goal=body.at(body.walk.end) if body.walk else body.tile,
            stage="going" if body.walk else "doing" if there else "paused",
            object=item.id if item and not body.walk and body.tile in item.tiles else None,
        )
        versions.append((time, body))
    return versions


def tile_at(versions: Versions, time: Time) -> Tile:
    return versions[bisect_right(versions, time, key=lambda version: version[0]) - 1][1].at(time)


def _motions(tiles: Sequence[tuple[Time, Tile]], pace: int) -> Iterator[tuple[Time, tuple[Tile, Walk | None]]]:
    """Steps that follow one another make one walk. Of two motions at one time, the later counts."""
    began, path = tiles[0][0], [tiles[0][1]]

    def finish(cut: Time | None) -> Iterator[tuple[Time, tuple[Tile, Walk | None]]]:
        walk = Walk.along(path, began).but(pace=pace)
        yield began, (path[0], walk)
        if cut is None or walk.end <= cut:
            yield walk.end, (path[-1], None)

    for time, tile in tiles[1:]:
        adjacent = tile in neighbours(path[-1])
        if adjacent and time == began + (len(path) - 1) * pace:
            path.append(tile)
            continue
        yield from finish(time)
        began, path = time, [path[-1], tile] if adjacent else [tile]
    yield from finish(None)


def _act(deed: Deed, thought: str) -> Activity:
    # The original describes a conversation by how it turns out, which nobody could see while it goes on.
    text, emoji = (f"talking with {first_name(deed.partner)}", TALKING) if deed.partner else (deed.text, deed.emoji)
    step = Step(text=text, start=deed.start, end=deed.end, place=deed.place, object=deed.object, emoji=emoji)
    return Activity(step=step.but(by="model", thought=thought), asleep=all(map(is_sleep, deed.parts)))


def record_bodies(timeline: Timeline, bodies: Mapping[str, Versions], grid: Grid) -> None:
    changes = sorted(
        ((time, resident, body) for resident, versions in bodies.items() for time, body in versions),
        key=lambda change: change[:2],
    )
    using: dict[str, str | None] = {}
    for time, resident, body in changes:
        timeline.put_world(time, "body", resident, body)
        if body.act and body.began == time:
            step, here = body.act.step, grid.place_at(body.at(time))
            where = step.place or (here.name if here else None), step.object
            row = ActionRow(resident, time, step.end, step.text, *where, step.emoji, step.by, step.thought)
            timeline.at(time).actions[resident] = row
        left, using[resident] = using.get(resident), body.object
        if left and left not in using.values():
            timeline.put_world(time, "object", left, ObjectState(state=grid.map.object[left].state, resident=resident))
        if body.object and body.object != left:
            busy = ObjectState(state=grid.map.object[body.object].busy, resident=resident)
            timeline.put_world(time, "object", body.object, busy)
