"""Birth dates that people sent in. A row lasts until an officer decides on it."""

from collections.abc import Sequence
from datetime import date

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, select

from storage import state
from storage.players import Player

LAST_NUMBER = "births.last_number"


class BirthClaim(SQLModel, table=True):
    __tablename__ = "birth_claim"

    number: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    player_id: str = Field(foreign_key="player.id", ondelete="CASCADE", index=True)
    born: date
    sender_name: str
    chat: int | None = Field(default=None, sa_type=BigInteger)
    address: str = ""


def new_number(db: Session) -> int:
    """Never used twice, so that an old button cannot approve a newer date."""
    return state.count_up(db, LAST_NUMBER)


def waiting(db: Session) -> Sequence[tuple[BirthClaim, Player]]:
    return db.exec(select(BirthClaim, Player).join(Player).order_by(col(BirthClaim.number))).all()


def sent_by(db: Session, chat: int | None, address: str) -> Sequence[BirthClaim]:
    return db.exec(select(BirthClaim).where(BirthClaim.chat == chat, BirthClaim.address == address)).all()
