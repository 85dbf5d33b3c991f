"""What can go wrong with a request, and the status of each."""

from concurrent.futures import CancelledError
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from starlette.exceptions import HTTPException

from townsfolk.character.receipts import KeyReused
from townsfolk.character.saves import BadSave
from townsfolk.files.output import Unwritable
from townsfolk.scenario import ScenarioError
from townsfolk.web import server

STATUSES: server.Statuses = {KeyReused: 409, BadSave: 409, Unwritable: 409, ScenarioError: 400, **server.STATUSES}
_MEANINGS = {
    400: "The request is malformed, too deep, or has a value that is not allowed.",
    401: "The token is missing or wrong.",
    403: "The origin or the host is not allowed.",
    404: "There is no such character or cast.",
    408: "The body stopped arriving.",
    409: "It clashes with what is there, was cancelled, or a file cannot be read or written.",
    413: "The body is too large.",
    429: "Too many requests. Send it again after `Retry-After` seconds.",
    503: "The model is down, too slow or capped, or the encoder cannot be loaded.",
}


class Error(BaseModel):
    error: str = Field(description="The cause and its cure, for the developer.")


class Refused(HTTPException):
    def __init__(self, status: int, cause: str) -> None:
        headers = {429: {"Retry-After": "1"}, 401: {"WWW-Authenticate": "Bearer"}}
        super().__init__(status, cause, headers.get(status))


def described(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Error, "description": _MEANINGS[status]} for status in statuses}


def as_refusal(error: Exception) -> Refused:
    """Raises a fault of ours again."""
    if isinstance(error, Refused):
        return error
    if isinstance(error, CancelledError):
        return Refused(409, "the request was cancelled, or its character was deleted or replaced.")
    if isinstance(error, ValidationError):
        return Refused(400, server.first_fault(error.errors()))
    for kind, status in STATUSES.items():
        if isinstance(error, kind):
            return Refused(status, str(error))
    raise error
