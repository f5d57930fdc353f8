"""escalafon.toml in the data folder, overridden by ESCALAFON_* variables."""

import ipaddress
import json
import os
import re
import tomllib
from datetime import UTC, date
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args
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
from pydantic_core import ErrorDetails, PydanticCustomError
from pydantic_settings import (
    BaseSettings,
    NoDecode,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    SettingsError,
)

from bot.data_folder import SETTINGS_FILE
from bot.messages import settings as texts
from bot.messages.text import Language, Voice
from core.fecodaz.findings import Code, Effect
from core.fecodaz.rating import RatingRules

ZONES = {"fecodaz": "America/Bogota", "aeac": "Europe/Madrid"}
FECODAZ_ONLY = ("fee_per_player", "payment", "effects", "rating")
FEDERATION_NAMES = ("FECODAZ", "Federación Colombiana de Ajedrez", "Federación de Ajedrez")
ADDRESS = re.compile(r"[^\s@<>,;]+@[^\s@<>,;]+")


class BadSettings(Exception):
    """Its text is for a person, and holds no value from the settings."""


def _fault(kind: str, **facts: str) -> PydanticCustomError:
    return PydanticCustomError(kind, kind, facts)


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


class Server(Section):
    host: str
    port: int | None = Field(default=None, ge=1, le=65535)
    user: str | None = None
    password: SecretStr | None = None
    security: Literal["tls", "starttls", "none"] = "tls"
    ca_file: Path | None = None

    @model_validator(mode="after")
    def _plain_only_on_loopback(self) -> Self:
        if self.security == "none" and not is_loopback(self.host):
            raise _fault("plain_text")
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
        if address and not ADDRESS.fullmatch(address.strip()):
            raise _fault("address")
        return address.strip().lower() if address else None


class Telegram(Section):
    token: SecretStr
    api_url: str = "https://api.telegram.org"


class Microsoft(Section):
    """Signs in to whichever of imap and smtp has a user and no password."""

    client_id: str
    tenant: str = "consumers"


class Health(Section):
    host: str = "127.0.0.1"
    port: int = Field(default=8064, ge=1, le=65535)


class Backups(Section):
    folder: Path | None = None  # "backups" in the data folder, if unset
    keep: int = Field(default=7, ge=0)


class Site(Section):
    folder: Path | None = None  # "site" in the data folder, if unset
    url: str | None = None  # where a web host serves it, for links in replies
    title: str | None = None


class Payment(Section):
    payees: Annotated[tuple[str, ...], NoDecode] = FEDERATION_NAMES

    @field_validator("payees", mode="before")
    @classmethod
    def _one_or_several(cls, payees: object) -> object:
        if isinstance(payees, str) and payees.startswith("["):  # a variable gives a list as JSON
            return json.loads(payees)
        return [payees] if isinstance(payees, str | int) else payees


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="ESCALAFON_", env_nested_delimiter="__", frozen=True, env_ignore_empty=True
    )

    data: Path
    database_url: SecretStr | None = None
    rulebook: Literal["fecodaz", "aeac"] = "fecodaz"
    language: Language = "es"
    fee_per_player: int | None = Field(default=None, ge=0)
    payment: Payment = Payment()
    effects: dict[Code, Effect] = {}
    rating: RatingRules = RatingRules()
    imap: Imap | None = None
    smtp: Server | None = None
    mail: MailSettings = MailSettings()
    telegram: Telegram | None = None
    microsoft: Microsoft | None = None
    site: Site = Site()
    health: Health = Health()
    backups: Backups = Backups()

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

    @field_validator("database_url")
    @classmethod
    def _with_our_driver(cls, url: SecretStr | None) -> SecretStr | None:
        if not url:
            return None
        scheme, _, rest = url.get_secret_value().strip().partition("://")
        if scheme in ("postgres", "postgresql", "postgresql+psycopg"):
            return SecretStr(f"postgresql+psycopg://{rest}")
        if scheme != "sqlite":
            raise _fault("database_url")
        return url

    @model_validator(mode="after")
    def _mail_needs_an_address(self) -> Self:
        if (self.imap or self.smtp) and not self.mail.address:
            raise _fault("address_needed", key="mail.address")
        return self

    @model_validator(mode="after")
    def _only_its_own_settings(self) -> Self:
        foreign = [name for name in FECODAZ_ONLY if name in self.model_fields_set]
        if foreign and self.rulebook != "fecodaz":
            raise _fault("foreign", key=", ".join(foreign), rulebook=self.rulebook)
        return self


def setting_names(model: type[BaseModel] = Settings, prefix: str = "") -> list[str]:
    """Such as `imap.host`."""
    names: list[str] = []
    for name, field in model.model_fields.items():
        kinds: tuple[Any, ...] = (field.annotation, *get_args(field.annotation))
        section = next((kind for kind in kinds if kind in _SECTIONS), None)
        names += setting_names(section, f"{name}.") if section else [prefix + name]
    return names


_SECTIONS = (Imap, *Section.__subclasses__())


def _in_words(say: Voice, fault: ErrorDetails) -> str:
    """Pydantic's own text would echo the input, passwords included."""
    from difflib import get_close_matches

    facts = fault.get("ctx", {})
    key = facts.get("key") or ".".join(str(part) for part in fault["loc"] if part != "[key]")
    facts["expected"] = facts.get("expected", "").replace(" or ", ", ")
    text = texts.FAULTS.get(fault["type"], texts.OTHER_FAULT)
    known = [*setting_names(), *Settings.model_fields]
    if text is texts.UNKNOWN and (near := get_close_matches(key, known, 1, cutoff=0.75)):
        text, facts["near"] = texts.PERHAPS, near[0]
    detail = fault["msg"].removeprefix("Value error, ")
    return say(texts.FAULT, key=key, fault=say(text, **facts, detail=detail))


def _voice_despite_faults(written: dict[str, Any]) -> Voice:
    language = os.environ.get("ESCALAFON_LANGUAGE", written.get("language"))
    return Voice("en" if language == "en" else "es", UTC)


def _read(file: Path) -> dict[str, Any]:
    text = ""
    try:
        text = file.read_text("utf-8-sig")
        return tomllib.loads(text)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise BadSettings(
            _voice_despite_faults({})(texts.UNREADABLE, file=file, cause=error.strerror)
        ) from None
    except ValueError as error:
        english = re.search(r"^language *= *.en", text, re.MULTILINE)
        say = _voice_despite_faults({"language": english and "en"})
        raise BadSettings(say(texts.NOT_TOML, file=file, cause=error)) from None


def settings_from(written: dict[str, Any], data: Path) -> Settings:
    say = _voice_despite_faults(written)
    written = written | {"data": data}
    try:
        return Settings(**written).model_copy(update={"data": data})
    except ValidationError as error:
        faults = [_in_words(say, fault) for fault in error.errors()]
        raise BadSettings("\n".join([*faults, say(texts.WHERE, file=data / SETTINGS_FILE)])) from None
    except SettingsError as error:
        raise BadSettings(say(texts.NOT_JSON, cause=error)) from None


def load_settings(data: Path) -> Settings:
    return settings_from(_read(data / SETTINGS_FILE), data)
