"""Which Ligas have sent a tournament in a semester, and which are barred (article 2)."""

from collections.abc import Sequence
from datetime import date

from sqlmodel import col

from bot.desk.work import Work
from core.fecodaz.findings import Verdict
from core.fecodaz.ligas import last_day_barred, liga_key
from core.fecodaz.semesters import Semester
from storage import cases, ligas
from storage.cases import Case
from storage.ligas import Liga, MissState


def cases_by_liga(work: Work, semester: Semester, *verdicts: str) -> dict[str, list[Case]]:
    """By the Liga's key, those whose last day falls in the semester."""
    in_semester = col(Case.end).between(semester.first_day, semester.last_day)
    found: dict[str, list[Case]] = {}
    for case in cases.where(work.db, in_semester, col(Case.verdict).in_(verdicts), ~col(Case.voided)):
        found.setdefault(liga_key(case.liga or ""), []).append(case)
    return found


def without_tournament(work: Work, semester: Semester) -> Sequence[Liga]:
    """The registered Ligas that have no accepted tournament in it."""
    accepted = cases_by_liga(work, semester, Verdict.ACCEPTED)
    return [liga for liga in ligas.all_ligas(work.db) if liga.key not in accepted]


def bars(work: Work, day: date) -> dict[str, date]:
    """By the key of each Liga that is barred on that day, the last day of its bar."""
    confirmed = [
        (miss.decided_on, liga.key)
        for miss, liga in ligas.misses(work.db, MissState.CONFIRMED)
        if miss.decided_on
    ]
    return {key: last_day_barred(on) for on, key in sorted(confirmed) if on <= day <= last_day_barred(on)}
