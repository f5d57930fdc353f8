"""Someone with the Telegram app, in one chat with the bot."""

import asyncio
import re
from collections.abc import Mapping
from datetime import datetime

from bot.demo.telegram_limits import Json, utf16_length
from bot.demo.telegram_state import Chat, File, Received, State

COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
ENTITIES_OF = {"text": "entities", "caption": "caption_entities"}


class Person:
    def __init__(self, state: State, user_id: int, first_name: str, group: int | None) -> None:
        self.user: Json = {"id": user_id, "is_bot": False, "first_name": first_name, "language_code": "es"}
        private = {"id": user_id, "type": "private", "first_name": first_name}
        description = (
            private if group is None else {"id": group, "type": "supergroup", "title": "Club ficticio"}
        )
        self.chat_id = user_id if group is None else group
        self._state = state
        self._chat = state.chats.setdefault(self.chat_id, Chat(description))
        self._unread: asyncio.Queue[Received] = asyncio.Queue()
        self._button_answers: asyncio.Queue[str] = asyncio.Queue()
        self._inline_answers: asyncio.Queue[list[Json]] = asyncio.Queue()
        self._chat.readers.append(self._unread)

    @property
    def received(self) -> list[Received]:
        """Every message and edit of text that the bot has sent to this chat, read or not."""
        return self._chat.received

    def current(self, message: Received) -> Received:
        """The message as it stands now, after any edit of its text or buttons."""
        return self._chat.from_bot[message.message_id]

    def say(self, text: str, at: datetime | None = None, reply_to: Received | int | None = None) -> int:
        parent = reply_to.message_id if isinstance(reply_to, Received) else reply_to
        return self._send(_written("text", text), at, parent)

    def edit(self, message_id: int, text: str, at: datetime | None = None) -> None:
        """Change a message's text, or a file's caption."""
        field = "text" if "text" in self._chat.messages[message_id] else "caption"
        edited = self._chat.amend(message_id, _written(field, text), field, ENTITIES_OF[field], at=at)
        self._state.updates.push("edited_message", edited)

    def react(self, message_id: int) -> None:
        """A reaction reaches the bot as an edit that changes nothing."""
        self._state.updates.push("edited_message", self._chat.amend(message_id, {}))

    def replace_file(self, message_id: int, name: str, data: bytes) -> None:
        document = self._state.document(File(name, data, len(data)))
        self._state.updates.push("edited_message", self._chat.amend(message_id, document, "photo"))

    def send_file(
        self,
        name: str,
        data: bytes,
        caption: str | None = None,
        at: datetime | None = None,
        size: int | None = None,
    ) -> int:
        """`size` makes a few bytes pass for a large file."""
        document = self._state.document(File(name, data, len(data) if size is None else size))
        return self._send(document | _written("caption", caption), at)

    def send_photo(self, data: bytes, caption: str | None = None, at: datetime | None = None) -> int:
        return self._send(
            self._state.photo(File("photo.jpg", data, len(data))) | _written("caption", caption), at
        )

    def send_album(
        self, files: Mapping[str, bytes], caption: str | None = None, at: datetime | None = None
    ) -> list[int]:
        """One message a file. The caption goes with the last alone."""
        album = {"media_group_id": self._state.new_id()}
        parts = [self._state.document(File(name, data, len(data))) | album for name, data in files.items()]
        parts[-1] |= _written("caption", caption)
        return [self._send(part, at) for part in parts]

    def press(self, message: Received, label_or_data: str) -> None:
        query_id = self._state.new_id()
        self._state.button_presses[query_id] = self._button_answers
        query = {
            "id": query_id,
            "from": self.user,
            "chat_instance": str(self.chat_id),
            "message": self._chat.messages[message.message_id],
            "data": message.buttons.get(label_or_data, label_or_data),
        }
        self._state.updates.push("callback_query", query)

    def ask_inline(self, query: str) -> None:
        query_id = self._state.new_id()
        self._state.inline_queries[query_id] = self._inline_answers
        self._state.updates.push(
            "inline_query", {"id": query_id, "from": self.user, "query": query, "offset": ""}
        )

    def block(self) -> None:
        self._chat.blocked = True

    async def next_message(self, seconds: float = 10) -> Received:
        """The oldest unread message or edit of text. Raises TimeoutError if none comes."""
        return await asyncio.wait_for(self._unread.get(), seconds)

    async def next_button_answer(self, seconds: float = 10) -> str:
        """The notice shown after a press; empty when the bot only acknowledged it."""
        return await asyncio.wait_for(self._button_answers.get(), seconds)

    async def next_inline_answer(self, seconds: float = 10) -> list[Json]:
        """The results, as the Bot API's InlineQueryResult objects."""
        return await asyncio.wait_for(self._inline_answers.get(), seconds)

    def _send(self, content: Json, at: datetime | None, reply_to: int | None = None) -> int:
        message = self._chat.post(self.user, content, at, reply_to)
        self._state.updates.push("message", message)
        return int(message["message_id"])


def _written(field: str, text: str | None) -> Json:
    if not text:
        return {}
    commands = [
        {"type": "bot_command", "offset": utf16_length(text[: found.start()]), "length": len(found[0])}
        for found in COMMAND.finditer(text)
    ]
    return {field: text, ENTITIES_OF[field]: commands} if commands else {field: text}
