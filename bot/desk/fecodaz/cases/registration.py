"""A report finds its registered event by itself."""

from collections.abc import Iterable
from datetime import date, timedelta

from rapidfuzz.fuzz import token_set_ratio
from sqlmodel import col, select

from bot.desk.work import Work
from core.names import fold
from storage import cases, events
from storage.cases import Case
from storage.events import Event, EventCase

ALIKE = 85  # of 100; a category's name may add words to its festival's
SLACK = timedelta(days=1)
STILL_CHASED = timedelta(days=93)  # until the cut-off


def _likeness(event: Event, owner: str, name: str, start: date, end: date) -> tuple[bool, float, int] | None:
    """Higher is likelier. None if it is not that event."""
    last_day, is_theirs = event.end or event.start, event.arbiter == owner
    names = token_set_ratio(fold(event.name), fold(name))
    apart = min(abs(event.start - start), abs(last_day - end))
    overlap = event.start <= end and start <= last_day
    if (is_theirs and apart <= SLACK) or (names >= ALIKE and overlap):
        return is_theirs, names, -apart.days
    return None


def likeliest(candidates: Iterable[Event], owner: str, name: str, start: date, end: date) -> Event | None:
    alike = [
        (likeness, event) for event in candidates if (likeness := _likeness(event, owner, name, start, end))
    ]
    return max(alike, key=lambda each: each[0])[1] if alike else None


def registered_event(work: Work, owner: str, name: str, start: date, end: date) -> Event | None:
    near = select(Event).where(
        ~col(Event.cancelled), Event.start <= end + SLACK, col(Event.end) >= start - SLACK
    )
    return likeliest(work.db.exec(near), owner, name, start, end)


def awaited_event(work: Work, owner: str, day: date) -> Event | None:
    """For a crosstable that could not be read: the arbiter's only event that had ended and lacks a report."""
    ended = events.unreported(
        work.db, Event.arbiter == owner, col(Event.end).between(day - STILL_CHASED, day)
    )
    return ended[0] if len(ended) == 1 else None


def event_of(work: Work, case: Case) -> Event | None:
    return work.db.exec(select(Event).join(EventCase).where(EventCase.case_id == case.id)).first()


def link(work: Work, case: Case, event: Event | None) -> None:
    if event:
        work.db.merge(EventCase(case_id=case.id, event_id=event.id))
    elif linked := work.db.get(EventCase, case.id):
        work.db.delete(linked)


def link_late_registrations(work: Work) -> None:
    """An event that was registered, or moved, after its report came must not be chased."""
    begun = (Event.start <= work.today, col(Event.end) >= work.today - STILL_CHASED)
    unlinked = (col(Case.id).not_in(select(EventCase.case_id)), ~col(Case.voided))
    for event in events.unreported(work.db, *begun):
        near = (col(Case.start) <= (event.end or event.start) + SLACK, col(Case.end) >= event.start - SLACK)
        for case in cases.where(work.db, *near, *unlinked):
            if case.start and case.end and likeliest([event], case.owner, case.name, case.start, case.end):
                link(work, case, event)
