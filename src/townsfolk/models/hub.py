"""Files from the Hugging Face hub, downloaded once into its usual cache.

The hub's client starts an interrupted download afresh, and does not check what arrives. So the bytes are fetched
here, and the client only files them.
"""

import hashlib
import logging
import os
import re
import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from townsfolk.models.request import ModelStopped

OWN_CACHE = "TOWNSFOLK_CACHE"
SHIPPED = "TOWNSFOLK_MODELS"
_TRIES = 3  # in a row that bring nothing new
_PAUSE = 1.0  # seconds between them
_STRIDE = 1 << 20  # bytes between reports of progress
_MEANWHILE = "Meanwhile, `townsfolk view demo` shows a recorded run, and needs no download."
_PORTAL = "something else answered in its place, perhaps a network's sign-in page"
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
    """The hub's name for the content, which is its checksum. Known after `look_up`."""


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
    if at_hand := shipped(f"{file.repository}/{file.name}"):
        return at_hand
    from huggingface_hub import try_to_load_from_cache

    found = try_to_load_from_cache(file.repository, file.name)
    if isinstance(found, str):
        return Path(found)
    return folder / file.name if folder and (folder / file.name).is_file() else None


def check(path: Path) -> None:
    """Read a cached file through, and raise if it has changed. Only a link says what its checksum should be."""
    if path.is_symlink() and not _matches(path, path.readlink().name):
        raise Damaged(path, "it does not match its checksum")


def look_up(file: HubFile) -> HubFile:
    """The same file with its true size. It asks once, so that the lack of a network is reported at once."""
    from huggingface_hub import get_hf_file_metadata, hf_hub_url

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        found = get_hf_file_metadata(hf_hub_url(file.repository, file.name))
    except Exception as error:
        raise _explain(file, error) from None
    # The etag becomes a file's name.
    if not (found.commit_hash and found.etag and re.fullmatch(r"[\w-]+", found.etag)):
        raise _stopped(file, _PORTAL, "Sign in with a browser, or check the proxy and HF_ENDPOINT, then try again.")
    return replace(file, size=found.size or 0, etag=found.etag)


def fetch(file: HubFile, progress: Progress, folder: Path | None = None) -> Path:
    """The file's path, after downloading it if need be: into `folder`, or else into the hub's cache.

    Whoever names a `folder` holds a lock on it, and reports an `OSError` there.
    """
    if found := cached(file, folder):
        return found
    file = file if file.etag else look_up(file)
    if folder is None:
        return _fetch_into_cache(file, progress)
    _download(file, folder / file.name, progress)
    return folder / file.name


def need_room(folder: Path, size: int, purpose: str, variable: str) -> None:
    """Raise unless `size` more bytes fit in `folder`, which the environment's `variable` would move."""
    free = shutil.disk_usage(folder).free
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


def _fetch_into_cache(file: HubFile, progress: Progress) -> Path:
    from huggingface_hub import constants, hf_hub_download

    cache, repository = Path(constants.HF_HUB_CACHE), f"models--{file.repository.replace('/', '--')}"
    blob = cache / repository / "blobs" / file.etag
    try:
        # This is the client's own lock, so other programs that use the cache take turns with us too.
        with alone(cache / ".locks" / repository / f"{file.etag}.lock", f"downloading {file.name}", progress):
            if found := cached(file):
                return found
            if not (blob.is_file() and _matches(blob, file.etag)):
                need_room(cache, file.size - _size(_partial(file, blob)), f"downloading {file.name}", _MOVE_CACHE)
                _download(file, blob, progress)
    except OSError as error:
        raise cannot_write(cache, error, _MOVE_CACHE) from error
    try:
        return Path(str(hf_hub_download(file.repository, file.name)))
    except Exception as error:
        if isinstance(error, OSError) and error.errno:
            raise cannot_write(cache, error, _MOVE_CACHE) from error
        raise _explain(file, error) from None


def _download(file: HubFile, target: Path, progress: Progress) -> None:
    """Go on from whatever an earlier try left. `target` appears only when it is whole."""
    partial = _partial(file, target)
    partial.parent.mkdir(parents=True, exist_ok=True)
    furthest, failures = _size(partial), 0
    while not 0 < file.size <= _size(partial):
        try:
            _extend(file, partial, progress)
            break
        except ModelStopped as stop:
            failures = 0 if _size(partial) > furthest else failures + 1
            furthest = max(furthest, _size(partial))
            if isinstance(stop, NotServed) or (not furthest and failures == _TRIES):
                raise
            if failures == _TRIES:
                kept = f"The {say_bytes(_size(partial))} that arrived are kept, and the next try goes on from there."
                raise ModelStopped(f"{stop}\n{kept}") from None
            time.sleep(_PAUSE if failures else 0)
    if file.size not in (0, _size(partial)) or not _matches(partial, file.etag):
        partial.unlink()
        raise _stopped(file, "what arrived does not match its checksum", "It has been discarded. Try again.")
    settle(partial, target)


def settle(partial: Path, target: Path) -> None:
    """Rename a finished file, after it has reached the disk: a power cut must not leave half of it under that name."""
    with partial.open("rb+") as written:
        os.fsync(written.fileno())
    partial.replace(target)


def _extend(file: HubFile, partial: Path, progress: Progress) -> None:
    partial.touch()
    with partial.open("rb+") as out:
        reported = 0
        for offset, piece in _pieces(file, _size(partial) if file.size else 0):
            out.seek(offset)
            out.write(piece)
            out.flush()
            done = out.tell()
            if done <= file.size and (not reported or done - reported >= _STRIDE or done == file.size):
                progress.advance(f"Downloading {file.name}", reported := done, file.size)


def _pieces(file: HubFile, start: int) -> Iterator[tuple[int, bytes]]:
    """The file's bytes with their offsets: from `start`, or from 0 if the server does no ranges."""
    from huggingface_hub import constants, get_session, hf_hub_url
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    url = hf_hub_url(file.repository, file.name)
    try:
        # The session drops the token when it follows a redirect to another host.
        headers = build_hf_headers() | {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
        with get_session().stream("GET", url, headers=headers, timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT) as response:
            response.raise_for_status()
            if response.headers.get("Content-Type", "").startswith("text/html"):
                raise ConnectionError(_PORTAL)
            offset = start if response.status_code == 206 else 0
            for piece in response.iter_bytes():
                yield offset, piece
                offset += len(piece)
        if offset < file.size:
            raise ConnectionError("the connection closed early")
    except Exception as error:
        raise _explain(file, error) from None


def _partial(file: HubFile, target: Path) -> Path:
    """Named for the content, so that the start of one version never gets the end of another."""
    return target.with_name(f"{file.etag}.incomplete")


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


def _explain(file: HubFile, error: Exception) -> ModelStopped:
    """The client's errors have no common base. They may quote the token or a signed address, so none is chained."""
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
    return ModelStopped(f"could not download {file.repository}/{file.name} from {host}: {cause}.\n{cure} {_MEANWHILE}")
