"""Connections and transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, create_engine, event, exc, make_url, text
from sqlmodel import Session

DATABASE_FILE = "escalafon.sqlite3"
BUSY_SECONDS = 60
CACHE_KIBIBYTES = 1_000  # for each connection; the system caches the file too
WRITE_LOCK = 0x65736361  # any number, the same in every replica

_POOL = {"hide_parameters": True, "pool_size": 5, "max_overflow": 35}
_SQLITE_OUTAGES = ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "READONLY", "NOMEM", "PROTOCOL")
# Connection, read-only, rollback, resources, lock, shutdown and system errors.
_POSTGRES_OUTAGES = ("08", "25006", "40", "53", "55P03", "57", "58")


def sqlite_url(data: Path) -> str:
    return f"sqlite:///{data.resolve() / DATABASE_FILE}"


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # transactions begin where we say, not where the driver guesses
    connection.executescript(
        f"PRAGMA busy_timeout={BUSY_SECONDS * 1000}; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
        "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
        f"PRAGMA cache_size=-{CACHE_KIBIBYTES};"
    )


def _engine(url: str) -> Engine:
    if not url.startswith("sqlite"):
        from storage.postgres.engine import engine_for

        return engine_for(make_url(url), **_POOL)
    engine = create_engine(url, **_POOL)
    event.listen(engine, "connect", _prepare_sqlite)
    return engine


def is_outage(error: BaseException) -> bool:
    """Whether the database is locked, full or away, which is no fault of the statement that failed."""
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    if isinstance(cause, sqlite3.OperationalError):
        return cause.sqlite_errorname.removeprefix("SQLITE_").startswith(_SQLITE_OUTAGES)
    if code := getattr(cause, "sqlstate", None):
        return str(code).startswith(_POSTGRES_OUTAGES)
    return isinstance(error, exc.OperationalError | exc.TimeoutError)


class Database:
    """Readers never wait. Writers go one at a time, across threads, commands and replicas."""

    def __init__(self, url: str) -> None:
        self.engine = _engine(url)
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        # SQLite's own waiting is by ever longer sleeps; threads of one process queue here instead.
        self._writer = threading.Lock()

    def lock(self, connection: Connection) -> None:
        """Begin a transaction that holds the database's one write lock."""
        if self.is_sqlite:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": WRITE_LOCK})

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """One consistent view of the data. Nothing is committed."""
        with Session(self.engine, autoflush=False, expire_on_commit=False) as db:
            snapshot = "BEGIN" if self.is_sqlite else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            db.connection().exec_driver_sql(snapshot)
            yield db

    @contextmanager
    def writing(self) -> Iterator[Session]:
        """Commits at the end, and rolls back on any error."""
        with self._writer, Session(self.engine, expire_on_commit=False) as db:
            self.lock(db.connection())
            yield db
            db.commit()

    def close(self) -> None:
        self.engine.dispose()
