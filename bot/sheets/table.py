"""The reader that every import shares: columns are declared, and typed rows and every defect come out."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from bot.sheets.columns import CellDefect, Column, Doubtful
from bot.sheets.date_order import DateOrder
from bot.sheets.grid import Grid, read_tabs
from bot.sheets.header import Header, find_header, missing_columns

__all__ = ["CellDefect", "Column", "Doubtful", "Row", "Sheet", "Table", "read_table", "tidy"]

T = TypeVar("T")

MAX_SHOWN_LENGTH = 80
BLANKS = {"", "-", "--", "---", "–", "—", "n/a", "n/d", "s/d", "null"}
INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202c\u2060\ufeff"))
FOOTER = re.compile(
    r"\W*((sub|gran |grand )?total(es|s)?|promedio|average|suma?|(generad|exportad|actualizad|elaborad)[oa]"
    r"|generated|exported|updated|p[aá]g(ina|e) \d+|(fuente|source|notas?|notes?)(?=:))\b",
    re.IGNORECASE,
)
SEPARATOR = re.compile(r"[,;\t|]")


@dataclass(frozen=True, slots=True)
class Row:
    row: int
    values: dict[str, Any]  # by column key; None for a blank, doubtful or absent cell


@dataclass(frozen=True, slots=True)
class Sheet(Generic[T]):
    rows: list[T]  # without those that have a blocking defect
    defects: list[CellDefect]
    ignored: tuple[str, ...] = ()  # headings that are no column of this import

    @property
    def blocked(self) -> bool:
        return any(defect.blocking for defect in self.defects)


Table = Sheet[Row]


def read_table(data: bytes, columns: Sequence[Column]) -> Table:
    """Reads the first sheet that has the required headings."""
    tabs = read_tabs(data)
    headed = [(tab, header) for tab in tabs if (header := find_header(tab.grid, columns))]
    if not headed:
        return Sheet([], [CellDefect("file.empty" if tabs else "file.unreadable", 0, "", "", True)])
    fitting = [(tab, header) for tab, header in headed if not header.missing(columns)]
    if not fitting:
        nearest = max((header for _, header in headed), key=lambda header: len(header.places))
        return Sheet([], missing_columns(nearest, columns))
    (tab, header), *others = [pair for pair in fitting if len(pair[0].grid) > pair[1].row] or fitting[:1]
    rows, defects = _Body(tab.grid, header, columns).read()
    defects += [CellDefect("sheet.ignored", 0, "", other.name, False) for other, _ in others]
    if not rows and not any(defect.blocking for defect in defects):
        defects.append(CellDefect("file.empty", 0, "", "", True))
    return Sheet(rows, sorted(defects, key=lambda defect: defect.row), header.ignored())


def tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell if cell.isprintable() else cell.translate(INVISIBLE))
    return " ".join(cell.split())


class _Body:
    """The rows under a header. They are read a column at a time, and each distinct cell only once."""

    def __init__(self, grid: Grid, header: Header, columns: Sequence[Column]) -> None:
        self.header = header
        self.columns = columns
        self.lines = {
            row: cells
            for row, cells in enumerate(grid[header.row :], start=header.row + 1)
            if "".join(cells).strip()
        }
        self.defects: dict[int, list[CellDefect]] = {}

    def read(self) -> tuple[list[Row], list[CellDefect]]:
        values = {column.key: self._values(column) for column in self.columns}
        self._check_shapes()
        left_out = self._set_aside_other_lines()
        for column in self.columns:
            if column.unique and column.key in self.header.places:
                self._check_unique(column, values[column.key], left_out)
        defects = [defect for listed in self.defects.values() for defect in listed]
        defects += self._rival_columns()
        left_out |= {defect.row for defect in defects if defect.blocking}
        rows = [
            Row(row, dict(zip(values, cells, strict=True)))
            for row, cells in zip(self.lines, zip(*values.values(), strict=True), strict=True)
            if row not in left_out
        ]
        return rows, defects

    def _note(self, code: str, row: int, heading: str, value: str, blocking: bool) -> None:
        defect = CellDefect(code, row, heading, tidy(value)[:MAX_SHOWN_LENGTH], blocking)
        self.defects.setdefault(row, []).append(defect)

    def _cells(self, place: int) -> list[str]:
        return [cells[place] if place < len(cells) else "" for cells in self.lines.values()]

    def _values(self, column: Column) -> list[object]:
        if column.key not in self.header.places:
            return [None] * len(self.lines)
        heading = self.header.heading(column.key)
        cells = self._cells(self.header.places[column.key][0])
        texts = {cell: tidy(cell) for cell in dict.fromkeys(cells)}
        order = DateOrder.of(texts.values()) if column.dates else None
        if order and order.is_month_first:
            self._note("column.month_first", self.header.row, heading, order.month_first[0], False)
        values: dict[str, object] = {}
        doubts: dict[str, str] = {}
        for cell, text in texts.items():
            try:
                values[cell] = _parse(column, text, order)
            except Doubtful as doubt:
                doubts[cell] = doubt.code
        for row, cell in zip(self.lines, cells, strict=True):
            if cell in doubts:
                self._note(doubts[cell], row, heading, cell, column.required or column.decisive)
        return list(map(values.get, cells))

    def _check_shapes(self) -> None:
        width = len(self.header.cells)
        needed = max((self.header.places[c.key][0] for c in self.columns if c.required), default=0)
        for row, cells in self.lines.items():
            if "\n" in "".join(cells) and (swollen := _holding_rows(cells, width)):
                self._note("row.open_quote", row, "", swollen, True)
            elif len(cells) > width and "".join(cells[width:]).strip():
                self._note("row.too_long", row, "", " ".join(cells[width:]), True)
            elif len(cells) <= needed and row not in self.defects:
                self._note("row.too_short", row, self.header.cells[needed], "", False)

    def _set_aside_other_lines(self) -> set[int]:
        """Repeated headers, totals and remarks. Only a line that fails as a row can be one of them."""
        aside = set()
        for row in [row for row in self.defects if row in self.lines]:
            cells, defects = self.lines[row], self.defects[row]
            if not any(defect.blocking for defect in defects):
                continue
            if self.header.is_repeated_in(cells):
                defects.clear()
                aside.add(row)
            elif _is_remark(cells, defects):
                defects.clear()
                self._note("row.skipped", row, "", " ".join(cells), False)
                aside.add(row)
        return aside

    def _check_unique(self, column: Column, values: list[object], left_out: set[int]) -> None:
        rows_by_value: dict[object, int] = {}
        repeated: dict[int, object] = {}
        for row, value in zip(self.lines, values, strict=True):
            if value is not None and row not in left_out:
                first = rows_by_value.setdefault(value, row)
                if first != row:
                    repeated[first] = repeated[row] = value
        for row, value in repeated.items():
            self._note("cell.repeated", row, self.header.heading(column.key), str(value), column.required)
        values[:] = [
            None if row in repeated else value for row, value in zip(self.lines, values, strict=True)
        ]

    def _rival_columns(self) -> Iterator[CellDefect]:
        for column in self.columns:
            places = self.header.places.get(column.key, [])
            for rival in places[1:]:
                cells = self._cells(rival)
                if any(cells) and cells != self._cells(places[0]):
                    used, other = self.header.heading(column.key), self.header.cells[rival]
                    yield CellDefect("column.repeated", self.header.row, used, other, column.required)


def _parse(column: Column, text: str, order: DateOrder | None) -> object:
    if text.lower() in BLANKS:
        if column.required and not column.may_be_blank:
            raise Doubtful("cell.blank")
        return None
    settled = order.as_day_first(text) if order else text
    if settled is None:
        raise Doubtful("date.order")
    return column.parse(settled)


def _holding_rows(cells: list[str], width: int) -> str | None:
    """A cell that has swallowed the lines after it, as one with an unclosed quote does."""
    for cell in cells:
        rest = cell.partition("\n")[2]
        if len(SEPARATOR.findall(rest)) >= max(width - 1, 1) or (rest and rest[-1] in ",;\t|"):
            return cell
    return None


def _is_remark(cells: list[str], defects: list[CellDefect]) -> bool:
    first, *others = [text for text in map(tidy, cells) if text] or [""]
    if FOOTER.match(first):
        return True
    # A lone sentence that fits no column. A lone name or number is a row that lacks its other cells.
    misfit = any(defect.value and defect.blocking for defect in defects)
    is_sentence = " " in first and not first[0].isdigit() and len(SEPARATOR.findall(first)) < 2
    return not others and misfit and is_sentence
