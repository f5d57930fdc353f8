"""Tables written for a spreadsheet. What people typed stays text and never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal

from bot.messages.text import Language
from bot.sheets.grid import FORMULA_START

Value = str | int | float | Decimal | date | None

MAX_COLUMN_WIDTH = 60
ROWS_MEASURED = 1_000
MAX_SHEET_NAME = 31
NOT_IN_SHEET_NAME = re.compile(r"[\[\]:*?/\\'\x00-\x1f]")


def write_csv(headings: Sequence[str], rows: Iterable[Sequence[Value]], language: Language = "es") -> bytes:
    """UTF-8 with its mark. A Spanish Excel splits at semicolons and an English one at commas."""
    separator, decimal_mark = (";", ",") if language == "es" else (",", ".")
    out = io.StringIO()
    writer = csv.writer(out, delimiter=separator)
    writer.writerows([_csv_cell(value, decimal_mark) for value in row] for row in (headings, *rows))
    return out.getvalue().encode("utf-8-sig")


def _csv_cell(value: Value, decimal_mark: str) -> Value:
    if isinstance(value, str):
        return "'" + value if FORMULA_START.match(value) else value
    if isinstance(value, float | Decimal):
        return str(value).replace(".", decimal_mark)
    return f"{value:%Y-%m-%d %H:%M}" if isinstance(value, datetime) else value


def write_xlsx(
    headings: Sequence[str], rows: Iterable[Sequence[Value]], title: str, notes: Sequence[str] = ()
) -> bytes:
    """One sheet named `title`, and another for any notes, named by the first.

    A time is written as its own zone's clock shows it.
    """
    import xlsxwriter

    table = list(rows)
    out = io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True, "remove_timezone": True}) as book:
        sheet = book.add_worksheet(NOT_IN_SHEET_NAME.sub(" ", title)[:MAX_SHEET_NAME].strip() or None)
        bold = book.add_format({"bold": True, "bottom": 1})
        day, moment = (book.add_format({"num_format": f}) for f in ("yyyy-mm-dd", "yyyy-mm-dd hh:mm"))
        for place, heading in enumerate(headings):
            sheet.write_string(0, place, heading, bold)
            sheet.set_column(place, place, _width(heading, table, place))
        for line, row in enumerate(table, start=1):
            for place, value in enumerate(row):
                if value is None or value == "":
                    continue
                if isinstance(value, str):
                    sheet.write_string(line, place, value)
                elif isinstance(value, date):
                    sheet.write_datetime(line, place, value, moment if isinstance(value, datetime) else day)
                else:
                    sheet.write_number(line, place, value)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(table), len(headings) - 1)
        if notes:
            aside = book.add_worksheet(notes[0])
            aside.set_column(0, 0, 2 * MAX_COLUMN_WIDTH, book.add_format({"text_wrap": True}))
            for line, note in enumerate(notes[1:]):
                aside.write_string(line, 0, note)
    return out.getvalue()


def _width(heading: str, table: list[Sequence[Value]], place: int) -> int:
    lengths = (len(str(row[place] or "")) for row in table[:ROWS_MEASURED] if place < len(row))
    return min(max([len(heading) + 2, *lengths]) + 2, MAX_COLUMN_WIDTH)  # a heading has its filter button
