import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from telegram import Bot
from telegram.error import RetryAfter
from telegram.request import HTTPXRequest

from bot.settings import Telegram

SECONDS = 30

# The library's switch for giving periods as timedeltas. Without it, reading one is deprecated.
os.environ["PTB_TIMEDELTA"] = "1"


def flood_wait(flood: RetryAfter) -> timedelta:
    assert isinstance(flood.retry_after, timedelta)
    return flood.retry_after


@asynccontextmanager
async def telegram_bot(settings: Telegram) -> AsyncIterator[Bot]:
    """It makes no request yet, so that the service starts while Telegram is away."""
    root = settings.api_url.rstrip("/")
    calls = HTTPXRequest(
        connection_pool_size=32, read_timeout=SECONDS, pool_timeout=SECONDS, media_write_timeout=120
    )
    async with calls, HTTPXRequest(connection_pool_size=1) as polls:
        token = settings.token.get_secret_value()
        yield Bot(token, f"{root}/bot", f"{root}/file/bot", request=calls, get_updates_request=polls)
