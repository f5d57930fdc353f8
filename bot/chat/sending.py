"""Replies as Telegram messages, and the task that drains the outbox into them."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from functools import partial
from typing import NoReturn

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import InlineKeyboardButtonLimit, InlineKeyboardMarkupLimit, ParseMode
from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

from bot.desk import post
from bot.desk.work import Desk, Work
from bot.messages.render import as_telegram
from bot.messages.reply import Reply
from bot.tasks.pace import Bell, finishing, retry_in
from storage import outbox
from storage.inbox import Channel
from storage.outbox import Outgoing, Progress

log = logging.getLogger(__name__)

AT_A_TIME = 50
MAILED_INSTEAD_AFTER = timedelta(hours=1)
NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


def seconds_to_wait(flood: RetryAfter) -> float:
    wait = flood.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def _keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    fitting = [
        each
        for each in reply.buttons
        if len(each.command.encode()) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA
    ]
    buttons = [InlineKeyboardButton(each.label, callback_data=each.command) for each in fitting]
    return (
        InlineKeyboardMarkup.from_column(buttons[: InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER])
        if buttons
        else None
    )


def parts_of(bot: Bot, chat: int, reply: Reply) -> list[Callable[[], Awaitable[object]]]:
    """One call for each message: the text, with the buttons under its end, and then the files."""
    say = partial(bot.send_message, chat, parse_mode=ParseMode.HTML, link_preview_options=NO_PREVIEW)
    *beginning, end = as_telegram(reply)
    return [
        *(partial(say, text) for text in beginning),
        partial(say, end, reply_markup=_keyboard(reply)),
        *(partial(bot.send_document, chat, file.data, filename=file.name) for file in reply.files),
    ]


def _record(work: Work, id: int, parts_sent: int, error: TelegramError | None) -> None:
    row = work.db.get_one(Outgoing, id)
    row.parts_sent, row.attempts, row.error = (
        parts_sent,
        row.attempts + 1,
        type(error).__name__ if error else None,
    )
    row.next_at = work.now + retry_in(row.attempts)
    overdue = row.attempts > 1 and work.now - row.created_at > MAILED_INSTEAD_AFTER
    if error is None:
        row.progress = Progress.SENT
    elif isinstance(error, Forbidden | BadRequest) or overdue:
        log.warning("Telegram will not take message %d: %s", id, error.message)
        if row.address:
            row.channel, row.chat, row.remaining, row.next_at = Channel.MAIL, None, [row.address], work.now
        else:
            row.progress = Progress.FAILED


class Courier:
    def __init__(self, desk: Desk, bot: Bot) -> None:
        self.bell = Bell()
        self._desk, self._bot = desk, bot

    async def run(self) -> NoReturn:
        while True:
            rows = await self._desk.read(
                lambda work: outbox.due(work.db, Channel.TELEGRAM, work.now, AT_A_TIME)
            )
            for row in rows:
                await finishing(self._send(row))
            if not rows:
                await self.bell.wait()

    async def _send(self, row: Outgoing) -> None:
        assert row.chat is not None
        parts = parts_of(
            self._bot, row.chat, await self._desk.read(lambda work: post.stored_reply(work.db, row))
        )
        sent, failure = row.parts_sent, None
        while sent < len(parts) and failure is None:
            try:
                await parts[sent]()
                sent += 1
            except RetryAfter as flood:
                await asyncio.sleep(seconds_to_wait(flood))
            except TelegramError as error:
                failure = error
        await self._desk.write(lambda work: _record(work, row.id, sent, failure))
