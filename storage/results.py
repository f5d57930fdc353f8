"""The games of accepted cases, and what each did to each player. Rows exist only while a case stands accepted."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from sqlalchemy import Index
from sqlmodel import Field, Session, SQLModel, col, delete, exists, or_, select, update

from core.fecodaz.rating import Rated, RatingSource
from storage.cases import Case
from storage.columns import insert_many, row_id
from storage.lists import ListEntry
from storage.merges import Merge
from storage.players import Player


class Entry(SQLModel, table=True):
    """One row of an accepted crosstable, with the rating and K that all its games used."""

    case_id: int = Field(primary_key=True, foreign_key="report_case.id")
    row: int = Field(primary_key=True)
    player_id: str = Field(foreign_key="player.id", index=True)
    signature: str = Field(
        description="What the row said of its player; while it says the same, it is the same"
    )
    rating: int | None
    origin: str | None = Field(description="Where the rating came from: list, fide_list or crosstable")
    k: int | None
    halves: int = Field(description="The crosstable's score, byes and forfeits included")
    played: int
    rated_games: int
    change: int = Field(description="In hundredths")
    first_rating: int | None = Field(description="A newcomer's Ru in this event")
    first_games: int


class Game(SQLModel, table=True):
    """White and Black are rows of the case's crosstable."""

    __table_args__ = (Index("ix_game_white", "case_id", "white"), Index("ix_game_black", "case_id", "black"))

    case_id: int = Field(primary_key=True, foreign_key="report_case.id")
    round: int = Field(primary_key=True)
    white: int = Field(primary_key=True)
    black: int = Field(primary_key=True)
    white_halves: int
    black_halves: int
    kind: str
    day: date | None
    moves: str | None = Field(description="From the PGN, when the game counted")
    fen: str | None = None


class Amendment(SQLModel, table=True):
    """Something that changed after a final list counted it. The next final list settles and deletes it.

    A case has one row with no player, and one for each player with the change that the lists counted.
    A merge, or its undoing, has a row for each of the two records.
    """

    id: int = row_id()
    player_id: str | None = Field(default=None, foreign_key="player.id", ondelete="CASCADE", index=True)
    case_id: int | None = Field(default=None, foreign_key="report_case.id", index=True)
    change: int = 0
    other_id: str | None = Field(default=None, description="The merge's other record")
    undone: bool = False


def entries_of(db: Session, case_id: int) -> Sequence[Entry]:
    return db.exec(select(Entry).where(Entry.case_id == case_id).order_by(col(Entry.row))).all()


def newcomers_of(db: Session, case_id: int) -> Sequence[Player]:
    """Those whom this case brought to the register and who appear nowhere else, so that it may still amend them."""
    elsewhere = exists().where(col(Entry.player_id) == Player.id, col(Entry.case_id) != case_id)
    listed = exists().where(col(ListEntry.player_id) == Player.id)
    merged = exists().where(or_(col(Merge.kept_id) == Player.id, col(Merge.absorbed_id) == Player.id))
    return db.exec(select(Player).where(Player.origin_case == case_id, ~elsewhere, ~listed, ~merged)).all()


def _note_amendment(db: Session, case_id: int) -> None:
    noted = db.exec(select(Amendment.id).where(Amendment.case_id == case_id).limit(1)).first()
    if db.get_one(Case, case_id).list_id is not None and noted is None:
        db.add(Amendment(case_id=case_id))
        db.add_all(
            Amendment(case_id=case_id, player_id=entry.player_id, change=entry.change)
            for entry in entries_of(db, case_id)
        )


def rated_with(entry: Entry) -> Rated | None:
    return Rated(entry.rating, RatingSource(entry.origin)) if entry.rating and entry.origin else None


def _effects(entries: Iterable[Mapping[str, Any]]) -> dict[str, list[Any]]:
    """By player, what the lists take from each entry."""
    columns = ("rating", "origin", "played", "rated_games", "change", "first_rating", "first_games")
    return {entry["player_id"]: [entry[name] for name in columns] for entry in entries}


def replace_entries(db: Session, case_id: int, entries: Sequence[Mapping[str, Any]]) -> None:
    """If that changes a result which a final list counted, the next list adjusts it."""
    if _effects(each.model_dump() for each in entries_of(db, case_id)) != _effects(entries):
        _note_amendment(db, case_id)
    db.exec(delete(Entry).where(col(Entry.case_id) == case_id))
    insert_many(db, Entry, entries)


def replace_games(db: Session, case_id: int, games: Sequence[Mapping[str, Any]]) -> None:
    db.exec(delete(Game).where(col(Game.case_id) == case_id))
    insert_many(db, Game, games)


def signatures_of(db: Session, player_id: str) -> dict[int, str]:
    """What each of the player's cases said of them."""
    return dict(db.exec(select(Entry.case_id, Entry.signature).where(Entry.player_id == player_id)).all())


def move_entries(db: Session, case_ids: Collection[int], source: str, target: str, *, undone: bool) -> None:
    """Give one record's results in those cases to another, for a merge or its undoing."""
    for table in (Entry, Amendment):
        theirs = col(table.player_id) == source, col(table.case_id).in_(case_ids)
        db.exec(update(table).where(*theirs).values(player_id=target))
    db.add_all(
        Amendment(player_id=id, other_id=other, undone=undone)
        for id, other in ((source, target), (target, source))
    )


def with_imported_ratings(db: Session, ids: Collection[str]) -> set[str]:
    return set(
        db.exec(select(ListEntry.player_id).where(col(ListEntry.player_id).in_(ids), col(ListEntry.stated)))
    )
