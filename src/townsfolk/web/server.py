"""What all our servers share: a socket, its address, the thread that serves it, and errors as JSON."""

import ipaddress
import json
import mimetypes
import socket
import threading
from collections.abc import Mapping, Sequence
from typing import Any

import uvicorn
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp

from townsfolk.engine.errors import BadInput
from townsfolk.mind.core.templates import BadTemplate
from townsfolk.models import BadModel, ModelStopped
from townsfolk.store import RunFileError
from townsfolk.world.names import NameNotFound

Statuses = Mapping[type[Exception], int]
STATUSES: Statuses = {
    BadInput: 400,
    BadModel: 400,
    BadTemplate: 400,
    NameNotFound: 400,
    RunFileError: 409,
    ModelStopped: 503,
}


class Server:
    """It holds its port from the moment it is made, and answers once it is given an app."""

    def __init__(self, what: str, address: str, port: int) -> None:
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        try:
            self._socket = socket.create_server((address, port), family=family)
        except (OSError, UnicodeError) as error:
            cause = (getattr(error, "strerror", None) or str(error)).partition(" (")[0]
            raise BadInput(
                f"the {what} cannot listen at {address}, port {port}: {cause}. Change --host or --port."
            ) from error
        # Connections inherit this. Without it, each answer's body waits 40 ms for its head to be acknowledged.
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._what = what
        bound, self.port = self._socket.getsockname()[:2]
        self.is_private = ipaddress.ip_address(bound).is_loopback
        name = socket.gethostname() if ipaddress.ip_address(bound).is_unspecified else bound
        self.url = f"http://{f'[{name}]' if ':' in name else name}:{self.port}"
        self._serving: tuple[uvicorn.Server, threading.Thread] | None = None

    def link(self, token: str) -> str:
        """The token is in the fragment, which a browser sends to nobody."""
        return f"{self.url}/#token={token}"

    def serve(self, app: ASGIApp, **settings: Any) -> None:
        # Windows may have told Python that scripts are plain text, which a browser then refuses.
        mimetypes.add_type("text/javascript", ".js")
        usual: dict[str, Any] = {"log_level": "critical", "lifespan": "off", "ws": "none"}
        server = uvicorn.Server(uvicorn.Config(app, timeout_graceful_shutdown=1, **(usual | settings)))
        thread = threading.Thread(target=server.run, args=([self._socket],), name=self._what, daemon=True)
        self._serving = server, thread
        thread.start()

    def close(self) -> None:
        if self._serving:
            server, thread = self._serving
            server.should_exit = True
            thread.join(3)
        self._socket.close()


def explain_errors(app: FastAPI, statuses: Statuses = STATUSES) -> None:
    async def explain(request: Request, error: Exception) -> Response:
        if isinstance(error, HTTPException):
            return refusal(error.status_code, error.detail, error.headers)
        if isinstance(error, RequestValidationError):
            return refusal(400, first_fault(error.errors(), skip=1))
        return refusal(next(code for kind, code in statuses.items() if isinstance(error, kind)), str(error))

    for kind in (*statuses, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, explain)


def refusal(status: int, cause: str, headers: Mapping[str, str] | None = None) -> Response:
    """In ASCII, since the cause may quote half of a character that cannot be encoded."""
    return Response(json.dumps({"error": cause}), status, headers, "application/json")


def first_fault(faults: Sequence[Any], skip: int = 0) -> str:
    """Of those that pydantic found. `skip` leaves out the head of its path, such as `body`."""
    path, cause = faults[0]["loc"], faults[0]["msg"].removeprefix("Value error, ")
    if faults[0]["type"] == "json_invalid":
        return f"that is not JSON: {faults[0]['ctx']['error']}."
    where = ".".join(map(str, path[skip:] or path))[:200]
    return f"{where}: {cause[:1].lower()}{cause[1:].rstrip('.')}.".removeprefix(": ")
