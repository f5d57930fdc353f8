"""Lines such as `tipo: IRT`, by which an arbiter settles what the files leave open."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields, replace
from datetime import date
from itertools import pairwise
from typing import Any

from core.fecodaz.event_types import EventType, read_event_type
from core.formats.dates import read_date
from core.formats.time_control import TimeControl, read_time_control
from core.names import fold

LONGEST_VALUE = 200
CASE_NUMBER = re.compile(r"(?<![\d-])(20\d\d-\d{4,5})(?![\d-])")
YES, NO = "yes", "no"


@dataclass(frozen=True)
class Declarations:
    type: EventType | None = None
    time_control: TimeControl | None = None
    increment: int | None = None
    rounds_a_day: int | None = None
    start: date | None = None
    end: date | None = None
    liga: str | None = None
    arbiter: str | None = None
    committee: str | None = None
    fine_included: bool | None = None
    corrects: str | None = None  # a case's number, YES or NO
    registration: int | None = None  # the number of the registered event
    births: dict[int, date] = field(default_factory=dict)  # by start number
    unread: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return self != Declarations()

    def then(self, later: "Declarations") -> "Declarations":
        """What stands after a later message, which overrides only what it declares."""
        stated = {
            each.name: value for each in fields(later) if (value := getattr(later, each.name)) is not None
        }
        stated["births"] = self.births | later.births
        return replace(self, **stated)


def _number(text: str) -> int | None:
    digits = re.match(r"\+?(\d{1,3})\b|\+?(\d{1,3})s", text)
    return int(digits[1] or digits[2]) if digits else None


def _increment(text: str) -> int | None:
    if re.match(r"(no|sin|ninguno|none)\b", fold(text)):
        return 0
    return _number(re.sub(r"^(s[ií]|yes|de)\W+(de\W+)?", "", text, flags=re.IGNORECASE))


def _included(text: str) -> bool | None:
    return True if re.match(r"inclu|pagada|paid|si\b|yes\b", fold(text)) else None


def _corrects(text: str) -> str | None:
    words = fold(text)
    if re.match(r"(no|ningun[oa]?|none|otro|another)\b", words):
        return NO
    number = CASE_NUMBER.search(text)
    return number[1] if number else YES if re.match(r"(si|yes)\b", words) else None


def _event_number(text: str) -> int | None:
    return int(digits[1]) if (digits := re.fullmatch(r"#? ?(\d{1,9})", text)) else None


_KEYS: dict[str, tuple[str, Callable[[str], Any]]] = {
    "type": (r"tipo(?: de torneo)?|type", read_event_type),
    "time_control": (r"ritmo(?: de juego)?|control de tiempo|time control", read_time_control),
    "increment": (r"incremento?", _increment),
    "rounds_a_day": (r"rondas (?:por|al) d[ií]a|rounds (?:a|per) day", _number),
    "start": (r"(?:fecha de )?inicio|start", read_date),
    "end": (r"(?:fecha de )?fin|end", read_date),
    "liga": (r"liga", str),
    "arbiter": (r"[aá]rbitr[oa](?: principal)?|(?:chief )?arbiter", str),
    "committee": (r"comit[eé](?: de apelaciones)?|(?:appeals )?committee", str),
    "fine_included": (r"multa|fine", _included),
    "corrects": (r"corrige|corrects", _corrects),
    "registration": (r"torneo registrado|registered event", _event_number),
    "births": (r"(?:fechas? de )?nacimientos?|births?", str),
}
_KEY = re.compile(
    r"\b(?:" + "|".join(f"(?P<{name}>{words})" for name, (words, _) in _KEYS.items()) + r")[ \t*]{0,3}:",
    re.IGNORECASE,
)
_BIRTH = re.compile(
    r"(?<![\d/.-])(\d{1,4}) {0,3}= {0,3}([^\n;=]{1,40}?)(?= {0,3}(?:[\n;]|$|[, y]{1,3}\d{1,4} ?=))"
)


# A line that is only the answer to "what was the time control?", with no key.
_BARE_TIME_CONTROL = re.compile(
    r"^(?:(?:el )?ritmo(?: de juego)? (?:(?:fue|es|era) )?(?:de )?)?(\d{1,3} ?\+ ?\d{1,2})[ .]*$",
    re.IGNORECASE | re.MULTILINE,
)


def _stretches(text: str) -> Iterator[tuple[str, str, str]]:
    """Each key's field, the key as typed, and the text up to the next key."""
    for key, following in pairwise([*_KEY.finditer(text), None]):
        assert key is not None and key.lastgroup is not None
        yield key.lastgroup, key[0], text[key.end() : following.start() if following else None]


def read_declarations(text: str) -> Declarations:
    values: dict[str, Any] = {}
    births: dict[int, date] = {}
    unread: list[str] = []
    for name, key, rest in _stretches(_BARE_TIME_CONTROL.sub(r"ritmo: \1", text)):
        typed = rest.split("\n")[0][:LONGEST_VALUE].strip(" \t*,;.|-")
        if name == "births":
            pairs = _BIRTH.findall(rest)
            for row, spelled in pairs:
                if day := read_date(spelled.strip(" .,")):
                    births[int(row)] = day
                else:
                    unread.append(f"{key} {row} = {spelled}")
            understood = bool(pairs)
        else:
            value = _KEYS[name][1](typed) if typed else None
            understood = value is not None
            if understood:
                values[name] = value
        if not understood:
            unread.append(f"{key} {typed}".strip())
    return Declarations(**values, births=births, unread=tuple(unread))
