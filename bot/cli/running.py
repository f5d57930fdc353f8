from pathlib import Path
from typing import Annotated, Literal

import typer

from bot.cli import shell
from bot.data_folder import SETTINGS_FILE
from bot.messages import terminal as texts

app = typer.Typer()


@app.command()
def serve() -> None:
    """Watch the mailbox and the Telegram bot until stopped."""
    import asyncio

    from bot import logs, service

    settings = shell.settings()
    if not (settings.imap or settings.telegram):
        shell.fail(shell.voice()(texts.NO_CHANNEL, file=settings.data / SETTINGS_FILE))
    if settings.imap and not settings.smtp:
        shell.fail(shell.voice()(texts.IMAP_NEEDS_SMTP))
    logs.set_up(settings)
    with shell.desk() as desk:
        asyncio.run(service.serve(desk))


@app.command()
def demo(
    rulebook: Literal["fecodaz", "aeac"] = "fecodaz",
    language: Annotated[Literal["es", "en"], typer.Option(envvar="ESCALAFON_LANGUAGE")] = "es",
    folder: Annotated[Path, typer.Option(help="Where to leave the sample files.")] = Path("escalafon-demo"),
) -> None:
    """Run the service against local servers, and tell a short story with fictional data."""
    import asyncio
    from datetime import UTC
    from importlib.util import find_spec

    from bot.messages.demo import FOLDER_IN_USE
    from bot.messages.text import Voice

    say = Voice(language, UTC)
    if not all(map(find_spec, ("aiosmtpd", "pymap"))):
        shell.fail(say(texts.NEEDS_EXTRA, extra="demo"))
    from bot.demo.run import claim, run

    if not claim(folder):
        shell.fail(say(FOLDER_IN_USE, folder=folder))
    asyncio.run(run(folder, rulebook, language))
