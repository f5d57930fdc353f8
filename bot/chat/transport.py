"""python-telegram-bot's requests over aiohttp. Its own, over httpx, take three quarters of an answer's time."""

from typing import Any
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from aiohttp import ClientError, ClientSession, ClientTimeout, DummyCookieJar, FormData
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

SILENT_SECONDS = 30
TRANSFER_SECONDS = 600  # for a whole call, which may carry 50 MB


def _form(request: RequestData) -> FormData:
    form = FormData(request.json_parameters, quote_fields=False)
    for field, (name, content, kind) in request.multipart_data.items():
        form.add_field(field, content, filename=name, content_type=kind)
    return form


class Transport(BaseRequest):
    def __init__(self, root: str) -> None:
        address = urlsplit(root)
        self._proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)

    @property
    def read_timeout(self) -> float:
        return SILENT_SECONDS

    async def initialize(self) -> None:
        self._session = ClientSession(proxy=self._proxy, cookie_jar=DummyCookieJar())

    async def shutdown(self) -> None:
        await self._session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        silence = read_timeout if isinstance(read_timeout, float | int) else SILENT_SECONDS
        timeout = ClientTimeout(total=TRANSFER_SECONDS, sock_connect=SILENT_SECONDS, sock_read=silence)
        form = _form(request_data) if request_data else None
        try:
            async with self._session.request(method, url, data=form, timeout=timeout) as response:
                return response.status, await response.read()
        except TimeoutError:
            raise TimedOut from None
        except ClientError as error:
            # Its own words may hold the address, and with it the token.
            raise NetworkError(type(error).__name__) from None
