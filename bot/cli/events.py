from pathlib import Path
from typing import Annotated

import typer

from bot.cli import shell

app = typer.Typer()

Words = Annotated[list[str] | None, typer.Argument(help="As typed in the chat.", show_default=False)]
Out = Annotated[Path | None, typer.Option(help="The folder for the answer's files.")]


def _ask(command: str, words: list[str] | None, out: Path | None = None) -> None:
    shell.show(shell.ask(command, " ".join(words or ())), out=out, failure=shell.BAD_USAGE)


@app.command()
def events(
    everything: Annotated[bool, typer.Option("--all", help="Reported and cancelled ones too.")] = False,
) -> None:
    """List the registered tournaments that have not been reported."""
    from bot.desk.fecodaz.events.answers import list_reply

    with shell.reading() as work:
        reply = list_reply(work, everything=everything)
    shell.show(reply)


@app.command()
def event(words: Words = None, out: Out = None) -> None:
    """Register, show, move or cancel a tournament, as /torneo does."""
    _ask("torneo", words, out)


@app.command()
def roster(
    file: Path,
    event: Annotated[int | None, typer.Option(help="The registered tournament's number.")] = None,
    start: Annotated[str | None, typer.Option(help="Its first day, if not today.")] = None,
    kind: Annotated[
        str | None, typer.Option("--type", help="With irt, taei or itt, FIDE ratings lead.")
    ] = None,
    out: Out = None,
) -> None:
    """Give the entrants' IDs, ratings in force and starting order."""
    from bot.desk.fecodaz.events.roster import show_roster
    from bot.desk.requests import Request
    from bot.messages.reply import Refusal

    documents = shell.documents(shell.uploads([file]))
    given = {"torneo": event, "inicio": start, "tipo": kind}
    args = "\n".join(f"{key}: {value}" for key, value in given.items() if value is not None)
    with shell.reading() as work:
        try:
            reply = show_roster(work, Request(shell.operator(), args, work.now, documents=documents))
        except Refusal as refusal:
            reply = refusal.reply
    shell.show(reply, out=out, failure=shell.BAD_USAGE)


@app.command()
def ligas(
    semester: Annotated[str, typer.Argument(help="Such as 2026-S2; the current one if left out.")] = "",
) -> None:
    """Show which Ligas have sent a tournament in a semester."""
    reply = shell.ask("ligas", semester)
    shell.show(reply, failure=shell.OTHER_VERDICT if "ligas" in reply.data else shell.BAD_USAGE)


@app.command()
def liga(
    name: str,
    contact: Annotated[
        list[str] | None, typer.Option(help="An address; repeat it. They replace the present ones.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take it off the register.")] = False,
) -> None:
    """Add, change or remove a Liga."""
    _ask("liga", [name, "baja"] if remove else [name, *(["correo:", *contact] if contact else [])])


@app.command()
def miss(words: Words = None, out: Out = None) -> None:
    """Decide a Liga's semester with no tournament: NUMBER confirm, or NUMBER dismiss REASON."""
    _ask("incumplimiento", words, out)
