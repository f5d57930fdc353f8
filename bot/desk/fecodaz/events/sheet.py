"""A calendar of tournaments. The same headings name the lines of `/torneo`."""

import re
from datetime import date, timedelta

from bot.sheets.arbiters import ADDRESS_HEADINGS, parse_address
from bot.sheets.columns import Column, Doubtful, headings
from bot.sheets.people import LIGA, parse_name
from bot.sheets.players import EXCEL_EPOCH, EXCEL_SERIAL
from core.fecodaz.event_types import read_event_type
from core.formats.dates import read_date
from core.formats.time_control import read_time_control
from core.names import fold

YEARS = range(2006, 2099)
YES = {"si", "s", "x", "1", "yes", "y", "true", "verdadero", "nacional", "grand prix", "gran prix", "gp"}
NO = {"no", "n", "0", "false", "falso", "local", "departamental"}


def parse_day(text: str) -> date:
    serial = EXCEL_SERIAL.fullmatch(text)
    day = EXCEL_EPOCH + timedelta(int(serial[1])) if serial else read_date(text)
    if day is None or day.year not in YEARS:
        raise Doubtful("event.day")
    return day


def parse_kind(text: str) -> str:
    if (kind := read_event_type(text)) is None:
        raise Doubtful("event.kind")
    return kind.name


def parse_yes_or_no(text: str) -> bool:
    if (word := fold(text)) not in YES | NO:
        raise Doubtful("event.yes_or_no")
    return word in YES


def parse_time_control(text: str) -> str:
    if read_time_control(text) is None:
        raise Doubtful("event.time_control")
    return text


def parse_count(text: str) -> int:
    found = re.fullmatch(r"([1-9][0-9]?)(?:[.,]00?)?(?: \D*)?", text)
    if found is None:
        raise Doubtful("event.count")
    return int(found[1])


_NAME = "torneo, event, tournament, evento, nombre del torneo, nombre del evento, nombre, name"
_START = "inicio, start, fecha de inicio, fecha inicial, start date, desde, from, empieza, comienza, inicia"
_END = (
    "fin, end, fecha de fin, fecha final, final, end date, hasta, termina, finaliza, terminación, "
    "finalización, fecha de terminación, fecha de finalización"
)
_ARBITER = "correo del árbitro, email del árbitro, arbiter email, correo del árbitro principal"
_NATIONAL = "nacional, national, es nacional, carácter nacional, carácter, grand prix, gran prix"
_CONTROL = "ritmo, time control, ritmo de juego, control de tiempo, tiempo, tiempo de juego"
_A_DAY = "rondas por día, rounds a day, rondas al día, rondas diarias, rondas x día, rounds per day"

COLUMNS = (
    Column(
        "name", headings(_NAME), parse_name, required=True, examples=("Abierto Ficticio", "Copa Ficticia")
    ),
    Column(
        "start",
        headings(_START),
        parse_day,
        required=True,
        dates=True,
        examples=(date(2027, 3, 19), date(2027, 5, 14)),
    ),
    Column(
        "end",
        headings(_END),
        parse_day,
        required=True,
        dates=True,
        examples=(date(2027, 3, 21), date(2027, 5, 17)),
    ),
    Column(
        "arbiter",
        (*ADDRESS_HEADINGS, *headings(_ARBITER)),
        parse_address,
        required=True,
        examples=("marta@example.org", "jorge@example.org"),
    ),
    LIGA,
    Column("kind", headings("tipo, type, tipo de torneo"), parse_kind, examples=("TEN Mayores", "IRT")),
    Column("national", headings(_NATIONAL), parse_yes_or_no, decisive=True, examples=("no", "sí")),
    Column("time_control", headings(_CONTROL), parse_time_control, examples=("60+15", "90+30")),
    Column(
        "rounds", headings("rondas, rounds, número de rondas, no de rondas"), parse_count, examples=(6, 8)
    ),
    Column("rounds_a_day", headings(_A_DAY), parse_count, examples=(2, 2)),
    Column("city", headings("ciudad, city, lugar, sede"), parse_name, examples=("Cali", "Medellín")),
)
