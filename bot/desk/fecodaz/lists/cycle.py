"""Where the quarterly cycle stands."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from itertools import count, takewhile

from bot.desk.fecodaz.lists.records import quarter_of
from bot.desk.work import Work
from core.fecodaz.calendar import BOGOTA
from core.fecodaz.quarters import Quarter
from storage import ledger, lists, state
from storage.ledger import Record
from storage.lists import ListKind

HOLD = "lists.hold"


def next_quarter(work: Work) -> Quarter | None:
    """The first list that is not final yet; None with no list to start from."""
    return following(work, ledger.timeline(work.db))


def until(work: Work, quarter: Quarter) -> list[Quarter]:
    """The lists before that one which are not final yet."""
    due = next_quarter(work)
    return list(takewhile(quarter.__gt__, map(due.shifted, count()))) if due else []


def following(work: Work, timeline: Sequence[Record]) -> Quarter | None:
    if not timeline:
        return None
    latest = timeline[-1]
    quarter = quarter_of(latest.name)
    if latest.kind == ListKind.FINAL or len(timeline) == 1:
        return quarter.next
    # An import in the days when the desk's own list is coming out does not take that list's place.
    after_finals = [quarter_of(each.name).next for each in timeline if each.kind == ListKind.FINAL]
    under_way = (after_finals and latest.in_force_from <= quarter.final_by) or lists.named(
        work.db, quarter.name, ListKind.PROVISIONAL
    )
    return max([quarter if under_way else quarter.next, *after_finals])


def close_of(quarter: Quarter) -> datetime:
    """The first instant that is too late for that list."""
    return datetime.combine(quarter.dates.close + timedelta(days=1), time.min, BOGOTA)


def holder(work: Work) -> str | None:
    """The officer who has stopped the lists from coming out, if any has."""
    by: str | None = state.get(work.db, HOLD) or None
    return by
