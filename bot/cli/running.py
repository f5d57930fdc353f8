import typer

from bot.cli import shell
from bot.messages import terminal as texts

app = typer.Typer()


@app.command()
def serve() -> None:
    """Watch the mailbox and the Telegram bot until stopped."""
    import asyncio

    from bot import logs, service
    from bot.settings import SETTINGS_FILE

    settings = shell.settings()
    if not (settings.imap or settings.telegram):
        shell.fail(shell.voice()(texts.NO_CHANNEL, file=settings.data / SETTINGS_FILE))
    if settings.imap and not settings.smtp:
        shell.fail(shell.voice()(texts.IMAP_NEEDS_SMTP))
    logs.set_up(settings)
    with shell.desk() as desk:
        asyncio.run(service.serve(desk))
