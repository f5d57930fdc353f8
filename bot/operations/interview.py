"""The questions of `escalafon init`, and the settings file that their answers make."""

import json
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import UTC
from typing import Any

import typer

from bot.messages import setup as texts
from bot.messages.terminal import BAD_ADDRESS
from bot.messages.text import Text, Voice
from bot.settings import FEDERATION_NAMES, ZONES
from bot.sheets.arbiters import normal_address

Written = dict[str, Any]

LANGUAGES = ("es", "en")
SMTPS_PORT = 465


@dataclass(frozen=True)
class Answers:
    settings: Written
    officer_address: str
    officer_name: str


def _matching(pattern: str) -> Callable[[str], str | None]:
    return lambda typed: typed if re.fullmatch(pattern, typed) else None


def _host_and_port(typed: str) -> str | None:
    found = re.fullmatch(r"[\w.-]+(?::([0-9]{1,5}))?", typed)
    return typed if found and 0 < int(found[1] or 1) < 2**16 else None


class Interview:
    """Questions go to standard error, which leaves standard output to `--json`."""

    def __init__(self) -> None:
        self.say = Voice("es", UTC)

    def _ask(self, question: Text, default: str | None = None, *, secret: bool = False) -> str:
        while True:
            hidden = secret and sys.stdin.isatty()
            typed: str = typer.prompt(
                self.say(question), default, hidden, show_default=bool(default), err=True
            )
            if typed.strip() or default is not None:
                return typed.strip() or default or ""

    def _insist(
        self,
        question: Text,
        read: Callable[[str], str | None],
        complaint: Text,
        default: str | None = None,
        *,
        secret: bool = False,
    ) -> str:
        while typed := self._ask(question, default, secret=secret):
            if answer := read(typed):
                return answer
            typer.echo(self.say(complaint, typed=typed), err=True)
        return ""

    def _choose(self, question: Text, options: Sequence[str]) -> str:
        listed = ", ".join(options)
        asked, complaint = f"{self.say(question)}: {listed}", self.say(texts.CHOOSE, options=listed)
        known = {option: option for option in options} | (
            {"hotmail": "outlook"} if "outlook" in options else {}
        )
        return self._insist(
            Text(asked, asked), lambda typed: known.get(typed.lower()), Text(complaint, complaint), options[0]
        )

    def _address(self, question: Text, default: str | None = None) -> str:
        return self._insist(question, normal_address, BAD_ADDRESS, default)

    def _gmail(self, address: str) -> Written:
        login = {"user": address, "password": self._ask(texts.APP_PASSWORD, secret=True).replace(" ", "")}
        return {
            "mail": {"address": address, "authserv_id": "mx.google.com"},
            "imap": {"host": "imap.gmail.com", **login},
            "smtp": {"host": "smtp.gmail.com", **login},
        }

    def _outlook(self, address: str) -> Written:
        return {
            "mail": {"address": address, "authserv_id": "microsoft"},
            "imap": {"host": "outlook.office365.com", "user": address},
            "smtp": {"host": "smtp-mail.outlook.com", "security": "starttls", "user": address},
            "microsoft": {"client_id": self._ask(texts.CLIENT_ID)},
        }

    def _server(self, question: Text, usual_host: str, usual_port: int) -> Written:
        typed = self._insist(question, _host_and_port, texts.BAD_HOST, f"{usual_host}:{usual_port}")
        host, _, port = typed.partition(":")
        return {"host": host, "port": int(port or usual_port)}

    def _plain_server(self, address: str) -> Written:
        imap = self._server(texts.IMAP_HOST, f"mail.{address.partition('@')[2]}", 993)
        smtp = self._server(texts.SMTP_HOST, imap["host"], SMTPS_PORT)
        login = {"user": self._ask(texts.USER, address), "password": self._ask(texts.PASSWORD, secret=True)}
        return {
            "mail": {"address": address, "authserv_id": self._ask(texts.AUTHSERV_ID, "")},
            "imap": imap | login,
            "smtp": smtp | {"security": "tls" if smtp["port"] == SMTPS_PORT else "starttls"} | login,
        }

    def _mail(self) -> Written:
        providers = self.say(texts.PROVIDERS).split()
        presets = dict(zip(providers, (self._gmail, self._outlook, self._plain_server), strict=False))
        preset = presets.get(self._choose(texts.PROVIDER, providers))
        return preset(self._address(texts.ADDRESS)) if preset else {}

    def _payees(self) -> list[str]:
        """The last question, which answers piped from a script may leave out."""
        try:
            typed = self._ask(texts.PAYEES, "")
        except typer.Abort as stop:
            if sys.stdin.isatty() or isinstance(stop.__context__, KeyboardInterrupt):
                raise
            return []
        return [payee.strip() for payee in re.split("[,;]", typed) if payee.strip()]

    def run(self, language: str | None, rulebook: str | None) -> Answers:
        if (language or self._choose(texts.LANGUAGE, LANGUAGES)) == "en":
            self.say = Voice("en", UTC)
        typer.echo(self.say(texts.INTRO), err=True)
        rulebook = rulebook or self._choose(texts.RULEBOOK, list(ZONES))
        written: Written = {"rulebook": rulebook, "language": self.say.language} | self._mail()
        if rulebook == "fecodaz":
            if "mail" in written:
                written["mail"]["secretary"] = self._address(texts.SECRETARY, "")
            pesos = _matching(r"\$? ?(?:[0-9]{1,9}|[0-9]{1,3}(?:[., ][0-9]{3}){1,2})")
            if fee := self._insist(texts.FEE, pesos, texts.BAD_FEE, ""):
                written["fee_per_player"] = int(re.sub(r"\D", "", fee))
        if token := self._insist(texts.TOKEN, _matching(r"[0-9]+:[\w-]+"), texts.BAD_TOKEN, "", secret=True):
            written["telegram"] = {"token": token}
        officer = self._address(texts.OFFICER_ADDRESS), self._ask(texts.OFFICER_NAME)
        if rulebook == "fecodaz" and (payees := self._payees()):
            written["payment"] = {"payees": list(dict.fromkeys([*FEDERATION_NAMES, *payees]))}
        return Answers(written, *officer)


def _assignments(values: Written) -> list[str]:
    """A JSON string is also a TOML one."""
    plain = {key: value for key, value in values.items() if value != "" and not isinstance(value, dict)}
    return [f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in plain.items()]


def as_toml(say: Voice, written: Written) -> str:
    lines = [say(texts.FILE_HEADER), *_assignments(written)]
    for name, section in written.items():
        if isinstance(section, dict):
            lines += ["", f"[{name}]", *_assignments(section)]
    return "\n".join(lines) + "\n"
