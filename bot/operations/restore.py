"""Puts a backup in the place of the federation's database, in one transaction."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError
from sqlmodel import Session

from bot.desk.work import Desk
from bot.messages import operations as texts
from bot.messages.lists import SUBJECTS
from bot.messages.reply import Block, Bullets, Paragraph, Reply
from bot.messages.text import Voice
from bot.operations import backups, opening, replaced, restoring
from bot.operations.opening import CannotOpen
from bot.operations.private import scratch_file
from bot.operations.replaced import Kept, Replaced
from bot.settings import Settings
from storage import blobs, migrate, state, transfer
from storage.database import DATABASE_FILE, Database


@dataclass(frozen=True)
class Restored:
    made_at: datetime
    former: Path | None  # where the data that were replaced are kept
    kept: Kept | None  # None if they could not be read, or there were none


@contextmanager
def _opened_backup(settings: Settings, file: Path) -> Iterator[Database]:
    """A copy at this release's schema, so that the backup itself is never written to."""
    with scratch_file(settings.data) as copy:
        shutil.copyfile(file, copy)
        if (
            log := Path(f"{file}-wal")
        ).exists():  # a plain copy of a data folder keeps its last changes there
            shutil.copyfile(log, f"{copy}-wal")
        with closing(transfer.file_database(copy)) as backup:
            revision = migrate.revision_of(backup) if transfer.is_intact(copy) else None
            if revision is None:
                raise CannotOpen(settings.voice(texts.NOT_A_BACKUP, file=file))
            opening.refuse_newer(settings, revision)
            if revision != migrate.HEAD:
                migrate.migrate(backup)
            opening.claim(settings, backup)
            yield backup


def _take_date(backup: Database, file: Path) -> datetime:
    """A plain copy of a stopped service's database has only its file's date."""
    with backup.writing() as db:
        stamp = db.get(state.State, backups.MADE_AT)
        if stamp is None:
            return datetime.fromtimestamp(file.stat().st_mtime, UTC)
        db.delete(stamp)
        return datetime.fromisoformat(stamp.value)


def _cannot_be_opened(settings: Settings) -> bool:
    """The SQLite file is damaged, or a newer release has migrated it."""
    file = settings.data / DATABASE_FILE
    if settings.database_url or not file.exists():
        return False
    if not transfer.is_intact(file):
        return True
    with closing(transfer.file_database(file)) as database:
        return not migrate.is_known(migrate.revision_of(database) or migrate.HEAD)


def _set_aside(settings: Settings, now: datetime) -> Path:
    name = f"set-aside-{now:%Y%m%dT%H%M%S}.sqlite3"
    for file in settings.data.glob(f"{DATABASE_FILE}*"):
        file.rename(file.with_name(file.name.replace(DATABASE_FILE, name)))
    return settings.data / name


def _read_set_aside(file: Path, backup: Session, now: datetime) -> Replaced | None:
    """A damaged database, or a newer one, may still have readable players and lists."""
    try:
        with closing(transfer.file_database(file)) as database, database.reading() as db:
            return replaced.read(db, backup, now)
    except (SQLAlchemyError, sqlite3.Error, ValueError):
        return None


def restore(settings: Settings, file: Path, *, force: bool, moved: bool, damaged: bool = False) -> Restored:
    """`moved`: the service stopped before the backup was made, so there is nothing to make up for.

    `damaged`: take the backup although some of its originals are.
    """
    url, now, say = opening.url_of(settings), datetime.now(UTC), settings.voice
    with _opened_backup(settings, file) as backup:
        made_at, former, known = _take_date(backup, file), None, None
        with backup.reading() as source:
            if not damaged and (count := blobs.count_damaged(source)):
                raise CannotOpen(say(texts.BACKUP_DAMAGED, file=file, count=count))
            if transfer.is_in_use(url):
                raise CannotOpen(say(texts.IN_USE))
            if _cannot_be_opened(settings):
                if not force:
                    raise CannotOpen(say(texts.WOULD_OVERWRITE))
                former = _set_aside(settings, now)
                known = _read_set_aside(former, source, now)
        with closing(Desk(settings)) as desk, desk.writing() as work, backup.reading() as source:
            if opening.holds_data(work.db):
                if not force:
                    raise CannotOpen(say(texts.WOULD_OVERWRITE))
                former = backups.back_up_before("restore", settings, desk.database, now)
                known = replaced.read(work.db, source, now)
            work.db.expunge_all()
            transfer.replace_rows(source.connection(), work.db.connection())
            kept = replaced.carry_over(work, known) if known else None
            if not moved:
                restoring.resume_from(work, min(made_at, now), known.counters if known else {})
    return Restored(made_at, former, kept)


def account_of(say: Voice, done: Restored, *, moved: bool) -> Reply:
    kept, lines = done.kept or Kept([], [], []), [say(texts.RESTORED, made_at=done.made_at)]
    lost = [say(SUBJECTS[kind], name=name) for name, kind in kept.lost_lists]
    notes = (
        (texts.FORMER_DATA, done.former),
        (texts.STILL_ERASED, kept.erased),
        (texts.STILL_HIDDEN, kept.hidden),
        (texts.LISTS_LOST, lost),
    )
    lines += [say(text, what=what) for text, what in notes if what]
    steps = [*texts.AFTER_RESTORE, *([] if done.kept else [texts.ERASE_AGAIN])]
    blocks: list[Block] = [*map(Paragraph, lines), *([] if moved else [Bullets(list(map(say, steps)))])]
    data = {"made_at": done.made_at, "former": done.former, "outbox_held": not moved, **asdict(kept)}
    return Reply("", blocks, data=data)
