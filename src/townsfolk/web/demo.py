"""The recording that comes with the package."""

import lzma
from importlib.resources import files
from pathlib import Path

NAME = "demo"


def unpack(folder: Path) -> Path:
    path = folder / f"{NAME}.run"
    path.write_bytes(lzma.decompress(files(__package__).joinpath(f"{NAME}.run.xz").read_bytes()))
    return path
