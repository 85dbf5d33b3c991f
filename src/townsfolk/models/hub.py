"""Files from the Hugging Face hub, downloaded once into its usual cache."""

import io
import logging
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from townsfolk.models.request import ModelStopped


class Progress:
    """Hears of downloads and conversions. This one says nothing."""

    def announce(self, text: str) -> None:
        """Something large is about to begin."""

    def advance(self, task: str, done: int, total: int) -> None:
        """`done` of `total` parts of `task` are finished."""

    def set_back(self, cause: str) -> None:
        """A call has failed, and will be tried again."""


@dataclass(frozen=True)
class HubFile:
    repository: str
    name: str
    size: int = 0


class NotServed(ModelStopped):
    """The hub answered that it has no such file, or will not give it."""


def own_cache() -> Path:
    """For what is made here and not downloaded."""
    return Path(os.environ.get("TOWNSFOLK_CACHE") or user_cache_path("townsfolk", appauthor=False))


def say_size(files: Iterable[HubFile]) -> str:
    return say_bytes(sum(file.size for file in files))


def say_bytes(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def cached(file: HubFile) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(file.repository, file.name)
    return Path(found) if isinstance(found, str) else None


def look_up(file: HubFile) -> HubFile:
    """The same file with its true size."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    try:
        size = get_hf_file_metadata(hf_hub_url(file.repository, file.name)).size
    except Exception as error:
        raise _explain(file, error) from error
    return HubFile(file.repository, file.name, size or 0)


def fetch(file: HubFile, progress: Progress, folder: Path | None = None) -> Path:
    """The file's path, after downloading it if need be: into `folder`, or else into the hub's cache."""
    from huggingface_hub import hf_hub_download
    from tqdm import tqdm

    if found := cached(file):
        return found

    class Relay(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            super().__init__(*args, **{**options, "file": io.StringIO(), "disable": False})

        def display(self, msg: str | None = None, pos: int | None = None) -> None:
            if self.total:
                progress.advance(f"Downloading {file.name}", int(self.n), int(self.total))

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        return Path(str(hf_hub_download(file.repository, file.name, local_dir=folder, tqdm_class=Relay)))
    except Exception as error:
        raise _explain(file, error) from error


def _explain(file: HubFile, error: Exception) -> ModelStopped:
    """The hub's client raises errors of its own, of its HTTP library and of the disk, with no common base."""
    what = f"could not download {file.repository}/{file.name} from huggingface.co"
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 403, 404):
        return NotServed(f"{what}: it answered {status}. Check the name, and HF_TOKEN if the model is gated.")
    cause = (str(error) or type(error).__name__).splitlines()[0]
    return ModelStopped(f"{what}: {cause}\nCheck the connection and free disk space, then try again.")
