"""Tournaments and lists as the public sees them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from sqlalchemy import select as select_rows
from sqlmodel import col, select

from bot.desk.fecodaz.lists.cards import category_name
from bot.desk.fecodaz.lists.publishing import objections_deadline
from bot.desk.fecodaz.lists.records import quarter_of, rules_of
from bot.desk.ratings import EventGame, EventRow, EventSummary, EventView, ListRow, ListView
from bot.desk.work import Work
from bot.messages import lists as texts
from core.fecodaz.findings import Verdict
from core.fecodaz.items import ADJUSTMENTS
from storage import cases, ledger, players, results
from storage.cases import Case
from storage.lists import ListCase, ListKind, RatingList
from storage.results import Game

_ACCEPTED = col(Case.verdict) == Verdict.ACCEPTED


def _summaries(work: Work, *conditions: Any) -> list[EventSummary]:
    columns: list[Any] = [Case.number, Case.name, Case.city, Case.start, Case.end, RatingList.name]
    query = select_rows(*columns).outerjoin_from(Case, RatingList).where(*conditions)
    newest_first = query.order_by(col(Case.end).desc(), col(Case.number).desc())
    return [EventSummary(*row) for row in work.db.connection().execute(newest_first)]


def events(work: Work) -> list[EventSummary]:
    return _summaries(work, _ACCEPTED)


def event(work: Work, key: str) -> EventView | None:
    db, case = work.db, cases.by_number(work.db, key)
    if case is None or case.verdict != Verdict.ACCEPTED:
        return None
    entries = results.entries_of(db, case.id)
    known = players.by_ids(db, [entry.player_id for entry in entries])
    rows = [
        EventRow(
            each.row,
            each.player_id,
            known[each.player_id].name,
            each.rating,
            each.halves,
            None if each.rating is None else each.change,
        )
        for each in entries
    ]
    games = [
        EventGame(
            each.round,
            each.white,
            each.black,
            each.white_halves,
            each.black_halves,
            each.kind == "forfeit",
            each.day,
            each.moves,
            each.fen,
        )
        for each in db.exec(
            select(Game).where(Game.case_id == case.id).order_by(col(Game.round), col(Game.white))
        )
    ]
    return EventView(_summaries(work, Case.id == case.id)[0], rows, games)


def list_notes(work: Work, shown: RatingList) -> Iterator[str]:
    say = work.say
    if shown.kind == ListKind.IMPORTED:
        yield say(texts.IMPORTED_NOTE, day=shown.in_force_from)
        return
    dates, rules = quarter_of(shown.name).dates, rules_of(shown.rules)
    yield say(texts.HOLDS, close=dates.close)
    if shown.kind == ListKind.FINAL:
        yield say(texts.IN_FORCE, day=shown.in_force_from)
    else:
        yield say(texts.NOT_IN_FORCE)
        yield objections_deadline(work, quarter_of(shown.name))
    yield say(
        texts.COMPUTED_WITH,
        bands=[say(texts.BAND, k=band.k, start=band.from_rating) for band in rules.bands],
        cap=rules.cap,
        bases=[base.rating for base in rules.bases],
    )


def events_on(work: Work, list_id: int) -> list[EventSummary]:
    """Those that it came out with, whatever has become of them."""
    return _summaries(work, col(Case.id).in_(select(ListCase.case_id).where(ListCase.list_id == list_id)))


def list_view(work: Work, list_id: int) -> ListView:
    shown = work.db.get_one(RatingList, list_id)
    year, computed = quarter_of(shown.name).year, shown.kind != ListKind.IMPORTED
    earlier = [each for each in ledger.timeline(work.db) if each.id < list_id and computed]
    before = {
        line[0]: line[1] for each in earlier[-1:] for line in ledger.lines_on(work.db, None, list_id=each.id)
    }

    @cache
    def category(born: str) -> str | None:
        return category_name(work, int(born) if born else None, year)

    rows = [
        ListRow(
            rank,
            id,
            name,
            rating,
            games,
            rating - before[id] if id in before else None,
            category((born or "")[:4]),
            sex,
            title,
            liga,
            fide_id,
            (_adjustment(items),) if computed else (),
        )
        for rank, rating, games, items, id, name, born, sex, title, liga, fide_id in ledger.shown(
            work.db, list_id
        )
    ]
    extra = [("adjustment", work.say(texts.ADJUSTMENT))] if computed else []
    return ListView(list(list_notes(work, shown)), rows, events_on(work, list_id), extra)


def _adjustment(items: list[Any] | None) -> int | None:
    """In points."""
    return sum(amount for kind, amount, _ in items or () if kind in ADJUSTMENTS) // 100 or None
