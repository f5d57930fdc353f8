"""The escalafon command. Each subcommand imports what it needs when it runs, so that all start quickly."""

import gc
import sys
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import (
    agenda,
    cases,
    events,
    imports,
    lists,
    operations,
    people,
    ratings,
    reports,
    running,
    shell,
    site,
)
from bot.cli.offered import OfferedCommands
from bot.memory import collect_seldom

app = typer.Typer(
    help="The rating desk of a chess federation.",
    epilog="Exit status: 0 done or accepted; 1 another verdict, or nothing found; 2 bad usage or an unreadable file.",
    cls=OfferedCommands,
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
for group in (operations, running, reports, ratings, cases, people, lists, site, events, agenda):
    app.add_typer(group.app)
app.add_typer(imports.app, name="import")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"escalafon {version('escalafon')}")
        raise typer.Exit


@app.callback()
def options(
    data: Annotated[
        Path | None, typer.Option(help="The data folder; also ESCALAFON_DATA. For any command.")
    ] = None,
    json: Annotated[bool, typer.Option("--json", help="Print one JSON object. For any command.")] = False,
    version: Annotated[
        bool, typer.Option("--version", help="Print the release.", callback=_print_version)
    ] = False,
) -> None:
    shell.options = shell.Options(data, json)


def with_options_first(arguments: list[str]) -> list[str]:
    """--data and --json belong to the top level, but people put them anywhere."""
    first: list[str] = []
    rest: list[str] = []
    for previous, argument in zip(["", *arguments], arguments, strict=False):
        is_ours = argument in ("--json", "--data") or argument.startswith("--data=") or previous == "--data"
        (first if is_ours and "--" not in rest else rest).append(argument)
    return first + rest


def main() -> None:
    shell.write_any_character()
    collect_seldom()
    try:
        app(with_options_first(sys.argv[1:]), prog_name="escalafon")
    finally:
        gc.freeze()  # or the interpreter's last collection would take a tenth of a quick command's time
