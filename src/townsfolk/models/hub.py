"""Files from the Hugging Face hub, downloaded once into its usual cache.

The hub's client moves the bytes and files them. Left to itself it would throw away an interrupted download, check no
checksum, and only warn of a full disk, so those three are seen to here.
"""

import hashlib
import logging
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from townsfolk.models.request import ModelStopped

OWN_CACHE = "TOWNSFOLK_CACHE"
SHIPPED = "TOWNSFOLK_MODELS"
_MEANWHILE = "Meanwhile, `townsfolk view demo` shows a recorded run, and needs no download."
_MOVE_CACHE = "HF_HUB_CACHE" if "HF_HUB_CACHE" in os.environ else "HF_HOME"
_shipped: list[Path] = []


class Progress:
    """Hears of downloads and conversions. This one says nothing of them."""

    def announce(self, text: str) -> None:
        """Something large is about to begin."""

    def advance(self, task: str, done: int, total: int) -> None:
        """`done` of `total` parts of `task` are finished."""

    def set_back(self, cause: str) -> None:
        """A call has failed, and will be tried again."""

    def warn(self, text: str) -> None:
        """A server is lost, or is back. Nothing stops for that, so it is logged if nobody listens."""
        logging.getLogger("townsfolk").warning(text)


@dataclass(frozen=True)
class HubFile:
    repository: str
    name: str
    size: int = 0
    etag: str = ""
    """The hub's name for the content, which is its checksum."""
    commit: str = ""
    """With one, the file is pinned."""
    revision: str = "main"

    @property
    def label(self) -> str:
        """Its name in messages, and in a shipped folder."""
        return f"{self.repository}{f'@{self.revision}' * (self.revision != 'main')}/{self.name}"


class NotServed(ModelStopped):
    """The hub answered that it has no such file, or will not give it."""


class Damaged(ModelStopped):
    """A file that was whole when it was stored no longer is."""

    def __init__(self, path: Path, cause: str) -> None:
        # The hub's cache shows links. Deleting one of them would leave the damage where it is.
        super().__init__(f"{path.resolve()} ({path.name}) is damaged: {cause}. Delete it, and it is fetched again.")


def own_cache() -> Path:
    """For what is made here and not downloaded."""
    return Path(os.environ.get(OWN_CACHE) or user_cache_path("townsfolk", appauthor=False))


def look_in(folder: Path) -> None:
    """From now on, this process looks for files in a folder that `townsfolk download` filled before anywhere else."""
    if folder not in _shipped:
        _shipped.append(folder)


def shipped(name: str) -> Path | None:
    folders = [*_shipped, *map(Path, filter(None, [os.environ.get(SHIPPED)]))]
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def say_size(files: Iterable[HubFile]) -> str:
    return say_bytes(sum(file.size for file in files))


def say_bytes(size: int) -> str:
    if size < 1e6:
        return f"{size / 1e3:.0f} KB"
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"


def cached(file: HubFile, folder: Path | None = None) -> Path | None:
    """The whole file, in the hub's cache or else in `folder`. This makes no request."""
    if at_hand := shipped(file.label):
        return at_hand
    from huggingface_hub import try_to_load_from_cache

    for revision in filter(None, (file.commit, file.revision)):
        if isinstance(found := try_to_load_from_cache(file.repository, file.name, revision=revision), str):
            path = Path(found)
            # Most commits leave a file as it was, so the branch's copy may be the pinned one.
            same = file.etag and (_etag_of(path) == file.etag or _matches(path, file.etag))
            if revision == (file.commit or file.revision) or same:
                return path
    return folder / file.name if folder and (folder / file.name).is_file() else None


def check(path: Path) -> None:
    """Read a cached file through, and raise if it has changed. Only a link says what its checksum should be."""
    if not _matches(path, _etag_of(path)):
        raise Damaged(path, "it does not match its checksum")


