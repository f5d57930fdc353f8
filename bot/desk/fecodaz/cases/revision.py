"""Deciding a case: read its facts and decide outside the write lock, then record the outcome under it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, TypeVar

from bot.desk.fecodaz.cases.booking import book, store_results
from bot.desk.fecodaz.cases.dossier import dossier_of, outcome_of, stored_outcome
from bot.desk.fecodaz.cases.facts import load_case_facts
from bot.desk.fecodaz.policy import policy_of
from bot.desk.work import Work
from core.fecodaz.decide import decide
from core.fecodaz.dossier import Aside, Dossier
from core.fecodaz.findings import Code, Verdict
from core.fecodaz.judging import Judgement
from core.fecodaz.outcome import Outcome
from core.fecodaz.rulings import Kind, Ruling, lapsed_cutoff
from core.fecodaz.same_tournament import MARKS_KEPT, marks
from storage import cases, events, players
from storage.cases import Case, CaseVersion, Decision

T = TypeVar("T")
THE_DESK = "escalafon"


@dataclass(frozen=True)
class Decided:
    """An outcome that is ready to be recorded."""

    judgement: Judgement
    ruling: Ruling | None  # the decision that is made with it
    marks: set[int]
    picked_new: set[str]  # the signatures of rows that an officer called newcomers


@dataclass(frozen=True)
class Revision:
    case: Case
    before: Outcome | None
    outcome: Outcome

    @property
    def changed(self) -> bool:
        return self.outcome != self.before


def outside_the_lock(work: Work, compute: Callable[..., T], *arguments: Any) -> T:
    """`compute(work, *arguments)` from a snapshot, and again if a case, a player or a list has changed since."""
    return work.unlocked(compute, arguments, cases.facts_revision)


def decided(
    work: Work,
    case: Case | None,
    dossier: Dossier,
    owner: str,
    ruling: Ruling | None = None,
    gone: int | None = None,
) -> Decided:
    if ruling:
        dossier = replace(dossier, rulings=[*dossier.rulings, ruling])
    if ruling and ruling.kind == Kind.REFUSE:
        dossier = replace(dossier.as_accepted, refused=[*dossier.refused, *dossier.waiting])
    judgement = decide(load_case_facts(work, case, dossier, owner, gone=gone), policy_of(work.db))
    tables = {part.trf.sha256: part.crosstable for part in (*dossier.parts, *dossier.refused) if part.trf}
    return Decided(
        judgement,
        ruling,
        {mark for table in tables.values() if table for mark in marks(table, MARKS_KEPT)},
        {pick.facts["signature"] for pick in dossier.ruled(Kind.PICK) if not pick.facts["player"]},
    )


def _decided_again(work: Work, case_id: int, ruling: Ruling | None) -> Decided:
    case = work.db.get_one(Case, case_id)
    return decided(work, case, dossier_of(work, case), case.owner, ruling)


def revise(work: Work, case: Case, by: str, ruling: Ruling | None = None) -> Revision:
    """Decide a case again, with an officer's new ruling if there is one."""
    return record_outcome(work, case, outside_the_lock(work, _decided_again, case.id, ruling), by)


def _has_lapsed(work: Work, case: Case) -> bool:
    return any(each.kind == Kind.LAPSE for each in cases.decisions_of(work.db, case.id))


def lapse_of(work: Work, case: Case, day: date) -> Ruling | None:
    """The ruling that hands a case to an officer, if on that day it is newly past its cut-off and incomplete."""
    cutoff = (
        lapsed_cutoff(work.day_of(case.sent_at), case.end, day)
        if case.verdict == Verdict.INCOMPLETE
        else None
    )
    if cutoff is None or _has_lapsed(work, case):
        return None
    return Ruling(Kind.LAPSE, work.now, {"cutoff": cutoff.isoformat()})


def record_ruling(work: Work, case: Case, ruling: Ruling, by: str) -> None:
    by = THE_DESK if ruling.kind == Kind.LAPSE else by
    if ruling.kind == Kind.PICK:
        players.set_alias(work.db, ruling.facts["signature"], ruling.facts["player"])
    work.db.add(
        Decision(
            case_id=case.id,
            at=work.now,
            by=by,
            kind=ruling.kind,
            reason=ruling.reason,
            facts={**ruling.facts},
        )
    )


def record_outcome(work: Work, case: Case, decided: Decided, by: str) -> Revision:
    """Its games are rated exactly while it stands accepted, and each different outcome is kept as a version."""
    db, judgement, ruling = work.db, decided.judgement, decided.ruling
    before, outcome = outcome_of(work, case) if case.version else None, judgement.outcome
    if ruling:
        record_ruling(work, case, ruling, by)
    if before and outcome.correction is None:
        refused = judgement.drops_correction or (ruling is not None and ruling.kind == Kind.REFUSE)
        cases.move_aside(db, case.id, Aside.WAITING, Aside.REFUSED if refused else None)
    case.liga, case.stale_by = judgement.liga, None
    events.link(db, case.id, judgement.event_id)
    if outcome.verdict is Verdict.ACCEPTED:
        outcome = book(work, case, judgement, decided.picked_new)
    elif before:
        store_results(work, case)
    if table := judgement.report.crosstable:
        case.city = table.city
        cases.set_marks(db, case, decided.marks)
    if outcome != before:
        record_version(work, case, outcome, by)
    cases.note_change(db)
    return Revision(case, before, outcome)


def record_version(work: Work, case: Case, outcome: Outcome, by: str) -> None:
    cannot_wait = outcome.verdict is Verdict.INCOMPLETE and outcome.has(Code.STILL_INCOMPLETE, Code.DUPLICATE)
    lapsed = (
        outcome.verdict is Verdict.INCOMPLETE and outcome.has(Code.MAY_CORRECT) and _has_lapsed(work, case)
    )
    needs_officer = outcome.verdict is Verdict.REVIEW or cannot_wait or lapsed
    if outcome.verdict != case.verdict or (
        needs_officer != case.needs_officer and outcome.verdict is not Verdict.ACCEPTED
    ):
        case.verdict, case.verdict_since = outcome.verdict, work.now
    case.needs_officer = needs_officer or outcome.correction is not None
    case.correction_since = (case.correction_since or work.now) if outcome.correction else None
    case.version += 1
    case.changed_at = work.now
    case.voided, case.fine_paid = outcome.has(Code.VOIDED), outcome.has(Code.FINE_PAID)
    case.name, case.kind, case.players = outcome.name, outcome.type, len(outcome.players)
    case.start, case.end, case.sent_at = outcome.start, outcome.end, outcome.sent
    case.fee, case.fine = outcome.fee, outcome.fine
    work.db.add(
        CaseVersion(
            case_id=case.id,
            version=case.version,
            at=work.now,
            by=by,
            verdict=outcome.verdict,
            outcome=stored_outcome(outcome),
        )
    )
