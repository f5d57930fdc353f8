"""The text, links and files in a tree of MIME parts."""

import mimetypes
import re
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import Message
from urllib.parse import unquote

from mail.html_text import html_to_text
from mail.message import Attachment
from mail.mime import children, content, file_name, header_text, to_text
from mail.quoting import links_in, own_text, without_hrefs

MAX_TEXT = 1_000_000  # characters of plain text, and of HTML, that are read in one mail

_SIGNATURES = {"application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature"}
_CID = re.compile(r"cid:([^\s\"'<>)]+)", re.I)
_SOFT_BREAK = re.compile(r"(?<!^--) \r?\n(?!>|\r?\n)", re.M)


@dataclass(frozen=True)
class Body:
    text: str
    links: tuple[str, ...]
    attachments: tuple[Attachment, ...]


def read_body(message: Message) -> Body:
    """Mails forwarded as attachments add their text and files to those of the outer one."""
    texts: list[str] = []
    links: list[str] = []
    attachments: list[Attachment] = []
    room = MAX_TEXT
    for mail in _mails(message):
        parts = list(_leaves(mail))
        subject = header_text(mail.get("Subject", ""))
        plain, html = _text_of(parts, "text/plain"), _text_of(parts, "text/html")
        written = own_text(plain[:room], subject), own_text(html_to_text(html[:room]), subject)
        room = max(0, room - max(len(plain), len(html)))
        texts.append(without_hrefs(written[0] if plain.strip() else written[1]).strip())
        links += links_in("\n".join(written))
        shown = {unquote(cid) for cid in _CID.findall(html)}
        attachments += (_attachment(part, shown) for part in parts if _is_file(part))
    return Body("\n\n".join(filter(None, texts)), tuple(dict.fromkeys(links)), tuple(attachments))


def _mails(message: Message) -> Iterator[Message]:
    yield message
    for part in _leaves(message):
        if not _is_encoded_mail(part):
            for forwarded in children(part):
                yield from _mails(forwarded)


def _leaves(part: Message) -> Iterator[Message]:
    if part.get_content_maintype() == "multipart" and part.is_multipart():
        for child in children(part):
            yield from _leaves(child)
    else:
        yield part


def _is_encoded_mail(part: Message) -> bool:
    """The standard forbids a mail in base64, so the parser takes its encoded lines for a body."""
    return part.is_multipart() and part.get("Content-Transfer-Encoding", "").lower() == "base64"


def _is_text(part: Message) -> bool:
    return (
        part.get_content_type() in ("text/plain", "text/html")
        and part.get_content_disposition() != "attachment"
        and not file_name(part)
    )


def _is_file(part: Message) -> bool:
    if part.is_multipart():
        return _is_encoded_mail(part)
    return not _is_text(part) and part.get_content_type() not in _SIGNATURES


def _text_of(parts: list[Message], content_type: str) -> str:
    return "\n".join(
        _text(part) for part in parts if part.get_content_type() == content_type and _is_text(part)
    )


def _text(part: Message) -> str:
    text = to_text(content(part), part.get_content_charset()).lstrip("\ufeff")
    if str(part.get_param("format")).lower() != "flowed":
        return text
    return _SOFT_BREAK.sub("" if str(part.get_param("delsp")).lower() == "yes" else " ", text)


def _attachment(part: Message, shown: set[str]) -> Attachment:
    content_type = part.get_content_type()
    name = file_name(part) or "attachment" + (mimetypes.guess_extension(content_type) or "")
    embedded = part.get("Content-ID", "").strip("<>") in shown
    if _is_encoded_mail(part):
        part = children(part)[0]
        part["Content-Transfer-Encoding"] = "base64"
    return Attachment(name, content_type, content(part), embedded)
