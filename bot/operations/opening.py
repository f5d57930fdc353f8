"""Opens the federation's database, unless this release or this rulebook has no business with it."""

from datetime import UTC, datetime

from sqlmodel import Session, select

from bot.messages import settings as texts
from bot.messages.terminal import NEEDS_EXTRA
from bot.settings import Settings
from storage import migrate, state
from storage.database import DATABASE_FILE, Database, sqlite_url

RULEBOOK = "rulebook"


class CannotOpen(Exception):
    """Its text is for a person."""


def url_of(settings: Settings) -> str:
    """Also makes the data folder, and checks that the driver is there."""
    settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
    if settings.database_url is None:
        if not (file := settings.data / DATABASE_FILE).exists():
            file.touch(mode=0o600)  # SQLite would make it readable by all
        return sqlite_url(settings.data)
    url = settings.database_url.get_secret_value()
    if url.startswith("postgresql"):
        try:
            import psycopg  # noqa: F401
        except ImportError:
            raise CannotOpen(settings.voice(NEEDS_EXTRA, extra="postgres")) from None
    return url


def holds_data(db: Session) -> bool:
    """More than `init` leaves behind."""
    from storage.events import Event
    from storage.inbox import Message
    from storage.people import arbiters
    from storage.players import Player

    rows = (db.exec(select(key).limit(1)).first() for key in (Player.id, Message.id, Event.id))
    return any(row is not None for row in rows) or bool(arbiters(db))


def refuse_newer(settings: Settings, revision: str) -> None:
    if not migrate.is_known(revision):
        raise CannotOpen(settings.voice(texts.NEWER_DATABASE, revision=revision))


def claim(settings: Settings, database: Database) -> None:
    """A database belongs to the rulebook under which it first got data."""
    with database.reading() as db:
        theirs = state.get(db, RULEBOOK)
        if theirs == settings.rulebook:
            return
        if theirs and holds_data(db):
            raise CannotOpen(settings.voice(texts.OTHER_RULEBOOK, theirs=theirs, ours=settings.rulebook))
    with database.writing() as db:
        state.put(db, RULEBOOK, settings.rulebook)


def _bring_up_to_date(settings: Settings, database: Database) -> None:
    revision = migrate.revision_of(database)
    if revision == migrate.HEAD:
        return
    if revision is not None:
        from bot.operations.backups import back_up_before

        refuse_newer(settings, revision)
        back_up_before(f"migration-{revision}", settings, database, datetime.now(UTC))
    migrate.migrate(database)


def open_database(settings: Settings) -> Database:
    database = Database(url_of(settings))
    try:
        _bring_up_to_date(settings, database)
        claim(settings, database)
        if settings.rulebook == "fecodaz":
            from bot.desk.fecodaz.policy import note_settings

            note_settings(settings, database)
    except BaseException:
        database.close()
        raise
    return database
