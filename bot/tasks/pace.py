"""Waking, waiting and trying again."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from datetime import timedelta
from time import monotonic
from typing import Any, NoReturn

log = logging.getLogger(__name__)

LOOK_ANYWAY_SECONDS = 1.0  # commands write from other processes, and ring no bell
LONGEST_PAUSE_SECONDS = 60
LONGEST_RETRY = timedelta(hours=1)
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


async def keep_running(name: str, task: Callable[[], Awaitable[object]]) -> NoReturn:
    """Start the task again whenever it fails, ever more slowly while it keeps failing."""
    pause = 0.5
    while True:
        started = monotonic()
        try:
            await task()
        except Exception as error:
            pause = (
                1 if monotonic() - started > LONGEST_PAUSE_SECONDS else min(2 * pause, LONGEST_PAUSE_SECONDS)
            )
            cause = getattr(error, "orig", None) or error
            log.warning("%s failed and restarts in %d s: %s: %s", name, pause, type(cause).__name__, cause)
        await asyncio.sleep(pause)


async def finishing(step: Coroutine[Any, Any, None]) -> None:
    """A stop waits a little for this step, so that what was sent is also recorded as sent."""
    task = asyncio.create_task(step)
    try:
        await asyncio.shield(task)
    except asyncio.CancelledError:
        with suppress(Exception):
            await asyncio.wait_for(task, FINISH_SECONDS)
        raise
