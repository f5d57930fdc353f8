"""A stand-in for Telegram's Bot API on loopback, for the demo and the tests.

It follows the published API as far as this product uses it, and has not been compared with the real service.
"""

import json
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Self

from aiohttp import web

from bot.demo.telegram_limits import DESCRIPTIONS, DOWNLOAD_BYTES, UPLOAD_BYTES, ApiError, Json
from bot.demo.telegram_methods import BOT, METHODS
from bot.demo.telegram_person import Person
from bot.demo.telegram_state import File, Received, State

__all__ = ["ApiError", "Observer", "Person", "Received", "TelegramServer"]

# Called with the method, its decoded parameters, and its result or the ApiError that refused it.
Observer = Callable[[str, Json, Any], None]

# A form carries these as they are, and every other parameter as JSON.
STRING_PARAMETERS = {"text", "caption", "callback_query_id", "inline_query_id", "next_offset", "file_id"}


class TelegramServer:
    """Use it, and its people, from one event loop."""

    url: str
    token = f"{BOT['id']}:fictional-token"
    username: str = BOT["username"]

    def __init__(self, observer: Observer | None = None) -> None:
        self._observer = observer
        self._state = State()
        self._people: dict[tuple[int, int | None], Person] = {}
        self._failures: defaultdict[str, deque[ApiError]] = defaultdict(deque)
        app = web.Application(client_max_size=UPLOAD_BYTES)
        app.router.add_route("*", "/bot{token}/{method}", self._answer)
        app.router.add_get("/file/bot{token}/documents/{file_id}", self._download)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.5)

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *exception: object) -> None:
        self._state.updates.end_poll()
        await self._runner.cleanup()

    @property
    def commands(self) -> dict[str, dict[str, str]]:
        """Each menu's commands and descriptions, under a key such as `default`, `default:en` or `chat:42`."""
        return self._state.menus

    def person(self, user_id: int, first_name: str, group: int | None = None) -> Person:
        if (user_id, group) not in self._people:
            self._people[user_id, group] = Person(self._state, user_id, first_name, group)
        return self._people[user_id, group]

    def fail(self, method: str, status: int, times: int = 1, retry_after: int | None = None) -> None:
        """Refuse the next calls of a method, or of `download`. A long poll that is waiting is the first."""
        for _ in range(times):
            error = _scripted_error(status, retry_after)
            if not (method == "getUpdates" and self._state.updates.end_poll(error)):
                self._failures[method].append(error)

    async def _answer(self, request: web.Request) -> web.Response:
        method, params = request.match_info["method"], await _parameters(request)
        result: object
        try:
            self._admit(request, method)
            result = await self._call(method, params)
            response = web.json_response({"ok": True, "result": result})
        except ApiError as error:
            result, response = error, _refusal(error)
        if self._observer:
            self._observer(method, params, result)
        return response

    def _admit(self, request: web.Request, method: str) -> None:
        if request.match_info["token"] != self.token:
            raise ApiError(401)
        if self._failures[method]:
            raise self._failures[method].popleft()

    async def _call(self, method: str, params: Json) -> object:
        if method == "getUpdates":
            updates = self._state.updates
            updates.allowed = params.get("allowed_updates", updates.allowed)
            limit = min(max(params.get("limit", 100), 1), 100)
            return await updates.fetch(params.get("offset", 0), limit, params.get("timeout", 0))
        if method not in METHODS:
            raise ApiError(404)
        return METHODS[method](self._state, params)

    async def _download(self, request: web.Request) -> web.Response:
        try:
            self._admit(request, "download")
        except ApiError as error:
            return _refusal(error)
        file = self._state.files.get(request.match_info["file_id"])
        if file is None or file.size > DOWNLOAD_BYTES:
            return _refusal(ApiError(404))
        return web.Response(body=file.data)


def _scripted_error(status: int, retry_after: int | None) -> ApiError:
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        seconds = 1 if retry_after is None else retry_after
        return ApiError(status, f"Too Many Requests: retry after {seconds}", seconds)
    return ApiError(status, DESCRIPTIONS.get(status, HTTPStatus(status).phrase))


def _refusal(error: ApiError) -> web.Response:
    return web.json_response(error.body(), status=error.status)


async def _parameters(request: web.Request) -> Json:
    if request.content_type == "application/json":
        return dict(await request.json())
    return {name: _decoded(name, value) for name, value in {**request.query, **await request.post()}.items()}


def _decoded(name: str, value: object) -> object:
    if isinstance(value, web.FileField):
        with value.file as upload:
            data = upload.read()
        return File(value.filename, data, len(data))
    if isinstance(value, str) and name not in STRING_PARAMETERS:
        with suppress(ValueError):
            return json.loads(value)
    return value
