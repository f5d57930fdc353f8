"""A sentence in both languages, and how its values are spelled in each."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from decimal import Decimal
from string import Formatter
from typing import Any, Literal

Language = Literal["es", "en"]


@dataclass(frozen=True, slots=True)
class Text:
    es: str
    en: str


WEEKDAYS = Text("lunes martes miércoles jueves viernes sábado domingo", "Monday Tuesday Wednesday Thursday Friday Saturday Sunday")  # fmt: skip
MONTHS = Text(
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "January February March April May June July August September October November December",
)
DATE = Text("{day} de {month} de {year}", "{day} {month} {year}")
DAY = Text("{weekday} {day:date}", "{weekday} {day:date}")
TIME = Text("{day:day}, {clock}", "{day:day}, {clock}")
LAST_OF_LIST = Text("{others} y {last}", "{others} and {last}")


class Voice(Formatter):
    """Says a Text in one language: `say(text, due=day)`.

    A field may name its spelling. Dates and times may be ISO strings, as stored facts are.

    {x:date}    7 de octubre de 2026          {x:number}        1.250
    {x:day}     miércoles 7 de octubre…       {x:money}         $437.726
    {x:time}    miércoles 7 de…, 09:12        {x:change}        +6,50 (from hundredths)
    {x:list}    a, b y c                      {x:hundredths}    0,43
    {x:ronda|rondas}  1 ronda, 3 rondas
    """

    def __init__(self, language: Language, zone: tzinfo) -> None:
        self.language = language
        self.zone = zone

    def __call__(self, text: Text, /, **values: object) -> str:
        return self.vformat(text.es if self.language == "es" else text.en, (), values)

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "date" | "day" | "time":
                return self._calendar(value, format_spec)
            case "list":
                return self._list(value)
            case "number":
                return self._digits(f"{value:,}")
            case "money":
                return "$" + self._digits(f"{value:,}")
            case "hundredths":
                return self._digits(f"{Decimal(value) / 100:.2f}")
            case "change":
                return self._digits(f"{Decimal(value) / 100:+.2f}")
            case _ if "|" in format_spec:
                one, many = format_spec.split("|")
                return f"{self._digits(f'{value:,}')} {one if value == 1 else many}"
        return format(value, format_spec)

    def _digits(self, english: str) -> str:
        return english.translate(str.maketrans(",.", ".,")) if self.language == "es" else english

    def _list(self, values: Iterable[object]) -> str:
        words = [str(value) for value in values]
        if len(words) < 2:
            return "".join(words)
        return self(LAST_OF_LIST, others=", ".join(words[:-1]), last=words[-1])

    def _calendar(self, value: date | str, spelling: str) -> str:
        if isinstance(value, str):
            value = datetime.fromisoformat(value) if "T" in value else date.fromisoformat(value)
        if isinstance(value, datetime):
            value = value.astimezone(self.zone)
        if spelling == "time":
            return self(TIME, day=value, clock=f"{value:%H:%M}")
        if spelling == "day":
            return self(DAY, weekday=self(WEEKDAYS).split()[value.weekday()], day=value)
        return self(DATE, day=value.day, month=self(MONTHS).split()[value.month - 1], year=value.year)
