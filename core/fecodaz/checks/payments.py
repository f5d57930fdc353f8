"""Articles 3.7 and 3.13: the receipts cover the fee and any fine."""

from collections.abc import Iterator

from core.fecodaz.checks.timing import fine_of, is_past_cutoff, sure_punctuality
from core.fecodaz.deadlines import Punctuality
from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Report

ROUND_PESOS = 100


def _amounts(report: Report) -> list[int]:
    return [deposit.amount for deposit in report.deposits if deposit.amount is not None]


def _has_unread(report: Report) -> bool:
    return any(deposit.amount is None for deposit in report.deposits)


def _fine_was_read(report: Report) -> bool:
    """Whether the amounts on the receipts settle the fine, beyond what the fee takes of them."""
    fine, fee, amounts = fine_of(report), report.fee, _amounts(report)
    if not fine or not amounts or is_past_cutoff(report):
        return False
    if fine in amounts:
        return True
    if fee is None and len(report.deposits) == 1:
        # A large fee alone must not pass for both. Fees are round, so a sum of both keeps the fine's odd pesos.
        plainly_both = amounts[0] % ROUND_PESOS == fine % ROUND_PESOS != 0
        return amounts[0] > fine and (plainly_both or bool(report.declared.fine_included))
    if fee is None:
        return max(amounts) >= fine or sum(amounts) - min(amounts) >= fine
    fee_may_be_unread = _has_unread(report) and fee not in amounts
    return sum(amounts) >= fine + (0 if fee_may_be_unread else fee)


def fee_is_paid(report: Report) -> Iterator[Finding]:
    if report.rulings.fee_confirmed:
        return
    left = sum(_amounts(report)) - ((fine_of(report) or 0) if _fine_was_read(report) else 0)
    only_the_fine = len(report.deposits) == 1 and _fine_was_read(report) and left == 0
    if not report.deposits or (only_the_fine and report.fee != 0):
        yield found(Code.RECEIPT_MISSING)
    elif report.fee is not None and left < report.fee:
        facts = {"fee": report.fee, "players": len(report.entrants)}
        yield (
            found(Code.RECEIPT_UNREAD, **facts)
            if _has_unread(report)
            else found(Code.RECEIPT_SHORT, paid=left, **facts)
        )


def receipts_are_used_once(report: Report) -> Iterator[Finding]:
    for deposit in report.deposits:
        if deposit.reused_in:
            yield found(Code.RECEIPT_REUSED, file=deposit.name, case=deposit.reused_in)


def fine_is_paid(report: Report) -> Iterator[Finding]:
    if sure_punctuality(report) is Punctuality.ON_TIME or is_past_cutoff(report):
        return
    fine = fine_of(report)
    beyond_the_fee = sum(_amounts(report)) - (report.fee or min(_amounts(report), default=0))
    offered = len(report.deposits) > 1 or (report.deposits and report.declared.fine_included)
    if report.rulings.fine_waived:
        yield found(Code.FINE_WAIVED)
    elif fine is None:
        yield found(Code.FINE_WAGE_UNKNOWN, year=report.sent_day.year)
    elif report.rulings.fine_confirmed or _fine_was_read(report):
        yield found(Code.FINE_PAID, fine=fine)
    elif offered and _has_unread(report):
        yield found(Code.FINE_UNCONFIRMED, fine=fine)
    elif offered and beyond_the_fee > 0:
        yield found(Code.FINE_SHORT, fine=fine, paid=beyond_the_fee)
    else:
        yield found(Code.FINE_RECEIPT_MISSING, fine=fine)
