"""The bulky values of a run, compressed one by one with dictionaries that are learnt from the run itself.

A packed value is one byte that numbers its row in `dictionaries`, then a Zstandard frame without its magic number.
"""

import sqlite3
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import zstandard

_LONGEST = 1 << 24
"""Bytes. No real value comes near it, and a run may be someone else's."""
_ZLIB = 0x78
"""The first byte of a prompt that was saved before there was a dictionary for it. No dictionary has this number."""
_FIRST_LESSON = 100_000
"""Bytes to see before the first dictionary is learnt. Each later one waits four times as long as the last."""
_SAMPLES = 2_000
_LARGEST_DICTIONARY = 64_000
_BARE = zstandard.FORMAT_ZSTD1_MAGICLESS
_SETTINGS = zstandard.ZstdCompressionParameters.from_level(
    7, source_size=4_000, dict_size=_LARGEST_DICTIONARY, format=_BARE, write_content_size=False, write_dict_id=False
)


class Unreadable(sqlite3.DatabaseError):
    def __init__(self) -> None:
        super().__init__("a value cannot be unpacked")


@dataclass
class _Column:
    lessons: int
    number: int = 0
    compressor: zstandard.ZstdCompressor | None = None
    seen: int = 0
    samples: deque[bytes] = field(default_factory=lambda: deque(maxlen=_SAMPLES))


class Packer:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._columns: dict[str, _Column] = {}
        self._decompressors: dict[int, zstandard.ZstdDecompressor] = {}

    def pack(self, column: str, text: str) -> bytes | None:
        """None until the column has held enough to learn from."""
        known, content = self._columns.get(column) or self._load(column), text.encode(errors="replace")
        known.samples.append(content)
        known.seen += len(content)
        if known.seen >= _FIRST_LESSON * 4**known.lessons:
            self._learn(column, known)
        return bytes([known.number]) + known.compressor.compress(content) if known.compressor and content else None

    def pack_prompt(self, prompt: str) -> bytes:
        return self.pack("prompt", prompt) or zlib.compress(prompt.encode(errors="replace"))

    def unpack(self, value: bytes | str) -> str:
        if isinstance(value, str):
            return value
        try:
            if value[0] == _ZLIB:
                return zlib.decompressobj().decompress(value, _LONGEST).decode(errors="replace")
            reader = self._decompressor(value[0]).stream_reader(value[1:])
            content = reader.read(1 << 13)
            if len(content) == 1 << 13:
                content += reader.read(_LONGEST)
        except (zlib.error, zstandard.ZstdError, IndexError, TypeError) as error:
            raise Unreadable from error
        if not content:  # as a frame that is cut short gives
            raise Unreadable
        return content.decode(errors="replace")

    def _decompressor(self, number: int) -> zstandard.ZstdDecompressor:
        if number not in self._decompressors:
            content = self._db.execute("SELECT content FROM dictionaries WHERE id = ?", (number,)).fetchone()[0]
            self._decompressors[number] = zstandard.ZstdDecompressor(
                zstandard.ZstdCompressionDict(content), max_window_size=_LONGEST, format=_BARE
            )
        return self._decompressors[number]

    def _load(self, column: str) -> _Column:
        rows = self._db.execute("SELECT id, content FROM dictionaries WHERE name = ? ORDER BY id", (column,)).fetchall()
        known = self._columns[column] = _Column(len(rows))
        if rows:
            known.number, known.compressor = rows[-1][0], _compressor(rows[-1][1])
        return known

    def _learn(self, column: str, known: _Column) -> None:
        known.seen, size = 0, min(_LARGEST_DICTIONARY, sum(map(len, known.samples)) // 8)
        # Too few samples, or too alike, teach nothing.
        with suppress(zstandard.ZstdError):
            content = zstandard.train_dictionary(size, list(known.samples), k=200, d=8).as_bytes()
            row = self._db.execute("INSERT INTO dictionaries VALUES (NULL, ?, ?)", (column, content))
            known.lessons, known.number, known.compressor = known.lessons + 1, row.lastrowid or 0, _compressor(content)


def _compressor(content: bytes) -> zstandard.ZstdCompressor:
    dictionary = zstandard.ZstdCompressionDict(content)
    dictionary.precompute_compress(compression_params=_SETTINGS)
    return zstandard.ZstdCompressor(dict_data=dictionary, compression_params=_SETTINGS)
