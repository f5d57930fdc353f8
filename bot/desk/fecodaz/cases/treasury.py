"""The treasurer's ledger: each case's fee and fine, against its receipts."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace

from bot.desk.fecodaz.cases.dossier import outcome_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import File, Refusal, Reply, plain
from bot.messages.text import Text
from bot.messages.verdict import VERDICT_NAMES
from bot.sheets.writing import Value, write_xlsx
from core.fecodaz.findings import Code, Verdict
from core.fecodaz.outcome import Outcome
from core.fecodaz.rulings import Kind
from storage import cases
from storage.cases import Case
from storage.inbox import Piece

FEE_IN_DOUBT = {
    Code.RECEIPT_SHORT,
    Code.RECEIPT_UNREAD,
    Code.RECEIPT_REUSED,
    Code.RECEIPT_OLD,
    Code.RECEIPT_PAYEE,
    Code.DEBT_RECEIPT,
}


def _fee_standing(outcome: Outcome, confirmed: bool, all_read: bool) -> Text:
    codes = {finding.code for finding in outcome.findings}
    if confirmed:
        return texts.CONFIRMED
    if codes & {Code.RECEIPT_MISSING, Code.FEE_UNPAID}:
        return texts.OWED
    doubtful = codes & FEE_IN_DOUBT
    return texts.TO_VERIFY if doubtful or (outcome.fee is None and not all_read) else texts.READ


def _fine_standing(outcome: Outcome, confirmed: bool) -> Text | None:
    if outcome.has(Code.FINE_WAIVED):
        return texts.WAIVED
    if outcome.has(Code.FINE_PAID):
        return texts.CONFIRMED if confirmed else texts.READ
    if outcome.fine == 0 or outcome.verdict is Verdict.REJECTED:
        return None
    return (
        texts.OWED
        if outcome.has(Code.FINE_RECEIPT_MISSING, Code.FINE_WAGE_UNKNOWN, Code.FINE_UNPAID)
        else texts.TO_VERIFY
    )


def _row(work: Work, case: Case, receipts: Collection[Piece], paid: Collection[str]) -> list[Value]:
    say, outcome = work.say, outcome_of(work, case)
    fine = _fine_standing(outcome, "fine" in paid)
    return [
        case.number,
        case.name,
        case.owner,
        work.day_of(case.sent_at),
        say(VERDICT_NAMES[outcome.verdict]),
        case.players,
        case.fee,
        say(_fee_standing(outcome, "fee" in paid, all(piece.amount for piece in receipts))),
        case.fine if fine else None,
        say(fine) if fine else None,
        sum(piece.amount or 0 for piece in receipts),
        ", ".join(piece.reference or piece.name for piece in receipts),
    ]


def ledger(work: Work, request: Request) -> Reply:
    """Of one year of sending, or of all."""
    year = request.args.strip()
    if year and not year.isdecimal():
        raise Refusal(work.say(texts.LEDGER_HOW))
    receipts, paid = cases.receipts_by_case(work.db), defaultdict[int, set[str]](set)
    for decision in cases.decisions_of_kind(work.db, Kind.PAID, Kind.UNPAID):
        change = set.update if decision.kind == Kind.PAID else set.difference_update
        change(paid[decision.case_id], decision.facts)
    rows = [
        _row(work, case, receipts[case.id].values(), paid[case.id])
        for case in cases.where(work.db)
        if str(work.day_of(case.sent_at).year).startswith(year)
    ]
    title = work.say(texts.LEDGER_TITLE)
    sheet = File(
        work.say(texts.LEDGER_FILE), write_xlsx(work.say(texts.LEDGER_HEADINGS).split("|"), rows, title)
    )
    return replace(plain(work.say(texts.LEDGER, count=len(rows))), files=[sheet])
