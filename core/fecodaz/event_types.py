"""The table of article 1 B."""

import re
from dataclasses import dataclass
from fractions import Fraction

from core.names import fold


@dataclass(frozen=True)
class EventType:
    name: str
    minutes: int
    rounds_a_day: int
    rounds: int
    countries: int = 1
    rated: Fraction = Fraction(0)
    titled: Fraction = Fraction(0)

    @property
    def is_international(self) -> bool:
        return self.rated > 0


SUB_20 = EventType("ten-sub20", minutes=60, rounds_a_day=4, rounds=5)
MAYORES = EventType("ten-mayores", minutes=75, rounds_a_day=3, rounds=5)
IRT = EventType("irt", minutes=120, rounds_a_day=3, rounds=5, rated=Fraction(1, 3))
TAEI = EventType("taei", minutes=120, rounds_a_day=3, rounds=9, rated=Fraction(2, 5))
ITT = EventType(
    "itt", 120, rounds_a_day=2, rounds=9, countries=3, rated=Fraction(4, 5), titled=Fraction(1, 2)
)

EVENT_TYPES = {kind.name: kind for kind in (SUB_20, MAYORES, IRT, TAEI, ITT)}

_SPELLINGS = (
    (ITT, r"\bitt\b"),
    (TAEI, r"\btaei\b"),
    (IRT, r"\birt\b"),
    (SUB_20, r"(sub|\bu) ?0?([6-9]|1\d|20)\b|\bmenores\b|\bjuvenil|\binfantil"),
    (MAYORES, r"mayores\b"),
)


def read_event_type(text: str) -> EventType | None:
    words = fold(text.replace("-", " "))
    return next((kind for kind, spelling in _SPELLINGS if re.search(spelling, words)), None)


def most_rounds_a_day(minutes: int) -> int:
    """Article 3.2: the fourth round is for games of exactly one hour. Shorter ones fail 3.1 instead."""
    return SUB_20.rounds_a_day if minutes <= SUB_20.minutes else MAYORES.rounds_a_day
