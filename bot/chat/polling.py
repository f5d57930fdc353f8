"""Our own polling loop: the library's confirms updates before they are handled, and a crash would lose them."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NoReturn

from telegram import Bot, Update
from telegram.error import InvalidToken, RetryAfter, TelegramError

from bot.chat.answering import Answerer
from bot.chat.client import flood_wait
from bot.chat.edits import Change, RecentMessages, changes_in
from bot.chat.lanes import Lanes
from bot.chat.menus import Menus
from bot.chat.updates import download, file_in, said_in
from bot.desk import arrivals
from bot.desk.arrivals import ChatMessage
from bot.desk.channels import CaughtUp
from bot.desk.work import Desk, Work
from bot.operations import watch
from bot.tasks.pace import keep_running
from storage.inbox import Channel

log = logging.getLogger(__name__)

UPDATES_AT_A_TIME = 100
DOWNLOAD_TRIES = 8  # about twenty seconds
PAUSE_SECONDS = (0.2, 0.5, 1, 2, 5)  # after each failure in a row; the last repeats
LOOK_AHEAD_SECONDS = 0.25
WANTED = (Update.MESSAGE, Update.EDITED_MESSAGE, Update.CALLBACK_QUERY, Update.INLINE_QUERY)

Kept = list[tuple[Update, ChatMessage]]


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
        self._answered: set[int] = set()  # past the offset, in case their batch comes again
        self._recent = RecentMessages(desk)
        self._failures = self._failed_downloads = 0

    async def run(self) -> NoReturn:
        menus = asyncio.create_task(
            keep_running("Setting Telegram's menus", Menus(self._desk, self._bot).run)
        )
        try:
            async with Lanes() as lanes:
                answerer = Answerer(self._desk, self._bot, lanes)
                while True:
                    await self._poll_until_it_fails(answerer)
        finally:
            menus.cancel()
            await asyncio.wait([menus])

    async def _poll_until_it_fails(self, answerer: Answerer) -> None:
        try:
            await self._bot.get_me()
            await self._bot.delete_webhook()  # one cause of a 409
            while True:
                await self._poll(answerer)
                self._failures = 0
        except InvalidToken:
            raise  # no waiting mends it
        except RetryAfter as flood:
            await asyncio.sleep(flood_wait(flood).total_seconds())
        except TelegramError as error:
            if self._failures in (0, len(PAUSE_SECONDS)):
                log.warning("Telegram failed, and is being asked again: %s", error.message)
            if self._failures >= len(PAUSE_SECONDS):
                await watch.note_failure(self._desk, watch.TELEGRAM, error)
            await asyncio.sleep(PAUSE_SECONDS[min(self._failures, len(PAUSE_SECONDS) - 1)])
            self._failures += 1

    async def _poll(self, answerer: Answerer) -> None:
        """Everything that must be kept is committed before the offset moves."""
        asked_at = datetime.now(UTC)
        updates = await self._bot.get_updates(self._offset, UPDATES_AT_A_TIME, self._patience, WANTED)
        kept: Kept = []
        for update in updates:
            if update.update_id in self._answered:
                continue
            if said := await self._answer_or_keep(answerer, update, {each.account for _, each in kept}):
                kept.append((update, said))
            else:
                self._answered.add(update.update_id)
        if kept:
            await self._keep_while_answering(answerer, kept)
        if updates:
            self._offset = updates[-1].update_id + 1
            self._answered = {id for id in self._answered if id >= self._offset}
        if len(updates) < UPDATES_AT_A_TIME:
            await self._caught_up.note(asked_at)

    async def _keep_while_answering(self, answerer: Answerer, kept: Kept) -> None:
        """A download or the write lock can take long, and other people's questions need neither."""
        keeping = asyncio.create_task(self._keep(kept))
        waiting = {said.account for _, said in kept}
        try:
            with suppress(TelegramError):  # the next poll deals with it
                while not (await asyncio.wait([keeping], timeout=LOOK_AHEAD_SECONDS))[0]:
                    await self._look_ahead(answerer, waiting)
            await keeping
        finally:
            keeping.cancel()

    async def _keep(self, kept: Kept) -> None:
        changes = await self._desk.read(lambda work: changes_in(work, kept))
        self._failed_downloads += 1
        messages = await asyncio.gather(*map(self._whole, changes))
        self._failed_downloads = 0
        await self._desk.write(lambda work: _store(work, messages))

    async def _look_ahead(self, answerer: Answerer, waiting: set[int]) -> None:
        """It confirms nothing. Whoever has a message to store joins `waiting`, and keeps their order."""
        for update in await self._bot.get_updates(self._offset, UPDATES_AT_A_TIME, timedelta(0), WANTED):
            user = update.effective_user
            if user is None or user.id in waiting or update.update_id in self._answered:
                continue
            if await self._answer_or_keep(answerer, update, waiting):
                waiting.add(user.id)
            else:
                self._answered.add(update.update_id)

    async def _answer_or_keep(
        self, answerer: Answerer, update: Update, writing: set[int]
    ) -> ChatMessage | None:
        """The message, if it must be stored. `writing` are those who already have one to store."""
        if update.inline_query:
            answerer.take_inline(update.inline_query)
        if update.callback_query:
            answerer.acknowledge(update.callback_query.id)
        if (said := said_in(update)) is None or self._is_for_another_bot(said):
            return None
        kept = await self._must_keep(answerer, update, said, writing)
        self._recent.note(said, kept=kept)
        return said if kept else None

    async def _must_keep(
        self, answerer: Answerer, update: Update, said: ChatMessage, writing: set[int]
    ) -> bool:
        """Answers a question on the way. What an edit of a stored message changed is seen when it is stored."""
        in_private = said.chat == said.account
        if (in_private and file_in(update)) or await self._recent.edits_a_stored_message(said):
            return True
        if await self._recent.repeats_a_question(said):
            return False
        # Bare text may answer what the message before it is about to ask.
        continues = in_private and said.account in writing and not said.text.startswith("/")
        return continues or not await answerer.take(said)

    async def _whole(self, change: Change) -> ChatMessage:
        update, said, with_file = change
        file = file_in(update) if with_file else None
        files = [await download(file, self._failed_downloads >= DOWNLOAD_TRIES)] if file else []
        return replace(said, raw=update.to_json().encode(), files=files)

    def _is_for_another_bot(self, said: ChatMessage) -> bool:
        if not said.text.startswith("/"):
            return False
        _, _, addressee = said.text.split()[0].partition("@")
        return addressee.lower() not in ("", self._bot.username.lower())
