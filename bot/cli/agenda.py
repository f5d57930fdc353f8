from datetime import timedelta
from typing import Annotated

import typer

from bot.cli import shell

app = typer.Typer()

USUAL_SPAN = timedelta(days=30)
MOST_YEARS = 10


@app.command()
def agenda(
    first: Annotated[str | None, typer.Option("--from", help="The first day; today if left out.")] = None,
    last: Annotated[str | None, typer.Option("--until", help="The last day; 30 days on if left out.")] = None,
) -> None:
    """List the reminders that will go out, as things stand now."""
    from bot.desk.agenda import agenda
    from bot.messages.reminding import BAD_RANGE

    start = shell.moment(first).astimezone(shell.voice().zone).date()
    end = shell.day(last) if last else start + USUAL_SPAN
    if not timedelta(0) <= end - start <= timedelta(days=366 * MOST_YEARS):
        shell.fail(shell.voice()(BAD_RANGE, years=MOST_YEARS))
    with shell.reading() as work:
        reply = agenda(work, start, end)
    shell.show(reply)
