"""The list that a file of players becomes. Whoever it leaves out, or leaves blank, keeps the line that they had."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import date
from typing import Any, NamedTuple

from sqlmodel import col, delete, select, update

from bot.desk.ratings import ratings_of
from bot.desk.work import Work
from bot.messages import imports as texts
from bot.messages.reply import Refusal
from bot.sheets.players import PlayerRow
from storage import ledger, lists, news
from storage.columns import batches, insert_many
from storage.lists import ListEntry, ListKind, RatingList
from storage.news import Topic
from storage.players import Player

IDS_NAMED = 10


class _Line(NamedTuple):
    rating: int
    games: int
    stated: bool
    awaits_first: bool = False
    counted: Any = None


def _lines(work: Work, list_id: int, *, carried: bool) -> dict[str, _Line]:
    return {
        id: _Line(rating, games, stated and not carried, awaits_first, counted)
        for id, rating, games, awaits_first, counted, _, _, stated, _ in ledger.lines_on(
            work.db, None, list_id=list_id
        )
    }


def _line(row: PlayerRow, before: _Line | None) -> _Line | None:
    """A rating that the previous list already shows is not restated, so what is pending for it still counts."""
    if not row.rating:
        return before
    games = (before.games if before else 0) if row.games is None else row.games
    if before and before.rating == row.rating:
        return before._replace(games=games)
    return _Line(row.rating, games, stated=True)


def _new_list(work: Work, as_of: date) -> int:
    opening = RatingList(
        name=ratings_of(work.settings).opening_name(as_of),
        kind=ListKind.IMPORTED,
        in_force_from=as_of,
        published_at=work.now,
        rules=asdict(work.settings.rating),
    )
    work.db.add(opening)
    work.db.flush()
    return opening.id


def _write(work: Work, list_id: int, lines: Mapping[str, _Line]) -> None:
    ranks = lists.ranks(line.rating for line in lines.values())
    work.db.exec(delete(ListEntry).where(col(ListEntry.list_id) == list_id))
    entries = [
        {"list_id": list_id, "player_id": id, "rank": ranks[line.rating], **line._asdict()}
        for id, line in lines.items()
    ]
    insert_many(work.db, ListEntry, entries)
    news.add(work.db, work.now, Topic.LIST, str(list_id))


def _set_apart(work: Work, list_ids: Sequence[int], ids: set[str]) -> None:
    """These players' lines on a later import no longer follow from the list before it."""
    for batch in batches(ids if list_ids else ()):
        theirs = col(ListEntry.list_id).in_(list_ids), col(ListEntry.player_id).in_(batch)
        work.db.exec(update(ListEntry).where(*theirs).values(stated=True))


def store_ratings(work: Work, rows: Sequence[PlayerRow], as_of: date) -> tuple[set[str], list[str]]:
    """The IDs whose line changed, and what the operator should know."""
    say, timeline = work.say, ledger.timeline(work.db)
    earlier = [each for each in timeline if each.in_force_from <= as_of]
    later = timeline[len(earlier) :]
    is_repeat = earlier and (earlier[-1].kind, earlier[-1].in_force_from) == (ListKind.IMPORTED, as_of)
    list_id = earlier.pop().id if is_repeat else None
    carried = _lines(work, earlier[-1].id, carried=True) if earlier else {}
    present = _lines(work, list_id, carried=False) if list_id else carried
    merged = set(work.db.exec(select(Player.id).where(col(Player.merged_into).is_not(None))))
    given = {row.id: _line(row, carried.get(row.id)) for row in rows if row.id not in merged}
    changed = {id for id, line in given.items() if line != present.get(id)}
    if changed or not list_id:
        if finals := [each for each in later if each.kind == ListKind.FINAL]:
            raise Refusal(say(texts.BEHIND_A_FINAL, name=finals[-1].name, day=finals[-1].in_force_from))
        lines = {id: line for id, line in (present | given).items() if line}
        _write(work, list_id or _new_list(work, as_of), lines)
        _set_apart(work, [each.id for each in later[:1]], changed)
    notices = [say(texts.SUPERSEDED, name=each.name, day=each.in_force_from) for each in later[-1:]]
    if skipped := [row.id for row in rows if row.id in merged and row.rating]:
        notices.append(say(texts.MERGED_ROWS, count=len(skipped), ids=skipped[:IDS_NAMED]))
    return changed, notices
