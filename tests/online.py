"""The real service, on real sockets: pymap, aiosmtpd and the stand-in Telegram server."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager

from bot.demo.mail_servers import MailServers, free_port
from bot.demo.telegram_server import TelegramServer
from bot.desk.work import Desk
from bot.service import Service
from bot.settings import load_settings
from tests.federation import PLAYERS, escalafon, found, write_settings
from tests.servers.chosen import REAL_SERVERS
from tests.servers.dovecot import DovecotMailServers
from tests.telegram_spec import SpecCheck


def text_of(sent_mail):
    return sent_mail.message.get_body(("plain",)).get_content().replace("\r\n", "\n")


def to(address):
    return lambda sent_mail: sent_mail.recipients[0] == address


class Online:
    """The servers and a data folder that points at them. `service()` runs the service in this process."""

    def __init__(self, data, players=PLAYERS, dovecot=None, **settings):
        self._dovecot = dovecot or REAL_SERVERS.get("dovecot")
        self.data, self._players, self._settings = data, players, settings

    async def __aenter__(self):
        self._stack, self._spec = AsyncExitStack(), SpecCheck()
        servers = DovecotMailServers(self._dovecot) if self._dovecot else MailServers()
        self.mail = await self._stack.enter_async_context(servers)
        self.telegram = await self._stack.enter_async_context(TelegramServer(self._spec))
        imap, smtp = self.mail.imap, self.mail.smtp
        channels = {
            "imap": {
                "host": imap.host,
                "port": imap.port,
                "user": imap.user,
                "password": imap.password,
                "security": imap.security,
                "ca_file": imap.ca_file and str(imap.ca_file),
                "since": "2000-01-01",
            },
            "smtp": {"host": smtp.host, "port": smtp.port, "security": "none"},
            "telegram": {"token": self.telegram.token, "api_url": self.telegram.url},
            "health": {"port": free_port()},
        }
        write_settings(self.data, **channels | self._settings)
        await asyncio.to_thread(found, self.data, self._players)
        return self

    async def __aexit__(self, *_):
        await self._stack.aclose()
        assert self._spec.violations == []

    @asynccontextmanager
    async def service(self, poll_seconds=1, sweeps=False):
        """A sweep would mail whatever list is due, before or after the reply that a test awaits."""
        desk = Desk(load_settings(self.data))
        service = Service(desk, poll_seconds)
        if not sweeps:
            service.scheduler.remove_all_jobs()
        try:
            async with service:
                yield service
        finally:
            desk.close()

    async def cli(self, *arguments):
        return await asyncio.to_thread(escalafon, self.data, *arguments)

    async def linked(self, address, account):
        """A person who links their chat as any arbiter would."""
        person = self.telegram.person(account, address.partition("@")[0])
        person.say(f"/vincular {address}")
        await person.next_message()
        mail = await self.mail.next_mail(
            lambda each: each.recipients == (address,) and "/vincular" in text_of(each)
        )
        person.say(re.search(r"\d{8}", text_of(mail))[0])
        assert "vinculado" in (await person.next_message()).text
        return person
