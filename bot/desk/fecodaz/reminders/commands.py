from bot.desk.fecodaz.agenda import planned
from bot.desk.reminding import send_due
from bot.desk.rulebook import Job
from bot.desk.work import Work


def send_reminders(work: Work) -> None:
    send_due(work, planned(work, work.now, work.now))


JOBS: tuple[Job, ...] = (send_reminders,)
