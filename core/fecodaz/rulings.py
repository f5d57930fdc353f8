"""What officers decide about a case, and which findings each decision may set aside."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from typing import Any

from core.fecodaz.deadlines import cutoff_date
from core.fecodaz.findings import BEYOND_OVERRULING, Code, Effect, Finding

# Money and send times are never settled in passing: each has a decision of its own.
NEED_THEIR_OWN_DECISION = BEYOND_OVERRULING | {
    Code.FINE_RECEIPT_MISSING,
    Code.FINE_UNCONFIRMED,
    Code.FINE_SHORT,
    Code.FINE_WAGE_UNKNOWN,
    Code.FINE_RECEIPT_EARLY,
    Code.FINE_UNPAID,
    Code.FEE_UNPAID,
    Code.DEBT_RECEIPT,
    Code.SENT_TIME_DISPUTED,
    Code.DATES_UNSURE,
}
_PLACE_IN_A_FILE = ("file", "line", "at")


class Kind(StrEnum):
    """All but the last are an officer's."""

    ACCEPT = auto()
    REJECT = auto()
    REFUSE = auto()  # a correction
    OVERRULE = auto()
    REDATE = auto()
    LAST_DAY = "last-day"
    WAIVE = auto()
    PICK = auto()
    PAID = auto()
    UNPAID = auto()
    VOID = auto()
    LAPSE = auto()  # still incomplete at the cut-off


@dataclass(frozen=True)
class Ruling:
    kind: str
    at: datetime
    facts: Mapping[str, Any] = field(default_factory=dict)
    reason: str = ""
    id: int | None = None  # None while it is being made


def fingerprint(finding: Finding) -> str:
    """A finding's code and facts, wherever in a file they stand. An overruling holds while these are the same."""
    facts = {name: fact for name, fact in finding.facts.items() if name not in _PLACE_IN_A_FILE}
    return f"{finding.code} {json.dumps(facts, sort_keys=True)}"


def may_accept(blocking: Sequence[Finding], *, is_correction: bool) -> bool:
    """Accepting clears what is in review, and what a correction lacks. A ground for rejection must be overruled."""
    allowed = (Effect.REVIEW, Effect.INCOMPLETE) if is_correction else (Effect.REVIEW,)
    return all(finding.effect in allowed for finding in blocking)


def to_overrule(blocking: Sequence[Finding], code: str = "") -> list[Finding]:
    """The findings of one code or, with none given, all that can be overruled. If none can, all of them."""
    if code:
        return [finding for finding in blocking if finding.code == code]
    return [finding for finding in blocking if finding.code not in NEED_THEIR_OWN_DECISION] or list(blocking)


def lapsed_cutoff(sent: date, end: date | None, day: date) -> date | None:
    """The cut-off that an incomplete report has passed by `day`. With no dates, the months run from its sending."""
    cutoff = cutoff_date(end or sent)
    # One first sent after the cut-off that it seems to have is only waiting to be asked its dates.
    return cutoff if sent <= cutoff < day else None
