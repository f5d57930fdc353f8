"""What the IMAP watcher needs from whoever keeps the mail."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Protocol

from mail.errors import MailUnavailable


@dataclass(frozen=True)
class Position:
    """A folder has been read up to `uid`. If its UIDs are renumbered, it is read again from `since`."""

    validity: int
    uid: int
    since: datetime


@dataclass(frozen=True)
class Fetched:
    raw: bytes = field(repr=False)  # the headers alone when `too_large`
    arrived: datetime
    size: int
    too_large: bool


class Mailbox(Protocol):
    async def position(self, folder: str, /) -> Position | None: ...

    async def move(self, folder: str, position: Position, /) -> None: ...

    async def store(self, folder: str, position: Position, fetched: Fetched, /) -> None:
        """Commit the mail and the position together. After an exception the mail is offered again."""

    async def caught_up(self, as_of: datetime, /) -> None:
        """Every folder has been read up to this instant."""

    async def failed(self, error: MailUnavailable, /) -> None: ...
