from pathlib import Path
from typing import Annotated

import typer

from bot.cli import shell

app = typer.Typer()


@app.command()
def elo(id_or_name: list[str]) -> None:
    """Give a player's rating in force, and the live one."""
    from bot.desk.players.lookup import elo as look_up
    from bot.desk.requests import Request

    with shell.reading() as work:
        reply = look_up(work, Request(shell.operator(), " ".join(id_or_name), work.now))
    shell.show(reply)


@app.command()
def chat(
    text: list[str],
    out: Annotated[
        Path | None, typer.Option(help="Where to write a file that comes with the answer.")
    ] = None,
) -> None:
    """Show what the bot answers to a player."""
    from bot.desk import router
    from bot.desk.requests import Asker, Request
    from storage.inbox import Channel

    typed, asker = " ".join(text), Asker(Channel.CLI)
    call = router.read_call(shell.settings(), typed) if typed.startswith("/") else None
    with shell.writing() if call and call.command.writes else shell.reading() as work:
        request = Request(asker, call.args if call else typed, work.now)
        reply = router.run(work, call.command, request) if call else router.hint(work, request)
    if reply:
        shell.show(reply, out=out)
