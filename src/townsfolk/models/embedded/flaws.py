"""Telling whether a GGUF file is whole."""

import math
import os
import struct
from pathlib import Path
from typing import BinaryIO

# GGUF's types of value: a string, a list, and the widths in bytes of the others.
_STRING, _LIST = 8, 9
_WIDTHS = {0: 1, 1: 1, 2: 2, 3: 2, 4: 4, 5: 4, 6: 4, 7: 1, 10: 8, 11: 8, 12: 8}


def find_flaw(path: Path) -> str | None:
    """Only the table of contents is read: a checksum of gigabytes would delay every start."""
    size = path.stat().st_size
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            return "it is not a GGUF file, and may be an error page or a pointer"
        try:
            promised = _promised_size(file, size)
        except (struct.error, KeyError, ValueError):
            return "its table of contents is cut short or garbled"
    return f"it is cut short, at {size:,} of {promised:,} bytes" if size < promised else None


def _promised_size(file: BinaryIO, size: int) -> int:
    """Where a GGUF file's last tensor ends. The `gguf` package's reader takes seconds over a vocabulary."""
    from gguf import GGML_QUANT_SIZES

    def number(form: str) -> int:
        return int(struct.unpack(form, file.read(struct.calcsize(form)))[0])

    def length() -> int:
        if (value := number("<Q")) > size:
            raise ValueError("longer than the file")
        return value

    def skip(kind: int, count: int) -> None:
        if kind == _STRING:
            for _ in range(count):
                file.seek(length(), os.SEEK_CUR)
        else:
            file.seek(_WIDTHS[kind] * count, os.SEEK_CUR)

    _version, tensors, fields, alignment, end = number("<I"), length(), length(), 32, 0
    for _ in range(fields):
        key, kind = file.read(min(length(), 1 << 16)), number("<I")
        if key == b"general.alignment":
            alignment = number("<I") or alignment
        elif kind == _LIST:
            skip(number("<I"), length())
        else:
            skip(kind, 1)
    if not fields:
        raise ValueError("describes no model")
    sizes = {int(kind): sizes for kind, sizes in GGML_QUANT_SIZES.items()}
    for _ in range(tensors):
        skip(_STRING, 1)
        if not 0 < (dimensions := number("<I")) <= 4:
            raise ValueError("no shape of a tensor")
        elements = math.prod(number("<Q") for _ in range(dimensions))
        block, width = sizes.get(number("<I"), (1, 0))  # llama.cpp may know a newer type
        end = max(end, number("<Q") + elements * width // block)
    # The first part of a split model may have no tensor, and then needs no padding.
    return math.ceil(file.tell() / alignment) * alignment + end if tensors else file.tell()
