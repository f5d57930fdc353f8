"""A list of entrants: a table with headings, or lines as someone pasted them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from bot.sheets import players
from bot.sheets.columns import CellDefect, Column, headings
from bot.sheets.entrant_lines import Listed, read_lines
from bot.sheets.grid import XLS_MARK, ZIP_MARK, Grid, read_tabs
from bot.sheets.header import find_header
from bot.sheets.people import full_name
from bot.sheets.table import Row, read_table
from core.formats.text import decode

_WANTED = ("id", "name", "middle_name", "surname", "second_surname", "birth", "fide_id")
_FIDE_RATING = "elo fide, fide rating, elo internacional, elo int, rating int, rtg int, rtgi, irtg, eloi"
_OPTIONAL = (
    *(replace(each, required=False, unique=False) for each in players.COLUMNS if each.key in _WANTED),
    Column("fide_rating", headings(_FIDE_RATING), players.parse_rating),
)
# Swiss-Manager writes a zero where a player has no ID, and repeats the name in parts.
_NO_ID = re.compile(r"0+")
_HARMLESS = ("column.repeated", "row.too_short")


@dataclass(frozen=True)
class EntrantList:
    rows: list[Listed] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    defects: list[CellDefect] = field(default_factory=list)


def read_entrants(data: bytes) -> EntrantList | None:
    """None if the file is neither a spreadsheet nor text."""
    tabs = read_tabs(data)
    if columns := next((found for tab in tabs for found in _headed(tab.grid)), None):
        table = read_table(data, columns)
        rows = [listed for row in table.rows if (listed := _listed(row))]
        faulty = {defect.row for defect in table.defects if defect.code not in _HARMLESS}
        nameless = [
            CellDefect("cell.blank", row.row, columns[0].headings[0], "", True)
            for row in table.rows
            if row.row not in faulty and _listed(row) is None
        ]
        return EntrantList(
            rows, [], [each for each in table.defects if each.code not in _HARMLESS] + nameless
        )
    if data.startswith((ZIP_MARK, XLS_MARK)):
        lines = ["\t".join(cells) for tab in tabs for cells in tab.grid]
        return EntrantList(*read_lines(lines)) if tabs else None
    text = decode(data)
    is_text = text is not None and (tabs or '"' in text) and not text.startswith("%PDF-")
    return EntrantList(*read_lines(text.split("\n"))) if text and is_text else None


def _headed(grid: Grid) -> Iterator[Sequence[Column]]:
    """The columns to read, led by the one that says who each row is. A lone heading tops plain lines."""
    for key in ("name", "id"):
        leading = next(each for each in _OPTIONAL if each.key == key)
        columns = [
            replace(leading, required=True, may_be_blank=True),
            *(c for c in _OPTIONAL if c is not leading),
        ]
        header = find_header(grid, columns)
        if header and not header.missing(columns) and sum(map(bool, header.cells)) > 1:
            yield [replace(each, parse=_parse_id) if each.key == "id" else each for each in columns]


def _parse_id(text: str) -> str | None:
    return None if _NO_ID.fullmatch(text) else players.parse_id(text)


def _listed(row: Row) -> Listed | None:
    values = row.values
    name = full_name(values) if values["name"] else values["surname"] or ""
    numbers = tuple(filter(None, (values["fide_id"], values["id"])))
    typed = name or " ".join(numbers)
    return Listed(typed, name, numbers, (), values["birth"], values["fide_rating"]) if typed else None
