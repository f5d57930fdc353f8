"""The amount, day and number of a payment, from the text of its receipt."""

from dataclasses import dataclass
from datetime import date


@dataclass(frozen=True, slots=True)
class Receipt:
    """What could not be read with certainty is None."""

    amount: int | None = None  # pesos
    day: date | None = None
    reference: str | None = None  # the transaction's own number
