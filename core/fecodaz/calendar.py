"""Bogotá days and Colombia's business days."""

from datetime import date, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

BOGOTA = ZoneInfo("America/Bogota")

_SATURDAY = 5


def bogota_day(instant: datetime) -> date:
    """The day on Bogotá's clocks. A time with no zone is already Bogotá's."""
    return (instant.astimezone(BOGOTA) if instant.tzinfo else instant).date()


def is_business_day(day: date) -> bool:
    return day.weekday() < _SATURDAY and day not in _public_holidays(day.year)


def add_business_days(day: date, n: int) -> date:
    """The nth business day after `day`, or before it when n is negative. `day` itself never counts."""
    step = timedelta(days=1 if n > 0 else -1)
    for _ in range(abs(n)):
        day += step
        while not is_business_day(day):
            day += step
    return day


@cache
def _public_holidays(year: int) -> frozenset[date]:
    import holidays  # slow to import, and most commands never need it

    return frozenset(holidays.country_holidays("CO", years=year))
