"""One worker process, replaced whenever it dies or hangs."""

import asyncio
import importlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from bot.files import limits
from bot.files.document import Problem, ReaderFailed

T = TypeVar("T")

NICENESS = 10
WARM_MODULES = ("bot.files.reading", "core.formats.pgn_moves")


class Worker:
    """A pool of one: pebble's workers share locks, and one that is killed could leave the others stuck."""

    def __init__(self) -> None:
        self._pool = _new_pool()
        self._job: asyncio.Future[Any] | None = None
        self._stopped = False

    async def start(self) -> None:
        await asyncio.to_thread(lambda: self._pool.active)  # asking is what starts it

    async def stop(self) -> None:
        self._stopped = True
        if self._job:
            self._job.cancel()
        await asyncio.to_thread(_end, self._pool)

    async def run(self, function: Callable[..., T], args: tuple[object, ...]) -> T:
        """A death gets a second try, since it may have had nothing to do with this job."""
        try:
            return await self._try(function, args)
        except ReaderFailed as failure:
            if failure.problem is Problem.timed_out:
                raise
        return await self._try(function, args)

    async def _try(self, function: Callable[..., T], args: tuple[object, ...]) -> T:
        if self._stopped:
            raise asyncio.CancelledError
        try:
            return await asyncio.wait_for(self._schedule(function, args), limits.MAX_SECONDS_PER_FILE)
        except (TimeoutError, ProcessExpired, BrokenExecutor) as error:
            await self._replace()
            problem = Problem.timed_out if isinstance(error, TimeoutError) else Problem.reader_died
            raise ReaderFailed(problem) from error
        finally:
            self._job = None

    def _schedule(self, function: Callable[..., T], args: tuple[object, ...]) -> asyncio.Future[T]:
        try:
            self._job = asyncio.wrap_future(self._pool.schedule(function, args))
        except RuntimeError as error:  # the process died while idle, which pebble does not get over
            raise BrokenExecutor from error
        return self._job

    async def _replace(self) -> None:
        if not self._stopped:
            broken, self._pool = self._pool, _new_pool()
            await asyncio.gather(asyncio.to_thread(_end, broken), self.start())


def _new_pool() -> ProcessPool:
    # A fork would copy locks that the service's threads hold.
    return ProcessPool(max_workers=1, initializer=_prepare, context=multiprocessing.get_context("spawn"))


def _end(pool: ProcessPool) -> None:
    pool.stop()  # type: ignore[no-untyped-call]
    pool.join()


def _prepare() -> None:
    """Runs in the new process, where pebble has already turned SIGINT off."""
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # pebble's handler cannot interrupt a C library
    if parent := multiprocessing.parent_process():
        _die_with(parent)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    for module in WARM_MODULES:
        importlib.import_module(module)


def _die_with(parent: BaseProcess) -> None:
    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
    if sys.platform == "linux":
        import fcntl

        # Stuck C code starves that thread, so the kernel sends a fatal SIGIO when the parent's pipe closes.
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)
