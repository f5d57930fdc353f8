"""Which messages are about a report. People share the mailbox, so the rest is left alone."""

import re

from bot.desk.fecodaz.cases.first_pairing import is_first_pairing
from bot.desk.fecodaz.cases.placing import cases_named
from bot.desk.rulebook import Submission
from bot.desk.work import Work
from bot.files.document import Kind
from core.fecodaz.declarations import read_declarations
from core.names import fold
from storage import cases, people
from storage.inbox import Message

_ABOUT_A_REPORT = re.compile(
    r"\b(report|torneo|cuadro|pgn|trf|recibo|comprobante|consignacion|multa|tournament|crosstable|receipt)"
)
_SAYS_ATTACHED = re.compile(r"\b(adjunt|anex|remito|envio|attach|enclos)")
_COURTESY = re.compile(
    r"\b(gracias|agradezco|ok|listo|entendido|recibido|enterad[oa]|perfecto|saludos?|thanks?)\b"
)
LONGEST_COURTESY = 120


def promises_a_file(message: Message) -> bool:
    return bool(message.links or _SAYS_ATTACHED.search(fold(message.text)))


def _is_courtesy(text: str) -> bool:
    words = fold(text)
    return not words or ("?" not in text and len(words) <= LONGEST_COURTESY and bool(_COURTESY.search(words)))


def wants(work: Work, submission: Submission) -> bool:
    message, documents = submission.message, submission.documents
    kinds = {document.reading.kind for document in documents}
    if kinds & {Kind.trf, Kind.pgn} or any(
        each.name.lower().endswith((".trf", ".pgn", ".tunx", ".vegz")) for each in documents
    ):
        return True
    if submission.asker.is_arbiter and is_first_pairing(work, submission):
        return True
    words = fold(submission.text)
    person = people.by_address(work.db, message.sender)
    declared = read_declarations(submission.text if not message.parents else message.text)
    promised = promises_a_file(message)
    if any(
        case.owner == message.sender or (person and person.is_officer)
        for case in cases_named(work, message.parents, message.text, message.subject)
    ):
        asks = person is None or not person.is_officer
        return bool(documents or declared or promised or (asks and not _is_courtesy(message.text)))
    if person is None or not person.is_arbiter:
        return Kind.crosstable_other in kinds and bool(_ABOUT_A_REPORT.search(words))
    if Kind.crosstable_other in kinds or any(
        each.reading.receipt and each.reading.receipt.amount for each in documents
    ):
        return True
    if documents:
        return bool(_ABOUT_A_REPORT.search(words)) or (
            Kind.receipt in kinds and _owes_something(work, message.sender)
        )
    if declared and (message.chat or _owes_something(work, message.sender)):
        return True
    return bool(
        (_ABOUT_A_REPORT.search(words) and (promised or words.startswith("report")))
        or (message.chat and message.links)
    )


def _owes_something(work: Work, address: str) -> bool:
    return any(
        case.owner == address and (case.verdict == "incomplete" or case.correction_since)
        for case in cases.not_settled(work.db)
    )
