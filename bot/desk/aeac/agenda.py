"""Directors are reminded before the year closes, and officers when its list is due."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from functools import partial

from bot.desk import post, reminding
from bot.desk.aeac import ledger
from bot.desk.reminding import Reminder, end_of, morning
from bot.desk.work import Work
from bot.messages.aeac import ratings as texts
from bot.messages.reply import Button
from storage import aeac, events, people
from storage.events import Event

DECEMBER_DAYS = (15, 28)
LIST_DAYS = ((1, 8), (1, 22), (2, 15), (3, 15))  # month and day; the first leaves a week for the last results
QUIET_YEARS = 2  # an event with no end date is taken as over after this many whole years without a result


def _so_far(work: Work, theirs: Sequence[Event], year: int) -> list[str]:
    counts = aeac.games_by_year(work.db)
    return [
        work.say(texts.EVENT_SO_FAR, name=each.name, games=counts[each.id][year], year=year)
        for each in theirs
    ]


def _for_directors(work: Work, year: int) -> Iterator[Reminder]:
    close, counts = date(year, 12, 31), aeac.games_by_year(work.db)
    directors = {person.address for person in (*people.arbiters(work.db), *people.officers(work.db))}
    running = defaultdict(list)
    for event in events.where(work.db, Event.start <= close):
        last = event.end.year if event.end else max([event.start.year, *counts[event.id]]) + QUIET_YEARS
        if year <= last and event.arbiter in directors:
            running[event.arbiter].append(event)
    text = work.say(texts.REMIND_DIRECTOR, year=year)
    for director, theirs in running.items():
        for day in DECEMBER_DAYS:
            span = morning(work, date(year, 12, day)), end_of(work, close)
            details = partial(_so_far, work, theirs, year)
            yield Reminder(
                f"results:{year}:{day}",
                "year_end",
                director,
                *span,
                text,
                about=f"results:{year}",
                details=details,
            )


def _for_officers(work: Work, year: int) -> Iterator[Reminder]:
    text = work.say(texts.REMIND_OFFICER, year=year)
    buttons = [Button(work.say(texts.PUBLISH_BUTTON, year=year), f"/publicar {year}")]
    for to in [officer.address for officer in people.officers(work.db)] or [post.SECRETARY]:
        for month, day in LIST_DAYS:
            span = morning(work, date(year + 1, month, day)), end_of(work, date(year + 1, 12, 31))
            yield Reminder(f"list:{year}:{month}:{day}", "list_due", to, *span, text, buttons, f"list:{year}")


def planned(work: Work, start: datetime, end: datetime) -> Iterator[Reminder]:
    closed = ledger.last_closed(work)
    for year in range(work.day_of(start).year, work.day_of(end).year + 1):
        if end >= morning(work, date(year, 12, DECEMBER_DAYS[0])):
            yield from _for_directors(work, year)
        first = closed + 1 if closed else aeac.first_year_after(work.db, 0)
        if first and first < year:
            yield from _for_officers(work, year - 1)


def remind(work: Work) -> None:
    reminding.send_due(work, planned(work, work.now, work.now))
