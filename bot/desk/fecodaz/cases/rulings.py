"""What an officer can decide about a case, whichever way they say it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.desk.fecodaz.cases.answers import announce, reconsider
from bot.desk.fecodaz.cases.case_view import officer_view
from bot.desk.fecodaz.cases.dossier import dossier_of, outcome_of
from bot.desk.fecodaz.cases.entrants import claims_in
from bot.desk.fecodaz.cases.facts import cases_alike
from bot.desk.fecodaz.cases.payees import offer_to_remember
from bot.desk.fecodaz.cases.revision import revise
from bot.desk.moments import read_moment
from bot.desk.register import signature
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Refusal, Reply
from bot.messages.text import Text
from core.fecodaz.dossier import Dossier
from core.fecodaz.findings import Code, Finding, Verdict
from core.fecodaz.outcome import Outcome
from core.fecodaz.report import Payment
from core.fecodaz.rulings import NEED_THEIR_OWN_DECISION, Kind, Ruling, fingerprint, may_accept, to_overrule
from core.formats.dates import read_date
from core.names import fold
from storage import cases, players
from storage.cases import Case
from storage.players import Player

NEED_NO_REASON = (Kind.PICK, Kind.PAID, Kind.UNPAID)
PAYMENTS = {"multa": "fine", "fine": "fine", "derechos": "fee", "inscripcion": "fee", "fee": "fee"}
Facts = dict[str, Any]


@dataclass(frozen=True)
class Order:
    kind: Kind
    value: str  # what the ruling needs besides the case: a date, a code, a row and a player
    reason: str
    by: str
    given_at: datetime
    seen_version: int | None = None


@dataclass(frozen=True)
class _Bench:
    work: Work
    case: Case
    outcome: Outcome
    dossier: Dossier
    value: str

    def refuse(self, text: Text, **values: object) -> Refusal:
        return Refusal(self.work.say(text, case=self.case.number, **values))


def _lifting(bench: _Bench, findings: Sequence[Finding]) -> Facts:
    if not findings:
        raise bench.refuse(texts.NOTHING_TO_LIFT)
    if stubborn := [finding.code for finding in findings if finding.code in NEED_THEIR_OWN_DECISION]:
        raise bench.refuse(texts.NEEDS_OWN_DECISION, codes=list(dict.fromkeys(stubborn)))
    return {
        "findings": [fingerprint(finding) for finding in findings],
        "correction": bool(bench.outcome.correction),
    }


def _accept(bench: _Bench) -> Facts:
    correction = bench.outcome.correction
    if not may_accept(bench.outcome.latest.blocking, is_correction=bool(correction)):
        raise bench.refuse(texts.CORRECTION_REJECTS if correction else texts.NOT_IN_REVIEW)
    return _lifting(bench, bench.outcome.latest.blocking)


def _overrule(bench: _Bench) -> Facts:
    return _lifting(bench, to_overrule(bench.outcome.latest.blocking, bench.value))


def _refuse(bench: _Bench) -> Facts:
    if bench.outcome.correction is None:
        raise bench.refuse(texts.NO_CORRECTION)
    return {}


def _closing(bench: _Bench) -> Facts:
    if bench.case.voided:
        raise bench.refuse(texts.ALREADY_CLOSED)
    trf = bench.dossier.as_accepted.trf
    return {"crosstable": trf.sha256 if trf else None, "number": len(bench.dossier.rulings) + 1}


def _reject(bench: _Bench) -> Facts:
    if bench.outcome.verdict is Verdict.ACCEPTED:
        raise bench.refuse(texts.REFUSE_OR_VOID if bench.outcome.correction else texts.ALREADY_ACCEPTED)
    if bench.outcome.has(Code.OFFICER_REJECTED):
        raise bench.refuse(texts.ALREADY_CLOSED)
    return _closing(bench)


def _redate(bench: _Bench) -> Facts:
    sent = read_moment(bench.value, bench.work.say.zone)
    if sent is None or bench.work.day_of(sent) > bench.work.today:
        raise bench.refuse(texts.BAD_DATE)
    return {"sent": sent.isoformat()}


def _last_day(bench: _Bench) -> Facts:
    if (day := read_date(bench.value)) is None:
        raise bench.refuse(texts.BAD_DATE)
    return {"day": day.isoformat()}


def _waive(bench: _Bench) -> Facts:
    if bench.outcome.fine == bench.outcome.latest.fine == 0:
        raise bench.refuse(texts.NO_FINE)
    return {"fine": bench.outcome.latest.fine}


def _payment(bench: _Bench, command: str) -> str:
    if (what := PAYMENTS.get(fold(bench.value))) is None:
        raise bench.refuse(texts.PAID_WHAT, command=command)
    if what == "fine" and not (bench.outcome.fine or bench.outcome.latest.fine):
        raise bench.refuse(texts.NO_FINE)
    return what


def _paid(bench: _Bench) -> Facts:
    if bench.dossier.payment(what := _payment(bench, "pago")) is Payment.CONFIRMED:
        raise bench.refuse(texts.ALREADY_PAID)
    return {what: True}


def _unpaid(bench: _Bench) -> Facts:
    if bench.dossier.payment(what := _payment(bench, "impago")) is Payment.DENIED:
        raise bench.refuse(texts.ALREADY_UNPAID)
    return {what: True, "receipts": list(bench.dossier.receipts)}


def _pick(bench: _Bench) -> Facts:
    db = bench.work.db
    number, _, choice = bench.value.partition(" ")
    claim = next((claim for _, claim in claims_in(bench.dossier) if str(claim.row) == number), None)
    is_new = fold(choice) in ("nuevo", "nueva", "new")
    player = None if is_new else db.get(Player, choice.upper())
    if claim is None or not (is_new or player):
        raise bench.refuse(texts.PICK_HOW)
    chosen = players.surviving(db, player).id if player else None
    return {"signature": signature(claim, bench.case.owner), "player": chosen, "row": claim.row}


_FACTS: dict[Kind, Callable[[_Bench], Facts]] = {
    Kind.ACCEPT: _accept,
    Kind.REJECT: _reject,
    Kind.REFUSE: _refuse,
    Kind.OVERRULE: _overrule,
    Kind.REDATE: _redate,
    Kind.LAST_DAY: _last_day,
    Kind.WAIVE: _waive,
    Kind.PICK: _pick,
    Kind.PAID: _paid,
    Kind.UNPAID: _unpaid,
    Kind.VOID: _closing,
}


def _refuse_if_overtaken(bench: _Bench, order: Order) -> None:
    """Of two officers acting at once, the second had not seen the first one's decision."""
    for earlier in cases.decisions_of(bench.work.db, bench.case.id):
        same_row = (
            earlier.kind == order.kind == Kind.PICK and str(earlier.facts["row"]) == order.value.split(" ")[0]
        )
        if earlier.by != order.by and (earlier.at >= order.given_at or (same_row and not order.reason)):
            raise bench.refuse(texts.OVERTAKEN, by=earlier.by, at=earlier.at)
    if order.seen_version not in (None, bench.case.version):
        raise bench.refuse(texts.CHANGED_SINCE)


