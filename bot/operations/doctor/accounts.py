"""Signs in to each account. Nothing is sent, and no mail or update is taken."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.parser import BytesHeaderParser
from email.utils import parsedate_to_datetime
from http import HTTPStatus

import httpx

from bot.data_folder import SETTINGS_FILE
from bot.logs import safe_reason
from bot.messages import setup as texts
from bot.messages import terminal
from bot.operations.doctor.check import Check, failed, ok, warning
from bot.operations.watch import cause_of
from bot.settings import Settings
from bot.tasks.accounts import imap_account, smtp_account
from mail.account import Account
from mail.errors import MailUnavailable
from mail.imap import latest_mail
from mail.incoming import read_headers
from mail.message import Mail
from mail.smtp import check_smtp
from mail.verification import MICROSOFT, is_verified

RECENT_MAILS = 10
ANSWER_SECONDS = 20
CLOCK_TOLERANCE = timedelta(minutes=2)


@dataclass(frozen=True)
class Tried:
    checks: Sequence[Check] = ()
    server_time: datetime | None = None


def _mail_failure(settings: Settings, section: str, account: Account, error: MailUnavailable) -> Check:
    cause = "certificate" if "CERTIFICATE_VERIFY_FAILED" in error.reason else cause_of(error)
    where = {"section": section, "host": account.host, "port": account.port}
    return failed(section, texts.MAIL_FAULTS[cause], reason=safe_reason(settings, error), **where)


def _stamper(mail: Mail) -> str | None:
    """The `authserv_id` under which this mail would pass."""
    first = re.match(r"\s*([\w.-]*)", mail.authentication or "")
    return next((name for name in (MICROSOFT, first and first[1]) if is_verified(mail, name)), None)


def check_verification(settings: Settings, recent: Sequence[Mail]) -> Check:
    name, authserv_id, say = "verification", settings.mail.authserv_id, settings.voice
    mails = [mail for mail in recent if mail.sender != settings.mail.address]
    if passed := sum(is_verified(mail, authserv_id) for mail in mails):
        if bare := sum(not mail.authentication for mail in mails):
            return warning(name, texts.UNSTAMPED, bare=bare, seen=len(mails))
        return ok(name, texts.VERIFIED, passed=passed, seen=len(mails))
    stampers = Counter(filter(None, map(_stamper, mails))).most_common(1)
    hint = [say(texts.STAMPED_BY, name=stamper) for stamper, _ in stampers]
    if not authserv_id:
        return warning(name, texts.AS_IS, text=" ".join([say(texts.NO_AUTHSERV_ID), *hint]))
    if not mails:
        return warning(name, texts.NO_MAIL)
    text = " ".join([say(texts.NONE_VERIFIED, seen=len(mails)), *hint])
    return (failed if hint else warning)(name, texts.AS_IS, text=text)


def _instant(header: str) -> datetime | None:
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(header)
        return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None


def _received_at(raw: bytes) -> datetime | None:
    """By the provider's clock, which wrote the topmost Received line."""
    return _instant(str(BytesHeaderParser().parsebytes(raw).get("Received", "")).rpartition(";")[2].strip())


async def try_imap(settings: Settings) -> Tried:
    if not settings.imap:
        file = settings.data / SETTINGS_FILE
        return Tried([] if settings.telegram else [warning("channels", terminal.NO_CHANNEL, file=file)])
    account = imap_account(settings)
    try:
        headers = await latest_mail(account, RECENT_MAILS)
    except MailUnavailable as error:
        return Tried([_mail_failure(settings, "imap", account, error)])
    checks = [
        ok("imap", texts.CONNECTED, host=account.host, port=account.port),
        check_verification(settings, [read_headers(raw) for raw in headers]),
    ]
    return Tried(checks, _received_at(headers[0]) if headers else None)


async def try_smtp(settings: Settings) -> Tried:
    if not settings.smtp:
        if settings.imap:
            return Tried([failed("smtp", terminal.IMAP_NEEDS_SMTP)])
        return Tried([warning("smtp", texts.NO_SMTP)] if settings.telegram else [])
    account = smtp_account(settings)
    try:
        await check_smtp(account)
    except MailUnavailable as error:
        return Tried([_mail_failure(settings, "smtp", account, error)])
    return Tried([ok("smtp", texts.CONNECTED, host=account.host, port=account.port)])


async def try_telegram(settings: Settings) -> Tried:
    """By plain HTTP, since the bot library hides the Date header that the clock is checked against."""
    if not settings.telegram:
        return Tried()
    url = f"{settings.telegram.api_url.rstrip('/')}/bot{settings.telegram.token.get_secret_value()}/getMe"
    try:
        async with httpx.AsyncClient(timeout=ANSWER_SECONDS) as client:
            answer = await client.post(url)
        if answer.status_code in (HTTPStatus.UNAUTHORIZED, HTTPStatus.NOT_FOUND):
            return Tried([failed("telegram", texts.TOKEN_REFUSED)])
        me = answer.raise_for_status().json()["result"]
        verdict, text = (ok, texts.BOT) if me.get("supports_inline_queries") else (warning, texts.NO_INLINE)
        return Tried(
            [verdict("telegram", text, name=me["username"])], _instant(answer.headers.get("Date", ""))
        )
    except (httpx.HTTPError, httpx.InvalidURL, ValueError, KeyError) as error:
        return Tried([failed("telegram", texts.TELEGRAM_AWAY, reason=safe_reason(settings, error))])


def check_clock(
    settings: Settings, now: datetime, telegram: datetime | None, newest_mail: datetime | None
) -> Check:
    """A mail can show only that the clock is behind."""
    if telegram and abs(telegram - now) <= CLOCK_TOLERANCE:
        return ok("clock", texts.CLOCK_RIGHT, now=now)
    if telegram or (newest_mail and newest_mail - now > CLOCK_TOLERANCE):
        return failed("clock", texts.CLOCK_WRONG, now=now, theirs=telegram or newest_mail)
    return ok("clock", texts.CLOCK_UNCOMPARED, now=now, zone=settings.voice.zone)
