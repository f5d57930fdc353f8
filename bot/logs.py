"""The service's log, on standard error, with no secret in it."""

import logging
from collections.abc import Sequence

from bot.settings import Settings


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "***")
        return line


def set_up(settings: Settings) -> None:
    secrets = [server.password for server in (settings.imap, settings.smtp) if server]
    secrets += [settings.telegram.token if settings.telegram else None, settings.database_url]
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([secret.get_secret_value() for secret in secrets if secret]))
    # Libraries stay at WARNING: httpx tells each URL at INFO, and Telegram's hold the token.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in ("bot", "mail"):
        logging.getLogger(package).setLevel(logging.INFO)
