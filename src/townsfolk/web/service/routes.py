"""The service over HTTP."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from townsfolk.character.results import Status
from townsfolk.web.service import requests
from townsfolk.web.service.bodies import Audit, AuditRows, Body, Character, Id, Ids, Key, Make
from townsfolk.web.service.casts import Cast, CastId, Casts, Order
from townsfolk.web.service.characters import Characters
from townsfolk.web.service.counter import Counter, Ticket
from townsfolk.web.service.errors import Refused, described
from townsfolk.web.service.events import ErrorEvent, ResultEvent

_STREAM, _SAVE = "text/event-stream", "application/octet-stream"
_ONE = "/characters/{id}"
_FILE = {_SAVE: {"schema": {"type": "string", "format": "binary"}}}
_KEY = "Any text of your own, new for each request. Sent again with it, the request is not done twice."
_EVENTS = (
    "With `Accept: text/event-stream`, each `data:` line is a SpeechEvent, and the last a ResultEvent or an ErrorEvent."
)


def for_characters(characters: Characters, counter: Counter) -> APIRouter:
    router = APIRouter(tags=["characters"])

    @router.get("/status", summary="How things stand with the model")
    async def status() -> Status:
        return characters.models.status

    @router.get("/characters", summary="List the characters")
    async def list_characters() -> Ids:
        return Ids(ids=characters.ids)

    made: dict[int | str, dict[str, Any]] = {201: {"model": Character, "description": "It is new."}}

    @router.put(_ONE, summary="Make a character", responses=made | described(409, 503))
    async def make(id: Id, body: Make, response: Response) -> Character:
        """One that is there keeps its memories and takes the new description, so a game may do this at each start."""
        response.status_code = 201 if await characters.make(id, body) else 200
        return await characters.show(id)

    @router.get(_ONE, summary="Look at a character", responses=described(404, 409))
    async def show(id: Id) -> Character:
        return await characters.show(id)

    @router.delete(_ONE, summary="Delete a character, if it is there", status_code=204, responses=described(409))
    async def delete(id: Id) -> None:
        await characters.delete(id)

    copied = {200: {"content": _FILE}} | described(404, 409, 503)

    @router.get(f"{_ONE}/save", summary="Take a copy", response_class=Response, responses=copied)
    async def save(id: Id) -> Response:
        """For the game's own save slots. `Mind.load` opens it too."""
        return Response(await characters.save(id), media_type=_SAVE)

    body = {"requestBody": {"required": True, "content": _FILE}}

    @router.put(f"{_ONE}/save", summary="Go back to a copy", responses=described(409, 503), openapi_extra=body)
    async def load(id: Id, request: Request) -> Character:
        """It takes the place of any character with this id."""
        await characters.load(id, await request.body())
        return await characters.show(id)

    failures = described(404, 409, 503)

    @router.get(f"{_ONE}/audit", summary=requests.AUDIT.summary, response_model=AuditRows, responses=failures)
    async def audit(id: Id, page: Annotated[Audit, Query()]) -> Response:
        """Every input, call to the model and decision, in order. It holds all that players typed."""
        return await _whole(await counter.take(id, requests.AUDIT, page))

    for kind in requests.POSTED:
        _add(router, counter, kind)
    return router


def for_casts(casts: Casts) -> APIRouter:
    router = APIRouter(tags=["casts"])

    @router.get("/casts", summary="List the casts")
    async def list_casts() -> Ids:
        return Ids(ids=casts.ids)

    @router.put("/casts/{id}", summary="Order a cast", status_code=202, responses=described(409))
    async def order_cast(id: CastId, body: Order) -> Cast:
        """It answers at once. Poll until the state is `done`. The same order again starts no second job."""
        return casts.order(id, body)

    @router.get("/casts/{id}", summary="See how far a cast is", responses=described(404, 409))
    async def show_cast(id: CastId) -> Cast:
        return casts.get(id)

    @router.delete("/casts/{id}", summary="Stop and forget a cast", status_code=204, responses=described(409))
    async def delete_cast(id: CastId) -> None:
        """Its characters stay."""
        await casts.delete(id)

    return router


def _add(router: APIRouter, counter: Counter, kind: requests.Kind) -> None:
    async def ask(
        request: Request,
        id: Id,
        key: Annotated[
            Key | None, Header(alias="Idempotency-Key", description=_KEY, include_in_schema=kind.keyed)
        ] = None,
        *,
        body: Body,
    ) -> Response:
        ticket = await counter.take(id, kind, body, key)
        if kind.speaks and _STREAM in request.headers.get("accept", ""):
            return StreamingResponse(_streamed(ticket), media_type=_STREAM)
        if not kind.waits:
            return await _whole(ticket)
        watching = asyncio.create_task(_until_hung_up(request, ticket))
        try:
            return await _whole(ticket)
        finally:
            watching.cancel()

    ask.__annotations__["body"] = kind.body
    if not any(field.is_required() for field in kind.body.model_fields.values()):
        ask.__kwdefaults__ = {"body": kind.body()}
    responses = described(404, 409, 503)
    if kind.speaks:
        responses[200] = {"description": _EVENTS, "content": {_STREAM: {"schema": {"type": "string"}}}}
    router.post(
        f"{_ONE}/{kind.name}",
        name=kind.name,
        summary=kind.summary,
        description="It waits for the model." if kind.waits else "It needs no model.",
        response_model=kind.result,
        status_code=200 if kind.result else 204,
        responses=responses,
    )(ask)


async def _whole(ticket: Ticket) -> Response:
    last = [event async for event in ticket.events()][-1]
    if isinstance(last, ErrorEvent):
        raise Refused(last.status, last.error)
    assert isinstance(last, ResultEvent)
    return JSONResponse(last.result) if ticket.kind.result else Response(status_code=204)


async def _streamed(ticket: Ticket) -> AsyncIterator[str]:
    try:
        async for event in ticket.events():
            yield f"data: {event.model_dump_json(ensure_ascii=True)}\n\n"
    finally:
        ticket.abandon()


async def _until_hung_up(request: Request, ticket: Ticket) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    ticket.abandon()
