"""The quarterly lists and the dates of their cycle (art. 3 bis)."""

import re
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from core.fecodaz.calendar import BOGOTA, add_business_days, bogota_day

BUSINESS_DAYS_BEFORE_CLOSE = 3
OBJECTION_DAYS = 7
FINAL_DAY_OF_MONTH = 12

_NAME = re.compile(r"((?:19|20)[0-9]{2})-Q([1-4])", re.IGNORECASE)
_DAY = timedelta(days=1)
_CLOSES_WITHIN = timedelta(days=14)  # of its quarter, Holy Week included
_NOON = time(12)


@dataclass(frozen=True, slots=True)
class ListDates:
    close: date  # reports sent up to that day's midnight are in time
    provisional: date
    objections_until: date
    objections_end: datetime  # the first instant that is too late
    final_by: date


@dataclass(frozen=True, order=True, slots=True)
class Quarter:
    """A list, named for the quarter in which it comes out."""

    year: int
    number: int

    @classmethod
    def parse(cls, name: str) -> "Quarter | None":
        match = _NAME.fullmatch(name.strip())
        return cls(int(match[1]), int(match[2])) if match else None

    @classmethod
    def containing(cls, day: date) -> "Quarter":
        return cls(day.year, (day.month + 2) // 3)

    @classmethod
    def receiving(cls, sent: datetime) -> "Quarter":
        """The first list whose close a report sent at that instant meets."""
        day = bogota_day(sent)
        coming = cls.containing(day).next
        return coming.next if coming.has_closed_by(day) else coming

    @property
    def name(self) -> str:
        return f"{self.year}-Q{self.number}"

    @property
    def next(self) -> "Quarter":
        return self.shifted(1)

    @property
    def previous(self) -> "Quarter":
        return self.shifted(-1)

    def shifted(self, quarters: int) -> "Quarter":
        years, index = divmod(self.number - 1 + quarters, 4)
        return Quarter(self.year + years, index + 1)

    @property
    def first_day(self) -> date:
        return date(self.year, 3 * self.number - 2, 1)

    @property
    def final_by(self) -> date:
        """Known without the holidays, which are slow to load."""
        return self.first_day.replace(day=FINAL_DAY_OF_MONTH)

    def has_closed_by(self, day: date) -> bool:
        """The holidays are loaded only for a day near the close."""
        return day >= self.first_day or (day > self.first_day - _CLOSES_WITHIN and day > self.dates.close)

    @property
    def dates(self) -> ListDates:
        eve = self.first_day - _DAY
        provisional = add_business_days(eve, 1)
        final_by = self.final_by
        objections_until = min(provisional + OBJECTION_DAYS * _DAY, final_by)
        return ListDates(
            close=add_business_days(eve, -BUSINESS_DAYS_BEFORE_CLOSE),
            provisional=provisional,
            objections_until=objections_until,
            objections_end=min(
                datetime.combine(objections_until + _DAY, time.min, BOGOTA),
                datetime.combine(final_by, _NOON, BOGOTA),
            ),
            final_by=final_by,
        )
