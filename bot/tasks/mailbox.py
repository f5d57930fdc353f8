"""Keeps what the IMAP watcher finds."""

from datetime import datetime
from typing import NoReturn

from bot.desk import arrivals
from bot.desk.channels import CaughtUp
from bot.desk.work import Desk, Work
from bot.files.limits import MAX_MAIL_BYTES
from bot.tasks.accounts import imap_account
from mail import imap
from mail.errors import MailUnavailable
from mail.mailbox import Fetched, Position
from storage import state
from storage.inbox import Channel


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
        stored = await self._desk.read(lambda work: state.get(work.db, self._key(folder)))
        return Position(stored[0], stored[1], datetime.fromisoformat(stored[2])) if stored else None

    async def move(self, folder: str, position: Position) -> None:
        await self._desk.write(lambda work: self._move(work, folder, position))

    async def store(self, folder: str, position: Position, fetched: Fetched) -> None:
        def together(work: Work) -> None:
            arrivals.store_mail(work, fetched)
            self._move(work, folder, position)

        await self._desk.write(together)

    async def caught_up(self, as_of: datetime) -> None:
        await self._caught_up.note(as_of)

    async def failed(self, error: MailUnavailable) -> None:
        """The watcher logs it and reconnects."""
