"""A mail as the rest of the program sees it."""

import re
from dataclasses import dataclass, field
from datetime import datetime

MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")


@dataclass(frozen=True)
class Attachment:
    name: str
    content_type: str
    data: bytes = field(repr=False)
    embedded: bool = False  # shown by Content-ID in the HTML, as logos and Apple Mail's photos are


@dataclass(frozen=True)
class Mail:
    """Message-IDs keep their angle brackets. A header that is absent or unreadable is empty."""

    sender: str = ""  # in lower case; empty when there is none, or several
    sender_name: str = ""
    recipients: tuple[str, ...] = ()  # To and Cc, in lower case
    subject: str = ""
    text: str = ""  # what the person wrote, without quoted history or signature
    links: tuple[str, ...] = ()
    message_id: str = ""
    references: tuple[str, ...] = ()  # nearest parent first
    date: datetime | None = None
    automatic: bool = False  # a bounce, an auto-reply or a list's mail
    bounced_ids: tuple[str, ...] = ()  # the mails whose delivery this one says has failed
    authentication: str | None = None  # the topmost Authentication-Results
    attachments: tuple[Attachment, ...] = ()
    unreadable: bool = False  # past a limit on its structure, so only the headers were read
