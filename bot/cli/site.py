import sys
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli import shell
from bot.messages.reply import Refusal, plain

if TYPE_CHECKING:
    from bot.desk.work import Desk
    from bot.publish.site import Update

app = typer.Typer()


@app.command()
def site(
    out: Annotated[Path | None, typer.Option(help="Another folder than the setting site.folder.")] = None,
    everything: Annotated[bool, typer.Option("--all", help="Check every page, not only the news.")] = False,
) -> None:
    """Write the public site, or bring it up to date."""
    from bot.messages.site import UPDATED

    with shell.desk() as desk:
        try:
            update = asdict(_update(desk, out, everything))
        except Refusal as refusal:
            shell.fail(str(refusal))
    shell.show(replace(plain(desk.say(UPDATED, **update)), data=update))


def refresh_site() -> None:
    """For a command that has committed news. A site never written is left to `site` and the service."""
    from bot.publish.cursor import CURSOR, is_behind, site_folder
    from storage import outbox

    if not (site_folder(shell.settings()) / CURSOR).exists():
        return
    with shell.reading() as work:
        if outbox.is_held(work.db) or not is_behind(work):
            return
    with shell.desk() as desk:
        try:
            _update(desk, None, everything=False)
        except Refusal as refusal:  # the command's own work stands
            print(refusal, file=sys.stderr)


def _update(desk: "Desk", out: Path | None, everything: bool) -> "Update":
    from bot.messages.site import WRITING
    from bot.publish.site import update_site

    with shell.progress(WRITING) as advance:
        return update_site(desk, out, everything=everything, progress=advance)
