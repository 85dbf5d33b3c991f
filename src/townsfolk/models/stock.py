"""The vectors of long, fixed lists of examples, kept on disk so that each command need not compute them again."""

import hashlib
from collections.abc import Callable, Sequence
from contextlib import suppress

from townsfolk.files import output
from townsfolk.models.hub import own_cache

_CHECK = 16


def stocked(encoder: str, texts: Sequence[str], compute: Callable[[Sequence[str]], bytes]) -> dict[str, bytes]:
    """A file that is missing, damaged or cannot be written only costs time."""
    path = own_cache() / "vectors" / _hash("\n".join((encoder, *texts)).encode()).hex()
    content = b""
    with suppress(OSError):
        content = path.read_bytes()
    vectors = content[_CHECK:]
    if content[:_CHECK] != _hash(vectors):
        vectors = compute(texts)
        with suppress(output.Unwritable):
            output.write(path, _hash(vectors) + vectors, overwrite=True)
    size = len(vectors) // len(texts)
    return {text: vectors[number * size : (number + 1) * size] for number, text in enumerate(texts)}


def _hash(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=_CHECK).digest()
