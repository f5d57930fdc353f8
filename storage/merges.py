"""Two records of one person made one, with what it takes to part them again."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlmodel import Field, Session, SQLModel, col, select

from storage.columns import batches, json_field, row_id
from storage.players import Player


class Merge(SQLModel, table=True):
    id: int = row_id()
    kept_id: str = Field(foreign_key="player.id", ondelete="CASCADE", index=True)
    absorbed_id: str = Field(foreign_key="player.id", ondelete="CASCADE", index=True)
    at: datetime
    by: str
    moved: list[Any] = json_field(list)  # the cases whose results passed to the kept record
    own: list[Any] = json_field(list)  # those that it already had
    filled: list[Any] = json_field(list)  # the names of its blank fields that the other filled
    undone_at: datetime | None = None
    undone_by: str | None = None


def standing(db: Session, absorbed_id: str) -> Merge | None:
    query = select(Merge).where(Merge.absorbed_id == absorbed_id, col(Merge.undone_at).is_(None))
    return db.exec(query).first()


def absorbed_by(db: Session, ids: Iterable[str]) -> dict[str, list[str]]:
    """For each of these that has any, the records merged into it, the nearest first."""
    absorbed: dict[str, list[str]] = {}
    survivors = {id: id for id in ids}
    while survivors:
        query = select(Player.id, Player.merged_into).order_by(col(Player.id))
        survivors = {
            id: survivors[into]
            for batch in batches(survivors)
            for id, into in db.exec(query.where(col(Player.merged_into).in_(batch)))
            if into
        }
        for id, survivor in survivors.items():
            absorbed.setdefault(survivor, []).append(id)
    return absorbed
