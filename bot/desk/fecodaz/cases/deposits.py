"""What each receipt of a case is worth, given the other cases that hold it."""

from collections.abc import Collection
from datetime import date

from bot.desk.fecodaz.cases.dossier import Dossier
from bot.desk.work import Work
from core.fecodaz.findings import Verdict
from core.fecodaz.report import Deposit
from storage import cases
from storage.cases import Case


def _of_one_festival(other: Case, owner: str | None, dates: tuple[date, date] | None) -> bool:
    if owner is not None and other.owner != owner:
        return False
    return not (dates and other.start and other.end) or (other.start <= dates[1] and dates[0] <= other.end)


def _drawn_by(work: Work, other: Case, came_first: bool, shared: Collection[str]) -> int:
    """What a festival's other case needs of the shared receipts, after those that are its own."""
    needs = ((other.fee or 0) if came_first else 0) + ((other.fine or 0) if other.fine_paid else 0)
    receipts = cases.receipts_of(work.db, other.id)
    return max(0, needs - sum(piece.amount or 0 for key, piece in receipts.items() if key not in shared))


def deposits_of(
    work: Work, dossier: Dossier, dates: tuple[date, date] | None, twins: set[int]
) -> list[Deposit]:
    """`twins` are the cases of this same tournament, which an officer is already looking at."""
    case, owner = dossier.case, dossier.sender.address if dossier.sender else None
    receipts = dossier.receipts
    drawn: dict[int, int] = {}
    deposits = []
    for key, (name, amount) in receipts.items():
        reused_in = None
        for other in cases.holding_deposit(work.db, key):
            if other.id in twins or (case and other.id == case.id):
                continue
            came_first = case is None or other.id < case.id
            if not _of_one_festival(other, owner, dates):
                # An older case that is still open may be borrowing a newer one's receipt.
                if came_first or (case and case.verdict != Verdict.ACCEPTED):
                    reused_in = reused_in or other.number
            elif amount:
                needed = drawn.setdefault(other.id, _drawn_by(work, other, came_first, receipts))
                taken = min(amount, needed)
                amount, drawn[other.id] = amount - taken, needed - taken
        deposits.append(Deposit(name, amount, reused_in))
    return deposits
