"""A federation's own list of players."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from bot.sheets.columns import headings
from bot.sheets.people import LIGA, full_name, name_columns
from bot.sheets.table import Column, Doubtful, Sheet, read_table, tidy
from core.birth import Birth
from core.formats.crosstable import Sex, normal_title
from core.formats.dates import read_birth
from core.names import fold

RATINGS = range(400, 3001)
MAX_GAMES = 99_999
MAX_FIDE_ID = 9_999_999_999
WHOLE_NUMBER = re.compile(
    r"(?:([0-9]{1,20})|([1-9][0-9]{0,2}([., '’])[0-9]{3}(?:\3[0-9]{3}){0,5}))(?:[.,]00?)?"
)
ALPHANUMERIC_ID = re.compile(r"(?=.*[0-9])[A-Z0-9]+(?:[-_/][A-Z0-9]+)*")
MAX_ID_LENGTH = 20
# What a spreadsheet makes of a long number, or of an ID that it takes for a date.
MANGLED_ID = re.compile(r"[0-9]E-?[0-9]+|[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}([-/])[0-9]{1,2}\1[0-9]{2,4}")
EXCEL_EPOCH = date(1899, 12, 30)
EXCEL_SERIAL = re.compile(r"([0-9]{5})(?:[.,][0-9]+)?")
FIRST_BIRTH_DAY = date(1910, 1, 1)  # a year alone in a cell formatted as a date shows as a day of 1905
UNRATED = {"sin elo", "s e", "se", "sin rating", "unrated", "unr", "nr"}
UNTITLED = {"no", "ninguno", "ninguna", "sin titulo", "no tiene", "no aplica", "none", "untitled"}
SEXES: dict[str, Sex] = {
    **dict.fromkeys(("m", "h", "masculino", "masc", "hombre", "varon", "male", "man"), "m"),
    **dict.fromkeys(("f", "w", "femenino", "fem", "mujer", "dama", "female", "woman"), "f"),
}


@dataclass(frozen=True, slots=True)
class PlayerRow:
    row: int
    id: str
    name: str
    rating: int | None
    birth: Birth | None = None
    fide_id: str | None = None
    sex: Sex | None = None
    title: str | None = None
    liga: str | None = None
    games: int | None = None


def read_players(data: bytes) -> Sheet[PlayerRow]:
    table = read_table(data, COLUMNS)
    sexes = _sexes({row.values["sex"] for row in table.rows})
    rows = []
    for row in table.rows:
        v = row.values
        details = v["birth"], v["fide_id"], sexes.get(v["sex"]), v["title"], v["liga"], v["games"]
        rows.append(PlayerRow(row.row, v["id"], full_name(v), v["rating"], *details))
    return Sheet(rows, table.defects, table.ignored)


def _sexes(spellings: set[str | None]) -> dict[str, Sex]:
    """M is for masculino, but for mujer in a column of H and M."""
    return {**SEXES, "m": "f"} if "h" in spellings and "f" not in spellings else SEXES


def whole_number(text: str) -> int | None:
    """1850 from 1.850, 1,850, 1 850 and 1850.0."""
    found = WHOLE_NUMBER.fullmatch(text)
    return int(found[1] or found[2].replace(found[3], "")) if found else None


def normal_id(text: str) -> str | None:
    """An ID as the register keeps it: a number without padding or separators, or a code in capitals."""
    text = tidy(text).removeprefix("'").upper()
    number = whole_number(text)
    if number is not None:
        return str(number) if number else None
    fits = len(text) <= MAX_ID_LENGTH and ALPHANUMERIC_ID.fullmatch(text) and not MANGLED_ID.fullmatch(text)
    return text if fits else None


def parse_id(text: str) -> str:
    if (found := normal_id(text)) is None:
        raise Doubtful("id.doubtful")
    return found


def parse_rating(text: str) -> int | None:
    rating = whole_number(text)
    if rating == 0 or (rating is None and fold(text) in UNRATED):
        return None
    if rating is None or rating not in RATINGS:
        raise Doubtful("rating.doubtful")
    return rating


def parse_birth(text: str) -> Birth | None:
    if not text.strip("0/.- "):
        return None
    serial = EXCEL_SERIAL.fullmatch(text)
    birth = Birth.on(EXCEL_EPOCH + timedelta(int(serial[1]))) if serial else read_birth(text)
    if birth is None or (birth.day and birth.day < FIRST_BIRTH_DAY):
        raise Doubtful("birth.doubtful")
    today = datetime.now(UTC).date()
    if (birth.day or date(birth.year, 1, 1)) <= today:
        return birth
    if birth.day and birth.year > today.year and not serial and str(birth.year) not in text:
        return Birth.on(birth.day.replace(year=birth.year - 100))  # 05/03/38 is 1938
    raise Doubtful("birth.doubtful")


def parse_fide_id(text: str) -> str | None:
    number = whole_number(text)
    if number is None or number > MAX_FIDE_ID:
        raise Doubtful("fide_id.doubtful")
    return str(number) if number else None


def parse_sex(text: str) -> Sex:
    if (sex := SEXES.get(fold(text))) is None:
        raise Doubtful("sex.doubtful")
    return sex


def _sex_spelling(text: str) -> str:
    parse_sex(text)
    return fold(text)


def is_untitled(text: str) -> bool:
    return text == "0" or fold(text) in UNTITLED


def parse_title(text: str) -> str | None:
    if is_untitled(text):
        return None
    if not (title := normal_title(text)):
        raise Doubtful("title.doubtful")
    return title


def parse_games(text: str) -> int:
    games = whole_number(text)
    if games is None or games > MAX_GAMES:
        raise Doubtful("games.doubtful")
    return games


ID_HEADINGS = headings(
    "id, id, código, cód, code, id nacional, national id, código nacional, id fecodaz, código fecodaz, "
    "id aeac, id jugador, código jugador, player id, id no, id number, ident-number, carné, carnet, licencia"
)
RATING_HEADINGS = headings(
    "elo, rating, elo nacional, rating nacional, national rating, elo fecodaz, elo aeac, elo actual, "
    "elo nac, elon, rtg, rtg nat, nrtg, rtgn, rating nat"
)
BIRTH_HEADINGS = headings(
    "nacimiento, birth, fecha de nacimiento, f nacimiento, fecha nac, f nac, fec nac, date of birth, "
    "birth date, birthday, b-day, dob, born, año de nacimiento, año nac, birth year, year of birth"
)
FIDE_ID_HEADINGS = headings(
    "id fide, fide id, código fide, cód fide, fide no, no fide, fide code, fide number"
)
GAMES_HEADINGS = headings("partidas, games, partidas jugadas, número de partidas, no partidas, games played")

SEX = Column("sex", headings("sexo, sex, género, gender"), _sex_spelling, examples=("F", "M"))
TITLE = Column("title", headings("título, title, tit, título fide"), parse_title, examples=("WFM", None))
BIRTH = Column("birth", BIRTH_HEADINGS, parse_birth, dates=True, examples=(date(2004, 3, 25), 2012))
COLUMNS = (
    Column("id", ID_HEADINGS, parse_id, required=True, unique=True, examples=(1001, 1002)),
    *name_columns(
        *headings("jugador, player, nombre del jugador, player name, deportista"),
        examples=("Ejemplo Ficticio, Ana", "Ejemplo Ficticio, Luis"),
    ),
    Column("rating", RATING_HEADINGS, parse_rating, required=True, may_be_blank=True, examples=(1850, None)),
    BIRTH,
    Column("fide_id", FIDE_ID_HEADINGS, parse_fide_id, unique=True, examples=(999000001, None)),
    SEX,
    TITLE,
    LIGA,
    Column("games", GAMES_HEADINGS, parse_games, examples=(42, 0)),
)
