import asyncio
import base64
import logging
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta, timezone

import pytest
import time_machine

from bot.demo.mail_servers import PASSWORD, MailServers
from mail.account import Account
from mail.errors import LoginRefused, MailUnavailable
from mail.imap import latest_mail, watch
from mail.incoming import read_headers
from tests.mail.builders import a_mail
from tests.mail.proxy import Proxy, certified

BOGOTA = timezone(timedelta(hours=-5))


class Memory:
    def __init__(self):
        self.positions, self.mails, self.failures, self.as_of = {}, [], [], []
        self.full = False

    @property
    def subjects(self):
        return [read_headers(mail.raw).subject for mail in self.mails]

    async def position(self, folder):
        return self.positions.get(folder)

    async def move(self, folder, position):
        self.positions[folder] = position

    async def store(self, folder, position, fetched):
        if self.full:
            raise OSError("No space left on device")
        self.positions[folder] = position
        self.mails.append(fetched)

    async def caught_up(self, as_of):
        self.as_of.append(as_of)

    async def failed(self, error):
        self.failures.append(error)
        if self.full:
            raise OSError("No space left on device")


async def until(condition):
    for _ in range(2000):
        if condition():
            return
        await asyncio.sleep(0.01)
    raise TimeoutError


@asynccontextmanager
async def watching(account, memory=None, *, since=None, max_bytes=10**6, poll_seconds=300):
    memory = memory or Memory()
    memory.as_of.clear()
    task = asyncio.create_task(
        watch(account, memory, since=since, max_bytes=max_bytes, poll_seconds=poll_seconds)
    )
    try:
        await until(lambda: memory.as_of or memory.failures)
        yield memory
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


@pytest.fixture
async def servers():
    async with MailServers() as running:
        yield running


@pytest.fixture
async def proxy(servers):
    async with Proxy(servers.imap) as running:
        yield running


async def test_new_mail_comes_from_the_inbox_and_junk_and_stays_unread(servers, proxy, caplog):
    caplog.set_level(logging.DEBUG)
    for folder in ("INBOX", "Junk", "Correo no deseado"):
        await servers.deliver(a_mail(subject="old"), folder=folder)
    async with watching(proxy.account) as memory:
        for folder in ("Archivo", "INBOX", "Junk", "Correo no deseado"):
            await servers.deliver(a_mail(subject=folder), datetime(2026, 10, 6, 9, 12, tzinfo=BOGOTA), folder)
        await until(lambda: len(memory.mails) == 3)
    assert sorted(memory.subjects) == ["Correo no deseado", "INBOX", "Junk"]
    assert {mail.arrived for mail in memory.mails} == {datetime(2026, 10, 6, 14, 12, tzinfo=UTC)}
    assert b"(MESSAGES 2 UNSEEN 2)" in (await servers.client.status("INBOX", "(MESSAGES UNSEEN)")).lines[0]
    assert b"SELECT" not in proxy.heard
    assert PASSWORD not in caplog.text
    assert memory.failures == []


async def test_idle_wakes_the_watcher_with_no_poll(servers, proxy, monkeypatch):
    monkeypatch.setattr("mail.imap.FIRST_IDLE_SECONDS", 300)
    async with watching(proxy.account) as memory:
        await until(lambda: len(proxy.idling) == 2)
        await asyncio.sleep(0.2)
        await servers.deliver(a_mail())
        await until(lambda: memory.mails)
    assert memory.mails[0].raw == a_mail()


async def test_since_reads_old_mail_and_a_restart_repeats_none(servers):
    for day in (2, 1, 3):
        await servers.deliver(a_mail(subject=f"day {day}"), datetime(2026, 10, day, 12, tzinfo=UTC))
    async with watching(servers.imap, since=date(2026, 10, 2)) as memory:
        assert memory.subjects == ["day 2", "day 3"]
    await servers.deliver(a_mail(subject="while stopped"))
    async with watching(servers.imap, memory, since=date(2026, 10, 2)):
        assert memory.subjects == ["day 2", "day 3", "while stopped"]


async def test_renumbered_mail_is_read_again_from_the_first_start(servers):
    await servers.deliver(a_mail(subject="old"), datetime.now(UTC) - timedelta(hours=1), "Junk")
    async with watching(servers.imap) as memory:
        await servers.deliver(a_mail(subject="first"), folder="Junk")
        await until(lambda: memory.mails)
    await servers.client.delete("Junk")
    await servers.client.create("Junk")
    await servers.deliver(a_mail(subject="second"), folder="Junk")
    await servers.deliver(a_mail(subject="old"), datetime.now(UTC) - timedelta(hours=1), "Junk")
    async with watching(servers.imap, memory):
        assert memory.subjects == ["first", "second"]


@pytest.mark.parametrize("last_words", [b"* BYE Session expired\r\n", b""])
async def test_mail_that_comes_while_the_server_is_gone_is_found(servers, proxy, last_words):
    async with watching(proxy.account) as memory:
        await until(lambda: len(proxy.idling) == 2)
        proxy.down = True
        proxy.say(last_words)
        proxy.drop()
        await until(lambda: len(memory.failures) > 2)
        await servers.deliver(a_mail())
        proxy.down = False
        await until(lambda: memory.mails)
    assert memory.subjects == ["Informe"]


