"""Watching a mailbox that people also use: the inbox and Junk, read and never changed."""

import asyncio
import logging
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta
from email.utils import format_datetime
from time import monotonic
from typing import NoReturn

from mail.account import Account
from mail.errors import LoginRefused, MailUnavailable
from mail.imap_connection import Connection, Summary, connect
from mail.mailbox import Fetched, Mailbox, Position

__all__ = ["Fetched", "Mailbox", "Position", "latest_mail", "watch"]

INBOX = "INBOX"
FIRST_RETRY_SECONDS = 0.1
FIRST_IDLE_SECONDS = 0.1

_UNSETTLED = 0  # no folder has this UIDVALIDITY, so a reading by date that is cut short starts again
_JUNK_NAMES = {
    "junk",
    "junk e-mail",
    "junk email",
    "junk mail",
    "spam",
    "bulk",
    "bulk mail",
    "no deseado",
    "correo no deseado",
    "correo electr&apm-nico no deseado",
    "correo basura",
}

log = logging.getLogger(__name__)


async def watch(
    account: Account, mailbox: Mailbox, *, since: date | None, max_bytes: int, poll_seconds: float = 30
) -> NoReturn:
    """Hand every new mail to `mailbox`, until cancelled. `since` counts from midnight UTC."""
    start = datetime.combine(since, time(), UTC) if since else None
    await _Watcher(account, mailbox, start, max_bytes, poll_seconds).run()


async def latest_mail(account: Account, count: int) -> list[bytes]:
    """The headers of the inbox's newest mails, newest first. Raises `MailUnavailable`."""
    async with connect(account) as connection:
        await connection.examine(INBOX)
        newest = (await connection.search("ALL"))[::-1][:count]
        headers = [await connection.download(uid, headers_only=True) for uid in newest]
    return [found for found in headers if found]


