"""What the stand-in Telegram remembers: chats, files and the updates that the bot has not confirmed."""

import asyncio
import mimetypes
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count, islice

from bot.demo.telegram_limits import ApiError, Json


@dataclass(frozen=True)
class Received:
    """A message from the bot as its reader sees it. `at` is a reading of `time.perf_counter`."""

    message_id: int
    text: str
    html: str
    buttons: dict[str, str]
    file_name: str | None = None
    file_data: bytes | None = field(default=None, repr=False)
    at: float = field(default_factory=time.perf_counter)
    edited: bool = False


@dataclass(frozen=True)
class File:
    name: str
    data: bytes = field(repr=False)
    size: int


class Chat:
    def __init__(self, description: Json) -> None:
        self.description = description
        self.messages: dict[int, Json] = {}
        self.from_bot: dict[int, Received] = {}
        self.received: list[Received] = []
        self.readers: list[asyncio.Queue[Received]] = []
        self.blocked = False

    def post(
        self, author: Json, content: Json, at: datetime | None = None, reply_to: int | None = None
    ) -> Json:
        number = len(self.messages) + 1
        message = {"message_id": number, "date": unix_time(at), "chat": self.description, "from": author}
        if reply_to is not None:
            message["reply_to_message"] = without(self.messages[reply_to], "reply_to_message")
        self.messages[number] = message | content
        return self.messages[number]

    def amend(self, number: int, content: Json, *dropped: str, at: datetime | None = None) -> Json:
        # A new object, since an update that still waits holds the old one.
        self.messages[number] = (
            without(self.messages[number], *dropped) | content | {"edit_date": unix_time(at)}
        )
        return self.messages[number]

    def deliver(self, message: Received) -> None:
        self.from_bot[message.message_id] = message
        self.received.append(message)
        for reader in self.readers:
            reader.put_nowait(message)


class Updates:
    def __init__(self) -> None:
        self.pending: deque[Json] = deque()
        self.allowed: list[str] = []
        self._numbers = count(700_001)
        self._poll: asyncio.Future[ApiError | None] | None = None

    def push(self, kind: str, content: Json) -> None:
        if not self.allowed or kind in self.allowed:
            self.pending.append({"update_id": next(self._numbers), kind: content})
            self.end_poll()

    def end_poll(self, error: ApiError | None = None) -> bool:
        """Answer the long poll that is waiting, and tell whether there was one."""
        if self._poll is None or self._poll.done():
            return False
        self._poll.set_result(error)
        return True

    async def fetch(self, offset: int, limit: int, seconds: float) -> list[Json]:
        self.end_poll(ApiError(409))
        self._confirm(offset)
        if not self.pending and seconds > 0:
            self._poll = asyncio.get_running_loop().create_future()
            with suppress(TimeoutError):
                if error := await asyncio.wait_for(self._poll, seconds):
                    raise error
        return list(islice(self.pending, limit))

    def _confirm(self, offset: int) -> None:
        if offset < 0 and self.pending:
            offset += self.pending[-1]["update_id"] + 1
        while self.pending and self.pending[0]["update_id"] < offset:
            self.pending.popleft()


class State:
    def __init__(self) -> None:
        self.updates = Updates()
        self.chats: dict[int, Chat] = {}
        self.files: dict[str, File] = {}
        self.menus: dict[str, dict[str, str]] = {}
        self.button_presses: dict[str, asyncio.Queue[str]] = {}
        self.inline_queries: dict[str, asyncio.Queue[list[Json]]] = {}
        self._numbers = count(1)

    def new_id(self) -> str:
        return str(next(self._numbers))

    def document(self, file: File) -> Json:
        kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
        return {"document": {**self._store(file), "file_name": file.name, "mime_type": kind}}

    def photo(self, file: File) -> Json:
        """As in Telegram, the smallest size comes first. Only the last one holds the picture."""
        thumbnail = self._store(File(file.name, b"thumbnail", 9)) | {"width": 67, "height": 90}
        return {"photo": [thumbnail, self._store(file) | {"width": 960, "height": 1280}]}

    def _store(self, file: File) -> Json:
        file_id = f"file{self.new_id()}"
        self.files[file_id] = file
        return self.describe(file_id)

    def describe(self, file_id: str) -> Json:
        return {"file_id": file_id, "file_unique_id": f"u{file_id}", "file_size": self.files[file_id].size}


def unix_time(at: datetime | None = None) -> int:
    return int(at.timestamp() if at else time.time())


def without(fields: Json, *names: str) -> Json:
    return {name: value for name, value in fields.items() if name not in names}
