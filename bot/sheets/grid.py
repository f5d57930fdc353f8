"""The cells of a CSV file or a workbook, as text, with rows where the spreadsheet shows them."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from bot.files.limits import MAX_FILE_BYTES, MB
from core.formats.text import decode

Cell = str  # a whole number has no decimals, a date is ISO, an empty cell is ""
Grid = list[list[Cell]]

MAX_WORKBOOK_BYTES = 500 * MB  # unpacked; 100,000 players take 35 MB as XLSX and 110 MB as ODS
MAX_CELLS = 30_000_000
ZIP_MARK, XLS_MARK = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DAMAGED_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)

# A comma weighs less, since names and numbers hold commas too.
SEPARATOR_WEIGHTS = {",": 1, ";": 2, "\t": 2, "|": 2}
SAMPLE_ROWS = 200
SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*\n', re.IGNORECASE)
CONTROL_CHARACTER = re.compile(r"[\x00-\x08]")
FORMULA_START = re.compile(r"'*[=+\-@\t\r]")
# How programs keep a CSV cell as text: '=1+1 and ="001001".
GUARDED = re.compile(rf"""'({FORMULA_START.pattern}.*)|="([^"]*)"\Z""", re.DOTALL)
FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"[^<>]*(?<!/)>')
FAR_COLUMN = re.compile(rb'<c r="[A-Z]{2}')


@dataclass(frozen=True, slots=True)
class Tab:
    name: str
    grid: Grid


def read_grid(data: bytes) -> Grid | None:
    """The fullest sheet of the file. None if it is no spreadsheet; plain text reads as one column."""
    tabs = read_tabs(data)
    return max((tab.grid for tab in tabs), key=len) if tabs else None


def read_tabs(data: bytes) -> list[Tab]:
    """Every sheet, visible ones first. None at all if the file is unreadable or past the limits."""
    if len(data) > MAX_FILE_BYTES:
        return []
    return _workbook(data) if data.startswith((ZIP_MARK, XLS_MARK)) else _delimited(data)


def _workbook(data: bytes) -> list[Tab]:
    from python_calamine import CalamineError, CalamineWorkbook, CellError, SheetVisibleEnum

    try:
        if data.startswith(ZIP_MARK) and _too_large(data):
            return []
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        tabs = []
        for about in sorted(book.sheets_metadata, key=lambda s: s.visible != SheetVisibleEnum.Visible):
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
            grid = [[c.value if isinstance(c, CellError) else _text(c) for c in row] for row in rows]
            tabs.append(Tab(about.name, grid))
    except (CalamineError, OSError, ValueError, OverflowError, *DAMAGED_ZIP):
        return []
    return tabs


def _too_large(data: bytes) -> bool:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        return sum(part.file_size for part in parts) > MAX_WORKBOOK_BYTES or any(
            _too_spread(archive.read(part)) for part in parts if part.filename.startswith("xl/worksheets/")
        )


def _too_spread(sheet: bytes) -> bool:
    """Calamine fills the whole rectangle, so one stray cell in a far corner would take all the memory."""
    if not FAR_COLUMN.search(sheet):
        return False
    width = height = 0
    for cell in FILLED_CELL.finditer(sheet):
        width = max(width, sum((letter - 64) * 26**place for place, letter in enumerate(cell[1][::-1])))
        height = max(height, int(cell[2]))
    return width * height > MAX_CELLS


def _text(value: object) -> Cell:
    if isinstance(value, str):
        return value
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:  # Excel keeps 15 digits
        return str(int(value))
    if isinstance(value, float) and value.is_integer():
        return f"{value:E}"
    return str(value.date() if isinstance(value, datetime) else value)


def _delimited(data: bytes) -> list[Tab]:
    text = decode(data)
    if text is None or CONTROL_CHARACTER.search(text) or text.startswith("%PDF-"):
        return []
    text = text.rstrip("\x1a")
    try:
        if declared := SEPARATOR_LINE.match(text):
            grid = list(_split(text[declared.end() :], declared[1]))
        else:
            grid = list(_split(text, max(SEPARATOR_WEIGHTS, key=lambda mark: _weight(text[:50_000], mark))))
    except (csv.Error, ValueError):
        return []
    if "'" in text or '="' in text:
        grid = [[_unguarded(cell) for cell in row] for row in grid]
    return [Tab("", grid)]


def _split(text: str, separator: str) -> Iterator[list[Cell]]:
    return csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)


def _weight(sample: str, separator: str) -> int:
    rows = islice(filter(None, _split(sample, separator)), SAMPLE_ROWS)
    return SEPARATOR_WEIGHTS[separator] * sum(len(row) - 1 for row in rows)


def _unguarded(cell: Cell) -> Cell:
    guarded = GUARDED.match(cell)
    return (guarded[1] or guarded[2]) if guarded else cell
