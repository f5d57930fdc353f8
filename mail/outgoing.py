"""Our own mail as bytes, ready for any SMTP server."""

import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from email import policy
from email.header import Header
from email.message import EmailMessage
from email.utils import format_datetime, quote
from urllib.parse import quote as percent_encode

from mail.message import MESSAGE_ID, Attachment
from mail.mime import one_line

MAX_REFERENCES = 20
MAX_FILE_NAME = 75  # characters, so that the encoded name fits on a header's line

# Headers are written already encoded and never refolded: the library would decode a user's
# "=?utf-8?q?=0A?=" into a line break, and turn a long Message-ID into encoded words.
_POLICY = policy.SMTP.clone(cte_type="7bit", refold_source="none")
_ADDRESS = re.compile(r"[A-Za-z0-9_.!#$%&'*+/=?^`{|}~-]+@[A-Za-z0-9_.-]+")
_FILE_TYPE = re.compile(r"(?!multipart/|message/)([\w.+-]+)/([\w.+-]+)", re.A | re.I)
_LONGEST_PLAIN = 200


def compose(
    *,
    sender: str,
    sender_name: str = "",
    to: Sequence[str],
    cc: Sequence[str] = (),
    subject: str,
    text: str,
    html: str | None = None,
    message_id: str,
    date: datetime,
    references: Sequence[str] = (),
    headers: Mapping[str, str] | None = None,
    attachments: Sequence[Attachment] = (),
) -> bytes:
    """Marked as automatic (RFC 3834). `references` has the nearest parent first."""
    parents = [found for found in map(_bracketed, references) if MESSAGE_ID.fullmatch(found)]
    fields = {
        "From": f"{_display_name(sender_name)} <{_address_list([sender])}>".strip(),
        "To": _address_list(to),
        "Cc": _address_list(cc),
        "Subject": _header_text("Subject", subject),
        "Date": format_datetime(date),
        "Message-ID": _bracketed(message_id),
        "In-Reply-To": parents[0] if parents else "",
        "References": "\n ".join(reversed(parents[:MAX_REFERENCES])),
        **{name: _header_text(name, value) for name, value in (headers or {}).items()},
        "Auto-Submitted": "auto-replied" if parents else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
    }
    message = _content(text, html, attachments)
    for name, value in fields.items():
        if value:
            message.set_raw(name, value)
    return message.as_bytes()


def wire_address(address: str) -> str | None:
    """The address in ASCII, or None when SMTP cannot carry it."""
    local, _, domain = address.strip().rpartition("@")
    try:
        encoded = f"{local}@{domain.encode('idna').decode()}"
    except UnicodeError:
        return None
    return encoded if _ADDRESS.fullmatch(encoded) else None


def _content(text: str, html: str | None, attachments: Sequence[Attachment]) -> EmailMessage:
    message = EmailMessage(_POLICY)
    message.set_content(text.encode(errors="replace").decode(), cte="quoted-printable")
    if html:
        message.add_alternative(
            html.encode(errors="replace").decode(), subtype="html", cte="quoted-printable"
        )
    for file in attachments:
        known = _FILE_TYPE.fullmatch(file.content_type)
        maintype, subtype = known.groups() if known else ("application", "octet-stream")
        message.add_attachment(file.data, maintype=maintype, subtype=subtype)
        *_, part = message.iter_parts()
        del part["Content-Disposition"]
        part.set_raw("Content-Disposition", f"attachment;\n {_file_parameter(file.name)}")
    return message


def _is_plain(text: str) -> bool:
    return text.isascii() and "=?" not in text and len(text) <= _LONGEST_PLAIN


def _header_text(name: str, value: str) -> str:
    text = one_line(value)
    return text if _is_plain(text) else Header(text, "utf-8", header_name=name).encode()


def _display_name(name: str) -> str:
    text = one_line(name)
    return f'"{quote(text)}"' if text and _is_plain(text) else _header_text("From", text)


def _file_parameter(name: str) -> str:
    text = one_line(name)[-MAX_FILE_NAME:]
    return (
        f'filename="{quote(text)}"'
        if _is_plain(text)
        else f"filename*=utf-8''{percent_encode(text, safe='')}"
    )


def _address_list(addresses: Sequence[str]) -> str:
    """An impossible address is left out here, and `Sender` reports it as refused."""
    return ",\n ".join(filter(None, map(wire_address, addresses)))


def _bracketed(message_id: str) -> str:
    return f"<{one_line(message_id).strip('<>')}>"
