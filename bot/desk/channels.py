"""How far each channel has been read. Nobody is called late for what may be waiting unread."""

from datetime import UTC, datetime, timedelta

from bot.desk.work import Desk, Work
from storage import inbox, state
from storage.inbox import Channel, Stage

NOTED_EVERY = timedelta(seconds=20)
NEVER = datetime.min.replace(year=2, tzinfo=UTC)


class CaughtUp:
    """Records that a channel has been read up to an instant, without a write at every poll."""

    def __init__(self, desk: Desk, channel: Channel) -> None:
        self._desk, self._key, self._noted = desk, f"caught_up.{channel}", NEVER

    async def note(self, as_of: datetime) -> None:
        if abs(as_of - self._noted) >= NOTED_EVERY:
            await self._desk.write(lambda work: state.put(work.db, self._key, as_of.isoformat()))
            self._noted = as_of


def caught_up(work: Work) -> dict[Channel, datetime]:
    """For each channel that is set up."""
    accounts = {Channel.MAIL: work.settings.imap, Channel.TELEGRAM: work.settings.telegram}
    marks = {
        channel: state.get(work.db, f"caught_up.{channel}")
        for channel, account in accounts.items()
        if account
    }
    return {channel: datetime.fromisoformat(mark) if mark else NEVER for channel, mark in marks.items()}


def read_up_to(work: Work) -> datetime:
    """Everything that was sent before this instant has been decided."""
    undecided = [message.sent_at for message in inbox.at_stage(work.db, Stage.NEW, limit=1)]
    return min([work.now, *caught_up(work).values(), *undecided])
