import asyncio
import base64
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from aiosmtpd.smtp import SMTP, AuthResult

from bot.demo.mail_servers import MailServers, SmtpHandler, SmtpScript
from mail.account import Account
from mail.errors import LoginRefused, MailUnavailable
from mail.smtp import Delivery, Sender, check_smtp
from tests.mail.builders import a_mail
from tests.mail.proxy import Proxy, certified

DESK, ANA, LUIS = "desk@example.net", "ana@example.org", "luis@example.org"


@pytest.fixture
async def servers():
    async with MailServers() as running:
        yield running


@pytest.fixture
async def send(servers):
    sender = Sender(servers.smtp)
    yield lambda *recipients: sender.send(a_mail(), DESK, recipients)
    await sender.close()


async def test_a_burst_shares_a_connection_and_a_dropped_one_is_replaced(servers, send):
    await asyncio.gather(send(ANA), send(LUIS))
    assert len(servers.smtp_sessions) == 1
    servers.drop_smtp_connections()
    assert await send(ANA) == Delivery((ANA,))
    assert (await servers.next_mail(lambda mail: LUIS in mail.recipients)).message["Subject"] == "Informe"
    assert [(await servers.next_mail()).recipients for _ in range(2)] == [(ANA,), (ANA,)]
    with pytest.raises(TimeoutError):
        await servers.next_mail(seconds=0)


async def test_each_recipient_has_its_own_outcome(servers, send):
    servers.script.recipients = {ANA: "550 No such user", LUIS: "452 Mailbox full"}
    assert await send(ANA, LUIS, DESK, "peña@example.org") == Delivery(
        (DESK,),
        deferred={LUIS: "452 Mailbox full"},
        refused={ANA: "550 No such user", "peña@example.org": "553 not a mail address"},
    )
    assert await send(ANA) == Delivery(refused={ANA: "550 No such user"})
    servers.script.data = ["451 Later", "552 Too big"]
    assert await send(DESK) == Delivery(deferred={DESK: "451 Later"})
    assert await send(DESK) == Delivery(refused={DESK: "552 Too big"})
    assert [mail.recipients for mail in servers.sent] == [(DESK,)]


async def test_trouble_with_our_own_account_gives_up_on_nobody(servers, send):
    servers.script.sender = ["550 Not your address"]
    servers.script.data = [
        "554 5.2.252 SendAsDenied",
        "550 5.4.5 Daily user sending limit exceeded",
        "421 Bye",
    ]
    for code in ("550", "554", "550", "421"):
        with pytest.raises(MailUnavailable, match=code):
            await send(ANA)
    assert await send(ANA) == Delivery((ANA,))


class Tokens(SmtpHandler):
    async def auth_XOAUTH2(self, _, words):
        return AuthResult(
            success=base64.b64decode(words[1]) == b"user=u\1auth=Bearer good\1\1", handled=False
        )


@asynccontextmanager
async def smtp_server(tls=None):
    def check_password(*arguments):
        return AuthResult(success=arguments[-1].password == b"right", handled=False)

    def session():
        handler = Tokens(SmtpScript(), lambda _: None)
        return SMTP(handler, hostname="localhost", tls_context=tls, authenticator=check_password)

    server = await asyncio.get_running_loop().create_server(session, "127.0.0.1", 0)
    try:
        yield Account("127.0.0.1", server.sockets[0].getsockname()[1], "u", "right", "starttls")
    finally:
        server.close()


async def test_starttls_checks_the_certificate_then_the_password_or_token(tmp_path):
    context, ca_file = certified(tmp_path)
    async with smtp_server(context) as untrusting:
        with pytest.raises(MailUnavailable, match="CERTIFICATE_VERIFY_FAILED"):
            await check_smtp(untrusting)
        account = replace(untrusting, ca_file=ca_file)
        await check_smtp(account)
        await check_smtp(replace(account, token=lambda: asyncio.sleep(0, "good")))
        for wrong in ({"password": "wrong"}, {"token": lambda: asyncio.sleep(0, "stale")}):
            with pytest.raises(LoginRefused):
                await check_smtp(replace(account, **wrong))


async def test_a_server_without_starttls_gets_no_password():
    async with smtp_server() as account, Proxy(account) as proxy:
        with pytest.raises(MailUnavailable, match="STARTTLS"):
            await check_smtp(proxy.account)
        assert b"AUTH" not in proxy.heard


@pytest.mark.parametrize("fault", ["hung", "down"])
async def test_a_hung_or_absent_server_is_an_outage(fault, monkeypatch):
    monkeypatch.setattr("mail.smtp.ANSWER_SECONDS", 0.2)
    async with smtp_server() as account, Proxy(account) as proxy:
        setattr(proxy, fault, True)
        with pytest.raises(MailUnavailable):
            await Sender(proxy.account).send(a_mail(), DESK, [ANA])


def test_an_account_does_not_print_its_password():
    assert "secret" not in repr(Account("example.net", 465, "u", "secret", "tls"))
