"""Brings a database up to this release's schema."""

from pathlib import Path
from typing import TYPE_CHECKING

from sqlalchemy import Connection, inspect, text

from storage.database import Database

if TYPE_CHECKING:
    from alembic.config import Config

# The newest migration. Knowing it here spares every command the import of Alembic.
HEAD = "0005"


def alembic_config(connection: Connection | None = None) -> "Config":
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config


def revision_of(database: Database) -> str | None:
    with database.engine.connect() as connection:
        if not inspect(connection).has_table("alembic_version"):
            return None
        revision: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
        return revision


def is_known(revision: str) -> bool:
    """False for the schema of a newer release."""
    if revision == HEAD:
        return True
    from alembic.script import ScriptDirectory

    return any(
        each.revision == revision for each in ScriptDirectory.from_config(alembic_config()).walk_revisions()
    )


def migrate(database: Database, revision: str = "head") -> None:
    from alembic import command

    with database.engine.connect() as connection:
        if database.is_sqlite:
            # A batch migration copies and drops tables, which foreign keys would refuse or cascade.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
        database.lock(connection)
        command.upgrade(alembic_config(connection), revision)
        connection.commit()
        connection.invalidate()
