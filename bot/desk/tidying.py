"""Forgets what nothing needs any longer. Reports and their originals are kept for good."""

from datetime import timedelta

from sqlalchemy import String, cast
from sqlmodel import col, delete, select

from bot.desk.strangers import CHAT_BYTES_OVER
from bot.desk.work import Work
from storage import blobs, outbox, tallies
from storage.inbox import Channel, Message, Piece, Stage
from storage.people import Token

KEPT = timedelta(days=120)  # past the three months in which a report can still count


def tidy(work: Work) -> None:
    if tallies.since(work.db, "tidied", work.today):
        return
    tallies.add(work.db, "tidied", work.today)
    before = work.now - KEPT
    outbox.forget_finished(work.db, before)
    tallies.forget_before(work.db, work.today - CHAT_BYTES_OVER)
    work.db.exec(delete(Token).where(col(Token.expires_at) < before))
    never_linked = select(Message).where(
        Message.stage == Stage.HELD, Message.channel == Channel.TELEGRAM, Message.received_at < before
    )
    for message in work.db.exec(never_linked).all():
        _forget_files(work, message)


def _forget_files(work: Work, message: Message) -> None:
    """The same bytes stay if another message brought them too."""
    uploads, message.uploads, message.stage = message.uploads, [], Stage.IGNORED
    for sha256 in {upload["sha256"] for upload in uploads if "sha256" in upload}:
        listed = cast(col(Message.uploads), String).contains(sha256)
        users = (
            select(Piece.id).where(Piece.sha256 == sha256),
            select(Message.id).where(listed | (col(Message.raw) == sha256)),
        )
        if not any(work.db.exec(query).first() for query in users):
            blobs.forget(work.db, sha256)
