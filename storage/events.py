"""Events that were registered before they were played."""

from datetime import date, datetime

from sqlmodel import Field, SQLModel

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
