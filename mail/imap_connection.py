"""One read-only IMAP connection, whose calls end in an answer or in `MailUnavailable`, and never hang."""

import asyncio
import itertools
import logging
import re
from collections.abc import AsyncIterator, Awaitable, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from email.utils import parsedate_to_datetime
from typing import Any, TypeVar

from aioimaplib.aioimaplib import SELECTED, AioImapException, IMAP4ClientProtocol, Response, quoted

from mail.account import Account
from mail.errors import LoginRefused, MailUnavailable, describe

SILENCE_SECONDS = 30.0  # with no byte from a server that owes an answer; a slow download may take longer

_SLICE_BYTES = 4096
_EXISTS = re.compile(rb"\* \d+ EXISTS", re.I)
_LISTED = re.compile(r'\((?P<flags>[^)]*)\) (?:"(?P<separator>\\?.)"|NIL) (?P<name>.+)', re.I)
_SUMMARY = (rb"\bUID (\d+)", rb"RFC822\.SIZE (\d+)", rb'INTERNALDATE "([^"]+)"')
_SUMMARIES_AT_ONCE = 50

# Its debug lines hold the password, the token and whole mails. A filter outlasts any change of level.
logging.getLogger("aioimaplib.aioimaplib").addFilter(lambda record: record.levelno >= logging.WARNING)

T = TypeVar("T")


@dataclass(frozen=True)
class Folder:
    name: str  # as the server spells it, in modified UTF-7
    leaf: str
    flags: frozenset[str]


@dataclass(frozen=True)
class Summary:
    uid: int
    size: int
    arrived: datetime


class _Protocol(IMAP4ClientProtocol):  # type: ignore[misc]
    """Hears what aioimaplib lets pass: mail announced outside IDLE, a BYE and a lost connection."""

    def __init__(self) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(loop, lambda error: self.end(describe(error) if error else "connection closed"))
        self.ended: asyncio.Future[str] = loop.create_future()
        self.greeted = asyncio.Event()
        self.announced = asyncio.Event()
        self.received = 0

    def end(self, reason: str) -> None:
        if not self.ended.done():
            self.ended.set_result(reason)

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        try:
            # The library recurses once a line, and a burst of notices would overflow the stack.
            for start in range(0, len(data), _SLICE_BYTES):
                super().data_received(data[start : start + _SLICE_BYTES])
        except (AioImapException, ValueError) as error:
            self.end(describe(error))

    async def welcome(self, line: bytes) -> None:
        try:
            await super().welcome(line)
        except (AioImapException, ValueError) as error:
            self.end(describe(error))
        else:
            self.greeted.set()

    def _untagged_response(self, line: bytes) -> Any:
        if _EXISTS.match(line):
            self.announced.set()
        elif line.upper().startswith(b"* BYE"):
            self.end(line[2:].decode(errors="replace"))
        return super()._untagged_response(line)

    def _continuation(self, line: bytes) -> None:
        if self.pending_sync_command and self.pending_sync_command.name == "AUTHENTICATE":
            self.send("")  # a refused token is explained in a challenge, which wants an empty answer
        else:
            super()._continuation(line)


