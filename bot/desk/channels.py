"""How far each channel has been read. Nobody is called late for what may be waiting unread."""

import asyncio
from datetime import UTC, datetime, timedelta

from bot.desk.work import Desk, Work
from bot.tasks.pace import surviving
from storage import inbox, state
from storage.inbox import Channel, Stage
from storage.outbox import CLOCK_SLACK

NOTED_EVERY = timedelta(seconds=20)
PATIENCE_SECONDS = 0.02
NEVER = datetime.min.replace(year=2, tzinfo=UTC)


class CaughtUp:
    """Records that a channel has been read up to an instant, without a write at every poll."""

    def __init__(self, desk: Desk, channel: Channel) -> None:
        self._desk, self._channel, self._noted = desk, channel, NEVER
        self._writing: asyncio.Task[None] | None = None

    async def note(self, as_of: datetime) -> None:
        """A database that is locked or full does not hold up the channel, whose questions need no write."""
        if abs(as_of - self._noted) >= NOTED_EVERY and (self._writing is None or self._writing.done()):
            self._writing = asyncio.create_task(self._write(as_of))
            await asyncio.wait([self._writing], timeout=PATIENCE_SECONDS)

    async def _write(self, as_of: datetime) -> None:
        with surviving(f"Noting how far {self._channel} is read"):
            await self._desk.write(lambda work: _move_mark(work, self._channel, as_of))
            self._noted = as_of


def _move_mark(work: Work, channel: Channel, as_of: datetime) -> None:
    from bot.operations.watch import after_telegram_gap  # which imports this module

    if channel == Channel.TELEGRAM:
        after_telegram_gap(work, caught_up(work).get(channel, NEVER), as_of)
    state.put(work.db, f"caught_up.{channel}", as_of.isoformat())


def caught_up(work: Work) -> dict[Channel, datetime]:
    """For each channel that is set up. A mark left by a clock that ran ahead says nothing."""
    accounts = {Channel.MAIL: work.settings.imap, Channel.TELEGRAM: work.settings.telegram}
    marks = {
        channel: state.get(work.db, f"caught_up.{channel}")
        for channel, account in accounts.items()
        if account
    }
    read = {channel: datetime.fromisoformat(mark) if mark else NEVER for channel, mark in marks.items()}
    latest = (
        datetime.now(UTC) + CLOCK_SLACK
    )  # by the clock itself, since `work.now` may be set to a past moment
    return {channel: at if at <= latest else NEVER for channel, at in read.items()}


def read_up_to(work: Work) -> datetime:
    """Everything that was sent before this instant has been decided."""
    undecided = [message.sent_at for message in inbox.at_stage(work.db, Stage.NEW, limit=1)]
    return min([work.now, *caught_up(work).values(), *undecided])
