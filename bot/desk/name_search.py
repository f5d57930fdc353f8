"""The register's names, indexed in memory and kept level with the database."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlmodel import Session

from core.birthdays import Birthdays
from core.identity import Claim, relative_matters
from core.name_index import MAX_RANKED, NameIndex
from storage import players, state
from storage.birthdays import born_on


class NameSearch:
    """It only proposes IDs: the caller loads those players, and so never sees one that is gone.

    Every thread shares one index, which holds only what has been committed.
    """

    def __init__(self) -> None:
        self._index = NameIndex()
        self._revision = 0
        self._lock, self._next_in_line = threading.Lock(), threading.Lock()

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """With one lock, a thread that lets go and asks again would win over one that was waiting."""
        with self._next_in_line:
            self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    def search(self, db: Session, query: str, limit: int) -> list[str]:
        own, changed = self._uncommitted(db)
        with self._turn():
            shared = self._index.search(query, limit)
        return [*own.search(query, limit), *(id for id in shared if id not in changed)][:limit]

    def candidates(self, db: Session, claims: Sequence[Claim]) -> list[list[str]]:
        """For each claim, those whom its name or its birth date could bring up."""
        own, _ = self._uncommitted(db)
        found = []
        for claim in claims:
            with self._turn():  # name by name, so that a large report holds up nobody's search
                namesakes, relatives = self._index.namesakes(claim.name), self._index.relatives(claim.name)
            found.append((namesakes + own.namesakes(claim.name), relatives + own.relatives(claim.name)))
        births = players.births(db, {id for _, relatives in found for id in relatives})
        return [
            sorted({*namesakes, *twins, *(id for id in relatives if relative_matters(claim, births.get(id)))})
            for claim, (namesakes, relatives), twins in zip(
                claims, found, _born_alike(db, claims), strict=True
            )
        ]

    def catch_up(self, db: Session) -> None:
        """Bring the shared index up to a transaction that has written no player."""
        revision = state.get(db, players.REVISION, 0)
        with self._turn():
            if revision <= self._revision:
                return
            for id, name, merged_into in players.changed_since(db, self._revision):
                self._index.discard(id) if merged_into else self._index.add(id, name)
            self._revision = revision

    def _uncommitted(self, db: Session) -> tuple[NameIndex, set[str]]:
        """Catch up, and index apart the players that this transaction wrote, since it may yet be undone."""
        own, changed = NameIndex(), set()
        if not players.has_written(db):
            self.catch_up(db)
            return own, set()
        with Session(db.get_bind()) as committed:
            self.catch_up(committed)
        for id, name, merged_into in players.changed_since(db, self._revision):
            changed.add(id)
            if not merged_into:
                own.add(id, name)
        return own, changed


def _born_alike(db: Session, claims: Sequence[Claim]) -> list[list[str]]:
    days = [claim.birth.day if claim.birth else None for claim in claims]
    birthdays = Birthdays()
    for id, name, born in born_on(db, filter(None, days)):
        birthdays.add(id, name, born)
    return [
        birthdays.alike(claim.name, day, MAX_RANKED) if day else []
        for claim, day in zip(claims, days, strict=True)
    ]
