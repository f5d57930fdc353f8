"""The task that drains the outbox into Telegram."""

import logging
from collections.abc import Collection, Sequence
from datetime import timedelta
from functools import partial
from typing import NoReturn

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.chat.client import flood_wait
from bot.chat.lanes import Lanes
from bot.chat.parts import parts_of, send_parts
from bot.desk import post
from bot.desk.work import Desk, Work
from bot.tasks.pace import Bell, insist, log_failure, retry_in
from storage import follows, outbox
from storage.database import is_outage
from storage.inbox import Channel
from storage.outbox import Outgoing, Progress

log = logging.getLogger(__name__)

CHATS_AT_A_TIME = 8
LONGEST_RETRY = timedelta(minutes=1)  # the chat's later messages wait behind this one
MAILED_INSTEAD_AFTER = timedelta(hours=1)
HOPELESS = (Forbidden, BadRequest, ChatMigrated)


def _next_of_each_chat(work: Work, busy: Collection[object]) -> Sequence[Outgoing]:
    """A chat's messages keep their order, so one that must wait holds up its own chat and no other."""
    due = outbox.due(work.db, Channel.TELEGRAM, work.now, CHATS_AT_A_TIME)
    free = {row.chat: row for row in reversed(due) if row.chat not in busy}
    return list(free.values())[::-1][: CHATS_AT_A_TIME - len(busy)]


def record(work: Work, row: Outgoing, parts_sent: int, error: TelegramError | None) -> None:
    """What came of one attempt."""
    row.parts_sent, row.attempts = parts_sent, row.attempts + 1
    if error is None:
        row.progress, row.error = Progress.SENT, None
        return
    row.error = type(error).__name__
    pause = flood_wait(error) if isinstance(error, RetryAfter) else min(retry_in(row.attempts), LONGEST_RETRY)
    row.next_at = work.now + min(pause, outbox.LONGEST_RETRY)
    if isinstance(error, Forbidden) and row.chat is not None:
        follows.end_for_chat(work.db, row.chat)
    if isinstance(error, HOPELESS) or (row.attempts > 1 and work.now - row.created_at > MAILED_INSTEAD_AFTER):
        log.warning("Telegram will not take a message: %s", error.message)
        if row.address:
            row.channel, row.chat, row.remaining, row.next_at = Channel.MAIL, None, [row.address], work.now
        else:
            row.progress = Progress.FAILED


class Courier:
    def __init__(self, desk: Desk, bot: Bot) -> None:
        self.bell = Bell()
        self._desk, self._bot = desk, bot

    async def run(self) -> NoReturn:
        async with Lanes() as lanes:
            while True:
                for row in await self._desk.read(partial(_next_of_each_chat, busy=lanes.busy)):
                    lanes.add(row.chat, partial(self._send, row)).add_done_callback(
                        lambda _: self.bell.ring()
                    )
                await self.bell.wait()

    async def _send(self, row: Outgoing) -> None:
        assert row.chat is not None
        try:
            reply = await self._desk.read(lambda work: post.stored_reply(work.db, row))
            sent, error = await send_parts(parts_of(self._bot, row.chat, reply), row.parts_sent)
        except Exception as fault:
            log_failure(f"Putting message {row.id} together", fault)
            # A fault of the message itself would only hold up its chat if it were tried again.
            sent, error = (
                row.parts_sent,
                (TelegramError if is_outage(fault) else BadRequest)(type(fault).__name__),
            )
        await insist(self._desk, lambda work: record(work, work.db.get_one(Outgoing, row.id), sent, error))
