"""Who wants to hear about which player."""

from collections.abc import Iterable, Sequence

from sqlalchemy import BigInteger
from sqlmodel import Field, Session, SQLModel, col, delete, select

from storage.columns import json_field, row_id
from storage.news import News, Topic
from storage.players import Player


class Follow(SQLModel, table=True):
    """A follower is a chat or else a mail address."""

    id: int = row_id()
    player_id: str = Field(foreign_key="player.id", ondelete="CASCADE", index=True)
    chat: int | None = Field(default=None, sa_type=BigInteger, index=True)
    address: str = Field(default="", index=True)
    after_news: int = Field(description="The last news before it began")
    told: dict[str, list[int | None] | None] = json_field(dict)  # by event: the score and change last sent


def last_news(db: Session, *topics: Topic) -> int:
    """Of these topics, or of any."""
    query = select(News.id).where(col(News.topic).in_(topics or list(Topic)))
    return db.exec(query.order_by(col(News.id).desc()).limit(1)).first() or 0


def everyone(db: Session) -> Sequence[tuple[Follow, Player]]:
    return db.exec(select(Follow, Player).join(Player).order_by(col(Follow.id))).all()


def of(db: Session, chat: int | None, address: str) -> Sequence[tuple[Follow, Player]]:
    query = select(Follow, Player).join(Player).where(Follow.chat == chat, Follow.address == address)
    return db.exec(query.order_by(col(Player.name))).all()


def end_for_chat(db: Session, chat: int) -> None:
    db.exec(delete(Follow).where(col(Follow.chat) == chat))


def end_for_players(db: Session, ids: Iterable[str]) -> None:
    db.exec(delete(Follow).where(col(Follow.player_id).in_(ids)))
