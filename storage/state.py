"""Small named values: channel positions, counters, the minimum wages that officers entered."""

from typing import Any

from sqlalchemy import JSON
from sqlmodel import Field, Session, SQLModel


class State(SQLModel, table=True):
    key: str = Field(primary_key=True)
    value: Any = Field(sa_type=JSON)


def get(db: Session, key: str, default: Any = None) -> Any:
    row = db.get(State, key)
    return default if row is None else row.value


def put(db: Session, key: str, value: Any) -> None:
    db.merge(State(key=key, value=value))
    db.flush()


def count_up(db: Session, key: str) -> int:
    row = db.get(State, key) or State(key=key, value=0)
    number: int = row.value + 1
    row.value = number
    db.add(row)
    db.flush()
    return number
