"""After a run with the clock ahead, nothing waits for a day that is yet to come."""

from bot.desk import channels
from bot.desk.reminding import BEHIND_SINCE
from bot.desk.work import Work
from storage import future
from storage.inbox import Channel
from storage.outbox import CLOCK_SLACK

WAITS = ("outage.", "lists.unread_since.", BEHIND_SINCE)
MAILBOX_POSITIONS = "imap."


def bring_times_back(work: Work) -> None:
    future.bring_back_rows(work.db, work.now, work.day_of(work.now + CLOCK_SLACK))
    # Only once the mailbox has answered under this clock: one that is far behind would have old mail read as new.
    is_read = work.now - channels.caught_up(work).get(Channel.MAIL, channels.NEVER) < CLOCK_SLACK
    future.bring_back_state(work.db, work.now, [*WAITS, *([MAILBOX_POSITIONS] if is_read else [])])
