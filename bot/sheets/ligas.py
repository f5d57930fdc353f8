"""The register of Ligas. A Liga may take several rows, or list several addresses in one cell."""

import re
from dataclasses import replace

from bot.sheets.arbiters import ADDRESS_HEADINGS, parse_address
from bot.sheets.columns import Column, Doubtful, headings
from bot.sheets.people import LIGA, parse_name
from core.fecodaz.ligas import liga_key


def parse_liga_name(text: str) -> str:
    if not liga_key(parse_name(text)):
        raise Doubtful("name.doubtful")
    return text


def parse_contacts(text: str) -> list[str]:
    words = [word for word in re.split(r"[\s,;/]+", text) if word not in ("", "y", "and")]
    return [parse_address(word) for word in re.findall(r"<([^<>]*)>", text) + _bare(text, words)]


def _bare(text: str, words: list[str]) -> list[str]:
    """Beside `Ana <ana@example.org>`, a word with no @ is part of a name."""
    return [word for word in words if "<" not in word and ("@" in word or "<" not in text)]


COLUMNS = (
    replace(LIGA, headings=(*LIGA.headings, "nombre", "name"), parse=parse_liga_name, required=True),
    Column(
        "contacts",
        (*ADDRESS_HEADINGS, *headings("correos, emails, contacto, contactos, contact, contacts")),
        parse_contacts,
        required=True,
        may_be_blank=True,
        examples=("valle@example.org, presidencia@example.org", "antioquia@example.org"),
    ),
)
