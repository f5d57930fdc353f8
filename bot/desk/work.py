"""The desk, and one transaction of it."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, TypeVar, cast

from sqlmodel import Session

from bot.desk.name_search import NameSearch
from bot.messages.text import Voice
from bot.operations.opening import open_database
from bot.settings import Settings
from storage.database import is_outage

log = logging.getLogger(__name__)

T = TypeVar("T")
TRIES_UNLOCKED = 3  # after these, busier writers would starve it, so it computes under the lock


@dataclass(frozen=True)
class Computation:
    function: Callable[..., Any]
    arguments: Sequence[Any]
    revision: Callable[[Session], object]  # changes with whatever the function reads


@dataclass(frozen=True)
class Computed:
    computation: Computation
    revision: object
    value: Any


class StartOver(Exception):
    """Undoes a write transaction, to run it again once this has been computed without the lock."""

    def __init__(self, computation: Computation) -> None:
        self.computation = computation


@dataclass(frozen=True)
class Work:
    desk: "Desk"
    db: Session
    now: datetime
    may_start_over: bool = False
    computed: Computed | None = None
    follow_ups: list[Callable[["Work"], object]] = field(default_factory=list)  # each a later transaction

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

    def unlocked(
        self, function: Callable[..., T], arguments: Sequence[Any], revision: Callable[[Session], object]
    ) -> T:
        """Return `function(work, *arguments)`, computed in a read transaction while the write lock is free.

        This transaction is undone and run again, so call it once, before writing anything that the function reads.
        Arguments and result must be plain values, not rows.
        """
        wanted = Computation(function, arguments, revision)
        if self.computed and (self.computed.computation, self.computed.revision) == (
            wanted,
            revision(self.db),
        ):
            return cast(T, self.computed.value)
        if self.may_start_over:
            raise StartOver(wanted)
        return function(self, *arguments)


class Desk:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.say = settings.voice
        self.names = NameSearch()
        # Writers that wait for the lock never keep a reader waiting, nor a long check a quick writer.
        self._writer, self._checker = ThreadPoolExecutor(1, "writer"), ThreadPoolExecutor(1, "checker")
        self.after_commit: Callable[[], object] = lambda: None
        self.database = open_database(settings)

    @contextmanager
    def reading(self) -> Iterator[Work]:
        with self.database.reading() as db:
            yield Work(self, db, datetime.now(UTC))

    @contextmanager
    def _transaction(self, may_start_over: bool = False, computed: Computed | None = None) -> Iterator[Work]:
        with self.database.writing() as db:
            yield Work(self, db, datetime.now(UTC), may_start_over, computed)
        self.after_commit()

    @contextmanager
    def writing(self) -> Iterator[Work]:
        """A transaction that cannot start over, and so computes everything under the lock."""
        with self._transaction() as work:
            yield work
        self._follow_up(work)

    def transact(self, change: Callable[[Work], T], wanted: Computation | None = None) -> T:
        """Run `change` as one transaction, again whenever it asks for something to be computed without the lock."""
        tries = 0
        while True:
            computed = self._compute(wanted) if wanted else None
            try:
                with self._transaction(tries < TRIES_UNLOCKED, computed) as work:
                    result = change(work)
            except StartOver as request:
                wanted, tries = request.computation, tries + 1
            else:
                self._follow_up(work)
                return result

    def _compute(self, wanted: Computation) -> Computed:
        with self.reading() as work:
            return Computed(wanted, wanted.revision(work.db), wanted.function(work, *wanted.arguments))

    def _follow_up(self, work: Work) -> None:
        """What is committed stays so if one of these fails. The sweep finds what they left undone."""
        for change in work.follow_ups:
            try:
                self.transact(change)
            except Exception as error:
                if is_outage(error):
                    return
                log.exception("A follow-up failed")

    async def read(self, query: Callable[[Work], T]) -> T:
        """From the event loop, which only waits."""

        def run() -> T:
            with self.reading() as work:
                return query(work)

        return await asyncio.to_thread(run)

    async def write(self, change: Callable[[Work], T]) -> T:
        """As `transact`, from the event loop."""

        def first_try() -> tuple[T, Work]:
            with self._transaction(may_start_over=True) as work:
                return change(work), work

        run = asyncio.get_running_loop().run_in_executor
        try:
            result, work = await run(self._writer, first_try)
        except StartOver as request:
            return await run(self._checker, self.transact, change, request.computation)
        if work.follow_ups:
            await run(self._checker, self._follow_up, work)
        return result

    def close(self) -> None:
        for threads in (self._writer, self._checker):
            threads.shutdown(cancel_futures=True)
        self.database.close()
