"""Turns the answers of `escalafon init` into a data folder."""

import shlex
import tomllib
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.data_folder import SETTINGS_FILE, data_folder
from bot.desk.work import Desk
from bot.messages import setup as texts
from bot.messages.reply import Bullets, Heading, Paragraph, Reply
from bot.messages.text import Voice
from bot.operations.interview import Answers, as_toml
from bot.operations.private import private_file
from bot.settings import Settings, settings_from
from storage import people
from storage.people import Person


def settings_of(say: Voice, answers: Answers, data: Path) -> Settings:
    return settings_from(tomllib.loads(as_toml(say, answers.settings)), data)


def _write(file: Path, content: bytes) -> None:
    with private_file(file) as scratch:
        scratch.write_bytes(content)


def _next_steps(settings: Settings, officer: str) -> list[str]:
    elsewhere = settings.data != data_folder(None)
    command = f"escalafon --data {shlex.quote(str(settings.data))}" if elsewhere else "escalafon"
    steps = {
        texts.NEXT_LOGIN: settings.microsoft,
        texts.NEXT_DOCTOR: True,
        texts.NEXT_PLAYERS: True,
        texts.NEXT_ARBITERS: True,
        texts.NEXT_SERVE: settings.imap or settings.telegram,
        texts.NEXT_LINK: settings.telegram and settings.smtp,
    }
    return [
        settings.voice(step, command=command, address=officer) for step, applies in steps.items() if applies
    ]


def found(say: Voice, answers: Answers, settings: Settings) -> Reply:
    """The database is opened first, so that nothing is written over data of another rulebook."""
    file, address = settings.data / SETTINGS_FILE, answers.officer_address
    done = [say(texts.WRITTEN, file=file, name=answers.officer_name)]
    with closing(Desk(settings)) as desk, desk.writing() as work:
        officer = people.by_address(work.db, address) or Person(address=address, name=answers.officer_name)
        officer.is_officer = True
        work.db.add(officer)
        if file.exists():
            former = file.with_name(f"{SETTINGS_FILE}.{datetime.now(UTC):%Y%m%dT%H%M%S}")
            _write(former, file.read_bytes())
            done.append(say(texts.FORMER_SETTINGS, file=former))
        _write(file, as_toml(say, answers.settings).encode())
    steps = _next_steps(settings, address)
    blocks = (Paragraph("\n".join(done)), Heading(say(texts.NEXT)), Bullets(steps))
    return Reply("", blocks, data={"settings": file, "officer": address, "next": steps})
