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


@app.command()
def births(
    approve: Annotated[str | None, typer.Option(help="Numbers and ranges, such as 3,5-9.")] = None,
    refuse: Annotated[str | None, typer.Option(help="Numbers and ranges.")] = None,
) -> None:
    """List the birth dates that players sent in, or decide on them."""
    from bot.desk.players.births import decide_births
    from bot.desk.requests import Request

    orders = [f"{verb} {numbers}" for verb, numbers in (("refuse", refuse), ("approve", approve)) if numbers]
    with shell.writing() as work:
        replies = [decide_births(work, Request(shell.operator(), each, work.now)) for each in orders or [""]]
    shell.show(replies[-1])


@app.command()
def hide(id: str, undo: Annotated[bool, typer.Option("--undo", help="Show them again.")] = False) -> None:
    """Turn off a player's page, history and following."""
    shell.show(shell.ask("mostrar" if undo else "ocultar", id))


@app.command()
def erase(
    id: str,
    yes: Annotated[bool, typer.Option("--yes", help="Do it. Without this, say what would go.")] = False,
) -> None:
    """Erase a player's personal data for good. Others' ratings stand."""
    shell.show(shell.ask("borrar", f"{id} confirmar" if yes else id))
