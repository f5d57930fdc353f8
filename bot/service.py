"""Wires the tasks together."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import NoReturn, Self

from telegram.error import TelegramError

from bot.chat.client import telegram_bot
from bot.chat.polling import Poller
from bot.chat.sending import Courier
from bot.desk.work import Desk
from bot.files.readers import Readers
from bot.jobs import follow_clock, scheduler_for
from bot.memory import keep_no_large_blocks
from bot.operations import watch
from bot.operations.backups import keep_daily
from bot.operations.health import serve_health
from bot.publish.task import keep_site
from bot.tasks.dispatcher import Dispatcher
from bot.tasks.mailbox import DeskMailbox
from bot.tasks.pace import Bell, keep_running
from bot.tasks.postman import Postman
from mail.errors import MailUnavailable
from storage.locks import LEAD, locks_of

Job = Callable[[], Awaitable[object]]

log = logging.getLogger(__name__)

POLL_SECONDS = 30
LEAD_CHECK_SECONDS = 1
# While a thread decides a large report, a question waits this long for the interpreter at each step.
SWITCH_SECONDS = 0.0001


class Service:
    """Runs whichever channels are set up, for as long as its `async with` lasts.

    Every replica decides messages. The one that holds the lead also polls, sends and sweeps.
    """

    def __init__(self, desk: Desk, poll_seconds: float = POLL_SECONDS) -> None:
        self.desk, self._poll_seconds = desk, poll_seconds
        self.scheduler = scheduler_for(desk)
        self._locks = locks_of(desk.database)
        self._bells: set[Bell] = set()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await self._start(stack)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _start(self, stack: AsyncExitStack) -> None:
        desk, telegram, loop = self.desk, self.desk.settings.telegram, asyncio.get_running_loop()
        stack.callback(self._locks.close)
        self._readers = await stack.enter_async_context(Readers())
        self._bot = await stack.enter_async_context(telegram_bot(telegram)) if telegram else None
        desk.after_commit = lambda: loop.call_soon_threadsafe(self._ring)
        stack.callback(setattr, desk, "after_commit", lambda: None)
        self.scheduler.start(paused=True)
        stack.callback(self.scheduler.shutdown, wait=False)
        if not desk.database.is_sqlite:
            self._take_part(stack)
        if not await self._holds_lead():
            log.info("Another service leads on this database. This one takes over if it stops")
        self._run(stack, "Leading", self._lead_when_free)
        await desk.read(lambda work: desk.names.catch_up(work.db))

    async def _holds_lead(self) -> bool:
        return await asyncio.to_thread(self._locks.hold, LEAD)

    async def _lead_when_free(self) -> NoReturn:
        while True:
            if await self._holds_lead():
                async with AsyncExitStack() as stack:
                    self._lead(stack)
                    log.info("This service leads: it polls, sends and sweeps")
                    await self._while_lead_is(True)
            await self._while_lead_is(False)

    async def _while_lead_is(self, held: bool) -> None:
        while True:
            if await self._holds_lead() != held:
                return
            await asyncio.sleep(LEAD_CHECK_SECONDS)

    def _take_part(self, stack: AsyncExitStack) -> None:
        dispatcher = Dispatcher(self.desk, self._readers)
        self._run(stack, "Deciding", partial(dispatcher.run, self._locks), dispatcher.bell)
        self._run(stack, "Answering health checks", partial(serve_health, self.desk))

    def _lead(self, stack: AsyncExitStack) -> None:
        desk, settings = self.desk, self.desk.settings
        if desk.database.is_sqlite:  # where a second service only stands by
            self._take_part(stack)
        if settings.smtp:
            postman = Postman(desk, self._readers)
            self._run(stack, "Sending mail", self._watched(watch.SMTP, postman.run), postman.bell)
        if settings.imap:
            self._run(stack, "Watching the mailbox", DeskMailbox(desk, self._poll_seconds).run)
        if self._bot:
            courier = Courier(desk, self._bot)
            self._run(stack, "Sending to Telegram", courier.run, courier.bell)
            poller = Poller(desk, self._bot, self._poll_seconds)
            self._run(stack, "Watching Telegram", self._watched(watch.TELEGRAM, poller.run))
        self._run(stack, "Publishing the site", partial(keep_site, desk))
        self._run(stack, "Backing up", partial(keep_daily, desk))
        self._run(stack, "Following the clock", partial(follow_clock, self.scheduler))
        self.scheduler.resume()
        stack.callback(self.scheduler.pause)

    def _watched(self, channel: str, job: Job) -> Job:
        """Officers hear of a channel that keeps failing."""

        async def run() -> None:
            try:
                await job()
            except (MailUnavailable, TelegramError) as error:
                await watch.note_failure(self.desk, channel, error)
                raise

        return run

    def _run(
        self,
        stack: AsyncExitStack,
        name: str,
        job: Job,
        bell: Bell | None = None,
    ) -> None:
        """Until the stack closes."""
        stack.push_async_callback(_stop, asyncio.create_task(keep_running(name, job), name=name))
        if bell:
            self._bells.add(bell)
            stack.callback(self._bells.remove, bell)

    def _ring(self) -> None:
        for bell in self._bells:
            bell.ring()


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])


async def serve(desk: Desk) -> None:
    """Until SIGTERM or Ctrl-C."""
    sys.setswitchinterval(SWITCH_SECONDS)
    keep_no_large_blocks()
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with Service(desk, POLL_SECONDS):
        gc.freeze()  # the modules and the index of names stay, so no collection need look at them
        log.info("escalafon is serving")
        await stop.wait()
    log.info("escalafon has stopped")
