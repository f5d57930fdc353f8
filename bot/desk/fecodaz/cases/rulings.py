"""What an officer can decide about a case, whichever way they say it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from bot.desk.fecodaz.cases.answers import announce, reconsider
from bot.desk.fecodaz.cases.assessment import fingerprint, same_tournament_as
from bot.desk.fecodaz.cases.case_view import officer_view
from bot.desk.fecodaz.cases.dossier import Dossier, Ruling, dossier_of
from bot.desk.fecodaz.cases.entrants import identified_rows
from bot.desk.fecodaz.cases.revision import outcome_of, revise
from bot.desk.moments import read_moment
from bot.desk.work import Work
from bot.messages import officers as texts
from bot.messages.reply import Refusal, Reply
from bot.messages.text import Text
from core.fecodaz.findings import BEYOND_OVERRULING, Code, Effect, Finding, Verdict
from core.fecodaz.outcome import Outcome
from core.formats.dates import read_date
from core.names import fold
from storage import cases, players
from storage.cases import Case, Decision
from storage.players import Alias, Player

# Money and send times are never settled in passing: each has a decision of its own.
NEED_THEIR_OWN_DECISION = BEYOND_OVERRULING | {
    Code.FINE_RECEIPT_MISSING,
    Code.FINE_UNCONFIRMED,
    Code.FINE_SHORT,
    Code.FINE_WAGE_UNKNOWN,
    Code.SENT_TIME_DISPUTED,
    Code.DATES_UNSURE,
}
NEED_NO_REASON = (Ruling.PICK, Ruling.PAID)

Facts = dict[str, Any]


@dataclass(frozen=True)
class Order:
    ruling: Ruling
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


def _lifting(bench: _Bench, findings: list[Finding]) -> Facts:
    if not findings:
        raise bench.refuse(texts.NOTHING_TO_LIFT)
    if stubborn := [finding.code for finding in findings if finding.code in NEED_THEIR_OWN_DECISION]:
        raise bench.refuse(texts.NEEDS_OWN_DECISION, codes=list(dict.fromkeys(stubborn)))
    return {"findings": [fingerprint(finding) for finding in findings]}


def _accept(bench: _Bench) -> Facts:
    if any(finding.effect is not Effect.REVIEW for finding in bench.outcome.blocking):
        raise bench.refuse(texts.NOT_IN_REVIEW)
    return _lifting(bench, bench.outcome.blocking)


def _overrule(bench: _Bench) -> Facts:
    """One code, or with none given, everything that can be overruled."""
    blocking = bench.outcome.blocking
    if bench.value:
        return _lifting(bench, [finding for finding in blocking if finding.code == bench.value])
    return _lifting(
        bench, [finding for finding in blocking if finding.code not in NEED_THEIR_OWN_DECISION] or blocking
    )


def _closing(bench: _Bench) -> Facts:
    if bench.case.voided:
        raise bench.refuse(texts.ALREADY_CLOSED)
    return {"crosstable": bench.dossier.trf.sha256 if bench.dossier.trf else None}


def _reject(bench: _Bench) -> Facts:
    if bench.outcome.verdict is Verdict.ACCEPTED:
        raise bench.refuse(texts.ALREADY_ACCEPTED)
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
    if bench.outcome.fine == 0:
        raise bench.refuse(texts.NO_FINE)
    return {"fine": bench.outcome.fine}


def _paid(bench: _Bench) -> Facts:
    word = fold(bench.value)
    what = (
        "fine" if word in ("multa", "fine") else "fee" if word in ("derechos", "inscripcion", "fee") else None
    )
    if what is None:
        raise bench.refuse(texts.PAID_WHAT)
    if what == "fine" and not bench.outcome.fine:
        raise bench.refuse(texts.NO_FINE)
    if bench.dossier.ruled(Ruling.PAID, what):
        raise bench.refuse(texts.ALREADY_PAID)
    return {what: True}


def _pick(bench: _Bench) -> Facts:
    db = bench.work.db
    number, _, choice = bench.value.partition(" ")
    row = next(
        (row for row in identified_rows(bench.work, bench.dossier) if str(row.entrant.number) == number), None
    )
    is_new = fold(choice) in ("nuevo", "nueva", "new")
    player = None if is_new else db.get(Player, choice.upper())
    if row is None or not (is_new or player):
        raise bench.refuse(texts.PICK_HOW)
    if earlier := db.get(Alias, row.signature):
        db.delete(earlier)
        db.flush()
    if player:
        player = players.surviving(db, player)
        db.add(Alias(signature=row.signature, player_id=player.id))
    return {"signature": row.signature, "player": player.id if player else None, "row": row.entrant.number}


_FACTS: dict[Ruling, Callable[[_Bench], Facts]] = {
    Ruling.ACCEPT: _accept,
    Ruling.REJECT: _reject,
    Ruling.OVERRULE: _overrule,
    Ruling.REDATE: _redate,
    Ruling.LAST_DAY: _last_day,
    Ruling.WAIVE: _waive,
    Ruling.PICK: _pick,
    Ruling.PAID: _paid,
    Ruling.VOID: _closing,
}


def _refuse_if_overtaken(bench: _Bench, order: Order) -> None:
    """Of two officers acting at once, the second had not seen the first one's decision."""
    for earlier in cases.decisions_of(bench.work.db, bench.case.id):
        same_row = (
            earlier.kind == order.ruling == Ruling.PICK
            and str(earlier.facts["row"]) == order.value.split(" ")[0]
        )
        if earlier.by != order.by and (earlier.at >= order.given_at or (same_row and not order.reason)):
            raise bench.refuse(texts.OVERTAKEN, by=earlier.by, at=earlier.at)
    if order.seen_version not in (None, bench.case.version):
        raise bench.refuse(texts.CHANGED_SINCE)


def facts_of(work: Work, case: Case, order: Order) -> Facts:
    """What the decision would record. Raises Refusal if it cannot be made."""
    bench = _Bench(work, case, outcome_of(work, case), dossier_of(work, case), order.value.strip())
    _refuse_if_overtaken(bench, order)
    return _FACTS[order.ruling](bench)


def decide(work: Work, case: Case, order: Order) -> Reply:
    facts = facts_of(work, case, order)
    if not order.reason and order.ruling not in NEED_NO_REASON:
        raise Refusal(work.say(texts.REASON_NEEDED))
    decision = Decision(
        case_id=case.id, at=work.now, by=order.by, kind=order.ruling, reason=order.reason, facts=facts
    )
    work.db.add(decision)
    revision = revise(work, case, order.by)
    summary = texts.decision_line(work.say, decision.kind, decision.reason, facts)
    # The arbiter hears once that the doubts are settled, not at each of twenty picks.
    if revision.changed and not (order.ruling is Ruling.PICK and case.needs_officer):
        announce(work, revision, summary)
    if case.voided and (table := dossier_of(work, case).crosstable):
        reconsider(work, [twin for twin in same_tournament_as(work, table) if twin.id != case.id], order.by)
    return officer_view(work, case, revision.outcome, lead=work.say(texts.DONE, decision=summary))
