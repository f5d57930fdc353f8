"""The register, looked up by birth date."""

from collections.abc import Iterable, Iterator
from datetime import date

from sqlmodel import Session, col, select

from storage.columns import batches
from storage.players import Player


def born_on(db: Session, days: Iterable[date]) -> Iterator[tuple[str, str, date]]:
    """The ID, name and birth date of everyone born on one of these days, less merged records."""
    query = select(Player.id, Player.name, Player.born).where(col(Player.merged_into).is_(None))
    for batch in batches({day.isoformat() for day in days}):
        for id, name, born in db.exec(query.where(col(Player.born).in_(batch))):
            yield id, name, date.fromisoformat(born or "")
