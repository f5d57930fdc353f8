"""The games of accepted cases, and what each did to each player. Rows exist only while a case stands accepted."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import Index
from sqlmodel import Field, Session, SQLModel, col, delete, exists, or_, select

from storage.cases import Case
from storage.columns import row_id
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


def withdraw(db: Session, case_id: int) -> None:
    _note_amendment(db, case_id)
    db.exec(delete(Game).where(col(Game.case_id) == case_id))
    db.exec(delete(Entry).where(col(Entry.case_id) == case_id))
