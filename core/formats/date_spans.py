"""Days and stretches of days as people announce them, with or without the year."""

import re
from datetime import date, timedelta

from core.formats.dates import LONGEST_DATE, MONTHS, read_date
from core.names import fold

_FROM_TODAY = {"ayer": -1, "yesterday": -1, "hoy": 0, "today": 0, "manana": 1, "tomorrow": 1}
_BETWEEN = re.compile(r" (?:al?|hasta|y|to|until|and|-) |–|(?:(?<=^\d)|(?<=^\d\d))-(?=\d\d? )")


def read_day(text: str, near: date) -> date | None:
    """With no year, the one that falls closest to `near`."""
    if (shift := _FROM_TODAY.get(fold(text))) is not None:
        return near + timedelta(days=shift)
    if whole := read_date(text):
        return whole
    days = (read_date(f"{text} {year}") for year in range(near.year - 1, near.year + 2))
    return min(filter(None, days), key=lambda day: abs(day - near), default=None)


def read_span(text: str, near: date) -> tuple[date, date] | None:
    """As in `del 6 al 8 de noviembre` or `30/10/2026 - 02/11/2026`, or one day alone."""
    if len(text) > LONGEST_DATE:
        return None
    first, *others = _BETWEEN.split(fold(text))
    end = read_day(others[-1] if others else first, near)
    if end is None or not others:
        return (end, end) if end else None
    names_month = any(word in MONTHS for word in first.split())
    if not names_month and (bare := re.fullmatch(r"\D*(\d\d?)(?:, ?\d\d?)*\D*", first)):
        start = read_date(f"{bare[1]}/{end.month}/{end.year}")
    else:
        start = read_day(first, end)
    return (start, end) if start else None
