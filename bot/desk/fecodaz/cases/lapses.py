"""A case that is still incomplete at its cut-off goes to an officer."""

from datetime import date

from bot.desk.fecodaz.cases.dossier import Ruling
from bot.desk.work import Work
from core.fecodaz.deadlines import cutoff_date
from core.fecodaz.findings import Verdict
from storage import cases
from storage.cases import Case, Decision

THE_DESK = "escalafon"


def note_lapse(work: Work, case: Case, day: date) -> bool:
    """Whether, on that day, it has newly lapsed. With no readable dates the months run from its sending."""
    if case.verdict != Verdict.INCOMPLETE:
        return False
    cutoff = cutoff_date(case.end or work.day_of(case.sent_at))
    # One that was first sent after the day that it seems to give is only waiting to be asked its dates.
    if not work.day_of(case.sent_at) <= cutoff < day:
        return False
    if any(decision.kind == Ruling.LAPSE for decision in cases.decisions_of(work.db, case.id)):
        return False
    facts = {"cutoff": cutoff.isoformat()}
    work.db.add(
        Decision(case_id=case.id, at=work.now, by=THE_DESK, kind=Ruling.LAPSE, reason="", facts=facts)
    )
    return True
