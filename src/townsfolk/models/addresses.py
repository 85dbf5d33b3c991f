"""Servers' addresses, which may hold secrets and may come from someone else's run."""

import ipaddress
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

OLLAMA_CLOUD = "ollama.com"
_EVERY_INTERFACE = re.compile(r"(?:^|(?<=@))(?:0\.0\.0\.0|\[::\])(?=(?::\d+)?$)")
"""Servers print it as their address, but it is one to listen on, and some systems cannot connect to it."""


def each(given: str | Sequence[str] | None) -> tuple[str, ...]:
    """From one address, several or none."""
    return () if not given else (given,) if isinstance(given, str) else tuple(given)


def split_model(text: str) -> tuple[str, str | None]:
    """MODEL, or MODEL@URL."""
    model, at, rest = text.partition("@http")
    return model, f"http{rest}" if at else None


def safe_address(url: str) -> str:
    """Without any password or query, fit to be saved or shown."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def secrets_in(url: str) -> list[str]:
    parts = urlsplit(url)
    pairs = (pair.partition("=") for pair in parts.query.split("&"))
    return [parts.password or parts.username or "", *(value for name, _, value in pairs if "version" not in name)]


def host_of(url: str) -> str:
    """Empty if it is no address."""
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.port != 0 and url.isprintable() and " " not in url
        return (parts.hostname or "") if usable and "\\" not in url else ""
    except ValueError:
        return ""


def is_loopback(url: str) -> bool:
    host = host_of(url)
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def completed(url: str, path: str) -> str:
    """The base of a server's routes, from an address as people paste it: with no path, or with a whole route."""
    parts = urlsplit(url)
    given = parts.path.rstrip("/").removesuffix("/chat/completions").removesuffix("/messages")
    netloc = _EVERY_INTERFACE.sub("localhost", parts.netloc)
    return parts._replace(netloc=netloc, path=given or path, fragment="").geturl()


def from_variable(value: str, usual: str) -> str:
    """OLLAMA_HOST is often a bare host or a bare port. As for Ollama itself, its makers' own host means HTTPS."""
    if "://" in value:
        return value
    host, slash, path = value.partition("/")
    host = f"[{host}]" if host.count(":") > 1 and "[" not in host else host
    name, port = host.rsplit(":", 1) if ":" in host.rpartition("]")[2] else (host, "")
    parts = urlsplit("https://" if not usual or name.casefold() == OLLAMA_CLOUD else usual)
    port = port or str(parts.port or "")
    return f"{parts.scheme}://{name or 'localhost'}{f':{port}' * bool(port)}{slash}{path}"
