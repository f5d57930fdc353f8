"""What can be checked with no network."""

import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta

from sqlalchemy.exc import SQLAlchemyError

from bot.data_folder import SETTINGS_FILE
from bot.desk.fecodaz.policy import known_wages
from bot.desk.work import Desk, Work
from bot.logs import safe_reason
from bot.messages import operations
from bot.messages import setup as texts
from bot.operations import backups, opening
from bot.operations.doctor.check import Check, failed, ok, warning
from bot.operations.private import scratch_file
from bot.settings import Settings
from storage import blobs, outbox, people, state, transfer
from storage.database import DATABASE_FILE

LOW_DISK_MEGABYTES = 500
OLD_BACKUP = timedelta(days=2)
PREFIX = "ESCALAFON_"
READ_BY_OTHERS = 0o044


def check_settings(settings: Settings) -> Iterator[Check]:
    file = settings.data / SETTINGS_FILE
    yield ok("settings", texts.SETTINGS_READ, rulebook=settings.rulebook, folder=settings.data)
    has_secrets = settings.imap or settings.smtp or settings.telegram or settings.database_url
    if has_secrets and os.name == "posix" and file.exists() and file.stat().st_mode & READ_BY_OTHERS:
        yield warning("settings", texts.SETTINGS_EXPOSED, file=file)
    ours = {name: name[len(PREFIX) :].lower() for name in os.environ if name.upper().startswith(PREFIX)}
    if unknown := [name for name, key in ours.items() if key.partition("__")[0] not in Settings.model_fields]:
        yield warning("settings", texts.UNKNOWN_VARIABLES, names=sorted(unknown))


def _officers(work: Work) -> Check:
    officers = people.officers(work.db)
    if not officers:
        return warning("officers", texts.NO_OFFICER)
    if work.settings.telegram and all(officer.account is None for officer in officers):
        return warning("officers", texts.NO_LINKED_OFFICER)
    return ok("officers", texts.OFFICERS, names=[officer.name for officer in officers])


def _contents(work: Work) -> Iterator[Check]:
    yield _officers(work)
    if damaged := blobs.count_damaged(work.db):
        yield failed("database", operations.ORIGINALS_DAMAGED, count=damaged)
    if outbox.is_held(work.db):
        yield warning("outbox", operations.HELD)
    if work.settings.rulebook == "fecodaz":
        year = work.today.year
        pesos = known_wages(work.db).get(year)
        yield (
            ok("wage", texts.WAGE, pesos=pesos, year=year)
            if pesos
            else warning("wage", texts.NO_WAGE, year=year)
        )


def check_database(settings: Settings) -> Iterator[Check]:
    file = settings.data / DATABASE_FILE
    try:
        if not settings.database_url and file.exists() and not transfer.is_intact(file):
            yield failed("database", texts.DATABASE_DAMAGED, folder=backups.folder_of(settings))
            return
        with closing(Desk(settings)) as desk:
            with desk.writing() as work:
                state.put(work.db, "doctor.ran_at", work.now.isoformat())
            yield ok(
                "database", texts.DATABASE_WORKS, engine="SQLite" if desk.database.is_sqlite else "PostgreSQL"
            )
            with desk.reading() as work:
                yield from _contents(work)
        if (free := shutil.disk_usage(settings.data).free // 2**20) < LOW_DISK_MEGABYTES:
            yield warning("database", texts.DISK_LOW, megabytes=free, folder=settings.data)
    except opening.CannotOpen as error:
        yield failed("database", texts.AS_IS, text=str(error))
    except (OSError, SQLAlchemyError, sqlite3.Error) as error:
        yield failed("database", texts.DATABASE_FAILS, reason=safe_reason(settings, error))


def check_backups(settings: Settings) -> Check:
    if not settings.backups.keep:
        return warning("backups", texts.BACKUPS_OFF)
    folder = backups.folder_of(settings)
    try:
        with scratch_file(folder):
            newest = backups.last_made(settings)
    except OSError as error:
        return failed("backups", texts.BACKUPS_UNWRITABLE, folder=folder, reason=error.strerror)
    if newest is None:
        return ok("backups", texts.NO_BACKUP_YET, folder=folder)
    if datetime.now(UTC) - newest > OLD_BACKUP:
        return warning("backups", texts.BACKUP_OLD, at=newest)
    return ok("backups", texts.LAST_BACKUP, at=newest)


def check_archives() -> Check:
    try:
        import libarchive  # noqa: F401
    except (ImportError, OSError, AttributeError, TypeError):
        return warning("archives", texts.NO_LIBARCHIVE)
    return ok("archives", texts.ARCHIVES_OPEN)
