"""Rating lists, imported or published."""

from collections.abc import Iterable
from datetime import date, datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import String
from sqlmodel import Field, Session, SQLModel, col, select

from storage.columns import batches, json_field, row_id
from storage.players import Player


class ListKind(StrEnum):
    IMPORTED = "imported"
    PROVISIONAL = "provisional"
    FINAL = "final"


class RatingList(SQLModel, table=True):
    __tablename__ = "rating_list"

    id: int = row_id()
    name: str
    kind: str = Field(sa_type=String)
    in_force_from: date | None = Field(default=None, description="None while provisional")
    published_at: datetime
    rules: dict[str, Any] = json_field(dict)


class ListEntry(SQLModel, table=True):
    __tablename__ = "list_entry"

    list_id: int = Field(primary_key=True, foreign_key="rating_list.id", ondelete="CASCADE")
    player_id: str = Field(primary_key=True, foreign_key=f"{Player.__tablename__}.id", index=True)
    rating: int
    games: int = 0


def in_force(db: Session, day: date) -> RatingList | None:
    query = select(RatingList).where(col(RatingList.in_force_from) <= day)
    return db.exec(query.order_by(col(RatingList.in_force_from).desc(), col(RatingList.id).desc())).first()


def latest(db: Session) -> RatingList | None:
    """The newest list that is, or is about to be, in force."""
    return in_force(db, date.max)


def imported(db: Session) -> list[RatingList]:
    query = select(RatingList).where(RatingList.kind == ListKind.IMPORTED)
    return list(db.exec(query.order_by(col(RatingList.in_force_from))))


def entries(db: Session, list_id: int, player_ids: Iterable[str]) -> dict[str, ListEntry]:
    query = select(ListEntry).where(ListEntry.list_id == list_id)
    return {
        entry.player_id: entry
        for batch in batches(player_ids)
        for entry in db.exec(query.where(col(ListEntry.player_id).in_(batch)))
    }
