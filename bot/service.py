"""Wires the tasks together."""

import asyncio
import logging
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from typing import Self

from bot.chat.client import telegram_bot
from bot.chat.polling import Poller
from bot.chat.sending import Courier
from bot.desk.work import Desk
from bot.files.readers import Readers
from bot.jobs import scheduler_for
from bot.tasks.dispatcher import Dispatcher
from bot.tasks.mailbox import DeskMailbox
from bot.tasks.pace import Bell, keep_running
from bot.tasks.postman import Postman

log = logging.getLogger(__name__)

POLL_SECONDS = 30
# While a thread decides a large report, a question waits this long for the interpreter at each step.
SWITCH_SECONDS = 0.0005


class Service:
    """Runs whichever channels are set up, for as long as its `async with` lasts."""

    def __init__(self, desk: Desk, poll_seconds: float = POLL_SECONDS) -> None:
        self.desk, self._poll_seconds = desk, poll_seconds
        self.scheduler = scheduler_for(desk)
        self._tasks: list[asyncio.Task[None]] = []
        self._bells: list[Bell] = []

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await self._start(stack)
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def _start(self, stack: AsyncExitStack) -> None:
        desk, settings, loop = self.desk, self.desk.settings, asyncio.get_running_loop()
        readers = await stack.enter_async_context(Readers())
        bot = await stack.enter_async_context(telegram_bot(settings.telegram)) if settings.telegram else None
        stack.push_async_callback(self._stop)
        desk.after_commit = lambda: loop.call_soon_threadsafe(self._ring)
        dispatcher = Dispatcher(desk, readers)
        self._run("Deciding", dispatcher.run, dispatcher.bell)
        if settings.smtp:
            postman = Postman(desk)
            self._run("Sending mail", postman.run, postman.bell)
        if settings.imap:
            self._run("Watching the mailbox", DeskMailbox(desk, self._poll_seconds).run)
        if bot:
            courier = Courier(desk, bot)
            self._run("Sending to Telegram", courier.run, courier.bell)
            self._run("Watching Telegram", Poller(desk, bot, self._poll_seconds).run)
        self.scheduler.start()
        await desk.read(lambda work: desk.names.catch_up(work.db))

    def _run(self, name: str, task: Callable[[], Awaitable[object]], bell: Bell | None = None) -> None:
        self._tasks.append(asyncio.create_task(keep_running(name, task), name=name))
        self._bells += [bell] if bell else []

    def _ring(self) -> None:
        for bell in self._bells:
            bell.ring()

    async def _stop(self) -> None:
        self.desk.after_commit = lambda: None
        if self.scheduler.running:
            self.scheduler.shutdown(wait=False)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def serve(desk: Desk) -> None:
    """Until SIGTERM or Ctrl-C."""
    sys.setswitchinterval(SWITCH_SECONDS)
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with Service(desk):
        log.info("escalafon is serving")
        await stop.wait()
    log.info("escalafon has stopped")
