"""The national list in the layout of FIDE's combined list, which pairing programs load."""

import re
import unicodedata
from collections.abc import Iterable

from bot.desk.ratings import ListRow

WIDTHS = {
    "ID Number": 15, "Name": 61, "Fed": 4, "Sex": 4, "Tit": 5, "WTit": 5, "OTit": 15, "FOA": 4,
    "SRtng": 6, "SGm": 4, "SK": 3, "RRtng": 6, "RGm": 4, "Rk": 3, "BRtng": 6, "BGm": 4, "BK": 3,
    "B-day": 6, "Flag": 4,
}  # fmt: skip
LINE = "".join(f"{{{heading}:<{width}}}" for heading, width in WIDTHS.items()) + "\r\n"
BLANK = dict.fromkeys(WIDTHS, "") | {"B-day": "0000"}
MIN_ID_DIGITS = 4  # Swiss-Manager is reported to refuse shorter numbers
MAX_GAMES = 999
ACCENTS = re.compile("[\u0300-\u036f]")
WITHOUT_DECOMPOSITION = str.maketrans("ŁłØøĐđı’", "LlOoDdi'") | {ord("ß"): "ss"}


def write_fide_list(rows: Iterable[ListRow]) -> bytes:
    """By name and in ASCII, as FIDE's is, so that a letter is a byte in any program."""
    # An ID that was cut short would be someone else's.
    fields = [_fields(row) for row in rows if len(row.id) < WIDTHS["ID Number"]]
    fields.sort(key=lambda each: each["Name"].lower())
    header = {heading: heading for heading in WIDTHS}
    return "".join(map(LINE.format_map, [header, *fields])).encode("ascii", "replace")


def _fields(row: ListRow) -> dict[str, str]:
    title, is_woman = (row.title or "")[:4], row.sex == "f"
    return BLANK | {
        "ID Number": row.id.zfill(MIN_ID_DIGITS) if row.id.isdecimal() else row.id,
        "Name": _unaccented(row.name)[: WIDTHS["Name"] - 1],
        "Sex": (row.sex or "").upper(),
        "Tit": title,
        "WTit": title if title.startswith("W") else "",
        "SRtng": str(row.rating),
        "SGm": str(min(row.games, MAX_GAMES)),
        "Flag": "w" if is_woman else "",
    }


def _unaccented(name: str) -> str:
    letters = ACCENTS.sub("", unicodedata.normalize("NFKD", name)).translate(WITHOUT_DECOMPOSITION)
    return " ".join(letters.split())
