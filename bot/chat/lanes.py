"""Work in the background: in order within a lane, and with no lane waiting for another."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from typing import Self

from bot.tasks.pace import log_failure

FINISH_SECONDS = 5


class Lanes:
    """Leaving its `async with` gives what is under way a moment to finish, and cancels the rest."""

    def __init__(self) -> None:
        self._last: dict[Hashable, asyncio.Task[None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        try:
            if self._tasks:
                await asyncio.wait(self._tasks, timeout=FINISH_SECONDS)
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)

    @property
    def busy(self) -> list[Hashable]:
        return list(self._last)

    def add(self, lane: Hashable, step: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        task = self._last[lane] = asyncio.create_task(self._run(lane, self._last.get(lane), step))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _run(
        self, lane: Hashable, before: asyncio.Task[None] | None, step: Callable[[], Awaitable[object]]
    ) -> None:
        try:
            if before:
                await asyncio.wait([before])
            await step()
        except Exception as error:
            log_failure("A step in the chat", error)
        finally:
            if self._last.get(lane) is asyncio.current_task():
                del self._last[lane]
