"""The service's characters. Each lives in a file of its own, which is opened when it is first asked for."""

import asyncio
from pathlib import Path
from weakref import WeakValueDictionary

from townsfolk.character.mind import Mind, card_of
from townsfolk.character.models import Models
from townsfolk.character.saves import BadSave
from townsfolk.engine.errors import BadInput
from townsfolk.mind.core import clock
from townsfolk.web.service import bodies, limits
from townsfolk.web.service.errors import Refused
from townsfolk.web.service.folder import Folder

_FILE = "character", ".mind"


class Characters:
    def __init__(self, folder: Folder, models: Models) -> None:
        self.models = models
        self._folder = folder
        self._open: dict[str, Mind] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._making: set[str] = set()

    @property
    def ids(self) -> list[str]:
        return self._folder.names(*_FILE)

    async def get(self, name: str) -> Mind:
        """Callers get it in the order in which they asked, so their requests take effect in that order."""
        async with self._lock(name):
            return self._opened(name)

    async def show(self, name: str) -> bodies.Character:
        mind = await self.get(name)
        card = card_of(mind)
        return bodies.Character(
            id=name,
            **card.model_dump(include=set(bodies.Character.model_fields) - {"time"}),
            time=None if card.time is None else clock.to_datetime(card.time),
            intent=mind.intent,
            fault=mind.status.cause if mind.status.state == "failed" else "",
        )

    async def make(self, name: str, body: bodies.Make) -> bool:
        """False if it was there. It then keeps its memories, and takes the new description."""
        async with self._lock(name):
            wanted = Mind(**vars(body), models=self.models)
            try:
                if not self._path(name).exists():
                    await self._install(name, wanted)
                    return True
            finally:
                await wanted.close()
            mind = self._opened(name)
            old, new = card_of(mind), card_of(wanted)
            for field in ("name", "language", "retrieval", "seed"):
                if (value := getattr(old, field)) != getattr(new, field):
                    raise Refused(409, f"{name} has the {field} {value!r}. Delete it first, or take another id.")
            if old.about != new.about:
                await mind.describe(new.about)
            return False

    async def delete(self, name: str) -> None:
        async with self._lock(name):
            await self._let_go(name)
            path = self._path(name)
            with self._folder.writing():
                for part in ("", "-wal", "-journal"):
                    Path(f"{path}{part}").unlink(missing_ok=True)

    async def save(self, name: str) -> bytes:
        async with self._lock(name):
            mind = self._opened(name)
            with self._folder.scratch() as path:
                await mind.save(path)
                return await asyncio.to_thread(path.read_bytes)

    async def load(self, name: str, content: bytes) -> None:
        """The character that was there stays, unless the whole of the new one can be read."""
        async with self._lock(name):
            with self._folder.scratch(content) as path:
                copy = None
                try:
                    copy = await asyncio.to_thread(Mind.load, path, models=self.models)
                    await copy.audit(limit=0)
                    bodies.Allow.model_validate(card_of(copy).model_dump(include=set(bodies.Allow.model_fields)))
                except ValueError as error:
                    if copy:
                        await copy.close()
                    known = isinstance(error, BadSave | BadInput)
                    cause = str(error).replace(str(path), "the body") if known else "the body is a damaged save."
                    raise Refused(400, cause) from error
            try:
                await self._install(name, copy)
            finally:
                await copy.close()

    def close(self) -> None:
        for closing in [mind.close() for mind in self._open.values()]:
            closing.result()

    async def _install(self, name: str, mind: Mind) -> None:
        """A file appears whole or not at all."""
        if len({*self.ids, *self._making, name}) > limits.CHARACTERS:
            raise Refused(409, f"the service holds {limits.CHARACTERS:,} characters at most. Delete some.")
        self._making.add(name)
        try:
            await self._let_go(name)
            await mind.save(self._path(name))
        finally:
            self._making.discard(name)

    def _opened(self, name: str) -> Mind:
        if name not in self._open:
            if not (path := self._path(name)).exists():
                raise Refused(404, f"there is no character {name}. Make it with PUT /api/characters/{name}.")
            self._open[name] = Mind.load(path, models=self.models, autosave=True)
        return self._open[name]

    async def _let_go(self, name: str) -> None:
        if mind := self._open.pop(name, None):
            await mind.close()

    def _path(self, name: str) -> Path:
        return self._folder.file(_FILE[0], name, _FILE[1])

    def _lock(self, name: str) -> asyncio.Lock:
        return self._locks.setdefault(name, asyncio.Lock())
