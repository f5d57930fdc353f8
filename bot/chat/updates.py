"""Telegram's updates in the desk's terms."""

from dataclasses import replace
from datetime import UTC, datetime

from telegram import Document, Message, PhotoSize, Update
from telegram.error import BadRequest, TelegramError

from bot.desk.arrivals import ChatMessage, Lost
from bot.files.document import Problem, Upload
from bot.files.limits import MAX_CHAT_FILE_BYTES


def said_in(update: Update) -> ChatMessage | None:
    """A message, an edit of one or a pressed button, without its bytes or its file. None for anything else."""
    user, chat, message = update.effective_user, update.effective_chat, update.effective_message
    if user is None or chat is None or user.is_bot:
        return None
    said = ChatMessage(
        key="",
        raw=b"",
        account=user.id,
        chat=chat.id,
        name=user.full_name,
        sent_at=datetime.now(UTC),
        text="",
    )
    if press := update.callback_query:
        return replace(said, key=f"button:{press.id}", text=press.data or "")
    if message is None or (message.via_bot and not file_in(update)):  # a card that someone shared inline
        return None
    key = f"chat:{chat.id}:{message.message_id}"
    answered = message.reply_to_message
    return replace(
        said,
        key=f"{key}:{update.update_id}" if update.edited_message else key,
        original=key if update.edited_message else None,
        sent_at=message.edit_date or message.date,
        text=text_in(update),
        quoted=(answered.text or "").partition("\n")[0] if answered else "",
        album=message.media_group_id,
    )


def text_in(update: Update) -> str:
    message = update.message or update.edited_message
    return (message.text or message.caption or "") if message else ""


def file_in(update: Update) -> Document | PhotoSize | None:
    message: Message | None = update.message or update.edited_message
    return (message.document or next(reversed(message.photo), None)) if message else None


async def download(file: Document | PhotoSize, last_try: bool) -> Upload | Lost:
    name = (file.file_name if isinstance(file, Document) else None) or f"{file.file_unique_id}.jpg"
    if (file.file_size or 0) > MAX_CHAT_FILE_BYTES:
        return Lost(name, Problem.chat_too_large)
    try:
        return Upload(name, bytes(await (await file.get_file()).download_as_bytearray()))
    except BadRequest as error:
        return Lost(name, Problem.chat_too_large if "too big" in error.message else Problem.not_downloaded)
    except TelegramError:
        if last_try:
            return Lost(name, Problem.not_downloaded)
        raise  # the update stays with Telegram, with its date, and comes again
