from typing import Annotated

import typer

from bot.cli import shell

app = typer.Typer()

Detail = Annotated[str | None, typer.Option()]
Remove = Annotated[bool, typer.Option("--remove", help="Take the role away.")]


def _change(command: str, who: str, details: dict[str, str | None], remove: bool = False) -> None:
    typed = " ".join(f"{heading}: {value}" for heading, value in details.items() if value)
    shell.show(shell.ask(command, f"{who} {'baja' if remove else typed}"), failure=shell.BAD_USAGE)


@app.command()
def arbiter(
    address: str,
    name: Detail = None,
    title: Detail = None,
    liga: Detail = None,
    new_address: Detail = None,
    remove: Remove = False,
) -> None:
    """Add, change or remove an arbiter. A dash erases a detail."""
    _change(
        "arbitro", address, {"nombre": name, "título": title, "liga": liga, "correo": new_address}, remove
    )


@app.command()
def officer(address: str, name: Detail = None, remove: Remove = False) -> None:
    """Name or remove an officer."""
    _change("directivo", address, {"nombre": name}, remove)


@app.command()
def player(
    id: Annotated[str, typer.Argument(help="A national ID, or new.")],
    name: Detail = None,
    birth: Detail = None,
    fide_id: Detail = None,
    sex: Detail = None,
    title: Detail = None,
    liga: Detail = None,
) -> None:
    """Show, add or change a player. A dash erases a detail."""
    _change(
        "jugador",
        id,
        {"nombre": name, "nacimiento": birth, "id fide": fide_id, "sexo": sex, "título": title, "liga": liga},
    )
