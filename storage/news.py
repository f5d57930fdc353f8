"""What has changed in public, in order. The site and the followers each read on from where they stopped."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import StrEnum

from sqlalchemy import String
from sqlmodel import Field, Session, SQLModel, col, select

from storage.columns import json_field, row_id


class Topic(StrEnum):
    EVENT = "event"  # rated, corrected or withdrawn; the key is the event's
    LIST = "list"  # imported or published; the key is its row's id
    PLAYERS = "players"  # edited, merged, hidden or erased


class News(SQLModel, table=True):
    id: int = row_id()
    at: datetime
    topic: str = Field(sa_type=String)
    key: str = ""
    players: list[str] = json_field(list)  # those whom it touches, before or after; empty for a list


def add(db: Session, at: datetime, topic: Topic, key: str = "", players: Iterable[str] = ()) -> None:
    db.add(News(at=at, topic=topic, key=key, players=sorted(set(players))))


def after(db: Session, id: int) -> Sequence[News]:
    return db.exec(select(News).where(News.id > id).order_by(col(News.id))).all()
