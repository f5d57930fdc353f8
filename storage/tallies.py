"""Daily counts, which cap what strangers can make the desk send or keep."""

from datetime import date

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, delete, func, select


class Tally(SQLModel, table=True):
    key: str = Field(primary_key=True)
    day: date = Field(primary_key=True, index=True)
    amount: int = Field(sa_type=BigInteger)


def add(db: Session, key: str, day: date, amount: int = 1) -> int:
    """Returns the day's new total."""
    tally = db.get(Tally, (key, day)) or Tally(key=key, day=day, amount=0)
    tally.amount += amount
    db.add(tally)
    db.flush()
    return tally.amount


def since(db: Session, key: str, first: date) -> int:
    return int(db.exec(select(func.sum(Tally.amount)).where(Tally.key == key, Tally.day >= first)).one() or 0)


def forget_before(db: Session, day: date) -> None:
    db.exec(delete(Tally).where(col(Tally.day) < day))
