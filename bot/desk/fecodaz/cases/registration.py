"""The registered events that a report may be of."""

from collections.abc import Collection
from datetime import timedelta

from bot.desk.work import Work
from core.fecodaz.registrations import SLACK, Registration, registration_of
from core.fecodaz.report import Report
from storage import cases, events
from storage.cases import Case
from storage.events import Event

STILL_CHASED = timedelta(days=93)  # until the cut-off


def as_registration(
    event: Event, owner: str | None, reported: Collection[int] = (), came_later: bool = False
) -> Registration:
    return Registration(
        event.id,
        event.name,
        event.start,
        event.end or event.start,
        event.arbiter == owner,
        event.kind,
        event.liga,
        event.national,
        event.first_pairing_at,
        event.id in reported,
        came_later,
    )


def registrations_for(work: Work, case: Case | None, report: Report, owner: str | None) -> list[Registration]:
    start, end = report.dates.value if report.dates else (report.sent_day - STILL_CHASED, report.sent_day)
    near = events.between(work.db, start - SLACK, end + SLACK, also=report.declared.registration)
    if not near:
        return []
    reported = events.reported_among(work.db, [event.id for event in near], but=case.id if case else None)
    opened = cases.opened_at(work.db, case.id) if case else work.now
    return [
        as_registration(event, owner, reported, event.registered_at > opened and event.registered_by != owner)
        for event in near
    ]


def link_late_registrations(work: Work) -> None:
    """An event that was registered, or moved, after its report came must not be chased. The case does not change."""
    for event in events.unreported_between(work.db, work.today - STILL_CHASED, work.today):
        for case in events.unlinked_cases(work.db, event.start - SLACK, (event.end or event.start) + SLACK):
            candidates = [as_registration(event, case.owner)]
            if case.start and case.end and registration_of(candidates, case.name, case.start, case.end):
                events.link(work.db, case.id, event.id)
