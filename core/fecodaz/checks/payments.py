"""Articles 3.7 and 3.13: the receipts cover the fee and any fine."""

from collections.abc import Iterator
from datetime import timedelta

from core.fecodaz.checks.timing import fine_of, is_past_cutoff, sure_punctuality
from core.fecodaz.deadlines import Punctuality
from core.fecodaz.findings import Code, Finding, found
from core.fecodaz.report import Deposit, Payment, Report
from core.formats.payee import paid_to_another

ROUND_PESOS = 100
OLDEST_RECEIPT = timedelta(days=120)  # before the first day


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


def _days_ahead(report: Report, deposit: Deposit) -> timedelta:
    """How long before the event's first day it was paid."""
    day = deposit.receipt.day
    return report.dates.value[0] - day if day and report.dates else timedelta()


def _doubts(report: Report, deposit: Deposit) -> Iterator[Finding]:
    """Why a receipt may be of some other payment."""
    if _days_ahead(report, deposit) > OLDEST_RECEIPT:
        yield found(
            Code.RECEIPT_OLD, file=deposit.name, day=str(deposit.receipt.day), days=OLDEST_RECEIPT.days
        )
    if report.payees and paid_to_another(deposit.receipt, report.payees):
        yield found(Code.RECEIPT_PAYEE, file=deposit.name, payee=deposit.receipt.payee)


def _debt(ruled: Payment, unpaid: Finding) -> Finding:
    """Once an officer has denied a payment, only an officer settles it."""
    return unpaid if ruled is Payment.DENIED else found(Code.DEBT_RECEIPT, debt=unpaid.code.value)


def fee_is_paid(report: Report) -> Iterator[Finding]:
    if (ruled := report.rulings.fee) is not None:
        if ruled is not Payment.CONFIRMED:
            yield _debt(ruled, found(Code.FEE_UNPAID))
        return
    left = sum(_amounts(report)) - ((fine_of(report) or 0) if _fine_was_read(report) else 0)
    only_the_fine = len(report.deposits) == 1 and _fine_was_read(report) and left == 0
    if not report.deposits or (only_the_fine and report.fee != 0):
        yield found(Code.RECEIPT_MISSING)
    elif _has_unread(report) and left < (1 if report.fee is None else report.fee):
        yield found(Code.RECEIPT_UNREAD)
    elif report.fee is not None and left < report.fee:
        yield found(Code.RECEIPT_SHORT, paid=left, fee=report.fee, players=len(report.entrants))


def receipts_are_for_this(report: Report) -> Iterator[Finding]:
    """Confirming the fee vouches for the receipts. Confirming the fine vouches for one of them."""
    doubted = [doubts for deposit in report.deposits if (doubts := list(_doubts(report, deposit)))]
    if report.rulings.fee is None and not (report.rulings.fine is Payment.CONFIRMED and len(doubted) == 1):
        yield from (doubt for doubts in doubted for doubt in doubts)


def _fine_as_read(report: Report, fine: int) -> Finding:
    """The amounts cover the fine, but only a receipt that is above doubt, and not older than the event, settles it."""
    sound = [each for each in report.deposits if not any(_doubts(report, each))]
    early = [each for each in sound if _days_ahead(report, each) > timedelta()]
    if sum(each.amount or 0 for each in sound if each not in early) >= fine:
        return found(Code.FINE_PAID, fine=fine)
    if sum(each.amount or 0 for each in sound) < fine:
        return found(Code.FINE_UNCONFIRMED, fine=fine)
    largest = max(early, key=lambda each: each.amount or 0)
    return found(Code.FINE_RECEIPT_EARLY, file=largest.name, day=str(largest.receipt.day), fine=fine)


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
    doubted = sum(each.amount or 0 for each in report.deposits if any(_doubts(report, each)))
    if report.rulings.fine_waived:
        yield found(Code.FINE_WAIVED)
    elif fine is None:
        yield found(Code.FINE_WAGE_UNKNOWN, year=report.sent_day.year)
    elif report.rulings.fine in (Payment.CONFIRMED, Payment.READ_BEFORE):
        yield found(Code.FINE_PAID, fine=fine)
    elif report.rulings.fine:
        yield _debt(report.rulings.fine, found(Code.FINE_UNPAID, fine=fine))
    elif _fine_was_read(report):
        yield _fine_as_read(report, fine)
    elif (offered and _has_unread(report)) or doubted >= fine:
        yield found(Code.FINE_UNCONFIRMED, fine=fine)
    elif offered and beyond_the_fee > 0:
        yield found(Code.FINE_SHORT, fine=fine, paid=beyond_the_fee)
    else:
        yield found(Code.FINE_RECEIPT_MISSING, fine=fine)
