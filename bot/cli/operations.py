from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import shell
from bot.data_folder import SETTINGS_FILE, data_folder

app = typer.Typer()

HEALTH_SECONDS = 15
ANY_HOST = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


class Rulebook(StrEnum):
    fecodaz = "fecodaz"
    aeac = "aeac"


class Language(StrEnum):
    es = "es"
    en = "en"


class Lifting(StrEnum):
    release = "release"
    drop = "drop"


@app.command()
def init(
    rulebook: Annotated[Rulebook | None, typer.Option(help="Asked, if not given.")] = None,
    language: Annotated[Language | None, typer.Option(help="Asked, if not given.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the settings, keeping a copy.")] = False,
) -> None:
    """Ask a few questions, write the settings and name the first officer."""
    from bot.messages import setup as texts
    from bot.operations import founding
    from bot.operations.interview import Interview
    from bot.settings import BadSettings

    data = data_folder(shell.options.data)
    if (data / SETTINGS_FILE).exists() and not force:
        shell.fail(shell.voice()(texts.ALREADY_SET_UP, file=data / SETTINGS_FILE))
    interview = Interview()
    try:
        answers = interview.run(language, rulebook)
        shell.options.settings = founding.settings_of(interview.say, answers, data)
    except typer.Abort:
        shell.fail(interview.say(texts.CANCELLED))
    except BadSettings as error:
        shell.fail(str(error))
    with shell.using_storage():
        shell.show(founding.found(interview.say, answers, shell.settings()))


@app.command()
def login() -> None:
    """Let the desk use an Outlook or Hotmail mailbox."""
    from bot.logs import safe_reason
    from bot.messages import setup as texts
    from bot.messages.reply import plain
    from bot.tasks.accounts import microsoft_login
    from mail.errors import MailUnavailable

    settings, say = shell.settings(), shell.voice()
    if settings.microsoft is None:
        shell.fail(say(texts.NO_MICROSOFT))

    def show(url: str, code: str) -> None:
        typer.echo(say(texts.ENTER_CODE, url=url, code=code, address=settings.mail.address), err=True)

    try:
        microsoft_login(settings).sign_in(show)
    except MailUnavailable as error:
        shell.show(plain(say(texts.NOT_SIGNED_IN, reason=safe_reason(settings, error)), ok=False))
    shell.show(plain(say(texts.SIGNED_IN)))


@app.command()
def doctor() -> None:
    """Try the accounts, the database and the clock, and say how to mend what fails."""
    from bot.operations.doctor.report import examine

    shell.show(examine(shell.settings()))


@app.command()
def health() -> None:
    """Ask the running service how it is. Exits with 1 if it is unwell or does not answer."""
    import json
    from contextlib import closing
    from http.client import HTTPConnection, HTTPException

    from bot.messages import operations as texts
    from bot.messages.reply import Paragraph, Reply

    say, address = shell.voice(), shell.settings().health
    host = ANY_HOST.get(address.host, address.host)
    try:
        with closing(HTTPConnection(host, address.port, timeout=HEALTH_SECONDS)) as connection:
            connection.request("GET", "/health")
            status = json.load(connection.getresponse())
        problems = [say(texts.PROBLEMS[name]) for name in status["problems"]]
        text = say(texts.UNHEALTHY, problems=problems) if problems else say(texts.HEALTHY)
    except (OSError, HTTPException, ValueError, KeyError, TypeError):
        status, text = (
            {"ok": False, "problems": ["no_answer"]},
            say(texts.NO_ANSWER, host=host, port=address.port),
        )
    shell.show(Reply("", [Paragraph(text)], data=status, ok=not status["problems"]))


@app.command()
def backup(
    file: Path, force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False
) -> None:
    """Copy the whole database to one file. The service may keep running."""
    from bot.messages import operations as texts
    from bot.messages import terminal
    from bot.messages.reply import Paragraph, Reply
    from bot.operations.backups import back_up
    from storage.database import DATABASE_FILE

    settings, say, target = shell.settings(), shell.voice(), file.resolve()
    if not (settings.database_url or (settings.data / DATABASE_FILE).exists()):
        shell.fail(say(texts.NOTHING_TO_BACK_UP, folder=settings.data))
    own = (SETTINGS_FILE, *(DATABASE_FILE + suffix for suffix in ("", "-wal", "-shm")))
    if target.parent == settings.data.resolve() and target.name in own:
        shell.fail(say(texts.OWN_FILE, file=file))
    if target.exists() and not target.is_file():
        shell.fail(say(texts.NOT_A_FILE, file=file))
    if target.exists() and not force:
        shell.fail(say(texts.BACKUP_EXISTS, file=file))
    with shell.desk() as desk, shell.opening(file, terminal.CANNOT_WRITE), shell.progress():
        back_up(desk.database, target, shell.options.started)
    data = {"file": file, "bytes": target.stat().st_size, "made_at": shell.options.started}
    shell.show(Reply("", [Paragraph(say(texts.BACKED_UP, file=file))], data=data))


@app.command()
def restore(
    file: Path,
    force: Annotated[bool, typer.Option("--force", help="Replace the data here, keeping a copy.")] = False,
    moved: Annotated[
        bool,
        typer.Option(
            "--moved", help="The service stopped before this backup: skip no numbers, hold no messages."
        ),
    ] = False,
    damaged: Annotated[
        bool, typer.Option("--damaged", help="Take a backup although some of its original files are damaged.")
    ] = False,
) -> None:
    """Load a backup into this data folder's database, SQLite or PostgreSQL."""
    from bot.operations import restore as restoring

    with shell.opening(file):
        file.open("rb").close()
    with shell.using_storage(), shell.progress():
        done = restoring.restore(shell.settings(), file, force=force, moved=moved, damaged=damaged)
    shell.show(restoring.account_of(shell.voice(), done, moved=moved))


@app.command()
def outbox(action: Annotated[Lifting | None, typer.Argument()] = None) -> None:
    """Show the messages that wait to leave. After a restore, release or drop them."""
    from bot.operations import restoring

    with shell.writing() if action else shell.reading() as work:
        reply = (
            restoring.lift_hold(work, drop=action is Lifting.drop) if action else restoring.show_outbox(work)
        )
    shell.show(reply)
