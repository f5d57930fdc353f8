"""Deciding a case again, after anything that bears on it."""

from dataclasses import dataclass
from functools import cache

from pydantic import TypeAdapter

from bot.desk.fecodaz.cases.assessment import assess
from bot.desk.fecodaz.cases.booking import book
from bot.desk.fecodaz.cases.dossier import Ruling, dossier_of
from bot.desk.fecodaz.cases.registration import link
from bot.desk.work import Work
from core.fecodaz.findings import Code, Verdict
from core.fecodaz.outcome import Outcome
from core.fecodaz.same_tournament import MARKS_KEPT, marks
from storage import cases, news, people, results
from storage.cases import Case, CaseVersion
from storage.news import Topic


@dataclass(frozen=True)
class Revision:
    case: Case
    before: Outcome | None
    outcome: Outcome

    @property
    def changed(self) -> bool:
        return self.outcome != self.before


@cache
def _outcomes() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)


def outcome_of(work: Work, case: Case) -> Outcome:
    return _outcomes().validate_json(work.db.get_one(CaseVersion, (case.id, case.version)).outcome)


def revise(work: Work, case: Case, by: str) -> Revision:
    """Its games are rated exactly while it stands accepted, and each different outcome is kept as a version."""
    db = work.db
    before = outcome_of(work, case) if case.version else None
    dossier = dossier_of(work, case)
    assessment = assess(work, dossier)
    outcome, table = assessment.outcome, dossier.crosstable
    arbiter = people.by_address(db, case.owner)
    case.liga = assessment.report.declared.liga or (arbiter.liga if arbiter else None)
    link(work, case, assessment.event)
    touched = {entry.player_id for entry in results.entries_of(db, case.id)}
    results.withdraw(db, case.id)
    if outcome.verdict is Verdict.ACCEPTED:
        picked_new = {
            pick.facts["signature"] for pick in dossier.rulings(Ruling.PICK) if not pick.facts["player"]
        }
        outcome = book(work, case, assessment, picked_new)
        touched |= {player.id for player in outcome.players if player.id}
    if touched:
        news.add(db, work.now, Topic.EVENT, case.number, touched)
    if table:
        case.city = table.city
        cases.set_marks(db, case, marks(table, MARKS_KEPT))
    if outcome != before:
        _record(work, case, outcome, by)
    db.flush()
    return Revision(case, before, outcome)


def _record(work: Work, case: Case, outcome: Outcome, by: str) -> None:
    cannot_wait = outcome.verdict is Verdict.INCOMPLETE and outcome.has(Code.STILL_INCOMPLETE, Code.DUPLICATE)
    needs_officer = outcome.verdict is Verdict.REVIEW or cannot_wait
    if (outcome.verdict, needs_officer) != (case.verdict, case.needs_officer):
        case.verdict, case.needs_officer, case.verdict_since = outcome.verdict, needs_officer, work.now
    case.version += 1
    case.changed_at = work.now
    case.voided, case.fine_paid = outcome.has(Code.VOIDED), outcome.has(Code.FINE_PAID)
    case.name, case.kind, case.players = outcome.name, outcome.type, len(outcome.players)
    case.start, case.end, case.sent_at = outcome.start, outcome.end, outcome.sent
    case.fee, case.fine = outcome.fee, outcome.fine
    stored = _outcomes().dump_json(outcome, exclude_defaults=True).decode()
    work.db.add(
        CaseVersion(
            case_id=case.id, version=case.version, at=work.now, by=by, verdict=outcome.verdict, outcome=stored
        )
    )
