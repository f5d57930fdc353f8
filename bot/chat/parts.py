"""A reply as calls to Telegram."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, LinkPreviewOptions
from telegram.constants import InlineKeyboardMarkupLimit, MessageLimit, ParseMode
from telegram.error import TelegramError

from bot.messages.render import as_telegram
from bot.messages.reply import BUTTON_BYTES, Reply

NO_PREVIEW = LinkPreviewOptions(is_disabled=True)
ROW_CHARACTERS = 30  # what fits across a phone
ROW_BUTTONS = 3

Part = Callable[[], Awaitable[object]]


def _keyboard(reply: Reply) -> InlineKeyboardMarkup | None:
    buttons = [
        InlineKeyboardButton(each.label, callback_data=each.command)
        for each in reply.buttons[: InlineKeyboardMarkupLimit.TOTAL_BUTTON_NUMBER]
        if len(each.command.encode()) <= BUTTON_BYTES
    ]
    if not buttons:
        return None
    widest = max(len(each.text) for each in buttons)
    in_one_row = len(buttons) <= ROW_BUTTONS and widest * len(buttons) <= ROW_CHARACTERS
    return InlineKeyboardMarkup.from_row(buttons) if in_one_row else InlineKeyboardMarkup.from_column(buttons)


def parts_of(bot: Bot, chat: int, reply: Reply) -> list[Part]:
    """One call for each message: the text, with the buttons under its end, and then the files."""
    *beginning, end = as_telegram(reply)
    if (
        reply.as_caption
        and not beginning
        and len(end.encode("utf-16-le")) // 2 <= MessageLimit.CAPTION_LENGTH
    ):
        (file,) = reply.files
        send = bot.send_photo if file.name.endswith(".png") else bot.send_document
        return [
            partial(
                send,
                chat,
                file.data,
                filename=file.name,
                caption=end,
                parse_mode=ParseMode.HTML,
                reply_markup=_keyboard(reply),
            )
        ]
    say = partial(bot.send_message, chat, parse_mode=ParseMode.HTML, link_preview_options=NO_PREVIEW)
    return [
        *(partial(say, text) for text in beginning),
        partial(say, end, reply_markup=_keyboard(reply)),
        *(partial(bot.send_document, chat, file.data, filename=file.name) for file in reply.files),
    ]


async def send_parts(parts: Sequence[Part], sent: int = 0) -> tuple[int, TelegramError | None]:
    """How many have gone, and what stopped the next."""
    for at in range(sent, len(parts)):
        try:
            await parts[at]()
        except TelegramError as error:
            return at, error
    return len(parts), None
