"""What ratings are computed from, as plain rows: for one player, a thousand, or all (`ids` None)."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date
from functools import cache
from typing import Any

from sqlalchemy import Row, Select, and_, bindparam, exists, func, select
from sqlalchemy.orm import aliased
from sqlmodel import Session, col

from storage.cases import Case
from storage.columns import batches
from storage.lists import Covered, ListEntry, RatingList
from storage.players import Player
from storage.results import Amendment, Entry, Game

Ids = Collection[str] | None
Record = Row[*tuple[Any, ...]]


class _ByPlayer:
    """Built once: building a statement takes longer than running it for one player."""

    def __init__(self, query: Select[*tuple[Any, ...]], player: Any) -> None:
        self._all = query
        self._some = query.where(player.in_(bindparam("ids", expanding=True)))
        self._one = query.where(player == bindparam("id"))

    def __call__(self, db: Session, ids: Ids, **values: Any) -> Iterator[Record]:
        run = db.connection().execute
        if ids is None:
            yield from run(self._all, values)
        elif len(ids) == 1:
            yield from run(self._one, {"id": next(iter(ids)), **values}).all()
        else:
            for batch in batches(ids):
                yield from run(self._some, {"ids": batch, **values}).all()


def _columns(table: Any, names: str) -> list[Any]:
    return [table.__table__.c[name] for name in names.split()]


_LINES = select(*_columns(ListEntry, "player_id rating games awaits_first counted rank list_id stated base"))
_RESULTS = select(
    *_columns(Entry, "player_id rating origin change played rated_games first_rating first_games"),
    *_columns(Case, "number start end list_id"),
).join_from(Entry, Case)
_IS_COVERED = exists().where(col(Covered.case_id) == Entry.case_id, col(Covered.player_id) == Entry.player_id)
_COUNTING = _RESULTS.where(~_IS_COVERED)
_UNLISTED = _COUNTING.where(col(Case.list_id).is_(None))
_AMENDED_CASES = select(col(Amendment.case_id)).where(col(Amendment.case_id).is_not(None))
_TIMELINE = (
    select(*_columns(RatingList, "id name kind in_force_from published_at"))
    .where(col(RatingList.in_force_from).is_not(None))
    .order_by(col(RatingList.in_force_from), col(RatingList.id))
)

lines_on = _ByPlayer(_LINES.where(col(ListEntry.list_id) == bindparam("list_id")), col(ListEntry.player_id))
all_lines = _ByPlayer(
    _LINES.add_columns(col(ListEntry.items).label("steps"), col(ListEntry.in_sheet)), col(ListEntry.player_id)
)
results = _ByPlayer(_COUNTING, col(Entry.player_id))
unlisted = _ByPlayer(_UNLISTED, col(Entry.player_id))
unlisted_before = _ByPlayer(_UNLISTED.where(col(Case.sent_at) < bindparam("before")), col(Entry.player_id))
amended_results = _ByPlayer(_RESULTS.where(col(Entry.case_id).in_(_AMENDED_CASES)), col(Entry.player_id))
amendments = _ByPlayer(
    select(*_columns(Amendment, "player_id change other_id undone"), col(Case.number))
    .outerjoin_from(Amendment, Case)
    .where(col(Amendment.player_id).is_not(None))
    .order_by(col(Amendment.id)),
    col(Amendment.player_id),
)
_last_games = _ByPlayer(
    select(col(Entry.player_id), func.max(Case.end)).join_from(Entry, Case).group_by(col(Entry.player_id)),
    col(Entry.player_id),
)
tournaments = _ByPlayer(
    select(
        *_columns(Entry, "player_id case_id rating origin k change first_rating first_games"),
        *_columns(Case, "number name end rules"),
        col(RatingList.name).label("list_name"),
        _IS_COVERED.label("covered"),
    )
    .join_from(Entry, Case)
    .outerjoin(RatingList, col(RatingList.id) == Case.list_id),
    col(Entry.player_id),
)


@cache
def _games_as(colour: str, other_colour: str) -> _ByPlayer:
    own, other, games = aliased(Entry), aliased(Entry), _columns(Game, f"round kind {colour}_halves")
    seat, other_seat = _columns(Game, f"{colour} {other_colour}")
    opponent = (col(other.player_id), col(Player.name), col(other.rating))
    query = (
        select(col(own.player_id), col(own.case_id), *games, *opponent)
        .join_from(own, Game, and_(col(Game.case_id) == own.case_id, seat == own.row))
        .join(other, and_(col(other.case_id) == Game.case_id, other_seat == other.row))
        .join(Player, col(Player.id) == other.player_id)
    )
    return _ByPlayer(query, col(own.player_id))


def games_of(db: Session, ids: Ids) -> Iterator[Record]:
    """Player, case, round, kind and score, then the opponent's ID, name and rating."""
    for colours in (("white", "black"), ("black", "white")):
        yield from _games_as(*colours)(db, ids)


def last_games(db: Session, ids: Ids) -> dict[str, date]:
    """The day on which each one's latest accepted event ended."""
    return {row[0]: row[1] for row in _last_games(db, ids)}


def shown(db: Session, list_id: int) -> Sequence[Record]:
    """A list's lines by rank, each with its player."""
    player = _columns(Player, "id name born sex title liga fide_id")
    query = select(*_columns(ListEntry, "rank rating games items"), *player).join_from(ListEntry, Player)
    by_rank = query.where(col(ListEntry.list_id) == list_id).order_by(col(ListEntry.rank), col(Player.name))
    return db.connection().execute(by_rank).all()


def timeline(db: Session) -> Sequence[Record]:
    """The imported and final lists, in the order in which they took effect."""
    return db.connection().execute(_TIMELINE).all()


def birth_years(db: Session) -> dict[str, int | None]:
    """Of everyone who was not merged into another."""
    query = select(*_columns(Player, "id born")).where(col(Player.merged_into).is_(None))
    return {id: int(born[:4]) if born else None for id, born in db.connection().execute(query)}
