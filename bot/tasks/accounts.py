"""The mail accounts that the settings describe."""

from bot.settings import Server, Settings
from mail.account import Account

IMAP_PORTS = {"tls": 993, "none": 143}
SMTP_PORTS = {"tls": 465, "starttls": 587, "none": 25}


def _account(server: Server | None, usual_ports: dict[str, int]) -> Account:
    assert server is not None
    password = server.password.get_secret_value() if server.password else None
    port = server.port or usual_ports[server.security]
    return Account(server.host, port, server.user, password, server.security, ca_file=server.ca_file)


def imap_account(settings: Settings) -> Account:
    return _account(settings.imap, IMAP_PORTS)


def smtp_account(settings: Settings) -> Account:
    return _account(settings.smtp, SMTP_PORTS)
