"""What the public site asks of the tables."""

from collections.abc import Sequence

from sqlmodel import Session, col, or_, select

from storage.news import News
from storage.players import Player

_HAS_NO_PAGE = or_(col(Player.hidden), col(Player.merged_into).is_not(None))


def players_with_page(db: Session) -> Sequence[str]:
    return db.exec(select(Player.id).where(~_HAS_NO_PAGE)).all()


def players_without_page(db: Session) -> set[str]:
    return set(db.exec(select(Player.id).where(_HAS_NO_PAGE)))


def last_news(db: Session) -> News | None:
    return db.exec(select(News).order_by(col(News.id).desc()).limit(1)).first()
