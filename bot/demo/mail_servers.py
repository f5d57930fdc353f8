"""A real IMAP server (pymap) and a real SMTP server (aiosmtpd) on loopback, for the demo and the tests."""

import asyncio
import logging
import socket
import sys
import tempfile
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes, policy
from email.message import EmailMessage
from functools import cached_property
from time import perf_counter
from typing import Self

from aioimaplib import IMAP4, quoted
from aiosmtpd.smtp import SMTP, Envelope, Session

from mail.account import Account

HOST = "127.0.0.1"
USER, PASSWORD = "desk", "fictional-password"
START_SECONDS = 60

# The server ends when its input closes, so it cannot outlive a parent that is killed.
_RUN_PYMAP = """
import os, threading
from pymap.main import main
threading.Thread(target=lambda: (os.read(0, 1), os._exit(0)), daemon=True).start()
main()
"""
_PYMAP_OPTIONS = "--no-tls --no-service managesieve --no-service admin --no-service swim"

logging.getLogger("mail.log").setLevel(logging.WARNING)  # aiosmtpd's, which tells every line


@dataclass(frozen=True)
class SentMail:
    recipients: tuple[str, ...]
    raw: bytes = field(repr=False)
    at: float  # perf_counter

    @cached_property
    def message(self) -> EmailMessage:
        return message_from_bytes(self.raw, policy=policy.default)


@dataclass
class SmtpScript:
    """Replies such as "451 Try later" that take the place of the server's acceptance."""

    sender: list[str] = field(default_factory=list)  # to the next MAIL commands, one each
    data: list[str] = field(default_factory=list)  # to the next messages, one each
    recipients: dict[str, str] = field(default_factory=dict)  # to an address, until it is removed


class SmtpHandler:
    def __init__(self, script: SmtpScript, accept: Callable[[SentMail], None]) -> None:
        self._script = script
        self._accept = accept

    async def handle_MAIL(self, _: SMTP, __: Session, envelope: Envelope, address: str, ___: object) -> str:
        if self._script.sender:
            return self._script.sender.pop(0)
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, _: SMTP, __: Session, envelope: Envelope, address: str, ___: object) -> str:
        if address in self._script.recipients:
            return self._script.recipients[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, _: SMTP, __: Session, envelope: Envelope) -> str:
        if self._script.data:
            return self._script.data.pop(0)
        self._accept(SentMail(tuple(envelope.rcpt_tos), envelope.original_content or b"", perf_counter()))
        return "250 OK"


class MailServers:
    """The mailbox starts with an empty INBOX and Junk. The SMTP server runs in the caller's event loop."""

    imap: Account
    smtp: Account

    def __init__(self) -> None:
        self.sent: list[SentMail] = []
        self.script = SmtpScript()
        self.smtp_sessions: list[SMTP] = []
        self._unread: list[SentMail] = []
        self._arrival = asyncio.Event()
        self._folders = {"INBOX"}
        self._delivering = asyncio.Lock()

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as stack:
            await self._start_smtp(stack)
            await self._start_imap(stack)
            await self._create("Junk")
            self._stack = stack.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    async def deliver(self, raw: bytes, arrived: datetime | None = None, folder: str = "INBOX") -> None:
        """Put a mail in the mailbox. It arrives now by this process's clock, unless told otherwise."""
        async with self._delivering:
            await self._create(folder)
            response = await self.client.append(raw, quoted(folder), date=arrived or datetime.now(UTC))
        if response.result != "OK":
            raise RuntimeError(f"pymap refused the mail: {response}")

    async def next_mail(
        self, matching: Callable[[SentMail], bool] | None = None, seconds: float = 10
    ) -> SentMail:
        """The oldest matching mail that has not been returned yet. Raises `TimeoutError`."""
        async with asyncio.timeout(seconds):
            while True:
                for index, mail in enumerate(self._unread):
                    if matching is None or matching(mail):
                        return self._unread.pop(index)
                self._arrival.clear()
                await self._arrival.wait()

    def drop_smtp_connections(self) -> None:
        for session in self.smtp_sessions:
            if isinstance(session.transport, asyncio.Transport):
                session.transport.abort()

    def _accept(self, mail: SentMail) -> None:
        self.sent.append(mail)
        self._unread.append(mail)
        self._arrival.set()

    async def _create(self, folder: str) -> None:
        if folder not in self._folders:
            await self.client.create(quoted(folder))
            self._folders.add(folder)

    async def _start_smtp(self, stack: AsyncExitStack) -> None:
        def open_session() -> SMTP:
            handler = SmtpHandler(self.script, self._accept)
            self.smtp_sessions.append(SMTP(handler, hostname="localhost", data_size_limit=0))
            return self.smtp_sessions[-1]

        server = await asyncio.get_running_loop().create_server(open_session, HOST, 0)
        stack.callback(self.drop_smtp_connections)
        stack.callback(server.close)
        self.smtp = Account(HOST, server.sockets[0].getsockname()[1], None, None, "none")

    async def _start_imap(self, stack: AsyncExitStack) -> None:
        self.imap = Account(HOST, free_port(), USER, PASSWORD, "none")
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-c", _RUN_PYMAP, "--host", HOST, "--port", str(self.imap.port)),
            *("--pid-file", f"{folder}/pymap.pid", *_PYMAP_OPTIONS.split()),
            *("dict", "--demo-user", USER, "--demo-password", PASSWORD),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.DEVNULL,
            stderr=asyncio.subprocess.DEVNULL,
            cwd=folder,
        )
        stack.push_async_callback(_stop, process)
        async with asyncio.timeout(START_SECONDS):
            self.client = await _connect_when_up(process, self.imap.port)
        stack.callback(self.client.protocol.transport.abort)
        await self.client.login(USER, PASSWORD)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


async def _connect_when_up(process: asyncio.subprocess.Process, port: int) -> IMAP4:
    while process.returncode is None:
        with suppress(ConnectionRefusedError):
            client = IMAP4(HOST, port, timeout=START_SECONDS)
            await client.wait_hello_from_server()
            return client
        await asyncio.sleep(0.02)
    raise RuntimeError(f"pymap ended with status {process.returncode}")


async def _stop(process: asyncio.subprocess.Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.wait()
