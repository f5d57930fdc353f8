"""Dates as people type them."""

import re
from datetime import date
from typing import Literal

from core.birth import Birth

Order = Literal["dmy", "ymd", "mdy", "ydm"]

YEARS = range(1000, 2200)
BIRTH_YEARS = range(1890, 2200)
FIRST_SHORT_YEAR = 1940  # 39 is 2039 and 40 is 1940
LONGEST_DATE = 80

MONTH_NAMES = (
    "enero january",
    "febrero february",
    "marzo march",
    "abril april",
    "mayo may",
    "junio june",
    "julio july",
    "agosto august",
    "septiembre setiembre september",
    "octubre october",
    "noviembre november",
    "diciembre december",
)
MONTHS = {
    name[:length]: month
    for month, names in enumerate(MONTH_NAMES, start=1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
CLOCK = re.compile(r"(?:t|\b)\d{1,2}:\d\d.*")
DOTTED_YEAR = re.compile(r"(?<![\d.])([12])\.(\d{3})(?!\d)")  # Colombians write 2.026


def read_date(text: str) -> date | None:
    """A whole date. In figures it is day first, unless a four-digit year leads."""
    readings = date_readings(text)
    leads_with_year = re.match(r"\D*\d{4}", text)
    return readings.get("dmy") or (readings.get("ymd") if leads_with_year else None)


def read_birth(text: str) -> Birth | None:
    """A birth date, or its year where day and month are absent or zeros."""
    if day := read_date(text):
        return Birth.on(day) if day.year in BIRTH_YEARS else None
    known = [number for number in _numbers(_plain(text)) if int(number)]
    years = [int(number) for number in known if len(number) == 4]
    if len(years) == 1 and len(known) < 3 and years[0] in BIRTH_YEARS:
        return Birth(years[0])
    return None


def date_readings(text: str) -> dict[Order, date]:
    """The day that the text names in each order of its parts that makes sense."""
    plain = _plain(text)
    numbers = _numbers(plain)
    months = [MONTHS[word] for word in re.findall(r"[^\W\d]+", plain) if word in MONTHS]
    if months and len(numbers) == 2:
        return _named_month(months[-1], *numbers)  # the last, since "mar" is also a Tuesday
    if len(numbers) == 1 and len(digits := numbers[0]) == 8:
        year_first = _in_figures([digits[:4], digits[4:6], digits[6:]])
        return year_first if "ymd" in year_first else _in_figures([digits[:2], digits[2:4], digits[4:]])
    return _in_figures(numbers) if len(numbers) == 3 else {}


def _plain(text: str) -> str:
    text = text.strip().lower()
    return DOTTED_YEAR.sub(r"\1\2", CLOCK.sub("", text)) if len(text) <= LONGEST_DATE else ""


def _numbers(plain: str) -> list[str]:
    return re.findall("[0-9]+", plain)


def _named_month(month: int, first: str, second: str) -> dict[Order, date]:
    year, day = (first, second) if len(first) == 4 else (second, first)
    found = _day(year, str(month), day)
    return dict.fromkeys(("dmy", "ymd", "mdy", "ydm"), found) if found else {}


def _in_figures(numbers: list[str]) -> dict[Order, date]:
    first, second, third = numbers
    readings: dict[Order, date | None] = {
        "dmy": _day(third, second, first),
        "ymd": _day(first, second, third),
        "mdy": _day(third, first, second),
        "ydm": _day(first, third, second),
    }
    return {order: day for order, day in readings.items() if day}


def _day(year: str, month: str, day: str) -> date | None:
    if len(year) not in (2, 4) or len(month) > 2 or len(day) > 2:
        return None
    full_year = int(year) if len(year) == 4 else FIRST_SHORT_YEAR + (int(year) - FIRST_SHORT_YEAR) % 100
    try:
        return date(full_year, int(month), int(day)) if full_year in YEARS else None
    except ValueError:
        return None
