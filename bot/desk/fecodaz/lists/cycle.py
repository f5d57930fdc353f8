"""Where the quarterly cycle stands."""

from collections.abc import Sequence
from datetime import date, datetime

from bot.desk.fecodaz.lists.records import quarter_of
from bot.desk.work import Work
from core.fecodaz.publication import ListFacts, Publication, is_replaced_by_import, next_publication
from core.fecodaz.quarters import ListDates, Quarter
from storage import ledger, lists, objections, publishing, restores, state
from storage.ledger import Record
from storage.lists import ListKind
from storage.objections import Objection

HOLD = "lists.hold"


def next_quarter(work: Work) -> Quarter | None:
    """The first list that is neither final nor skipped; None with no list to start from."""
    return following(work, ledger.timeline(work.db))


def until(work: Work, quarter: Quarter) -> list[Quarter]:
    """The lists before that one which are neither final nor skipped."""
    due = next_quarter(work)
    return due.until(quarter) if due else []


def following(work: Work, timeline: Sequence[Record]) -> Quarter | None:
    if not timeline:
        return None
    skipped = publishing.skipped_through(work.db)
    after_lists = _after(work, timeline)
    return max(after_lists, quarter_of(skipped).next) if skipped else after_lists


def _after(work: Work, timeline: Sequence[Record]) -> Quarter:
    latest = timeline[-1]
    quarter = quarter_of(latest.name)
    if latest.kind == ListKind.FINAL or len(timeline) == 1:
        return quarter.next
    # An import in the days when the desk's own list is coming out does not take that list's place.
    after_finals = [quarter_of(each.name).next for each in timeline if each.kind == ListKind.FINAL]
    under_way = (after_finals and latest.in_force_from <= quarter.final_by) or provisional_on(work, quarter)
    still_follows = under_way and not is_replaced_by_import(
        _facts(work, quarter, latest.published_at), latest.in_force_from, latest.published_at
    )
    return max([quarter if still_follows else quarter.next, *after_finals])


def provisional_on(work: Work, quarter: Quarter) -> date | None:
    provisional = lists.named(work.db, quarter.name, ListKind.PROVISIONAL)
    return work.day_of(provisional.published_at) if provisional else None


def _facts(work: Work, quarter: Quarter, moment: datetime) -> ListFacts:
    """A restore counts only if it was made by that moment."""
    restore = restores.last(work.db, work.now)
    if restore and min(restore.at, work.now) > moment:
        restore = None
    lost = restore.lost_lists if restore else []
    return ListFacts(
        quarter,
        provisional_on(work, quarter),
        has_objections=bool(objections_to(work, quarter)),
        restored_until=restore.until if restore else None,
        lost_provisional=(quarter.name, ListKind.PROVISIONAL) in lost,
        lost_final=(quarter.name, ListKind.FINAL) in lost,
    )


def coming(work: Work) -> Publication | None:
    quarter = next_quarter(work)
    return next_publication(_facts(work, quarter, work.now), work.now) if quarter else None


def dates_of(work: Work, quarter: Quarter) -> ListDates:
    """Counted from the day on which its provisional list really came out."""
    return quarter.dates_after(provisional_on(work, quarter))


def objections_to(work: Work, quarter: Quarter) -> list[Objection]:
    """The open ones that its final version waits for. Those carried over from an earlier list delay nothing."""
    return [each for each in objections.open_objections(work.db) if each.list_name == quarter.name]


def holder(work: Work) -> str | None:
    """The officer who has stopped the lists from coming out, if any has."""
    by: str | None = state.get(work.db, HOLD) or None
    return by
