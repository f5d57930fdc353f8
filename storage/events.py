"""Events that were registered before they were played."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Any

from sqlmodel import Field, Session, SQLModel, col, select

from storage import cases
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


def between(db: Session, first: date, last: date, also: int | None = None) -> Sequence[Event]:
    """Those with a day in that span, and the one numbered `also`. None that is cancelled."""
    in_span = (col(Event.start) <= last) & (col(Event.end) >= first)
    return where(db, ~col(Event.cancelled), in_span | (col(Event.id) == (also or 0)))


def unreported_between(db: Session, first: date, last: date) -> Sequence[Event]:
    return unreported(db, Event.start <= last, col(Event.end) >= first)


def reported_among(db: Session, event_ids: Sequence[int], but: int | None) -> set[int]:
    """Those that a case other than `but` reports."""
    query = select(EventCase.event_id).join(Case).where(col(EventCase.event_id).in_(event_ids))
    return set(db.exec(query.where(~col(Case.voided), Case.id != (but or 0))))


def unlinked_cases(db: Session, first: date, last: date) -> Sequence[Case]:
    unlinked = col(Case.id).not_in(select(EventCase.case_id)), ~col(Case.voided)
    return cases.where(db, col(Case.start) <= last, col(Case.end) >= first, *unlinked)


def link(db: Session, case_id: int, event_id: int | None) -> None:
    if event_id:
        db.merge(EventCase(case_id=case_id, event_id=event_id))
    elif linked := db.get(EventCase, case_id):
        db.delete(linked)
