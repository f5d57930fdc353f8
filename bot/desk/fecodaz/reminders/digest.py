"""What officers have to do. It all falls due in the morning, and so travels as one message a day."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from sqlmodel import col

from bot.desk import post, stuck
from bot.desk.fecodaz.cases.case_view import DAYS_TO_ANSWER
from bot.desk.fecodaz.lists.cycle import next_quarter
from bot.desk.fecodaz.policy import known_wages
from bot.desk.fecodaz.reminders.outstanding import DAY, WEEK, Outstanding, case_button, name_of
from bot.desk.reminding import Reminder, end_of, morning
from bot.desk.work import Work
from bot.messages import reminders as texts
from bot.messages.officers import WAGE_BUTTON
from bot.messages.reply import Button
from core.fecodaz.quarters import Quarter
from storage import cases, inbox, objections, people
from storage.cases import Case
from storage.inbox import Stage
from storage.outbox import Once

OFFICERS_HEAR_ON_DAYS = (3, 6)
OVERDUE_CASE_IS_NEWS_FOR = timedelta(days=90)


def _officers(work: Work) -> list[str]:
    return [officer.address for officer in people.officers(work.db)] or [post.SECRETARY]


def waiting_cases(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    officers = _officers(work)
    for case in cases.where(work.db, col(Case.needs_officer)):
        since = work.day_of(case.correction_since or case.verdict_since)
        due = since + DAYS_TO_ANSWER * DAY
        facts = {"case": case.number, "name": name_of(case), "since": since, "due": due}
        text = work.say(texts.CASE_WAITS if pending.first <= due else texts.CASE_OVERDUE, **facts)
        days: tuple[int, ...] = OFFICERS_HEAR_ON_DAYS
        if case.correction_since:
            text, days = work.say(texts.CORRECTION_WAITS, **facts), (1, *days)
        buttons = [case_button(work, case)]
        notice = partial(
            Reminder,
            until=end_of(work, due + OVERDUE_CASE_IS_NEWS_FOR),
            by=end_of(work, due),
            about=case.number,
        )
        for day in (since + each * DAY for each in days):
            for to in officers:
                key = f"case_waiting:{case.number}:{day}"
                yield notice(key, "case_waiting", to, morning(work, day), text=text, buttons=buttons)
        key, text = f"case_undecided:{case.number}:{due}", work.say(texts.UNDECIDED, **facts)
        yield notice(key, "case_undecided", post.SECRETARY, morning(work, due), text=text)


def unanswered_objections(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    waiting = objections.open_objections(work.db)
    if not waiting:
        return
    quarter = Quarter.parse(waiting[0].list_name)
    buttons, officers = [Button(work.say(texts.OBJECTIONS_BUTTON), "/objeciones")], _officers(work)
    coming = next_quarter(work)
    if quarter and coming:
        quarter = max(quarter, coming)  # one that a final list left open carries over to the next
    for day in pending.days(work.day_of(waiting[0].created_at) + DAY):
        due = max(day, quarter.dates.final_by) if quarter else day
        text = work.say(texts.OBJECTIONS, count=len(waiting), due=due)
        at, until, by = morning(work, day), end_of(work, day), end_of(work, due)
        for to in officers:
            yield Reminder(f"objections:{day}", "objections", to, at, until, text, buttons, by=by)


def missing_wages(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    """Weekly after the first request of each January."""
    for year in sorted(set(range(pending.first.year, pending.last.year + 1)) - set(known_wages(work.db))):
        asked = work.db.get(Once, f"wage:{year}")
        since = work.day_of(asked.at) if asked else max(work.today, date(year, 1, 1))
        text, button = (
            work.say(texts.WAGE, year=year),
            Button(work.say(WAGE_BUTTON, year=year), f"/salario {year}"),
        )
        for day in (day for day in pending.days(since + WEEK, WEEK) if day.year == year):
            at, until = morning(work, day), morning(work, day + WEEK)
            for to in _officers(work):
                yield Reminder(f"wage_missing:{day}", "wage_missing", to, at, until, text, [button])


def stuck_messages(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    told = [message.received_at for message in inbox.at_stage(work.db, Stage.PARKED, limit=1)] + [
        message.received_at + stuck.HELD_UNTIL_OFFICERS_HEAR
        for message in inbox.at_stage(work.db, Stage.HELD)
        if people.by_address(work.db, message.sender)
    ]
    if not told:
        return
    text, buttons = work.say(texts.STUCK), [Button(work.say(texts.QUEUE_BUTTON), "/pendientes")]
    officers, lines = _officers(work), partial(stuck.waiting, work)
    for day in pending.days(work.day_of(min(told)) + DAY):
        at, until = morning(work, day), end_of(work, day)
        for to in officers:
            yield Reminder(
                f"stuck_messages:{day}", "stuck_messages", to, at, until, text, buttons, details=lines
            )
