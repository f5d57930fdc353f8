"""Every message that reached the desk, and the files found in it."""

from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum

from sqlalchemy import BigInteger, String
from sqlmodel import Field, Session, SQLModel, col, select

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
    id: int = row_id()
    key: str = Field(unique=True, description="A repeat has the same key")
    channel: str
    stage: str = Field(default=Stage.NEW, index=True, sa_type=String)
    raw: str | None = Field(default=None, foreign_key=f"{Blob.__tablename__}.sha256", index=True)
    uploads: list[dict[str, str]] = json_field(list)  # files outside `raw`: a name, and a sha256 or a problem
    sender: str = Field(default="", index=True, description="A mail address; in Telegram, the linked one")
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


def at_stage(db: Session, stage: Stage, limit: int | None = None) -> Sequence[Message]:
    query = select(Message).where(Message.stage == stage).order_by(col(Message.sent_at), col(Message.id))
    return db.exec(query.limit(limit)).all()


def loose_pieces(db: Session, sender: str, since: datetime) -> Sequence[tuple[Piece, Message]]:
    query = select(Piece, Message).join(Message).where(col(Piece.loose), Message.sender == sender)
    return db.exec(query.where(Message.sent_at >= since).order_by(col(Message.sent_at), col(Piece.id))).all()
