"""Mail to the fictional federation, as its provider would hand it over."""

import mimetypes
from collections.abc import Mapping
from datetime import UTC, datetime
from email import policy
from email.message import EmailMessage
from email.utils import parseaddr
from uuid import uuid4

AUTHSERV_ID = "mx.federacion.example"
DESK_ADDRESS = "elo@federacion.example"

# Folded at 78 columns, a long Message-ID in In-Reply-To would be encoded past recognition.
_WIRE = policy.SMTP.clone(max_line_length=998)


def letter(
    sender: str,
    *,
    to: str = DESK_ADDRESS,
    subject: str = "",
    text: str = "",
    files: Mapping[str, bytes] = {},
    date: datetime | None = None,
    replying_to: EmailMessage | None = None,
    verified: bool = True,
    headers: Mapping[str, str] | None = None,
) -> bytes:
    """`headers` are added below the usual ones, and replace those of the same name."""
    address = parseaddr(sender)[1]
    fields = {
        "Authentication-Results": _authentication_results(address, verified),
        "Return-Path": f"<{address}>",
        "From": sender,
        "To": to,
        "Subject": subject,
        "Date": date or datetime.now(UTC),
        "Message-ID": f"<{uuid4().hex}@correo.example>",
        **(_reply_fields(replying_to, subject) if replying_to is not None else {}),
        **(headers or {}),
    }
    message = EmailMessage()
    for name, value in fields.items():
        message[name] = value
    message.set_content(text)
    for name, data in files.items():
        maintype, subtype = (mimetypes.guess_type(name)[0] or "application/octet-stream").split("/")
        if maintype == "message":  # it may not be sent in base64, which keeps the bytes exact
            maintype, subtype = "application", "octet-stream"
        message.add_attachment(data, maintype=maintype, subtype=subtype, filename=name)
    return message.as_bytes(policy=_WIRE)


def _authentication_results(address: str, verified: bool) -> str:
    domain = address.rpartition("@")[2]
    outcome = "pass" if verified else "fail"
    return (
        f"{AUTHSERV_ID}; dkim={outcome} header.d={domain}; spf={outcome} smtp.mailfrom={address}; "
        f"dmarc={outcome} header.from={domain}"
    )


def _reply_fields(original: EmailMessage, subject: str) -> dict[str, str]:
    parent = str(original["Message-ID"]).strip()
    return {
        "Subject": subject or f"Re: {original.get('Subject', '').removeprefix('Re: ')}",
        "In-Reply-To": parent,
        "References": f"{original.get('References', '')} {parent}".strip(),
    }
