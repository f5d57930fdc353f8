"""The last restore, and what the database that it replaced knew and its backup did not."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, select

from storage import births, cases, outbox, state
from storage.cases import Case
from storage.lists import ListKind, RatingList
from storage.players import LAST_ID, Player
from storage.results import Entry
from storage.state import State

LAST = "restore.last"
COUNTERS = (LAST_ID, "objections", births.LAST_NUMBER)  # an old button must not decide a newer request

ListKey = tuple[str, str]  # a name and a kind


@dataclass(frozen=True)
class Restore:
    at: datetime
    until: datetime  # when the wait that followed it ended
    lost_lists: list[ListKey]  # published by the database that it replaced


def last(db: Session, now: datetime) -> Restore | None:
    """While the outbox is held, the wait has lasted until now."""
    found = None
    if stored := state.get(db, LAST):
        at, until, lost = stored
        found = Restore(datetime.fromisoformat(at), datetime.fromisoformat(until), list(map(tuple, lost)))
    return replace(found or Restore(now, now, []), until=now) if outbox.is_held(db) else found


def _keep(db: Session, restore: Restore) -> None:
    state.put(db, LAST, [restore.at.isoformat(), restore.until.isoformat(), restore.lost_lists])


def note(db: Session, now: datetime, lost_lists: Iterable[ListKey] = ()) -> None:
    """Record a restore made now. The lists that an earlier one lost stay lost."""
    earlier = last(db, now)
    _keep(db, Restore(now, now, sorted({*lost_lists, *(earlier.lost_lists if earlier else ())})))


def end_wait_by(db: Session, now: datetime) -> None:
    """Record that the wait ended now, or earlier. A clock that ran ahead may have dated it later."""
    if restore := last(db, now):
        _keep(db, replace(restore, at=min(restore.at, now), until=min(restore.until, now)))


def counters(db: Session) -> dict[str, int]:
    rows = db.exec(select(State).where(col(State.key).in_(COUNTERS) | col(State.key).like("cases.____")))
    return {row.key: row.value for row in rows if isinstance(row.value, int)}


def published_lists(db: Session) -> set[ListKey]:
    query = select(RatingList.name, RatingList.kind).where(RatingList.kind != ListKind.IMPORTED)
    return {(name, kind) for name, kind in db.exec(query)}


def privacy_requests(db: Session) -> dict[str, bool]:
    """The IDs of the players who are hidden or erased, each with whether they are erased."""
    return dict(
        db.exec(select(Player.id, Player.erased).where(col(Player.hidden) | col(Player.erased))).all()
    )


class Seat(NamedTuple):
    """A row of a crosstable. It finds a newcomer again, who gets another ID when the report is read again."""

    tournament: str
    crosstables: list[str]  # the hashes of all that the case holds
    row: int
    halves: int


def _crosstables(db: Session, case_id: int) -> list[str]:
    return sorted({piece.sha256 for piece in cases.pieces_of(db, case_id) if piece.kind == "trf"})


def seats_of(db: Session, player_id: str) -> list[Seat]:
    query = select(Case.id, Case.name, Entry.row, Entry.halves).join_from(Entry, Case)
    found = db.exec(query.where(Entry.player_id == player_id)).all()
    return [Seat(name, _crosstables(db, id), row, halves) for id, name, row, halves in found]


def player_at(db: Session, seat: Seat) -> Player | None:
    query = select(Player, Case.id).join_from(Entry, Player).join_from(Entry, Case)
    found = db.exec(
        query.where(Case.name == seat.tournament, Entry.row == seat.row, Entry.halves == seat.halves)
    )
    return next((player for player, id in found.all() if _crosstables(db, id) == seat.crosstables), None)
