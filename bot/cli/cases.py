from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from bot.cli import shell

if TYPE_CHECKING:
    from bot.desk.work import Work
    from storage.cases import Case

app = typer.Typer()

Action = Literal[
    "accept", "reject", "refuse", "overrule", "redate", "last-day", "waive", "pick", "paid", "unpaid", "void"
]
VALUE_HELP = (
    "overrule: a finding's code, or none for all. redate, last-day: a date. "
    "pick: a row, and an ID or new. paid, unpaid: fine or fee."
)


def _case(work: "Work", number: str) -> "Case":
    from bot.messages.reply import Refusal
    from bot.messages.reporting import NO_CASE_NUMBERED
    from storage.cases import by_number

    if (found := by_number(work.db, number)) is None:
        raise Refusal(work.say(NO_CASE_NUMBERED, case=number))
    return found


@app.command()
def cases(
    verdict: Annotated[Literal["accepted", "review", "incomplete", "rejected"] | None, typer.Option()] = None,
) -> None:
    """List the cases, oldest first."""
    from bot.desk.fecodaz.cases.status import case_list
    from bot.messages.reporting import ALL_CASES
    from storage.cases import Case, where

    with shell.reading() as work:
        listed = where(work.db, *([Case.verdict == verdict] if verdict else []))
        reply = case_list(work, work.say(ALL_CASES, count=len(listed)), listed)
    shell.show(reply)


@app.command()
def queue() -> None:
    """List what awaits an officer, with the days left."""
    shell.show(shell.ask("pendientes"))


@app.command()
def case(
    number: str,
    files: Annotated[Path | None, typer.Option(help="Write the case's files into this folder.")] = None,
) -> None:
    """Show a case, with its versions and decisions."""
    from bot.desk.fecodaz.cases.status import whole_case

    with shell.reading() as work:
        reply = whole_case(work, _case(work, number))
        if files:
            files.mkdir(parents=True, exist_ok=True)
    shell.show(shell.ask("archivos", number) if files else reply, out=files)


@app.command()
def decide(
    number: str,
    action: Action,
    value: Annotated[list[str] | None, typer.Argument(help=VALUE_HELP)] = None,
    reason: Annotated[
        str, typer.Option(help="The arbiter reads it. Needed except for pick, paid and unpaid.")
    ] = "",
    by: Annotated[str, typer.Option(help="Who decides, for the case's history.")] = "",
) -> None:
    """Decide a case as an officer. The service tells the arbiter."""
    from dataclasses import replace

    from bot.desk.fecodaz.cases import rulings
    from core.fecodaz.rulings import Kind

    order = rulings.Order(
        Kind(action), " ".join(value or ()), reason, by or shell.operator().name, shell.options.started
    )
    reply = shell.transact(lambda work: rulings.rule(work, _case(work, number), order))
    shell.show(replace(reply, buttons=(), ok=True))


@app.command()
def wage(
    year: int,
    pesos: str,
    force: Annotated[bool, typer.Option("--force", help="Replace a wage that is already known.")] = False,
) -> None:
    """Enter a year's monthly minimum wage, which sets the fine."""
    from dataclasses import replace

    from bot.desk.fecodaz.cases.wages import set_wage
    from bot.messages.reply import Refusal

    with shell.writing() as work:
        try:
            reply = set_wage(work, year, pesos, shell.operator().name, force=force)
        except Refusal as refusal:
            shell.show(refusal.reply, failure=shell.BAD_USAGE)
    shell.show(replace(reply, buttons=()))


@app.command()
def payee(
    name: Annotated[str, typer.Argument(help="A name, an account, or the case whose receipt shows it.")] = "",
    remove: Annotated[bool, typer.Option("--remove", help="Forget one that was added.")] = False,
) -> None:
    """Add a payee that receipts may show, or list them."""
    from bot.desk.fecodaz.cases.payees import change_payees

    shell.show(shell.transact(lambda work: change_payees(work, name, shell.operator().name, remove=remove)))


@app.command()
def ledger(
    year: Annotated[str, typer.Argument(help="Only the cases sent that year.")] = "",
    out: Annotated[Path, typer.Option(help="The file or folder to write.")] = Path(),
) -> None:
    """Write the treasurer's ledger of fees and fines, as a spreadsheet."""
    shell.show(shell.ask("tesoreria", year), out=out)


@app.command()
def release(
    message: int,
    dismiss: Annotated[bool, typer.Option("--dismiss", help="Leave it unprocessed instead.")] = False,
) -> None:
    """Process a message that the queue shows as stuck."""
    shell.show(shell.ask("descartar" if dismiss else "liberar", str(message)))
