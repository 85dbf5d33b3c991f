"""Casts that are made from a game's background. It takes minutes, so each is a job, which outlives a restart."""

import asyncio
import logging
import re
import unicodedata
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints, ValidationError

from townsfolk.character.cast import Part, invent
from townsfolk.models import ModelStopped, Progress
from townsfolk.scenario import ScenarioError
from townsfolk.scenario.generating import Unusable, background
from townsfolk.web.service import bodies, limits
from townsfolk.web.service.characters import Characters
from townsfolk.web.service.errors import STATUSES, Refused
from townsfolk.web.service.folder import Folder

CastId = Annotated[bodies.Id, StringConstraints(max_length=24)]


class Order(bodies.Body):
    background: Annotated[str, Field(min_length=1, max_length=background.LONGEST)]
    """In English: a setting, and what is going on. `a mining camp with a strike`."""
    count: Annotated[int, Field(ge=background.FEWEST, le=background.MOST)] | None = None
    """By default as the background says, or else 8."""
    seed: bodies.Seed = 0


class Member(BaseModel):
    id: str = Field(description="That of a character, who is ready for use.")
    name: str
    about: str


class Cast(BaseModel):
    id: str
    order: Order
    state: Literal["running", "stopped", "done"] = Field(description="Put one that is `stopped` again, and it goes on.")
    cause: str = Field(description="What is being invented, or why it stopped.")
    progress: float = Field(description="From 0 to 1, of what is being invented.")
    members: list[Member]


class _Watcher(Progress):
    def __init__(self, cast: Cast) -> None:
        self._cast = cast

    def advance(self, task: str, done: int, total: int) -> None:
        self._cast.cause, self._cast.progress = task, done / max(total, 1)


class Casts:
    def __init__(self, folder: Folder, characters: Characters) -> None:
        self._folder = folder
        self._characters = characters
        self._running: dict[str, tuple[Cast, asyncio.Task[None]]] = {}

    @property
    def ids(self) -> list[str]:
        return self._folder.names("cast", ".json")

    def get(self, name: str) -> Cast:
        if name in self._running:
            return self._running[name][0]
        if not (path := self._path(name)).exists():
            raise Refused(404, f"there is no cast {name}. Order it with PUT /api/casts/{name}.")
        try:
            with self._folder.writing():
                cast = Cast.model_validate_json(path.read_bytes())
        except ValidationError:
            raise Refused(409, f"{path} is damaged. Delete the cast, which leaves its characters.") from None
        if cast.state == "running":
            cast.state, cast.cause = "stopped", "the service was stopped. Put the same order again to go on."
        return cast

    def order(self, name: str, order: Order) -> Cast:
        try:
            setting = background.read_background(order.background, order.count)
        except ScenarioError as error:
            cause = str(error).replace("--residents", "count").partition(" To have residents")[0]
            raise Refused(400, cause) from error
        if self._path(name).exists():
            if (cast := self.get(name)).order != order:
                raise Refused(409, f"the cast {name} has another order. Delete it first, or take another id.")
            if cast.state != "stopped":
                return cast
        elif len(self.ids) >= limits.CASTS:
            raise Refused(409, f"the service holds {limits.CASTS} casts at most. Delete some: their characters stay.")
        if self._running:
            raise Refused(409, f"the cast {min(self._running)} is being made. Wait for it, or delete it.")
        cast = Cast(id=name, order=order, state="running", cause="Starting", progress=0, members=[])
        self._keep(cast)
        self._running[name] = cast, asyncio.create_task(self._make(cast, setting))
        return cast

    async def delete(self, name: str) -> None:
        if name in self._running:
            task = self._running[name][1]
            task.cancel()
            await asyncio.wait([task])
            self._running.pop(name, None)  # it may never have begun
        with self._folder.writing():
            for suffix in (".json", ".answers"):
                self._path(name, suffix).unlink(missing_ok=True)

    async def _make(self, cast: Cast, setting: background.Background) -> None:
        answers, models = self._path(cast.id, ".answers"), self._characters.models
        try:
            with self._folder.writing():
                parts = await invent(models, setting, cast.order.seed, answers, _Watcher(cast))
            for part in parts:
                cast.members.append(await asyncio.shield(self._enlist(cast, part)))
            self._keep(cast.model_copy(update={"state": "done", "cause": "", "progress": 1}))
            answers.unlink(missing_ok=True)
        except Exception as error:
            cast.state, cast.cause = "stopped", error.detail if isinstance(error, Refused) else str(error)
            if isinstance(error, Unusable):
                cast.cause = f"{cast.cause.splitlines()[0]} Delete the cast, and try another seed or background."
            elif not isinstance(error, (ModelStopped, Refused, *STATUSES)):
                logging.getLogger("townsfolk").exception("The cast %s failed.", cast.id)
            self._keep(cast)
        finally:
            del self._running[cast.id]

    async def _enlist(self, cast: Cast, part: Part) -> Member:
        letters = unicodedata.normalize("NFKD", part.name.lower()).encode("ascii", "ignore").decode()
        name = "-".join([cast.id, *re.findall(r"[a-z0-9]+", letters)])[:60]
        if name == cast.id or any(one.id == name for one in cast.members):
            name = f"{name}-{len(cast.members) + 1}"
        await self._characters.make(name, bodies.Make(name=part.name, about=part.about[: limits.LONGEST_STORY]))
        await (await self._characters.get(name)).allow(places=part.places)
        return Member(id=name, name=part.name, about=part.about)

    def _keep(self, cast: Cast) -> None:
        self._folder.write(self._path(cast.id), cast.model_dump_json().encode())

    def _path(self, name: str, suffix: str = ".json") -> Path:
        return self._folder.file("cast", name, suffix)
