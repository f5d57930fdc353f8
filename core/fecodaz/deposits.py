"""What each receipt of a case is worth, given the other cases that hold it (3.7)."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from core.fecodaz.report import Deposit
from core.formats.receipt import Receipt


@dataclass(frozen=True)
class Holder:
    """Another case that holds one of this case's receipts."""

    number: str
    came_first: bool
    same_arbiter: bool
    start: date | None
    end: date | None
    fee: int
    paid_fine: int
    receipts: Mapping[str, int]  # the amount read in each of its deposits

    def is_of_the_festival(self, dates: tuple[date, date] | None) -> bool:
        apart = dates and self.start and self.end and (dates[1] < self.start or self.end < dates[0])
        return self.same_arbiter and not apart

    def draws(self, shared: Collection[str]) -> int:
        """What it needs of the shared deposits, after those that are its own."""
        needs = (self.fee if self.came_first else 0) + self.paid_fine
        return max(0, needs - sum(amount for key, amount in self.receipts.items() if key not in shared))


def deposits_of(
    receipts: Mapping[str, tuple[str, Receipt]], holders: Sequence[Holder], dates: tuple[date, date] | None
) -> list[Deposit]:
    """A festival's cases draw on a deposit in order. Any other case that holds it makes it a reused one."""
    needs = {holder.number: holder.draws(receipts) for holder in holders}
    deposits = []
    for key, (name, receipt) in receipts.items():
        amount, reused_in = receipt.amount, None
        for holder in (each for each in holders if key in each.receipts):
            if not holder.is_of_the_festival(dates):
                reused_in = reused_in or holder.number
            elif amount:
                taken = min(amount, needs[holder.number])
                amount, needs[holder.number] = amount - taken, needs[holder.number] - taken
        deposits.append(Deposit(name, amount, reused_in, receipt))
    return deposits
