"""An event's deadlines, in words and as a calendar file. `/plazo` gives those of any last day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime

from bot.desk.fecodaz.events.book import last_day
from bot.desk.fecodaz.events.sheet import YEARS
from bot.desk.fecodaz.policy import known_wages
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.messages import plans as texts
from bot.messages.deadline import deadline_reply
from bot.messages.reply import Refusal, Reply
from core.fecodaz.deadlines import cutoff_date, due_date, fide_due_date, fine_for, first_pairing_due
from core.fecodaz.event_types import EVENT_TYPES
from core.formats.date_spans import read_span
from core.formats.ical import Appointment, write_calendar
from storage.events import Event


@dataclass(frozen=True)
class Limit:
    name: str
    when: date | datetime
    line: str


def limits_of(work: Work, event: Event) -> list[Limit]:
    say, end = work.say, last_day(event)
    due = due_date(end)
    days: dict[str, date | datetime] = (
        {"first_pairing": first_pairing_due(event.start)} if event.national else {}
    )
    days["due"] = due
    if (kind := EVENT_TYPES.get(event.kind or "")) and kind.is_international:
        days["fide"] = fide_due_date(end)
    days["cutoff"] = cutoff_date(end)
    wage = known_wages(work.db).get(due.year)
    fine = say(texts.FINE, fine=fine_for(wage)) if wage else say(texts.FINE_UNKNOWN)
    return [Limit(name, when, say(texts.LIMITS[name], when=when, fine=fine)) for name, when in days.items()]


def calendar_file(work: Work, event: Event, limits: Sequence[Limit]) -> bytes:
    uid = f"{event.id}-{int(event.registered_at.timestamp())}@escalafon"
    appointments = [Appointment(f"event-{uid}", event.name, event.start, last_day(event), event.city)]
    appointments += [
        Appointment(f"{each.name}-{uid}", work.say(texts.APPOINTMENTS[each.name], name=event.name), each.when)
        for each in limits
    ]
    return write_calendar(appointments, work.now, event.revision, cancelled=event.cancelled)


def show_deadline(work: Work, request: Request) -> Reply:
    typed = request.args or request.body.strip().partition("\n")[0]
    span = read_span(typed, work.today)
    if span is None or span[1].year not in YEARS:
        raise Refusal(work.say(texts.DEADLINE_HOW, example=f"{work.today:%d/%m/%Y}"))
    return deadline_reply(work.say, span[1], request.sent_at, lambda: known_wages(work.db))
