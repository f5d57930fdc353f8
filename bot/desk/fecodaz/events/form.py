"""From the lines that someone typed after `/torneo` to the columns of an event."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from bot.desk.fecodaz.events.sheet import COLUMNS, parse_day, parse_time_control
from bot.desk.work import Work
from bot.messages import events as texts
from bot.messages.reply import Refusal
from bot.sheets.arbiters import normal_address
from bot.sheets.columns import Doubtful, headings
from bot.sheets.typed_fields import Field, Typed, read_fields
from core.fecodaz.declarations import read_declarations
from core.formats.date_spans import read_day, read_span
from core.formats.time_control import read_time_control
from core.names import names_agree
from storage import people

LONGEST_QUOTE = 80

_PARSERS = {column.key: column.parse for column in COLUMNS}
_HEADINGS = {column.key: column.headings for column in COLUMNS} | {
    "dates": headings("fechas, fecha, dates, date"),
    "increment": headings("incremento, increment"),
    "chief": headings("árbitro, árbitra, árbitro principal, árbitra principal, juez, arbiter, chief arbiter"),
}


def read_form(text: str) -> Typed:
    return read_fields(text, _HEADINGS)


def values_of(work: Work, typed: Typed) -> dict[str, Any]:
    """Refuses with every line that cannot be read."""
    values: dict[str, Any] = {}
    faults = []
    for field in typed.fields:
        quoted = {"field": field.heading, "value": field.value[:LONGEST_QUOTE]}
        try:
            read = _read(work, field)
        except Doubtful as doubt:
            remedy = texts.HOW_TO_WRITE.get(doubt.code, texts.WRITE_A_NAME)
            faults.append(work.say(texts.NOT_UNDERSTOOD, **quoted, remedy=work.say(remedy)))
            continue
        if any(values.get(key, value) != value for key, value in read.items()):
            faults.append(work.say(texts.SAID_TWICE, **quoted))
        values |= read
    if faults:
        raise Refusal("\n".join([work.say(texts.NOT_SAVED), *faults]))
    return _with_increment(work, values)


def _read(work: Work, field: Field) -> Mapping[str, Any]:
    match field.key:
        case "dates":
            start, end = read_span(field.value, work.today) or (None, None)
            return {"start": _checked(start), "end": _checked(end)}
        case "start" | "end":
            return {field.key: _checked(read_day(field.value, work.today))}
        case "chief" | "arbiter":
            return {"arbiter": _arbiter(work, field.value)}
        case "increment":
            if (seconds := read_declarations(f"incremento: {field.value}").increment) is None:
                raise Doubtful("event.count")
            return {"increment": seconds}
    return {field.key: _PARSERS[field.key](field.value)}


def _checked(day: date | None) -> date:
    return parse_day(day.isoformat() if day else "")


def _arbiter(work: Work, typed: str) -> str:
    """An address, or a name that fits one registered arbiter."""
    if address := normal_address(typed):
        return address
    fitting = [each.address for each in people.arbiters(work.db) if names_agree(typed, each.name)]
    if len(fitting) != 1:
        raise Doubtful("event.arbiter")
    return fitting[0]


def _with_increment(work: Work, values: dict[str, Any]) -> dict[str, Any]:
    """An increment on a line of its own becomes part of the time control."""
    if (seconds := values.pop("increment", None)) is None:
        return values
    typed = values.get("time_control", "")
    control = read_time_control(typed)
    if control and control.increment == seconds:
        return values
    try:
        return values | {"time_control": parse_time_control(f"{typed} + {seconds} s")}
    except Doubtful:
        raise Refusal(work.say(texts.INCREMENT_ALONE)) from None
