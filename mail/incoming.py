"""Raw mail to a `Mail`. No input makes these functions raise."""

import re
from dataclasses import replace
from datetime import UTC, datetime
from email.message import Message
from email.utils import getaddresses, parsedate_to_datetime

from mail.automatic import bounced_ids, is_automatic, is_delivery_notice
from mail.body import read_body
from mail.message import MESSAGE_ID, Attachment, Mail
from mail.mime import TooComplex, header_text, parse, parse_headers

__all__ = ["Attachment", "Mail", "looks_like_mail", "read_headers", "read_mail"]

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[\w.-]{1,255}")
_COMMENT = re.compile(r"(?<!\S)\([^()]*\)")
_TELLING_HEADERS = ("From", "To", "Subject", "Date", "Message-ID", "Received", "MIME-Version", "Return-Path")


def read_mail(raw: bytes) -> Mail:
    headers = parse_headers(raw)
    mail = _from_headers(headers)
    try:
        message = parse(raw)
        if is_delivery_notice(headers, mail.sender):
            # Its text and files are a machine's, or our own coming back.
            return replace(mail, bounced_ids=bounced_ids(message, mail.references))
        body = read_body(message)
    except (TooComplex, LookupError, TypeError, ValueError):  # `email` raises these on broken parameters
        return replace(mail, unreadable=True)
    return replace(mail, text=body.text, links=body.links, attachments=body.attachments)


def read_headers(raw: bytes) -> Mail:
    """Like `read_mail`, without the text, links, attachments and `bounced_ids`."""
    return _from_headers(parse_headers(raw))


def looks_like_mail(data: bytes) -> bool:
    headers = parse_headers(data)
    telling = sum(name in headers for name in _TELLING_HEADERS)
    return telling >= 3 or (telling == 2 and "@" in headers.get("From", ""))


def _from_headers(headers: Message) -> Mail:
    senders = _addresses(headers.get("From", ""))
    is_single = len(senders) == 1 and len(headers.get_all("From", [])) == 1
    sender, name = senders.popitem() if is_single else ("", "")
    parents = _ids(headers.get("In-Reply-To", "")) + _ids(headers.get("References", ""))[::-1]
    return Mail(
        sender=sender,
        sender_name=header_text(name),
        recipients=tuple(_addresses(headers.get("To", "")) | _addresses(headers.get("Cc", ""))),
        subject=header_text(headers.get("Subject", "")),
        message_id=next(iter(_ids(headers.get("Message-ID", ""))), ""),
        references=tuple(dict.fromkeys(parents)),
        date=_date(headers.get("Date", "")),
        automatic=is_automatic(headers, sender),
        authentication=headers.get("Authentication-Results"),
    )


def _addresses(value: str) -> dict[str, str]:
    """Names by address. Encoded words stay encoded here, so that a name cannot pass for an address."""
    try:
        pairs = getaddresses([value])
    except RecursionError:  # nested comments
        return {}
    return {address.lower(): name for name, address in pairs if _ADDRESS.fullmatch(address)}


def _ids(value: str) -> list[str]:
    return MESSAGE_ID.findall(_COMMENT.sub(" ", header_text(value)))


def _date(value: str) -> datetime | None:
    try:
        date = parsedate_to_datetime(value)
        if date.tzinfo is None:  # -0000 means UTC; with no zone at all the instant is unknown
            return date.replace(tzinfo=UTC) if "-0000" in value else None
        date.astimezone(UTC)  # overflows at the ends of the calendar
    except (ValueError, OverflowError, IndexError):
        return None
    return date
