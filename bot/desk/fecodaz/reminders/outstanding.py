"""What reminders are about, read so that old events and cases cost nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from sqlmodel import col

from bot.desk.work import Work
from bot.messages import reminders as texts
from bot.messages.reply import Button
from storage import cases, events
from storage.cases import Case
from storage.events import Event

DAY = timedelta(days=1)
WEEK = timedelta(days=7)
LONGEST_TO_CUTOFF = timedelta(days=93)


@dataclass(frozen=True)
class Outstanding:
    """As of a span of time, for which reminders are wanted."""

    start: datetime
    first: date
    last: date
    unreported: Sequence[tuple[Event, date]]  # each with its last day
    incomplete: Sequence[Case]

    def days(self, since: date, step: timedelta = DAY) -> Iterator[date]:
        """`since` and every step after it, from the last one on or before the span's first day."""
        day = since + max(0, (self.first - since) // step) * step
        while day <= self.last:
            yield day
            day += step


def outstanding(work: Work, start: datetime, end: datetime) -> Outstanding:
    first, last = work.day_of(start), work.day_of(end)
    recent = col(Event.end).between(first - LONGEST_TO_CUTOFF, date.max - LONGEST_TO_CUTOFF)
    unreported = events.unreported(work.db, recent, col(Event.start) <= last + WEEK)
    incomplete = cases.awaiting_their_arbiters(work.db)
    return Outstanding(start, first, last, [(each, each.end) for each in unreported if each.end], incomplete)


def name_of(case: Case) -> str:
    return case.name or case.number


def case_button(work: Work, case: Case) -> Button:
    return Button(work.say(texts.CASE_BUTTON, case=case.number), f"/caso {case.number}")
