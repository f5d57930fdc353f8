"""Mail that no person wrote and nobody should answer: bounces, auto-replies and lists (RFC 3834)."""

import re
from email.message import Message

from mail.message import MESSAGE_ID
from mail.mime import children, content, header_text, to_text

_ROBOT_HEADERS = ("List-Id", "List-Post", "List-Unsubscribe", "X-Autoreply", "X-Autorespond")
_ROBOT_VALUES = {
    "Auto-Submitted": re.compile(r"(?!no\b)\w", re.I),
    "Precedence": re.compile(r"bulk|list|junk|auto[_-]reply", re.I),
    "Return-Path": re.compile(r"<\s*>"),
    "X-Apple-Action": re.compile(r"vacation", re.I),
}
_ROBOT_SUBJECT = re.compile(
    r"\W*(?:auto(?:matic)?[ -]?(?:reply|response)|out of (?:the )?office|respuesta autom[aá]tica"
    r"|auto-?r?respuesta|(?:fuera|ausente) de (?:la )?oficina|(?:undeliverable|no se puede entregar):)",
    re.I,
)
_NO_REPLY = re.compile(r"(?:no|do[._-]?not)[._-]?(?:reply|responder)[@+._-]")
_DAEMON = re.compile(r"(?:mailer-daemon|postmaster)(?:@|$)")
_NOT_A_FAILURE = re.compile(r"delay|warning|retras|demora|\((?:success|relay)\)", re.I)
_RETURNED_ID = re.compile(rf"^[> \t]{{0,9}}Message-ID:\s{{0,9}}({MESSAGE_ID.pattern})", re.I | re.M)


def is_automatic(headers: Message, sender: str) -> bool:
    return (
        is_delivery_notice(headers, sender)
        or any(name in headers for name in _ROBOT_HEADERS)
        or any(value.match(headers.get(name, "")) for name, value in _ROBOT_VALUES.items())
        or bool(_ROBOT_SUBJECT.match(header_text(headers.get("Subject", ""))))
        or bool(_NO_REPLY.match(sender))
    )


def is_delivery_notice(headers: Message, sender: str) -> bool:
    return (
        headers.get_content_type() == "multipart/report"
        or "X-Failed-Recipients" in headers
        or bool(_DAEMON.match(sender or headers.get("From", "").strip("<>").lower()))
    )


def bounced_ids(notice: Message, references: tuple[str, ...]) -> tuple[str, ...]:
    """The Message-IDs that a delivery notice gives up on. A delay or a read receipt has none."""
    if not _reports_failure(notice):
        return ()
    found: list[str] = []
    for part in notice.walk():
        if part.get_content_type() in ("message/rfc822", "message/global"):
            for returned in children(part):
                found += MESSAGE_ID.findall(returned.get("Message-ID", ""))
        elif part.get_content_type() in ("text/plain", "text/rfc822-headers"):
            found += _RETURNED_ID.findall(to_text(content(part)))
    return tuple(dict.fromkeys(found or references[:1]))


def _reports_failure(notice: Message) -> bool:
    parts = list(notice.walk())
    if any(part.get_content_type() == "message/disposition-notification" for part in parts):
        return False
    if actions := [part.get("Action", "").lower() for part in parts if "Action" in part]:
        return any(action.startswith("failed") for action in actions)
    return not _NOT_A_FAILURE.search(header_text(notice.get("Subject", "")))
