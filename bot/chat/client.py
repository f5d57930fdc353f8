import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from telegram import Bot
from telegram.error import RetryAfter

from bot.settings import Telegram

# The library's switch for giving periods as timedeltas. Without it, reading one is deprecated.
os.environ["PTB_TIMEDELTA"] = "1"


def flood_wait(flood: RetryAfter) -> timedelta:
    assert isinstance(flood.retry_after, timedelta)
    return flood.retry_after


@asynccontextmanager
async def telegram_bot(settings: Telegram) -> AsyncIterator[Bot]:
    """It makes no request yet, so that the service starts while Telegram is away."""
    from bot.chat.transport import Transport

    root = settings.api_url.rstrip("/")
    async with Transport(root) as calls:
        token = settings.token.get_secret_value()
        yield Bot(token, f"{root}/bot", f"{root}/file/bot", request=calls, get_updates_request=calls)
