"""Articles 3.4 and 3.14: the chief arbiter has a title, and is the one who reports."""

from collections.abc import Iterator

from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Arbiter, Report
from core.names import names_are_close


def _named_chief(report: Report) -> str | None:
    return (report.crosstable and report.crosstable.chief_arbiter) or report.declared.arbiter


def _records_of_the_sender(report: Report) -> list[Arbiter]:
    """More than one if the register has changed since the report was sent."""
    return [each for each in report.arbiters if report.sender and each.address == report.sender.address]


def sender_is_the_chief_arbiter(report: Report) -> Iterator[Finding]:
    if report.sender is None:
        yield found(Code.SENDER_UNCHECKED)
        return
    if not report.sender.verified:
        yield found(Code.SENDER_UNVERIFIED, address=report.sender.address)
    records, chief = _records_of_the_sender(report), _named_chief(report)
    if not records:
        yield found(Code.SENDER_UNREGISTERED, address=report.sender.address)
    elif chief and not any(names_are_close(chief, each.name) for each in records):
        yield found(Code.SENDER_NOT_CHIEF, sender=records[0].name, chief=chief)


def chief_arbiter_has_a_title(report: Report) -> Iterator[Finding]:
    if report.crosstable is None or (report.sender is None and not report.arbiters):
        return
    if (chief := _named_chief(report)) is None:
        yield found(Code.CHIEF_UNNAMED)
        return
    namesakes = [arbiter for arbiter in report.arbiters if names_are_close(chief, arbiter.name)]
    own = [each for each in _records_of_the_sender(report) if each in namesakes]
    if not any(arbiter.title for arbiter in own or namesakes):
        yield found(Code.ARBITER_UNTITLED, chief=chief)
