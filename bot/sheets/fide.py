"""FIDE's published list, as a stream: fixed-width text or XML, zipped or not, or an extract with headings."""

import html
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import itemgetter
from pathlib import Path
from typing import IO, TypeVar

from bot.files.limits import MAX_FILE_BYTES, MB
from bot.sheets import players
from bot.sheets.columns import headings
from bot.sheets.grid import DAMAGED_ZIP, ZIP_MARK
from bot.sheets.people import full_name, name_columns
from bot.sheets.table import CellDefect, Column, Doubtful, read_table
from core.formats.crosstable import Sex
from core.formats.text import decode

BLOCK_BYTES = MB // 4
MAX_LIST_BYTES = 5_000 * MB  # two million players take 320 MB as text and about 900 as XML
DISTINCT_VALUES = 8192
WORKBOOK_PARTS = {"[Content_Types].xml", "mimetype"}
# The standard rating is headed SRtng in the combined list, and by its month in the standard one.
TEXT_HEADER = re.compile(
    r"^(?P<id>ID Number +)(?P<name>Name +)(?P<federation>Fed )(?P<sex>Sex )(?P<title>Tit +)WTit .*?"
    r"(?P<rating>SRtng |[A-Z]{3}\d\d ).*?(?P<birth>B-day)",
    re.MULTILINE | re.IGNORECASE,
)
XML_TAGS = ("fideid", "name", "country", "sex", "title", "rating", "birthday")
XML_FIELD = re.compile(rf"<({'|'.join(XML_TAGS)})>(?:<!\[CDATA\[)?([^<]*)<")
OTHER_SPEED = re.compile("rapid|blitz", re.IGNORECASE)

T = TypeVar("T")
Doubts = tuple[CellDefect, ...]
Fields = tuple[str, ...]  # in the order of XML_TAGS


@dataclass(frozen=True, slots=True)
class FideRow:
    fide_id: str
    name: str
    federation: str | None
    sex: Sex | None
    title: str | None
    rating: int | None
    birth_year: int | None


class UnreadableList(Exception):
    """Has a code of `bot.messages.sheets.UNREADABLE_LISTS`. It may come after rows: keep none of them."""

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code


Item = FideRow | CellDefect


def read_fide_list(path: Path, progress: Callable[[int, int], None]) -> Iterator[Item]:
    """Every player, and a defect for each doubtful cell. `progress` gets bytes read and bytes in all."""
    empty = True
    try:
        with ExitStack() as stack:
            stream, name, size = _open(path, stack)
            if size > MAX_LIST_BYTES:
                raise UnreadableList("fide.too_large")
            for item in _read(stream, name, lambda: progress(stream.tell(), size)):
                # A blocking defect already refuses the file, and says why.
                empty = empty and isinstance(item, CellDefect) and not item.blocking
                yield item
    except DAMAGED_ZIP as error:
        raise UnreadableList("fide.cut_off") from error
    if empty:
        raise UnreadableList("fide.empty")


def _open(path: Path, stack: ExitStack) -> tuple[IO[bytes], str, int]:
    file = stack.enter_context(path.open("rb"))
    if file.read(len(ZIP_MARK)) == ZIP_MARK:
        archive = stack.enter_context(zipfile.ZipFile(file))
        if WORKBOOK_PARTS.isdisjoint(archive.namelist()):
            part = max(archive.infolist(), key=lambda part: part.file_size)
            return stack.enter_context(archive.open(part)), Path(part.filename).name, part.file_size
    file.seek(0)
    return file, path.name, path.stat().st_size


def _read(stream: IO[bytes], name: str, advance: Callable[[], None]) -> Iterator[Item]:
    start = stream.read(4096).decode("latin-1").removeprefix("\xef\xbb\xbf")
    stream.seek(0)
    header = TEXT_HEADER.search(start)
    is_xml = "<playerslist" in start
    # The lists of one speed share a layout, so only the file's name tells them apart.
    if (header or is_xml) and OTHER_SPEED.match(name) and "srtng" not in start.lower():
        raise UnreadableList("fide.not_standard")
    if header:
        return _rows(_text_records(_blocks(stream, b"\n", advance), header))
    if is_xml:
        return _rows(_xml_records(_blocks(stream, b"</player>", advance)))
    data = stream.read(MAX_FILE_BYTES + 1)
    advance()
    return _extract(data)


def _blocks(stream: IO[bytes], end: bytes, advance: Callable[[], None]) -> Iterator[str]:
    """The text in pieces that hold whole records, and last whatever follows the last of them."""
    rest = b""
    while block := stream.read(BLOCK_BYTES):
        whole, mark, rest = (rest + block).rpartition(end)
        if len(rest) > BLOCK_BYTES:
            raise UnreadableList("fide.not_a_list")
        yield _decoded(whole + mark)
        advance()
    yield _decoded(rest)


def _decoded(block: bytes) -> str:
    text = block.decode("ascii") if block.isascii() else decode(block)
    if text is None:
        raise UnreadableList("fide.not_a_list")
    return text


