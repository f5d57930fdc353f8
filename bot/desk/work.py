"""The desk, and one transaction of it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import TypeVar

from sqlmodel import Session

from bot.desk.name_search import NameSearch
from bot.messages.text import Voice
from bot.operations.opening import open_database
from bot.settings import Settings

T = TypeVar("T")


@dataclass(frozen=True)
class Work:
    desk: "Desk"
    db: Session
    now: datetime

    @property
    def settings(self) -> Settings:
        return self.desk.settings

    @property
    def say(self) -> Voice:
        return self.desk.say

    @property
    def today(self) -> date:
        return self.day_of(self.now)

    def day_of(self, moment: datetime) -> date:
        """The federation's calendar day."""
        return moment.astimezone(self.say.zone).date()


class Desk:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.say = settings.voice
        self.names = NameSearch()
        self._writer = ThreadPoolExecutor(1, "writer")
        self.after_commit: Callable[[], object] = lambda: None
        self.database = open_database(settings)

    @contextmanager
    def reading(self) -> Iterator[Work]:
        with self.database.reading() as db:
            yield Work(self, db, datetime.now(UTC))

    @contextmanager
    def writing(self) -> Iterator[Work]:
        with self.database.writing() as db:
            yield Work(self, db, datetime.now(UTC))
        self.after_commit()

    async def read(self, query: Callable[[Work], T]) -> T:
        """From the event loop, which only waits."""

        def run() -> T:
            with self.reading() as work:
                return query(work)

        return await asyncio.to_thread(run)

    async def write(self, change: Callable[[Work], T]) -> T:
        def run() -> T:
            with self.writing() as work:
                return change(work)

        # A thread of their own, so that writers waiting for the lock never keep a reader waiting.
        return await asyncio.get_running_loop().run_in_executor(self._writer, run)

    def close(self) -> None:
        self._writer.shutdown(cancel_futures=True)
        self.database.close()
