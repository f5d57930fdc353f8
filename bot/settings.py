"""escalafon.toml in the data folder, overridden by ESCALAFON_* variables."""

import ipaddress
import os
import tomllib
from datetime import date
from pathlib import Path
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from bot.messages.text import Language, Voice
from core.fecodaz.findings import Code, Effect
from core.fecodaz.rating import RatingRules

SETTINGS_FILE = "escalafon.toml"
ZONES = {"fecodaz": "America/Bogota", "aeac": "Europe/Madrid"}
FECODAZ_ONLY = ("fee_per_player", "effects", "rating")
DEFAULT_DATA = Path("~/.local/share/escalafon")


class BadSettings(Exception):
    pass


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Server(Section):
    host: str
    port: int | None = None
    user: str | None = None
    password: SecretStr | None = None
    security: Literal["tls", "starttls", "none"] = "tls"
    ca_file: Path | None = None

    @model_validator(mode="after")
    def _plain_only_on_loopback(self) -> Self:
        if self.security == "none" and not is_loopback(self.host):
            raise ValueError("security = none is allowed on loopback only")
        return self


class Imap(Server):
    user: str
    security: Literal["tls", "none"] = "tls"
    since: date | None = None


class MailSettings(Section):
    address: str | None = None
    secretary: str | None = None
    authserv_id: str | None = None

    @field_validator("address", "secretary")
    @classmethod
    def _lower_case(cls, address: str | None) -> str | None:
        return address.strip().lower() if address else None


class Telegram(Section):
    token: SecretStr
    api_url: str = "https://api.telegram.org"


class Site(Section):
    folder: Path | None = None  # "site" in the data folder, if unset
    url: str | None = None  # where a web host serves it, for links in replies
    title: str | None = None


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ESCALAFON_", env_nested_delimiter="__", frozen=True)

    data: Path
    database_url: SecretStr | None = None
    rulebook: Literal["fecodaz", "aeac"] = "fecodaz"
    language: Language = "es"
    fee_per_player: int | None = Field(default=None, ge=0)
    effects: dict[Code, Effect] = {}
    rating: RatingRules = RatingRules()
    imap: Imap | None = None
    smtp: Server | None = None
    mail: MailSettings = MailSettings()
    telegram: Telegram | None = None
    site: Site = Site()

    @property
    def voice(self) -> Voice:
        return Voice(self.language, ZoneInfo(ZONES[self.rulebook]))

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings

    @model_validator(mode="after")
    def _mail_needs_an_address(self) -> Self:
        if (self.imap or self.smtp) and not self.mail.address:
            raise ValueError("mail.address is needed when imap or smtp is set")
        return self

    @model_validator(mode="after")
    def _only_its_own_settings(self) -> Self:
        foreign = [name for name in FECODAZ_ONLY if name in self.model_fields_set]
        if foreign and self.rulebook != "fecodaz":
            raise ValueError(f"the {self.rulebook} rulebook has no setting {', '.join(foreign)}")
        return self


def data_folder(option: Path | None) -> Path:
    return Path(option or os.environ.get("ESCALAFON_DATA") or DEFAULT_DATA).expanduser()


def load_settings(data: Path) -> Settings:
    file = data / SETTINGS_FILE
    try:
        written = tomllib.loads(file.read_text("utf-8-sig")) if file.exists() else {}
        written["data"] = data
        return Settings(**written).model_copy(update={"data": data})
    except ValidationError as error:
        # Pydantic's own text would echo the input, passwords included.
        faults = [f"{'.'.join(map(str, fault['loc'])) or file}: {fault['msg']}" for fault in error.errors()]
        raise BadSettings("; ".join(faults)) from None
    except (OSError, ValueError) as error:
        raise BadSettings(f"{file}: {error}") from None
