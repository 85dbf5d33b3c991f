"""From a MODEL as users write it to a model that answers."""

import ipaddress
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from townsfolk.models.embedded import weights
from townsfolk.models.embedded.backend import EmbeddedBackend
from townsfolk.models.encoder import SentenceEncoder
from townsfolk.models.hub import Progress
from townsfolk.models.request import Backend, BadModel

_FORMS = "local, local:small, a path to a .gguf file, hf:OWNER/REPO/FILE.gguf, or openai:NAME (with --base-url URL)"
_SERVER_CONCURRENCY = 8


@dataclass(frozen=True)
class ModelChoice:
    model: str = "local"
    base_url: str | None = None
    concurrency: int | None = None
    named_by_user: bool = True
    """False for an address that only a run file names. Runs get shared, so no key is sent there."""

    def __post_init__(self) -> None:
        if self.concurrency is not None and self.concurrency < 1:
            raise BadModel(f"the concurrency must be 1 or more, not {self.concurrency}.")
        if self.embedded:
            if self.base_url:
                raise BadModel(f"--base-url is for a server, and {self.model} runs here. Add --model openai:NAME.")
        elif not self.model.startswith("openai:") or self.model == "openai:":
            raise BadModel(f"unknown model {self.model!r}. Use {_FORMS}.")
        elif self.base_url and not _host(self.base_url):
            raise BadModel("--base-url must be an address such as http://localhost:11434/v1.")

    @property
    def embedded(self) -> bool:
        return weights.is_embedded(self.model)

    @property
    def address(self) -> str | None:
        return safe_address(self.base_url) if self.base_url else None

    def prepare(self, progress: Progress) -> Path | None:
        """Get the model and the encoder ready, or raise. Returns an embedded model's file."""
        path = weights.locate(self.model, progress) if self.embedded else None
        if self.base_url and not self.named_by_user and not _is_loopback(self.base_url):
            raise BadModel(f"this run used a server at {self.address}. To use it too, name it with --base-url.")
        if not (path or self.base_url) and not os.environ.get("OPENAI_API_KEY"):
            raise BadModel(f"{self.model} needs a key in OPENAI_API_KEY, or --base-url for a server of your own.")
        SentenceEncoder().prepare(progress)
        return path

    @asynccontextmanager
    async def connected(self, progress: Progress) -> AsyncIterator[Backend]:
        backend = self._connect(progress)
        try:
            yield backend
        finally:
            await backend.close()

    def _connect(self, progress: Progress) -> Backend:
        if path := self.prepare(progress):
            return EmbeddedBackend(self.model, path)
        from townsfolk.models.openai_backend import OpenAIBackend

        key = os.environ.get("OPENAI_API_KEY") if self.named_by_user else None
        return OpenAIBackend(self.model, self.base_url, key, self.concurrency or _SERVER_CONCURRENCY)


def safe_address(url: str) -> str:
    """Without any password or query, fit to be saved or shown."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def _is_loopback(url: str) -> bool:
    host = _host(url)
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _host(url: str) -> str:
    try:
        parts = urlsplit(url)
        return (parts.hostname or "") if parts.scheme in ("http", "https") and parts.port != 0 else ""
    except ValueError:
        return ""
