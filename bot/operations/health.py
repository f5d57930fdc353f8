"""GET /health and GET /metrics. They are served by the event loop, so an answer also shows that it turns."""

import asyncio
import json
import logging
from contextlib import closing, suppress
from dataclasses import asdict
from datetime import datetime
from functools import partial
from http import HTTPStatus
from typing import NoReturn

from bot.desk.work import Desk
from bot.operations.status import as_metrics, status_of

log = logging.getLogger(__name__)

ANSWER_SECONDS = 10
RETRY_SECONDS = 60
LONGEST_REQUEST = 16_384
JSON, METRICS = "application/json", "text/plain; version=0.0.4"


async def _page(desk: Desk, path: bytes) -> tuple[HTTPStatus, str, str]:
    if path not in (b"/health", b"/metrics"):
        return HTTPStatus.NOT_FOUND, "text/plain", "Try /health or /metrics.\n"
    try:
        status = await desk.read(status_of)
    except Exception:
        log.exception("The service's status could not be read")
        return HTTPStatus.SERVICE_UNAVAILABLE, JSON, json.dumps({"ok": False, "problems": ["database"]})
    if path == b"/metrics":
        return HTTPStatus.OK, METRICS, as_metrics(status)
    body = json.dumps({"ok": not status.problems} | asdict(status), default=datetime.isoformat)
    return HTTPStatus.SERVICE_UNAVAILABLE if status.problems else HTTPStatus.OK, JSON, body


async def _answer(desk: Desk, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError, EOFError, asyncio.LimitOverrunError):
        async with asyncio.timeout(ANSWER_SECONDS):
            method, _, target = (await reader.readuntil(b"\r\n\r\n")).partition(b" ")
            code, kind, body = await _page(desk, target.partition(b" ")[0].partition(b"?")[0])
            head = (
                f"HTTP/1.0 {code.value} {code.phrase}\r\nContent-Type: {kind}\r\nContent-Length: {len(body)}"
            )
            writer.write(f"{head}\r\n\r\n{'' if method == b'HEAD' else body}".encode())
            await writer.drain()


async def serve_health(desk: Desk) -> NoReturn:
    """A port that is taken is tried again later: the desk matters more than its gauges."""
    host, port = desk.settings.health.host, desk.settings.health.port
    level = logging.WARNING
    while True:
        try:
            server = await asyncio.start_server(partial(_answer, desk), host, port, limit=LONGEST_REQUEST)
        except OSError as error:
            log.log(level, "No health endpoint on %s:%d (%s). Set health.port.", host, port, error.strerror)
            level = logging.DEBUG
            await asyncio.sleep(RETRY_SECONDS)
        else:
            with closing(server):
                await asyncio.Event().wait()
