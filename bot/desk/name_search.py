"""The register's names, indexed in memory and kept level with the database."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlmodel import Session

from core.identity import Claim, relative_matters
from core.name_index import NameIndex
from storage import players, state


class NameSearch:
    """It only proposes IDs: the caller loads those players, and so never sees one that is gone."""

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
        self.catch_up(db)
        with self._turn():
            return self._index.search(query, limit)

    def candidates(self, db: Session, claims: Sequence[Claim]) -> list[list[str]]:
        """For each claim, those whom its name could bring up."""
        self.catch_up(db)
        found = []
        for claim in claims:
            with self._turn():  # name by name, so that a large report holds up nobody's search
                found.append((self._index.namesakes(claim.name), self._index.relatives(claim.name)))
        births = players.births(db, {id for _, relatives in found for id in relatives})
        return [
            sorted({*namesakes, *(id for id in relatives if relative_matters(claim, births.get(id)))})
            for claim, (namesakes, relatives) in zip(claims, found, strict=True)
        ]

    def catch_up(self, db: Session) -> None:
        revision = state.get(db, players.REVISION, 0)
        with self._turn():
            if revision <= self._revision:
                return
            for id, name, merged_into in players.changed_since(db, self._revision):
                self._index.discard(id) if merged_into else self._index.add(id, name)
            # A transaction that wrote players may yet be undone, and its revision used again.
            if not players.has_written(db):
                self._revision = revision
