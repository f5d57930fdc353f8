"""Takes stored messages through reading to their answers. One sender's are decided in the order sent."""

import asyncio
import logging
from collections import Counter
from datetime import UTC, datetime, timedelta
from typing import NoReturn

from sqlalchemy.exc import OperationalError

from bot.desk import intake, stuck
from bot.desk.intake import Contents
from bot.desk.work import Desk, Work
from bot.files.document import Document, Kind, Problem, Reading, Upload
from bot.files.readers import Readers
from bot.tasks.pace import LOOK_ANYWAY_SECONDS, Bell
from mail.incoming import read_headers, read_mail
from storage import blobs, inbox
from storage.inbox import Channel, Message, Stage

log = logging.getLogger(__name__)

LOOKED_AT = 200
AT_ONCE, AT_ONCE_PER_SENDER = 12, 4
ALBUM_SETTLES = timedelta(seconds=0.8)


def _lost(name: str, problem: Problem) -> Document:
    return Document.of(Upload(name, b""), Reading(Kind.unreadable, problem))


def _bytes_of(work: Work, message: Message) -> tuple[bytes, list[Upload], list[Document]]:
    """The raw message, the files stored beside it, and those that the channel could not hand over."""
    kept = [
        Upload(each["name"], blobs.load(work.db, each["sha256"]))
        for each in message.uploads
        if "sha256" in each
    ]
    lost = [_lost(each["name"], Problem(each["problem"])) for each in message.uploads if "problem" in each]
    return blobs.load(work.db, message.raw) if message.raw else b"", kept, lost


def _still_new(work: Work, read: Message) -> Message | None:
    """None if it was decided meanwhile, or if more of its album has come and it must be read again."""
    message = work.db.get_one(Message, read.id)
    return message if message.stage == Stage.NEW and message.uploads == read.uploads else None


def _decide(work: Work, read: Message, contents: Contents) -> None:
    if message := _still_new(work, read):
        intake.handle(work, message, contents)


def _park(work: Work, read: Message) -> None:
    if message := _still_new(work, read):
        by_mail = message.channel == Channel.MAIL and message.raw
        automatic = by_mail and read_headers(blobs.load(work.db, by_mail)).automatic
        stuck.park(work, message, answerable=not automatic)


class Dispatcher:
    def __init__(self, desk: Desk, readers: Readers) -> None:
        self.bell = Bell()
        self._desk, self._readers = desk, readers

    async def run(self) -> NoReturn:
        under_way: dict[int, tuple[object, asyncio.Task[None]]] = {}
        try:
            while True:
                for id in [id for id, (_, task) in under_way.items() if task.done()]:
                    under_way.pop(id)[1].result()
                waiting = await self._desk.read(lambda work: inbox.at_stage(work.db, Stage.NEW, LOOKED_AT))
                await self.bell.wait(self._start(list(waiting), under_way))
        finally:
            for _, task in under_way.values():
                task.cancel()
            await asyncio.gather(*(task for _, task in under_way.values()), return_exceptions=True)

    def _start(
        self, waiting: list[Message], under_way: dict[int, tuple[object, asyncio.Task[None]]]
    ) -> float:
        """Returns the seconds until there may be more to start."""
        pause = LOOK_ANYWAY_SECONDS
        busy = Counter(sender for sender, _ in under_way.values())
        last = dict(under_way.values())
        for message in waiting:
            sender = message.sender or message.account
            if message.id in under_way or busy[sender] >= AT_ONCE_PER_SENDER or len(under_way) >= AT_ONCE:
                continue
            settles = message.received_at + ALBUM_SETTLES - datetime.now(UTC)
            if message.album and timedelta(0) < settles <= ALBUM_SETTLES:
                pause, busy[sender] = min(pause, settles.total_seconds()), AT_ONCE_PER_SENDER
                continue
            task = asyncio.create_task(self.take(message, last.get(sender)))
            task.add_done_callback(lambda _: self.bell.ring())
            under_way[message.id], last[sender] = (sender, task), task
            busy[sender] += 1
        return pause

    async def take(self, message: Message, previous: asyncio.Task[None] | None = None) -> None:
        """Its files are read at once, but it is decided only after `previous`."""
        try:
            contents = await self._read(message)
            if previous:
                await previous
            await self._desk.write(lambda work: _decide(work, message, contents))
        except OperationalError:
            raise  # the database is locked, full or away: no fault of this message, which stays new
        except Exception:
            log.exception("Parking message %d", message.id)
            await self._desk.write(lambda work: _park(work, message))

    async def _read(self, message: Message) -> Contents:
        raw, uploads, lost = await self._desk.read(lambda work: _bytes_of(work, message))
        if message.channel != Channel.MAIL:
            return Contents([*await self._readers.read(uploads), *lost])
        mail = await self._readers.call(read_mail, raw)
        if mail.unreadable:
            lost.append(_lost(mail.subject, Problem.mail_unreadable))
        uploads = (
            []
            if mail.automatic
            else [Upload(each.name, each.data, each.embedded) for each in mail.attachments]
        )
        return Contents([*await self._readers.read(uploads), *lost], mail)
