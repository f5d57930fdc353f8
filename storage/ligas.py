"""The register of Ligas, and the semesters that they missed (article 2)."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from sqlalchemy import String
from sqlmodel import Field, Session, SQLModel, col, select

from core.fecodaz.ligas import liga_key
from storage.columns import json_field, row_id


class Liga(SQLModel, table=True):
    id: int = row_id()
    name: str = Field(unique=True)
    contacts: list[str] = json_field(list)  # mail addresses
    known_since: date | None = None

    @property
    def key(self) -> str:
        return liga_key(self.name)


class MissState(StrEnum):
    PROPOSED = "proposed"
    CONFIRMED = "confirmed"
    DISMISSED = "dismissed"
    MENDED = "mended"  # a tournament of that semester was accepted after all


class Miss(SQLModel, table=True):
    __tablename__ = "liga_miss"

    id: int = row_id()
    liga_id: int = Field(foreign_key="liga.id", ondelete="CASCADE", index=True)
    semester: str
    state: str = Field(default=MissState.PROPOSED, sa_type=String)
    decided_on: date | None = None
    decided_by: str = ""
    reason: str = ""


def all_ligas(db: Session) -> Sequence[Liga]:
    return sorted(db.exec(select(Liga)), key=lambda liga: liga.key)


def by_name(db: Session, typed: str | None) -> Liga | None:
    key = liga_key(typed or "")
    return next((liga for liga in all_ligas(db) if liga.key == key), None)


def contacts(db: Session) -> Sequence[str]:
    return sorted({address for listed in db.exec(select(Liga.contacts)) for address in listed})


def of_contact(db: Session, address: str) -> Sequence[Liga]:
    return [liga for liga in all_ligas(db) if address in liga.contacts]


def misses(db: Session, *states: MissState) -> Sequence[tuple[Miss, Liga]]:
    """Oldest semester first."""
    query = select(Miss, Liga).join(Liga).where(col(Miss.state).in_(states))
    return db.exec(query.order_by(col(Miss.semester), col(Miss.id))).all()
