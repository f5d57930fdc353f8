"""A file as it came, and what was read in it."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum, auto

from core.formats.crosstable import Crosstable
from core.formats.games import Pgn
from core.formats.receipt import Receipt


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    data: bytes = field(repr=False)
    embedded: bool = False  # shown in the body of a mail, not attached to it


class Kind(StrEnum):
    trf = auto()
    pgn = auto()
    receipt = auto()
    crosstable_other = auto()  # a crosstable in another form, which still dates a report
    decoration = auto()  # what mail programs and systems add on their own
    other = auto()
    unreadable = auto()


class Problem(StrEnum):
    """Why a file is of no use as it came."""

    empty = auto()
    damaged = auto()
    password = auto()
    too_large = auto()
    mail_too_large = auto()
    chat_too_large = auto()
    mail_unreadable = auto()
    not_downloaded = auto()
    unpacks_too_large = auto()
    too_many_files = auto()
    nested_too_deep = auto()
    too_many_pixels = auto()
    too_many_pages = auto()
    no_libarchive = auto()
    timed_out = auto()
    reader_died = auto()
    swiss_manager = auto()
    vega = auto()
    spreadsheet = auto()
    pdf_table = auto()
    text_table = auto()
    chessbase = auto()
    word_processor = auto()
    unrelated = auto()
    called_otherwise = auto()  # an unread picture, by its caption
    unknown = auto()


@dataclass(frozen=True, slots=True)
class Reading:
    kind: Kind
    problem: Problem | None = None
    crosstable: Crosstable | None = None
    pgn: Pgn | None = None
    receipt: Receipt | None = None


@dataclass(frozen=True, slots=True)
class Document:
    name: str  # with its archive: "envio.zip/ronda1.pgn"
    data: bytes = field(repr=False)
    sha256: str
    reading: Reading

    @classmethod
    def of(cls, upload: Upload, reading: Reading) -> "Document":
        return cls(upload.name, upload.data, hashlib.sha256(upload.data).hexdigest(), reading)

    @classmethod
    def unreadable(cls, upload: Upload, problem: Problem) -> "Document":
        return cls.of(upload, Reading(Kind.unreadable, problem))


class Unreadable(Exception):
    """Stops the reading of one file."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class ReaderFailed(Unreadable):
    """A worker process died, or ran out of time."""
