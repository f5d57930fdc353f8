"""The least that python-telegram-bot can do, with its defaults. Its arguments are the server and the token."""

import sys

from telegram.ext import ApplicationBuilder, MessageHandler, filters


async def echo(update, _):
    await update.message.reply_text(update.message.text)


if __name__ == "__main__":
    url, token = sys.argv[1:]
    application = ApplicationBuilder().token(token).base_url(f"{url}/bot").build()
    application.add_handler(MessageHandler(filters.ALL, echo))
    application.run_polling()
