"""What an arbiter is reminded of, from the first pairing to the report to FIDE."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from sqlmodel import col

from bot.desk.fecodaz.cases.dossier import outcome_of
from bot.desk.fecodaz.policy import known_wages
from bot.desk.fecodaz.reminders.outstanding import DAY, WEEK, Outstanding, case_button, name_of
from bot.desk.reminding import Reminder, end_of, morning
from bot.desk.work import Work
from bot.messages import reminders as texts
from bot.messages.findings.sentences import finding_lines
from bot.messages.reply import Button
from core.fecodaz.deadlines import (
    REPORT_TO_FIDE_WITHIN,
    cutoff_date,
    due_date,
    fide_due_date,
    fine_for,
    first_pairing_due,
)
from core.fecodaz.event_types import EVENT_TYPES
from storage import cases
from storage.cases import Case

INCOMPLETE_FOR = timedelta(days=3)
FINDINGS_SHOWN = 5
FIDE_NOTICE = timedelta(days=3)
INTERNATIONAL = [kind.name for kind in EVENT_TYPES.values() if kind.is_international]


def first_pairings(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    for event, _ in pending.unreported:
        if event.national and event.first_pairing_at is None:
            eve = event.start - DAY
            yield Reminder(
                f"first_pairing:{event.id}:{eve}",
                "first_pairing",
                event.arbiter,
                morning(work, eve),
                first_pairing_due(event.start),
                work.say(texts.FIRST_PAIRING, name=event.name, day=eve),
            )


def _fine(work: Work, wages: dict[int, int], year: int) -> str:
    if year in wages:
        return work.say(texts.FINE, fine=fine_for(wages[year]), year=year)
    return work.say(texts.FINE_UNKNOWN, year=year)


def reports(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    wages = known_wages(work.db)
    for event, end in pending.unreported:
        due, cutoff = due_date(end), cutoff_date(end)
        for kind, text, day, last_day in (
            ("event_ended", texts.ENDED, end + DAY, due),
            ("report_due", texts.DUE_TODAY, due, due),
            ("report_late", texts.LATE, due + DAY, cutoff),
            ("cutoff_near", texts.CUTOFF, cutoff - WEEK, cutoff),
        ):
            if day <= pending.last and pending.first <= last_day:
                fine = _fine(work, wages, max(day, pending.first).year)
                yield Reminder(
                    f"{kind}:{event.id}:{end}",
                    kind,
                    event.arbiter,
                    morning(work, day),
                    end_of(work, last_day),
                    work.say(text, name=event.name, end=end, due=due, cutoff=cutoff, fine=fine),
                    [Button(work.say(texts.EVENT_BUTTON, name=event.name), f"/torneo {event.id}")],
                    about=f"event:{event.id}",
                    late_since=end_of(work, due) if day > due else None,
                )


def cutoff_of(work: Work, case: Case) -> date:
    """From its sending, if its dates are missing or are themselves what must be mended."""
    sent = work.day_of(case.sent_at)
    cutoff = cutoff_date(min(case.end or sent, sent))
    return cutoff if cutoff >= sent else cutoff_date(sent)


def _missing(work: Work, case: Case) -> list[str]:
    findings = outcome_of(work, case).blocking
    lines = finding_lines(work.say, findings[:FINDINGS_SHOWN], work.settings.mail.address)
    if more := len(findings[FINDINGS_SHOWN:]):
        lines.append(work.say(texts.MORE_FINDINGS, count=more, case=case.number))
    return lines


def incomplete_cases(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    for case in pending.incomplete:
        cutoff = cutoff_of(work, case)
        for day in pending.days(work.day_of(case.verdict_since) + INCOMPLETE_FOR, WEEK):
            if max(day, pending.first) > cutoff:
                break
            yield Reminder(
                f"case_incomplete:{case.number}:{day}",
                "case_incomplete",
                case.owner,
                morning(work, day),
                end_of(work, cutoff),
                work.say(texts.INCOMPLETE, name=name_of(case), case=case.number, cutoff=cutoff),
                [case_button(work, case)],
                about=case.number,
                details=partial(_missing, work, case),
            )


def reports_to_fide(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    """One for each arbiter and last day, so that an event and the cases that report it share theirs."""
    recent = col(Case.end).between(pending.first - REPORT_TO_FIDE_WITHIN, pending.last)
    names: dict[tuple[str, date], list[str]] = defaultdict(list)
    for case in cases.where(work.db, recent, col(Case.kind).in_(INTERNATIONAL), ~col(Case.voided)):
        if case.end:
            names[case.owner, case.end].append(name_of(case))
    for event, end in pending.unreported:
        if event.kind in INTERNATIONAL and end <= pending.last:
            names[event.arbiter, end].append(event.name)
    for (arbiter, end), theirs in names.items():
        due = fide_due_date(end)
        quoted = [work.say(texts.QUOTED, name=name) for name in dict.fromkeys(theirs)]
        text = work.say(texts.FIDE, names=quoted, due=due)
        yield Reminder(
            f"fide_report:{end}",
            "fide_report",
            arbiter,
            morning(work, due - FIDE_NOTICE),
            end_of(work, due),
            text,
        )
