"""Every reminder of the resolution, for the sweep and for the agenda."""

from collections.abc import Iterator
from datetime import datetime

from bot.desk.fecodaz.lists import overdue
from bot.desk.fecodaz.reminders import arbiters, closing, digest, semesters
from bot.desk.fecodaz.reminders.outstanding import outstanding
from bot.desk.reminding import Reminder
from bot.desk.work import Work

SOURCES = (
    arbiters.first_pairings,
    arbiters.reports,
    arbiters.incomplete_cases,
    arbiters.reports_to_fide,
    closing.closing_lists,
    semesters.ending_semesters,
    digest.waiting_cases,
    digest.unanswered_objections,
    overdue.waiting_lists,
    digest.missing_wages,
    digest.stuck_messages,
)


def planned(work: Work, start: datetime, end: datetime) -> Iterator[Reminder]:
    pending = outstanding(work, start, end)
    for source in SOURCES:
        yield from source(work, pending)
