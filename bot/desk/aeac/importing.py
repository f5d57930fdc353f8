"""What an imported sheet means for AEAC's years."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date, timedelta

from bot.desk.aeac import ledger, yearly
from bot.desk.imported_list import IDS_NAMED, Review, Undone
from bot.desk.work import Work
from bot.messages import imports as import_texts
from bot.messages.aeac import ratings as texts
from bot.sheets.players import PlayerRow
from core.aeac.imports import Placing, is_computed, placing
from core.aeac.year import FIXED_FROM, INACTIVE_AFTER
from storage import aeac, events, lists
from storage.events import Event
from storage.lists import ListKind, RatingList

YEARS_TO_LEAVE = INACTIVE_AFTER  # the rulebook keeps a member on the list that long (intro 4)


def list_name(day: date) -> str:
    """The last year that had closed by the end of that day."""
    return str((day + timedelta(days=1)).year - 1)


def last_games(work: Work, ids: Collection[str]) -> Mapping[str, date]:
    last: dict[str, date] = {}
    for each in aeac.games_of(work.db, ids):
        day = each.game.finished or date(each.game.year, 12, 31)
        for seat in each.seats:
            if seat.player_id and seat.player_id in ids:
                last[seat.player_id] = max(day, last.get(seat.player_id, day))
    return last


def _against_the_desk(
    work: Work, rows: Sequence[PlayerRow], newest: RatingList
) -> tuple[list[PlayerRow], list[Undone], dict[str, bool]]:
    """Compare a sheet with the ratings at the close of the newest list's year.

    Return the rows to load, the computed ratings that they undo, and for each member who already has a rating or
    games whether the sheet changes it. A row that repeats a rating loses it where loading it would replace the
    member's games, or end their inactivity.
    """
    year = int(newest.name)
    careers = ledger.careers(work, [row.id for row in rows if row.rating], year)
    loaded, undone, changes = [], [], {}
    for row in rows:
        career = careers.get(row.id)
        if row.rating and career and (career.results or career.at(year).rating):
            rating, line = career.at(year).rating, career.lines.get(newest.id)
            computed = is_computed(career.steps.values())
            changes[row.id] = row.rating not in (rating, line and line[0])
            if changes[row.id] and computed and rating:
                undone.append(Undone(row.id, rating, row.rating))
            elif not changes[row.id] and (computed or line is None):
                row = replace(row, rating=None)
        loaded.append(row)
    return loaded, undone, changes


def review(work: Work, rows: Sequence[PlayerRow], as_of: date) -> Review:
    say, year, newest = work.say, int(list_name(as_of)), lists.latest(work.db)
    finals = [int(each.name) for each in ledger.timeline(work) if each.kind == ListKind.FINAL]
    if newest is None or newest.in_force_from is None or as_of < newest.in_force_from:
        yearly.refuse_to_skip(work, max(finals, default=0), year + 1)
        return Review(rows, as_of)
    closed, day = int(newest.name), newest.in_force_from
    loaded, undone, changes = _against_the_desk(work, rows, newest)
    changed = [id for id, differs in changes.items() if differs]
    in_use = work.day_of(newest.published_at).year <= year or bool(
        events.where(work.db, Event.start <= date(year, 12, 31))
    )
    place = placing(year, closed, in_use=in_use, repeated=len(changes) - len(changed), changed=len(changed))
    if place is Placing.NEWEST_LIST:
        notes = [say(import_texts.YEAR_STAYS_OPEN, closed=closed, year=closed + 1)]
        if (pending := aeac.first_year_after(work.db, closed)) and pending <= year:
            notes.append(say(import_texts.PUBLISH_BEFORE_CHANGING, year=pending))
        return Review(loaded, day, notes=notes)
    yearly.refuse_to_skip(work, max(finals, default=0), year + 1)
    if place is Placing.DOUBTFUL:
        facts = {
            "year": year,
            "closed": closed,
            "day": day,
            "count": len(changed),
            "ids": changed[:IDS_NAMED],
        }
        return Review(loaded, as_of, undone, question=say(import_texts.WOULD_CLOSE_YEAR, **facts))
    return Review(loaded, as_of, undone)


def finish(work: Work, rows: Sequence[PlayerRow], day: date) -> tuple[list[str], dict[str, int]]:
    say, opening = work.say, lists.in_force(work.db, day)
    stored = lists.listed(work.db, opening.id, [row.id for row in rows if row.rating]) if opening else {}
    carried = sum(0 < entry.games < FIXED_FROM for entry in stored.values())
    uncounted = sum(not entry.games for entry in stored.values())
    lines = [
        say(text, count=count)
        for text, count in ((texts.CARRIED, carried), (texts.UNCOUNTED, uncounted))
        if count
    ]
    counts = {"provisional": carried, "without_games": uncounted}
    return [*lines, say(texts.TAKEN_AS_ACTIVE, year=int(list_name(day)))], counts
