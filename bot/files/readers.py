"""Reads files in worker processes, so that no file can stall or bring down the service."""

import asyncio
import logging
import os
from collections.abc import Callable, Sequence
from typing import Self, TypeVar

from bot.files import limits
from bot.files.document import Document, Kind, Problem, ReaderFailed, Reading, Upload
from bot.files.reading import begins_as_pgn, pgn_parts, read_file, read_unpacked
from bot.files.unpacking import unpack
from core.formats.games import Pgn
from core.formats.pgn import read_pgn

__all__ = ["ReaderFailed", "Readers", "read_now"]

T = TypeVar("T")

log = logging.getLogger(__name__)

SHARED_PGN_BYTES = 100_000  # from about a hundred games, sharing a PGN saves more than it costs
PGN_PART_BYTES = 2 * limits.MB  # short jobs let other people's files in between
WORTH_STARTING_BYTES = 2 * limits.MB  # of PGN; less is read before new workers would be ready
MOST_WORKERS = 4


class Readers:
    def __init__(self, workers: int = 2) -> None:
        from bot.files.worker import Worker

        self._workers = [Worker() for _ in range(workers)]
        # The last one used goes first: it may hold the OCR model already.
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)

    async def __aenter__(self) -> Self:
        await asyncio.gather(*(worker.start() for worker in self._workers))
        return self

    async def __aexit__(self, *_: object) -> None:
        await asyncio.gather(*(worker.stop() for worker in self._workers))

    async def call(self, function: Callable[..., T], *args: object) -> T:
        """Runs a pure, importable function. Raises ReaderFailed when its worker dies or runs out of time."""
        worker = await self._idle.get()
        try:
            return await worker.run(function, args)
        finally:
            self._idle.put_nowait(worker)

    async def read(self, uploads: Sequence[Upload]) -> list[Document]:
        """The same documents as `read_upload` gives for each, in order."""
        batch = _Batch(self, len(self._workers))
        files = _flat(await asyncio.gather(*map(batch.unpack, uploads)))
        return _flat(await asyncio.gather(*map(batch.read, files)))


class _Batch:
    """The files of one message. It queues few jobs at a time, so that other messages get their turn."""

    def __init__(self, readers: Readers, workers: int) -> None:
        self._readers = readers
        self._workers = workers
        self._turns = asyncio.Semaphore(workers)

    async def unpack(self, upload: Upload) -> Sequence[Upload | Document]:
        try:
            return await self._call(unpack, upload)
        except Exception as error:
            return await _given_up(upload, error)

    async def read(self, file: Upload | Document) -> list[Document]:
        if isinstance(file, Document):
            return [file]
        try:
            return await self._read_shared(file) or await self._call(read_file, file)
        except Exception as error:
            return await _given_up(file, error)

    async def _read_shared(self, file: Upload) -> list[Document]:
        """Empty unless the file is a big PGN."""
        if len(file.data) < SHARED_PGN_BYTES:
            return []
        each = 1 + len(file.data) // (PGN_PART_BYTES * self._workers)
        parts = await self._call(pgn_parts, file, each * self._workers)
        if not parts:
            return []
        try:
            async with asyncio.TaskGroup() as group:
                jobs = [group.create_task(self._call(read_pgn, text, line)) for line, text in parts]
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None
        reading = Reading(Kind.pgn, pgn=Pgn.join([job.result() for job in jobs]))
        return [await asyncio.to_thread(Document.of, file, reading)]

    async def _call(self, function: Callable[..., T], *args: object) -> T:
        async with self._turns:
            return await self._readers.call(function, *args)


async def _given_up(file: Upload, error: Exception) -> list[Document]:
    log.warning("Gave up reading %r", file.name, exc_info=error)
    problem = error.problem if isinstance(error, ReaderFailed) else Problem.reader_died
    return [await asyncio.to_thread(Document.unreadable, file, problem)]


def _flat(lists: Sequence[Sequence[T]]) -> list[T]:
    return [item for items in lists for item in items]


def read_now(uploads: Sequence[Upload]) -> list[Document]:
    """For the command line, outside any event loop. Workers start only for games enough to repay it."""
    files = _flat([unpack(upload) for upload in uploads])
    games = sum(len(file.data) for file in files if isinstance(file, Upload) and begins_as_pgn(file))
    workers = min(os.cpu_count() or 1, MOST_WORKERS)
    if workers == 1 or games < WORTH_STARTING_BYTES:
        return read_unpacked(files)
    return asyncio.run(_read_with_workers(uploads, workers))


async def _read_with_workers(uploads: Sequence[Upload], workers: int) -> list[Document]:
    async with Readers(workers) as readers:
        return await readers.read(uploads)
