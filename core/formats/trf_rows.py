"""One player's line of a TRF, read by its columns."""

import re
from dataclasses import dataclass
from decimal import Decimal

from core.formats.crosstable import Cell, Colour, Entrant, Sex, normal_title
from core.formats.dates import read_birth
from core.formats.defects import Defect, DefectCode, defect

# FIDE counts columns from 1: the start number is in 5-8.
NUMBER, SEX, TITLE, NAME = slice(3, 8), slice(9, 10), slice(10, 13), slice(14, 47)
RATING, FEDERATION, ID, BIRTH, POINTS = (
    slice(48, 52),
    slice(53, 56),
    slice(57, 68),
    slice(69, 79),
    slice(80, 84),
)
GAPS = (47, 52, 56, 68, 79, 84, 89, 90)
FIRST_CELL, CELL_WIDTH = 91, 10
MOST_ROUNDS = 100
SHIFTS = sorted(range(-12, 31), key=abs)

CELL = re.compile(r"( *[0-9]* *)(?<=^.{4}) ([wb -]) ([-+10=wdlfhzu*½ ])  ", re.IGNORECASE | re.ASCII)
ALIGNED_POINTS = re.compile(r"[ 0-9][0-9][.,][0-9]")
BYES = ("F", "H", "Z", "U", "*")
SEXES: dict[str, Sex] = {"m": "m", "w": "f", "f": "f"}
COLOURS: dict[str, Colour] = {"w": "w", "b": "b"}


@dataclass(frozen=True, slots=True)
class Row:
    """`unread` holds the rounds whose cells already have a defect, so that it is not told twice."""

    entrant: Entrant
    points: Decimal | None = None
    unread: frozenset[int] = frozenset()
    blank: frozenset[int] = frozenset()


def read_row(text: str, line: int, defects: list[Defect], *, ends_file: bool) -> Row | None:
    """The player of a 001 line, adding its defects to the list. None if it has no start number."""
    row = aligned(text)
    name = " ".join(row[NAME].split()) if row == text else _whole_name(text, row)
    number = whole_number(row[NUMBER])
    if not number:
        defects.append(defect(DefectCode.TRF_START_NUMBER, line, found=row[NUMBER]))
        return None
    if fault := _row_fault(row, ends_file=ends_file):
        defects.append(defect(fault, line, player=number, limit=MOST_ROUNDS))
        return Row(Entrant(number, name, line), unread=frozenset(range(1, MOST_ROUNDS + 1)))
    if not name:
        defects.append(defect(DefectCode.TRF_NAME_MISSING, line, player=number))
    rating, birth = whole_number(row[RATING]), read_birth(row[BIRTH])
    if rating is None and row[RATING].strip(" -"):
        defects.append(defect(DefectCode.TRF_RATING, line, player=number, found=row[RATING]))
    if birth is None and re.search("[1-9]", row[BIRTH]):
        defects.append(defect(DefectCode.TRF_BIRTH, line, player=number))
    texts = dict(enumerate(_cell_texts(row), start=1))
    cells, unread = _cells(texts, number, line, defects)
    entrant = Entrant(
        number,
        name,
        line,
        sex=SEXES.get(row[SEX].lower()),
        title=normal_title(row[TITLE]),
        rating=rating or None,
        federation=row[FEDERATION].strip().upper() or None,
        id=read_id(row),
        birth=birth,
        cells=cells,
    )
    blank = frozenset(round for round, cell in texts.items() if cell.isspace())
    return Row(entrant, read_points(row[POINTS]), unread, blank)


def read_id(row: str) -> str | None:
    return row[ID].strip(" -").lstrip("0") or None


def read_points(text: str) -> Decimal | None:
    found = re.fullmatch(r"[0-9]{0,3}[.,]?[0-9]{1,2}", text.strip())
    return Decimal(found[0].replace(",", ".")) if found else None


def whole_number(text: str) -> int | None:
    return int(text) if re.fullmatch(r" *[0-9]{1,9} *", text) else None


def aligned(text: str) -> str:
    """The line with what follows the name in its columns.

    Vega pads names by bytes, which moves the rest left; a long name typed by hand moves it right.
    """
    if _misfit(text) == 0 and text.isascii():
        return text
    by_bytes = (
        len(text[: NAME.stop].encode(errors="replace")[: NAME.stop].decode(errors="ignore")) - NAME.stop
    )
    anchored = [shift for shift in SHIFTS if ALIGNED_POINTS.fullmatch(_shifted(text, shift)[POINTS])]
    shifts = [0, *anchored] if text.isascii() else [0, by_bytes, *anchored]
    return min((_shifted(text, shift) for shift in shifts), key=_misfit)


def _shifted(text: str, shift: int) -> str:
    cut = NAME.stop + shift
    return (text[: min(cut, NAME.stop)].ljust(NAME.stop) + text[cut:]).rstrip()


def _whole_name(text: str, row: str) -> str:
    return " ".join(text[NAME.start : len(text) - len(row[NAME.stop :])].split())


def _misfit(row: str) -> int:
    loose_cells = sum(not CELL.fullmatch(cell) for cell in _cell_texts(row)[:MOST_ROUNDS])
    return _filled_gaps(row) + loose_cells + (not ALIGNED_POINTS.fullmatch(row[POINTS]))


def _filled_gaps(row: str) -> int:
    return sum(bool(row[gap : gap + 1].strip()) for gap in GAPS)


def _row_fault(row: str, *, ends_file: bool) -> DefectCode | None:
    if len(row) > FIRST_CELL + MOST_ROUNDS * CELL_WIDTH:
        return DefectCode.TRF_TOO_MANY_ROUNDS
    has_points = bool(ALIGNED_POINTS.fullmatch(row[POINTS]))
    if _filled_gaps(row) > has_points or row[8:9].strip() or row[13:14].strip():
        return DefectCode.TRF_ROW_MISALIGNED
    return DefectCode.TRF_ROW_CUT_OFF if ends_file and len(row) < POINTS.stop else None


def _cell_texts(row: str) -> list[str]:
    return [row[at : at + CELL_WIDTH].ljust(CELL_WIDTH) for at in range(FIRST_CELL, len(row), CELL_WIDTH)]


def _cells(
    texts: dict[int, str], player: int, line: int, defects: list[Defect]
) -> tuple[tuple[Cell, ...], frozenset[int]]:
    cells, unread = [], set()
    for round, text in texts.items():
        cell, fault = _cell(round, text)
        if fault:
            defects.append(defect(fault, line, player=player, round=round, found=text))
            if defects[-1].blocking:
                unread.add(round)
        cells.append(cell)
    return tuple(cells), frozenset(unread)


def _cell(round: int, text: str) -> tuple[Cell, DefectCode | None]:
    nothing = Cell(round, None, None, "")
    if not (found := CELL.fullmatch(text)):
        return nothing, DefectCode.TRF_CELL
    opponent, colour = whole_number(found[1]) or None, COLOURS.get(found[2].lower())
    result = found[3].strip().upper().replace("½", "=")
    if opponent and result in BYES:
        return nothing, DefectCode.TRF_BYE_WITH_OPPONENT
    if not opponent and colour and result not in (*BYES, "+", "-"):
        return Cell(round, None, None, result), DefectCode.TRF_COLOUR_WITHOUT_OPPONENT
    return Cell(round, opponent, colour if opponent else None, result), None
