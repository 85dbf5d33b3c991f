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
from townsfolk.web import acting, reading
from townsfolk.web.desk import Desk
from townsfolk.web.guard import Guard
from townsfolk.web.host import Host
from townsfolk.web.listening import Server, explain_errors

MAIN = "main"


class Viewer:
    """It serves while it is entered. `MAIN` names the first run that is added."""

    def __init__(self, address: str = "127.0.0.1", port: int = 0, budget: Budget | None = None) -> None:
        self._server = Server("viewer", address, port)
        self._budget = budget or Budget(Limits())
        self._token = secrets.token_urlsafe(16)
        self.url, self.is_private = self._server.link(self._token), self._server.is_private
        self._hosts: dict[str, Host] = {}
        self._lock = threading.RLock()
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        self._scratch = Path(self._stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        self._desk = Desk(self._budget)
        self._server.serve(Guard(_app(self), self._token, any_host=not self.is_private))
        self._stack.callback(self._server.close)
        self._stack.callback(self._desk.close)
        return self

    def __exit__(self, *error: object) -> None:
        self._stack.close()

    def add(self, path: Path, model: ModelChoice, recording: bool = False) -> str:
        with self._lock:
            name = MAIN if not self._hosts else demo.NAME if recording else f"branch-{len(self._hosts)}"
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
            return self._hosts.get(name)


def _app(viewer: Viewer) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.state.viewer = viewer
    app.include_router(reading.router)
    app.include_router(acting.router)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    if not viewer.is_private:
        app.add_middleware(GZipMiddleware, compresslevel=1)
    explain_errors(app)
    return app
