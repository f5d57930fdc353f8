"""Puts replies in the outbox, in the transaction that decides them."""

import uuid
from collections.abc import Sequence
from dataclasses import asdict, replace
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlmodel import Session

from bot.desk import strangers
from bot.desk.work import Work
from bot.messages import access as texts
from bot.messages.reply import File, Paragraph, Reply, plain
from storage import outbox, people
from storage.inbox import Channel, Message
from storage.outbox import Outgoing
from storage.people import Person

# Stands for mail.secretary until the mail leaves, since a command may run without the service's settings.
SECRETARY = "secretary"
REPLY_PREFIX = "Re: "


def _queue(work: Work, channel: Channel, reply: Reply, **fields: Any) -> Outgoing:
    stored = asdict(replace(reply, files=(), unabridged=(), data={}))
    stored["files"] = [
        {"name": file.name, "sha256": outbox.enclose(work.db, file.data, work.now)} for file in reply.files
    ]
    domain = (work.settings.mail.address or "escalafon.invalid").rpartition("@")[2]
    message_id = f"<{uuid.uuid4().hex}@{domain}>"
    row = Outgoing(
        channel=channel, reply=stored, message_id=message_id, created_at=work.now, next_at=work.now, **fields
    )
    work.db.add(row)
    return row


@cache
def _replies() -> TypeAdapter[Reply]:
    return TypeAdapter(Reply)


def stored_reply(db: Session, row: Outgoing) -> Reply:
    files = [File(file["name"], outbox.enclosed(db, file["sha256"])) for file in row.reply["files"]]
    return replace(_replies().validate_python(row.reply | {"files": []}), files=files)


def mail(
    work: Work, address: str, reply: Reply, *, copies: Sequence[str] = (), after: Message | None = None
) -> Outgoing:
    """With `after`, a mail in that one's thread. Mail programs split a thread whose subject changes."""
    parents: list[str] = []
    if after and after.channel == Channel.MAIL:
        parents = [parent for parent in (after.external_id, *after.parents) if parent]
        if subject := after.subject.strip():
            replied = subject.lower().startswith(REPLY_PREFIX.lower())
            reply = replace(reply, subject=subject if replied else REPLY_PREFIX + subject)
    if copies and not strangers.may_copy(work):
        copies = ()
    if after and strangers.count_reply(work, address) == strangers.REPLIES_A_DAY:
        last = Paragraph(work.say(texts.LAST_REPLY_TODAY, limit=strangers.REPLIES_A_DAY))
        reply = replace(reply, blocks=[*reply.blocks, last])
    recipients = [address, *copies]
    return _queue(
        work, Channel.MAIL, reply, address=address, copies=list(copies), remaining=recipients, parents=parents
    )


def chat(work: Work, chat_id: int, reply: Reply, *, fallback: str = "") -> Outgoing:
    """If Telegram will not deliver it, it is mailed to `fallback`."""
    return _queue(work, Channel.TELEGRAM, reply, chat=chat_id, address=fallback)


def is_flooded(work: Work, address: str) -> bool:
    """Anyone can write a From line, so mail that nobody known has asked for is capped."""
    return strangers.has_had_enough(work, address)


def answer(work: Work, message: Message, reply: Reply, *, copies: Sequence[str] = ()) -> Outgoing | None:
    """By the way that the message came. The command line prints its own answers."""
    if message.chat is not None:
        return chat(work, message.chat, reply, fallback=message.sender)
    if message.channel == Channel.CLI or not message.sender or is_flooded(work, message.sender):
        return None
    return mail(work, message.sender, reply, copies=copies, after=message)


def tell(work: Work, person: Person, reply: Reply) -> Outgoing:
    if person.account is not None:
        return chat(work, person.account, reply, fallback=person.address)
    return mail(work, person.address, reply)


def tell_officers(work: Work, reply: Reply) -> list[Outgoing]:
    """The Secretaría General hears while no officer has been named."""
    notices = strangers.count_notice(work)
    if notices > strangers.NOTICES_A_DAY + 1:
        return []
    if notices > strangers.NOTICES_A_DAY:
        _to_officers(work, plain(work.say(texts.NO_MORE_NOTICES_TODAY, limit=strangers.NOTICES_A_DAY)))
        return []
    return _to_officers(work, reply)


def _to_officers(work: Work, reply: Reply) -> list[Outgoing]:
    return [tell(work, officer, reply) for officer in people.officers(work.db)] or [
        mail(work, SECRETARY, reply)
    ]
