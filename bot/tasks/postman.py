"""Drains the outbox into the SMTP server."""

import asyncio
import logging
import mimetypes
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from typing import NamedTuple, NoReturn

from bot.desk import post, stuck
from bot.desk.work import Desk, Work
from bot.files.limits import MB
from bot.files.readers import ReaderFailed, Readers
from bot.messages.general import DESK_NAME
from bot.messages.render import as_html, as_text
from bot.tasks.accounts import smtp_account
from bot.tasks.pace import Bell, finishing, insist, log_failure, retry_in
from mail.errors import CutOff, describe
from mail.message import Attachment
from mail.outgoing import compose
from mail.smtp import Delivery, Sender
from storage import outbox
from storage.database import is_outage
from storage.inbox import Channel
from storage.outbox import Outgoing, Progress

log = logging.getLogger(__name__)

AT_A_TIME = 50
COMPOSED_APART_FROM = MB  # of files; in a thread, a larger mail would keep questions waiting
DEFERRED_FOR_AT_MOST = timedelta(days=3)


def _addresses(work: Work, recipients: list[str]) -> list[str]:
    named = (work.settings.mail.secretary if each == post.SECRETARY else each for each in recipients)
    return list(dict.fromkeys(filter(None, named)))


class _Envelope(NamedTuple):
    compose: Callable[[], bytes]
    enclosed_bytes: int
    recipients: list[str]


def _envelope(work: Work, row: Outgoing) -> _Envelope:
    reply, sender = post.stored_reply(work.db, row), work.settings.mail.address or ""
    addresses = _addresses(work, [row.address, *row.copies])
    mail = partial(
        compose,
        sender=sender,
        sender_name=work.say(DESK_NAME),
        to=addresses[:1],
        cc=addresses[1:],
        subject=reply.subject,
        text=as_text(reply),
        html=as_html(reply, work.settings.language, sender),
        message_id=row.message_id,
        date=min(row.created_at, work.now).astimezone(work.say.zone),
        references=row.parents,
        headers=reply.headers,
        attachments=[
            Attachment(each.name, mimetypes.guess_type(each.name)[0] or "", each.data) for each in reply.files
        ],
    )
    return _Envelope(mail, sum(len(each.data) for each in reply.files), _addresses(work, row.remaining))


def _record(work: Work, id: int, delivery: Delivery) -> None:
    row = work.db.get_one(Outgoing, id)
    row.attempts += 1
    hopeless = row.attempts > outbox.ATTEMPTS_IN_LINE and work.now - row.created_at > DEFERRED_FOR_AT_MOST
    failed = delivery.refused | (delivery.deferred if hopeless else {})
    row.remaining = [address for address in delivery.deferred if address not in failed]
    row.parts_sent = int(set(_addresses(work, [row.address])).isdisjoint(row.remaining))
    row.next_at = work.now + retry_in(row.attempts)
    row.error = "; ".join((failed | delivery.deferred).values()) or None
    if not row.remaining:
        row.progress = Progress.FAILED if failed else Progress.SENT
    for address, reason in failed.items():
        log.warning("Mail %d was refused for one recipient: %s", id, reason)
        stuck.report_undelivered(work, row, address)


class Postman:
    """An outage of the server or the account ends `run`, and costs no mail an attempt."""

    def __init__(self, desk: Desk, readers: Readers) -> None:
        self.bell = Bell()
        self._desk, self._readers, self._sender = desk, readers, Sender(smtp_account(desk.settings))

    async def run(self) -> NoReturn:
        try:
            while True:
                rows = await self._desk.read(
                    lambda work: outbox.due(work.db, Channel.MAIL, work.now, AT_A_TIME)
                )
                for row in rows:
                    await finishing(self._send(row))
                if not rows:
                    await self.bell.wait()
        finally:
            await self._sender.close()

    async def _send(self, row: Outgoing) -> None:
        delivery = await self._deliver(row)
        await insist(self._desk, lambda work: _record(work, row.id, delivery))

    async def _composed(self, row: Outgoing) -> tuple[bytes, list[str]]:
        envelope = await self._desk.read(partial(_envelope, row=row))
        run = self._readers.call if envelope.enclosed_bytes >= COMPOSED_APART_FROM else asyncio.to_thread
        return await run(envelope.compose), envelope.recipients

    async def _deliver(self, row: Outgoing) -> Delivery:
        try:
            raw, recipients = await self._composed(row)
        except ReaderFailed as error:
            log_failure(f"Composing mail {row.id}", error)
            return Delivery(deferred=dict.fromkeys(row.remaining, describe(error)))
        except Exception as error:
            if is_outage(error):
                raise
            log_failure(f"Composing mail {row.id}", error)
            return Delivery(refused={row.address: describe(error)})
        if not recipients:
            return Delivery()
        try:
            return await self._sender.send(raw, self._desk.settings.mail.address or "", recipients)
        except CutOff as error:
            log_failure(f"Sending mail {row.id}", error)
            return Delivery(deferred=dict.fromkeys(recipients, error.reason))
