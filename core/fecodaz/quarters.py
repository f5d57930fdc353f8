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
    def on(cls, moment: datetime) -> "Quarter":
        return cls.containing(bogota_day(moment))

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

    def until(self, end: "Quarter") -> list["Quarter"]:
        """From this one, and without `end`."""
        return [self.shifted(step) for step in range(4 * (end.year - self.year) + end.number - self.number)]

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
    def closes_at(self) -> datetime:
        """The first instant at which a report is too late for it."""
        return datetime.combine(self.dates.close + _DAY, time.min, BOGOTA)

    @property
    def dates(self) -> ListDates:
        return self.dates_after(None)

    def dates_after(self, provisional_on: date | None) -> ListDates:
        """A provisional list that came out late still has its week of objections."""
        eve = self.first_day - _DAY
        provisional = max(add_business_days(eve, 1), provisional_on or eve)
        until = provisional + OBJECTION_DAYS * _DAY
        last_day, hour = (until, _NOON) if until == self.final_by else (until + _DAY, time.min)
        return ListDates(
            close=add_business_days(eve, -BUSINESS_DAYS_BEFORE_CLOSE),
            provisional=provisional,
            objections_until=until,
            objections_end=datetime.combine(last_day, hour, BOGOTA),
            final_by=self.final_by,
        )
