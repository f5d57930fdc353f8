"""Reads a case's messages, decisions and versions from the database."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.desk.pieces import reading_of
from bot.desk.subjects import bare_subject, is_reply
from bot.desk.work import Work
from bot.files.document import Document, Kind, Problem, Reading
from core.fecodaz.dossier import Aside, CaseFile, Dossier, Part
from core.fecodaz.findings import Code
from core.fecodaz.outcome import Outcome
from core.fecodaz.rulings import Ruling
from core.formats.captions import calls_it_something_else
from core.formats.crosstable import Crosstable
from core.formats.receipt import Receipt
from storage import cases
from storage.cases import Case
from storage.inbox import Message, Piece


def case_file(name: str, sha256: str, reading: Reading) -> CaseFile:
    return CaseFile(
        name,
        sha256,
        reading.crosstable,
        reading.pgn,
        reading.receipt,
        reading.problem,
        is_other_crosstable=reading.kind is Kind.crosstable_other,
        is_unreadable=reading.kind is Kind.unreadable,
    )


def files_in(documents: Iterable[Document]) -> list[CaseFile]:
    return [
        case_file(each.name, each.sha256, each.reading)
        for each in documents
        if each.reading.kind is not Kind.decoration
    ]


def as_captioned(documents: Sequence[Document], caption: str, in_chat: bool) -> Sequence[Document]:
    """An unread picture passes for a receipt, unless the words that came with it call it something else."""
    unread = [each for each in documents if each.reading.receipt == Receipt()]
    alone = len(unread) == len(documents)
    if not (unread and calls_it_something_else(caption, alone=alone, of_all_files=not in_chat)):
        return documents
    other = Reading(Kind.other, Problem.called_otherwise)
    return [replace(each, reading=other) if each in unread else each for each in documents]


def part_of(message: Message, files: Sequence[CaseFile]) -> Part:
    return Part(
        message.sent_at,
        files,
        message.text,
        bare_subject(message.subject),
        is_reply(message.subject),
        tuple(message.links),
        message.claimed_at,
        message.sender,
        message.verified,
    )


def stored_part(work: Work, message: Message, pieces: Iterable[Piece]) -> Part:
    files = [case_file(piece.name, piece.sha256, reading_of(work, piece)) for piece in pieces]
    return replace(part_of(message, files), message_id=message.id)


def dossier_of(work: Work, case: Case) -> Dossier:
    pieces = cases.pieces_of(work.db, case.id)
    parts = [
        replace(
            stored_part(work, message, [piece for piece in pieces if piece.message_id == message.id]),
            crowded=link.crowded,
            aside=Aside(link.aside) if link.aside else None,
        )
        for message, link in cases.messages_of(work.db, case.id)
    ]
    return Dossier(
        [part for part in parts if part.aside is not Aside.REFUSED],
        [
            Ruling(each.kind, each.at, each.facts, each.reason, each.id)
            for each in cases.decisions_of(work.db, case.id)
        ],
        [part for part in parts if part.aside is Aside.REFUSED],
    )


def crosstables_of(work: Work, case: Case) -> list[Crosstable]:
    """Its crosstable, and then that of a correction that waits."""
    latest = {aside: piece for piece, aside in cases.pieces_of_kind(work.db, case.id, Kind.trf)}
    pieces = [latest[aside] for aside in (None, Aside.WAITING) if aside in latest]
    return [table for piece in pieces if (table := reading_of(work, piece).crosstable)]


@cache
def _outcomes() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)


def _with_retired_codes(outcome: dict[str, Any]) -> dict[str, Any]:
    for finding in outcome["findings"]:
        if finding["code"] not in tuple(Code):
            finding["facts"] = finding.get("facts", {}) | {"code": finding["code"]}
            finding["code"] = Code.RETIRED
    if correction := outcome.get("correction"):
        _with_retired_codes(correction)
    return outcome


def read_outcome(stored: str) -> Outcome:
    try:
        return _outcomes().validate_json(stored)
    except ValidationError:
        return _outcomes().validate_python(_with_retired_codes(json.loads(stored)))


def stored_outcome(outcome: Outcome) -> str:
    return _outcomes().dump_json(outcome, exclude_defaults=True).decode()


def outcome_of(work: Work, case: Case) -> Outcome:
    return read_outcome(cases.latest_outcome(work.db, case))
