"""The service's log, on standard error, with no secret in it."""

import logging
import re
from collections import deque
from urllib.parse import quote, unquote

from bot.settings import Settings

HIDDEN = "***"
LONGEST_REASON = 300

_LABELLED = re.compile(
    r"""(Bearer |XOAUTH2 |(?:access|refresh|id)_token\\?["']?\s*[:=]\s*\\?["']?)[^\s"'&\\]{8,}"""
)
_URL_PASSWORDS = re.compile(r"://[^:/@]*:(.+)@|[?&]password=([^&]+)")
_tokens: deque[str] = deque(maxlen=8)


def hide(token: str) -> None:
    """For a secret that is not in the settings: an OAuth token, which lasts about an hour."""
    if token not in _tokens:
        _tokens.append(token)


def _secrets(settings: Settings) -> set[str]:
    held = [server.password for server in (settings.imap, settings.smtp) if server]
    held.append(settings.telegram.token if settings.telegram else None)
    secrets = [secret.get_secret_value() for secret in held if secret]
    if settings.database_url:
        for found in _URL_PASSWORDS.finditer(settings.database_url.get_secret_value()):
            secrets += [found[1] or found[2], unquote(found[1] or found[2])]
    return {*secrets, *(quote(secret, safe="") for secret in secrets), *_tokens}


def redact(settings: Settings, text: str) -> str:
    for secret in sorted(_secrets(settings), key=len, reverse=True):
        text = text.replace(secret, HIDDEN)
    return _LABELLED.sub(rf"\1{HIDDEN}", text)


def safe_reason(settings: Settings, error: BaseException) -> str:
    """One line about a failure, fit to be stored or shown."""
    cause = getattr(error, "orig", None) or error
    return " ".join(redact(settings, str(cause) or type(cause).__name__).split())[:LONGEST_REASON]


class Redacting(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._settings = settings

    def format(self, record: logging.LogRecord) -> str:
        return redact(self._settings, super().format(record))


def set_up(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings))
    # Libraries stay at WARNING: httpx tells each URL at INFO, and Telegram's hold the token.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("bot", "mail"):
        logging.getLogger(package).setLevel(logging.INFO)
