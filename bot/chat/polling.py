"""Our own polling loop: the library's confirms updates before they are handled, and a crash would lose them."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any, NoReturn

from telegram import Bot, Update
from telegram.error import RetryAfter, TelegramError

from bot.chat.sending import parts_of, seconds_to_wait
from bot.chat.updates import download, file_in, said_in
from bot.desk import arrivals, post
from bot.desk.arrivals import ChatMessage
from bot.desk.channels import CaughtUp
from bot.desk.questions import Answer, answer_directly
from bot.desk.work import Desk, Work
from bot.messages.general import FAILED
from bot.messages.reply import Reply, plain
from storage.inbox import Channel

log = logging.getLogger(__name__)

UPDATES_AT_A_TIME = 100
DOWNLOAD_TRIES = 5
WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY)


def _store(work: Work, messages: Sequence[ChatMessage]) -> None:
    for message in messages:
        arrivals.store_chat(work, message)


class Poller:
    def __init__(self, desk: Desk, bot: Bot, poll_seconds: float) -> None:
        self._desk, self._bot = desk, bot
        self._patience = timedelta(seconds=max(1, round(poll_seconds)))
        self._caught_up = CaughtUp(desk, Channel.TELEGRAM)
        # Telegram itself keeps the offset across our restarts, and a repeat is known by its key.
        self._offset = 0
        self._failed_downloads = 0
        self._errands: set[asyncio.Task[None]] = set()

    async def run(self) -> NoReturn:
        await self._bot.get_me()
        await self._bot.delete_webhook()
        while True:
            asked_at = datetime.now(UTC)
            try:
                updates = await self._bot.get_updates(self._offset, UPDATES_AT_A_TIME, self._patience, WANTED)
            except RetryAfter as flood:
                await asyncio.sleep(seconds_to_wait(flood))
                continue
            await self._take(updates)
            if len(updates) < UPDATES_AT_A_TIME:
                await self._caught_up.note(asked_at)

    async def _take(self, updates: Sequence[Update]) -> None:
        """Everything that must be kept is committed before the offset moves."""
        with_files = [update for update in updates if file_in(update) and self._is_private(update)]
        self._failed_downloads += 1
        files = await asyncio.gather(
            *(
                download(file, self._failed_downloads >= DOWNLOAD_TRIES)
                for each in with_files
                if (file := file_in(each))
            )
        )
        self._failed_downloads = 0
        file_of = {update.update_id: file for update, file in zip(with_files, files, strict=True)}
        to_store: list[ChatMessage] = []
        for update in updates:
            if update.callback_query:
                self._errand(self._acknowledge(update.callback_query.id))
            if (said := said_in(update)) is None or self._is_for_another_bot(said):
                continue
            if update.update_id in file_of:
                to_store.append(replace(said, files=[file_of[update.update_id]]))
            elif (answer := await self._answer(said)) is None:
                to_store.append(said)
            elif answer.reply:
                self._errand(self._send(said.chat, answer.reply))
        if to_store:
            await self._desk.write(lambda work: _store(work, to_store))
        if updates:
            self._offset = updates[-1].update_id + 1

    @staticmethod
    def _is_private(update: Update) -> bool:
        return update.effective_chat is not None and update.effective_chat.type == "private"

    def _is_for_another_bot(self, said: ChatMessage) -> bool:
        _, _, addressee = said.text.partition(" ")[0].partition("@")
        return said.text.startswith("/") and addressee.lower() not in ("", self._bot.username.lower())

    async def _answer(self, said: ChatMessage) -> Answer | None:
        try:
            return await self._desk.read(lambda work: answer_directly(work, said))
        except Exception:
            log.exception("A question could not be answered")
            return Answer(plain(self._desk.say(FAILED))) if said.text.startswith("/") else None

    def _errand(self, errand: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _acknowledge(self, press_id: str) -> None:
        with suppress(TelegramError):  # it only stops the button's spinner
            await self._bot.answer_callback_query(press_id)

    async def _send(self, chat: int, reply: Reply) -> None:
        try:
            for part in parts_of(self._bot, chat, reply):
                await part()
        except TelegramError:
            await self._desk.write(lambda work: post.chat(work, chat, reply))
