"""A calendar file (RFC 5545)."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

LONGEST_LINE = 75  # octets


@dataclass(frozen=True)
class Appointment:
    uid: str
    summary: str
    start: date | datetime  # an instant, or the first of its whole days
    last_day: date | None = None
    location: str | None = None


def write_calendar(
    appointments: Sequence[Appointment], stamp: datetime, revision: int, *, cancelled: bool = False
) -> bytes:
    """A higher revision replaces the appointments of the same UIDs."""
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//escalafon//escalafon//ES"]
    for each in appointments:
        lines += ["BEGIN:VEVENT", f"UID:{_text(each.uid)}", f"DTSTAMP:{_instant(stamp)}", *_when(each)]
        lines += [f"SEQUENCE:{revision}", f"SUMMARY:{_text(each.summary)}"]
        lines += [f"LOCATION:{_text(each.location)}"] if each.location else []
        lines += [f"STATUS:{'CANCELLED' if cancelled else 'CONFIRMED'}", "END:VEVENT"]
    return b"".join(map(_folded, [*lines, "END:VCALENDAR"]))


def _when(appointment: Appointment) -> Iterator[str]:
    start = appointment.start
    if isinstance(start, datetime):
        yield f"DTSTART:{_instant(start)}"
    else:
        yield f"DTSTART;VALUE=DATE:{start:%Y%m%d}"
        yield f"DTEND;VALUE=DATE:{(appointment.last_day or start) + timedelta(days=1):%Y%m%d}"


def _instant(moment: datetime) -> str:
    return f"{moment.astimezone(UTC):%Y%m%dT%H%M%SZ}"


def _text(value: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", re.sub(r"[\x00-\x1f\x7f]", " ", value))


def _folded(line: str) -> bytes:
    """Never in the middle of a character."""
    parts = [b""]
    for character in map(str.encode, line):
        if len(parts[-1]) + len(character) > LONGEST_LINE:
            parts.append(b" ")
        parts[-1] += character
    return b"\r\n".join(parts) + b"\r\n"
