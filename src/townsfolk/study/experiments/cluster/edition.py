"""Which Townsfolk this is. Two checkouts may have one version number, and play a run differently."""

import hashlib
from functools import cache
from importlib.metadata import version
from pathlib import Path

_DECISIVE = (".py", ".j2", ".toml", ".txt", ".yaml")
"""Code, prompts and lists of words."""


@cache
def edition() -> str:
    root, hashed = Path(__file__).parents[3], hashlib.blake2b(digest_size=4)
    names = (file.relative_to(root).as_posix() for file in root.rglob("*") if file.suffix in _DECISIVE)
    for name in sorted(name for name in names if "/." not in f"/{name}"):
        hashed.update(name.encode() + b"\0" + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return f"Townsfolk {version('townsfolk')} (files {hashed.hexdigest()})"
