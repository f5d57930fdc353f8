"""Which registered event a report is of."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from core.fecodaz.event_names import event_names_agree, name_key

SLACK = timedelta(days=1)


@dataclass(frozen=True)
class Registration:
    id: int
    name: str
    start: date
    end: date
    is_the_senders: bool  # it names the report's sender as its arbiter
    kind: str | None = None
    liga: str | None = None
    national: bool = False
    first_pairing_at: datetime | None = None
    is_reported: bool = False  # by another case
    came_later: bool = False  # someone else registered it after the report had come

    def days_from(self, start: date, end: date) -> timedelta:
        return min(abs(self.start - start), abs(self.end - end))

    def falls_on(self, start: date, end: date) -> bool:
        overlaps = self.start <= end and start <= self.end
        return overlaps or (self.is_the_senders and self.days_from(start, end) <= SLACK)


def registration_of(
    candidates: Iterable[Registration], name: str, start: date, end: date
) -> Registration | None:
    """The likeliest of those whose dates and name both agree."""
    agreeing = [
        each for each in candidates if each.falls_on(start, end) and event_names_agree(each.name, name)
    ]
    return min(
        agreeing,
        key=lambda each: (
            not each.is_the_senders,
            name_key(each.name) != name_key(name),
            each.days_from(start, end),
            -len(each.name),
        ),
        default=None,
    )


def unreported_on(candidates: Iterable[Registration], start: date, end: date) -> list[Registration]:
    """The sender's events of those days that lack a report."""
    return [
        each
        for each in candidates
        if each.is_the_senders and not each.is_reported and each.falls_on(start, end)
    ]
