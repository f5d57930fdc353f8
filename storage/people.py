"""Arbiters and officers, how they prove who they are, and where their chat stands."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, select

from storage.columns import row_id


class Person(SQLModel, table=True):
    address: str = Field(primary_key=True)
    name: str
    title: str | None = None
    liga: str | None = None
    is_arbiter: bool = False
    is_officer: bool = False
    account: int | None = Field(default=None, sa_type=BigInteger, unique=True, description="Telegram user")


class FormerArbiter(SQLModel, table=True):
    """What the register said of an arbiter before it changed. Reports sent by then are still judged by it."""

    __tablename__ = "former_arbiter"

    id: int = row_id()
    address: str
    name: str
    title: str | None = None
    liga: str | None = None
    until: datetime


class Token(SQLModel, table=True):
    """A single-use secret that was mailed to an address. Only its hash is kept."""

    id: int = row_id()
    digest: str = Field(index=True)
    address: str = Field(index=True)
    account: int | None = Field(
        default=None, sa_type=BigInteger, description="The chat that asks to be linked"
    )
    message_id: int | None = Field(default=None, description="The held mail that it would confirm")
    created_at: datetime
    expires_at: datetime
    tries: int = 0
    spent: bool = False


class Conversation(SQLModel, table=True):
    account: int = Field(sa_type=BigInteger, primary_key=True, sa_column_kwargs={"autoincrement": False})
    draft: str | None = Field(default=None, description="The command that files sent next belong to")
    draft_since: datetime | None = None
    draft_message: int | None = Field(default=None, description="The message that began the draft")
    awaiting: str | None = Field(default=None, description="A command that the next text completes")
    awaiting_since: datetime | None = None


def by_address(db: Session, address: str) -> Person | None:
    return db.get(Person, address)


def by_account(db: Session, account: int) -> Person | None:
    return db.exec(select(Person).where(Person.account == account)).first()


def arbiters(db: Session) -> Sequence[Person]:
    return db.exec(select(Person).where(col(Person.is_arbiter)).order_by(col(Person.name))).all()


def former_arbiters(db: Session, since: datetime) -> Sequence[FormerArbiter]:
    return db.exec(select(FormerArbiter).where(FormerArbiter.until > since)).all()


def change(db: Session, person: Person, fields: Mapping[str, Any], now: datetime) -> None:
    """Every change to a person goes through here, so that an arbiter's earlier record is kept."""
    before = person.model_dump(include={"name", "title", "liga", "is_arbiter"})
    person.sqlmodel_update(dict(fields))
    if before.pop("is_arbiter") and not (person.is_arbiter and before.items() <= person.model_dump().items()):
        db.add(FormerArbiter(address=person.address, until=now, **before))
    db.add(person)
    db.flush()


def officers(db: Session) -> Sequence[Person]:
    return db.exec(select(Person).where(col(Person.is_officer)).order_by(col(Person.name))).all()


def conversation(db: Session, account: int) -> Conversation:
    """Not stored until it is added to the session."""
    return db.get(Conversation, account) or Conversation(account=account)
