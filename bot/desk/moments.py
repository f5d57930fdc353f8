import re
from datetime import datetime, time, tzinfo

from core.formats.dates import read_date

_CLOCK = re.compile(r"[ T]([01]?\d|2[0-3]):([0-5]\d)$")
MIDDAY = time(12)


def read_moment(typed: str, zone: tzinfo) -> datetime | None:
    """A date with or without a time. With no zone it is the federation's, and with no time, midday."""
    typed = typed.strip()
    try:
        moment = datetime.fromisoformat(typed) if ":" in typed else None
    except ValueError:
        moment = None
    if moment:
        return moment if moment.tzinfo else moment.replace(tzinfo=zone)
    clock = _CLOCK.search(typed)
    day = read_date(typed[: clock.start()] if clock else typed)
    hour = time(int(clock[1]), int(clock[2])) if clock else MIDDAY
    return datetime.combine(day, hour, zone) if day else None
