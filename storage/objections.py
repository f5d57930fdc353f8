"""Objections to a list, and the officers' answers."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import Field, Session, SQLModel, col, select

from storage import state
from storage.columns import row_id


class Objection(SQLModel, table=True):
    id: int = row_id()
    number: str = Field(unique=True)
    list_name: str = Field(description="The first list whose objections were still open when it was sent")
    text: str
    sender: str = Field(description="A name, an address or both, for officers")
    sender_key: str = Field(description="The address or the Telegram account")
    message_id: int | None = Field(default=None, foreign_key="message.id", ondelete="SET NULL")
    created_at: datetime
    answer: str | None = None
    answered_by: str | None = None
    answered_at: datetime | None = Field(default=None, index=True)


def _number(serial: int) -> str:
    return f"OB-{serial}"


def next_number(db: Session) -> str:
    return _number(state.count_up(db, "objections"))


def by_serial(db: Session, serial: int) -> Objection | None:
    return db.exec(select(Objection).where(Objection.number == _number(serial))).first()


def open_objections(db: Session) -> Sequence[Objection]:
    """Oldest first."""
    query = select(Objection).where(col(Objection.answered_at).is_(None))
    return db.exec(query.order_by(col(Objection.id))).all()