class Connection:
    def __init__(self, protocol: _Protocol) -> None:
        self._protocol = protocol

    async def sign_in(self, account: Account) -> None:
        await self._answer(self._protocol.greeted.wait())
        user = account.user or ""
        if account.token:
            response = await self._answer(self._protocol.xoauth2(user, await account.token()))
        else:
            response = await self._answer(self._protocol.login(quoted(user), account.password or ""))
        if response.result != "OK":
            reason = _refusal(response)
            is_passing = any(code in reason.upper() for code in ("[UNAVAILABLE]", "[LIMIT]", "[INUSE]"))
            raise MailUnavailable(reason) if is_passing else LoginRefused(reason)
        await self._answer(self._protocol.capability())  # some servers offer IDLE only after the login

    async def folders(self) -> list[Folder]:
        return list(_listed(await self._lines(self._protocol.simple_command("LIST", '""', '"*"'))))

    async def examine(self, folder: str) -> tuple[int, int]:
        """Open a folder read-only. Returns its UIDVALIDITY and the highest UID given out so far."""
        answer = b"\n".join(await self._lines(self._protocol.simple_command("EXAMINE", quoted(folder))))
        self._protocol.state = SELECTED  # the library sets this only after SELECT
        validity = re.search(rb"\[UIDVALIDITY (\d+)", answer, re.I)
        if not validity:
            raise MailUnavailable(f"no UIDVALIDITY for {folder}")
        following = re.search(rb"\[UIDNEXT (\d+)", answer, re.I)
        last = int(following[1]) - 1 if following else max(await self.search("ALL"), default=0)
        return int(validity[1]), last

    async def search(self, criteria: str) -> list[int]:
        lines = await self._lines(self._protocol.search(criteria, charset=None, by_uid=True))
        return sorted({int(word) for line in lines[:-1] for word in line.split() if word.isdigit()})

    async def uids_after(self, uid: int) -> list[int]:
        await self._lines(self._protocol.simple_command("NOOP"))
        self._protocol.announced.clear()
        # "n:*" matches the last message even when its UID is below n.
        return [found for found in await self.search(f"UID {uid + 1}:*") if found > uid]

    async def summaries(self, uids: Sequence[int]) -> AsyncIterator[Summary]:
        """In the order given, without the mails that somebody has removed meanwhile."""
        for start in range(0, len(uids), _SUMMARIES_AT_ONCE):
            batch = uids[start : start + _SUMMARIES_AT_ONCE]
            response = await self._fetch(",".join(map(str, batch)), "(UID RFC822.SIZE INTERNALDATE)")
            found = {summary.uid: summary for summary in map(_summary, response.lines) if summary}
            for uid in batch:
                if uid in found:
                    yield found[uid]
                else:
                    await self._confirm_removed(uid, response)

    async def download(self, uid: int, *, headers_only: bool) -> bytes | None:
        """None when somebody has removed the mail meanwhile."""
        response = await self._fetch(str(uid), "(BODY.PEEK[HEADER])" if headers_only else "(BODY.PEEK[])")
        # Lines about flags may come first. The library gives a literal, and nothing else, as a bytearray.
        for line in response.lines:
            if isinstance(line, bytearray):
                return bytes(line)
            if b'] ""' in line:
                return b""
        await self._confirm_removed(uid, response)
        return None

    async def wait_for_mail(self, seconds: float) -> bool:
        """True as soon as the server announces mail, False when the time is up."""
        protocol = self._protocol
        if protocol.announced.is_set() or "IDLE" not in protocol.capabilities:
            await self._first_of(protocol.announced.wait(), seconds)
            return protocol.announced.is_set()
        idle = asyncio.ensure_future(protocol.idle())
        try:
            await self._first_of(protocol.wait_for_idle_response(), SILENCE_SECONDS, idle)
            await self._first_of(protocol.announced.wait(), seconds, idle)
            if not idle.done():
                protocol.idle_done()
            if (await self._answer(idle)).result != "OK":
                protocol.capabilities.discard("IDLE")
        finally:
            idle.cancel()
        while not protocol.idle_queue.empty():
            protocol.idle_queue.get_nowait()
        return protocol.announced.is_set()

    async def _fetch(self, uids: str, items: str) -> Response:
        return await self._answer(self._protocol.fetch(uids, items, by_uid=True))

    async def _confirm_removed(self, uid: int, response: Response) -> None:
        if uid in await self.uids_after(uid - 1):
            raise MailUnavailable(f"the server withholds mail {uid}: {_refusal(response)}")
        self._protocol.announced.set()  # the search above may have swallowed an announcement

    async def _lines(self, command: Awaitable[Response]) -> list[bytes]:
        response = await self._answer(command)
        if response.result != "OK":
            raise MailUnavailable(_refusal(response))
        return list(response.lines)

    async def _answer(self, command: Awaitable[T]) -> T:
        task = asyncio.ensure_future(command)
        try:
            while not task.done():
                received = self._protocol.received
                await self._wait(SILENCE_SECONDS, task)
                if not task.done() and received == self._protocol.received:
                    raise MailUnavailable(f"no answer in {SILENCE_SECONDS:g} s")
            return task.result()
        except (AioImapException, ValueError) as error:
            raise MailUnavailable(describe(error)) from None
        finally:
            task.cancel()

    async def _first_of(self, event: Awaitable[object], seconds: float, *others: asyncio.Future[Any]) -> None:
        task = asyncio.ensure_future(event)
        try:
            await self._wait(seconds, task, *others)
        finally:
            task.cancel()

    async def _wait(self, seconds: float, *tasks: asyncio.Future[Any]) -> None:
        ended = self._protocol.ended
        await asyncio.wait([ended, *tasks], timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
        if ended.done() and not tasks[0].done():
            raise MailUnavailable(ended.result())


@asynccontextmanager
async def connect(account: Account) -> AsyncIterator[Connection]:
    if account.security == "starttls":
        raise MailUnavailable("STARTTLS is not supported for IMAP: use tls, usually on port 993")
    try:
        async with asyncio.timeout(SILENCE_SECONDS):
            transport, protocol = await asyncio.get_running_loop().create_connection(
                _Protocol, account.host, account.port, ssl=await account.tls_context()
            )
    except (OSError, ValueError) as error:
        raise MailUnavailable(describe(error)) from error
    try:
        connection = Connection(protocol)
        await connection.sign_in(account)
        yield connection
    finally:
        # Nothing was changed, so there is nothing for a LOGOUT to settle, and a hung server cannot hold us.
        transport.abort()
        for task in protocol.tasks:
            task.cancel()


def _refusal(response: Response) -> str:
    return f"{response.result} {response.lines[-1].decode(errors='replace')}"


def _listed(lines: list[bytes]) -> Iterator[Folder]:
    texts = [line.decode(errors="replace") for line in lines]
    for text, following in itertools.pairwise(texts):
        if listed := _LISTED.fullmatch(text):
            name = listed["name"]
            if name.startswith('"'):
                name = re.sub(r"\\(.)", r"\1", name[1:-1])
            elif name.startswith("{"):
                name = following
            leaf = name.rpartition((listed["separator"] or "/")[-1])[2]
            yield Folder(name, leaf, frozenset(listed["flags"].lower().split()))


def _summary(line: bytes) -> Summary | None:
    uid, size, arrived = (re.search(item, line, re.I) for item in _SUMMARY)
    if not (uid and size and arrived):
        return None
    return Summary(int(uid[1]), int(size[1]), parsedate_to_datetime(_as_mail_date(arrived[1].decode())))


def _as_mail_date(internal_date: str) -> str:
    """`strptime` would read the month in the machine's language."""
    return internal_date.replace("-", " ", 2).replace("-0000", "+0000")
