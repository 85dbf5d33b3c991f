"""A stretch of a run as the page draws it: where each body is, the state of each object, and what is said."""

import base64
import json
from collections import defaultdict
from operator import itemgetter
from typing import Any

from townsfolk.engine.bodies import Pinned
from townsfolk.engine.setup import Setup
from townsfolk.mind.core.clock import Time
from townsfolk.models.choice import title_of
from townsfolk.scenario.drawn.art import stored_art
from townsfolk.store import RunFile
from townsfolk.store.rows import UtteranceRow

Json = dict[str, Any]

_OF_A_KEY = "FROM state WHERE owner = '' AND kind = ?1 AND key = ?2"


def town(run: RunFile, setup: Setup) -> Json:
    scenario = setup.scenario
    told = {"id", "age", "traits", "about", "home"}
    residents = [
        {**one.model_dump(include=told), "name": setup.names[one.id], "visitor": False, "robot": bool(one.robot)}
        for one in scenario.residents
    ]
    blank = {"age": None, "traits": "", "about": "", "home": None, "visitor": True}
    return {
        **{"name": scenario.name, "description": scenario.description, "start": scenario.start, "end": setup.end},
        **{
            "model": (model := run.meta("model")),
            "model_title": title_of(model),
            "detail": setup.detail,
            "seed": setup.seed,
            "language": scenario.language,
        },
        "residents": residents + [{"id": key, "name": name, **blank} for key, name in setup.visitors.items()],
        "news": [{"name": name, "text": one.news} for name, one in scenario.track.items()],
        "boards": [one.model_dump(include={"name", "object", "topic", "rules"}) for one in scenario.boards],
        "mechanisms": list(scenario.mechanisms),
        "needs": setup.settings.needs or any(one.settings.get("needs") for one in scenario.residents),
        "map": setup.map,
        "has_art": bool(run.meta("art")),
        "notes": scenario.drawing.notes if scenario.drawing else (),
    }


def art(run: RunFile) -> Json | None:
    found = stored_art(run.meta)
    return found.model_dump(exclude={"atlas"}) | {"atlas": base64.b64encode(found.atlas).decode()} if found else None


def scene(run: RunFile, setup: Setup, start: Time, end: Time) -> Json:
    """Each list begins with the version that was current at `start`."""
    end = min(end, run.clock + 1)
    query = "SELECT key, max(time), value FROM state WHERE owner = '' AND kind = 'object' AND time <= ? GROUP BY key"
    changes = "SELECT key, time, value FROM state WHERE owner = '' AND kind = 'object' AND time > ? AND time < ?"
    objects: dict[str, list[Json]] = defaultdict(list)
    for key, time, value in [*run.db.execute(query, (start,)), *run.db.execute(changes, (start, end))]:
        state = json.loads(value)
        objects[key].append({"time": time, "state": state["state"], "unusual": "input" in state})
    lines = "SELECT * FROM utterances WHERE time >= ? AND time < ? ORDER BY time, conversation, turn"
    # A line stays in view for a while, so the last few before the start are wanted too.
    said = [line(row) for row in map(UtteranceRow._make, run.db.execute(lines, (start - 120, end)))]
    pinned = posts(run, setup, start - 120, end)
    said += [{**one, "conversation": -one["number"], "addressee": ""} for one in pinned if not one["planted"]]
    inputs = run.db.execute("SELECT time FROM inputs WHERE time >= ? AND time < ?", (start, end))
    return {
        "start": start,
        "end": end,
        "bodies": {key: [_body(*row) for row in _versions(run, "body", key, start, end)] for key in setup.names},
        "objects": objects,
        "lines": sorted(said, key=itemgetter("time")),
        "inputs": [time for (time,) in inputs],
    }


def posts(run: RunFile, setup: Setup, start: Time, end: Time) -> list[Json]:
    """In order. One that is `planted` was put up by the scenario."""
    query = "SELECT time, value FROM state WHERE owner = '' AND kind = 'post' AND time >= ? AND time < ?"
    rows = [(time, Pinned.model_validate_json(value)) for time, value in run.db.execute(query, (start, end))]
    return [
        {"time": time, "board": one.board, "planted": not one.thought, "thought": one.thought}
        | {"resident": one.post.author.id or None, "author": setup.names.get(one.post.author.id, one.post.author.name)}
        | one.post.model_dump(include={"number", "reply_to", "text"})
        for time, one in sorted(rows, key=lambda row: row[1].post.number)
    ]


def line(row: UtteranceRow) -> Json:
    return {name: getattr(row, name) for name in ("time", "conversation", "resident", "addressee", "text", "place")}


def marks(run: RunFile, setup: Setup, since: Time) -> list[Json]:
    """What the timeline shows: each conversation and post, and each input but a body's steps, words and orders."""
    talks = run.db.execute(
        "SELECT time, conversation, resident, addressee, text, place,"
        " (SELECT json_group_array(resident) FROM utterances WHERE conversation = first.conversation)"
        " FROM utterances AS first WHERE turn = 1 AND time >= ?",
        (since,),
    )
    found: list[Json] = [
        {"kind": "talk", "time": time, "conversation": number, "text": text, "place": place}
        | {"residents": list(dict.fromkeys([resident, addressee, *speakers])), "lines": len(speakers)}
        for time, number, resident, addressee, text, place, listed in talks
        if (speakers := json.loads(listed))
    ]
    pinned = posts(run, setup, since, run.clock + 1)
    found += [{"kind": "post", "time": one["time"], "text": one["text"]} for one in pinned if not one["planted"]]
    bodily = "'move', 'say', 'address', 'order'"
    inputs = f"SELECT time, kind, target, text FROM inputs WHERE time BETWEEN ? AND ? AND kind NOT IN ({bodily})"
    found += [
        {"kind": kind, "time": time, "target": target, "text": text}
        for time, kind, target, text in run.db.execute(inputs, (since, run.clock))
    ]
    return sorted(found, key=lambda mark: mark["time"])


def has_the_turn(run: RunFile, body: str, time: Time) -> bool:
    number = latest(run, "body", body, time).get("conversation")
    return number is not None and latest(run, "conversation", str(number), time).get("speaker") == body


def latest(run: RunFile, kind: str, key: str, time: Time) -> Json:
    row = run.db.execute(f"SELECT value {_OF_A_KEY} AND time <= ?3 ORDER BY time DESC", (kind, key, time)).fetchone()
    return json.loads(row[0]) if row else {}


def _versions(run: RunFile, kind: str, key: str, start: Time, end: Time) -> list[tuple[Time, str]]:
    since = f"coalesce((SELECT max(time) {_OF_A_KEY} AND time <= ?3), ?3)"
    query = f"SELECT time, value {_OF_A_KEY} AND time >= {since} AND time < ?4 ORDER BY time"
    return run.db.execute(query, (kind, key, start, end)).fetchall()


def _body(time: Time, value: str) -> Json:
    body = json.loads(value)
    act = body.get("act") or {}
    step = act.get("step", {})
    return {
        "time": time,
        **{
            name: body[name]
            for name in ("tile", "walk", "object", "conversation", "controlled", "gone")
            if name in body
        },
        **{"text": step.get("text", ""), "emoji": step.get("emoji", ""), "place": step.get("place")},
        "asleep": bool(act.get("asleep") and body.get("stage") == "doing"),
    }