def _text_records(blocks: Iterator[str], header: re.Match[str]) -> Iterator[tuple[int, Fields]]:
    spans = [slice(header.start(n) - header.start(), header.end(n) - header.start()) for n in range(1, 8)]
    cut = itemgetter(*spans)
    name, federation, birth = spans[1], spans[2], spans[6]
    row = 0
    for block in blocks:
        if block.strip() and "\n" not in block and len(block) < birth.start + 4:
            raise UnreadableList("fide.cut_off")
        for line in block.removesuffix("\n").split("\n"):
            row += 1
            if not line or line.isspace() or line.startswith(header["id"]):
                continue
            if not line.isascii() and not line[federation.start : federation.start + 3].isalpha():
                lost = len(line.encode()) - len(line)  # the name was padded by bytes, not by letters
                line = line[: name.stop - lost] + " " * lost + line[name.stop - lost :]
            yield row, cut(line)


def _xml_records(blocks: Iterator[str]) -> Iterator[tuple[int, Fields]]:
    """FIDE's XML is flat, so its fields are picked out directly, several times faster than by a parser."""
    row, rest = 0, ""
    pick = itemgetter(*XML_TAGS)
    absent = dict.fromkeys(XML_TAGS, "")
    for block in blocks:
        *records, rest = block.split("</player>")
        for record in records:
            row += 1
            fields = absent.copy()
            fields.update(XML_FIELD.findall(record))
            fields["name"] = html.unescape(fields["name"].removesuffix("]]>"))
            yield row, pick(fields)
    if "</playerslist>" not in rest:
        raise UnreadableList("fide.cut_off")


def _rows(records: Iterator[tuple[int, Fields]]) -> Iterator[Item]:
    for row, (fide_id, name, federation, sex, title, rating, birth) in records:
        fide_id, name = fide_id.strip(), name.strip()
        if not (fide_id.isascii() and fide_id.isdecimal() and fide_id.strip("0")):
            yield CellDefect("fide.row_skipped", row, "ID Number", fide_id[:80], False)
        elif not name:
            yield CellDefect("fide.row_skipped", row, "Name", "", False)
        else:
            known, doubts = _kind(federation, sex, title)
            (standard, rating_doubts), (year, birth_doubts) = _rating(rating), _birth_year(birth)
            for doubt in doubts + rating_doubts + birth_doubts:
                yield replace(doubt, row=row)
            yield FideRow(fide_id.lstrip("0"), name, *known, standard, year)


def _cell(parse: Callable[[str], T], heading: str, text: str) -> tuple[T | None, Doubts]:
    try:
        return (parse(text.strip()) if text.strip() else None), ()
    except Doubtful as doubt:
        return None, (CellDefect(doubt.code, 0, heading, text.strip()[:80], False),)


# A million players share a few thousand values, so each is read once.
@lru_cache(maxsize=DISTINCT_VALUES)
def _kind(federation: str, sex: str, title: str) -> tuple[tuple[str | None, Sex | None, str | None], Doubts]:
    code, code_doubts = _cell(parse_federation, "Fed", federation)
    known_sex, sex_doubts = _cell(players.parse_sex, "Sex", sex)
    known_title, title_doubts = _cell(players.parse_title, "Tit", title)
    return (code, known_sex, known_title), code_doubts + sex_doubts + title_doubts


@lru_cache(maxsize=DISTINCT_VALUES)
def _rating(text: str) -> tuple[int | None, Doubts]:
    return _cell(players.parse_rating, "Rating", text)


@lru_cache(maxsize=DISTINCT_VALUES)
def _birth_year(text: str) -> tuple[int | None, Doubts]:
    return _cell(parse_birth_year, "B-day", text)


def parse_birth_year(text: str) -> int | None:
    birth = players.parse_birth(text)
    return birth.year if birth else None


def parse_federation(text: str) -> str:
    if len(text) != 3 or not text.isalpha():
        raise Doubtful("federation.doubtful")
    return text.upper()


def _extract(data: bytes) -> Iterator[Item]:
    table = read_table(data, COLUMNS)
    if not table.rows and any(d.code.startswith(("file.", "column.")) for d in table.defects):
        raise UnreadableList("fide.not_a_list")
    yield from table.defects
    for row in table.rows:
        v = row.values
        yield FideRow(v["id"], full_name(v), v["federation"], v["sex"], v["title"], v["rating"], v["birth"])


def _parse_id(text: str) -> str:
    if (fide_id := players.parse_fide_id(text)) is None:
        raise Doubtful("fide_id.doubtful")
    return fide_id


# A bare "id" is no heading here: a national list must not pass for FIDE's.
ID_HEADINGS = (*players.FIDE_ID_HEADINGS, "id number")
RATING_HEADINGS = headings("elo, rating, elo fide, fide rating, srtng, std, standard, rtg, rtg int, irtg")
FEDERATION_HEADINGS = headings("federación, federation, fed, país, country")
COLUMNS = (
    Column("id", ID_HEADINGS, _parse_id, required=True, unique=True, examples=(999000001,)),
    *name_columns("jugador", "player", examples=("Ejemplo Ficticio, Ana",)),
    Column("federation", FEDERATION_HEADINGS, parse_federation, examples=("COL",)),
    replace(players.SEX, parse=players.parse_sex, examples=("F",)),
    replace(players.TITLE, examples=("WFM",)),
    Column("rating", RATING_HEADINGS, players.parse_rating, True, may_be_blank=True, examples=(2105,)),
    replace(players.BIRTH, parse=parse_birth_year, dates=False, examples=(2004,)),
)
