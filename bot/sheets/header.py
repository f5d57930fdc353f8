"""Finds the row of headings under any title, and which of them is which column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from bot.sheets.columns import CellDefect, Column
from bot.sheets.grid import Grid
from core.names import fold

MAX_TITLE_ROWS = 100
MAX_HEADING_LENGTH = 80
FORMAT_HINT = re.compile(r"\((?:[dmay/ .-]+|m ?/ ?f|opcional|optional|obligatorio|required)\)", re.IGNORECASE)
FILLERS = {"de", "del", "of", "la"}


@dataclass(frozen=True, slots=True)
class Header:
    row: int
    cells: list[str]
    places: dict[str, list[int]]  # by column key, the best heading first

    def heading(self, key: str) -> str:
        return self.cells[self.places[key][0]]

    def missing(self, columns: Sequence[Column]) -> list[Column]:
        return [column for column in columns if column.required and column.key not in self.places]

    def ignored(self) -> tuple[str, ...]:
        used = {place for places in self.places.values() for place in places}
        return tuple(cell for place, cell in enumerate(self.cells) if cell and place not in used)

    def is_repeated_in(self, cells: list[str]) -> bool:
        return all(
            place < len(cells) and heading_key(cells[place]) == heading_key(self.cells[place])
            for place, *_ in self.places.values()
        )


def heading_key(heading: str) -> str:
    words = re.findall(r"[^\W_]+", FORMAT_HINT.sub("", heading[:MAX_HEADING_LENGTH]).replace("\u0301", ""))
    spelled = (word if word.isascii() else fold(word) for word in words)
    return "".join(word for word in map(str.lower, spelled) if word not in FILLERS)


def find_header(grid: Grid, columns: Sequence[Column]) -> Header | None:
    """The first row with every required heading, else the nearest to that. None for an empty sheet."""
    known = {
        heading_key(heading): (rank, column.key)
        for column in columns
        for rank, heading in reversed(list(enumerate(column.headings)))
    }
    filled = ((row, cells) for row, cells in enumerate(grid, start=1) if "".join(cells).strip())
    candidates = []
    for row, cells in islice(filled, MAX_TITLE_ROWS):
        header = _as_header(row, cells, known)
        if not header.missing(columns):
            return header
        candidates.append(header)
    return max(candidates, key=lambda h: (len(h.places), len(h.ignored())), default=None)


def _as_header(row: int, cells: list[str], known: dict[str, tuple[int, str]]) -> Header:
    found = [(known[key], place) for place, cell in enumerate(cells) if (key := heading_key(cell)) in known]
    places: dict[str, list[int]] = {}
    for (_, key), place in sorted(found):
        places.setdefault(key, []).append(place)
    return Header(row, [" ".join(cell.split()) for cell in cells], places)


def missing_columns(header: Header, columns: Sequence[Column]) -> list[CellDefect]:
    found = ", ".join(filter(None, header.cells))[:300]
    return [
        CellDefect("column.missing", header.row, " / ".join(dict.fromkeys(column.headings[:2])), found, True)
        for column in header.missing(columns)
    ]
