"""Real `serve` processes. They run by the real calendar, so every message here carries its own send time."""

import asyncio
import json
import os
import signal
import sys
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import timedelta
from email import message_from_bytes
from pathlib import Path

from sqlmodel import func, select

from bot.demo.letters import letter
from bot.desk.work import Desk
from bot.settings import load_settings
from storage import inbox, people
from storage.cases import Case
from storage.inbox import Message
from storage.outbox import Outgoing, Progress
from tests.federation import MARTA, PLAYERS, a_tournament, bogota, files_of
from tests.online import Online

PATIENCE = 120
SENT = bogota("2026-10-05 09:00")
ROOT = Path(__file__).parents[2]
# By the real calendar lists and reminders fall due, and their mail would meet the kill first.
NO_SWEEP = ("skip", "apscheduler.schedulers.asyncio.AsyncIOScheduler.resume")


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


def tournament_files(number=0, **options):
    """Another field for each number, so that no two are the same tournament."""
    field = [PLAYERS[(number + seat * (1 + number // 40)) % len(PLAYERS)] for seat in range(12)]
    return files_of(a_tournament(field, seed=number, name=f"Abierto Ficticio {number}", **options))


@dataclass(frozen=True)
class Report:
    message_id: str
    sent: object


class Served:
    def __init__(self, process):
        self.process, self.log = process, ""
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        while chunk := await self.process.stderr.read(1 << 16):
            self.log += chunk.decode(errors="replace")

    async def says(self, words, times=1):
        await until(lambda: self.log.count(words) >= times or self.process.returncode is not None)
        assert self.log.count(words) >= times, self.log

    async def ended(self):
        await until(lambda: self.process.returncode is not None)
        await self._listening
        return self.process.returncode

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()

    async def stop(self):
        """It must be alive, end well, and have met nothing that it did not expect."""
        self.process.send_signal(signal.SIGTERM)
        assert await self.ended() == 0, self.log
        assert "Traceback" not in self.log, self.log


class Stage(Online):
    async def __aenter__(self):
        await super().__aenter__()
        self.desk = self._stack.enter_context(closing(Desk(load_settings(self.data))))
        self._reports = 0
        return self

    async def serve(self, *faults, **variables):
        module = "tests.servers.launcher" if faults else "bot"
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, "serve", "--data", self.data),
            env=os.environ | {"FAULTS": json.dumps(faults)} | variables,
            stderr=asyncio.subprocess.PIPE,
            cwd=ROOT,
        )
        served = Served(process)
        self._stack.callback(lambda: print(served.log))
        self._stack.push_async_callback(served.kill)
        return served

    def chat_of(self, address, account):
        with self.desk.writing() as work:
            people.by_address(work.db, address).account = account
        return self.telegram.person(account, address.partition("@")[0])

    async def report(self, sender=MARTA, *, subject="Reporte", extra={}, **options):  # noqa: B006
        """Mails a sound report, a second after the last."""
        number, self._reports = self._reports, self._reports + 1
        sent = SENT + timedelta(seconds=number)
        raw = letter(sender, subject=subject, files=tournament_files(number, **options) | extra, date=sent)
        await self.mail.deliver(raw, sent)
        return Report(message_from_bytes(raw)["Message-ID"], sent)

    def replies_to(self, report):
        return [
            mail
            for mail in self.mail.sent
            if report.message_id.encode() in mail.raw and mail.message["In-Reply-To"] == report.message_id
        ]

    async def reply_to(self, report):
        await until(lambda: self.replies_to(report))
        return self.replies_to(report)[0]

    def count(self, table, *conditions):
        with self.desk.reading() as work:
            return work.db.exec(select(func.count()).select_from(table).where(*conditions)).one()

    async def sent_time(self, case):
        return (await self.cli("case", case, "--json")).json["sent"]


async def heard(person, words):
    await until(lambda: any(words in message.text for message in person.received))


async def drained(stage):
    await until(lambda: not stage.count(Message, Message.stage == inbox.Stage.NEW))
    await until(lambda: not stage.count(Outgoing, Outgoing.progress == Progress.WAITING))


def assert_answered_once(stage, reports, repeats):
    replies = [[mail.message for mail in stage.replies_to(report)] for report in reports]
    assert all(len({reply["Message-ID"] for reply in own}) == 1 for own in replies)
    assert sum(map(len, replies)) <= len(reports) + repeats
    numbers = [own[0]["X-Escalafon-Case"] for own in replies]
    assert sorted(numbers) == [f"2026-{number:04}" for number in range(1, len(reports) + 1)]
    with stage.desk.reading() as work:
        sent = dict(work.db.exec(select(Case.number, Case.sent_at)).all())
    assert sent == {number: report.sent for number, report in zip(numbers, reports, strict=True)}
