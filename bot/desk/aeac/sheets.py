"""The columns of AEAC's spreadsheets: events, results and members."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache

from bot.messages.aeac import events as texts
from bot.messages.sheets import CELL_DEFECTS
from bot.messages.text import Voice
from bot.sheets.arbiters import ADDRESS_HEADINGS, normal_address
from bot.sheets.columns import CellDefect, Column, Doubtful, headings
from bot.sheets.people import MAX_NAME_LENGTH, parse_name
from bot.sheets.players import (
    EXCEL_EPOCH,
    EXCEL_SERIAL,
    ID_HEADINGS,
    normal_id,
    parse_id,
    parse_rating,
    whole_number,
)
from core.formats.dates import read_date
from core.names import fold

YEARS = range(1950, 2099)
MOST_ROUNDS = 9_999
ROUND_AND_BOARD = re.compile(r"([0-9]{1,4})[-.,/]([0-9]{1,2})")
FILLERS = {"de", "del", "la", "por", "categoria", "ronda", "torneo", "campeonato", "match"}
YES_OR_NO = dict.fromkeys(
    ("si", "s", "x", "1", "yes", "y", "true", "verdadero", "iccf"), True
) | dict.fromkeys(("no", "n", "0", "false", "falso"), False)
RESULTS = {
    **dict.fromkeys(("1-0", "1", "1.0"), 2),
    **dict.fromkeys(("0-1", "0", "0.0"), 0),
    **dict.fromkeys(("1/2-1/2", "1/2", "0.5-0.5", "0.5", "=", "tablas", "empate", "draw"), 1),
    **dict.fromkeys(("*", "enjuego", "encurso", "pendiente", "inplay", "ongoing"), None),
}
RESULT_SIGNS = str.maketrans("–—−:,⁄", "----./", " '")
COLOURS = {
    **dict.fromkeys(("blancas", "blanco", "white"), (True,)),
    **dict.fromkeys(("negras", "negro", "black"), (False,)),
    **dict.fromkeys(("ambos", "ambas", "both"), (True, False)),
    "no": (),
}


def _words(name: str) -> frozenset[str]:
    """Whatever their order, number or accents."""
    words = re.findall("[a-z0-9]+", fold(name.replace("¾", "tres cuartos ").replace("3/4", "tres cuartos ")))
    singular = (re.sub("(?<=[lnh])es$|s$", "", word) for word in words)
    return frozenset("mundial" if word == "mundo" else word for word in singular) - FILLERS


@cache
def _categories() -> dict[frozenset[str], str]:
    return {
        _words(spelling): key
        for key, name in texts.CATEGORIES.items()
        for spelling in (key, name.es, name.en)
    }


def parse_category(text: str) -> str:
    words = _words(text)
    if words == _words("mundial femenino semifinal"):
        raise Doubtful("aeac.womens_semifinal")
    if words not in _categories():
        raise Doubtful("aeac.category")
    return _categories()[words]


def parse_day(text: str) -> date:
    serial = EXCEL_SERIAL.fullmatch(text)
    day = EXCEL_EPOCH + timedelta(int(serial[1])) if serial else read_date(text)
    if day is None or day.year not in YEARS:
        raise Doubtful("aeac.day")
    return day


def parse_year(text: str) -> int:
    year = whole_number(text)
    if year is None or year not in YEARS:
        raise Doubtful("aeac.year")
    return year


def parse_yes_or_no(text: str) -> bool:
    if fold(text) not in YES_OR_NO:
        raise Doubtful("aeac.yes_or_no")
    return YES_OR_NO[fold(text)]


def parse_text(text: str) -> str:
    if len(text) > MAX_NAME_LENGTH or not any(map(str.isalpha, text)):
        raise Doubtful("aeac.text")
    return text


def parse_director(text: str) -> str:
    if (address := normal_address(text)) is None:
        raise Doubtful("aeac.address")
    return address


def parse_player(text: str) -> str:
    return normal_id(text) or parse_name(text)


def parse_result(text: str) -> int | None:
    if (spelling := fold(text).translate(RESULT_SIGNS)) not in RESULTS:
        raise Doubtful("aeac.result")
    return RESULTS[spelling]


def parse_colours(text: str) -> tuple[bool, ...]:
    if fold(text) not in COLOURS:
        raise Doubtful("aeac.colour")
    return COLOURS[fold(text)]


def parse_round(text: str) -> tuple[int, int | None]:
    """The round and, from 1.2, the game within it."""
    parts = ROUND_AND_BOARD.fullmatch(text)
    number = int(parts[1]) if parts else whole_number(text)
    if not number or number > MOST_ROUNDS:
        raise Doubtful("aeac.round")
    return number, (int(parts[2]) or None) if parts else None


def defect_line(say: Voice, defect: CellDefect) -> str:
    if defect.code in CELL_DEFECTS:
        return say(CELL_DEFECTS[defect.code], row=defect.row, column=defect.column, value=defect.value)
    fault = say(texts.FAULTS[defect.code], value=defect.value)
    return say(
        texts.IN_CELL if defect.column else texts.IN_ROW, row=defect.row, column=defect.column, fault=fault
    )


def typed_headings(columns: Iterable[Column]) -> dict[str, tuple[str, ...]]:
    return {column.key: column.headings for column in columns}


EVENT = headings("torneo, event, tournament, evento, grupo, nombre del torneo")
_CATEGORY = headings("categoría, category, cat, tipo, type")
_START = "inicio, start, fecha de inicio, inicio oficial, fecha de inicio oficial, start date"
_FINISHED = "fecha de fin, fecha de finalización, fecha final, fin, finalización, end date, finished"

EVENTS = (
    Column(
        "name",
        (*EVENT, "nombre", "name"),
        parse_text,
        required=True,
        examples=("Preferente Ficticio 12", "Open Ficticio ICCF"),
    ),
    Column("kind", _CATEGORY, parse_category, required=True, examples=("preferente", "open-preliminar")),
    Column(
        "start",
        headings(_START),
        parse_day,
        required=True,
        dates=True,
        examples=(date(2026, 1, 15), date(2026, 2, 1)),
    ),
    Column(
        "end",
        headings(f"fin, end, {_FINISHED}"),
        parse_day,
        decisive=True,
        dates=True,
        examples=(date(2027, 6, 30),),
    ),
    Column(
        "arbiter",
        (*ADDRESS_HEADINGS, "correo del director", "director"),
        parse_director,
        required=True,
        examples=("marta@example.org", "jorge@example.org"),
    ),
    Column(
        "iccf",
        headings("iccf, iccf, internacional, international"),
        parse_yes_or_no,
        decisive=True,
        examples=("no", "sí"),
    ),
)

_CUP, _OPEN = "Preferente Ficticio 12", "Open Ficticio ICCF"
RESULTS_SHEET = (
    Column("event", EVENT, str, required=True, examples=(_CUP, _CUP, _OPEN)),
    Column(
        "white",
        headings("blancas, white, blanco, jugador blancas, id blancas"),
        parse_player,
        required=True,
        examples=(1001, 1003, 1001),
    ),
    Column(
        "black",
        headings("negras, black, negro, jugador negras, id negras"),
        parse_player,
        required=True,
        examples=("Ejemplo Ficticio, Luis", 1001, "Fictional, John"),
    ),
    Column(
        "result",
        headings("resultado, result, res"),
        parse_result,
        required=True,
        may_be_blank=True,
        examples=("1-0", "tablas", "0-1"),
    ),
    Column(
        "finished",
        headings(f"fecha, date, {_FINISHED}"),
        parse_day,
        required=True,
        may_be_blank=True,
        dates=True,
        examples=(date(2026, 9, 14), date(2026, 10, 2), date(2026, 11, 20)),
    ),
    Column("round", headings("ronda, round"), parse_round, decisive=True, examples=(None,)),
    Column(
        "white_replaced",
        headings("sustituido blancas, white replaced, blancas sustituye a"),
        parse_player,
        decisive=True,
        examples=(None, 1002),
    ),
    Column(
        "black_replaced",
        headings("sustituido negras, black replaced, negras sustituye a"),
        parse_player,
        decisive=True,
        examples=(None,),
    ),
    Column(
        "foreign",
        headings("extranjero, foreign, foreigner"),
        parse_colours,
        decisive=True,
        examples=(None, None, "negras"),
    ),
    Column(
        "white_elo",
        headings("elo blancas, white elo, white rating"),
        parse_rating,
        decisive=True,
        examples=(None,),
    ),
    Column(
        "black_elo",
        headings("elo negras, black elo, black rating"),
        parse_rating,
        decisive=True,
        examples=(None, None, 2215),
    ),
    Column(
        "white_replaced_elo",
        headings("elo sustituido blancas, white replaced elo"),
        parse_rating,
        decisive=True,
    ),
    Column(
        "black_replaced_elo",
        headings("elo sustituido negras, black replaced elo"),
        parse_rating,
        decisive=True,
    ),
)

MEMBERS = (
    Column("id", ID_HEADINGS, parse_id, required=True, unique=True),
    Column("category", _CATEGORY, parse_text, decisive=True),
    Column("title", headings("título, title, títulos"), parse_text, decisive=True),
    Column(
        "last_year", headings("último año, last year, última partida, last game"), parse_year, decisive=True
    ),
)
