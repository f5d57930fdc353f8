"""Messages on their way out. They are written in the transaction that decides them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache
from typing import Any

from sqlalchemy import BigInteger, Index, String, bindparam
from sqlmodel import Field, Session, SQLModel, and_, col, delete, func, or_, select
from sqlmodel.sql.expression import SelectOfScalar

from storage import blobs, state
from storage.columns import json_field, row_id
from storage.inbox import Channel

# For about half an hour a message that fails holds back the later ones to the same person.
ATTEMPTS_IN_LINE = 10
HOLD = "restore.hold"  # while this state is set, nothing is sent, and neither the lists nor the site come out
LONGEST_RETRY = timedelta(hours=1)
CLOCK_SLACK = timedelta(minutes=10)  # by which the clocks of two replicas may differ


class Progress(StrEnum):
    WAITING = "waiting"
    SENT = "sent"
    FAILED = "failed"


class Outgoing(SQLModel, table=True):
    __table_args__ = (Index("ix_outgoing_due", "progress", "channel", "next_at"),)

    id: int = row_id()
    channel: str
    progress: str = Field(default=Progress.WAITING, sa_type=String)
    address: str = Field(default="", description="In Telegram, where to mail it if that fails")
    copies: list[str] = json_field(list)
    remaining: list[str] = json_field(list)  # mail recipients that the server has not taken yet
    chat: int | None = Field(default=None, sa_type=BigInteger)
    parts_sent: int = Field(default=0, description="In mail, 1 once only copies remain")
    message_id: str = Field(index=True, description="The same on every attempt")
    parents: list[str] = json_field(list)
    reply: dict[str, Any] = json_field(dict)
    created_at: datetime = Field(index=True)
    next_at: datetime
    attempts: int = 0
    error: str | None = None


class Enclosure(SQLModel, table=True):
    """A file of outgoing messages. Unlike an original, it goes when they do."""

    sha256: str = Field(primary_key=True)
    used_at: datetime = Field(index=True)
    data: bytes


class Once(SQLModel, table=True):
    """Something that must happen a single time, such as a notice, and did."""

    key: str = Field(primary_key=True)
    at: datetime


def is_held(db: Session) -> bool:
    return state.get(db, HOLD) is not None


def due(db: Session, channel: str, now: datetime, limit: int) -> Sequence[Outgoing]:
    """Only the first in line for each recipient, so that a person reads replies in the order written.

    A time beyond the longest retry was set by a clock that ran ahead, and is not waited for.
    """
    rows = db.exec(
        _due(channel, limit), params={"now": now, "too_far": now + LONGEST_RETRY + CLOCK_SLACK}
    ).all()
    return [] if rows and is_held(db) else rows


@cache  # it is asked every second, and takes longer to build than to run
def _due(channel: str, limit: int) -> SelectOfScalar[Outgoing]:
    waiting = and_(Outgoing.progress == Progress.WAITING, Outgoing.channel == channel)
    in_line = col(Outgoing.attempts) < ATTEMPTS_IN_LINE
    if channel == Channel.MAIL:
        in_line &= col(Outgoing.parts_sent) == 0
    recipient = col(Outgoing.address) if channel == Channel.MAIL else col(Outgoing.chat)
    firsts = select(func.min(Outgoing.id)).where(waiting, in_line).group_by(recipient).correlate(None)
    is_time = (col(Outgoing.next_at) <= bindparam("now")) | (col(Outgoing.next_at) > bindparam("too_far"))
    query = select(Outgoing).where(waiting, is_time, or_(col(Outgoing.id).in_(firsts), ~in_line))
    return query.order_by(col(Outgoing.id)).limit(limit)


def enclose(db: Session, data: bytes, now: datetime) -> str:
    sha256 = blobs.digest(data)
    db.merge(Enclosure(sha256=sha256, used_at=now, data=data))
    return sha256


def enclosed(db: Session, sha256: str) -> bytes:
    return db.exec(select(Enclosure.data).where(Enclosure.sha256 == sha256)).one()


def forget_finished(db: Session, before: datetime) -> None:
    db.exec(
        delete(Outgoing).where(col(Outgoing.created_at) < before, col(Outgoing.progress) != Progress.WAITING)
    )
    oldest = db.exec(select(col(Outgoing.created_at)).order_by(col(Outgoing.created_at)).limit(1)).first()
    db.exec(delete(Enclosure).where(col(Enclosure.used_at) < min(before, oldest or before)))


def by_message_id(db: Session, message_ids: Sequence[str]) -> Outgoing | None:
    return db.exec(select(Outgoing).where(col(Outgoing.message_id).in_(message_ids))).first()


def first_time(db: Session, key: str, now: datetime) -> bool:
    """True once for each key."""
    if db.get(Once, key) is not None:
        return False
    db.add(Once(key=key, at=now))
    db.flush()
    return True


def forget_marks(db: Session, prefix: str) -> None:
    db.exec(delete(Once).where(col(Once.key).startswith(prefix)))
