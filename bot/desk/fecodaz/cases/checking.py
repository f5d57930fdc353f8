"""`/revisar` and `escalafon check`: the verdict that these files would get, with nothing filed."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from sqlmodel import col, select

from bot.desk.conversation import CONVERSATION_LASTS, await_files
from bot.desk.fecodaz.cases.dossier import as_captioned, case_file, files_in
from bot.desk.fecodaz.cases.facts import load_case_facts
from bot.desk.fecodaz.cases.revision import outside_the_lock
from bot.desk.fecodaz.policy import policy_of
from bot.desk.pieces import keep_pieces, reading_of
from bot.desk.requests import Request
from bot.desk.work import Work
from bot.files.document import Document
from bot.messages import reporting as texts
from bot.messages.checklist import THE_THREE, checklist, problems_of
from bot.messages.reply import Button, Reply
from bot.messages.verdict import Occasion, verdict_reply
from core.fecodaz.decide import decide
from core.fecodaz.dossier import Dossier, Part
from core.fecodaz.same_tournament import Likeness, likeness
from storage import people
from storage.inbox import Message, Piece

COMMAND = "/revisar"


def verdict_if_filed(work: Work, part: Part, sender: str | None, in_chat: bool = False) -> Reply:
    tables = [file.crosstable for file in part.files if file.crosstable]
    crowded = any(likeness(tables[0], table) is not Likeness.SAME for table in tables[1:])
    dossier = Dossier([replace(part, crowded=crowded, sender=sender or "")])
    outcome = decide(load_case_facts(work, None, dossier, sender, filed=False), policy_of(work.db)).outcome
    return verdict_reply(work.say, outcome, Occasion(None, work.settings.mail.address, in_chat=in_chat))


def check_files(
    work: Work, documents: Sequence[Document], text: str, sent: datetime, sender: str | None = None
) -> Reply:
    part = Part(sent, files_in(as_captioned(documents, text, in_chat=False)), text)
    return outside_the_lock(work, verdict_if_filed, part, sender)


def check(work: Work, request: Request) -> Reply:
    asker, say = request.asker, work.say
    sender = asker.address
    if asker.account is None or request.message is None:
        return check_files(
            work, request.documents, f"{request.args}\n{request.body}", request.sent_at, sender
        )
    talk = people.conversation(work.db, asker.account)
    under_way = (
        talk.draft == COMMAND and talk.draft_since and request.sent_at - talk.draft_since < CONVERSATION_LASTS
    )
    if not under_way or not (request.documents or request.args):
        await_files(work, request.message, COMMAND)
    documents = as_captioned(request.documents, request.args, in_chat=True)
    for piece in keep_pieces(work, request.message, documents):
        piece.loose = False  # so that no report takes it
    gathered = _gathered(work, request.message)
    files = [case_file(piece.name, piece.sha256, reading_of(work, piece)) for piece, _ in gathered]
    kinds = {piece.kind for piece, _ in gathered}
    if kinds >= set(THE_THREE) or (files and not request.documents):
        await_files(work, request.message, None)
        text = "\n".join([*(message.text for _, message in gathered), request.args])
        return outside_the_lock(work, verdict_if_filed, Part(request.sent_at, files, text), sender, True)
    problems = problems_of(say, [(each.name, each.reading) for each in documents], work.settings.mail.address)
    buttons = [Button(say(texts.CHECK_NOW), f"{COMMAND} {say(texts.NOW)}")] if files else []
    return checklist(
        say, say(texts.CHECK_ONLY), kinds, problems, [*buttons, Button(say(texts.FILE_INSTEAD), "/reportar")]
    )


def _gathered(work: Work, latest: Message) -> Sequence[tuple[Piece, Message]]:
    """The files of this chat since the check began."""
    assert latest.account is not None
    first = people.conversation(work.db, latest.account).draft_message or latest.id
    query = select(Piece, Message).join(Message).where(Message.account == latest.account, Message.id >= first)
    return work.db.exec(query.order_by(col(Piece.id))).all()
