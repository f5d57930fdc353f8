"""Article 3.14: what the desk's own records, and its officers, say about a report."""

from collections.abc import Iterator

from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report
from core.fecodaz.rulings import Kind, fingerprint
from core.fecodaz.same_tournament import Likeness


def is_one_tournament(report: Report) -> Iterator[Finding]:
    if report.is_crowded:
        yield found(Code.SEVERAL_TOURNAMENTS)


def is_reported_once(report: Report) -> Iterator[Finding]:
    for twin in report.twins:
        if not twin.takes_precedence:
            continue
        if twin.likeness is Likeness.SAME:
            yield found(Code.DUPLICATE, case=twin.number)
        elif twin.came_first and not twin.same_arbiter:
            yield found(Code.MAY_BE_DUPLICATE, case=twin.number)


def is_after_the_imported_list(report: Report) -> Iterator[Finding]:
    if report.dates and report.imported_as_of and report.dates.value[1] < report.imported_as_of:
        yield found(Code.BEFORE_THE_LIST, as_of=report.imported_as_of.isoformat())


def was_completed_in_time(report: Report) -> Iterator[Finding]:
    yield from (found(Code.STILL_INCOMPLETE, cutoff=cutoff) for cutoff in report.lapses)


def is_not_closed(report: Report) -> Iterator[Finding]:
    if (closing := report.rulings.closing) is None:
        return
    code = Code.VOIDED if closing.kind == Kind.VOID else Code.OFFICER_REJECTED
    facts = {"reason": closing.reason, "decision": closing.facts.get("number", closing.id)}
    was_lifted = fingerprint(found(code, **facts)) in report.rulings.overruled
    is_mended = report.crosstable_sha256 not in (None, closing.facts["crosstable"])
    yield found(Code.REOPENED if is_mended and not was_lifted else code, **facts)


def is_of_no_other_event(report: Report) -> Iterator[Finding]:
    for event in report.unmatched_events:
        yield found(Code.EVENT_UNMATCHED, event=event.id, name=event.name)
