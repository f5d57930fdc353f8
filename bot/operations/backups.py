"""A backup is one SQLite file, whichever database it came from."""

import asyncio
import json
import logging
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import NoReturn

from bot.desk import post
from bot.desk.work import Desk, Work
from bot.logs import safe_reason
from bot.messages import operations as texts
from bot.messages.reply import plain
from bot.operations.private import PARTIAL, private_file
from bot.settings import Settings
from storage import outbox
from storage.database import Database

log = logging.getLogger(__name__)

MADE_AT = "backup.made_at"
DAILY = "daily-*.sqlite3"
FIRST_LOOK_SECONDS = 120  # what came while the service was stopped goes first
LOOK_SECONDS = 3600
ABANDONED_AFTER = timedelta(days=1)


def folder_of(settings: Settings) -> Path:
    return settings.data / (settings.backups.folder or Path("backups")).expanduser()


def _todays(settings: Settings) -> Path:
    return folder_of(settings) / DAILY.replace("*", str(datetime.now(settings.voice.zone).date()))


def daily_backups(settings: Settings) -> list[Path]:
    """Oldest first. Those that a clock which ran ahead dated in the future count as the oldest."""
    todays = _todays(settings)
    return sorted(folder_of(settings).glob(DAILY), key=lambda file: (file <= todays, file))


def last_made(settings: Settings) -> datetime | None:
    files = daily_backups(settings)
    return datetime.fromtimestamp(files[-1].stat().st_mtime, UTC) if files else None


def back_up(database: Database, target: Path, now: datetime) -> None:
    from storage.transfer import snapshot

    with private_file(target) as file:
        snapshot(database, file)
        with closing(sqlite3.connect(file, isolation_level=None)) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # so that it opens from a read-only disk too
            copy.execute(
                "REPLACE INTO state (key, value) VALUES (?, ?)", (MADE_AT, json.dumps(now.isoformat()))
            )


def back_up_before(step: str, settings: Settings, database: Database, now: datetime) -> Path:
    target = folder_of(settings) / f"before-{step}-{now:%Y%m%dT%H%M%S}.sqlite3"
    back_up(database, target, now)
    return target


def make_daily(desk: Desk) -> None:
    """Today's, unless it is there. Older ones go only once it is."""
    settings, now = desk.settings, datetime.now(UTC)
    target = _todays(settings)
    if not settings.backups.keep or target.exists():
        return
    for scratch in target.parent.glob(f"{PARTIAL}*"):
        if now - datetime.fromtimestamp(scratch.stat().st_mtime, UTC) > ABANDONED_AFTER:
            shutil.rmtree(scratch)
    back_up(desk.database, target, now)
    others = [file for file in reversed(daily_backups(settings)) if file != target]
    for old in others[settings.backups.keep - 1 :]:
        old.unlink(missing_ok=True)
    log.info("Backed up to %s", target)


def _report_failure(work: Work, reason: str) -> None:
    if outbox.first_time(work.db, f"backup.failed.{work.today}", work.now):
        post.tell_officers(work, plain(work.say(texts.BACKUP_FAILED, reason=reason)))


async def try_daily(desk: Desk) -> None:
    try:
        await asyncio.to_thread(make_daily, desk)
    except Exception as error:
        reason = safe_reason(desk.settings, error)
        log.warning("The daily backup failed: %s", reason)
        await desk.write(partial(_report_failure, reason=reason))


async def keep_daily(desk: Desk) -> NoReturn:
    await asyncio.sleep(FIRST_LOOK_SECONDS)
    while True:
        await try_daily(desk)
        await asyncio.sleep(LOOK_SECONDS)
