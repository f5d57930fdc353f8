"""Messages on their way out. They are written in the transaction that decides them."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import BigInteger, Index, String
from sqlmodel import Field, Session, SQLModel, col, func, select

from storage.columns import json_field, row_id


class Progress(StrEnum):
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"


class Outgoing(SQLModel, table=True):
    __table_args__ = (Index("ix_outgoing_due", "progress", "channel", "next_at"),)

    id: int = row_id()
    channel: str
    progress: str = Field(default=Progress.WAITING, sa_type=String)
    address: str = Field(default="", index=True, description="In Telegram, where to mail it if that fails")
    copies: list[str] = json_field(list)
    remaining: list[str] = json_field(list)  # mail recipients that the server has not taken yet
    chat: int | None = Field(default=None, sa_type=BigInteger)
    parts_sent: int = 0
    message_id: str = Field(index=True, description="The same on every attempt")
    parents: list[str] = json_field(list)
    reply: dict[str, Any] = json_field(dict)
    created_at: datetime
    next_at: datetime
    attempts: int = 0
    error: str | None = None


class Once(SQLModel, table=True):
    """Something that must happen a single time, such as a notice, and did."""

    key: str = Field(primary_key=True)
    at: datetime


def due(db: Session, channel: str, now: datetime, limit: int) -> Sequence[Outgoing]:
    query = select(Outgoing).where(
        Outgoing.progress == Progress.WAITING, Outgoing.channel == channel, Outgoing.next_at <= now
    )
    return db.exec(query.order_by(col(Outgoing.id)).limit(limit)).all()


def by_message_id(db: Session, message_ids: Sequence[str]) -> Outgoing | None:
    return db.exec(select(Outgoing).where(col(Outgoing.message_id).in_(message_ids))).first()


def count_to(db: Session, address: str, since: datetime) -> int:
    query = select(func.count()).where(Outgoing.address == address, Outgoing.created_at >= since)
    return db.exec(query).one()


def first_time(db: Session, key: str, now: datetime) -> bool:
    """True once for each key."""
    if db.get(Once, key) is not None:
        return False
    db.add(Once(key=key, at=now))
    db.flush()
    return True
