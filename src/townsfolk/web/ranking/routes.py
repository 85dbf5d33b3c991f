"""What the ranking page asks for. Nothing that is sent depends on which condition gave which answer."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, Field

from townsfolk.engine.errors import BadInput
from townsfolk.store import RunFile
from townsfolk.study.ranking import Contest
from townsfolk.study.ranking.answers import Item
from townsfolk.study.ranking.contest import person
from townsfolk.web import dossiers
from townsfolk.web.scenes import Json

router = APIRouter(prefix="/api")


def _contest(request: Request) -> Contest:
    contest: Contest = request.app.state.contest
    return contest


Held = Annotated[Contest, Depends(_contest)]


class Turn(BaseModel):
    name: str
    skipped: int = Field(0, ge=0)
    """How many questions they have put off."""


class Next(Turn):
    mode: Literal["rank", "write"]


class Ranked(Turn):
    item: str
    order: list[str]


class Written(Turn):
    item: str
    text: str


@router.post("/next")
def next_question(contest: Held, turn: Next) -> Json:
    return _next(contest, turn, turn.mode == "write")


@router.post("/ranks")
def rank(contest: Held, turn: Ranked) -> Json:
    contest.rank(person(turn.name), turn.item, turn.order)
    return _next(contest, turn, writing=False)


@router.post("/answers")
def write(contest: Held, turn: Written) -> Json:
    contest.write(person(turn.name), turn.item, turn.text)
    return _next(contest, turn, writing=True)


@router.get("/memories")
def memories(contest: Held, item: str) -> list[Json]:
    """The question fixes the resident and the moment, so nothing later can be asked for."""
    if not (residents := contest.residents):
        raise BadInput("there are no memories without a run.")
    asked = contest.item(item)
    with RunFile.read(residents.path) as run:
        memories, until = dossiers.memories(run, residents.who(asked).id, 0), residents.moment(asked)
    return [one for one in reversed(memories) if one["time"] <= until]


def _next(contest: Contest, turn: Turn, writing: bool) -> Json:
    name = person(turn.name)
    queue = contest.to_write(name) if writing else contest.to_rank(name)
    task = None
    if queue.left:
        item = queue.left[turn.skipped % len(queue.left)]
        cards = [] if writing else contest.show(name, item)
        task = _question(contest, item) | {"answers": [{"id": card.id, "text": card.text} for card in cards]}
    return {"done": queue.done, "total": queue.done + len(queue.left), "task": task}


def _question(contest: Contest, item: Item) -> Json:
    resident: Json = {"name": item.resident, "age": None, "traits": "", "about": ""}
    if residents := contest.residents:
        resident |= residents.who(item).model_dump(include={"age", "traits", "about"})
    time = residents.moment(item) if residents else item.time
    return {"id": item.id, "question": item.question, "time": time, "resident": resident, "remembers": bool(residents)}
