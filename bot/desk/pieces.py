"""The files of a message, kept with what was read in them so that a case need not read them again."""

from collections.abc import Iterable
from functools import cache

from pydantic import TypeAdapter

from bot.desk.work import Work
from bot.files.document import Document, Kind, Problem, Reading, Upload
from core.fecodaz.dossier import deposit_key
from storage import blobs
from storage.blobs import BlobReading
from storage.inbox import Message, Piece

# Raise it whenever a Reading changes its shape or a reader its mind.
READER = 1


@cache
def _readings() -> TypeAdapter[Reading]:
    return TypeAdapter(Reading)


def _remembered(work: Work) -> dict[str, Reading]:
    remembered: dict[str, Reading] = work.db.info.setdefault("readings", {})
    return remembered


def keep_pieces(work: Work, message: Message, documents: Iterable[Document]) -> list[Piece]:
    pieces = []
    for document in documents:
        reading = document.reading
        if reading.kind is Kind.decoration:
            continue
        sha256 = blobs.keep(work.db, document.data)
        if reading.problem is None:
            stored = _readings().dump_json(reading, exclude_defaults=True).decode()
            work.db.merge(BlobReading(sha256=sha256, reader=READER, reading=stored))
            _remembered(work)[sha256] = reading
        piece = Piece(
            message_id=message.id,
            name=document.name,
            sha256=sha256,
            kind=reading.kind,
            problem=reading.problem,
        )
        if reading.receipt:
            piece.amount, piece.reference = reading.receipt.amount, reading.receipt.reference
            piece.deposit = deposit_key(reading.receipt, sha256)
        pieces.append(piece)
    work.db.add_all(pieces)
    work.db.flush()
    return pieces


def reading_of(work: Work, piece: Piece) -> Reading:
    if piece.problem:
        return Reading(Kind(piece.kind), Problem(piece.problem))
    remembered = _remembered(work)
    if piece.sha256 not in remembered:
        stored = work.db.get(BlobReading, piece.sha256)
        if stored and stored.reader == READER:
            remembered[piece.sha256] = _readings().validate_json(stored.reading)
        else:
            from bot.files.reading import read_upload

            remembered[piece.sha256] = read_upload(Upload(piece.name, blobs.load(work.db, piece.sha256)))[
                0
            ].reading
    return remembered[piece.sha256]
