"""Prompts as they are stored."""

import zlib

_LONGEST = 1 << 20
"""Bytes. No real prompt comes near it, and a run may be someone else's."""


def packed(prompt: str) -> bytes:
    return zlib.compress(prompt.encode(errors="replace"))


def unpacked(prompt: bytes) -> str:
    return zlib.decompressobj().decompress(prompt, _LONGEST).decode(errors="replace")
