"""Sending, with a recipient's refusal told apart from an outage."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from time import monotonic

from aiosmtplib import SMTP, SMTPAuthenticationError, SMTPException, SMTPResponseException

from mail.account import Account
from mail.errors import CutOff, LoginRefused, MailUnavailable, describe
from mail.outgoing import wire_address

ANSWER_SECONDS = 30.0
UPLOAD_SECONDS = 300.0
QUIT_SECONDS = 1.0
REUSE_SECONDS = 30.0  # a connection unused for longer may have been dropped with no word

# Closing, or asking for a login. Servers also turn down our address or quota as late as RCPT or DATA.
_ACCOUNT_CODES = {421, 530, 534, 535}
_ACCOUNT_TROUBLE = re.compile(
    r"sender address|sender verify|SendAsDenied|OutboundSpam"
    r"|relay(?:ing)? (?:access )?(?:denied|not permitted)"
    r"|sending (?:quota|limit)|SubmissionQuotaExceeded|authentication (?:is )?required",
    re.I,
)


@dataclass(frozen=True)
class Delivery:
    """Each recipient is in one of the three. `deferred` is worth another try, `refused` is not."""

    accepted: tuple[str, ...] = ()
    deferred: dict[str, str] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)


class Sender:
    """Keeps its connection between the sends of a burst."""

    def __init__(self, account: Account) -> None:
        self._account = account
        self._client: SMTP | None = None
        self._used_at = 0.0
        self._turn = asyncio.Lock()

    async def send(self, raw: bytes, sender: str, recipients: Sequence[str]) -> Delivery:
        """Raises `MailUnavailable` when the trouble is with the server or the account, not the mail."""
        async with self._turn:
            try:
                with _as_unavailable():
                    client = await self._begin(sender)
                with _as_unavailable(silence=CutOff):
                    delivery = await _deliver(client, raw, recipients)
            except BaseException:
                self._drop()
                raise
            self._used_at = monotonic()
            return delivery

    async def close(self) -> None:
        """A later `send` connects again."""
        async with self._turn:
            client, self._client = self._client, None
            if client:
                await _quit(client)

    async def _begin(self, sender: str) -> SMTP:
        address = wire_address(sender)
        if address is None:
            raise MailUnavailable(f"not a sender address: {sender!r}")
        if self._client and monotonic() - self._used_at < REUSE_SECONDS:
            with suppress(SMTPException, OSError):  # nothing is sent yet, so a new connection doubles nothing
                await self._client.mail(address)
                return self._client
        self._drop()
        self._client = await _connect(self._account)
        await self._client.mail(address)
        return self._client

    def _drop(self) -> None:
        if self._client:
            self._client.close()
        self._client = None


async def check_smtp(account: Account) -> None:
    """Connect and sign in, sending nothing. Raises `MailUnavailable`."""
    with _as_unavailable():
        await _quit(await _connect(account))


@contextmanager
def _as_unavailable(silence: type[MailUnavailable] = MailUnavailable) -> Iterator[None]:
    try:
        yield
    except SMTPResponseException as error:
        is_login = isinstance(error, SMTPAuthenticationError) or error.code == 530
        kind = LoginRefused if is_login and error.code >= 500 else MailUnavailable
        raise kind(_reason(error)) from error
    except (SMTPException, OSError, ValueError) as error:
        raise silence(describe(error)) from error


async def _connect(account: Account) -> SMTP:
    client = SMTP(
        hostname=account.host,
        port=account.port,
        username=account.user or None,
        password=None if account.token else account.password,
        oauth_token_generator=account.token,
        use_tls=account.security == "tls",
        start_tls=account.security == "starttls",
        tls_context=await account.tls_context(),
        timeout=ANSWER_SECONDS,
    )
    try:
        await client.connect()
    except BaseException:
        client.close()
        raise
    return client


async def _quit(client: SMTP) -> None:
    try:
        with suppress(SMTPException, OSError):
            await client.quit(timeout=QUIT_SECONDS)
    finally:
        client.close()


async def _deliver(client: SMTP, raw: bytes, recipients: Sequence[str]) -> Delivery:
    failures: dict[str, SMTPResponseException] = {}
    for recipient in dict.fromkeys(recipients):
        with _noting_refusal(failures, [recipient]):
            address = wire_address(recipient)
            if address is None:
                raise SMTPResponseException(553, "not a mail address")
            await client.rcpt(address)
    taken = [recipient for recipient in dict.fromkeys(recipients) if recipient not in failures]
    if taken:
        with _noting_refusal(failures, taken):
            await client.data(raw, timeout=UPLOAD_SECONDS)
    accepted = tuple(recipient for recipient in taken if recipient not in failures)
    if not accepted:
        with suppress(SMTPException, OSError):
            await client.rset()
    return Delivery(
        accepted,
        deferred={address: _reason(error) for address, error in failures.items() if error.code < 500},
        refused={address: _reason(error) for address, error in failures.items() if error.code >= 500},
    )


@contextmanager
def _noting_refusal(failures: dict[str, SMTPResponseException], recipients: list[str]) -> Iterator[None]:
    try:
        yield
    except SMTPResponseException as error:
        if error.code in _ACCOUNT_CODES or _ACCOUNT_TROUBLE.search(error.message):
            raise
        failures.update(dict.fromkeys(recipients, error))


def _reason(error: SMTPResponseException) -> str:
    return " ".join(f"{error.code} {error.message}".encode(errors="replace").decode().split())
