"""Every message that reached the desk, and the files found in it."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cache

from sqlalchemy import BigInteger, ColumnElement, Index, String
from sqlmodel import Field, Session, SQLModel, col, func, select
from sqlmodel.sql.expression import SelectOfScalar

from storage.blobs import Blob
from storage.columns import json_field, row_id


class Channel(StrEnum):
    MAIL = "mail"
    TELEGRAM = "telegram"
    CLI = "cli"


class Stage(StrEnum):
    NEW = "new"
    HELD = "held"  # until its sender proves who they are
    DONE = "done"
    IGNORED = "ignored"  # not for the desk: only the hash is kept
    PARKED = "parked"  # the desk failed on it; officers were told


class Message(SQLModel, table=True):
    __table_args__ = (
        Index("ix_message_stage", "stage", "sent_at"),
        Index("ix_message_sender", "sender", "account", "sent_at"),
    )

    id: int = row_id()
    key: str = Field(unique=True, description="A repeat has the same key")
    channel: str
    stage: str = Field(default=Stage.NEW, sa_type=String)
    raw: str | None = Field(default=None, foreign_key=f"{Blob.__tablename__}.sha256", index=True)
    uploads: list[dict[str, str]] = json_field(list)  # files outside `raw`: a name, and a sha256 or a problem
    sender: str = Field(default="", description="A mail address; in Telegram, the linked one")
    sender_name: str = ""
    verified: bool = False
    account: int | None = Field(default=None, sa_type=BigInteger, description="Telegram user")
    chat: int | None = Field(default=None, sa_type=BigInteger)
    album: str | None = None
    external_id: str = Field(default="", description="Message-ID, or Telegram's message number")
    parents: list[str] = json_field(list)
    subject: str = ""
    text: str = ""
    links: list[str] = json_field(list)  # to cloud drives
    sent_at: datetime
    claimed_at: datetime | None = Field(default=None, description="A Date header too early to be believed")
    received_at: datetime
    reported: bool = Field(default=False, description="Officers were told that it is held")
    restarts: int = Field(default=0, description="Services that found it waiting and took it up")


class Piece(SQLModel, table=True):
    """One file of a message, after unpacking."""

    id: int = row_id()
    message_id: int = Field(foreign_key="message.id", index=True)
    name: str
    sha256: str = Field(foreign_key="blob.sha256", index=True)
    kind: str
    problem: str | None = None
    amount: int | None = Field(default=None, sa_type=BigInteger)
    reference: str | None = None
    deposit: str | None = Field(
        default=None, index=True, description="The same for two pictures of one payment"
    )
    loose: bool = Field(default=True, index=True, description="No case has taken it yet")


def is_known(db: Session, key: str) -> bool:
    return db.exec(select(Message.id).where(Message.key == key)).first() is not None


def versions(db: Session, key: str) -> Sequence[Message]:
    """A chat message and its stored edits, whose keys begin with its own, oldest first."""
    ids = select(Message.id).where((col(Message.key) + ":").startswith(f"{key}:"))
    return db.exec(select(Message).where(col(Message.id).in_(ids)).order_by(col(Message.id))).all()


def gatherer_of(db: Session, part: Message) -> Message | None:
    """The message that holds the file of this part of an album: the part itself, or an earlier one."""
    parts = select(Message).where(
        Message.chat == part.chat, Message.album == part.album, Message.id <= part.id
    )
    return next((each for each in db.exec(parts.order_by(col(Message.id).desc())) if each.uploads), None)


def at_stage(db: Session, stage: Stage, limit: int | None = None) -> Sequence[Message]:
    query = select(Message).where(Message.stage == stage).order_by(col(Message.sent_at), col(Message.id))
    return db.exec(query.limit(limit)).all()


def next_in_line(db: Session, looked_at: int, per_sender: int, limit: int) -> Sequence[Message]:
    """The oldest new messages of each sender, so that one sender's backlog does not hide the others."""
    return db.exec(_next_in_line(looked_at, per_sender, limit)).all()


@cache  # it is asked every second, and takes longer to build than to run
def _next_in_line(looked_at: int, per_sender: int, limit: int) -> SelectOfScalar[Message]:
    new = select(Message.id, Message.sender, Message.account, Message.sent_at).where(
        Message.stage == Stage.NEW
    )
    oldest = new.order_by(col(Message.sent_at), col(Message.id)).limit(looked_at).subquery()
    place = func.row_number().over(
        partition_by=(oldest.c.sender, oldest.c.account), order_by=(oldest.c.sent_at, oldest.c.id)
    )
    placed = select(oldest.c.id, place.label("place")).subquery()
    query = select(Message).where(
        col(Message.id).in_(select(placed.c.id).where(placed.c.place <= per_sender))
    )
    return query.order_by(col(Message.sent_at), col(Message.id)).limit(limit)


def _sent_before(message: Message) -> ColumnElement[bool]:
    return (col(Message.sent_at) <= message.sent_at) & (
        (col(Message.sent_at) < message.sent_at) | (col(Message.id) < message.id)
    )


def is_first_in_line(db: Session, message: Message) -> bool:
    """Whether its sender has no earlier message that is still new."""
    earlier = select(Message.sender, Message.account).where(Message.stage == Stage.NEW, _sent_before(message))
    same = earlier.where(Message.sender == message.sender)
    return (
        db.exec((same if message.sender else same.where(Message.account == message.account)).limit(1)).first()
        is None
    )


def count_before(db: Session, message: Message, span: timedelta) -> int:
    """The proven messages that its sender sent by the same channel in that time."""
    query = select(func.count()).where(
        Message.sender == message.sender, Message.account == message.account, col(Message.verified)
    )
    return db.exec(query.where(Message.sent_at > message.sent_at - span, _sent_before(message))).one()


def loose_pieces(db: Session, sender: str, since: datetime) -> Sequence[tuple[Piece, Message]]:
    query = select(Piece, Message).join(Message).where(col(Piece.loose), Message.sender == sender)
    return db.exec(query.where(Message.sent_at >= since).order_by(col(Message.sent_at), col(Piece.id))).all()
