"""The calendar semesters by which Ligas are held to article 2."""

import re
from dataclasses import dataclass
from datetime import date

_NAME = re.compile(r"((?:19|20)[0-9]{2})[-/ ]?S?(1|2|II|I)", re.IGNORECASE)


@dataclass(frozen=True, order=True, slots=True)
class Semester:
    year: int
    number: int

    @classmethod
    def parse(cls, name: str) -> "Semester | None":
        """`2026-S2`, and also `2026-2` and `2026-II`."""
        match = _NAME.fullmatch(name.strip())
        return cls(int(match[1]), 2 if match[2].upper() in ("2", "II") else 1) if match else None

    @classmethod
    def containing(cls, day: date) -> "Semester":
        return cls(day.year, 1 if day.month <= 6 else 2)

    @property
    def name(self) -> str:
        return f"{self.year}-S{self.number}"

    @property
    def next(self) -> "Semester":
        return Semester(self.year, 2) if self.number == 1 else Semester(self.year + 1, 1)

    @property
    def previous(self) -> "Semester":
        return Semester(self.year - 1, 2) if self.number == 1 else Semester(self.year, 1)

    @property
    def first_day(self) -> date:
        return date(self.year, 1 if self.number == 1 else 7, 1)

    @property
    def last_day(self) -> date:
        return date(self.year, 6, 30) if self.number == 1 else date(self.year, 12, 31)
