"""Joining a Ray cluster, or starting one that stays on this machine."""

import logging
import os
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from unittest.mock import patch
from urllib.parse import urlsplit

from townsfolk.engine.inputs import BadInput
from townsfolk.study.experiments.cluster.messages import Cluster

_LOCAL, _AUTO = "local", "auto"
_FORMS = f"HOST:PORT, as `ray start --head` prints it; {_AUTO}, for the one that this machine is in; or {_LOCAL}"
_KNOCK = 5.0
"""Seconds. Ray by itself tries an address for many minutes."""
_SETTINGS = b"\4"
_HTTP2_HELLO = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes(3) + _SETTINGS + bytes(5)
"""Ray's head answers it with a frame of settings. Its dashboard, whose port is easily given instead, does not."""
_RAY_CONFIG = {"RAY_USAGE_STATS_ENABLED": "0", "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
"""On any system the second keeps Ray on loopback, where it would find its address by a route to 8.8.8.8."""


def require_usable(address: str) -> None:
    """It contacts nothing."""
    if address not in (_LOCAL, _AUTO):
        _host_and_port(address)
    if find_spec("ray") is None:
        raise BadInput('--cluster needs Ray, here and on every node: pip install "townsfolk[ray]"')


@contextmanager
def joined(address: str) -> Iterator[Cluster]:
    if address not in (_LOCAL, _AUTO):
        _knock(address)
    import ray

    from townsfolk.study.experiments.cluster.hiring import RayCluster

    if ray.is_initialized():
        if address != _AUTO:
            raise BadInput(f'this program has joined a Ray cluster already. To use that one, give cluster="{_AUTO}".')
        yield RayCluster()
        return
    try:
        _connect(address)
        yield RayCluster()
    finally:
        ray.shutdown()


@contextmanager
def on_this_machine() -> Iterator[None]:
    """A node that is started within this listens on loopback, and contacts no other host."""
    with (
        patch.dict(os.environ, _RAY_CONFIG),
        patch("ray._private.ray_constants.ENABLE_RAY_CLUSTER", False),
        # Even with the dashboard and usage statistics off, that process asks three clouds' metadata services where it
        # is. Ray has no option to leave it out.
        patch("ray._private.node.Node.start_api_server"),
    ):
        yield


def _connect(address: str) -> None:
    import ray

    with ExitStack() as stack:
        # Ray would record the command line, where --base-url may hold a password.
        stack.enter_context(patch("ray._private.utils.get_entrypoint_name", lambda: "townsfolk experiment"))
        stack.enter_context(patch("ray._private.ray_constants.NUM_REDIS_GET_RETRIES", 20 if address == _LOCAL else 2))
        if address == _LOCAL:
            stack.enter_context(on_this_machine())
        try:
            ray.init(address, include_dashboard=False, log_to_driver=False, logging_level=logging.ERROR)
        except Exception as error:  # Ray's have no narrower base
            raise BadInput(_explain(address, error)) from None


def _explain(address: str, error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    said = str(error).partition("Last connection error: Traceback")[0]
    cause = " ".join(said.split())[:500].rstrip(".") or type(error).__name__
    if address == _LOCAL:
        return f"Ray could not start on this machine: {cause}."
    if "auth_token" in cause:
        cure = ""
    elif "version mismatch" in cause.casefold():
        cure = "Install the cluster's versions of Ray and Python here."
    else:
        cure = "Give this command on one of its nodes, with the address that `ray start --head` printed."
    return f"cannot join the Ray cluster at {address}: {cause}.\n{cure}".strip()


def _knock(address: str) -> None:
    try:
        with socket.create_connection(_host_and_port(address), _KNOCK) as line:
            if os.environ.get("RAY_USE_TLS", "0").casefold() in ("1", "true"):
                return
            line.sendall(_HTTP2_HELLO)
            with line.makefile("rb") as heard:
                if heard.read(4)[3:] != _SETTINGS:
                    raise ConnectionError("something else has that port")
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        cure = f"Give the address that `ray start --head` printed, or use --cluster {_LOCAL}."
        raise BadInput(f"no Ray cluster answers at {address}: {cause}. {cure}") from None


def _host_and_port(address: str) -> tuple[str, int]:
    if isinstance(address, str) and "://" in address:
        raise BadInput(f"--cluster takes no URL. Give this command on a node of the cluster, with {_FORMS}.")
    try:
        parts = urlsplit(f"//{address}")
        if parts.hostname and parts.port and parts.netloc == address and "@" not in address:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise BadInput(f"--cluster must be {_FORMS}.")
