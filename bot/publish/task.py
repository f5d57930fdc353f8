"""The service's task that keeps the site up to date."""

import asyncio
import pickle
import sys
from contextlib import suppress
from datetime import UTC, datetime
from subprocess import PIPE
from typing import NoReturn

from bot.desk.work import Desk
from bot.publish.cursor import is_behind

PAUSE_SECONDS = 10  # reports that come together are published together
BUILDER = "bot.publish.child"


class BuildFailed(Exception):
    pass


async def keep_site(desk: Desk) -> NoReturn:
    while True:
        await asyncio.sleep(PAUSE_SECONDS)
        if await desk.read(is_behind):
            await build_apart(desk)


async def build_apart(desk: Desk) -> None:
    """In a process of its own, so that no question waits for the interpreter and its memory goes back."""
    child = await asyncio.create_subprocess_exec(sys.executable, "-Pm", BUILDER, stdin=PIPE, stderr=PIPE)
    assert child.stdin and child.stderr
    try:
        # By the pipe, which it watches to know that the service lives: settings hold passwords.
        child.stdin.write(pickle.dumps((desk.settings, datetime.now(UTC))))
        complaint = await child.stderr.read()
        await child.wait()
    finally:
        with suppress(ProcessLookupError):
            child.kill()
        child.stdin.close()
        await child.wait()
    if child.returncode:
        last_line = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise BuildFailed(last_line or child.returncode)
