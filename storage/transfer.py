"""Whole databases: a snapshot in one SQLite file, and every row from one database into another."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import (
    JSON,
    Column,
    Connection,
    DateTime,
    LargeBinary,
    MetaData,
    Table,
    Text,
    cast,
    column,
    create_engine,
    func,
    insert,
    select,
    table,
    text,
)
from sqlalchemy.exc import DatabaseError
from sqlalchemy.pool import NullPool
from sqlalchemy.types import NullType, TypeEngine
from sqlmodel.sql.sqltypes import UTCDateTime

from storage.database import Database
from storage.migrate import migrate, revision_of

ROWS_AT_A_TIME = 1_000
FILES_AT_A_TIME = 2  # a row of these may be a whole mail


def file_database(file: Path) -> Database:
    return Database(f"sqlite:///{file.resolve()}")


def _tables(connection: Connection) -> list[Table]:
    """Parents first. As the database has them, since a backup is also made of a schema older than the models."""
    found = MetaData()
    found.reflect(connection)
    return [each for each in found.sorted_tables if each.name != "alembic_version"]


def _portable(source: Column[Any]) -> TypeEngine[Any]:
    if isinstance(source.type, DateTime):
        return UTCDateTime()
    # JSON travels as its text, which keeps JSON's null apart from SQL's.
    return NullType() if isinstance(source.type, JSON) else source.type.as_generic()


def _copy_table(source: Connection, target: Connection, shape: Table) -> None:
    rows = table(shape.name, *(column(each.name, _portable(each)) for each in shape.columns))
    wanted = [
        cast(each, Text).label(each.name) if isinstance(each.type, NullType) else each
        for each in rows.columns
    ]
    holds_files = any(isinstance(each.type, LargeBinary) for each in rows.columns)
    query = select(*wanted).order_by(*(rows.columns[each.name] for each in shape.primary_key))
    query = query.execution_options(yield_per=FILES_AT_A_TIME if holds_files else ROWS_AT_A_TIME)
    for batch in source.execute(query).mappings().partitions():
        target.execute(insert(rows), [dict(row) for row in batch])


def _move_sequence(target: Connection, shape: Table) -> None:
    """PostgreSQL's counters know nothing of keys that were inserted by hand."""
    if (key := shape.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(f'"{shape.name}"', key.name)
        target.execute(select(func.setval(sequence, func.coalesce(func.max(key), 0) + 1, False)))


def replace_rows(source: Connection, target: Connection) -> None:
    """Both are at the same revision. The caller commits."""
    ours = {shape.name for shape in _tables(source)}
    shapes = [shape for shape in _tables(target) if shape.name in ours]
    for shape in reversed(shapes):
        target.execute(shape.delete())
    for shape in shapes:
        _copy_table(source, target, shape)
        if target.dialect.name == "postgresql":
            _move_sequence(target, shape)


def snapshot(database: Database, file: Path) -> None:
    """One consistent view, into a file that is empty. Writers do not wait for it."""
    if database.is_sqlite:
        with database.engine.connect() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(file.resolve()),))
        return
    with closing(file_database(file)) as copy:
        migrate(copy, revision_of(database) or "base")
        with database.reading() as source, copy.writing() as target:
            replace_rows(source.connection(), target.connection())


def is_intact(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def is_in_use(url: str) -> bool:
    """Whether anything else is connected, as a running service always is."""
    engine = create_engine(url, poolclass=NullPool)
    with engine.connect() as connection:
        if engine.dialect.name == "postgresql":
            others = "datname = current_database() AND pid <> pg_backend_pid() AND usename = current_user"
            return bool(connection.scalar(text(f"SELECT count(*) FROM pg_stat_activity WHERE {others}")))
        try:
            for statement in ("PRAGMA busy_timeout=500", "PRAGMA locking_mode=EXCLUSIVE", "BEGIN EXCLUSIVE"):
                connection.exec_driver_sql(statement)
        except DatabaseError as error:  # a damaged file fails here too
            return getattr(error.orig, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
        return False
