"""The list is about to close: for arbiters and Ligas with something outstanding."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import NamedTuple

from bot.desk.fecodaz.lists.cycle import next_quarter
from bot.desk.fecodaz.reminders.arbiters import cutoff_of
from bot.desk.fecodaz.reminders.outstanding import DAY, WEEK, Outstanding, name_of
from bot.desk.reminding import Reminder, end_of, morning
from bot.desk.work import Work
from bot.messages import reminders as texts
from core.fecodaz.deadlines import cutoff_date, due_date
from core.fecodaz.ligas import liga_key
from core.fecodaz.quarters import Quarter
from storage import ligas, people

NOTICES = {"list_closes_in_a_week": WEEK, "list_closes_tomorrow": DAY}


class _Item(NamedTuple):
    arbiter: str
    liga: str | None
    line: str


def _items(work: Work, pending: Outstanding, day: date, close: date) -> Iterator[_Item]:
    for event, end in pending.unreported:
        if end <= close <= cutoff_date(end):
            arbiter = people.by_address(work.db, event.arbiter)
            line = work.say(texts.UNREPORTED_LINE, name=event.name, due=due_date(end))
            yield _Item(event.arbiter, event.liga or (arbiter.liga if arbiter else None), line)
    for case in pending.incomplete:
        # A verdict given since that morning is fresh, and needs no reminder on its heels.
        if case.verdict_since < morning(work, day) and close <= cutoff_of(work, case):
            yield _Item(
                case.owner, case.liga, work.say(texts.INCOMPLETE_LINE, name=name_of(case), case=case.number)
            )


def _notices(work: Work, pending: Outstanding, quarter: Quarter, kind: str, day: date) -> Iterator[Reminder]:
    close = quarter.dates.close
    by_arbiter: dict[str, list[str]] = defaultdict(list)
    by_liga: dict[str, list[str]] = defaultdict(list)
    for item in _items(work, pending, day, close):
        by_arbiter[item.arbiter].append(item.line)
        by_liga[liga_key(item.liga or "")].append(work.say(texts.WITH_ARBITER, **item._asdict()))

    def notice(whose: str, to: str, text: str, lines: list[str]) -> Reminder:
        about = f"{quarter.name}:{whose}"
        at, until = morning(work, day), end_of(work, close)
        return Reminder(
            f"{kind}:{about}", kind, to, at, until, text, about=about, details=partial(list, lines)
        )

    for arbiter, lines in by_arbiter.items():
        yield notice("own", arbiter, work.say(texts.CLOSING, close=close, list=quarter.name), lines)
    for liga in ligas.all_ligas(work.db):
        text = work.say(texts.CLOSING_FOR_LIGA, close=close, list=quarter.name, liga=liga.name)
        for contact in liga.contacts if liga.key in by_liga else ():
            yield notice(str(liga.id), contact, text, by_liga[liga.key])


def _is_final(work: Work, quarter: Quarter) -> bool:
    return quarter < (next_quarter(work) or quarter)


def closing_lists(work: Work, pending: Outstanding) -> Iterator[Reminder]:
    quarter = Quarter.receiving(pending.start)
    while (close := quarter.dates.close) - WEEK <= pending.last:
        for kind, notice in NOTICES.items():
            if close - notice <= pending.last and not _is_final(work, quarter):
                yield from _notices(work, pending, quarter, kind, close - notice)
        quarter = quarter.next
