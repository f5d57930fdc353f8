"""The register of arbiters."""

import re
from dataclasses import dataclass

from bot.sheets.columns import headings
from bot.sheets.people import LIGA, full_name, name_columns
from bot.sheets.players import is_untitled
from bot.sheets.table import Column, Doubtful, Sheet, read_table, tidy

MAX_ADDRESS_LENGTH = 254
ATOM = r"[a-z0-9!#$%&'*+/=?^_`{|}~-]+"
ADDRESS = re.compile(rf"{ATOM}(?:\.{ATOM})*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z]{{2,}}")
NAMED_ADDRESS = re.compile(r"[^<>@]*<([^<>]*)>")
TITLE = re.compile(r"[^\W\d_][\w .,/()-]{0,59}")


@dataclass(frozen=True, slots=True)
class ArbiterRow:
    row: int
    name: str
    address: str
    title: str | None = None
    liga: str | None = None


def read_arbiters(data: bytes) -> Sheet[ArbiterRow]:
    table = read_table(data, COLUMNS)
    rows = [
        ArbiterRow(r.row, full_name(r.values), r.values["address"], r.values["title"], r.values["liga"])
        for r in table.rows
    ]
    return Sheet(rows, table.defects, table.ignored)


def normal_address(text: str) -> str | None:
    """One mail address in lower case, also from `Ana <ana@example.org>` or a mailto link."""
    text = tidy(text).lower().rstrip(";,. ")
    if named := NAMED_ADDRESS.fullmatch(text):
        text = named[1].strip()
    text = text.removeprefix("mailto:")
    return text if len(text) <= MAX_ADDRESS_LENGTH and ADDRESS.fullmatch(text) else None


def parse_address(text: str) -> str:
    if (address := normal_address(text)) is None:
        raise Doubtful("address.doubtful")
    return address


def parse_title(text: str) -> str | None:
    if is_untitled(text):
        return None
    if not TITLE.fullmatch(text):
        raise Doubtful("arbiter_title.doubtful")
    return text


ADDRESS_HEADINGS = headings("correo, email, correo electrónico, mail, email address, dirección de correo")
TITLE_HEADINGS = headings("título, title, título arbitral, título de árbitro, arbiter title, tit, categoría")
COLUMNS = (
    *name_columns(
        *headings("árbitro, arbiter, nombre del árbitro, arbiter name"),
        examples=("Ejemplo Ficticio, Marta", "Ejemplo Ficticio, Jorge"),
    ),
    Column(
        "address",
        ADDRESS_HEADINGS,
        parse_address,
        required=True,
        unique=True,
        examples=("marta@example.org", "jorge@example.org"),
    ),
    Column("title", TITLE_HEADINGS, parse_title, examples=("AN", "FA")),
    LIGA,
)
