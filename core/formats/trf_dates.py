"""A crosstable's dates. Programs differ on the order of the figures, so they are settled together."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from core.formats.dates import Order, date_readings
from core.formats.defects import Defect, DefectCode, defect
from core.formats.trf_rows import CELL_WIDTH, FIRST_CELL

LONGEST_EVENT = timedelta(days=366)
HEADER_ORDERS: tuple[Order, ...] = ("dmy", "ymd", "mdy")
# How far each order of record 132 departs from the standard.
ROUND_ORDERS: dict[Order, int] = {"ymd": 0, "dmy": 1, "mdy": 1, "ydm": 2}
ROUND_DATE = re.compile(
    r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.] ?\d\d?[-/.] ?(?:\d{4}|\d\d?)"
    r"|\d\d? (?:de )?[a-z]{3,10}\.? (?:de )?\d{2,4}|[a-z]{3,10}\.? \d\d?, \d{4}|[^\s,;]+",
    re.IGNORECASE,
)


class Field(NamedTuple):
    line: int
    text: str


@dataclass(frozen=True, slots=True)
class Dates:
    start: date | None
    end: date | None
    rounds: tuple[date | None, ...]


def read_dates(
    start: Field, end: Field, round_lines: list[Field], rounds: int, defects: list[Defect]
) -> tuple[Dates, tuple[date, date] | None]:
    """The likeliest reading, and start and end in another that fits as well. Adds defects to the list."""
    fields = _round_fields(round_lines, rounds)
    round_readings = [date_readings(field.text) for field in fields]
    costs: dict[Dates, tuple[int, ...]] = {}
    for header_order, round_order in product(HEADER_ORDERS, ROUND_ORDERS):
        days = tuple(readings.get(round_order) for readings in round_readings)
        dates = Dates(_header_date(start, header_order), _header_date(end, header_order), days)
        costs.setdefault(dates, (*_cost(dates), ROUND_ORDERS[round_order]))
    least = min(costs.values())
    best, *rivals = (dates for dates, cost in costs.items() if cost == least)
    defects += _header_defects(best, start, end) + _round_defects(best, fields)
    return best, _other_reading(best, rivals)


def _header_date(field: Field, order: Order) -> date | None:
    readings = date_readings(field.text)
    if re.match(r"\d{4}", field.text) and "dmy" not in readings:
        return readings.get("ymd") or readings.get("ydm")
    return readings.get(order)


def _round_fields(lines: list[Field], rounds: int) -> list[Field]:
    """One field a round: by its column where the dates stand above their rounds, else in turn."""
    fields: dict[int, Field] = {}
    index = -1
    for line, text in lines:
        column = FIRST_CELL - CELL_WIDTH
        for found in ROUND_DATE.finditer(text):
            if re.search(r"\d", found[0]):
                index += max(
                    1, round((found.start() - column) / CELL_WIDTH) if len(found[0]) <= CELL_WIDTH else 1
                )
                column = found.start()
                fields[index] = Field(line, found[0])
    return [fields.get(index, Field(0, "")) for index in range(rounds)] if fields else []


def _cost(dates: Dates) -> tuple[int, bool, int]:
    start, end = dates.start, dates.end
    implausible = bool(start and end and not start <= end <= start + LONGEST_EVENT)
    misfits = sum(day is None or not (start or day) <= day <= (end or day) for day in dates.rounds)
    known = [day for day in (start, *dates.rounds, end) if day]
    scattered = bool(known) and max(known) - min(known) > LONGEST_EVENT
    return (start is None) + (end is None), implausible, misfits + scattered


def _other_reading(best: Dates, rivals: list[Dates]) -> tuple[date, date] | None:
    if not (best.start and (end := best.end)) or best.start > end:
        return None
    others = {(rival.start, rival.end) for rival in rivals if rival.start and rival.end} - {(best.start, end)}
    return min(others, key=lambda other: (abs(other[1] - end), other), default=None)


def _header_defects(dates: Dates, start: Field, end: Field) -> list[Defect]:
    if dates.start and dates.end and dates.start > dates.end:
        return [
            defect(DefectCode.TRF_ENDS_BEFORE_START, end.line, start=str(dates.start), end=str(dates.end))
        ]
    return [
        defect(DefectCode.TRF_DATE, field.line, found=field.text)
        for field, day in ((start, dates.start), (end, dates.end))
        if day is None and field.text.strip(" 0/.-?")
    ]


def _round_defects(dates: Dates, fields: list[Field]) -> list[Defect]:
    start, end = dates.start, dates.end
    backwards = bool(start and end and start > end)
    defects = []
    for number, ((line, text), day) in enumerate(zip(fields, dates.rounds, strict=True), start=1):
        if day is None and re.search("[1-9]", text):
            defects.append(defect(DefectCode.TRF_ROUND_DATE, line, round=number, found=text))
        elif day and start and day < start and not backwards:
            defects.append(
                defect(DefectCode.TRF_ROUND_BEFORE_START, line, round=number, day=str(day), start=str(start))
            )
        elif day and end and day > end and not backwards:
            defects.append(
                defect(DefectCode.TRF_ROUND_AFTER_END, line, round=number, day=str(day), end=str(end))
            )
    return defects
