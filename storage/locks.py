"""Locks between services that share a database. They end with their process, however it dies."""

import hashlib
import sqlite3
import threading
from pathlib import Path

from sqlalchemy import BigInteger, ColumnElement, Connection, func, literal, select, true
from sqlalchemy.exc import DBAPIError

from storage.database import Database

LEAD = "lead"


class FileLocks:
    """On SQLite one service does everything, so it holds every lock or none."""

    def __init__(self, database: Database) -> None:
        self._file = Path(f"{database.engine.url.database}.serving")
        self._held: sqlite3.Connection | None = None
        self._turn = threading.Lock()

    def hold(self, name: str) -> bool:
        with self._turn:
            if self._held is None:
                connection = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
                try:
                    connection.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
                except sqlite3.OperationalError as error:
                    connection.close()
                    if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                        raise
                    return False
                self._held = connection
            return True

    def release(self, name: str) -> None:
        """The one lock stays until `close`."""

    def close(self) -> None:
        with self._turn:
            if self._held:
                self._held.close()
            self._held = None


def _key(name: str) -> ColumnElement[int]:
    return literal(int.from_bytes(hashlib.sha256(name.encode()).digest()[:8], signed=True), BigInteger)


class AdvisoryLocks:
    """PostgreSQL's, on a connection of their own. If it drops, a call raises and they are all lost."""

    def __init__(self, database: Database) -> None:
        self._engine = database.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._connection: Connection | None = None
        self._held: set[str] = set()
        self._turn = threading.RLock()

    def hold(self, name: str) -> bool:
        """Take the lock if it is free, or make sure that it is still ours."""
        with self._turn:
            if name in self._held:
                return self._ask(true())
            if self._ask(func.pg_try_advisory_lock(_key(name))):
                self._held.add(name)
            return name in self._held

    def release(self, name: str) -> None:
        with self._turn:
            if name in self._held:
                self._held.remove(name)
                self._ask(func.pg_advisory_unlock(_key(name)))

    def close(self) -> None:
        with self._turn:
            if self._connection:
                self._connection.invalidate()  # back in the pool, it would keep its locks
                self._connection.close()
            self._connection = None
            self._held.clear()

    def _ask(self, question: ColumnElement[bool]) -> bool:
        self._connection = self._connection or self._engine.connect()
        try:
            return bool(self._connection.scalar(select(question)))
        except DBAPIError:
            self.close()
            raise


Locks = FileLocks | AdvisoryLocks


def locks_of(database: Database) -> Locks:
    return FileLocks(database) if database.is_sqlite else AdvisoryLocks(database)
