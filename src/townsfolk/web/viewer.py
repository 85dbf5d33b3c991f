"""The viewer's server: its address, its token, and the runs that it shows."""

import ipaddress
import mimetypes
import secrets
import socket
import threading
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import uvicorn
from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from townsfolk.engine.inputs import BadInput
from townsfolk.mind.templates import BadTemplate
from townsfolk.models import BadModel, Limits, ModelChoice, ModelStopped
from townsfolk.store import RunFileError
from townsfolk.web import acting, demo, reading
from townsfolk.web.desk import Desk
from townsfolk.web.guard import Guard
from townsfolk.web.host import Host
from townsfolk.world.names import NameNotFound

MAIN = "main"
_STATUS = {BadInput: 400, BadModel: 400, BadTemplate: 400, NameNotFound: 400, RunFileError: 409, ModelStopped: 503}


class Viewer:
    """It serves while it is entered. `MAIN` names the first run that is added."""

    def __init__(self, address: str = "127.0.0.1", port: int = 0, limits: Limits | None = None) -> None:
        self._socket = _listen(address, port)
        self._limits = limits or Limits()
        self._token = secrets.token_urlsafe(16)
        self._hosts: dict[str, Host] = {}
        self._lock = threading.RLock()
        self._stack = ExitStack()

    @property
    def is_private(self) -> bool:
        return ipaddress.ip_address(self._socket.getsockname()[0]).is_loopback

    @property
    def url(self) -> str:
        """The token is in the fragment, which a browser sends to nobody."""
        address, port = self._socket.getsockname()[:2]
        name = socket.gethostname() if ipaddress.ip_address(address).is_unspecified else address
        return f"http://{f'[{name}]' if ':' in name else name}:{port}/#token={self._token}"

    def __enter__(self) -> Self:
        self._scratch = Path(self._stack.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))
        app = Guard(_app(self), self._token, any_host=not self.is_private)
        config = uvicorn.Config(app, log_level="critical", lifespan="off", ws="none", timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([self._socket],), name="viewer", daemon=True)
        thread.start()
        self._desk = Desk(self._limits)
        self._stack.callback(thread.join, 3)
        self._stack.callback(setattr, server, "should_exit", True)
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
            return self.add(demo.unpack(self._scratch), model, recording=True)

    def host(self, name: str) -> Host | None:
        with self._lock:
            if name == demo.NAME and name not in self._hosts and self._hosts:
                main = self._hosts[MAIN]
                name = MAIN if main.recording else self.add_demo(main.model)
            return self._hosts.get(name)


def _listen(address: str, port: int) -> socket.socket:
    try:
        return socket.create_server((address, port), family=socket.AF_INET6 if ":" in address else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInput(f"the viewer cannot listen at {address}, port {port}: {cause.partition(' (')[0]}.") from error


def _app(viewer: Viewer) -> FastAPI:
    # Windows may have told Python that scripts are plain text, which a browser then refuses.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(openapi_url=None)
    app.state.viewer = viewer
    app.include_router(reading.router)
    app.include_router(acting.router)
    app.mount("/", StaticFiles(directory=Path(__file__).with_name("page"), html=True))
    for kind in (*_STATUS, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, _explain)
    return app


def _explain(request: Request, error: Exception) -> JSONResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        return JSONResponse({"error": f"{first['loc'][-1]}: {first['msg'].lower()}."}, 400)
    return JSONResponse({"error": str(error)}, next(code for kind, code in _STATUS.items() if isinstance(error, kind)))