class _Watcher:
    """A connection for each folder, since IDLE hears only one. The inbox's also looks for Junk folders."""

    def __init__(
        self, account: Account, mailbox: Mailbox, since: datetime | None, max_bytes: int, poll_seconds: float
    ) -> None:
        self._account = account
        self._mailbox = mailbox
        self._since = since
        self._max_bytes = max_bytes
        self._poll_seconds = poll_seconds
        self._started = datetime.now(UTC).replace(microsecond=0)  # arrival times are in whole seconds
        self._has_failed = False
        self._tasks = asyncio.TaskGroup()
        self._junk: dict[str, asyncio.Task[NoReturn]] = {}
        self._read_up_to: dict[str, datetime] = {}
        self._reported: datetime | None = None
        self._reporting = asyncio.Lock()
        self._read_by_date: dict[tuple[str, int], int] = {}  # progress by folder and UIDVALIDITY

    async def run(self) -> NoReturn:
        async with self._tasks:
            await self._keep_following(INBOX)

    async def _keep_following(self, folder: str) -> NoReturn:
        pause = FIRST_RETRY_SECONDS
        while True:
            began = monotonic()
            try:
                async with connect(self._account) as connection:
                    await self._follow(connection, folder)
            except MailUnavailable as error:
                failure = error
            except Exception as error:  # a full disk, say: the position has not moved
                log.exception("Mail in %s could not be kept", folder)
                failure = MailUnavailable(f"mail could not be kept: {type(error).__name__}")
            if monotonic() - began > 2 * self._poll_seconds:
                pause = FIRST_RETRY_SECONDS
            if isinstance(failure, LoginRefused):  # providers lock an account that keeps trying
                pause = max(pause, self._poll_seconds)
            await self._report_failure(failure)
            await asyncio.sleep(pause)
            pause = min(2 * pause, 2 * self._poll_seconds)

    async def _follow(self, connection: Connection, folder: str) -> NoReturn:
        if folder == INBOX and await self._mailbox.position(INBOX) is None:
            await self._mark_first_start(connection)
        position = await self._open(connection, folder)
        wait, list_at = FIRST_IDLE_SECONDS, 0.0
        while True:
            as_of = datetime.now(UTC)
            if folder == INBOX and monotonic() >= list_at:
                self._follow_junk(await _junk_folders(connection))
                list_at = monotonic() + self._poll_seconds
            async for summary in connection.summaries(await connection.uids_after(position.uid)):
                position = replace(position, uid=summary.uid)
                await self._store(connection, folder, position, summary)
            await self._report_progress(folder, as_of)
            # Some servers keep quiet about mail that comes just before IDLE, which is likeliest in a burst.
            announced = await connection.wait_for_mail(min(wait, self._poll_seconds))
            wait = FIRST_IDLE_SECONDS if announced else min(4 * wait, self._poll_seconds)

    async def _mark_first_start(self, connection: Connection) -> None:
        # After an outage, what the folders hold now is not all old.
        since = self._since or (self._started if self._has_failed else None)
        for folder in (*await _junk_folders(connection), INBOX):
            if await self._mailbox.position(folder) is None:
                position = (
                    Position(_UNSETTLED, 0, since)
                    if since
                    else Position(*await connection.examine(folder), self._started)
                )
                await self._mailbox.move(folder, position)

    async def _open(self, connection: Connection, folder: str) -> Position:
        """The position from which UIDs alone tell what is new."""
        validity, last_uid = await connection.examine(folder)
        stored = await self._mailbox.position(folder)
        # A Junk folder that appears later may have been made for a mail that is in it already.
        known = stored or await self._mailbox.position(INBOX)
        since = known.since if known else self._started
        since = min(since, self._since or since)
        if stored and (stored.validity, stored.since) == (validity, since):
            return stored
        await self._read_since(connection, folder, Position(validity, last_uid, since))
        return Position(validity, last_uid, since)

    async def _read_since(self, connection: Connection, folder: str, goal: Position) -> None:
        # SEARCH compares days in the server's zone, so ask for a day more and compare the instants here.
        day = "-".join(format_datetime(goal.since - timedelta(days=1)).split()[1:4])
        done = self._read_by_date.get((folder, goal.validity), 0)
        uids = [uid for uid in await connection.search(f"SINCE {day}") if done < uid <= goal.uid]
        async for summary in connection.summaries(uids):
            if summary.arrived >= goal.since:
                await self._store(connection, folder, Position(_UNSETTLED, 0, goal.since), summary)
            self._read_by_date[folder, goal.validity] = summary.uid
        await self._mailbox.move(folder, goal)
        self._read_by_date.pop((folder, goal.validity), None)

    async def _store(self, connection: Connection, folder: str, position: Position, summary: Summary) -> None:
        too_large = summary.size > self._max_bytes
        raw = await connection.download(summary.uid, headers_only=too_large)
        if raw is not None:
            await self._mailbox.store(
                folder, position, Fetched(raw, summary.arrived, summary.size, too_large)
            )

    def _follow_junk(self, folders: list[str]) -> None:
        for gone in self._junk.keys() - folders:
            self._junk.pop(gone).cancel()
            self._read_up_to.pop(gone, None)
        for new in folders - self._junk.keys():
            self._junk[new] = self._tasks.create_task(self._keep_following(new))

    async def _report_progress(self, folder: str, as_of: datetime) -> None:
        self._read_up_to[folder] = as_of
        async with self._reporting:
            if self._read_up_to.keys() >= {INBOX, *self._junk}:
                earliest = min(self._read_up_to.values())
                if earliest != self._reported:
                    await self._mailbox.caught_up(earliest)
                    self._reported = earliest

    async def _report_failure(self, failure: MailUnavailable) -> None:
        self._has_failed = True
        try:
            await self._mailbox.failed(failure)
        except Exception:
            log.exception("A mailbox failure could not be recorded: %s", failure.reason)


async def _junk_folders(connection: Connection) -> list[str]:
    return [
        folder.name
        for folder in await connection.folders()
        if "\\noselect" not in folder.flags
        and (
            "\\junk" in folder.flags
            or (folder.leaf.lower() in _JUNK_NAMES and _is_near_top(folder.name, folder.leaf))
        )
    ]


def _is_near_top(name: str, leaf: str) -> bool:
    """A person's own "Archive/Spam" is not where the server files mail."""
    return name.removesuffix(leaf)[:-1].upper() in ("", INBOX, "[GMAIL]")
