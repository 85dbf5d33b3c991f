"""The service as a whole: its folder, its models, its address, and any page that it serves beside the API."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cache
from pathlib import Path, PurePath
from typing import Any, Self

from fastapi import FastAPI, Response, WebSocket
from fastapi.staticfiles import StaticFiles
from starlette.middleware.cors import CORSMiddleware
from starlette.types import Receive, Scope, Send

from townsfolk.character.models import Models, exchange_of
from townsfolk.engine.errors import BadInput
from townsfolk.web.server import Server, explain_errors
from townsfolk.web.service import errors, limits, routes
from townsfolk.web.service.casts import Casts
from townsfolk.web.service.characters import Characters
from townsfolk.web.service.counter import Counter
from townsfolk.web.service.description import describe
from townsfolk.web.service.folder import Folder
from townsfolk.web.service.gate import Gate, Rules
from townsfolk.web.service.sockets import Connection

_SHORTEST_PUBLIC_TOKEN = 16


class Service:
    """It serves while it is entered, and then closes the `models`."""

    def __init__(
        self,
        path: Path,
        models: Models,
        address: str = "127.0.0.1",
        port: int = 0,
        *,
        token: str | None = None,
        origins: Sequence[str] = (),
        page: Path | None = None,
    ) -> None:
        self._origins = [_origin(one) for one in origins]
        if page:
            _check_page(page, path)
        exchange_of(models).in_python = False
        with ExitStack() as stack:
            folder = Folder(path)
            stack.callback(folder.close)
            stack.callback(models.__exit__)
            self.characters = Characters(folder, models)
            stack.callback(self.characters.close)
            self.server = Server("service", address, port)
            stack.callback(self.server.close)
            if not self.server.is_private and len(token or folder.token(None)) < _SHORTEST_PUBLIC_TOKEN:
                raise BadInput(f"for other machines, give a --token of {_SHORTEST_PUBLIC_TOKEN} characters or more.")
            self.token = folder.token(token)
            self._rules = Rules(self.token, not self.server.is_private, self._origins)
            self._app = _app(self.characters, Casts(folder, self.characters), self._rules, page)
            self._stack = stack.pop_all()

    def __enter__(self) -> Self:
        app = CORSMiddleware(
            Gate(self._app, self._rules),
            allow_origins=self._origins or ["*"],
            allow_methods=["GET", "PUT", "POST", "DELETE"],
            allow_headers=["*"],
            expose_headers=["Retry-After"],
            allow_private_network=True,
            max_age=7200,
        )
        sockets = {"ws": "websockets-sansio", "ws_max_size": limits.LARGEST_BODY, "ws_per_message_deflate": False}
        # A game that is paused in a debugger answers no ping, and has not gone.
        self.server.serve(app, log_level="error", timeout_keep_alive=75, ws_ping_timeout=None, **sockets)
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()


class Serving(tuple[str, str]):
    """A service's address and token."""

    service: Service

    @classmethod
    def of(cls, service: Service) -> Self:
        serving = cls((service.server.url, service.token))
        serving.service = service
        return serving


class _Page(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        """A game's folder may hold `.git` or `.env`."""
        if any(part.startswith(".") for part in PurePath(path).parts):
            raise errors.Refused(404, "Not Found")
        return await super().get_response(path, scope)


def _app(characters: Characters, casts: Casts, rules: Rules, page: Path | None) -> FastAPI:
    app = FastAPI(openapi_url=None, redirect_slashes=False, generate_unique_id_function=lambda route: route.name)
    counter, files = Counter(characters), _Page(directory=page, html=True) if page else None
    for router in (routes.for_characters(characters, counter), routes.for_casts(casts)):
        app.include_router(router, prefix="/api", responses=errors.described(400, 401, 403, 404, 408, 413, 429))
    description = cache(lambda: describe(app))

    @app.get("/openapi.json", include_in_schema=False)
    def openapi() -> Any:
        return description()

    @app.websocket("/api/socket")
    async def socket(socket: WebSocket) -> None:
        await Connection(socket, rules, characters, counter).serve()

    async def anything_else(scope: Scope, receive: Receive, send: Send) -> None:
        if files is None or scope["path"].startswith("/api/"):
            raise errors.Refused(404, "there is no such route. They are described at /openapi.json.")
        await files(scope, receive, send)

    app.router.default = anything_else
    explain_errors(app, errors.STATUSES)
    return app


def _origin(text: str) -> str:
    if not re.fullmatch(r"[a-z][a-z0-9+.-]*://[^/\s*]+|null", origin := text.lower().removesuffix("/")):
        raise BadInput(f"--origin takes a scheme, a host and any port, such as http://localhost:5173, not {text!r}.")
    return origin


def _check_page(page: Path, folder: Path) -> None:
    if not (page / "index.html").is_file():
        raise BadInput(f"{page} has no index.html. --page takes the folder of a browser game.")
    if folder.resolve().is_relative_to(page.resolve()):
        raise BadInput(f"{folder} is within {page}, whose files anyone may read. Give another --dir.")