async def test_a_first_start_during_an_outage_counts_from_the_start(servers, proxy):
    proxy.down = True
    await servers.deliver(a_mail(subject="old"), datetime.now(UTC) - timedelta(hours=1))
    async with watching(proxy.account) as memory:
        await servers.deliver(a_mail(subject="new"))
        proxy.down = False
        await until(lambda: memory.as_of)
    assert memory.subjects == ["new"]


async def test_a_hung_server_is_left_and_tried_again(servers, proxy, monkeypatch):
    monkeypatch.setattr("mail.imap_connection.SILENCE_SECONDS", 0.5)
    async with watching(proxy.account, poll_seconds=0.1) as memory:
        await until(lambda: memory.as_of)
        proxy.hung = True
        await servers.deliver(a_mail())
        await until(lambda: memory.failures)
        proxy.hung = False
        await until(lambda: memory.mails)
    assert memory.failures[0].reason == "no answer in 0.5 s"


async def test_a_full_disk_loses_nothing_and_is_not_called_caught_up(servers):
    async with watching(servers.imap) as memory:
        memory.full = True
        await servers.deliver(a_mail(subject="a"))
        await servers.deliver(a_mail(subject="b"))
        delivered = datetime.now(UTC)
        await until(lambda: len(memory.failures) > 1)
        assert max(memory.as_of) < delivered
        memory.full = False
        await until(lambda: max(memory.as_of) > delivered)
    assert memory.subjects == ["a", "b"]


async def test_a_mail_past_the_size_limit_comes_as_headers(servers):
    async with watching(servers.imap, max_bytes=1000) as memory:
        await servers.deliver(a_mail("x" * 5000))
        await until(lambda: memory.mails)
    (mail,) = memory.mails
    assert (mail.too_large, mail.size, memory.subjects) == (True, len(a_mail("x" * 5000)), ["Informe"])
    assert b"xxx" not in mail.raw


async def test_polling_serves_a_chatty_server_with_no_idle_and_a_late_junk_folder(servers, proxy):
    def chatter(data):
        flags = b"* 1 FETCH (FLAGS (\\Seen))\r\n" * 2000 if data.startswith(b"* 1 FETCH") else b""
        return flags + data.replace(b" IDLE", b"")

    proxy.to_client = chatter
    async with watching(proxy.account, poll_seconds=0.1) as memory:
        await servers.deliver(a_mail(), folder="Spam")
        await until(lambda: memory.mails)
    assert (memory.mails[0].raw, memory.failures) == (a_mail(), [])
    assert b"IDLE" not in proxy.heard


async def test_a_folder_flagged_as_junk_is_watched_whatever_its_name(servers, proxy):
    await servers.deliver(a_mail(), folder="Basura")
    proxy.to_client = lambda data: data.replace(b') "/" Basura', b' \\Junk) "/" Basura')
    async with watching(proxy.account) as memory:
        assert set(memory.positions) == {"INBOX", "Junk", "Basura"}


async def test_a_wrong_password_is_named(servers):
    async with watching(replace(servers.imap, password="wrong")) as memory:
        assert [type(failure) for failure in memory.failures] == [LoginRefused]


async def test_a_refused_token_is_named_without_a_hang():
    async def gmail_like(reader, writer):
        writer.write(b"* OK ready\r\n")
        tag = (await reader.readline()).split()[0]
        writer.write(b"* CAPABILITY IMAP4rev1 AUTH=XOAUTH2\r\n" + tag + b" OK\r\n")
        tag, *heard[:] = (await reader.readline()).split()
        writer.write(b"+ e30=\r\n")
        await reader.readline()
        writer.write(tag + b" NO Invalid credentials\r\n")
        writer.close()

    heard = []
    async with await asyncio.start_server(gmail_like, "127.0.0.1", 0) as server:
        account = Account(*server.sockets[0].getsockname(), "u", None, "none", lambda: asyncio.sleep(0, "t"))
        with pytest.raises(LoginRefused, match="Invalid credentials"):
            await latest_mail(account, 1)
    assert heard == [b"AUTHENTICATE", b"XOAUTH2", base64.b64encode(b"user=u\1auth=Bearer t\1\1")]


async def test_latest_mail_over_tls_needs_a_trusted_certificate(servers, tmp_path):
    context, ca_file = certified(tmp_path)
    for subject in "abc":
        await servers.deliver(a_mail(subject=subject))
    async with Proxy(servers.imap, tls=context) as proxy:
        account = replace(proxy.account, security="tls")
        with pytest.raises(MailUnavailable, match="CERTIFICATE_VERIFY_FAILED"):
            await latest_mail(account, 2)
        newest = await latest_mail(replace(account, ca_file=ca_file), 2)
    assert [read_headers(raw).subject for raw in newest] == ["c", "b"]


async def test_the_servers_follow_a_moved_clock():
    moment = datetime(2031, 3, 4, 15, tzinfo=UTC)
    with time_machine.travel(moment, tick=False):
        async with MailServers() as servers, watching(servers.imap) as memory:
            await servers.deliver(a_mail())
            await until(lambda: memory.mails)
    assert (memory.mails[0].arrived, memory.as_of[0]) == (moment, moment)
