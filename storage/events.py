"""Events that were registered before they were played."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from sqlmodel import Field, Session, SQLModel, col, select

from storage.cases import Case
from storage.columns import row_id


class Event(SQLModel, table=True):
    id: int = row_id()
    name: str
    arbiter: str = Field(index=True, description="The address of its chief arbiter, or its director")
    start: date
    end: date | None = Field(default=None, index=True)
    liga: str | None = None
    kind: str | None = Field(default=None, description="The tournament's type, or its category")
    national: bool = Field(default=False, description="A national or Grand Prix event (3.11)")
    time_control: str | None = Field(default=None, description="As it was typed")
    rounds: int | None = None
    rounds_a_day: int | None = None
    city: str | None = None
    revision: int = Field(default=0, description="Grows with every change, for calendar programs")
    cancelled: bool = False
    registered_by: str
    registered_at: datetime
    first_pairing_at: datetime | None = None
    first_pairing_message: int | None = Field(default=None, foreign_key="message.id")


class EventCase(SQLModel, table=True):
    """The registered event that a case reports. A festival has several cases."""

    __tablename__ = "event_case"

    case_id: int = Field(primary_key=True, foreign_key=f"{Case.__tablename__}.id")
    event_id: int = Field(foreign_key="event.id", index=True)


def where(db: Session, *conditions: Any) -> Sequence[Event]:
    """Earliest first."""
    return db.exec(select(Event).where(*conditions).order_by(col(Event.start), col(Event.id))).all()


def unreported(db: Session, *conditions: Any) -> Sequence[Event]:
    reported = select(EventCase).join(Case).where(EventCase.event_id == Event.id, ~col(Case.voided)).exists()
    return where(db, *conditions, ~col(Event.cancelled), ~reported)


def case_numbers(db: Session) -> dict[int, list[str]]:
    """By event, the cases that report it and are not voided."""
    query = select(EventCase.event_id, Case.number).join(Case).where(~col(Case.voided))
    numbers: dict[int, list[str]] = {}
    for event_id, number in db.exec(query.order_by(col(Case.id))):
        numbers.setdefault(event_id, []).append(number)
    return numbers
