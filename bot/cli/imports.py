from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Annotated, Literal, NoReturn

import typer

from bot.cli import shell
from bot.cli.offered import is_offered
from bot.messages import imports as texts
from bot.messages.reply import File, Paragraph, Reply, plain

if TYPE_CHECKING:
    from bot.desk.work import Work

app = typer.Typer(help="Load a spreadsheet, as CSV or Excel.", no_args_is_help=True)

DryRun = Annotated[bool, typer.Option("--dry-run", help="Say what would change, and store nothing.")]


def load(importer: Callable[["Work"], Reply], dry_run: bool) -> NoReturn:
    with shell.writing() as work:
        reply = importer(work)
        if dry_run or not reply.ok:
            work.db.rollback()
    notice = [Paragraph(work.say(texts.DRY_RUN))] if dry_run else []
    shell.show(
        replace(reply, blocks=[*reply.blocks, *notice], data=reply.data | {"dry_run": dry_run}),
        failure=shell.BAD_USAGE,
    )


@app.command()
def players(
    file: Path,
    as_of: Annotated[str, typer.Option(help="The day from which these ratings are in force.")],
    dry_run: DryRun = False,
    force: Annotated[
        bool, typer.Option("--force", help="Go ahead with what the import stopped to show.")
    ] = False,
) -> None:
    """The federation's players and ratings."""
    from bot.desk.imports import import_players
    from bot.sheets.players import read_players

    day, data = shell.day(as_of), shell.read_file(file)
    with shell.progress():
        sheet = read_players(data)
    load(lambda work: import_players(work, sheet, day, force=force), dry_run)


@app.command()
def arbiters(file: Path, dry_run: DryRun = False) -> None:
    """The register of arbiters."""
    from bot.desk.imports import import_arbiters
    from bot.sheets.arbiters import read_arbiters

    sheet = read_arbiters(shell.read_file(file))
    load(lambda work: import_arbiters(work, sheet), dry_run)


def _event_import() -> ModuleType:
    return import_module(f"bot.desk.{shell.settings().rulebook}.event_import")


@app.command()
def events(file: Path, dry_run: DryRun = False) -> None:
    """A calendar of tournaments."""
    data = shell.read_file(file)
    load(lambda work: _event_import().import_events(work, data), dry_run)


@app.command()
def ligas(file: Path, dry_run: DryRun = False) -> None:
    """The register of Ligas, with their contacts."""
    from bot.desk.fecodaz.events.liga_register import import_ligas

    data = shell.read_file(file)
    load(lambda work: import_ligas(work, data), dry_run)


@app.command()
def fide(file: Path, dry_run: DryRun = False) -> None:
    """FIDE's published list, as text or XML, zipped or not."""
    from bot.desk.imports import import_fide
    from bot.messages.sheets import UNREADABLE_LISTS
    from bot.sheets.fide import UnreadableList, read_fide_list

    def stream(work: "Work") -> Reply:
        with shell.progress(texts.READING_FIDE) as advance, shell.opening(file):
            try:
                return import_fide(work, read_fide_list(file, advance))
            except UnreadableList as error:
                shell.fail(work.say(UNREADABLE_LISTS[error.code]))

    load(stream, dry_run)


@app.command()
def template(
    kind: Literal["players", "arbiters", "events", "ligas", "fide"],
    out: Annotated[Path, typer.Option(help="The .xlsx or .csv file, or the folder, to write.")] = Path(),
) -> None:
    """Write an import's template, with its headings and an example."""
    from bot.sheets import templates, writing

    if not is_offered(f"import {kind}", shell.settings().rulebook):
        shell.fail(shell.voice()(texts.NO_SUCH_IMPORT, kind=kind))
    language = shell.settings().language
    reader = _event_import() if kind == "events" else import_module(f"bot.sheets.{kind}")
    headings, rows = templates.template(reader.COLUMNS, language)
    data = (
        writing.write_csv(headings, rows, language)
        if out.suffix.lower() == ".csv"
        else writing.write_xlsx(headings, rows, kind)
    )
    shell.show(replace(plain(shell.voice()(texts.TEMPLATE)), files=[File(f"{kind}.xlsx", data)]), out=out)
