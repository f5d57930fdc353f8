"""What an import asks of a spreadsheet, and what it can find wrong."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date


class Doubtful(Exception):
    """Raised by a column's parser, with a code of `bot.messages.sheets.CELL_DEFECTS`."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    headings: tuple[str, ...]  # the Spanish one, the English one, then synonyms
    parse: Callable[[str], object]  # gets tidy text, never a blank
    required: bool = False  # the column must be there, and a doubtful cell in it stops the import
    may_be_blank: bool = False  # for a required column; any other may always be blank
    decisive: bool = False  # for an optional column whose doubtful cells stop the import too
    unique: bool = False
    dates: bool = False  # the order of day and month is settled for the column as a whole
    examples: tuple[str | int | date | None, ...] = ()  # a column with none is left out of the template


@dataclass(frozen=True, slots=True)
class CellDefect:
    code: str
    row: int  # as the spreadsheet shows it; 0 for the whole file
    column: str  # the heading as the file spells it
    value: str
    blocking: bool


def headings(listed: str) -> tuple[str, ...]:
    return tuple(listed.split(", "))