def look_up(file: HubFile) -> HubFile:
    """The same file as the hub describes it. It asks once, so that the lack of a network is reported at once."""
    from huggingface_hub import get_hf_file_metadata

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    with _explained(file):
        found = get_hf_file_metadata(_url(file))
    # Both become names in the cache.
    if not (found.commit_hash and found.etag and re.fullmatch(r"[\w-]+", found.commit_hash + found.etag)):
        cause = "something else answered in its place, perhaps a network's sign-in page"
        raise _stopped(file, cause, "Sign in with a browser, or check the proxy and HF_ENDPOINT, then try again.")
    return replace(file, size=found.size or 0, etag=found.etag, commit=found.commit_hash)


def fetch(file: HubFile, progress: Progress, folder: Path | None = None) -> Path:
    """The file's path, after downloading it if need be: into `folder`, or else into the hub's cache.

    Whoever names a `folder` holds a lock on it, and reports an `OSError` there.
    """
    if found := cached(file, folder):
        return found
    from huggingface_hub import hf_hub_download
    from huggingface_hub.file_download import are_symlinks_supported

    known = look_up(file)
    if folder:
        return _download(known, folder / f"{known.etag}.incomplete", folder / file.name, progress)
    blob = _blob(known)
    partial, store, cache = blob.with_suffix(".incomplete"), blob.parents[1], blob.parents[2]
    try:
        # This is the client's own lock, so other programs that use the cache take turns with us too.
        with alone(cache / ".locks" / store.name / f"{known.etag}.lock", f"downloading {file.name}", progress):
            # Where the client cannot link to a blob, it would copy it.
            target = blob if are_symlinks_supported(cache) else store / "snapshots" / known.commit / file.name
            if not any(path.is_file() and _matches(path, known.etag) for path in {blob, target}):
                blob.unlink(missing_ok=True)
                need_room_for([known])
                _download(known, partial, target, progress)
        with _explained(file, partial):
            return Path(hf_hub_download(file.repository, file.name, revision=file.commit or file.revision))
    except OSError as error:
        raise cannot_write(cache, error, _MOVE_CACHE) from error


def need_room_for(files: Sequence[HubFile]) -> None:
    """Raise unless the hub's cache can take what is still to come of files that have been looked up."""
    arrived = sum(_size(_blob(file)) + _size(_blob(file).with_suffix(".incomplete")) for file in files)
    rest = sum(file.size for file in files) - arrived
    need_room(_blob(files[0]).parents[2], rest, f"downloading {files[0].name}", _MOVE_CACHE)


def need_room(folder: Path, size: int, purpose: str, variable: str) -> None:
    """Raise unless `size` more bytes fit in `folder`, which the environment's `variable` would move."""
    free = shutil.disk_usage(next(filter(os.path.exists, (folder, *folder.absolute().parents)))).free
    if free < size:
        lack = f"{purpose} needs {say_bytes(size)} of disk space in {folder}, and {say_bytes(free)} is free"
        raise ModelStopped(f"{lack}. Make room there, or set {variable} to a folder on another disk.")


def cannot_write(folder: Path, error: OSError, variable: str) -> ModelStopped:
    cure = f"Make room there and check its permissions, or set {variable} to another folder."
    return ModelStopped(f"could not write to {folder}: {error.strerror or error}. {cure} What was downloaded is kept.")


@contextmanager
def alone(lock: Path, doing: str, progress: Progress) -> Iterator[None]:
    """Wait for any other process that is `doing` the same. The lock ends with its process, however that ends."""
    lock.parent.mkdir(parents=True, exist_ok=True)
    turn = FileLock(lock)
    try:
        held = turn.acquire(blocking=False)
    except Timeout:
        progress.announce(f"Another process is {doing}. Waiting for it.")
        held = turn.acquire()
    with held:
        yield


