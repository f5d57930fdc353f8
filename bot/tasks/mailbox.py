"""Keeps what the IMAP watcher finds."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import NoReturn

from bot.desk import arrivals
from bot.desk.channels import CaughtUp
from bot.desk.work import Desk, Work
from bot.files.limits import MAX_MAIL_BYTES
from bot.operations import watch
from bot.tasks.accounts import imap_account
from bot.tasks.pace import log_failure
from mail import imap
from mail.errors import MailUnavailable
from mail.mailbox import Fetched, Position
from storage import state
from storage.database import is_outage
from storage.inbox import Channel


@contextmanager
def _as_unavailable() -> Iterator[None]:
    """The mail stays in the mailbox, and the watcher comes back for it."""
    try:
        yield
    except Exception as error:
        if is_outage(error):
            raise MailUnavailable(f"mail could not be kept: {getattr(error, 'orig', error)}") from error
        raise


class DeskMailbox:
    def __init__(self, desk: Desk, poll_seconds: float) -> None:
        assert desk.settings.imap is not None
        self._desk, self._settings, self._poll_seconds = desk, desk.settings.imap, poll_seconds
        self._caught_up = CaughtUp(desk, Channel.MAIL)

    async def run(self) -> NoReturn:
        account = imap_account(self._desk.settings)
        await imap.watch(
            account,
            self,
            since=self._settings.since,
            max_bytes=MAX_MAIL_BYTES,
            poll_seconds=self._poll_seconds,
        )

    def _key(self, folder: str) -> str:
        return f"imap.{self._settings.user}.{folder}"

    def _move(self, work: Work, folder: str, position: Position) -> None:
        state.put(work.db, self._key(folder), [position.validity, position.uid, position.since.isoformat()])

    async def position(self, folder: str) -> Position | None:
        with _as_unavailable():
            stored = await self._desk.read(lambda work: state.get(work.db, self._key(folder)))
        return Position(stored[0], stored[1], datetime.fromisoformat(stored[2])) if stored else None

    async def move(self, folder: str, position: Position) -> None:
        await self._write(lambda work: self._move(work, folder, position))

    async def store(self, folder: str, position: Position, fetched: Fetched) -> None:
        def together(work: Work) -> None:
            arrivals.store_mail(work, fetched)
            self._move(work, folder, position)

        await self._write(together)

    async def caught_up(self, as_of: datetime) -> None:
        await self._caught_up.note(as_of)

    async def failed(self, error: MailUnavailable) -> None:
        """The watcher reconnects by itself."""
        log_failure("Watching the mailbox", error)
        await watch.note_failure(self._desk, watch.IMAP, error)

    async def _write(self, change: Callable[[Work], None]) -> None:
        with _as_unavailable():
            await self._desk.write(change)
