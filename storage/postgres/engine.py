"""What makes PostgreSQL take the same values as SQLite, and notice a peer that has vanished."""

from typing import Any

from psycopg import Connection
from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import URL, Engine, create_engine, event

# Either side gives up on a silent machine after about a minute, which also frees that machine's locks.
CLIENT_PATIENCE = {
    "connect_timeout": 10,
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
    "tcp_user_timeout": 60_000,
}
SERVER_PATIENCE = (
    "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3"
)


class _TextWithoutNul(StrDumperUnknown):
    """PostgreSQL refuses NUL in text, and a mail or a file may bring one."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\ufffd"))


def _prepare(connection: Connection[Any], _record: object) -> None:
    connection.adapters.register_dumper(str, _TextWithoutNul)
    connection.execute(SERVER_PATIENCE)
    connection.commit()


def engine_for(url: URL, **options: Any) -> Engine:
    """A pooled connection is tried before use, so one that the server dropped is replaced unseen."""
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"), pool_pre_ping=True, connect_args=CLIENT_PATIENCE, **options
    )
    event.listen(engine, "connect", _prepare)
    return engine
