"""Waking, waiting and trying again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from time import monotonic
from typing import Any

from bot.desk.work import Desk, Work
from mail.errors import MailUnavailable, describe
from storage.database import is_outage
from storage.outbox import LONGEST_RETRY

log = logging.getLogger(__name__)

LOOK_ANYWAY_SECONDS = 1.0  # commands write from other processes, and ring no bell
FIRST_PAUSE_SECONDS, LONGEST_PAUSE_SECONDS = 0.5, 30.0
FINISH_SECONDS = 10


class Bell:
    """Rung after every commit, so that a task looks for work at once."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, seconds: float = LOOK_ANYWAY_SECONDS) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._rung.wait()
        self._rung.clear()


def retry_in(attempts: int) -> timedelta:
    return min(timedelta(seconds=2 ** min(attempts, 20)), LONGEST_RETRY)


def _is_expected(error: BaseException) -> bool:
    from telegram.error import TelegramError

    return isinstance(error, MailUnavailable | TelegramError | OSError) or is_outage(error)


def log_failure(what: str, error: Exception) -> None:
    """An outage takes one line. Only a fault of our own gets a traceback."""
    cause = getattr(error, "orig", None) or error
    log.warning(
        "%s failed: %s",
        what,
        " ".join(describe(cause).split()),
        exc_info=None if _is_expected(error) else error,
    )


@contextmanager
def surviving(what: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        log_failure(what, error)


async def keep_running(name: str, task: Callable[[], Awaitable[object]]) -> None:
    """Start the task again whenever it fails, ever more slowly while it keeps failing."""
    pause = FIRST_PAUSE_SECONDS
    while True:
        started = monotonic()
        with surviving(name):
            await task()
            return
        if monotonic() - started > LONGEST_PAUSE_SECONDS:
            pause = FIRST_PAUSE_SECONDS
        await asyncio.sleep(pause)
        pause = min(2 * pause, LONGEST_PAUSE_SECONDS)


async def insist(desk: Desk, change: Callable[[Work], None]) -> None:
    """Write once the database lets us. A sender that gave up recording a message would send it again."""
    logged = False
    while True:
        try:
            return await desk.write(change)
        except Exception as error:
            if not is_outage(error):
                raise
            if not logged:
                log_failure("Recording a sent message", error)
            logged = True
        await asyncio.sleep(LOOK_ANYWAY_SECONDS)


async def finishing(step: Coroutine[Any, Any, None]) -> None:
    """A stop waits a little for this step, so that what was sent is also recorded as sent."""
    task = asyncio.create_task(step)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        with suppress(Exception):
            await asyncio.wait_for(task, FINISH_SECONDS)
        raise
