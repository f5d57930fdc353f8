"""The columns that any list of people has: the name, whole or in parts, and the Liga."""

import re
from typing import Any

from bot.sheets.columns import Column, Doubtful

MAX_NAME_LENGTH = 120
NOT_A_NAME = re.compile(r"[\d\s.,/:?*_-]*|#[\w/¡¿]+[!?]?|.*\S@\S+\.\w+|[\d.,]+E\+?\d+")
# What is left of an accent saved in the wrong encoding: MuÃ±oz, Mu?oz.
GARBLED = re.compile(r"[\ufffd\x00-\x1f\x7f-\x9f]|Ã[¡-¿‘“‰š]|\w\?|\?\w")


def parse_name(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH or NOT_A_NAME.fullmatch(text):
        raise Doubtful("name.doubtful")
    if GARBLED.search(text):
        raise Doubtful("name.garbled")
    return text.replace("’", "'")


def parse_liga(text: str) -> str:
    try:
        return parse_name(text)
    except Doubtful:
        raise Doubtful("liga.doubtful") from None


def name_columns(*synonyms: str, examples: tuple[str, ...]) -> tuple[Column, ...]:
    whole = ("nombre completo", "full name", "apellidos y nombres", "apellidos y nombre", "apellido y nombre")
    reordered = ("nombres y apellidos", "nombre y apellidos", "nombre y apellido", "apellidos, nombres")
    given = ("nombres", "primer nombre", "nombre 1", "first name", "given name", "given names", "forename")
    surnames = ("apellidos", "surnames", "apellido", "surname", "last name", "family name")
    headings = ("nombre", "name", *whole, *reordered, "apellidos, nombre", *synonyms, *given)
    first_surname = (*surnames, "primer apellido", "apellido 1", "apellido paterno")
    second_surname = ("segundo apellido", "second surname", "apellido 2", "apellido materno")
    return (
        Column("name", headings, parse_name, required=True, examples=examples),
        Column("middle_name", ("segundo nombre", "middle name", "nombre 2"), parse_name, decisive=True),
        Column("surname", first_surname, parse_name, decisive=True),
        Column("second_surname", second_surname, parse_name, decisive=True),
    )


def full_name(values: dict[str, Any]) -> str:
    """Surnames first and then a comma, when the file has them apart."""
    name: str = values["name"]
    if values["middle_name"]:
        name += " " + values["middle_name"]
    if not values["surname"] and not values["second_surname"]:
        return name
    surnames = " ".join(filter(None, (values["surname"], values["second_surname"])))
    already_whole = set(surnames.casefold().split()) < set(name.casefold().replace(",", " ").split())
    return name if already_whole else f"{surnames}, {name}"


LIGA = Column(
    "liga",
    ("liga", "league", "liga departamental", "nombre liga", "departamento"),
    parse_liga,
    examples=("Valle", "Antioquia"),
)
