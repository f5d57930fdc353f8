"""Real processes between loopback servers, and people who time them."""

import asyncio
import itertools
import sys
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

import psutil

from bot.demo.letters import letter
from bot.demo.mail_servers import MailServers
from bot.demo.stage import channel_settings
from bot.demo.telegram_server import TelegramServer
from bot.desk.work import Desk
from bot.settings import load_settings
from storage import people
from tests.benchmarks.federation import copy_of, pass_the_site_as_written
from tests.federation import write_settings

ROOT = Path(__file__).parents[2]
PATIENCE = 300
MEGABYTE = 1_000_000

_accounts = itertools.count(1_000_000)


def stranger(telegram):
    """A new one each time, since one person may ask only so much."""
    return telegram.person(next(_accounts), "Alguien")


async def round_trip(person, text):
    """The seconds until the answer, and the answer."""
    began = perf_counter()
    person.say(text)
    answer = await person.next_message(PATIENCE)
    return answer.at - began, answer


@asynccontextmanager
async def running(*arguments):
    """A Python process. A fault in its log spoils the figures."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, *map(str, arguments), cwd=ROOT, stderr=asyncio.subprocess.PIPE
    )
    log = asyncio.create_task(process.stderr.read())
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
        assert b"Traceback" not in await log, log.result().decode()


@dataclass
class Stage:
    data: Path
    mail: MailServers
    telegram: TelegramServer
    process: asyncio.subprocess.Process | None = None

    @asynccontextmanager
    async def serving(self):
        async with running("-m", "bot", "serve", "--data", self.data) as self.process:
            yield

    async def ask(self, text):
        return await round_trip(stranger(self.telegram), text)

    async def write(self, sender, subject="Reporte", files={}):  # noqa: B006
        """The seconds from the mailbox to the reply at the SMTP server, and the reply."""
        raw = letter(sender, subject=subject, files=files)
        began = perf_counter()
        await self.mail.deliver(raw)
        reply = await self.reply_to(sender)
        return reply.at - began, reply

    async def reply_to(self, *senders):
        return await self.mail.next_mail(
            lambda sent: sent.recipients[0] in senders and b"\nIn-Reply-To:" in sent.raw, PATIENCE
        )

    def chat_of(self, address):
        """A new chat, linked to that address if there is one."""
        person = stranger(self.telegram)
        if address:
            with closing(Desk(load_settings(self.data))) as desk, desk.writing() as work:
                people.by_address(work.db, address).account = person.chat_id
        return person

    async def rest(self):
        """Until the service and all its children have been nearly still for a second."""
        while True:
            before = self._seconds_of_work()
            await asyncio.sleep(1)
            if abs(self._seconds_of_work() - before) < 0.05:
                return

    def megabytes(self):
        """With the pages that processes share divided among them, and with those counted in each."""
        sizes = self._of_each(psutil.Process.memory_full_info)
        return sum(each.pss for each in sizes) / MEGABYTE, sum(each.rss for each in sizes) / MEGABYTE

    def _seconds_of_work(self):
        return sum(each.user + each.system for each in self._of_each(psutil.Process.cpu_times))

    def _of_each(self, measure):
        service, found = psutil.Process(self.process.pid), []
        for process in (service, *service.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                found.append(measure(process))
        return found


@asynccontextmanager
async def outage():
    """The large federation with its servers, and no service yet."""
    with copy_of() as data:
        async with MailServers() as mail, TelegramServer() as telegram:
            write_settings(data, **channel_settings(mail, telegram))
            pass_the_site_as_written(data)
            yield Stage(data, mail, telegram)


@asynccontextmanager
async def served():
    async with outage() as stage, stage.serving():
        await stage.ask("/ayuda")
        await stage.rest()
        yield stage
