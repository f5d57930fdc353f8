"""Articles 3.11 to 3.14: the first pairing, the due date, the fine and the cut-off."""

from collections.abc import Iterator

from core.fecodaz.deadlines import Punctuality, cutoff_date, first_pairing_due, punctuality
from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report


def sure_punctuality(report: Report) -> Punctuality:
    """How late the report is beyond doubt. What rests on a guess or a disputed send time is left to a person."""
    if report.dates is None or report.dates.guessed or report.has_another_case:
        return Punctuality.ON_TIME
    return punctuality(report.dates.value[1], report.claimed or report.sent)


def fine_of(report: Report) -> int | None:
    """None when a fine is owed and that year's minimum wage is not known."""
    if sure_punctuality(report) is Punctuality.ON_TIME or report.rulings.fine_waived:
        return 0
    return report.late_fine


def is_past_cutoff(report: Report) -> bool:
    return sure_punctuality(report) is Punctuality.PAST_CUTOFF and not report.rulings.cutoff_lifted


def sent_in_time(report: Report) -> Iterator[Finding]:
    if (table := report.crosstable) is None:
        return
    if report.dates is None:
        yield found(Code.DATES_MISSING)
        return
    end = report.dates.value[1]
    standing = punctuality(end, report.sent)
    if report.dates.guessed and (standing is not Punctuality.ON_TIME or report.sent_day < end):
        other = table.other_dates[1].isoformat() if table.other_dates else None
        yield found(Code.DATES_UNSURE, end=end.isoformat(), other=other)
        return
    if report.sent_day < end:
        yield found(Code.SENT_TOO_EARLY, end=end.isoformat())
    if report.claimed and punctuality(end, report.claimed) is not standing:
        yield found(
            Code.SENT_TIME_DISPUTED, claimed=report.claimed.isoformat(), arrived=report.sent.isoformat()
        )
    if sure_punctuality(report) is Punctuality.PAST_CUTOFF:
        yield found(Code.PAST_CUTOFF, end=end.isoformat(), cutoff=cutoff_date(end).isoformat())
    last_round = table.round_dates[table.rounds - 1] if 0 < table.rounds <= len(table.round_dates) else None
    earlier = min(filter(None, [last_round, *report.earlier_ends]), default=end)
    if earlier < end and not report.rulings.end and punctuality(earlier, report.sent) is not standing:
        yield found(Code.ENDS_EARLIER, end=end.isoformat(), earlier=earlier.isoformat())


def first_pairing_was_sent(report: Report) -> Iterator[Finding]:
    if report.national_start is None:
        return
    due, sent = first_pairing_due(report.national_start), report.first_pairing_sent
    if sent is None:
        yield found(Code.FIRST_PAIRING_MISSING, due=due.isoformat())
    elif sent > due:
        yield found(Code.FIRST_PAIRING_LATE, due=due.isoformat(), sent=sent.isoformat())
