"""The routes by which a person steps in."""

import asyncio
from dataclasses import asdict
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from townsfolk.engine.model_options import own_account
from townsfolk.mind.core import clock
from townsfolk.store import fork
from townsfolk.web.read_routes import Hosted

router = APIRouter(prefix="/api/runs/{name}")

Moment = Annotated[int, Field(ge=-(2**36), le=2**36)]
_MOST_TURNS = 20


class Given(BaseModel):
    kind: Literal["whisper", "set", "describe", "visit", "take_over", "leave", "move", "address", "say"]
    target: str = ""
    text: str = ""


class Question(BaseModel):
    resident: str
    question: str
    role: str | None = None
    at: Moment
    earlier: Annotated[list[tuple[str, str]], Field(max_length=_MOST_TURNS)] = []


class Stretch(BaseModel):
    duration: str | None = None


class Branch(BaseModel):
    at: Moment


@router.post("/inputs")
def give(host: Hosted, given: Given) -> dict[str, Any]:
    receipt = host.step_in(given.kind, given.target, given.text)
    return {**asdict(receipt), "time": clock.from_datetime(receipt.time)}


@router.post("/interviews")
async def interview(host: Hosted, asked: Question) -> dict[str, Any]:
    role = asked.role.strip() or None if asked.role else None
    answer = await asyncio.wrap_future(host.interview(asked.resident, asked.question, role, asked.at, asked.earlier))
    return {**asdict(answer), "time": clock.from_datetime(answer.time)}


@router.post("/go-on")
def go_on(host: Hosted, stretch: Stretch) -> dict[str, Any]:
    host.go_on(duration=stretch.duration)
    return {}


@router.post("/stop")
def stop(host: Hosted) -> dict[str, Any]:
    host.stop()
    return {}


@router.post("/branches")
def branch(host: Hosted, wanted: Branch, request: Request) -> dict[str, Any]:
    path = host.name_for_a_branch()
    fork(host.path, wanted.at, path, meta=own_account(host.model))
    return {"run": request.app.state.viewer.add(path, host.model), "file": str(path)}
