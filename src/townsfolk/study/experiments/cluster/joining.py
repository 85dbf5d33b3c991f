"""Joining a Ray cluster, or starting one that stays on this machine."""

import logging
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec
from unittest.mock import patch
from urllib.parse import urlsplit

from townsfolk.engine.errors import BadInput
from townsfolk.study.experiments.cluster.messages import Cluster

_LOCAL, _AUTO = "local", "auto"
_FORMS = f"HOST:PORT, as `ray start --head` prints it; {_AUTO}, for the one that this machine is in; or {_LOCAL}"
_KNOCK = 5.0
"""Seconds. Ray by itself tries an address for many minutes."""
_SETTINGS = b"\4"
_HTTP2_HELLO = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n" + bytes(3) + _SETTINGS + bytes(5)
"""Ray's head answers it with a frame of settings. Its dashboard, whose port is easily given instead, does not."""
_CLUSTERS = "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"
"""On any system, 0 keeps Ray on loopback. It would otherwise find its address by a route to 8.8.8.8."""
_NO_WAY_OUT = {"http_proxy": "http://", "https_proxy": "http://", "no_proxy": "", "NO_PROXY": ""}
"""Even with the dashboard and usage statistics off, a head asks three clouds' metadata services where it is, and Ray
has no option against that. A proxy that names no host fails each request before a connection is opened."""
_imported_for_local = False


def require_usable(address: str) -> None:
    """It contacts nothing."""
    if address not in (_LOCAL, _AUTO):
        _host_and_port(address)
    if not (find_spec("ray") and find_spec("setproctitle")):
        raise BadInput('--cluster needs Ray, here and on every node: pip install "townsfolk[ray]"')


@contextmanager
def joined(address: str) -> Iterator[Cluster]:
    if address not in (_LOCAL, _AUTO):
        _knock(address)
    if "ray" in sys.modules and sys.modules["ray"].is_initialized():
        if address != _AUTO:
            raise BadInput(f'this program has joined a Ray cluster already. To use that one, give cluster="{_AUTO}".')
        yield _cluster({})
        return
    with ExitStack() as stack:
        _connect(address, stack)
        # Workers may have a model to download.
        yield _cluster({name: os.environ.get(name) for name in _NO_WAY_OUT if address == _LOCAL})


@contextmanager
def on_this_machine() -> Iterator[None]:
    """A node that is started within this, by a Ray first imported within it, stays on loopback and contacts no host."""
    with patch.dict(os.environ, {_CLUSTERS: "0", "RAY_USAGE_STATS_ENABLED": "0", **_NO_WAY_OUT}):
        yield


def _cluster(environment: dict[str, str | None]) -> Cluster:
    from townsfolk.study.experiments.cluster.actors import RayCluster

    return RayCluster(environment)


def _import_ray(local: bool) -> None:
    """Ray reads some settings only as it is imported."""
    global _imported_for_local
    if "ray" not in sys.modules:
        with on_this_machine() if local else patch.dict(os.environ, RAY_NUM_REDIS_GET_RETRIES="2"):
            import_module("ray")
        _imported_for_local = local
    elif local != _imported_for_local and os.environ.get(_CLUSTERS) != "0":
        cure = f"Set {_CLUSTERS}=0 before the program starts, or play" if local else "Play"
        state = "to listen on the network" if local else "to stay on this machine"
        raise BadInput(f"this program has imported Ray {state}. {cure} this experiment from a new process.")


def _connect(address: str, afterwards: ExitStack) -> None:
    from setproctitle import getproctitle, setproctitle

    # Ray records the command line, where --base-url may hold a password. This works only before os.environ is patched.
    title = getproctitle()
    setproctitle("townsfolk experiment")
    with ExitStack() as stack:
        stack.callback(setproctitle, title)
        _import_ray(address == _LOCAL)
        import ray

        afterwards.callback(ray.shutdown)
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
