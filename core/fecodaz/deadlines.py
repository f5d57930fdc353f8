"""When a report is due, when it is too late, and the fine in between (3.12, 3.13)."""

from calendar import monthrange
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from fractions import Fraction

from core.fecodaz.calendar import BOGOTA, add_business_days, bogota_day
from core.tables import round_half_up

BUSINESS_DAYS_TO_REPORT = 3
MONTHS_TO_CUTOFF = 3
FINE_SHARE_OF_WAGE = Fraction(1, 4)
FIRST_PAIRING_BY = time(20)
REPORT_TO_FIDE_WITHIN = timedelta(weeks=2)


class Punctuality(StrEnum):
    ON_TIME = "on_time"
    LATE = "late"
    PAST_CUTOFF = "past_cutoff"


def due_date(last_day: date) -> date:
    """The last day to report without a fine, until midnight."""
    return add_business_days(last_day, BUSINESS_DAYS_TO_REPORT)


def cutoff_date(last_day: date) -> date:
    """The last day to report at all: the same day three months on, or that month's last."""
    year, month_index = divmod(last_day.year * 12 + last_day.month - 1 + MONTHS_TO_CUTOFF, 12)
    month = month_index + 1
    return date(year, month, min(last_day.day, monthrange(year, month)[1]))


def punctuality(last_day: date, sent: datetime) -> Punctuality:
    day = bogota_day(sent)
    if day <= last_day or day <= due_date(last_day):  # a mistyped year 9999 has no due date
        return Punctuality.ON_TIME
    return Punctuality.LATE if day <= cutoff_date(last_day) else Punctuality.PAST_CUTOFF


def fine_for(wage: int) -> int:
    """The fine in pesos, given the monthly minimum wage of the year of sending."""
    return round_half_up(wage * FINE_SHARE_OF_WAGE)


def first_pairing_due(first_day: date) -> datetime:
    """For a national or Grand Prix event (3.11)."""
    return datetime.combine(first_day - timedelta(days=1), FIRST_PAIRING_BY, BOGOTA)


def fide_due_date(last_day: date) -> date:
    """For an IRT, a TAEI or an ITT (art. 1 A)."""
    return last_day + REPORT_TO_FIDE_WITHIN
