from pathlib import Path
from typing import Annotated, Literal, NoReturn

import typer

from bot.cli import shell

app = typer.Typer()
list_app = typer.Typer(help="The dates, publication and files of the rating lists.", no_args_is_help=True)
app.add_typer(list_app, name="list")

On = Annotated[str | None, typer.Option(help="Record a publication of that past day.")]
Force = Annotated[bool, typer.Option("--force", help="Despite a hold, or what is still unanswered.")]


@list_app.command()
def dates(name: str) -> None:
    """The dates of a list, such as 2027-Q1, or 2026 under AEAC."""
    from bot.desk.ratings import ratings_of
    from bot.messages.reply import Refusal

    with shell.reading() as work:
        try:
            reply = ratings_of(work.settings).list_dates(work, name)
        except Refusal as refusal:
            reply = refusal.reply
    shell.show(reply, failure=shell.BAD_USAGE)


def _publish(name: str, on: str | None, *, final: bool, force: bool) -> NoReturn:
    from bot.desk.ratings import ratings_of

    day = shell.day(on) if on else None
    with shell.writing() as work:
        reply = ratings_of(work.settings).publish(work, name, final=final, on=day, force=force)
    shell.show(reply)


@list_app.command()
def provisional(name: str, on: On = None, force: Force = False) -> None:
    """Publish a provisional list by hand."""
    _publish(name, on, final=False, force=force)


@list_app.command()
def final(name: str, on: On = None, force: Force = False) -> None:
    """Publish a final list by hand. It can never be changed."""
    _publish(name, on, final=True, force=force)


@list_app.command()
def skip(name: str) -> None:
    """Pass over an overdue list, and every missing one before it. Their tournaments go to the next."""
    from bot.desk.fecodaz.lists import overdue

    with shell.writing() as work:
        reply = overdue.skip(work, name)
    shell.show(reply)


@list_app.command()
def export(
    name: str,
    format: Annotated[
        Literal["csv", "xlsx", "fide", "json"] | None, typer.Option(help="By default, as --out ends, or csv.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="The file or folder to write; by default, here.")] = None,
) -> None:
    """Write a published or imported list to a file. With --json and no --out, only print it."""
    from bot.desk.exporting import export_list
    from bot.publish.files import SUFFIXES

    out = out or (None if shell.options.json else Path())
    by_suffix = (each for each, suffix in SUFFIXES.items() if out and out.suffix.lower() == f".{suffix}")
    with shell.reading() as work:
        reply = export_list(work, name, (format or next(by_suffix, "csv")) if out else None)
    shell.show(reply, out=out)


def _ask(command: str, args: str = "") -> NoReturn:
    shell.show(shell.ask(command, args))


@list_app.command(name="next")
def next_list() -> None:
    """When the next list comes out, and what is undecided."""
    _ask("publicacion")


@list_app.command()
def hold() -> None:
    """Keep the service from publishing."""
    _ask("detener")


@list_app.command()
def release() -> None:
    """Let the service publish again."""
    _ask("reanudar")


@app.command()
def objections(number: Annotated[str, typer.Argument(help="Show this one, answered or not.")] = "") -> None:
    """List the unanswered objections."""
    _ask("objeciones", number)


@app.command()
def answer(number: str, text: str) -> None:
    """Answer an objection. The service tells whoever sent it."""
    _ask("responder", f"{number} {text}")


@app.command()
def merge(
    kept: str,
    duplicate: str,
    confirm: Annotated[bool, typer.Option("--confirm", help="Even if they look like two people.")] = False,
) -> None:
    """Merge two records of one person, by their IDs."""
    _ask("fusionar", f"{kept} {duplicate} {'confirm' if confirm else ''}")


@app.command()
def unmerge(duplicate: str) -> None:
    """Undo a merge, by the ID of the record that was absorbed."""
    _ask("separar", duplicate)


@app.command()
def duplicates() -> None:
    """List the players who may be in the register twice."""
    from bot.desk import merging

    with shell.reading() as work:
        reply = merging.duplicates(work)
    shell.show(reply)


@app.command()
def recompute() -> None:
    """Rate every stored game again, and name any stored change that differs."""
    from bot.desk.fecodaz.lists import recomputing

    with shell.reading() as work:
        reply = recomputing.recompute(work)
    shell.show(reply)
