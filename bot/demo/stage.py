"""The real service between loopback servers, with the means to act as its users and show what they read."""

import asyncio
import re
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import date, datetime
from email.message import EmailMessage
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.panel import Panel
from rich.text import Text as Literally

from bot.demo.letters import AUTHSERV_ID, DESK_ADDRESS, letter
from bot.demo.mail_servers import MailServers, SentMail, free_port
from bot.demo.telegram_person import Person
from bot.demo.telegram_server import TelegramServer
from bot.demo.telegram_state import Received
from bot.desk.work import Desk, Work
from bot.messages import demo as texts
from bot.messages.render import as_text
from bot.messages.reply import Reply
from bot.messages.text import Text, Voice
from bot.service import Service
from bot.settings import Settings

SECRETARY = "secretaria@federacion.example"
PATIENCE_SECONDS = 60
WIDEST = 100


def text_of(mail: SentMail) -> str:
    body = mail.message.get_body(("plain",))
    return str(body.get_content()).replace("\r\n", "\n") if body else ""


def channel_settings(mail: MailServers, telegram: TelegramServer) -> dict[str, dict[str, Any]]:
    imap, smtp = mail.imap, mail.smtp
    login = {"user": imap.user, "password": imap.password}
    return {
        "imap": {"host": imap.host, "port": imap.port, "security": "none", "since": "2000-01-01", **login},
        "smtp": {"host": smtp.host, "port": smtp.port, "security": "none"},
        "mail": {"address": DESK_ADDRESS, "secretary": SECRETARY, "authserv_id": AUTHSERV_ID},
        "health": {"port": free_port()},  # so that a real desk on this machine keeps its own
        "telegram": {"token": telegram.token, "api_url": telegram.url},
    }


@dataclass(frozen=True)
class Stage:
    folder: Path
    desk: Desk
    mail: MailServers
    telegram: TelegramServer
    console: Console

    @property
    def say(self) -> Voice:
        return self.desk.say

    @property
    def today(self) -> date:
        return datetime.now(self.say.zone).date()

    def scene(self, title: Text, **values: object) -> None:
        self.console.print()
        self.console.print(Literally(self.say(title, **values), style="bold cyan"))

    def show(self, title: str, text: str) -> None:
        width = min(self.console.width, WIDEST)
        self.console.print(
            Panel(Literally(text.strip()), title=Literally(title), title_align="left", width=width)
        )

    def show_mail(self, mail: SentMail) -> None:
        self.show(self.say(texts.MAIL_TO, recipients=mail.recipients), text_of(mail))

    def keep(self, name: str, files: Mapping[str, bytes]) -> Mapping[str, bytes]:
        """Leave these sample files in a folder of that name."""
        (self.folder / name).mkdir(exist_ok=True)
        for file, data in files.items():
            (self.folder / name / file).write_bytes(data)
        return files

    async def operate(self, command: Callable[[Work], Reply]) -> None:
        """What the operator would do from the command line."""
        self.console.print(Literally(as_text(await self.desk.write(command)).partition("\n")[0]))

    async def write(
        self,
        sender: str,
        subject: str = "",
        files: Mapping[str, bytes] = {},
        replying_to: EmailMessage | None = None,
    ) -> EmailMessage:
        """Mail the desk, and show its answer."""
        raw = letter(sender, subject=subject, files=files, replying_to=replying_to)
        await self.mail.deliver(raw)
        answer = await self.mail.next_mail(lambda mail: "In-Reply-To" in mail.message, PATIENCE_SECONDS)
        self.show_mail(answer)
        return answer.message

    async def hear(self, person: Person) -> Received:
        """Show the bot's next message to that person."""
        message = await person.next_message(PATIENCE_SECONDS)
        buttons = "".join(f"\n[ {label} ]" for label in message.buttons)
        self.show(self.say(texts.TELEGRAM_TO, name=person.user["first_name"]), message.text + buttons)
        return message

    async def ask(self, person: Person, text: str) -> Received:
        self.console.print(Literally(f"{person.user['first_name']}: {text}"))
        person.say(text)
        return await self.hear(person)

    async def link(self, person: Person, address: str) -> None:
        """As any arbiter would: by the code that the desk mails."""
        person.say(f"/vincular {address}")
        await person.next_message(PATIENCE_SECONDS)
        mail = await self.mail.next_mail(lambda mail: "/vincular" in text_of(mail), PATIENCE_SECONDS)
        person.say(re.findall(r"\d{8}", text_of(mail))[0])
        await person.next_message(PATIENCE_SECONDS)


@asynccontextmanager
async def staged(folder: Path, console: Console, **settings: Any) -> AsyncIterator[Stage]:
    async with MailServers() as mail, TelegramServer() as telegram:
        settings |= channel_settings(mail, telegram)
        desk = await asyncio.to_thread(Desk, Settings(data=folder / "data", **settings))
        try:
            async with Service(desk):
                yield Stage(folder, desk, mail, telegram, console)
        finally:
            desk.close()
