"""Tells a file apart by its content and reads it. Nothing here raises for a bad file."""

import logging
import re
from collections.abc import Iterable, Iterator

from bot.files import foreign
from bot.files.archives import ZIP
from bot.files.document import Document, Kind, Problem, Reading, Unreadable, Upload
from bot.files.tables import shows_results, without_markup
from bot.files.unpacking import unpack
from bot.sheets.grid import read_grid
from core.formats.crosstable import split_trf
from core.formats.pgn import cut_pgn, looks_like_pgn, read_pgn
from core.formats.text import decode
from core.formats.trf import looks_like_trf, read_trf

log = logging.getLogger(__name__)

PICTURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|RIFF....WEBP|....ftyp(?:hei[cxms]|hev[cx]|m[is]f1|avif)"
    rb"|II\*\x00|MM\x00\*|BM....\x00{4}",
    re.DOTALL,
)
PDF, PDF_HEADER_WITHIN = b"%PDF-", 1024
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x19]")
HEAD = 16_384


def read_upload(upload: Upload) -> list[Document]:
    return read_unpacked(unpack(upload))


def read_unpacked(files: Iterable[Upload | Document]) -> list[Document]:
    return [each for file in files for each in ([file] if isinstance(file, Document) else read_file(file))]


def read_file(file: Upload) -> list[Document]:
    """A file that is no archive. A TRF gives one Document for each tournament in it."""
    try:
        reading = _try_binary(file)
        return [Document.of(file, reading)] if reading else list(_read_text(file))
    except Unreadable as refusal:
        return [Document.unreadable(file, refusal.problem)]
    except Exception:
        log.exception("A reader failed on %r", file.name)
        return [Document.unreadable(file, Problem.reader_died)]


def begins_as_pgn(file: Upload) -> bool:
    head = decode(file.data[:HEAD]) or ""
    return looks_like_pgn(head) and not looks_like_trf(head) and not foreign.is_decoration(file)


def pgn_parts(file: Upload, parts: int) -> list[tuple[int, str]]:
    """Each part with the number of its first line; none unless `read_file` would take the file for a PGN."""
    text = decode(file.data) if begins_as_pgn(file) else None
    return list(cut_pgn(text, parts)) if text and not looks_like_trf(text) else []


def _try_binary(file: Upload) -> Reading | None:
    try:
        return _read_binary(file)
    except (OSError, EOFError, ValueError, SyntaxError, RuntimeError) as error:  # Pillow's and PDFium's
        raise Unreadable(Problem.damaged) from error


def _read_binary(file: Upload) -> Reading | None:
    data = file.data
    if foreign.is_decoration(file):
        return Reading(Kind.decoration)
    if PICTURE.match(data):
        from bot.files.pictures import read_picture

        return read_picture(file)
    if data.startswith((*ZIP, foreign.OLE, foreign.RTF)):
        return foreign.native_file(file.name) or foreign.word_processor_file(data) or _read_spreadsheet(data)
    if PDF in data[:PDF_HEADER_WITHIN]:
        from bot.files.pdf import read_pdf

        return read_pdf(data)
    return None


def _read_spreadsheet(data: bytes) -> Reading:
    grid = read_grid(data)
    if grid is None:
        raise Unreadable(Problem.unknown)
    rows = (" ".join(" ".join(row).split()) for row in grid)
    return _table_or_other("\n".join(rows), Problem.spreadsheet)


def _read_text(file: Upload) -> Iterator[Document]:
    text = decode(file.data)
    if text is not None and not text.strip("\x00 \t\n"):
        raise Unreadable(Problem.empty)
    if text and looks_like_trf(text):
        yield from _tournaments(file, split_trf(text))
    elif text and looks_like_pgn(text):
        yield Document.of(file, Reading(Kind.pgn, pgn=read_pgn(text)))
    elif native := foreign.native_file(file.name):
        yield Document.of(file, native)
    elif text and not CONTROL_CHARACTER.search(text):
        yield Document.of(file, _table_or_other(without_markup(text), Problem.text_table))
    else:
        raise Unreadable(Problem.unknown)


def _tournaments(file: Upload, texts: list[str]) -> Iterator[Document]:
    for number, text in enumerate(texts, start=1):
        part = file if len(texts) == 1 else Upload(f"{file.name} ({number})", text.encode())
        yield Document.of(part, Reading(Kind.trf, crosstable=read_trf(text)))


def _table_or_other(text: str, table: Problem) -> Reading:
    return (
        Reading(Kind.crosstable_other, table)
        if shows_results(text)
        else Reading(Kind.other, Problem.unrelated)
    )
