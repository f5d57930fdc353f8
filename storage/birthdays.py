"""The register, looked up by birth date."""

from collections.abc import Iterable, Iterator
from datetime import date

from sqlmodel import Session, col, select

from storage.columns import batches
from storage.players import Player


def born_on(db: Session, days: Iterable[date]) -> Iterator[tuple[str, str, date]]:
    """The ID, name and birth date of everyone born on one of these days, less merged records."""
    # Merged records are left out here: asked for in SQL, they make SQLite pass over the index of birth dates.
    query = select(Player.id, Player.name, Player.born, Player.merged_into)
    for batch in batches({day.isoformat() for day in days}):
        for id, name, born, merged_into in db.exec(query.where(col(Player.born).in_(batch))):
            if not merged_into:
                yield id, name, date.fromisoformat(born or "")
