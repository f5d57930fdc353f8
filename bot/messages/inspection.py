"""What was read in one file."""

from collections.abc import Sequence
from typing import Any

from bot.files.document import Document, Kind
from bot.messages.checklist import problem_line
from bot.messages.defects import DEFECTS
from bot.messages.reply import Block, Bullets, Paragraph, Reply
from bot.messages.text import Text, Voice
from core.formats.defects import Defect
from mail.message import Mail

TRF = Text(
    "{file}: cuadro TRF «{name}», {players:jugador|jugadores}, {rounds:ronda|rondas}, {played_games:partida jugada|partidas jugadas}.",
    "{file}: TRF crosstable “{name}”, {players:player|players}, {rounds:round|rounds}, {played_games:game played|games played}.",
)
DATES = Text("Del {start:date} al {end:date}.", "From {start:date} to {end:date}.")
PGN = Text(
    "{file}: PGN, {games:partida|partidas}, {legal_games:number} con todas sus jugadas legales, {plies:media jugada|medias jugadas}.",
    "{file}: PGN, {games:game|games}, {legal_games:number} with every move legal, {plies:ply|plies}.",
)
RECEIPT = Text("{file}: recibo por {amount:money}.", "{file}: a receipt for {amount:money}.")
UNREAD_RECEIPT = Text(
    "{file}: se toma como recibo, pero no se pudo leer su valor.",
    "{file}: taken as a receipt, but its amount could not be read.",
)
PAYEE = Text("Beneficiario: «{payee}».", "Payee: “{payee}”.")
OTHER = Text("{file}: no sirve para un reporte.", "{file}: of no use in a report.")
MAIL = Text(
    "{file}: correo de {sender}, «{subject}», con {count:adjunto|adjuntos}.",
    "{file}: a mail from {sender}, “{subject}”, with {count:attachment|attachments}.",
)
AUTOMATIC = Text(
    "Es automático (un rebote, una respuesta automática o una lista), y no se le responde.",
    "It is automatic (a bounce, an auto-reply or a list's), and gets no answer.",
)


def _defects(say: Voice, defects: Sequence[Defect]) -> list[dict[str, Any]]:
    return [
        {
            "code": each.code,
            "line": each.line,
            "blocking": each.blocking,
            "message": say(DEFECTS[each.code], **each.facts | {"line": each.line}),
        }
        for each in defects
    ]


def _read_in(say: Voice, document: Document) -> tuple[str, dict[str, Any]]:
    reading, file = document.reading, document.name
    facts: dict[str, Any] = {"file": file, "kind": reading.kind, "defects": []}
    if table := reading.crosstable:
        facts |= {
            "name": table.name,
            "start": table.start,
            "end": table.end,
            "defects": _defects(say, table.defects),
        }
        facts |= {"players": len(table.entrants), "rounds": table.rounds, "played_games": table.played_games}
        return say(TRF, **facts) + (" " + say(DATES, **facts) if table.start and table.end else ""), facts
    if pgn := reading.pgn:
        facts |= {
            "games": len(pgn.games),
            "legal_games": pgn.legal_games,
            "plies": pgn.plies,
            "defects": _defects(say, pgn.all_defects),
        }
        return say(PGN, **facts), facts
    if receipt := reading.receipt:
        facts |= {"amount": receipt.amount, "date": receipt.day, "reference": receipt.reference}
        facts |= {"payee": receipt.payee, "account": receipt.account}
        line = say(RECEIPT if receipt.amount else UNREAD_RECEIPT, **facts)
        return line + (" " + say(PAYEE, **facts) if receipt.payee else ""), facts
    if reading.problem:
        facts["defects"] = [
            {
                "code": f"file.{reading.problem}",
                "line": None,
                "blocking": True,
                "message": problem_line(say, file, reading.problem, None),
            }
        ]
    return say(OTHER, **facts), facts


def files_inspected(say: Voice, documents: Sequence[Document]) -> Reply:
    """An archive gives several."""
    read = [_read_in(say, document) for document in documents]
    blocks: list[Block] = []
    for line, facts in read:
        blocks.append(Paragraph(line, strong=True))
        blocks += [Bullets([defect["message"] for defect in facts["defects"]])] if facts["defects"] else []
    files = [facts for _, facts in read]
    data = (
        files[0]
        if len(files) == 1
        else {
            "kind": "archive",
            "files": files,
            "defects": [each for file in files for each in file["defects"]],
        }
    )
    return Reply(
        "",
        blocks,
        data=data,
        ok=any(each.reading.kind in (Kind.trf, Kind.pgn, Kind.receipt) for each in documents),
    )


def mail_inspected(say: Voice, file: str, mail: Mail) -> Reply:
    names = [attachment.name for attachment in mail.attachments]
    lead = say(MAIL, file=file, sender=mail.sender, subject=mail.subject, count=len(names))
    attachments = [{"name": each.name, "bytes": len(each.data)} for each in mail.attachments]
    data = {
        "kind": "mail",
        "defects": [],
        "automatic": mail.automatic,
        "from": mail.sender,
        "subject": mail.subject,
        "attachments": attachments,
    }
    return Reply(
        lead,
        [Paragraph(lead, strong=True), Bullets([*names, *([say(AUTOMATIC)] if mail.automatic else [])])],
        data=data,
    )
