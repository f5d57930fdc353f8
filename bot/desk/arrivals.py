"""Store first: a message is committed, with its send time, before anything is read in it."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlmodel import select

from bot.desk import post, strangers
from bot.desk.work import Work
from bot.files.document import Problem, Upload
from bot.files.limits import MB
from bot.messages import access as texts
from bot.messages.reply import plain
from mail.incoming import read_headers
from mail.mailbox import Fetched
from mail.verification import is_verified
from storage import blobs, inbox, people, tallies
from storage.inbox import Channel, Message, Stage

DATE_HEADER_BELIEVED = timedelta(minutes=15)
DATE_HEADER_HEARD = timedelta(hours=48)


@dataclass(frozen=True)
class Lost:
    """A file that a channel could not hand over."""

    name: str
    problem: Problem


@dataclass(frozen=True)
class ChatMessage:
    key: str
    raw: bytes
    account: int
    chat: int
    name: str
    sent_at: datetime
    text: str
    quoted: str = ""  # the text of the message that this one answers
    album: str | None = None
    files: Sequence[Upload | Lost] = ()
    original: str | None = None  # of an edit: the key of the message as it was first sent


def send_time(header: datetime | None, arrived: datetime) -> tuple[datetime, datetime | None]:
    """When a mail counts as sent (3.14), and the earlier time that its header claims, if an officer might credit it."""
    if header is None or header > arrived or arrived - header > DATE_HEADER_HEARD:
        return arrived, None
    return (header, None) if arrived - header <= DATE_HEADER_BELIEVED else (arrived, header)


def _listed(work: Work, files: Sequence[Upload | Lost]) -> list[dict[str, str]]:
    return [
        {"name": file.name, "sha256": blobs.keep(work.db, file.data)}
        if isinstance(file, Upload)
        else {"name": file.name, "problem": file.problem}
        for file in files
    ]


def store_mail(work: Work, fetched: Fetched) -> None:
    key = blobs.digest(fetched.raw)
    if inbox.is_known(work.db, key):
        return
    headers = read_headers(fetched.raw)
    sent_at, claimed_at = send_time(headers.date, fetched.arrived)
    work.db.add(
        Message(
            key=key,
            channel=Channel.MAIL,
            raw=blobs.keep(work.db, fetched.raw),
            uploads=_listed(
                work, [Lost(headers.subject, Problem.mail_too_large)] if fetched.too_large else []
            ),
            sender=headers.sender,
            sender_name=headers.sender_name,
            verified=is_verified(headers, work.settings.mail.authserv_id),
            external_id=headers.message_id,
            parents=list(headers.references),
            subject=headers.subject,
            sent_at=sent_at,
            claimed_at=claimed_at,
            received_at=work.now,
        )
    )


def _admits_stranger(work: Work, sent: ChatMessage) -> bool:
    """Anyone can open a chat, so what an unlinked one may store is capped."""
    size = sum(len(file.data) for file in sent.files if isinstance(file, Upload))
    if strangers.count_chat_message(work, sent.account) > strangers.CHAT_MESSAGES_A_DAY:
        refusal = work.say(texts.UNLINKED_TOO_MANY, limit=strangers.CHAT_MESSAGES_A_DAY)
    elif size and not strangers.make_room(work, sent.account, size):
        refusal = work.say(texts.UNLINKED_NO_ROOM, megabytes=strangers.CHAT_BYTES // MB)
    else:
        return True
    if tallies.add(work.db, f"refusals to chat {sent.account}", work.today) <= strangers.REPLIES_A_DAY:
        post.chat(work, sent.chat, plain(refusal, ok=False))
    return False


def _keys_edited(work: Work, sent: ChatMessage) -> list[str]:
    """For an edit, the keys of the message's earlier versions, and of the message that took its album's files."""
    versions = inbox.versions(work.db, sent.original) if sent.original else []
    gatherers = [inbox.gatherer_of(work.db, each) for each in versions if each.album]
    return list(dict.fromkeys(each.key for each in (*versions, *gatherers) if each))


def store_chat(work: Work, sent: ChatMessage) -> None:
    """The parts of an album are gathered on the first, so that they get one answer."""
    if inbox.is_known(work.db, sent.key):
        return
    person = people.by_account(work.db, sent.account)
    if person is None and not _admits_stranger(work, sent):
        return
    message = Message(
        key=sent.key,
        channel=Channel.TELEGRAM,
        raw=blobs.keep(work.db, sent.raw),
        uploads=_listed(work, sent.files),
        sender=person.address if person else "",
        sender_name=sent.name,
        verified=True,
        account=sent.account,
        chat=sent.chat,
        album=sent.album,
        parents=[*filter(None, [sent.quoted]), *_keys_edited(work, sent)],
        text=sent.text,
        sent_at=sent.sent_at,
        received_at=work.now,
    )
    waiting = select(Message).where(
        Message.stage == Stage.NEW, Message.chat == sent.chat, Message.album == sent.album
    )
    if sent.album and (first := work.db.exec(waiting).first()):
        first.uploads = [*first.uploads, *message.uploads]
        first.text = f"{first.text}\n{message.text}".strip()
        first.received_at = work.now
        message.stage, message.uploads = Stage.DONE, []
    elif sent.original and not (sent.text or sent.files):  # a caption was removed
        message.stage = Stage.DONE
    work.db.add(message)
    work.db.flush()


def store_vouched(
    work: Work, sender: str, uploads: Sequence[Upload], text: str, sent_at: datetime
) -> Message:
    """A report that the operator files. It is decided in this same transaction."""
    message = Message(
        key=uuid.uuid4().hex,
        channel=Channel.CLI,
        stage=Stage.DONE,
        uploads=_listed(work, uploads),
        sender=sender,
        verified=True,
        text=text,
        sent_at=sent_at,
        received_at=work.now,
    )
    work.db.add(message)
    work.db.flush()
    return message
