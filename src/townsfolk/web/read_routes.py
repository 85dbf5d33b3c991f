"""The routes that read a run. Times are game seconds."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import JSONResponse, Response
from pydantic_core import to_json

from townsfolk.engine.setup import Setup
from townsfolk.mind.core.clock import HOUR
from townsfolk.store import RunFile, moments
from townsfolk.study import tables
from townsfolk.study.measures.record import Record
from townsfolk.study.story import story_of
from townsfolk.web import dossiers, feed, scenes, why
from townsfolk.web.host import Host

router = APIRouter(prefix="/api/runs/{name}")


def _host(name: str, request: Request) -> Host:
    host: Host | None = request.app.state.viewer.host(name)
    if host is None:
        raise HTTPException(404, "this viewer has no such run. Open the address that the terminal printed.")
    return host


Hosted = Annotated[Host, Depends(_host)]
Number = Annotated[int, Query(ge=-(2**52), le=2**52)]


@contextmanager
def _opened(host: Host, resident: str | None = None) -> Iterator[tuple[RunFile, Setup]]:
    with RunFile.read(host.path) as run:
        setup = host.setup(run)
        if resident is not None and resident not in setup.names:
            raise HTTPException(404, "there is no such resident.")
        yield run, setup


def _large(content: object) -> Response:
    """For what runs to megabytes in a large town. This is several times quicker, and takes models as they are."""
    return Response(to_json(content), media_type="application/json")


@router.get("/status")
def status(host: Hosted, request: Request) -> Response:
    state, viewer, may_act = host.status, request.app.state.viewer, request.state.may_act
    told: dict[str, Any] = {name: getattr(state, name) for name in ("phase", "error", "note", "progress", "waited")}
    told |= {"file": host.name, "model": host.model.model, "recording": host.recording, "clock": None}
    told |= {"may_act": may_act, "runs": viewer.runs()}
    if may_act:
        host.pacer.watch()
        told |= {"spent": asdict(host.spent), "watch": viewer.watch_token}
    else:
        told |= {"error": "ask whoever runs it." * bool(state.error), "note": ""}  # either may name a server
    if host.path.exists() and host.path.stat().st_size:
        with _opened(host) as (run, setup):
            name, purpose = state.thinking or ("", "")
            thinker = next((key for key in setup.names if setup.names[key] == name), None)
            body = host.body(run) if may_act else None
            told |= {"clock": run.clock, "until": run.meta("until"), "people": len(setup.names), "body": body}
            told |= {"thinking": thinker and [thinker, purpose]}
            told |= {"turn": bool(body and scenes.has_the_turn(run, body, run.clock))}
            told |= {"phase": "running", "elsewhere": True} if host.is_run_elsewhere else {}
    return JSONResponse(told)


@router.get("/town")
def town(host: Hosted) -> Response:
    with _opened(host) as (run, setup):
        return _large(scenes.town(run, setup))


@router.get("/art")
def art(host: Hosted) -> Response:
    with _opened(host) as (run, _):
        found = scenes.art(run)
    if found is None:
        raise HTTPException(404, "this run has no art of its own.")
    return JSONResponse(found)


@router.get("/scene")
def scene(host: Hosted, start: Number) -> Response:
    with _opened(host) as (run, setup):
        return _large(scenes.scene(run, setup, start, start + HOUR))


@router.get("/feed")
def told_hour(host: Hosted, start: Number) -> Response:
    with _opened(host) as (run, setup):
        return _large(feed.hour(run, setup, start))


@router.get("/story")
def story(host: Hosted, traced: bool = False) -> Response:
    with _opened(host) as (run, _):
        return _large(story_of(Record(run), host.knowledge.of(run) if traced else None))


@router.get("/words")
def words(host: Hosted) -> Response:
    with _opened(host) as (run, setup):
        return _large(feed.words(run, setup))


@router.get("/ties")
def ties(host: Hosted) -> Response:
    with _opened(host) as (run, _):
        return _large(dossiers.ties(run))


@router.get("/marks")
def marks(host: Hosted, since: Number = -(2**52)) -> Response:
    with _opened(host) as (run, setup):
        return _large(scenes.marks(run, setup, since))


@router.get("/knowledge")
def knowledge(host: Hosted) -> Response:
    with _opened(host) as (run, _):
        return _large(host.knowledge.of(run))


@router.get("/board")
def board(host: Hosted, id: str, at: Number) -> Response:
    with _opened(host) as (run, setup):
        if all(one.name != id for one in setup.scenario.boards):
            raise HTTPException(404, "there is no such board.")
        return JSONResponse(dossiers.board(run, setup, id, at))


@router.get("/mechanism")
def mechanism(host: Hosted, id: str, at: Number) -> Response:
    with _opened(host) as (run, setup):
        if id not in setup.scenario.mechanisms:
            raise HTTPException(404, "there is no such mechanism.")
        return JSONResponse(dossiers.mechanism(run, id, at))


@router.get("/condition")
def condition(host: Hosted, id: str, at: Number) -> Response:
    with _opened(host, id) as (run, setup):
        return JSONResponse(dossiers.condition(run, setup, id, min(at, run.clock)))


@router.get("/resident")
def resident(host: Hosted, id: str, at: Number) -> Response:
    with _opened(host, id) as (run, setup):
        at = max(setup.scenario.start, min(at, run.clock))
        return JSONResponse(dossiers.resident(run, setup, id, at, moments.books_at(run, id, at)))


@router.get("/memories")
def memories(host: Hosted, id: str, after: Number = 0) -> Response:
    with _opened(host, id) as (run, _):
        return _large(dossiers.memories(run, id, after))


@router.get("/why")
def reasons(host: Hosted, id: str, at: Number, of: Literal["action", "line", "post", "moment"]) -> Response:
    """For a post, `at` is its number."""
    with _opened(host, id) as (run, setup):
        of_others: dict[str, Any] = {"action": why.of_action, "line": why.of_line, "moment": why.of_moment}
        found = why.of_post(run, setup, id, at) if of == "post" else of_others[of](run, id, at)
    if found is None:
        raise HTTPException(404, f"they have no {of} at that time.")
    return JSONResponse(found)


@router.get("/object")
def history(host: Hosted, id: str, at: Number) -> Response:
    with _opened(host) as (run, _):
        return JSONResponse(dossiers.history(run, id, at))


@router.get("/conversation")
def conversation(host: Hosted, number: Number) -> Response:
    with _opened(host) as (run, _):
        return JSONResponse(dossiers.conversation(run, number))


@router.get("/audit")
def audit(host: Hosted, request: Request) -> Response:
    if not request.state.may_act:
        raise HTTPException(403, "this link is for watching, and does not give the audit log.")
    with _opened(host) as (run, _):
        lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in tables.export(run, "audit")[1])
    return Response(lines, media_type="application/jsonl")
