"""The viewer's server: its address, its token, and the runs that it shows."""

import secrets
import threading
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.staticfiles import StaticFiles

from townsfolk.models import Budget, Limits, ModelChoice
from townsfolk.store import demo
from townsfolk.web import input_routes, read_routes
from townsfolk.web.desk import Desk
from townsfolk.web.guard import Guard
from townsfolk.web.host import Host
from townsfolk.web.server import Server, explain_errors

MAIN = "main"
PAGE = Path(__file__).with_name("page")


class Viewer:
    """It serves while it is entered. `MAIN` names the first run that is added."""

    def __init__(self, address: str = "127.0.0.1", port: int = 0, budget: Budget | None = None) -> None:
        self._server = Server("viewer", address, port)
        self._budget = budget or Budget(Limits())
        self._token, self.watch_token = secrets.token_urlsafe(16), secrets.token_urlsafe(16)
        self.watch_url = f"{self._server.url}/#watch={self.watch_token}"
        self.url, self.is_private = self._server.link(self._token), self._server.is_private
        self._hosts: dict[str, Host] = {}
        self._lock = threading.RLock()
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        self._scratch = Path(self._stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self._desk = Desk(self._budget)
        self._server.serve(Guard(_app(self), self._token, not self.is_private, self.watch_token))
        self._stack.callback(self._server.close)
        self._stack.callback(self._desk.close)
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def add(self, path: Path, model: ModelChoice, recording: bool = False) -> str:
        with self._lock:
            name = MAIN if not self._hosts else demo.NAME if recording else path.name
            self._hosts[name] = Host(path, model, self._desk, recording)
            return name

    def add_demo(self, model: ModelChoice) -> str:
        with self._lock:
            path = self._scratch / f"{demo.NAME}.run"  # every request opens it anew, which is quicker from a file
            path.write_bytes(demo.content())
            return self.add(path, model, recording=True)

    def host(self, name: str) -> Host | None:
        with self._lock:
            if name == demo.NAME and name not in self._hosts and self._hosts:
                main = self._hosts[MAIN]
                name = MAIN if main.recording else self.add_demo(main.model)
            if name not in self._hosts and (path := self._branches().get(name)):
                self.add(path, self._hosts[MAIN].model)
            return self._hosts.get(name)

    def runs(self) -> dict[str, str]:
        """By name, the file of each that can be shown: the first, and every branch of it."""
        with self._lock:
            return {name: host.name for name, host in self._hosts.items()} | {name: name for name in self._branches()}

    def _branches(self) -> dict[str, Path]:
        """Also those of an earlier day, and the run that the first is a branch of."""
        main = self._hosts.get(MAIN)
        return {path.name: path for path in main.kin() if path != main.path} if main else {}


def _app(viewer: Viewer) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.viewer = viewer
    app.include_router(read_routes.router)
    app.include_router(input_routes.router)
    app.mount("/", StaticFiles(directory=PAGE, html=True))
    if not viewer.is_private:
        app.add_middleware(GZipMiddleware, compresslevel=1)
    explain_errors(app)
    return app
