"""Takes up stored messages. One sender's are decided in the order sent, and by one replica at a time."""

import asyncio
import logging
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from typing import NoReturn

from bot.desk.work import Desk, Work
from bot.files.readers import Readers
from bot.tasks import deciding
from bot.tasks.pace import LOOK_ANYWAY_SECONDS, Bell
from storage import inbox
from storage.database import is_outage
from storage.inbox import Message
from storage.locks import Locks

log = logging.getLogger(__name__)

LOOKED_AT, LOADED = 2_000, 100
AT_ONCE, AT_ONCE_PER_SENDER = 12, 4
ALBUM_SETTLES = timedelta(seconds=0.8)
# A message that keeps outliving the service may be what kills it. It is tried alone before it is blamed.
RESTARTS_UNTIL_ALONE, RESTARTS_UNTIL_PARKED = 3, 6


def _line_of(message: Message) -> str:
    return f"sender {message.sender or message.account}"


def _waiting(work: Work) -> Sequence[Message]:
    return inbox.next_in_line(work.db, LOOKED_AT, AT_ONCE_PER_SENDER, LOADED)


def _count_restart(work: Work, id: int) -> None:
    work.db.get_one(Message, id).restarts += 1


class Dispatcher:
    def __init__(self, desk: Desk, readers: Readers) -> None:
        self.bell = Bell()
        self._desk, self._readers = desk, readers
        self._under_way: dict[int, tuple[Message, asyncio.Task[None]]] = {}
        self._lines: set[str] = set()  # the senders whose lock this replica holds
        self._born = datetime.now(UTC)
        self._counted: set[int] = set()

    async def run(self, locks: Locks) -> NoReturn:
        try:
            while True:
                for id in [id for id, (_, task) in self._under_way.items() if task.done()]:
                    self._under_way.pop(id)[1].result()
                waiting = await self._desk.read(_waiting) if len(self._under_way) < AT_ONCE else ()
                pause = await self._start(waiting, locks)
                await self._release_idle_lines(locks)
                await self.bell.wait(pause)
        finally:
            tasks = [task for _, task in self._under_way.values()]
            self._under_way.clear()
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _release_idle_lines(self, locks: Locks) -> None:
        for line in self._lines - {_line_of(message) for message, _ in self._under_way.values()}:
            self._lines.remove(line)
            await asyncio.to_thread(locks.release, line)

    async def _start(self, waiting: Sequence[Message], locks: Locks) -> float:
        """Returns the seconds until there may be more to start."""
        pause = LOOK_ANYWAY_SECONDS
        busy = Counter(_line_of(message) for message, _ in self._under_way.values())
        last = {_line_of(message): task for message, task in self._under_way.values()}
        for message in waiting:
            line = _line_of(message)
            if message.id in self._under_way or busy[line] >= AT_ONCE_PER_SENDER:
                continue
            if not self._has_room_for(message):
                break
            settles = message.received_at + ALBUM_SETTLES - datetime.now(UTC)
            if message.album and timedelta(0) < settles <= ALBUM_SETTLES:
                pause, busy[line] = min(pause, settles.total_seconds()), AT_ONCE_PER_SENDER
            elif line not in self._lines and not await asyncio.to_thread(locks.hold, line):
                busy[line] = AT_ONCE_PER_SENDER
            else:
                self._lines.add(line)
                last[line] = asyncio.create_task(self.take(message, last.get(line)))
                last[line].add_done_callback(lambda _: self.bell.ring())
                self._under_way[message.id] = message, last[line]
                busy[line] += 1
        return pause

    def _has_room_for(self, message: Message) -> bool:
        together = [message, *(each for each, _ in self._under_way.values())]
        suspect = any(each.restarts >= RESTARTS_UNTIL_ALONE for each in together)
        return len(together) <= (1 if suspect else AT_ONCE)

    async def take(self, message: Message, previous: asyncio.Task[None] | None = None) -> None:
        """Its files are read at once, but it is decided only after `previous`."""
        try:
            await self._note_restart(message)
            contents = await deciding.read(self._desk, self._readers, message)
            await _after(previous)
            await self._desk.write(lambda work: deciding.decide(work, message, contents))
        except Exception as error:
            if is_outage(error):
                raise  # no fault of this message, which stays new
            log.exception("Parking message %d", message.id)
            await _after(previous)
            await self._desk.write(lambda work: deciding.park(work, message))

    async def _note_restart(self, message: Message) -> None:
        """Only for what was waiting when the service started, so that the usual message costs no extra write."""
        if message.received_at >= self._born or message.id in self._counted:
            return
        if message.restarts >= RESTARTS_UNTIL_PARKED:
            raise RuntimeError(f"the service ended {message.restarts} times while on this message")
        await self._desk.write(lambda work: _count_restart(work, message.id))
        self._counted.add(message.id)


async def _after(previous: asyncio.Task[None] | None) -> None:
    if previous:
        await asyncio.wait([previous])
