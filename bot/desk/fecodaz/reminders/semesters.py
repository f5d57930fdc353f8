"""A semester is running out for a Liga that has no tournament in it (article 2)."""

from collections.abc import Iterator

from bot.desk.fecodaz.events.ligas import without_tournament
from bot.desk.fecodaz.reminders.outstanding import DAY, Outstanding
from bot.desk.reminding import Reminder, end_of, morning
from bot.desk.work import Work
from bot.messages import reminders as texts
from core.fecodaz.semesters import Semester

DAYS_OF_NOTICE = (60, 30, 7)


def _notices(work: Work, semester: Semester) -> Iterator[Reminder]:
    last = semester.last_day
    for liga in without_tournament(work, semester):
        about = f"{semester.name}:{liga.id}"
        text = work.say(texts.SEMESTER, liga=liga.name, last=last, semester=semester.name)
        for days in DAYS_OF_NOTICE:
            at, until = morning(work, last - days * DAY), end_of(work, last)
            for contact in liga.contacts:
                yield Reminder(
                    f"liga_semester:{about}:{days}", "liga_semester", contact, at, until, text, about=about
                )


def ending_semesters(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    semester = Semester.containing(pending.first)
    while semester.last_day - max(DAYS_OF_NOTICE) * DAY <= pending.last:
        yield from _notices(work, semester)
        semester = semester.next
