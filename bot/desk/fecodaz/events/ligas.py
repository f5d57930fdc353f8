"""Which Ligas have sent a tournament in a semester, and which are barred (article 2)."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from sqlmodel import col, func, select

from bot.desk.work import Work
from core.fecodaz.findings import Verdict
from core.fecodaz.ligas import last_day_barred, liga_key
from core.fecodaz.semesters import Semester
from storage import ligas
from storage.cases import Case
from storage.ligas import Liga, MissState

UNDECIDED = (Verdict.REVIEW, Verdict.INCOMPLETE)


def cases_by_liga(work: Work, semester: Semester, *verdicts: str) -> Counter[str]:
    """By the Liga's key, how many cases have their last day in the semester."""
    in_semester = col(Case.end).between(semester.first_day, semester.last_day)
    query = select(Case.liga, func.count()).where(
        in_semester, col(Case.verdict).in_(verdicts), ~col(Case.voided)
    )
    counts = Counter[str]()
    for name, count in work.db.exec(query.group_by(col(Case.liga))):
        counts[liga_key(name or "")] += count
    return counts


def complying(work: Work, semester: Semester) -> set[str]:
    return set(cases_by_liga(work, semester, Verdict.ACCEPTED))


def without_tournament(work: Work, semester: Semester) -> Sequence[Liga]:
    """The registered Ligas that have no accepted tournament in it."""
    keys = complying(work, semester)
    return [liga for liga in ligas.all_ligas(work.db) if liga.key not in keys]


def bars(work: Work, day: date) -> dict[str, date]:
    """By the key of each Liga that is barred on that day, the last day of its bar."""
    confirmed = [
        (miss.decided_on, liga.key)
        for miss, liga in ligas.misses(work.db, MissState.CONFIRMED)
        if miss.decided_on
    ]
    return {key: last_day_barred(on) for on, key in sorted(confirmed) if on <= day <= last_day_barred(on)}
