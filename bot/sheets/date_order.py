"""Dates are day-first, unless their column shows otherwise."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

NUMERIC = re.compile(r"(\d{1,2}) ?[-/. ] ?(\d{1,2}) ?[-/. ] ?(\d{4}|\d{2})(?: .*)?")
ISO = re.compile(r"\d{4}-(\d\d)-(\d\d)")
DAY_FIRST_PER_SLIP = 10  # among this many plainly day-first dates, a month-first one is a slip of the finger


@dataclass(frozen=True, slots=True)
class DateOrder:
    """The dates of a column that can be read in one order only."""

    day_first: int
    month_first: list[str]

    @classmethod
    def of(cls, texts: Iterable[str]) -> "DateOrder":
        dates = [(int(found[1]), int(found[2]), text) for text in texts if (found := NUMERIC.fullmatch(text))]
        return cls(
            sum(0 < second <= 12 < first <= 31 for first, second, _ in dates),
            [text for first, second, text in dates if 0 < first <= 12 < second <= 31],
        )

    @property
    def is_day_first(self) -> bool:
        return len(self.month_first) * DAY_FIRST_PER_SLIP <= self.day_first

    @property
    def is_month_first(self) -> bool:
        return len(self.month_first) > 1 and not self.day_first

    def as_day_first(self, text: str) -> str | None:
        """None when the column leaves it open which number is the day."""
        numeric = NUMERIC.fullmatch(text)
        if numeric and self.is_month_first:
            return f"{numeric[2]}/{numeric[1]}/{numeric[3]}"
        if numeric and int(numeric[1]) <= 12 < int(numeric[2]) <= 31:
            return None
        # A day-first Excel turns the month-first dates that it can into wrong dates of its own.
        found = numeric or ISO.fullmatch(text)
        if found and not self.is_day_first:
            first, second = int(found[1]), int(found[2])
            return None if first != second and 0 < first <= 12 and 0 < second <= 12 else text
        return text
