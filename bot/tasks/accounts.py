"""The mail accounts that the settings describe."""

from functools import cache, partial

from bot import logs
from bot.settings import Server, Settings
from mail.account import Account
from mail.microsoft import MicrosoftLogin

IMAP_PORTS = {"tls": 993, "none": 143}
SMTP_PORTS = {"tls": 465, "starttls": 587, "none": 25}
AUTHORITY = "https://login.microsoftonline.com/{tenant}"
TOKENS_FILE = "microsoft-tokens.json"

# IMAP and SMTP share one, so that they never refresh at the same time.
_shared_login = cache(MicrosoftLogin)


def microsoft_login(settings: Settings) -> MicrosoftLogin:
    assert settings.microsoft is not None
    authority = AUTHORITY.format(tenant=settings.microsoft.tenant)
    return _shared_login(settings.microsoft.client_id, settings.data / TOKENS_FILE, authority)


async def _token(settings: Settings) -> str:
    token = await microsoft_login(settings).token()
    logs.hide(token)
    return token


def _account(settings: Settings, server: Server | None, usual_ports: dict[str, int]) -> Account:
    assert server is not None
    password = server.password.get_secret_value() if server.password else None
    token = partial(_token, settings) if settings.microsoft and server.user and not password else None
    port = server.port or usual_ports[server.security]
    ca_file = server.ca_file and settings.data / server.ca_file.expanduser()
    return Account(server.host, port, server.user, password, server.security, token, ca_file)


def imap_account(settings: Settings) -> Account:
    return _account(settings, settings.imap, IMAP_PORTS)


def smtp_account(settings: Settings) -> Account:
    return _account(settings, settings.smtp, SMTP_PORTS)
