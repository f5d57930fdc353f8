"""Everything that can be found in a report: its stable code, its article and its usual effect."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self


class Effect(StrEnum):
    """From the mildest to the worst."""

    NOTE = "note"
    REVIEW = "review"
    INCOMPLETE = "incomplete"
    REJECTED = "rejected"

    @property
    def severity(self) -> int:
        return list(Effect).index(self)


class Verdict(StrEnum):
    ACCEPTED = "accepted"
    REVIEW = "review"
    INCOMPLETE = "incomplete"
    REJECTED = "rejected"


NOTE, REVIEW, INCOMPLETE, REJECTED = Effect


class Code(StrEnum):
    article: str
    effect: Effect

    def __new__(cls, code: str, article: str = "", effect: Effect = NOTE) -> Self:
        member = str.__new__(cls, code)
        member._value_, member.article, member.effect = code, article, effect
        return member

    CROSSTABLE_MISSING = "crosstable.missing", "3.14", INCOMPLETE
    CROSSTABLE_NOT_TRF = "crosstable.not_trf", "3.12", INCOMPLETE
    CROSSTABLE_DEFECT = "crosstable.defect", "3.12", INCOMPLETE
    CROSSTABLE_REMARK = "crosstable.remark", "3.12", NOTE
    CROSSTABLE_TOTAL = "crosstable.total", "3.12", NOTE
    CROSSTABLE_UNFINISHED = "crosstable.unfinished", "3.12", INCOMPLETE
    FILE_UNUSED = "file.unused", "3.14", NOTE
    FILE_LINKED = "file.linked", "3.14", NOTE
    SEVERAL_TOURNAMENTS = "report.several", "3.14", INCOMPLETE
    DECLARATION_UNREAD = "declaration.unread", "3.14", NOTE

    SENDER_UNREGISTERED = "sender.unregistered", "3.14", REVIEW
    SENDER_UNVERIFIED = "sender.unverified", "3.14", REVIEW
    SENDER_NOT_CHIEF = "sender.not_chief", "3.14", REVIEW
    SENDER_UNCHECKED = "sender.unchecked", "3.14", NOTE
    CHIEF_UNNAMED = "arbiter.unnamed", "3.14", REVIEW
    ARBITER_UNTITLED = "arbiter.untitled", "3.4", REVIEW

    TIME_CONTROL_MISSING = "time_control.missing", "3.1", INCOMPLETE
    TIME_CONTROL_UNREAD = "time_control.unread", "3.1", INCOMPLETE
    TIME_CONTROL_CONTRADICTED = "time_control.contradicted", "3.1", NOTE
    MINUTES_TOO_FEW = "minutes.too_few", "3.1", REJECTED
    MINUTES_FROM_PGN = "minutes.from_pgn", "3.1", INCOMPLETE
    MINUTES_NEED_TYPE = "minutes.need_type", "3.1", INCOMPLETE
    INCREMENT_UNSTATED = "increment.unstated", "3.1", INCOMPLETE
    INCREMENT_NONE = "increment.none", "3.1", REJECTED
    TYPE_CONTRADICTED = "type.contradicted", "3.1", NOTE
    ROUNDS_A_DAY = "rounds.too_many_a_day", "3.2", REJECTED
    ROUNDS_OVER_DAYS = "rounds.too_few_days", "3.2", REJECTED
    ROUNDS_A_DAY_GUESSED = "rounds.a_day_unsure", "3.2", INCOMPLETE
    ROUNDS_TOO_FEW = "rounds.too_few", "3.3", REJECTED
    STARTING_ORDER = "order.not_by_rating", "3.6", NOTE
    PAIRED_AFTER_FORFEITS = "forfeits.still_paired", "3.8", NOTE
    TOO_MANY_ABSENT = "players.too_many_absent", "3.10", REJECTED
    FIRST_PAIRING_MISSING = "first_pairing.missing", "3.11", NOTE
    FIRST_PAIRING_LATE = "first_pairing.late", "3.11", NOTE

    PGN_MISSING = "pgn.missing", "3.14", INCOMPLETE
    PGN_ROUND_SHORT = "pgn.round_short", "3.9", INCOMPLETE
    PGN_NOT_TOP_BOARDS = "pgn.not_top_boards", "3.9", NOTE
    PGN_DEFECT = "pgn.defect", "3.9", NOTE
    PGN_GAME_DEFECT = "pgn.game_defect", "3.9", NOTE
    PGN_TAGS_MISSING = "pgn.tags_missing", "3.9", NOTE
    PGN_NO_MOVES = "pgn.no_moves", "3.9", NOTE
    PGN_NO_PAIRING = "pgn.no_pairing", "3.9", NOTE
    PGN_REPEATED = "pgn.repeated", "3.9", NOTE
    PGN_RESULT_DIFFERS = "pgn.result_differs", "3.9", NOTE

    BIRTH_MISSING = "birth.missing", "3.10", INCOMPLETE
    BIRTH_MISSING_ABROAD = "birth.missing_foreigner", "3.10", NOTE
    IDENTITY_NUMBER = "identity.number_of_another", "3.12", REVIEW
    IDENTITY_BIRTH = "identity.birth_clash", "3.12", REVIEW
    IDENTITY_TWIN = "identity.near_twin", "3.12", REVIEW
    IDENTITY_SEVERAL = "identity.several", "3.12", REVIEW
    IDENTITY_TWICE = "identity.twice", "3.12", REVIEW
    IDENTITY_BY_NAME = "identity.by_name", "3.12", NOTE
    REGISTER_UNCHECKED = "identity.unchecked", "3.12", NOTE

    RECEIPT_MISSING = "receipt.missing", "3.7", INCOMPLETE
    RECEIPT_SHORT = "receipt.short", "3.7", REVIEW
    RECEIPT_REUSED = "receipt.reused", "3.7", REVIEW
    RECEIPT_UNREAD = "receipt.unread", "3.7", NOTE
    RECEIPT_OLD = "receipt.too_old", "3.7", REVIEW
    RECEIPT_PAYEE = "receipt.other_payee", "3.7", REVIEW
    FEE_UNPAID = "fee.unpaid", "3.7", INCOMPLETE
    DEBT_RECEIPT = "receipt.for_a_debt", "3.7", REVIEW

    DATES_MISSING = "dates.missing", "3.12", INCOMPLETE
    DATES_UNSURE = "dates.unsure", "3.12", INCOMPLETE
    SENT_TOO_EARLY = "sent.before_last_day", "3.12", INCOMPLETE
    ENDS_EARLIER = "dates.end_earlier", "3.13", REVIEW
    SENT_TIME_DISPUTED = "sent.disputed", "3.14", REVIEW
    PAST_CUTOFF = "sent.past_cutoff", "3.13", REJECTED
    STILL_INCOMPLETE = "case.incomplete_at_cutoff", "3.13", REVIEW
    FINE_RECEIPT_MISSING = "fine.receipt_missing", "3.13", INCOMPLETE
    FINE_UNCONFIRMED = "fine.unconfirmed", "3.13", REVIEW
    FINE_SHORT = "fine.short", "3.13", REVIEW
    FINE_WAGE_UNKNOWN = "fine.wage_unknown", "3.13", REVIEW
    FINE_RECEIPT_EARLY = "fine.receipt_too_early", "3.13", REVIEW
    FINE_UNPAID = "fine.unpaid", "3.13", INCOMPLETE
    FINE_PAID = "fine.paid", "3.13", NOTE
    FINE_WAIVED = "fine.waived", "3.13", NOTE

    BEFORE_THE_LIST = "case.before_the_list", "3 bis", REVIEW
    DUPLICATE = "case.duplicate", "3.14", REVIEW
    MAY_BE_DUPLICATE = "case.may_be_duplicate", "3.14", REVIEW
    MAY_CORRECT = "case.may_correct", "3.14", INCOMPLETE
    EVENT_UNMATCHED = "event.unmatched", "3.14", NOTE
    OFFICER_REJECTED = "case.rejected_by_officer", "3.14", REJECTED
    REOPENED = "case.reopened", "3.14", REVIEW
    VOIDED = "case.voided", "3.14", REJECTED

    CORRECTION_LISTED = "correction.listed", "3 bis", REVIEW
    CORRECTION_LATE = "correction.after_cutoff", "3.13", REVIEW
    CORRECTION_SENDER = "correction.sender", "3.14", REVIEW
    CORRECTION_REFUSED = "correction.refused_before", "3.14", REVIEW
    CORRECTION_UNLIKE = "correction.other_tournament", "3.14", REVIEW

    RETIRED = "finding.retired", "3.14", NOTE  # stands for a stored code that this release no longer has


IDENTITY_DOUBTS = frozenset(
    {
        Code.IDENTITY_NUMBER,
        Code.IDENTITY_BIRTH,
        Code.IDENTITY_TWIN,
        Code.IDENTITY_SEVERAL,
        Code.IDENTITY_TWICE,
    }
)
# While one of these stands there is nothing that could be rated, or nobody to give the points to, so
# neither a setting nor an officer can turn it into a note.
BEYOND_OVERRULING = IDENTITY_DOUBTS | {
    Code.CROSSTABLE_MISSING,
    Code.CROSSTABLE_NOT_TRF,
    Code.DATES_MISSING,
    Code.DUPLICATE,
    Code.MAY_CORRECT,
}
DEBTS = (Code.FEE_UNPAID, Code.FINE_UNPAID)


@dataclass(frozen=True)
class Finding:
    """The facts are plain JSON values; they become a sentence only on delivery."""

    code: Code
    effect: Effect
    facts: dict[str, Any] = field(default_factory=dict)
    overruled: bool = False

    @property
    def name(self) -> str:
        """Its code, as it was when the finding was made."""
        return str(self.facts["code"]) if self.code is Code.RETIRED else self.code


def found(code: Code, **facts: object) -> Finding:
    return Finding(code, code.effect, facts)


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    worst = max((finding.effect for finding in findings), key=lambda effect: effect.severity, default=NOTE)
    return Verdict.ACCEPTED if worst is NOTE else Verdict(worst.value)
