"""The service's task that keeps the site up to date."""

import asyncio
import os
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from subprocess import DEVNULL, PIPE
from typing import NoReturn

from bot.desk import apart
from bot.desk.work import Desk
from bot.publish.cursor import is_behind
from storage import outbox

PAUSE_SECONDS = 10  # reports that come together are published together
LOWEST_PRIORITY = 19


async def keep_site(desk: Desk) -> NoReturn:
    while True:
        await asyncio.sleep(PAUSE_SECONDS)
        if await desk.read(lambda work: is_behind(work) and not outbox.is_held(work.db)):
            await build_apart(desk)


def _build(now: datetime, desk: Desk) -> None:
    if hasattr(os, "nice"):
        os.nice(LOWEST_PRIORITY)
    from bot.publish.site import update_site

    update_site(desk, now=now)


async def build_apart(desk: Desk) -> None:
    """It can take minutes, so a stop does not wait for it."""
    child = await asyncio.create_subprocess_exec(*apart.COMMAND, stdin=PIPE, stdout=DEVNULL, stderr=PIPE)
    assert child.stdin and child.stderr
    try:
        child.stdin.write(apart.order(desk.settings, partial(_build, datetime.now(UTC))))
        complaint = await child.stderr.read()
        await child.wait()
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        child.stdin.close()
        await child.wait()
    if child.returncode:
        raise apart.FailedApart(complaint, child.returncode)