def _download(file: HubFile, partial: Path, target: Path, progress: Progress) -> Path:
    """Go on from whatever an earlier try left in `partial`. `target` appears only when it is whole."""
    from huggingface_hub.file_download import http_get
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    def advance(arriving: int) -> None:
        if 0 < (done := out.tell() + arriving) <= file.size:
            progress.advance(f"Downloading {file.name}", done, file.size)

    bar: Any = lambda **options: nullcontext(SimpleNamespace(update=advance))  # noqa: E731
    for path in (partial, target):
        path.parent.mkdir(parents=True, exist_ok=True)
    with partial.open("ab") as out, _explained(file, partial):
        if not 0 < file.size <= out.tell():
            headers = build_hf_headers() | {"Accept-Encoding": "identity"}
            http_get(_url(file), out, resume_size=out.tell(), headers=headers, tqdm_class=bar)
    if file.size not in (0, _size(partial)) or not _matches(partial, file.etag):
        partial.unlink()
        raise _stopped(file, "what arrived does not match its checksum", "It has been discarded. Try again.")
    settle(partial, target)
    return target


def settle(partial: Path, target: Path) -> None:
    """Rename a finished file, after it has reached the disk: a power cut must not leave half of it under that name."""
    with partial.open("rb+") as written:
        os.fsync(written.fileno())
    partial.replace(target)


def _url(file: HubFile) -> str:
    from huggingface_hub import hf_hub_url

    return hf_hub_url(file.repository, file.name, revision=file.commit or file.revision)


def _blob(file: HubFile) -> Path:
    """Named for the content, so that the start of one version never gets the end of another."""
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE, f"models--{file.repository.replace('/', '--')}", "blobs", file.etag)


def _etag_of(path: Path) -> str:
    return path.readlink().name if path.is_symlink() else ""


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def _matches(path: Path, etag: str) -> bool:
    """A large file's etag is its SHA-256, and a small one's is its name in Git. Any other proves nothing."""
    if not re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", etag):
        return True

    def digest(start: bytes) -> str:
        with path.open("rb") as content:
            hasher = hashlib.new("sha1" if len(etag) == 40 else "sha256", start, usedforsecurity=False)
            return hashlib.file_digest(content, lambda: hasher).hexdigest()

    return any(digest(start) == etag for start in (b"", b"blob %d\0" % _size(path)))


@contextmanager
def _explained(file: HubFile, partial: Path | None = None) -> Iterator[None]:
    """The client's errors have no common base. They may quote the token or a signed address, so none is chained."""
    try:
        yield
    except Exception as error:
        if partial and isinstance(error, OSError) and error.errno:
            raise  # the disk's
        stop = _explain(file, error)
        if partial and (size := _size(partial)):
            stop.args = (f"{stop}\nThe {say_bytes(size)} that arrived are kept, and the next try goes on from there.",)
        raise stop from None


def _explain(file: HubFile, error: Exception) -> ModelStopped:
    from huggingface_hub import is_offline_mode

    if is_offline_mode():
        variable = "TRANSFORMERS_OFFLINE" if os.environ.get("TRANSFORMERS_OFFLINE") else "HF_HUB_OFFLINE"
        return _stopped(file, f"{variable} is set, and the file is not in the cache", "Unset it for one run.")
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 403, 404):
        cure = "Check the name, and HF_TOKEN if the model is gated."
        return NotServed(str(_stopped(file, f"it answered {status}", cure)))
    if status:
        return _stopped(file, f"it answered {status}", "Try again in a few minutes.")
    cause = (str(error).strip() or type(error).__name__).splitlines()[0]
    if "Bearer" in cause or isinstance(error, UnicodeEncodeError):
        return _stopped(file, "the token has a character that cannot be sent", "Set HF_TOKEN again, or unset it.")
    cause = re.sub(r"^\[\w+ -?\d+\] ", "", re.sub(r"\w+://\S+", "its address", cause)).rstrip(".")
    return _stopped(file, cause, "It is needed only once. Check the connection, then try again.")


def _stopped(file: HubFile, cause: str, cure: str) -> ModelStopped:
    from huggingface_hub import constants

    host = urlsplit(constants.ENDPOINT).netloc.rpartition("@")[2] or "HF_ENDPOINT"
    return ModelStopped(f"could not download {file.label} from {host}: {cause}.\n{cure} {_MEANWHILE}")
