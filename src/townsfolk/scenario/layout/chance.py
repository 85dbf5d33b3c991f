"""Variety without a random stream: every choice is a hash of what it is about, so it is the same everywhere."""

import zlib

import numpy as np
from numpy.typing import NDArray

Shape = tuple[int, ...]


def pick(low: int, high: int, *about: str | int) -> int:
    """A number from `low` to `high`, both included."""
    return low + int(_scramble(np.array([_hash(about)], dtype=np.uint32))[0]) % (high - low + 1)


def speckle(shape: Shape, *about: str | int) -> NDArray[np.int64]:
    """An unrelated number from 0 to 99 for each tile."""
    rows, columns = np.indices(shape, dtype=np.uint32)
    return (_scramble(_scramble(rows ^ np.uint32(_hash(about))) + columns) % 100).astype(np.int64)


def patches(shape: Shape, size: int, *about: str | int) -> NDArray[np.int64]:
    """A number from 0 to 99 for each tile, rising and falling over about `size` tiles."""
    corners = speckle((shape[0] // size + 2, shape[1] // size + 2), *about)
    (row, column), (down, across) = np.divmod(np.indices(shape), size)
    above = corners[row, column] * (size - across) + corners[row, column + 1] * across
    below = corners[row + 1, column] * (size - across) + corners[row + 1, column + 1] * across
    return np.asarray((above * (size - down) + below * down) // (size * size), dtype=np.int64)


def _hash(about: tuple[str | int, ...]) -> int:
    return zlib.crc32("/".join(map(str, about)).encode())


def _scramble(values: NDArray[np.uint32]) -> NDArray[np.uint32]:
    """MurmurHash3's finaliser, after which neighbouring inputs have nothing in common."""
    values = (values ^ (values >> 16)) * np.uint32(0x85EBCA6B)
    values = (values ^ (values >> 13)) * np.uint32(0xC2B2AE35)
    return (values ^ (values >> 16)).astype(np.uint32)
