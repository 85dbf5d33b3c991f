"""The recording that comes with the package. Whatever only reads a run takes `demo` for it."""

import lzma
from importlib.resources import files
from pathlib import Path

NAME = "demo"
TRACING = "demo.tracing.json"
"""Who learnt what in it. docs/smallville.md says how it is made."""


def is_named_by(path: Path) -> bool:
    """A user's own file of that name comes first."""
    return str(path) == NAME and not path.is_file()


def content() -> bytes:
    return lzma.decompress(files(__package__).joinpath(f"{NAME}.run.xz").read_bytes())
