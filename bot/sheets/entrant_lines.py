"""Entrants with no headings, one a line: `3. Rojas Peña, Ana (1001) 14/03/1995`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.sheets.columns import Doubtful
from bot.sheets.people import parse_name
from bot.sheets.players import RATINGS, normal_id, parse_birth, whole_number
from bot.sheets.table import tidy
from core.birth import Birth
from core.formats.crosstable import normal_title
from core.formats.dates import MONTHS
from core.given_names import COMMON_GIVEN_NAMES
from core.name_parts import GIVEN_WORDS, plain_words, words_of

LONGEST_LINE = 300

_ORDINAL = re.compile(r"\W*?([0-9]{1,4})(?:(\.?[)°º]|\.(?![0-9]))|(?=[\s;,|:-]))")
_DATE = re.compile(
    r"(?<![\w/.-])(?:[0-9]{1,4}([/.-])[0-9]{1,2}\1[0-9]{1,4}"
    rf"|[0-9]{{1,2}}(?: de |[ /-])(?:{'|'.join(MONTHS)})\.?(?: del? |[ /-])[0-9]{{2,4}})(?![\w/])",
    re.IGNORECASE,
)
_CATEGORY = re.compile(r"\b(?:sub|u)[ -]?[0-9]{1,2}\b", re.IGNORECASE)
_NUMBER = re.compile(r"(?<!\w)(?:[0-9]{1,3}(?:\.[0-9]{3})+(?![0-9])|(?:[A-Z]{1,3}-?)?[0-9]+)")
_LABEL = re.compile(r"\b(?:id|elo|fide|c[oó]d(?:igo)?|nac(?:imiento|id[oa])?|nuev[oa])\b[.:]?", re.IGNORECASE)
_APART = re.compile(r"[\t;|()\[\]/:]| [-–—] ")
_AROUND_A_NAME = re.compile(r"^[\W_]+|[\W_]+$")
_PROSE = """
abierto adjunto apellidos atentamente buenas buenos cordial cordialmente enviado entrants favor gracias hello
hola inscritos jugador jugadores lista listado name nombre nombres nomina participantes players regards saludo
saludos thanks torneo total tournament
"""
NOT_NAMES = frozenset(_PROSE.split())


@dataclass(frozen=True, slots=True)
class Listed:
    typed: str
    name: str  # empty for an ID alone
    numbers: tuple[str, ...] = ()
    ids_or_ratings: tuple[str, ...] = ()  # only the register can tell which
    birth: Birth | None = None
    fide_rating: int | None = None


def read_lines(lines: Sequence[str]) -> tuple[list[Listed], list[str]]:
    """The entrants, and the lines that name none."""
    filled = [line for raw in lines if any(map(str.isalnum, line := _tidy(raw)))]
    if len(filled) == 1 and re.fullmatch(r"[0-9\s,;]+", filled[0]):
        filled = re.findall("[0-9]+", filled[0])
    counted = _is_numbered(filled)
    rows, unread = list[Listed](), list[str]()
    for line in filled:
        ordinal = _ORDINAL.match(line)
        has_ordinal = ordinal and (counted or (ordinal[2] and line[ordinal.end() :].strip()))
        listed = _read_line(line, line[ordinal.end() :] if ordinal and has_ordinal else line)
        is_title = counted and not rows and not ordinal
        if listed and not is_title:
            rows.append(listed)
        else:
            unread.append(" ".join(line.split()))
    return rows, unread


def _tidy(line: str) -> str:
    return "\t".join(map(tidy, line.split("\t"))).replace('"', "\t").strip()


def _is_numbered(lines: Sequence[str]) -> bool:
    """Most lines open with 1, 2, 3…, which are then places in the list and not IDs."""
    leading = [int(found[1]) for line in lines if (found := _ORDINAL.match(line))]
    return leading[:1] == [1] and 2 * sum(number <= 2 * len(lines) for number in leading) >= len(lines)


def _read_line(typed: str, line: str) -> Listed | None:
    if len(line) > LONGEST_LINE or line.endswith(":") or NOT_NAMES.intersection(plain_words(line)):
        return None
    born = _DATE.search(line)
    line = _LABEL.sub("\t", _CATEGORY.sub("\t", _DATE.sub("\t", line)))
    try:
        birth = parse_birth(born[0]) if born else None
        name = _name_in(_NUMBER.sub("\t", line))
    except Doubtful:
        return None
    found = [(id, number.start()) for number in _NUMBER.finditer(line) if (id := normal_id(number[0]))]
    if not name:
        alone = len(found) == 1 and not any(map(str.isalpha, _NUMBER.sub("", line)))
        return Listed(typed, "", (found[0][0],), (), birth) if alone else None
    name_at = line.find(name.split()[0].rstrip(","))
    unsure = [id for id, at in found if at > name_at and (whole_number(id) or RATINGS.stop) < RATINGS.stop]
    return Listed(typed, name, tuple(id for id, _ in found if id not in unsure), tuple(unsure), birth)


def _name_in(line: str) -> str:
    """The first stretch of words, with the next one if that holds the given names. One word is no name."""
    stretches = [_untitled(_AROUND_A_NAME.sub("", each)) for each in _APART.split(line)]
    first, second, *_ = [*(each for each in stretches if len(each) > 1), "", ""]
    surnames, _, rest = first.partition(",")
    if second and not rest and _are_surnames_then_given(first, second, line):
        return parse_name(f"{first}, {second}")
    if second and not rest and _are_given_then_surnames(first, second, line):
        return parse_name(f"{second}, {first}")
    given = rest.partition(",")[0].strip()
    name = f"{surnames.strip()}, {given}" if given else surnames
    return parse_name(name) if len(name.split()) > 1 else ""


def _are_surnames_then_given(first: str, second: str, line: str) -> bool:
    if COMMON_GIVEN_NAMES.intersection(plain_words(second)[:1]):
        return True
    surnames_only = len(first.split()) <= 2 and COMMON_GIVEN_NAMES.isdisjoint(plain_words(first))
    return surnames_only and _goes_on_in_next_cell(first, second, line)


def _are_given_then_surnames(first: str, second: str, line: str) -> bool:
    return GIVEN_WORDS.issuperset(words_of(first)) and _goes_on_in_next_cell(first, second, line)


def _goes_on_in_next_cell(first: str, second: str, line: str) -> bool:
    is_code = second.isupper() and len(second) <= len("COL") and not first.isupper()
    return not is_code and bool(re.search(rf"{re.escape(first)}[ \t]*[\t;|]\s*{re.escape(second)}", line))


def _untitled(words: str) -> str:
    first, _, rest = words.partition(" ")
    return rest if first.isupper() and len(first.rstrip(".")) > 1 and normal_title(first) else words