def ruling_of(work: Work, case: Case, order: Order) -> Ruling:
    """What the decision would record. Raises Refusal if it cannot be made."""
    bench = _Bench(work, case, outcome_of(work, case), dossier_of(work, case), order.value.strip())
    _refuse_if_overtaken(bench, order)
    return Ruling(order.kind, order.given_at, _FACTS[order.kind](bench), order.reason)


def rule(work: Work, case: Case, order: Order) -> Reply:
    ruling = ruling_of(work, case, order)
    if not order.reason and order.kind not in NEED_NO_REASON:
        raise Refusal(work.say(texts.REASON_NEEDED))
    revision = revise(work, case, order.by, ruling)
    summary = texts.decision_line(work.say, ruling.kind, ruling.reason, ruling.facts)
    if (
        (before := revision.before)
        and before.verdict is Verdict.ACCEPTED
        and case.verdict != Verdict.ACCEPTED
    ):
        remarks = [texts.WITHDRAWN, *([texts.CORRECTION_DROPPED] if before.correction else [])]
        summary = " ".join([summary, *(work.say(each, case=case.number) for each in remarks)])
    # The arbiter hears once that the doubts are settled, not at each of twenty picks.
    if revision.changed and not (order.kind is Kind.PICK and case.needs_officer):
        announce(work, revision, summary)
    if case.voided and (table := dossier_of(work, case).crosstable):
        reconsider(work, cases_alike(work, table, case.owner), order.by)
    reply = officer_view(work, case, revision.outcome, lead=work.say(texts.DONE, decision=summary))
    return (
        offer_to_remember(work, revision, reply)
        if order.kind in (Kind.PAID, Kind.ACCEPT, Kind.OVERRULE)
        else reply
    )
