"""The cells of an Excel workbook, as the text that a person would have typed."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time
from io import BytesIO
from itertools import islice
from zipfile import ZipFile

from townsfolk.files.text import NamedFile

Sheet = list[tuple[int, list[str]]]
"""The rows that have something in them, each with its number."""

UNPACKED_BYTES = 10_000_000
_LAST_ROW = 1_048_576  # Excel's own
_SHEETS = 20


def is_workbook(file: NamedFile) -> bool:
    return file.raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(file: NamedFile, height: int, width: int) -> list[Sheet]:
    """The visible ones. A formula gives the value that was saved with it. Raises ValueError."""
    name = repr(file.path.name)
    try:
        with ZipFile(BytesIO(file.raw)) as archive:
            unpacked = sum(part.file_size for part in archive.infolist())
        if unpacked <= UNPACKED_BYTES:
            return list(_sheets(file.raw, height, width))
    except Exception:  # a damaged workbook fails in zipfile, zlib, the XML parser or openpyxl, each in its own way
        cure = "Save it as .xlsx with no password, or as CSV."
        raise ValueError(f"{name} is not an .xlsx workbook that can be read. {cure}") from None
    raise ValueError(f"Unpacked, {name} passes the limit of {UNPACKED_BYTES:,} bytes. Save the sheet as CSV.")


def _sheets(raw: bytes, height: int, width: int) -> Iterator[Sheet]:
    from openpyxl import load_workbook  # slow to import, and seldom needed

    with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
        book = load_workbook(BytesIO(raw), read_only=True, data_only=True, keep_links=False)
        for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][:_SHEETS]:
            sheet.reset_dimensions()  # some programs state them wrongly
            rows = islice(sheet.iter_rows(max_col=width, values_only=True), _LAST_ROW)
            filled = ((number, row) for number, row in enumerate(rows, 1) if row.count(None) < len(row))
            yield [(number, list(map(_typed, row))) for number, row in islice(filled, height)]


def _typed(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time() else f"{value:%Y-%m-%d %H:%M:%S}"
    return f"{value:.15g}" if isinstance(value, float) else str(value)
